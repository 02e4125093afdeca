// The form of one unit, with the lines of a mixed squad.

import { focusOn, h } from "../../lib/dom.js";
import { link } from "../../lib/routes.js";
import { button, iconButton } from "../../parts/basics.js";
import { icon } from "../../parts/icons.js";
import { tell } from "../../state/notices.js";
import { armyFields, otherProblems } from "./form.js";

/**
 * @import {Draft} from "../../state/draft.js"
 * @import {Army, Field, Path, Values} from "../../state/shapes.js"
 */

/** The fields that come before a squad's lines, and that a folded line still shows. */
const HEAD = ["name", "count"];

/** @param {Draft<Army>} draft @param {Path} path @param {number} count @param {string} noun @param {string} name */
function tools(draft, path, count, noun, name) {
  const index = Number(path.at(-1));
  const move = (/** @type {number} */ to) => () => draft.change({ op: "move", path, to });
  const remove = () => {
    draft.change({ op: "remove", path });
    tell({ text: `Deleted “${name}”.`, action: { label: "Bring it back", run: () => draft.travel("undo") } });
    focusOn("#unit-title");
  };
  return h(
    "div.tools",
    null,
    iconButton("up", `Move ${noun} up`, move(index - 1), { off: index === 0 }),
    iconButton("down", `Move ${noun} down`, move(index + 1), { off: index === count - 1 }),
    iconButton("copy", `Copy ${noun}`, () => draft.change({ op: "copy", path })),
    iconButton("bin", `Delete ${noun}`, remove),
  );
}

/** What a line does not take from its unit. @param {Field[]} fields @param {Values} values */
function differences(fields, values) {
  const named = fields
    .filter(({ key }) => !HEAD.includes(key) && values[key])
    .flatMap(({ key, label, choices }) =>
      [values[key]]
        .flat()
        .map(
          (value) =>
            value.name ||
            choices?.find((choice) => choice.value === (value.weapon ?? value))?.label ||
            `${label} ${value.weapon ?? value}`,
        ),
    );
  return named.length ? `Differs: ${named.join(", ")}` : "Give them other weapons or skills";
}

/** @param {Draft<Army>} draft @param {Army} army @param {number} index */
function squad(draft, army, index) {
  const path = ["units", index, "figures"];
  const unit = army.values.units[index];
  /** @type {Values[]} */
  const lines = unit.figures ?? [];
  const fields = army.form.line.map((field) => ({
    ...field,
    advanced: !HEAD.includes(field.key),
    // So that + and − count from what the line has now.
    placeholder: (field.kind === "number" && field.key !== "count" && unit[field.key]) || field.placeholder,
    help: field.kind === "weapons" ? "With none here, they carry the unit's." : "",
  }));
  const line = (/** @type {Values} */ values, /** @type {number} */ at) =>
    h(
      "div.line",
      { role: "group", "aria-label": `Line ${at + 1}` },
      h(
        "div.row.spread",
        null,
        h("h4", null, `Line ${at + 1}`),
        tools(draft, [...path, at], lines.length, "line", values.name ?? "line"),
      ),
      otherProblems(draft, army.form.line, [...path, at]),
      armyFields(draft, fields, [...path, at], { more: differences(fields, values), inherits: true }),
    );
  const add = () => draft.change({ op: "add", path });
  return h(
    "div.stack.squad",
    null,
    lines.length > 0 && [h("h3.ruled", null, "Mixed squad"), lines.map(line)],
    button(lines.length ? "Add a line" : "Add a leader or specialist", add, { icon: "add", class: "quiet" }),
    lines.length > 0 && h("h3.ruled", null, "The whole squad", h("small", null, "Unless a line differs")),
  );
}

/** @param {Draft<Army>} draft @param {Army} army @param {number} index @param {() => void} addAnother */
export function unitForm(draft, army, index, addAnother) {
  const path = ["units", index];
  const { name } = army.units[index];
  const mixed = army.values.units[index].figures?.length > 0;
  // The lines of a mixed squad give its size.
  const fields = army.form.unit.filter(
    ({ key }) => !(mixed && key === "count" && !army.values.units[index].count),
  );
  const locked = Boolean(army.read_only);
  return h(
    "section.panel.unit-form",
    null,
    h(
      "div.unit-head",
      null,
      h(
        "a.button.bare.to-list",
        { href: link("army", army.army, "units"), "aria-label": "All units" },
        icon("back"),
      ),
      h("h2", { id: "unit-title", tabindex: -1 }, name || "Unnamed unit"),
      !locked && tools(draft, path, army.units.length, "unit", name),
    ),
    h(
      "fieldset.stack",
      { key: index, disabled: locked, "aria-labelledby": "unit-title" },
      otherProblems(draft, fields, path),
      armyFields(
        draft,
        fields.filter(({ key }) => HEAD.includes(key)),
        path,
        { more: "" },
      ),
      squad(draft, army, index),
      armyFields(
        draft,
        fields.filter(({ key }) => !HEAD.includes(key)),
        path,
        { more: "Copies, points, notes and more" },
      ),
    ),
    h(
      "div.row.unit-foot",
      null,
      !locked && button("Add another unit", addAnother, { icon: "add", class: "primary" }),
      h("a.button", { href: link("army", army.army, "units") }, "Done"),
    ),
  );
}
