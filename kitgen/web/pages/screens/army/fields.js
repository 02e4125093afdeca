// Ties the engine's fields to the values of an army, a unit or a line.

import { readFile } from "../../browser/files/moving.js";
import { reducedToFit } from "../../browser/files/photos.js";
import { valueAt } from "../../lib/json.js";
import { h, useLayoutEffect, useMemo, useRef } from "../../lib/preact.js";
import { FormField } from "../../parts/fields/field.js";
import { ProblemList } from "../../parts/problems.js";
import { blankLabel, problemsWithoutField } from "../../state/army/form.js";
import { pathByIds } from "../../state/army/paths.js";
import { fieldId, problemsWithin } from "../../state/fields.js";
import { reportingFailure } from "../../state/notices.js";

/**
 * @import {Children} from "../../lib/preact.js"
 * @import {Army, Change, Field, Path} from "../../state/shapes.js"
 * @typedef {{draft: import("../../state/saving/draft.js").Draft<Army>, army: Army}} ArmyProps
 * @typedef {ArmyProps & {fields: Field[], owner: Path}} FieldsProps
 *   `owner` is the path, with indexes, of the army, a unit or a line.
 */

/** @type {never[]} */
const NONE = [];

/** Make a change that a problem offers. @param {ArmyProps["draft"]} draft @param {Army} army @param {Change} change */
const makeFix = (draft, army, change) => draft.change({ ...change, path: pathByIds(army, change.path) });

/**
 * Return the id of the element that folds the advanced fields of the army, a unit or a line.
 * @param {Path} owner With ids.
 */
export const moreFieldsId = (owner) => `${fieldId(owner)}-more`;

/** @param {ArmyProps & {field: Field, at: Path, inLine: boolean}} props `at` has indexes, as problems do. */
function ArmyField({ draft, army, field, at, inLine }) {
  const path = pathByIds(army, at);
  const id = fieldId(path);
  const problems = problemsWithin(army.problems, at);
  const fallback = field.kind === "choice" ? field.default : null;
  const value = draft.currentValue(path, valueAt(army.values, at)) || fallback || null;
  const colourInForce = field.kind === "colour" ? army.colour : undefined;
  const inherited =
    inLine && field.kind === "weapons" ? (army.values.units[at[1]].weapons ?? NONE) : undefined;
  /** @param {File} file */
  const onUpload = (file) =>
    reportingFailure(async () => {
      draft.change({ op: "picture", path, ...(await readFile(await reducedToFit(file))) });
    });
  // A keystroke renders only its own field. A unit's or line's `field` is new each time, so cannot be compared.
  return useMemo(
    () =>
      h(FormField, {
        field,
        id,
        value,
        onChange: (changed) => draft.set(path, changed),
        onListChange: (change) => draft.change({ ...change, path }),
        onFix: (change) => makeFix(draft, army, change),
        onUpload,
        problems,
        colourInForce,
        inherited,
        blankLabel: blankLabel(field, inLine),
        compact: inLine,
      }),
    [draft, id, army.form, field.placeholder, value, colourInForce, inherited, problems.length, ...problems],
  );
}

/**
 * Folded fields. A problem among them unfolds them, and they stay so while the player mends it.
 * @param {{id: string, label: string, hasProblem: boolean, children?: Children}} props
 */
function MoreFields({ id, label, hasProblem, children }) {
  const details = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if (hasProblem && details.current) details.current.open = true;
  }, [hasProblem]);
  return h(
    "details",
    { ref: details, id },
    h("summary", null, label),
    h("div", { class: "fields" }, children),
  );
}

/**
 * Some fields with their values, and the advanced ones folded under `moreLabel`.
 * @param {FieldsProps & {moreLabel?: string, inLine?: boolean}} props
 */
export function ArmyFields({ draft, army, fields, owner, moreLabel = "", inLine = false }) {
  /** @param {Field} field */
  const withValue = (field) =>
    h(ArmyField, { key: field.key, draft, army, field, at: [...owner, field.key], inLine });
  const advanced = fields.filter((field) => field.advanced);
  const hasProblem = advanced.some(({ key }) => problemsWithin(army.problems, [...owner, key]).length);
  return [
    h("div", { class: "fields" }, fields.filter((field) => !field.advanced).map(withValue)),
    advanced.length > 0 &&
      h(
        MoreFields,
        { id: moreFieldsId(pathByIds(army, owner)), label: moreLabel, hasProblem },
        advanced.map(withValue),
      ),
  ];
}

/** The problems of the army, a unit or a line that none of its fields shows. @param {FieldsProps} props */
export const OtherProblems = ({ draft, army, fields, owner }) =>
  h(ProblemList, {
    problems: problemsWithoutField(army, fields, owner),
    showPlaces: Boolean(army.read_only),
    onFix: (change) => makeFix(draft, army, change),
  });
