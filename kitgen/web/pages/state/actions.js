// What can be done to a whole army or rules file, from any screen.

import { focusOn } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { go } from "../lib/routes.js";
import { allSaved } from "./draft.js";
import { call } from "./engine.js";
import { library, refreshLibrary } from "./library.js";
import { attempt, tell } from "./notices.js";

/** A double click must not make two. @param {() => Promise<unknown>} work */
export async function once(work) {
  if (library.acting) return;
  library.acting = true;
  await allSaved();
  await attempt(work);
  library.acting = false;
}

/** @param {{sample: string} | {edition: string, name: string}} start */
export const createArmy = (start) => once(async () => go("army", (await call("army.create", start)).army));

/** @param {string} army */
export const copyArmy = (army) => once(async () => go("army", (await call("army.copy", { army })).army));

/** @param {"army" | "rules"} kind @param {object} name */
export const download = (kind, name) => once(async () => saveFile(await call(`${kind}.download`, name)));

/** @param {string} file */
export const restore = (file) =>
  once(async () => {
    await call("restore", { file });
    await refreshLibrary();
  });

/** @param {"army" | "rules"} kind @param {object} name @param {string} title */
export const discard = (kind, name, title) =>
  once(async () => {
    const { file } = await call(`${kind}.delete`, name);
    await refreshLibrary();
    go();
    focusOn("main");
    tell({ text: `Deleted “${title}”.`, action: { label: "Bring it back", run: () => restore(file) } });
  });
