// Puts the map's things and distances into words, in the player's measure.

import { capitalise } from "../../lib/words.js";
import { boundsOf } from "./places.js";

/** @import {Place, ScenarioForm, Shape, ThingList, ThingValues} from "./shapes.js" */

/** @type {Record<string, string>} */
const ZONE_LABELS = { attacker: "Attacker’s zone", defender: "Defender’s zone", goal: "Goal" };
const DISTANCE = /^\s*(\d*[.,]?\d+)[.,]?\s*(cm)?\s*(?:["″]|in(?:ch(?:es)?)?)?\s*$/i;
const CM_TO_THE_INCH = 2.5;

/** @param {number} inches @param {Pick<ScenarioForm, "cm_to_the_inch">} form */
export function distanceText(inches, { cm_to_the_inch }) {
  const number = Number((inches * (cm_to_the_inch ?? 1)).toFixed(1));
  return cm_to_the_inch ? `${number}\u00a0cm` : `${number}″`;
}

/** @param {number[]} size @param {Pick<ScenarioForm, "cm_to_the_inch">} form */
export const sizeText = (size, form) => size.map((inches) => distanceText(inches, form)).join(" by ");

/**
 * Return the inches that a number field's text stands for, or null if it is no distance.
 * @param {string} text
 */
export function inchesIn(text) {
  const [, number, cm] = DISTANCE.exec(text) ?? [];
  return number ? Number((Number(number.replace(",", ".")) / (cm ? CM_TO_THE_INCH : 1)).toFixed(4)) : null;
}

/**
 * Return what a thing is called, with its letter or number on the map.
 * @param {ThingList} list
 * @param {ThingValues} thing
 * @param {string} sign
 * @param {ScenarioForm} form
 */
export function labelOf(list, { id, kind = "", name }, sign, { kinds }) {
  if (list === "zones") return ZONE_LABELS[id];
  const kindLabel = kinds.find(({ value }) => value === kind)?.label ?? capitalise(kind || "piece");
  const noun = list === "markers" ? "Objective" : kindLabel;
  return name?.trim() ? `${name.trim()}${sign && ` (${sign})`}` : `${noun} ${sign}`.trim();
}

/** Say where a thing is, and how large. @param {Place} place @param {Shape} shape @param {ScenarioForm} form */
export function placeText(place, shape, form) {
  const [west, south, east, north] = boundsOf(place);
  const [x, y, toX, toY] = place.map((inches) => distanceText(inches, form));
  if (shape === "line") {
    return `${distanceText(Math.hypot(east - west, north - south), form)} long, from (${x}, ${y}) to (${toX}, ${toY})`;
  }
  const where = `at ${x} east, ${y} north`;
  return shape === "spot" ? where : `${sizeText([east - west, north - south], form)}, ${where}`;
}
