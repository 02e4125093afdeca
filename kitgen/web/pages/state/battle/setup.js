// Turns the player's choices on the Battle screen into two armies and a scenario.

import { chosenOrFirst } from "../fields.js";

/**
 * @import {ArmyChoice} from "../library.js"
 * @import {Choice} from "../shapes.js"
 */

const OPEN_BATTLE = {
  value: "",
  label: "Open battle",
  help: "No scenario: our suggested set-up and victory.",
};

/**
 * Return the sides and scenario in force, and the arguments that name that battle to the engine.
 * Until a second army is chosen, it is another of the first one's edition. `standIns` says what has taken
 * the place of a choice that is gone.
 * @param {Record<string, any>} chosen What the player last chose.
 * @param {ArmyChoice[]} armies
 * @param {Choice[]} offeredScenarios
 */
export function setUpBattle(chosen, armies, offeredScenarios) {
  const first = chosenOrFirst(armies, chosen.first);
  const rival = armies.find(
    ({ listed }) => listed.name !== first.listed.name && listed.edition === first.listed.edition,
  );
  const second = armies.find(({ value }) => value === chosen.second) ?? rival ?? first;
  const scenarios = [OPEN_BATTLE, ...offeredScenarios];
  const scenario = chosenOrFirst(scenarios, chosen.scenario);
  const replaced = Object.entries({ first, second, scenario }).filter(
    ([key, { value }]) => chosen[key] && chosen[key] !== value,
  );
  const standIns = replaced.map(([key, { label }]) => {
    const what =
      key === "scenario" ? "scenario that you chose is gone" : `${key} army is gone or has no units`;
    return `The ${what}, so “${label}” has taken its place.`;
  });
  const request = {
    armies: [first.value, second.value],
    scenario: scenario.value || undefined,
    rules: replaced.some(([key]) => key === chosen.rules) ? undefined : chosen.rules || undefined,
    combine: true,
  };
  return { first, second, scenarios, scenario, standIns, request };
}

/**
 * Return the entries to store for a choice. Both armies are noted, so that neither changes by itself later.
 * "Whose rules?" is kept, unless it names the army that is being replaced.
 * @param {{armies: string[], rules?: string}} battle The battle in force.
 * @param {string} key
 * @param {string} value
 */
export function entriesForChoice({ armies: [first, second], rules }, key, value) {
  return { first, second, rules: rules && rules !== key ? rules : null, [key]: value };
}
