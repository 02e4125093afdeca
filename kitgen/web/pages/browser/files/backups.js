// Hands a backup's file to the player, and takes one from them.

import { runAction } from "../../state/actions.js";
import { openedBackup } from "../../state/backups.js";
import { call } from "../../state/engine.js";
import { refreshLibrary } from "../../state/library.js";
import { showNotice } from "../../state/notices.js";
import { goTo } from "../../state/route.js";
import { offerFile } from "./actions.js";
import { readFile } from "./moving.js";

const MOST_MEGABYTES = 100;
const PART_BYTES = 8 * 2 ** 20;

/** Whether a file's name is a backup's, whatever a browser has added to it. @param {string} name */
export const isBackup = (name) => /\.kitgen-backup[^/]*$/i.test(name);

/** Download a backup, and say what could not go into it. */
export const backUp = () =>
  runAction(async () => {
    const backup = await call("backup.make");
    const { problems } = backup;
    if (problems.length) showNotice({ text: "The backup is not whole.", problems, lasting: true });
    offerFile(backup);
    await refreshLibrary();
  });

/** Give a backup to the engine, in parts that one call can carry, and show what it holds. @param {File} file */
export async function openBackup(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`“${file.name}” is over a backup's limit of ${MOST_MEGABYTES} MB.`);
  const opening = (openedBackup.value = { name: file.name, parts: null });
  goTo("restore");
  let opened = null;
  try {
    const parts = [];
    for (let at = 0; at < file.size; at += PART_BYTES) {
      const { data } = await readFile(new File([file.slice(at, at + PART_BYTES)], file.name));
      parts.push((await call("backup.send", { data })).part);
    }
    opened = { name: file.name, parts };
  } finally {
    if (openedBackup.value === opening) openedBackup.value = opened;
  }
}
