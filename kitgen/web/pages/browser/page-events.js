// Handles what the player does to the page as a whole: the undo keys, dropping, pasting and leaving.

import { setPastedRows } from "../state/importing.js";
import { openLinkIn } from "../state/links.js";
import { goTo, route } from "../state/route.js";
import { draftsOnShow, savingProblem } from "../state/saving/drafts.js";
import { isStepping, stepHistory } from "../state/undo.js";
import { ignoreSecondClicks } from "./double-clicks.js";
import { offerDropped } from "./files/offering.js";

/** Start handling the events of the whole page. */
export function listenToPage() {
  ignoreSecondClicks();
  addEventListener("keydown", undoOrRedo);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", takeDroppedFiles);
  addEventListener("paste", takePastedRows);
  addEventListener("beforeunload", (event) => {
    if (savingProblem.value) event.preventDefault();
  });
}

/** Undo on Ctrl+Z, and redo on Ctrl+Y or Ctrl+Shift+Z. @param {KeyboardEvent} event */
function undoOrRedo(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  if (document.querySelector("dialog[open]") || isInBoxOfNoFile(event.target)) return;
  event.preventDefault();
  // A held key would go on undoing long after it was let go.
  if (!(event.repeat && isStepping.value)) stepHistory(key === "y" || event.shiftKey ? "redo" : "undo");
}

/** Whether this is a text box that is not saved, where the browser's own undo serves. @param {unknown} target */
function isInBoxOfNoFile(target) {
  const isBox = target instanceof Element && target.matches("textarea, input:not(.cover, [type=checkbox])");
  return isBox && (!draftsOnShow.value.length || target.closest("form") !== null);
}

/**
 * Give a dropped picture to the form's photo button, and offer any other files for import.
 * @param {DragEvent} event
 */
function takeDroppedFiles(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length || (event.target instanceof HTMLInputElement && event.target.type === "file")) return;
  event.preventDefault();
  const photoInput = document.querySelector("input[accept^=image]:enabled");
  if (photoInput instanceof HTMLInputElement && files.length === 1 && files[0].type.startsWith("image/")) {
    photoInput.files = event.dataTransfer?.files ?? null;
    photoInput.dispatchEvent(new Event("change"));
  } else offerDropped(event.dataTransfer);
}

/** Offer rows that are pasted on the first screen for import, or open a link. @param {ClipboardEvent} event */
function takePastedRows(event) {
  const text = event.clipboardData?.getData("text/plain");
  if (route.value.length || !text || event.target instanceof HTMLInputElement) return;
  if (openLinkIn(text) || !text.includes("\n")) return;
  setPastedRows(text);
  goTo("import");
}
