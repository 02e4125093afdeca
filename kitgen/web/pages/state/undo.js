// Takes back this tab's own actions, on any screen.

import { signal } from "../lib/signals.js";
import { allTicksSaved, waitingTicks } from "./army/tick-outbox.js";
import { call, nextSteps } from "./engine.js";
import { library, refreshLibrary } from "./library.js";
import { dismissUndoOffers, reportingFailure, showNotice } from "./notices.js";
import { currentAddress, goTo, stepsOf } from "./route.js";
import { allSaved, draftsOnShow, unsavedDrafts } from "./saving/drafts.js";
import { stopTyping } from "./saving/typing.js";
import { storedRevision } from "./stored-entries.js";

/** @typedef {"undo" | "redo"} Direction */

/** Whether an undo or a redo is under way. */
export const isStepping = signal(false);

let lastStep = Promise.resolve();

/** The open file, whose steps from before tabs had their own come after this tab's. */
const openFile = () => ({ file: draftsOnShow.peek()[0]?.saved.peek()?.file });

/** Ask the engine what this tab would undo and redo. */
export const refreshNextSteps = () => call("history", openFile()).catch(() => {});

/**
 * Undo or redo one action, once every change is saved and every earlier step is done.
 * @param {Direction} direction
 * @param {string} [expected] The action's name. If another has come since, nothing is done.
 */
export function stepHistory(direction, expected) {
  lastStep = lastStep.then(async () => {
    await Promise.all([allSaved(), allTicksSaved()]);
    isStepping.value = true;
    await reportingFailure(() => step(direction, expected));
    isStepping.value = false;
  });
  return lastStep;
}

/**
 * Show a notice of this tab's last action, with a button that undoes it. It goes when another action is made.
 * @param {string} text
 * @param {string} [label] The button's words.
 */
export async function offerUndo(text, label = "Undo") {
  await refreshNextSteps();
  const undoes = nextSteps.value.undo;
  if (!undoes || unsavedDrafts.value.length) showNotice({ text });
  else showNotice({ text, undoes, action: { label, run: () => stepHistory("undo", undoes) } });
}

/** @param {Direction} direction @param {string} [expected] */
async function step(direction, expected) {
  if (unsavedDrafts.value.length || waitingTicks.value.length) {
    return showNotice({ text: `Nothing was ${direction}ne. Your last changes must be saved first.` });
  }
  await call("history", openFile());
  const next = nextSteps.value[direction];
  if (expected && next !== expected) throw new Error(`“${expected}” is no longer your last step.`);
  if (!next) return showNotice({ text: `There is nothing to ${direction}.` });
  dismissUndoOffers();
  const { label, screen, state } = await call(direction, openFile()).catch(async (error) => {
    // An action that cannot be taken back is dropped.
    await refreshNextSteps();
    throw error;
  });
  storedRevision.value = state;
  await Promise.all(draftsOnShow.value.map((draft) => draft.reopen()));
  stopTyping();
  await showScreen(screen || currentAddress());
  showNotice({ text: `${direction === "undo" ? "Undone" : "Redone"}: ${label}.`, ofLastStep: true });
}

/** Go to an address, or to the first screen if its file is no more. @param {string} screen */
async function showScreen(screen) {
  const steps = stepsOf(screen);
  const [place, name] = steps;
  const isOpen = draftsOnShow.value.some(
    (draft) => draft.saved.value && Object.values(draft.name)[0] === name,
  );
  if (!isOpen) await refreshLibrary();
  const { armies = [], rules = [], scenarios = [], campaigns = [] } = library.value ?? {};
  const names = [
    ...armies.map(({ army }) => army),
    ...[...rules, ...campaigns].map(({ file }) => file),
    ...scenarios.map(({ value }) => value),
  ];
  if (!isOpen && !names.includes(name) && ["army", "rules", "scenario", "campaign"].includes(place)) goTo();
  else if (screen !== currentAddress()) goTo(...steps);
}
