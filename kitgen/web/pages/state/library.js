// The player's armies and rules, and the watch for changes made in another tab or program.

import { redraw } from "../lib/dom.js";
import { remember } from "../lib/memory.js";
import { allSaved, unsaved } from "./draft.js";
import { call, problemsOf, Query } from "./engine.js";
import { tell } from "./notices.js";

const WATCH_MS = 1500;

/** @type {{home: import("./shapes.js").Home | null, trouble: import("./shapes.js").Problem[], version: number,
 * stateRevision: string, acting: boolean}} */
export const library = { home: null, trouble: [], version: 0, stateRevision: "", acting: false };

/** What the first screen offers. On the site it comes long before the library.
 * @type {Query<import("./shapes.js").Welcome>} */
export const welcome = new Query("welcome");

export async function refreshLibrary() {
  await allSaved();
  try {
    library.home = await call("home");
    library.trouble = [];
    remember("has-armies", Boolean(library.home?.armies.length));
    library.version += 1;
  } catch (error) {
    library.trouble = problemsOf(error);
  }
  redraw();
}

/** @param {() => {drafts: import("./draft.js").Draft<any>[], listing: boolean}} onShow */
export async function watch(onShow) {
  /** @type {Record<string, string> | null} */
  let known = null;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
    if (document.hidden || unsaved.size) continue;
    const { drafts, listing } = onShow();
    const before = drafts.map((draft) => draft.saved?.revision);
    const answer = await call("revisions").catch(() => null);
    if (!answer || unsaved.size || library.acting) continue;
    const { revisions, state } = answer;
    if (state !== library.stateRevision) redraw();
    library.stateRevision = state;
    const changed = Object.keys({ ...known, ...revisions }).filter(
      (file) => known?.[file] !== revisions[file],
    );
    // The page's own saves are not news. Any other file may be an open army's rules or photo.
    const news = changed.filter((file) => !drafts.some(({ saved }) => saved?.file === file));
    for (const [index, draft] of drafts.entries()) {
      if (draft.busy || draft.saved?.revision !== before[index]) continue;
      const outdated = draft.saved && revisions[draft.saved.file] !== draft.saved.revision;
      if (!outdated && !(known && news.length)) continue;
      await draft.reopen();
      if (outdated && draft.saved && draft.saved.revision !== before[index]) {
        tell({ text: `“${draft.saved.name}” was changed elsewhere. This is the latest.` });
      }
    }
    if (library.trouble.length || (listing ? changed : news).length) await refreshLibrary();
    known = revisions;
  }
}
