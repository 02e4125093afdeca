// One unit's odds against another.

import { h } from "../../lib/dom.js";
import { armyChoices } from "../../parts/armies.js";
import { button, panel, problemList, waiting } from "../../parts/basics.js";
import { bars } from "../../parts/blocks.js";
import { select, tiles } from "../../parts/choices.js";
import { Query } from "../../state/engine.js";
import { Kept } from "../../state/kept.js";

/** @import {Army, Choice, Odds} from "../../state/shapes.js" */

/** The chosen value while it is on offer, else the first. @param {Choice[]} choices @param {string | undefined} value */
const among = (choices, value) => (choices.find((choice) => choice.value === value) ?? choices[0])?.value;

/** @param {Army} army */
const unitChoices = ({ units }) =>
  units.flatMap(({ name, ok }, index) => (ok ? { value: String(index), label: name } : []));

export function oddsView() {
  /** @type {Query<{actions: (Choice & {positions?: boolean})[], positions: Choice[]}>} */
  const choices = new Query("table.choices");
  /** @type {Query<Army>} */
  const opponent = new Query("army.open");
  /** @type {Query<Odds>} */
  const odds = new Query("table.odds");
  const kept = new Kept("odds");
  let weapon = "";

  /** @param {Record<string, unknown>} entries */
  function change(entries) {
    weapon = "";
    kept.set(entries);
  }

  /** @param {string} key @param {string} label @param {Choice[]} list @param {string} value */
  const dropDown = (key, label, list, value) =>
    h(
      "div.field",
      { key },
      h("label", { for: key }, label),
      select(list, value, (chosen) => change({ [key]: chosen }), { id: key }),
    );

  /** @param {string} label @param {Choice[]} list @param {string} value @param {(value: string) => unknown} set */
  const chips = (label, list, value, set) =>
    list.length > 1 &&
    h("fieldset.field", null, h("legend", null, label), tiles(label, list, value, set, { kind: "chips" }));

  return (/** @type {Army} */ army) => {
    const asked = kept.get();
    const offered = choices.ask({ army: army.army }, army.revision);
    if (!asked || !offered) return problemList(choices.problems) || waiting("Getting ready…");
    const foes = armyChoices().filter(({ listed }) => listed.edition === army.edition && listed.units);
    const foe = among(foes, asked.foe ?? foes.find(({ listed }) => listed.name !== army.name)?.value);
    const other = opponent.ask({ army: foe });
    if (!other || opponent.busy) {
      if (!odds.value) return problemList(opponent.problems) || waiting("Getting ready…");
    }
    const [ours, theirs] = [unitChoices(army), other ? unitChoices(other) : []];
    const [our, their] = [among(ours, asked.ours), among(theirs, asked.theirs)];
    const [action, position] = [
      among(offered.actions, asked.action),
      among(offered.positions, asked.position),
    ];
    const sides = [
      { army: army.army, unit: Number(our) },
      { army: foe, unit: Number(their) },
    ];
    const [attacker, target] = asked.swapped ? sides.toReversed() : sides;
    const placed = offered.actions.find(({ value }) => value === action)?.positions;
    const question = {
      attacker,
      target,
      action,
      position: placed ? position : undefined,
      weapon: weapon || undefined,
    };
    const answer = our && their && !opponent.busy ? odds.ask(question, army.revision) : odds.value;
    const weapons = answer?.weapons ?? [];
    const [ourRole, theirRole] = asked.swapped ? ["target", "attacker"] : ["attacker", "target"];
    return h(
      "div.halves",
      null,
      panel(
        "Who against whom",
        dropDown("ours", `Your unit (${ourRole})`, ours, our),
        h(
          "div.pair",
          null,
          dropDown("foe", "Enemy army", foes, foe),
          dropDown("theirs", `Their unit (${theirRole})`, theirs, their),
        ),
        button("Swap attacker and target", () => change({ swapped: !asked.swapped }), {
          icon: "turn",
          class: "quiet",
        }),
        chips("Action", offered.actions, action, (value) => change({ action: value })),
        placed &&
          chips("Where the target is", offered.positions, position, (value) => kept.set({ position: value })),
        weapons.length > 1 &&
          chips("Weapon", [{ value: "", label: "Best" }, ...weapons], weapon, (value) => (weapon = value)),
        answer && h("p.verdict.dock", { "aria-hidden": true }, answer.headline),
      ),
      h(
        "section.panel.odds",
        { "aria-label": "The odds", "aria-live": "polite" },
        problemList(odds.problems),
        answer && [
          h("p.verdict", null, answer.headline),
          bars(answer.outcomes.map(({ label, chance, text }) => ({ label, share: chance, text }))),
          answer.lines.map((line) => h("p.help", null, line)),
        ],
      ),
    );
  };
}
