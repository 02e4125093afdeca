// The controls for the size of the table.

import { h } from "../../../lib/preact.js";
import { Button } from "../../../parts/buttons.js";
import { FormField } from "../../../parts/fields/field.js";
import { problemsWithin } from "../../../state/fields.js";
import { unsentIn } from "../../../state/saving/unsent.js";
import { inchesIn, sizeText } from "../../../state/scenario/words.js";
import { focusMap } from "./keys.js";

/** @import {ScenarioEditor} from "../../../state/scenario/editor.js" */

const USUAL_SIZE = [48, 36];
const USUAL_SIZES = [[24, 24], [36, 24], [36, 36], [44, 30], USUAL_SIZE, [48, 48], [60, 44], [72, 48]];
const OTHER = "other";
const PATH = ["map", "size"];

/** @param {ScenarioEditor} editor @param {number[]} size */
const resize = (editor, size) =>
  editor.draft.change({ op: "set", path: PATH, value: size, was: editor.values.value?.map?.size ?? null });

/** Gives a scenario its first map. @param {{editor: ScenarioEditor}} props */
export const AddMapButton = ({ editor }) =>
  h(
    Button,
    { icon: "add", kind: "primary", onPress: () => resize(editor, USUAL_SIZE).then(() => focusMap()) },
    "Add a map",
  );

/**
 * Two numbers, which are used together, since each new size moves what is on the table.
 * @param {{editor: ScenarioEditor, typed: string[], onType: (typed: string[] | null) => void}} props
 */
function OtherSize({ editor, typed, onType }) {
  const { most, cm_to_the_inch } = editor.saved.form;
  const limits = { min: 12, max: most.table, step: 1, cm_to_the_inch: cm_to_the_inch ?? undefined };
  /** @param {SubmitEvent} event */
  async function onSubmit(event) {
    event.preventDefault();
    const inches = typed.map((text) => Math.round(inchesIn(text) ?? 0));
    if (await resize(editor, inches)) onType(null);
  }
  return h(
    "form",
    { class: "fields", onSubmit },
    ["West to east", "South to north"].map((label, axis) =>
      h(FormField, {
        field: { key: "size", label, kind: "number", ...limits },
        id: `table-size-${axis}`,
        value: typed[axis],
        onChange: (text) => onType(typed.with(axis, text)),
        compact: true,
      }),
    ),
    h("div", { class: "field" }, h("button", { class: "button" }, "Use this size")),
  );
}

/** @param {{editor: ScenarioEditor}} props */
export function TableSize({ editor }) {
  const other = unsentIn(editor.draft, "size");
  const typed = other.typed.value;
  const { form, problems } = editor.saved;
  const size = editor.values.value?.map?.size;
  const sizes =
    size && !USUAL_SIZES.some((one) => String(one) === String(size)) ? [size, ...USUAL_SIZES] : USUAL_SIZES;
  const choices = [
    ...sizes.map((one) => ({ value: String(one), label: sizeText(one, form) })),
    { value: OTHER, label: "Another size…" },
  ];
  /** @param {string} value */
  function onChange(value) {
    other.keep(value === OTHER ? (size ?? USUAL_SIZE).map(String) : null);
    if (value && value !== OTHER) resize(editor, value.split(",").map(Number));
  }
  return [
    h(FormField, {
      field: { key: "size", label: "Table size", kind: "choice", choices },
      id: "table-size",
      value: typed ? OTHER : String(size ?? ""),
      onChange,
      problems: problemsWithin(problems, PATH),
      compact: true,
    }),
    typed && h(OtherSize, { editor, typed, onType: (now) => other.keep(now) }),
  ];
}
