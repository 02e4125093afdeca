// The form that records the next game, or mends an earlier one.

import { focusAfterRender } from "../../../browser/focus.js";
import { h, useMemo } from "../../../lib/preact.js";
import { countOf } from "../../../lib/words.js";
import { Button } from "../../../parts/buttons.js";
import { Tiles } from "../../../parts/fields/choices.js";
import { FormField } from "../../../parts/fields/field.js";
import { useAnswer } from "../../../parts/hooks.js";
import { ProblemList, Waiting } from "../../../parts/problems.js";
import { waitingTicks } from "../../../state/army/tick-outbox.js";
import { Query } from "../../../state/query.js";
import { goTo } from "../../../state/route.js";
import { storedRevision } from "../../../state/stored-entries.js";
import { offerUndo } from "../../../state/undo.js";
import { Losses, Recovery, Reinforcements, Upshot } from "./steps.js";

/**
 * @import {CampaignEditor} from "../../../state/campaign/editor.js"
 * @import {Entry, ResultSheet, Tally} from "../../../state/campaign/shapes.js"
 * @import {Form} from "./steps.js"
 */

/** @type {Tally[]} */
const TALLIES = ["fought", "lost", "recovered", "bought", "joined"];

/** Return the engine's entry with what the player has pressed since. @param {Entry} entry @param {Partial<Entry>} changed */
const withChanges = (entry, changed) => ({
  ...entry,
  ...changed,
  ...Object.fromEntries(TALLIES.map((tally) => [tally, { ...entry[tally], ...changed[tally] }])),
});

/** @param {{form: Form}} props */
function Winner({ form: { sheet, entry, fillIn } }) {
  const [first, second] = sheet.sides.map(({ id, name }) => ({ value: id, label: name }));
  const moved = sheet.recorded_for && sheet.recorded_for.toLowerCase() !== sheet.battle.toLowerCase();
  const message = `This was recorded for ${sheet.recorded_for}. Saving counts it for ${sheet.battle}, where the chart now leads.`;
  return h(
    "section",
    { class: "panel" },
    h("div", null, h("p", { class: "eyebrow" }, `Game ${sheet.game}`), h("h2", null, sheet.battle)),
    h(ProblemList, { problems: moved ? [{ severity: "warning", message }] : [] }),
    h(
      "fieldset",
      { class: "field winner" },
      h("legend", null, "Who won?"),
      h(Tiles, {
        name: "winner",
        choices: [first, { value: "draw", label: "Draw" }, second],
        value: entry.winner,
        onChoose: (winner) => fillIn({ winner }),
        kind: "chips",
      }),
    ),
    sheet.ticked > 0 &&
      h("p", { class: "help" }, `${countOf(sheet.ticked, "lost figure")} filled in from Play’s ticks.`),
    sheet.entry.winner && h(Upshot, { sheet }),
  );
}

/** @param {{form: Form}} props */
const Remarks = ({ form: { entry, fillIn } }) =>
  h(
    "details",
    { class: "panel remarks" },
    h("summary", null, "Date and notes"),
    h(FormField, {
      field: { key: "date", label: "Date", kind: "text" },
      id: "result-date",
      value: entry.date,
      onChange: (date) => fillIn({ date }),
    }),
    h(FormField, {
      field: { key: "notes", label: "Notes", kind: "long_text" },
      id: "result-notes",
      value: entry.notes,
      onChange: (notes) => fillIn({ notes }),
    }),
  );

/** `result` is an id, or empty for the next game. @param {{editor: CampaignEditor, result: string}} props */
export function ResultPage({ editor, result }) {
  const query = useMemo(() => /** @type {Query<ResultSheet>} */ (new Query("campaign.result")), []);
  const changed = editor.entryOf(result);
  const gameAtFirst = useMemo(() => editor.saved.results.length + 1, [editor]);
  const version = [editor.saved.made_from, storedRevision.value, waitingTicks.value.length];
  const { answer: sheet, problems } = useAnswer(
    query,
    { file: editor.file, result, entry: changed },
    version,
  );
  /** @param {string} tab */
  function leave(tab) {
    goTo("campaign", editor.file, tab);
    focusAfterRender("main");
  }
  function cancel() {
    editor.forgetEntry(result);
    leave(result ? "log" : "next");
  }
  if (!sheet)
    return [
      h(Waiting, { text: "Getting the armies…", problems }),
      problems.length > 0 && h(Button, { onPress: cancel }, "Back"),
    ];
  /** @type {Form} */
  const form = {
    sheet,
    entry: withChanges(sheet.entry, changed),
    fillIn: (more) => editor.fillIn(result, more),
    count: (tally, key, count) => editor.count(result, tally, key, count),
  };
  const { winner } = form.entry;
  const save = async () => {
    if (!(await editor.record(result, sheet.was))) return;
    leave(result ? "log" : "next");
    offerUndo(`Game ${sheet.game} is ${result ? "mended" : "recorded"}.`);
  };
  // Ticks that are still on their way belong to this game, and would land in the next.
  const isSaving = editor.draft.waitingChanges.length > 0 || (!result && waitingTicks.value.length > 0);
  return h(
    "div",
    { class: "stack result" },
    !result &&
      sheet.game > gameAtFirst &&
      h(ProblemList, {
        problems: [
          {
            severity: "warning",
            message: `Game ${gameAtFirst} was recorded elsewhere meanwhile. Check it in the Log. This form is now for game ${sheet.game}.`,
          },
        ],
      }),
    h(Winner, { form }),
    h(
      "div",
      { class: "halves" },
      sheet.sides.map((side) => h(Losses, { key: side.id, form, side })),
    ),
    winner && h(Recovery, { form }),
    winner &&
      h(
        "div",
        { class: "halves", id: "reinforcements" },
        sheet.sides.map((side) => h(Reinforcements, { key: side.id, form, side })),
      ),
    h(Remarks, { form }),
    h(
      "div",
      { class: "result-foot" },
      h(ProblemList, { problems: sheet.problems }),
      h(
        "div",
        { class: "row fill" },
        h(
          Button,
          { icon: "tick", kind: "primary", inactive: !winner || isSaving, onPress: save },
          winner ? "Save the result" : "Choose who won",
        ),
        h(Button, { onPress: cancel }, "Cancel"),
      ),
    ),
  );
}
