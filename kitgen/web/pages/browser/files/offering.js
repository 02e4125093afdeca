// Reads the files and folders that the player chooses or drops, for the Import screen.

import { addOfferedFiles } from "../../state/importing.js";
import { reportingFailure } from "../../state/notices.js";
import { goTo } from "../../state/route.js";
import { isBackup, openBackup } from "./backups.js";
import { readFile } from "./moving.js";
import { focusAfterRender } from "../focus.js";

/** @typedef {{file: File, path: string}} FileAtPath The path begins with the chosen folder, if there is one. */

const READ_IN_FOLDERS = /\.(ya?ml|json|[ct]sv|xls[xm]?|ods|zip|jpe?g|png|webp)$/i;
const MOST_FILES = 2000;
/** With a third more as base64, this is what the local server takes in one call. */
const MOST_MEGABYTES = 45;
const TOO_MUCH = "That is too much to import at once. Choose only the army's own files, or its own folder.";

/** Whether this browser can be asked for a folder. Older phones have the property, but offer only files. */
export const canChooseFolders = () =>
  "webkitdirectory" in document.createElement("input") && matchMedia("(any-pointer: fine)").matches;

/** Read these files, and show what they hold on the Import screen. @param {File[]} files */
export const offerForImport = (files) =>
  reportingFailure(() => offer(files.map((file) => ({ file, path: file.webkitRelativePath || file.name }))));

/**
 * Do as `offerForImport` does with what was dropped, folders and all.
 * Call this straight from the event: after any wait, the browser has emptied `dropped`.
 * @param {DataTransfer | null} dropped
 */
export function offerDropped(dropped) {
  const entries = [...(dropped?.items ?? [])].flatMap((item) => item.webkitGetAsEntry?.() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return offerForImport([...(dropped?.files ?? [])]);
  return reportingFailure(async () => offer(await filesAmong(entries)));
}

/** @param {FileAtPath[]} given */
async function offer(given) {
  if (given.length === 1 && isBackup(given[0].path)) return openBackup(given[0].file);
  const wanted = given.filter(
    ({ path }) => !path.includes("/") || (READ_IN_FOLDERS.test(path) && !path.includes("/.")),
  );
  const bytes = wanted.reduce((sum, { file }) => sum + file.size, 0);
  if (!wanted.length) throw new Error("That folder holds no army, house rules or photos.");
  if (wanted.length > MOST_FILES || (wanted.length > 1 && bytes > MOST_MEGABYTES * 2 ** 20))
    throw new Error(TOO_MUCH);
  addOfferedFiles(
    await Promise.all(wanted.map(async ({ file, path }) => ({ ...(await readFile(file)), name: path }))),
  );
  goTo("import");
  focusAfterRender("#read");
}

/** Return the dropped files, and those in the dropped folders at any depth. @param {FileSystemEntry[]} entries */
async function filesAmong(entries) {
  /** @type {FileAtPath[]} */
  const found = [];
  const waiting = [...entries];
  for (const entry of waiting) {
    if (waiting.length > MOST_FILES) throw new Error(TOO_MUCH);
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory)
      waiting.push(...(await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry))));
    else {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      found.push({ file, path: entry.fullPath.replace(/^\//, "") });
    }
  }
  return found;
}

/** @param {FileSystemDirectoryEntry} folder @returns {Promise<FileSystemEntry[]>} */
async function entriesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  // The browser gives them a batch at a time.
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return entries;
    entries.push(...batch);
  }
}
