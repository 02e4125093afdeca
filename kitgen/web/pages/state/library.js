// The player's armies and rules, and the samples and editions on offer.

import { readLocal, writeLocal } from "../lib/local-storage.js";
import { signal } from "../lib/signals.js";
import { call, problemsOf } from "./engine.js";
import { Query } from "./query.js";
import { allSaved } from "./saving/drafts.js";

/**
 * @import {Signal} from "../lib/signals.js"
 * @import {Choice, ListedArmy, Problem, Welcome} from "./shapes.js"
 * @typedef {Choice & {listed: ListedArmy}} ArmyChoice
 * @typedef {ListedArmy & {lacks_rules: boolean, deleted_rules: string | null, lacks_pictures: number}} SavedArmy
 * @typedef {Choice & {facts?: string[], errors?: number, revision?: string, spare?: boolean,
 *   made_up?: boolean, stands_for?: string[]}} ListedScenario A sample is only a choice.
 * @typedef {{file: string, name: string, kind: string, deleted_at: number | null}} DeletedName
 * @typedef {DeletedName | DeletedName & Pick<ListedArmy, "edition" | "badge"> & ArmySize} DeletedFile
 * @typedef {Pick<ListedArmy, "units" | "figures" | "points"> & {limit?: number | null,
 *   uncounted?: number}} ArmySize
 * @typedef {{storage: string, folder: string, listing: string, listed_whole: boolean, passed_over: number,
 *   armies: SavedArmy[], samples: ListedArmy[], editions: Choice[], scenarios: ListedScenario[],
 *   downloads: string[], deleted: DeletedFile[], last_backup: {made_at: number, changed: boolean} | null,
 *   campaigns: {file: string, name: string, facts: string[], rosters: string[]}[],
 *   rules: {file: string, name: string, edition: string, errors: number, followers: string[]}[]}} Library
 */

/** Null until the engine has first answered. @type {Signal<Library | null>} */
export const library = signal(null);

/** Why the library could not be read last time. @type {Signal<Problem[]>} */
export const libraryProblems = signal([]);

/** Counts the times that the library has been read, for answers that depend on any file. */
export const libraryVersion = signal(0);

/** What the first screen offers. On the site it comes long before the library. @type {Query<Welcome>} */
export const welcome = new Query("welcome");

let lastRefresh = 0;
let shownRefresh = 0;

/** Read the library again, once every waiting change is saved. A late answer never replaces a newer one. */
export async function refreshLibrary() {
  await allSaved();
  const refresh = ++lastRefresh;
  try {
    const answer = await call("home");
    if (refresh < shownRefresh) return;
    shownRefresh = refresh;
    library.value = answer;
    libraryProblems.value = [];
    writeLocal("has-armies", hasArmies());
    libraryVersion.value += 1;
  } catch (error) {
    if (refresh > shownRefresh) libraryProblems.value = problemsOf(error);
  }
}

/** Whether the library was read before the files came to be as they are. @param {string} listing The engine's. */
export const isLibraryBehind = (listing) => library.value !== null && library.value.listing !== listing;

/** Whether the player has any army. Until the library comes, whether they had one at their last visit. */
export const hasArmies = () =>
  library.value ? library.value.armies.length > 0 : Boolean(readLocal("has-armies"));

/** Return the editions, as soon as either the library or the welcome has come. */
export const editionChoices = () => (library.value ?? welcome.latest.value.answer)?.editions ?? [];

/** Return the name that players know an edition by. @param {string} edition */
export const editionName = (edition) =>
  editionChoices().find((choice) => choice.value === edition)?.label ?? edition;

/** Whether an army or a scenario ships with kitgen. @param {string} name */
export const isSample = (name) => name.startsWith("sample:");

/** Return the player's own scenarios. */
export const ownScenarios = () => library.value?.scenarios.filter(({ value }) => !isSample(value)) ?? [];

/** Return the armies that have units to play with: the player's, then the samples. @returns {ArmyChoice[]} */
export function playableArmies() {
  const { armies = [], samples = [] } = library.value ?? {};
  return [...armies, ...samples]
    .filter((listed) => listed.units)
    .map((listed) => ({
      value: listed.sample ?? listed.army,
      label: listed.sample ? `${listed.name} (sample)` : listed.name,
      listed,
    }));
}
