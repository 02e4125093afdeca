// The backup that the player has opened, until it is restored.

import { signal } from "../lib/signals.js";
import { runAction } from "./actions.js";
import { call } from "./engine.js";
import { refreshLibrary } from "./library.js";
import { showNotice } from "./notices.js";
import { goTo, linkTo } from "./route.js";

/**
 * @import {Signal} from "../lib/signals.js"
 * @import {Problem} from "./shapes.js"
 * @typedef {{key: string, file: string, kind: string, name: string, status: string, choices: string[],
 *   details: string[]}} BackupItem
 * @typedef {{made_at: number, made_from: string, items: BackupItem[], lost_pictures: number,
 *   problems: Problem[]}} BackupContents
 */

const DAY_SECONDS = 24 * 60 * 60;
const MADE_AT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Its file's name, and the engine's names for its parts, which are null while they are being sent.
 * @type {Signal<{name: string, parts: string[] | null} | null>}
 */
export const openedBackup = signal(null);

/**
 * Return when a backup was made, and how long ago that is once it is days.
 * @param {number} madeAt In seconds, as is `now`.
 */
export function whenMade(madeAt, now = Date.now() / 1000) {
  const days = Math.floor((now - madeAt) / DAY_SECONDS);
  return MADE_AT.format(madeAt * 1000) + (days > 1 ? `, ${days} days ago` : "");
}

/**
 * Restore the opened backup, and go to the first screen.
 * @param {BackupContents} contents As the player saw them.
 * @param {Record<string, string>} choices By each item's `key`.
 */
export const restoreBackup = ({ made_from }, choices) =>
  runAction(async () => {
    const parts = openedBackup.value?.parts;
    await call("backup.restore", { parts, made_from, choices, screen: linkTo() }).finally(refreshLibrary);
    goTo();
    openedBackup.value = null;
    showNotice({ text: "The backup is restored." });
  });
