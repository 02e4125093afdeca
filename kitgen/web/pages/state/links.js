// Opens and keeps an army or a scenario that came in a link.

import { goToBattle, runAction } from "./actions.js";
import { call } from "./engine.js";
import { refreshLibrary } from "./library.js";
import { goTo, linkTo } from "./route.js";
import { offerUndo } from "./undo.js";

/**
 * @import {Card, ListedArmy, Problem} from "./shapes.js"
 * @typedef {{army: string, name: string, changes: string[], read_only: string, made_from: string}} OwnCopy
 * @typedef {ListedArmy & {notes: string, rules: string, has_house_rules: boolean, pictures: number,
 *   lines: {name: string, summary: string, copies: number, points: number | null}[], cards: Card[],
 *   problems: Problem[], saved_as: string, copies: OwnCopy[]}} LinkedArmy
 * @typedef {{file: string, name: string, changes: string[], made_from: string}} OwnScenario
 * @typedef {{kind: "scenario", name: string, problems: Problem[], saved_as: string,
 *   copies: OwnScenario[], briefing: import("./game-shapes.js").Briefing}} LinkedScenario
 */

/** More than a link may have, so that the engine is the one to refuse it. */
const MOST_LETTERS = 21_000;

/**
 * Return what follows "#/link/" in some pasted text, without what mail and forums add. Null if it has no link.
 * @param {string} text
 */
export function linkIn(text) {
  const rest = /(?:#|%23)\/link\/([\s>]*\d[^]*)/.exec(text)?.[1].slice(0, 2 * MOST_LETTERS);
  if (rest === undefined) return null;
  const joined = rest.replace(/[\s\\>\u00ad\u200b\u2060]|%5C|%20|%0[AD]/gi, "");
  return /^\d+\.?[\w-]*/.exec(joined)?.[0].slice(0, MOST_LETTERS) ?? null;
}

/** Show what is in some pasted text's link, and return whether it has one. @param {string} text */
export function openLinkIn(text) {
  const link = linkIn(text);
  if (link) goTo("link", link);
  return link !== null;
}

/**
 * Save a link's army, and open it.
 * @param {string} link
 * @param {OwnCopy} [replaced] The player's copy that it is to replace.
 */
export const keepLinkedArmy = (link, replaced) =>
  runAction(async () => {
    const screen = replaced ? linkTo("army", replaced.army) : linkTo();
    const replacing = { replace: replaced?.army, made_from: replaced?.made_from };
    const { army } = await call("link.save", { link, screen, ...replacing }).finally(refreshLibrary);
    goTo("army", army);
    if (replaced) await offerUndo(`Replaced “${replaced.name}”.`);
  });

/**
 * Save a link's scenario, and show it on the Battle screen.
 * @param {string} link
 * @param {OwnScenario} [replaced] The player's copy that it is to replace.
 */
export const keepLinkedScenario = (link, replaced) =>
  runAction(async () => {
    const replacing = { replace: replaced?.file, made_from: replaced?.made_from };
    const { file } = await call("link.save", { link, screen: linkTo(), ...replacing }).finally(
      refreshLibrary,
    );
    await goToBattle({ scenario: file });
    if (replaced) await offerUndo(`Replaced “${replaced.name}”.`);
  });
