// Works out what the form of house rules says about its sections, entries and fields.

import { isWithin, sameJson } from "../../lib/json.js";
import { hasError, inFieldsMeasure, problemsWithin } from "../fields.js";

/**
 * @import {Path, RuleField, Section} from "../shapes.js"
 * @import {Entry, Rules} from "./shapes.js"
 */

const LONGEST_VALUE_ON_A_BUTTON = 19;

/** Return a section's own fields and those of its entries. @param {Section} section */
export const allFields = ({ fields, entries = [] }) => [
  ...fields,
  ...entries.flatMap((entry) => entry.fields),
];

/** @param {Rules} rules @param {RuleField[]} fields */
export const hasErrorIn = (rules, fields) =>
  fields.some(({ path }) => hasError(problemsWithin(rules.problems, path)));

/** Return the problems that none of the fields shows. @param {Rules} rules */
export function problemsOutsideFields({ sections, problems }) {
  const fields = sections.flatMap(allFields);
  return problems.filter(({ path }) => !path || !fields.some((field) => isWithin(path, field.path)));
}

/**
 * Return the path of each field that has a mistake, with words that say where it is.
 * @param {Rules} rules
 * @returns {{path: Path, where: string}[]}
 */
export const mistakenFields = (rules) =>
  rules.sections
    .flatMap((section) => [section, ...(section.entries ?? [])])
    .flatMap((part) =>
      part.fields
        .filter((field) => hasErrorIn(rules, [field]))
        .map(({ path, label }) => ({
          path,
          where: sameJson(path, part.path) ? label : `${part.label}: ${label}`,
        })),
    );

/** Whether the house rules change anything in a section. @param {Section} section */
export const isSectionChanged = ({ fields, entries = [] }) =>
  fields.some((field) => field.changed) ||
  entries.some((entry) => entry.changed || entry.added || entry.removed);

/**
 * Return what a folded section holds, in one line. Of fields in groups, such as prices, only those with a value count.
 * @param {Section} section
 */
export const sectionSummary = ({ fields, entries = [] }) =>
  [
    ...fields.flatMap(({ group, label, value }) => (!group ? [label] : value ? [`${label} ${value}`] : [])),
    ...entries.map(({ label }) => label),
  ].join(" · ");

/**
 * Return each group's heading with its fields. Fields without a group come under empty text.
 * @param {RuleField[]} fields
 */
export const fieldGroups = (fields) =>
  [...new Set(fields.map(({ group = "" }) => group))].map((heading) => ({
    heading,
    fields: fields.filter(({ group = "" }) => group === heading),
  }));

/** Return a word for what the house rules do to an entry, or nothing. @param {Entry} entry */
export function entryStatus({ removed, renamed_from, added, changed }) {
  if (removed) return "Removed";
  if (renamed_from) return `Was ${renamed_from}`;
  if (added) return "New";
  return changed ? "Changed" : "";
}

/** Return an entry's values in one line, so that it need not be opened to be read. @param {Entry} entry */
export const entrySummary = ({ fields }) =>
  fields
    .filter(({ value }) => value?.length && value !== "false")
    .map(({ kind, label, value, cm_to_the_inch }) => {
      if (kind === "flag") return label;
      const shown = inFieldsMeasure({ cm_to_the_inch }, String(value));
      return fields.length === 1 || kind === "long_text" ? shown : `${label} ${shown}`;
    })
    .join(" · ");

/**
 * Return the fields with the long texts first, since a new rule often needs only those.
 * @param {RuleField[]} fields
 */
export const longTextsFirst = (fields) => [
  ...fields.filter(({ kind }) => kind === "long_text"),
  ...fields.filter(({ kind }) => kind !== "long_text"),
];

/**
 * Return the words on the button that resets a field, or nothing if it needs none.
 * @param {RuleField} field
 */
export function resetLabel({ kind, standard, changed, cm_to_the_inch }) {
  const yesOrNo = standard === "true" ? "yes" : "no";
  const standardText =
    kind === "flag" ? yesOrNo : inFieldsMeasure({ cm_to_the_inch }, [standard].flat().join(", "));
  if (!changed || !standardText) return "";
  return standardText.length <= LONGEST_VALUE_ON_A_BUTTON ? `Back to ${standardText}` : "Reset";
}
