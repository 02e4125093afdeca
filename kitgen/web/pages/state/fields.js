// Works out what the form's controls show, from the engine's fields and choices.

import { isWithin } from "../lib/json.js";

/** @import {Choice, Field, Path, Problem} from "./shapes.js" */

/** Return the id of the element for a path in a file. @param {Path} path */
export function fieldId(path) {
  const escape = (/** @type {string} */ letter) => `_${letter.charCodeAt(0)}`;
  return `f-${path.map((step) => String(step).replace(/[^a-z\d]/gi, escape)).join("-")}`;
}

/** Return the problems at a path or below it. @param {Problem[]} problems @param {Path} start */
export const problemsWithin = (problems, start) =>
  problems.filter(({ path }) => path && isWithin(path, start));

/** @param {Problem[]} problems */
export const hasError = (problems) => problems.some(({ severity }) => severity === "error");

/**
 * Return the choices, with one more for each chosen value that the rules no longer have.
 * @param {Choice[]} choices
 * @param {string[]} values
 * @returns {Choice[]}
 */
export const includingChosen = (choices, values) => [
  ...choices,
  ...values
    .filter((value) => value && !choices.some((choice) => choice.value === value))
    .map((value) => ({ value, label: value })),
];

/**
 * Return the choice that has this value while it is on offer, or else the first.
 * @template {Choice} T
 * @param {T[]} choices
 * @param {string | undefined} value
 */
export const chosenOrFirst = (choices, value) =>
  choices.find((choice) => choice.value === value) ?? choices[0];

const NUMBER = String.raw`^\s*([-+]?\d*[.,]?\d+)[.,]?\s*`;
const BARE_NUMBER = new RegExp(`${NUMBER}$`);
const INCHES = new RegExp(`${NUMBER}(?:["″]|in(?:ch(?:es)?)?)?$`, "i");

/**
 * Return a value as its field shows it. A file's distances are in inches, and the player's may not be.
 * @param {Pick<Field, "cm_to_the_inch">} field
 * @param {string | null | undefined} value
 */
export function inFieldsMeasure({ cm_to_the_inch }, value) {
  const inches = INCHES.exec(value ?? "")?.[1];
  if (!cm_to_the_inch || !inches) return value ?? "";
  return `${Number((Number(inches.replace(",", ".")) * cm_to_the_inch).toFixed(4))} cm`;
}

/** Return what to save for typed text: a bare number is in the field's measure. @param {Field} field @param {string} typed */
export function withFieldsUnit({ cm_to_the_inch }, typed) {
  const number = BARE_NUMBER.exec(typed)?.[1];
  return cm_to_the_inch && number ? `${number} cm` : typed;
}

/**
 * Return a number field's text one step up or down, within its limits. An empty field counts from its
 * placeholder.
 * @param {Field} field
 * @param {string | null} value
 * @param {1 | -1} direction
 */
export function stepNumber(field, value, direction) {
  const { min, max, placeholder, cm_to_the_inch } = field;
  const step = cm_to_the_inch ?? field.step;
  const typed = inFieldsMeasure(field, String(value || placeholder));
  const current = parseFloat(typed.replace(",", ".")) || 0;
  const next = current + direction * (Number(step) || 1);
  // A distance keeps its unit. The greatest value is in inches, so the engine checks that.
  const unit = /\d(\s*(?:[cm]?m|ft|f[eo]+t|(?:centi|milli)?met[re]+s?))\.?\s*$/i.exec(typed)?.[1] ?? "";
  const most = unit ? Infinity : (max ?? Infinity);
  return `${Number(Math.min(most, Math.max(min ?? -Infinity, next)).toFixed(4))}${unit}`;
}
