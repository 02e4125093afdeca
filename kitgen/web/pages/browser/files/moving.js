// Moves files into and out of the page. The engine takes and gives their bytes as base64.

import { reportingFailure } from "../../state/notices.js";
import { thisBrowser } from "../this-browser.js";

/** @import {Download, Upload} from "../../state/shapes.js" */

/** @param {string} data */
export function decodeBase64(data) {
  const letters = atob(data);
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

/**
 * Read a file that the player chose, in the form that the engine takes.
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`“${file.name}” cannot be read. Choose a file, not a folder.`));
    reader.readAsDataURL(file);
  });
}

/** @param {Download} download */
const asFile = ({ name, type, data }) => new File([decodeBase64(data)], name, { type });

/** The address of the last file of each name. @type {Map<string, string>} */
const addresses = new Map();

/**
 * Ask the browser to download a file, and return an address for it. No page can know whether it was saved.
 * The address lasts until another file of that name is downloaded.
 * @param {Download} download
 */
export function saveFile(download) {
  const address = URL.createObjectURL(asFile(download));
  URL.revokeObjectURL(addresses.get(download.name) ?? "");
  addresses.set(download.name, address);
  Object.assign(document.createElement("a"), { href: address, download: download.name }).click();
  return address;
}

/** Whether the system has a share sheet that takes this file. @param {Download} download */
export function canShare({ name, type }) {
  // Chromium says that it can share any file, but then refuses an army's or a zip.
  if (thisBrowser.chromium && type !== "application/pdf") return false;
  return navigator.canShare?.({ files: [new File([], name, { type })] }) ?? false;
}

/**
 * Open the system's share sheet for a file, and show a notice if it will not open.
 * Call this straight from a press: after any wait, browsers refuse.
 * @param {Download} download
 */
export const shareFile = (download) =>
  reportingFailure(() =>
    navigator.share({ files: [asFile(download)] }).catch((error) => {
      const cancelledOrAlreadyOpen = ["AbortError", "InvalidStateError"].includes(error.name);
      if (cancelledOrAlreadyOpen) return;
      throw new Error(
        `This browser would not share “${download.name}”. Download it, and send it from there.`,
      );
    }),
  );

/** Return where the player should look for a file that `saveFile` was given. @param {Download} download */
export function whereToFind(download) {
  if (!thisBrowser.insideAnApp) return "Look for it in your downloads.";
  return canShare(download)
    ? "This app may not save downloads. If none came, use Share."
    : "This app may not save downloads. If none came, the editor needs your usual browser for that.";
}
