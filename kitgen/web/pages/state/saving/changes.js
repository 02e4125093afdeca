// Works out what a change that is not saved yet does to a field, so that it can show at once.

import { isWithin, sameJson } from "../../lib/json.js";
import { allFields } from "../rules/form.js";
import { valueById } from "./entries.js";

/** @import {Change, Path, Section, Unit, Values, Weapon} from "../shapes.js" */

/** @param {Weapon} first @param {Weapon} second */
const sameWeapon = (first, second) =>
  first.name === second.name && first.weapon === second.weapon && first.count === second.count;

/**
 * Return how a change names one weapon of a list: by what it is, and how many equal ones are above it.
 * @param {Weapon[]} weapons
 * @param {number} index
 */
export const aimAtWeapon = (weapons, index) => ({
  item: weapons[index],
  twin: weapons.slice(0, index).filter((other) => sameWeapon(other, weapons[index])).length,
});

/** Return the index of the weapon that a change names. @param {Weapon[]} weapons @param {Change} change */
function findWeapon(weapons, { item, twin = 0 }) {
  const equal = weapons.flatMap((weapon, index) => (item && sameWeapon(weapon, item) ? [index] : []));
  return equal[twin] ?? equal.at(-1);
}

/** Return the weapon as an `alter` leaves it. @param {Change} change @returns {Weapon} */
const altered = ({ item, key = "", value }) => ({ .../** @type {Weapon} */ (item), [key]: value });

/** Return a field's value after a change to that field. @param {any} value @param {Change} change */
export function valueAfter(value, change) {
  const { op, item } = change;
  if (op === "set") return change.value;
  /** @type {any[]} */
  const list = Array.isArray(value) ? value : [];
  if (op === "include") return list.includes(change.value) ? list : [...list, change.value];
  if (op === "exclude") return list.filter((name) => name !== change.value);
  if (!item) return value;
  if (op === "add") return [...list, item];
  const index = findWeapon(list, change);
  if (index === undefined) return value;
  if (op === "alter") return list.with(index, altered(change));
  // With its last weapon gone, a line carries its unit's again.
  return list.length > 1 ? list.toSpliced(index, 1) : null;
}

/**
 * Return the one change that does the work of two keystrokes in the same box, or null for any other two.
 * @param {Change} first
 * @param {Change} second
 * @returns {Change | null}
 */
export function joinTyping(first, second) {
  if (first.op !== second.op || first.run !== second.run || !sameJson(first.path, second.path)) return null;
  if (first.op === "set") return { ...first, value: second.value };
  const goesOn = first.op === "alter" && first.key === second.key && second.item;
  return goesOn && sameWeapon(altered(first), goesOn) ? { ...first, value: second.value } : null;
}

/**
 * Return the saved value of a field of an open file. Null if it is empty, undefined if not known.
 * @param {{values?: Values, units?: Unit[], sections?: Section[]}} file
 * @param {Path} path
 */
export function savedValue({ values, units, sections }, path) {
  if (sections) return sections.flatMap(allFields).find((field) => sameJson(field.path, path))?.value;
  if (!units) return values ? valueById(values, path) : undefined;
  if (path.at(-1) === "rules") return undefined;
  const index = units.findIndex(({ id }) => id === path[1]);
  const unit = values?.units[index];
  const line = unit?.figures?.[units[index].line_ids.indexOf(String(path[3]))];
  const holder = { 1: values, 3: unit, 5: line }[path.length];
  return holder ? (holder[String(path.at(-1))] ?? null) : undefined;
}

/**
 * Return a `set` with the text that it replaces, so that it cannot wipe out a change made elsewhere.
 * It is left as it is while that text is not known.
 * @param {Change} change
 * @param {Parameters<typeof savedValue>[0] | null} file An army or house rules, as last saved.
 * @param {Change[]} [ahead] The changes that will be made before it.
 * @returns {Change}
 */
export function withFormerValue(change, file, ahead = []) {
  const { op, path } = change;
  if (op !== "set" || "was" in change || !file) return change;
  // Adding or renaming an entry of the rules changes more than its own path.
  const reach = file.sections ? [] : path.slice(0, 2);
  /** @param {Change} other */
  const mayAlterIt = (other) =>
    other.path[0] === "rules" ||
    (isWithin(other.path, reach) && (other.op !== "set" || other.path.at(-1) === path.at(-1)));
  if (ahead.some(mayAlterIt)) return change;
  const was = savedValue(file, path);
  const isText = (/** @type {unknown} */ value) => value === null || typeof value === "string";
  return isText(was) && isText(change.value) ? { ...change, was } : change;
}

/** Return the text that the player gave in a change, or empty text. @param {Change} change */
export const typedText = ({ op, value }) =>
  ["set", "alter"].includes(op) && typeof value === "string" ? value.trim() : "";

/** Return the id of the unit that a change makes, if it makes one. @param {Change} change */
export const newUnitId = ({ path, id }) => (path[0] === "units" && path.length <= 2 ? id : undefined);
