// Changes that are not saved yet, and where they belong if the file has moved on.

import { same } from "../lib/words.js";

/**
 * @import {Change, Path, Values} from "./shapes.js"
 * @typedef {{unit: Values | undefined, others: number}} Landmarks A change's unit, and a checksum of the rest.
 * @typedef {{change: Change, among: Landmarks | undefined}} Waiting
 */

/** @param {any} values @param {Path} path */
export const valueAt = (values, path) => path.reduce((inner, step) => inner?.[step], values);

/** @param {Path} path @param {Path} start */
export const within = (path, start) => same(path.slice(0, start.length), start);

/** Whether it changes which unit or line an index means. @param {Change} change */
export const shifts = (change) => ["copy", "move", "remove"].includes(change.op);

/**
 * The same data, made of the old objects wherever those are alike, so that their views can be reused.
 * @template T
 * @param {T} fresh
 * @param {any} old
 * @returns {T}
 */
export function keepingUnchanged(fresh, old) {
  const nested = fresh && old && typeof fresh === "object" && fresh.constructor === old.constructor;
  if (fresh === old || !nested) return fresh;
  const parts = /** @type {Values} */ (fresh);
  const keys = Object.keys(parts);
  let alike = keys.length === Object.keys(old).length;
  for (const key of keys) {
    parts[key] = keepingUnchanged(parts[key], old[key]);
    alike &&= parts[key] === old[key];
  }
  return alike ? old : fresh;
}

/** @type {WeakMap<Values, number>} */
const checksums = new WeakMap();

/** @param {number} sum @param {number} next */
const mixed = (sum, next) => Math.imul(sum ^ next, 16777619);

/** @param {Values} unit */
function checksum(unit) {
  const sum =
    checksums.get(unit) ?? [...JSON.stringify(unit)].reduce((all, one) => mixed(all, one.charCodeAt(0)), 1);
  checksums.set(unit, sum);
  return sum;
}

/** @param {Change} change @param {Values[] | undefined} units @returns {Landmarks | undefined} */
export function landmarks({ path: [list, index] }, units) {
  if (list !== "units" || typeof index !== "number" || !units) return undefined;
  const others = units.reduce((sum, unit, at) => mixed(sum, at === index ? 0 : checksum(unit)), 1);
  return { unit: units[index], others };
}

/**
 * The change with its path mended for the units as they now are, or null if its unit cannot be found.
 * @param {Waiting} waiting
 * @param {Values[] | undefined} now
 * @returns {Change | null}
 */
export function relocate({ change, among }, now) {
  const [list, index, ...rest] = change.path;
  if (typeof index !== "number" || !among || !now) return change;
  const { unit, others } = among;
  if (!unit) return null;
  const othersStayed = index < now.length && landmarks(change, now)?.others === others;
  const tests = [
    (/** @type {Values} */ u) => same(u, unit),
    (/** @type {Values} */ u) => u.name === unit.name,
  ];
  let found = othersStayed ? index : -1;
  for (const test of tests) {
    if (found < 0) found = now[index] && test(now[index]) ? index : now.findIndex(test);
  }
  if (found < 0) return null;
  const inLine = rest[0] === "figures" && rest.length > 1;
  if (inLine && now[found].figures?.length !== unit.figures?.length) return null;
  return { ...change, path: [list, found, ...rest] };
}
