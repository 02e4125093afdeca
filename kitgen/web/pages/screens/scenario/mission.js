// The scenario's title, story, sides and terms.

import { h } from "../../lib/preact.js";
import { Panel } from "../../parts/layout.js";
import { playableArmies } from "../../state/library.js";
import { Clauses } from "./clauses.js";
import { ScenarioField } from "./fields.js";

/**
 * `armies` are those of the battle, whose names are offered first.
 * @param {{editor: import("../../state/scenario/editor.js").ScenarioEditor, armies: string[],
 *   values: import("../../state/scenario/shapes.js").ScenarioValues}} props
 */
export function MissionPanel({ editor, values, armies }) {
  const { form, printed } = editor.saved;
  const all = playableArmies();
  const names = [...all.filter(({ value }) => armies.includes(value)), ...all].map(
    ({ listed }) => listed.name,
  );
  const sides = [
    { value: "", label: "Not said" },
    ...[...new Set(names)].map((name) => ({ value: name, label: name })),
  ];
  const hasParagraphs = Array.isArray(values.story);
  const isShown = {
    story: !hasParagraphs,
    units_through: values.win_by === "breakthrough" || Boolean(values.units_through),
  };
  const fields = form.mission
    .filter(({ key }) => isShown[/** @type {keyof isShown} */ (key)] ?? true)
    .map((field) => (field.kind === "choice" && !field.choices ? { ...field, choices: sides } : field));
  return h(
    Panel,
    { title: "The mission" },
    h(
      "div",
      { class: "fields" },
      fields.map((field) => h(ScenarioField, { key: field.key, editor, field })),
    ),
    hasParagraphs && h(Clauses, { editor, list: "story", title: "Story", noun: "paragraph" }),
    h(Clauses, {
      editor,
      list: "objectives",
      title: "How to win",
      noun: "way to win",
      usual: printed.victory,
    }),
    values.objectives.length > 0 &&
      printed.victory &&
      h("p", { class: "help" }, `kitgen’s own games go by the victory chosen above: ${printed.victory}`),
    h(Clauses, { editor, list: "set_up", title: "Set-up", noun: "step", usual: printed.set_up }),
  );
}
