// Looks into values whose lists' items each have an `id`, and shows them as waiting changes will leave them.

/** @import {Change, Path, Values} from "../shapes.js" */

/** @param {any} holder @param {string | number} step */
const stepInto = (holder, step) =>
  Array.isArray(holder) ? holder.find(({ id }) => id === step) : holder?.[step];

/**
 * Return a field's value. Null if it is empty, undefined if what would hold it is not there.
 * @param {Values} values
 * @param {Path} path
 */
export function valueById(values, path) {
  const holder = path.slice(0, -1).reduce(stepInto, values);
  return holder ? (stepInto(holder, path[path.length - 1]) ?? null) : undefined;
}

/**
 * Return a copy in which what a path leads to is replaced. Undefined takes it out.
 * @param {any} holder
 * @param {Path} path
 * @param {(old: any) => any} replace
 * @returns {any}
 */
function replaced(holder, [step, ...rest], replace) {
  if (step === undefined) return replace(holder);
  if (Array.isArray(holder)) {
    return holder.flatMap((item) => (item.id === step ? (replaced(item, rest, replace) ?? []) : item));
  }
  const { [step]: old, ...others } = holder ?? {};
  const value = replaced(old, rest, replace);
  return value === undefined ? others : { ...others, [step]: value };
}

/** @param {Values} values @param {Change} change */
function afterChange(values, { op, path, id, value }) {
  if (op === "set") return replaced(values, path, () => value);
  if (op === "remove") return replaced(values, path, () => undefined);
  if (op !== "add" || !id || valueById(values, [...path, id])) return values;
  return replaced(values, path, (list) => [...list, { ...value, id }]);
}

/**
 * Return the values after these changes.
 * @template {Values} T
 * @param {T} values
 * @param {Change[]} changes
 * @returns {T}
 */
export const valuesAfter = (values, changes) => /** @type {T} */ (changes.reduce(afterChange, values));
