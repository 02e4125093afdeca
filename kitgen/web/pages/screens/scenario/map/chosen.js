// The fields of the thing that is chosen on the map.

import { h, useState } from "../../../lib/preact.js";
import { FormField } from "../../../parts/fields/field.js";
import { ProblemList } from "../../../parts/problems.js";
import { fieldId, problemsWithin } from "../../../state/fields.js";
import { clamp, hasNoLength } from "../../../state/scenario/places.js";
import { distanceText, inchesIn } from "../../../state/scenario/words.js";
import { ScenarioField } from "../fields.js";
import { focusMap } from "./keys.js";

/**
 * @import {ScenarioEditor} from "../../../state/scenario/editor.js"
 * @import {PlacedThing, Thing} from "../../../state/scenario/shapes.js"
 */

const LABELS = {
  spot: ["From the west", "From the south"],
  area: ["From the west", "From the south", "Width", "Depth"],
  line: ["Start, from the west", "Start, from the south", "End, from the west", "End, from the south"],
};
const NAMED_FIELDS = ["name", "kind", "cover"];

/**
 * One of a place's numbers. An area's are its corner and its size.
 * @param {{editor: ScenarioEditor, thing: PlacedThing, index: number}} props
 */
function PlaceField({ editor, thing: { id, path, place, shape }, index }) {
  const [remark, setRemark] = useState({ message: "", about: "" });
  const { form } = editor.saved;
  const axis = index % 2;
  const isSize = shape === "area" && index > 1;
  const length = shape === "area" ? place[axis + 2] - place[axis] : 0;
  const [min, max] = isSize ? [1, editor.table[axis] - place[axis]] : [0, editor.table[axis] - length];

  /** @param {string} text */
  function onChange(text) {
    const typed = inchesIn(text);
    const inches = clamp(typed ?? 0, min, max);
    const wanted = place.with(index, isSize ? place[axis] + inches : inches);
    if (shape === "area" && !isSize) wanted[axis + 2] = inches + length;
    const isUsable = typed !== null && !hasNoLength(wanted);
    if (isUsable) editor.put(id, wanted, isSize ? "resize" : "move", `field ${index}`);
    const limits = `It can be from ${distanceText(min, form)} to ${distanceText(max, form)}.`;
    const message = hasNoLength(wanted) && typed !== null ? "A wall’s ends must differ." : limits;
    setRemark({
      message: text.trim() && (!isUsable || inches !== typed) ? message : "",
      about: String(isUsable ? wanted : place),
    });
  }
  const { cm_to_the_inch } = form;
  return h(FormField, {
    field: {
      key: "place",
      label: LABELS[shape][index],
      kind: "number",
      min,
      max,
      step: 1,
      cm_to_the_inch: cm_to_the_inch ?? undefined,
    },
    id: fieldId([...path, "place", index]),
    value: String(Number((isSize ? length : place[index]).toFixed(4))),
    onChange,
    problems:
      remark.message && remark.about === String(place) ? [{ severity: "note", message: remark.message }] : [],
    compact: true,
  });
}

/** @param {{editor: ScenarioEditor, thing: Thing}} props */
export function ChosenFields({ editor, thing }) {
  const { form, problems } = editor.saved;
  const { list, path, kind = "" } = thing;
  const placed = editor.placed.find(({ id }) => id === thing.id);
  const hasCover = list === "terrain" && (thing.cover || !["building", "bunker"].includes(kind));
  const fields = [
    list !== "zones" && { key: "name", label: "Name", kind: "text", placeholder: "For the map’s key" },
    list === "terrain" && {
      key: "kind",
      label: "Kind",
      kind: "choice",
      choices: form.kinds.map(({ value, label }) => ({ value, label })),
    },
    hasCover && { key: "cover", label: "Cover", kind: "choice", choices: form.covers },
  ];
  return h(
    "fieldset",
    {
      class: "chosen stack",
      "aria-label": thing.label,
      onKeyDown: ({ key }) => key === "Escape" && focusMap(),
    },
    h(
      "div",
      { class: "fields" },
      fields.map((field) => field && h(ScenarioField, { key: field.key, editor, field, owner: path })),
    ),
    placed &&
      h(
        "div",
        { class: "fields" },
        LABELS[placed.shape].map((label, index) =>
          h(PlaceField, { key: label, editor, thing: placed, index }),
        ),
      ),
    // They are below the fields, so that no button moves from under a finger.
    h(ProblemList, {
      problems: problemsWithin(problems, path).filter((one) => !NAMED_FIELDS.includes(String(one.path?.[2]))),
      onFix: (change) => editor.draft.change(change),
    }),
  );
}
