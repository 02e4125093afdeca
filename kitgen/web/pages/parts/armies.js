// An army in a list.

import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { library, welcome } from "../state/library.js";
import { art } from "./basics.js";

/** @import {Choice, Listed} from "../state/shapes.js" */

/** @param {string} edition */
export const editionName = (edition) =>
  (library.home ?? welcome.value)?.editions.find((choice) => choice.value === edition)?.label ?? edition;

/** @param {Listed} army */
export const armyFacts = ({ units, figures, points }) =>
  [counted(units, "unit"), counted(figures, "figure"), points && `${points}\u00a0pts`]
    .filter(Boolean)
    .join(" · ");

/** The head of a card, for a whole army. @param {Listed} army @param {import("../lib/dom.js").Child} name */
export const armyHead = (army, name) =>
  h(
    "div.banner.army-tile-head",
    null,
    h("h3", null, name),
    art(army.picture, "figure") || art(army.badge, "badge"),
    army.edition && h("span.slant", null, editionName(army.edition)),
  );

/** The player's armies, then the samples. @returns {(Choice & {listed: Listed})[]} */
export function armyChoices() {
  const { armies = [], samples = [] } = library.home ?? {};
  const choice = (/** @type {Listed} */ listed) => ({
    value: listed.sample ?? listed.army,
    label: listed.sample ? `${listed.name} (sample)` : listed.name,
    listed,
  });
  return [...armies, ...samples].map(choice);
}
