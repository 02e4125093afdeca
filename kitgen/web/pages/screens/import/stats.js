// Asks, on one screen, for the stats that the units of a pasted list lack.

import { h } from "../../lib/preact.js";
import { Select } from "../../parts/fields/choices.js";
import { armyChoices, chooseStats } from "../../state/importing.js";

/**
 * @import {ImportedArmy} from "../../state/importing.js"
 * @import {Field} from "../../state/shapes.js"
 */

/** @param {{field: Field, owner: string, value: string, onChoose: (value: string) => void}} props */
function StatField({ field, owner, value, onChoose }) {
  const blank = field.required ? "Choose…" : (field.placeholder ?? "Unarmed");
  const name = { "aria-label": `${field.label} of ${owner}` };
  const choices = (field.choices ?? []).filter((choice) => choice.value !== field.default);
  return h(
    "label",
    { class: "field" },
    h("small", null, field.label),
    field.choices
      ? h(Select, { ...name, choices: [{ value: "", label: blank }, ...choices], value, onChoose })
      : h("input", {
          ...name,
          type: "text",
          inputmode: "numeric",
          value,
          onInput: ({ currentTarget }) => onChoose(currentTarget.value),
        }),
  );
}

/** @param {{army: ImportedArmy}} props */
export function StatsAsked({ army: { key: army, stats_asked } }) {
  if (!stats_asked) return null;
  const { fields, units } = stats_asked;
  const chosen = armyChoices.value[army]?.stats ?? {};
  /** @param {string} title @param {string} owner @param {typeof units} some */
  function row(title, owner, some) {
    const inputs = fields.map((field) => {
      const keys = some.filter((unit) => unit.fields.includes(field.key)).map((unit) => unit.key);
      const values = new Set(keys.map((key) => chosen[key]?.[field.key] ?? ""));
      const value = values.size === 1 ? [...values][0] : "";
      const onChoose = (/** @type {string} */ picked) => chooseStats(army, keys, field.key, picked);
      return keys.length > 0 && h(StatField, { key: field.key, field, owner, value, onChoose });
    });
    return h("li", { key: some.length > 1 ? "" : some[0].key }, h("b", null, title), inputs);
  }
  return h(
    "div",
    { class: "stats-asked" },
    h("h3", null, "Give these units their stats"),
    h("p", { class: "help" }, "Pick what is nearest to each miniature. You can change it all later."),
    h(
      "ul",
      null,
      units.length > 2 && row("All of them", "every unit", units),
      units.map((unit) => row(unit.count > 1 ? `${unit.count}× ${unit.name}` : unit.name, unit.name, [unit])),
    ),
  );
}
