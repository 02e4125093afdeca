// One of the engine's fields, with its label, help and mistakes.

import { h, redraw, stopTyping, withValue } from "../lib/dom.js";
import { button, fileButton, iconButton, problemList } from "./basics.js";
import { select, tiles } from "./choices.js";
import { weaponsControl } from "./weapons.js";

/**
 * @import {Child} from "../lib/dom.js"
 * @import {Choice, Field, Path, Problem} from "../state/shapes.js"
 *
 * @typedef {object} Binding
 * @property {string} id
 * @property {any} value
 * @property {(value: any) => void} set
 * @property {Problem[]} [problems]
 * @property {(file: File) => unknown} [upload]
 * @property {string} [blank] What it means to choose nothing.
 * @property {string} [inForce] The colour that the army has while none is chosen.
 * @property {boolean} [compact] Lists drop down, where they would be tiles.
 * @property {(choice: Choice) => Child} [picture]
 * @property {Child} [after]
 */

const MOST_TILES = 8;

/** @param {Path} path */
export const idOf = (path) =>
  `f-${path.map((step) => String(step).replace(/[^a-z\d]/gi, (letter) => `_${letter.charCodeAt(0)}`)).join("-")}`;

/** @param {Field} field @param {Binding} binding @param {Record<string, any>} box */
function stepper({ label, min = -Infinity, max = Infinity, step, placeholder }, { value, set }, box) {
  const nudge = (/** @type {number} */ way) => () => {
    const now = parseFloat(String(value || placeholder).replace(",", ".")) || 0;
    const next = Math.min(max ?? Infinity, Math.max(min ?? -Infinity, now + way * (Number(step) || 1)));
    set(String(Number(next.toFixed(4))));
    redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    stopTyping();
    nudge(event.key === "ArrowUp" ? 1 : -1)();
  };
  return h(
    "div.stepper",
    null,
    iconButton("less", `Lower ${label}`, nudge(-1), { tabindex: -1 }),
    // A phone's number pad has no minus sign.
    h("input", { ...box, onkeydown, inputmode: min >= 0 ? "decimal" : null }),
    iconButton("add", `Raise ${label}`, nudge(1), { tabindex: -1 }),
  );
}

/** @param {Field} field @param {Binding} binding */
function swatches({ choices = [] }, { id, value: typed, set, inForce }) {
  const value = typed || inForce;
  const chosen = choices.find((choice) => choice.value === value || choice.colour === value);
  const swatch = (/** @type {Choice} */ choice) =>
    h(
      "label.swatch",
      { style: { background: choice.colour }, title: choice.label },
      h("input.cover", {
        type: "radio",
        name: id,
        checked: choice === chosen,
        // A click also reaches the one that is in force, and makes it the army's own.
        onclick: () => set(choice.value),
        "aria-label": choice.label,
      }),
    );
  const hex = [chosen?.colour, value, "#808080"].find((colour) => /^#[\da-f]{6}$/i.test(colour ?? ""));
  return h(
    "div.swatches",
    null,
    choices.filter((choice) => choice.colour).map(swatch),
    h(
      "label.own-colour",
      null,
      h("input", { type: "color", value: hex, oninput: withValue(set) }),
      "Your own",
    ),
  );
}

/** @param {Field} field @param {Binding} binding */
function picture({ label }, { id, value, set, upload }) {
  const noun = label.toLowerCase();
  const props = { id, accept: "image/jpeg,image/png,image/webp" };
  return h(
    "div.row",
    null,
    fileButton(`${value ? "Change" : "Add"} ${noun}`, ([file]) => upload?.(file), "photo", props),
    value && [
      h("span.help.file-name", null, String(value).split("/").at(-1)),
      button("Remove", () => set(null), { class: "quiet", "aria-label": `Remove ${noun}` }),
    ],
  );
}

/** A touch screen shows no tooltip. @param {Choice[]} choices */
export const meanings = (choices) =>
  choices.some(({ help }) => help) &&
  h(
    "details.meanings",
    null,
    h("summary", null, "What each one does"),
    choices.map(({ label, help }) => help && h("p.help", null, h("b", null, `${label}: `), help)),
  );

/** @param {Field} field @param {Binding} binding */
export function fieldView(field, binding) {
  const { id, value, set, problems = [], blank, compact, after } = binding;
  const { kind, label, choices = [] } = field;
  const chosen = choices.filter((choice) => choice.help && [value].flat().includes(choice.value));
  const help = chosen.length
    ? chosen.map((choice) => h("span", null, h("b", null, `${choice.label}: `), choice.help))
    : field.help;
  const described = {
    "aria-describedby":
      [help && `${id}-help`, problems.length && `${id}-problems`].filter(Boolean).join(" ") || null,
  };
  const wrong = problems.some((problem) => problem.severity === "error");
  const control = { id, "aria-invalid": wrong || null, ...described };
  const box = {
    ...control,
    value,
    placeholder: field.placeholder,
    oninput: withValue(set),
    autocomplete: "off",
  };
  const foot = [
    problemList(problems, { id: `${id}-problems` }),
    help && h("p.help", { id: `${id}-help` }, help),
    after,
  ];
  const frame = { key: id, class: `is-${kind} ${compact ? "compact" : ""}` };
  const single = (/** @type {Child} */ input) =>
    h("div.field", frame, h("label", { for: id }, label), input, foot);
  const group = (/** @type {Child} */ inputs) =>
    h("fieldset.field", { ...frame, ...described }, h("legend", null, label), inputs, foot);

  switch (kind) {
    case "long_text":
      return single(h("textarea", { ...box, rows: 3 }));
    case "number":
      return single(stepper(field, binding, box));
    case "flag": {
      const checked = value === "true";
      const input = h("input", {
        ...control,
        type: "checkbox",
        checked,
        onchange: () => set(String(!checked)),
      });
      return h("div.field", frame, h("label.flag", null, input, label), foot);
    }
    case "choice": {
      const pictured = binding.picture || choices.some((choice) => choice.picture);
      const hasBlank = choices.some((choice) => !choice.value);
      const none = blank && !hasBlank ? [{ value: "", label: blank }] : [];
      if (!compact && pictured) {
        const size = choices.length > MOST_TILES ? "small" : "even";
        return group(
          tiles(id, [...none, ...choices], value ?? "", set, { kind: size, picture: binding.picture }),
        );
      }
      const unset =
        !value && !blank && !hasBlank ? [{ value: "", label: field.placeholder || "Choose…" }] : none;
      return single(select([...unset, ...choices], value ?? "", set, control));
    }
    case "choices":
      return group([tiles(id, choices, value ?? [], set, { kind: "chips" }), meanings(choices)]);
    case "colour":
      return group(swatches(field, binding));
    case "picture":
      return group(picture(field, binding));
    case "weapons":
      return group(weaponsControl(id, choices, value ?? [], set));
    default:
      return single(h("input", box));
  }
}
