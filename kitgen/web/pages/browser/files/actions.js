// Downloads and deletes whole armies, rules files and scenarios, from any screen.

import { deleteWithUndo, runAction } from "../../state/actions.js";
import { call } from "../../state/engine.js";
import { showNotice } from "../../state/notices.js";
import { canShare, saveFile, shareFile, whereToFind } from "./moving.js";
import { focusAfterRender } from "../focus.js";
import { thisBrowser } from "../this-browser.js";

/** @import {FileKind} from "../../state/actions.js" */

/**
 * Download a file, and show a notice of where to find it, with a Share button where the system has a sheet.
 * @param {import("../../state/shapes.js").Download} download
 */
export function offerFile(download) {
  saveFile(download);
  showNotice({
    text: `“${download.name}” is ready. ${whereToFind(download)}`,
    action: canShare(download) ? { label: "Share", run: () => shareFile(download) } : undefined,
    lasting: thisBrowser.insideAnApp,
  });
}

/**
 * Offer an army, a rules file or a scenario to the player.
 * @param {FileKind} kind
 * @param {object} name The argument that names it to the engine.
 */
export const downloadFile = (kind, name) =>
  runAction(async () => offerFile(await call(`${kind}.download`, name)));

/**
 * Delete an army, a rules file or a scenario, go to the first screen, and offer to bring it back.
 * @param {FileKind} kind
 * @param {object} name The argument that names it to the engine.
 * @param {string} title What the player calls it.
 */
export async function deleteFile(kind, name, title) {
  if (await deleteWithUndo(kind, name, title)) focusAfterRender("main");
}
