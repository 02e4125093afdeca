// Ways to pick from a list.

import { h, redraw, withValue } from "../lib/dom.js";
import { art } from "./basics.js";

/** @import {Choice} from "../state/shapes.js" */

/** A value that the rules no longer have is still shown. @param {Choice[]} choices @param {string[]} values */
export const including = (choices, values) => [
  ...choices,
  ...values
    .filter((value) => value && !choices.some((choice) => choice.value === value))
    .map((value) => /** @type {Choice} */ ({ value, label: value })),
];

/**
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} set
 * @param {Record<string, any>} [props]
 */
export const select = (choices, value, set, props) =>
  h(
    "select",
    { onchange: withValue(set), ...props },
    including(choices, [value]).map((choice) =>
      h("option", { value: choice.value, selected: choice.value === value }, choice.label),
    ),
  );

/**
 * Radio buttons or, for a list of values, tick boxes, drawn as tiles.
 * @param {string} name
 * @param {Choice[]} choices
 * @param {string | string[]} value
 * @param {(value: any) => unknown} set
 * @param {{kind?: string, helps?: boolean, picture?: (choice: Choice) => import("../lib/dom.js").Child}} [options]
 */
export function tiles(name, choices, value, set, { kind, helps, picture } = {}) {
  const many = Array.isArray(value);
  const values = many ? value : [value];
  const tile = (/** @type {Choice} */ choice) => {
    const checked = values.includes(choice.value);
    const others = values.filter((other) => other !== choice.value);
    const onchange = () => {
      set(many ? (checked ? others : [...others, choice.value]) : choice.value);
      redraw();
    };
    const drawn = picture?.(choice) || art(choice.picture);
    return h(
      "label.tile",
      { key: choice.value, title: helps ? null : choice.help },
      h("input.cover", {
        type: many ? "checkbox" : "radio",
        name,
        checked,
        onchange,
        "aria-label": choice.label,
      }),
      drawn,
      h(
        "span.tile-words",
        null,
        h("b", null, choice.label),
        choice.detail && (helps || !drawn) && h("span.detail", null, choice.detail),
        helps && choice.help && h("span.help", null, choice.help),
      ),
    );
  };
  return h(
    "div.tiles",
    { class: `${kind ?? ""} ${many ? "many" : ""}` },
    including(choices, values).map(tile),
  );
}
