// Creates, copies, deletes and restores whole armies, rules files and scenarios, from any screen.

import { call } from "./engine.js";
import { isSample, library, refreshLibrary } from "./library.js";
import { dismissUndoOffers, reportingFailure, showNotice } from "./notices.js";
import { ask } from "./questions.js";
import { goTo } from "./route.js";
import { allSaved } from "./saving/drafts.js";
import { offerUndo, refreshNextSteps } from "./undo.js";

/** @typedef {{sample: string} | {edition: string, name: string}} ArmyStart What a new army is made from. */
/** @typedef {"army" | "rules" | "scenario" | "campaign"} FileKind */

let running = false;

export const isActionRunning = () => running;

/**
 * Run an action once every change is saved, and show a notice if it fails.
 * While one runs, others are ignored, so that a double click does not make two armies.
 * @param {() => Promise<unknown>} action
 */
export async function runAction(action) {
  if (running) return;
  running = true;
  await allSaved();
  await reportingFailure(action);
  running = false;
}

/** Create an army, and open it. @param {ArmyStart} start */
export const createArmy = (start) =>
  runAction(async () => goTo("army", (await call("army.create", start)).army));

/** Copy an army, and open the copy. @param {string} army */
export const copyArmy = (army) =>
  runAction(async () => goTo("army", (await call("army.copy", { army })).army));

/** Start a scenario with a bare table, and open it. */
export const createScenario = () =>
  runAction(async () => goTo("scenario", (await call("scenario.create")).file));

/** Copy a scenario or a sample, and open the copy. @param {string} file */
export const copyScenario = (file) =>
  runAction(async () => goTo("scenario", (await call("scenario.copy", { file })).file));

/** Start a campaign from a shape or a sample, and open it. A shape has its sides to be named. @param {string} start */
export const createCampaign = (start) =>
  runAction(async () =>
    goTo("campaign", (await call("campaign.create", { start })).file, isSample(start) ? "next" : "chart"),
  );

/** Copy a campaign, and open the copy. @param {string} file */
export const copyCampaign = (file) =>
  runAction(async () => goTo("campaign", (await call("campaign.copy", { file })).file));

/** Let no scenario that is made up later replace this one. @param {string} file */
export const keepScenario = (file) =>
  runAction(async () => {
    await call("scenario.keep", { file });
    await refreshLibrary();
    showNotice({ text: "Kept. It is listed on the first page." });
  });

/** Go to the Battle screen, with these of its choices changed. @param {object} entries */
export async function goToBattle(entries) {
  await call("state.set", { key: "battle", value: entries });
  goTo("battle");
}

/**
 * Delete an army, a rules file or a scenario, go to the first screen, and offer to bring it back.
 * @param {FileKind} kind
 * @param {object} name The argument that names it to the engine.
 * @param {string} title What the player calls it.
 * @returns {Promise<boolean>} Whether it was deleted.
 */
export async function deleteWithUndo(kind, name, title) {
  let deleted = false;
  await runAction(async () => {
    await call(`${kind}.delete`, name);
    deleted = true;
    await refreshLibrary();
    goTo();
    await offerUndo(`Deleted “${title}”.`, "Bring it back");
  });
  return deleted;
}

/**
 * Bring back a deleted file. If the army's rules were deleted too, offer to restore them.
 * @param {string} file
 */
export const restoreFile = (file) =>
  runAction(async () => {
    const known = new Set(library.value?.armies.map(({ army }) => army));
    await restore(file);
    const { armies = [], deleted = [] } = library.value ?? {};
    const army = armies.find((one) => one.deleted_rules && !known.has(one.army));
    const rules = deleted.find((one) => one.file === army?.deleted_rules);
    if (!army || !rules) return;
    const question = `“${army.name}” follows “${rules.name}”, house rules that were deleted. Restore them too?`;
    if (await ask(question, [], ["Only the army", "Restore both"])) await restore(rules.file);
  });

/** @param {string} file */
async function restore(file) {
  dismissUndoOffers();
  await call("restore", { file });
  await Promise.all([refreshLibrary(), refreshNextSteps()]);
}
