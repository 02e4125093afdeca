// The control for a number field.

import { h } from "../../lib/preact.js";
import { inFieldsMeasure, stepNumber, withFieldsUnit } from "../../state/fields.js";
import { stopTyping } from "../../state/saving/typing.js";
import { IconButton } from "../buttons.js";
import { TextBox } from "./text-box.js";

/**
 * A box between − and + buttons. The arrow keys also step it. Other props go to the box.
 * @param {{field: import("../../state/shapes.js").Field, value: string | null,
 *   onText: (text: string) => void}} props
 */
export function NumberStepper({ field, value, onText, ...attributes }) {
  const save = (/** @type {string} */ typed) => onText(withFieldsUnit(field, typed));
  /** @param {1 | -1} direction */
  function step(direction) {
    stopTyping();
    save(stepNumber(field, value, direction));
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  }
  const { label, min = -Infinity } = field;
  return h(
    "div",
    { class: "stepper" },
    h(IconButton, {
      icon: "less",
      label: `Lower ${label}`,
      tabindex: -1,
      repeats: true,
      onPress: () => step(-1),
    }),
    h(TextBox, {
      ...attributes,
      value: inFieldsMeasure(field, value),
      placeholder: inFieldsMeasure(field, field.placeholder) || undefined,
      onText: save,
      onKeyDown,
      // A phone's number pad has no minus sign, and no letters for a unit.
      inputmode: min >= 0 && !field.distance ? "decimal" : undefined,
    }),
    h(IconButton, {
      icon: "add",
      label: `Raise ${label}`,
      tabindex: -1,
      repeats: true,
      onPress: () => step(1),
    }),
  );
}
