// Works out which fields and problems the forms of an army, a unit and a line show.

import { isWithin } from "../../lib/json.js";
import { asSentence } from "../../lib/words.js";
import { inFieldsMeasure } from "../fields.js";

/** @import {Army, Field, Path, Values} from "../shapes.js" */

/** Whether a field comes before a squad's lines, and is still shown in a folded line. @param {Field} field */
export const isHeadField = ({ key }) => key === "name" || key === "count";

/**
 * Return a field that shows the value in force while it is empty, so that + and − count from that.
 * @param {Field} field
 * @param {unknown} usual
 * @returns {Field}
 */
const withUsual = (field, usual) =>
  field.kind === "number" && usual != null ? { ...field, placeholder: String(usual) } : field;

/**
 * Return a unit's fields. A mixed squad has no count of its own unless it gives one, since its lines give its
 * size.
 * @param {Army} army
 * @param {number} index
 */
export function unitFields(army, index) {
  const unit = army.values.units[index];
  const countedByLines = unit.figures?.length > 0 && !unit.count;
  return army.form.unit
    .filter(({ key }) => !(countedByLines && key === "count"))
    .map((field) => withUsual(field, army.units[index].usual[field.key]));
}

/** Return the fields of a line. @param {Army} army @param {number} unitIndex @param {number} index */
export function lineFields(army, unitIndex, index) {
  const { usual, lines } = army.units[unitIndex];
  const shared = { ...army.values.units[unitIndex], count: undefined };
  // A unit with a mistake has no lines in its row.
  const inForce = { ...usual, ...shared, ...lines[index]?.usual };
  return army.form.line.map((field) => ({
    ...withUsual(field, inForce[field.key]),
    advanced: !isHeadField(field),
    help: "",
  }));
}

/**
 * Return a phrase for each value that a line does not take from its unit.
 * @param {Field[]} fields
 * @param {Values} line
 */
export function lineDifferences(fields, line) {
  /** @param {Field} field @param {any} value A weapon, or plain text. @returns {string} */
  function describe(field, value) {
    const chosen = value.weapon ?? value;
    const named = value.name || field.choices?.find((choice) => choice.value === chosen)?.label;
    return named || `${field.label} ${inFieldsMeasure(field, chosen)}`;
  }
  return fields
    .filter((field) => !isHeadField(field) && line[field.key])
    .flatMap((field) => {
      const values = [line[field.key]].flat();
      if (field.kind === "weapons" && !values.length) return ["Unarmed"];
      return values.map((value) => describe(field, value));
    });
}

/**
 * Return the words for choosing nothing in a field, or undefined if something must be chosen.
 * @param {Field} field
 * @param {boolean} inLine
 */
export function blankLabel(field, inLine) {
  if (inLine) return "As the unit";
  return field.required || field.default ? undefined : field.placeholder || "Automatic";
}

/**
 * Return the problems of the army, a unit or a line that none of its fields, units or lines shows.
 * @param {Army} army
 * @param {Field[]} fields
 * @param {Path} owner
 */
export function problemsWithoutField(army, fields, owner) {
  const isShownBelow = (/** @type {Path} */ path) =>
    fields.some(({ key }) => key === path[owner.length]) || typeof path[owner.length + 1] === "number";
  return army.problems.filter(({ path }) =>
    path ? isWithin(path, owner) && !isShownBelow(path) : !owner.length,
  );
}

/**
 * Return the words and the route of a link to where the army's house rules are mended, if they need it.
 * @param {Army} army
 */
export function rulesObstacle(army) {
  const mend = army.problems.find((problem) => problem.mend?.kind === "rules")?.mend;
  const text = mend?.file ? "Mend the house rules first" : "Sort out the missing house rules first";
  return mend && { text, steps: ["rules"] };
}

/**
 * Return the worst that each unit has of "error", "warning" and "note", by its index.
 * @param {Army} army
 */
export function worstSeverities({ problems }) {
  /** @type {Map<unknown, string>} */
  const worst = new Map();
  for (const severity of ["note", "warning", "error"]) {
    for (const problem of problems) {
      if (problem.severity === severity && problem.path?.[0] === "units")
        worst.set(problem.path[1], severity);
    }
  }
  return worst;
}

/**
 * Return the first mistake in the army's own fields or in one unit, after the label of its field.
 * @param {Army} army
 * @param {number} [index] The unit's.
 */
export function firstMistake({ problems, form }, index) {
  const unitOf = (/** @type {Path} */ path) => (path[0] === "units" ? path[1] : undefined);
  const mistake = problems.find(
    ({ severity, path, mend }) => severity === "error" && !mend && unitOf(path ?? []) === index,
  );
  const key = mistake?.path?.findLast((step) => typeof step === "string");
  const label = (index === undefined ? form.army : form.unit).find((field) => field.key === key)?.label;
  return mistake && asSentence(label ? `${label}: ${mistake.message}` : mistake.message);
}

/** Whether any of the army's own fields, as opposed to a unit's, has a problem. @param {Army} army */
export const hasProblemInArmyFields = ({ problems, form }) =>
  problems.some(({ path, mend }) => path && !mend && form.army.some(({ key }) => key === path[0]));

/**
 * Return what stops the army from being printed, each with the route to where it is mended.
 * @param {Army} army
 * @returns {{text: string, steps: (string | number)[]}[]}
 */
export function printObstacles(army) {
  const { units, errors, read_only } = army;
  const inRules = rulesObstacle(army);
  if (inRules) return [inRules];
  if (!units.length && read_only && errors) return [{ text: "Mend the army's file first", steps: ["units"] }];
  if (!units.length) return [{ text: "Add a unit first", steps: ["units"] }];
  const inUnits = units.flatMap(({ ok, name, id }) =>
    ok ? [] : { text: `Mend ${name || "the unnamed unit"} first`, steps: ["units", id] },
  );
  return inUnits.length || !errors
    ? inUnits
    : [{ text: "Mend the army's mistakes first", steps: ["details"] }];
}
