// Turns the player's choices on the Battle screen into two armies and a scenario.

import { chosenOrFirst } from "../fields.js";

/**
 * @import {ArmyChoice, ListedScenario} from "../library.js"
 */

/** @type {ListedScenario} */
const OPEN_BATTLE = {
  value: "",
  label: "Open battle",
  help: "No scenario: our suggested table, set-up and victory.",
};

/**
 * Return the sides and scenario in force, and the arguments that name that battle to the engine.
 * Until a second army is chosen, it is another of the first one's edition. `standIns` says what has taken
 * the place of a choice that is gone.
 * @param {Record<string, any>} chosen What the player last chose.
 * @param {ArmyChoice[]} armies
 * @param {ListedScenario[]} offeredScenarios
 */
export function setUpBattle(chosen, armies, offeredScenarios) {
  const first = chosenOrFirst(armies, chosen.first);
  const rival = armies.find(
    ({ listed }) => listed.name !== first.listed.name && listed.edition === first.listed.edition,
  );
  const second = armies.find(({ value }) => value === chosen.second) ?? rival ?? first;
  const scenarios = [OPEN_BATTLE, ...offeredScenarios];
  const listed = scenarios.find(({ value }) => value === chosen.scenario);
  const successor = scenarios.find(({ stands_for }) => stands_for?.includes(chosen.scenario));
  const scenario = listed ?? successor ?? OPEN_BATTLE;
  const replaced = Object.entries({ first, second, scenario }).filter(
    ([key, taken]) => chosen[key] && chosen[key] !== taken.value && taken !== successor,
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
 * A scenario is noted under each army too, for its Play tab while other armies are on the Battle screen.
 * @param {{armies: string[], rules?: string}} battle The battle in force.
 * @param {string} key
 * @param {string} value
 */
export function entriesForChoice({ armies: [first, second], rules }, key, value) {
  const entries = { first, second, rules: rules && rules !== key ? rules : null, [key]: value };
  return key === "scenario" ? { ...entries, [`of ${first}`]: entries, [`of ${second}`]: entries } : entries;
}

/**
 * Return an army's battle: the one on the Battle screen, or else the last in which it was given a scenario.
 * With neither, it stands on both sides of an open battle. `entries` put it on the Battle screen.
 * @param {string} army
 * @param {Record<string, any>} chosen
 * @param {ArmyChoice[]} armies
 * @param {ListedScenario[]} scenarios
 */
export function battleOfArmy(army, chosen, armies, scenarios) {
  const battle = [chosen, chosen[`of ${army}`]]
    .filter((one) => armies.length && one)
    .map((one) => setUpBattle(one, armies, scenarios))
    .find(({ request }) => request.armies.includes(army));
  const { request, standIns = [] } = battle ?? {};
  const [first, second = null] = request?.armies ?? [army];
  const entries = { first, second, scenario: request?.scenario ?? null, rules: request?.rules ?? null };
  return { request: request ?? { armies: [army, army] }, standIns, entries, hasEnemy: Boolean(battle) };
}
