// What is wrong with a scenario, with the way to each fault, and its text for those that no field can mend.

import { focusAfterRender } from "../../browser/focus.js";
import { h } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { Button } from "../../parts/buttons.js";
import { ProblemList, WarningMark } from "../../parts/problems.js";
import { TextMender } from "../../parts/text-mender.js";
import { fieldId } from "../../state/fields.js";
import { valueById } from "../../state/saving/entries.js";
import { focusMap } from "./map/keys.js";

/**
 * @import {ScenarioEditor} from "../../state/scenario/editor.js"
 * @import {Problem} from "../../state/shapes.js"
 */

/**
 * Return what a problem is about, and what takes the player there. Null if no field is.
 * @param {ScenarioEditor} editor
 * @param {Problem} problem
 */
function whereIs(editor, { path }) {
  const [key, id] = path ?? [];
  const thing = editor.things.value.find((one) => one.list === key && one.id === id);
  if (thing) {
    const show = () => {
      editor.chosenId.value = thing.id;
      if (thing.place && editor.saved.picture) focusMap();
      else focusAfterRender("#chosen-thing");
    };
    return { place: thing.label, show };
  }
  if (key === "map" && id === "size")
    return { place: "Table size", show: () => focusAfterRender("#table-size") };
  const field = editor.saved.form.mission.find((one) => one.key === key);
  const clause = id !== undefined && key !== "map" && valueById(editor.values.value ?? {}, [key, id]);
  if (!clause && !field) return null;
  return {
    place: clause ? clause.name : field?.label,
    show: () => focusAfterRender(`#${fieldId(clause ? [key, id] : [key])}`),
  };
}

/** The file's text, to be corrected. @param {{editor: ScenarioEditor}} props */
export function ScenarioText({ editor }) {
  const { text } = editor.saved;
  return (
    text !== null && h(TextMender, { draft: editor.draft, label: "The scenario as it is written", text })
  );
}

/** @param {ScenarioEditor} editor */
const faultsOf = ({ saved }) => saved.problems.filter(({ severity }) => severity !== "note");

/** Counts the mistakes, or else the warnings, and leads to them. @param {{editor: ScenarioEditor}} props */
export function FaultCount({ editor }) {
  const [errors, all] = [editor.saved.errors, faultsOf(editor).length];
  const words = errors ? countOf(errors, "mistake") : countOf(all, "warning");
  return (
    all > 0 &&
    h(
      Button,
      { kind: "quiet", onPress: () => focusAfterRender(".faults") },
      h(WarningMark, { severity: errors ? "error" : "warning" }, words),
    )
  );
}

/** Every mistake and warning. @param {{editor: ScenarioEditor}} props */
export function Faults({ editor }) {
  const onFix = (/** @type {import("../../state/shapes.js").Change} */ change) => editor.draft.change(change);
  return h(
    "div",
    { class: "faults", role: "status", tabindex: -1 },
    faultsOf(editor).map((problem) => {
      const { place, show } = whereIs(editor, problem) ?? {};
      return h(
        "div",
        { class: "fault" },
        h(ProblemList, { problems: [{ ...problem, place }], showPlaces: true, onFix }),
        show && h(Button, { kind: "quiet", label: `Show ${place || "it"}`, onPress: show }, "Show"),
      );
    }),
  );
}
