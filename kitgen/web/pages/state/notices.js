// Short messages at the foot of the screen.

import { redraw } from "../lib/dom.js";
import { problemsOf } from "./engine.js";

/**
 * @typedef {{text: string, problems?: import("./shapes.js").Problem[], lasting?: boolean,
 *   action?: {label: string, run: () => unknown}}} Notice
 */

const SHOWN_MS = 8000;

/** @type {Notice[]} */
export let notices = [];

/** @param {Notice} notice */
export function dismiss(notice) {
  notices = notices.filter((other) => other !== notice);
  redraw();
}

/** A notice's action would undo the wrong step once another is made. */
export function dismissActions() {
  notices = notices.filter((notice) => !notice.action);
}

/** @param {Notice} notice */
export function tell(notice) {
  notices = [...notices.filter((other) => other.lasting && other.text !== notice.text), notice];
  if (!notice.lasting) setTimeout(() => dismiss(notice), SHOWN_MS);
  redraw();
}

/** Runs what a button does, and says so if it fails. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    tell({ text: "That did not work.", problems: problemsOf(error), lasting: true });
  }
  redraw();
}
