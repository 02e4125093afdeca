// The keys that work on the map, and the words that tell of them.

import { afterRender } from "../../../browser/focus.js";
import { h } from "../../../lib/preact.js";

/** @import {ScenarioEditor} from "../../../state/scenario/editor.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };
/** @type {Record<string, 1 | -1>} */
const ONWARDS = { n: 1, pagedown: 1, p: -1, pageup: -1 };
const TOLD_KEYS = [
  ["N, P", "next, previous"],
  ["Arrows", "move"],
  ["Shift + arrows", "resize"],
  ["R", "turn"],
  ["A", "add"],
  ["C", "copy"],
  ["Delete", "delete"],
  ["Enter", "its fields"],
];

/** Put the focus on the chosen thing, or else on the map. @param {FocusOptions} [options] */
export function focusMap(options) {
  afterRender(() => {
    const stop = document.querySelector(".board [tabindex='0'], .board[tabindex='0']");
    if (stop instanceof HTMLElement) stop.focus(options);
  });
}

/**
 * Do what a key means on the map, and return whether it means anything.
 * @param {KeyboardEvent} event
 * @param {ScenarioEditor} editor
 * @param {() => void} onAdd
 */
export function pressKey({ key: typed, shiftKey, ctrlKey, metaKey, altKey }, editor, onAdd) {
  const key = typed.toLowerCase();
  const thing = editor.placed.find(({ id }) => id === editor.chosenId.value);
  if (ctrlKey || metaKey || altKey) return false;
  if (key === "a") onAdd();
  else if (key in ONWARDS) editor.chooseNext(ONWARDS[key]);
  else if (!thing && (key in ARROWS || key === "enter")) editor.chooseNext(1);
  else if (!thing) return false;
  else if (key in ARROWS && shiftKey) editor.stretch(thing, ARROWS[key]);
  else if (key in ARROWS) editor.nudge(thing, ARROWS[key]);
  else if (key === "r") editor.turn(thing, shiftKey ? -1 : 1);
  else if (key === "c") editor.copy(thing);
  else if (key === "delete" || key === "backspace") editor.remove(thing);
  else if (key === "escape") editor.chosenId.value = "";
  else if (key === "enter")
    /** @type {HTMLElement | null} */ (document.querySelector(".chosen input"))?.focus();
  else return false;
  if (key !== "a" && !(thing && key === "enter")) focusMap({ preventScroll: true });
  return true;
}

/** The keys, each with what it does. */
export const ToldKeys = () =>
  h(
    "p",
    { class: "help told-keys", id: "map-keys" },
    TOLD_KEYS.map(([keys, does]) =>
      h("span", null, h("kbd", null, keys), ` ${does}`, h("i", { class: "unseen" }, ". ")),
    ),
  );
