// Changes that are not saved yet, and where they belong if the file has moved on.

import { same } from "../lib/words.js";

/**
 * @import {Change, Path, Values} from "./shapes.js"
 * @typedef {{change: Change, units: Values[] | undefined}} Waiting `units` are those that its path counts in.
 */

/** @param {any} values @param {Path} path */
export const valueAt = (values, path) => path.reduce((inner, step) => inner?.[step], values);

/** @param {Path} path @param {Path} start */
export const within = (path, start) => same(path.slice(0, start.length), start);

/** Whether it changes which unit or line an index means. @param {Change} change */
export const shifts = (change) => ["copy", "move", "remove"].includes(change.op);

/**
 * The change with its path mended for the units as they now are, or null if its unit cannot be found.
 * @param {Waiting} waiting
 * @param {Values[] | undefined} now
 * @returns {Change | null}
 */
export function relocate({ change, units }, now) {
  const [list, index, ...rest] = change.path;
  if (list !== "units" || typeof index !== "number" || !units || !now) return change;
  const unit = units[index];
  if (!unit) return null;
  const othersStayed =
    now.length === units.length && now.every((u, at) => at === index || same(u, units[at]));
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
