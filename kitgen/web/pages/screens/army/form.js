// Ties the engine's fields to an army's values.

import { h, reused } from "../../lib/dom.js";
import { readFile } from "../../lib/files.js";
import { problemList } from "../../parts/basics.js";
import { fieldView, idOf } from "../../parts/fields.js";
import { valueAt, within } from "../../state/changes.js";
import { attempt } from "../../state/notices.js";

/**
 * @import {Draft} from "../../state/draft.js"
 * @import {Army, Field, Path} from "../../state/shapes.js"
 */

/**
 * @param {Draft<Army>} draft
 * @param {Field[]} fields
 * @param {Path} at The army, a unit or a line.
 * @param {{more: string, inherits?: boolean}} options
 */
export function armyFields(draft, fields, at, { more, inherits }) {
  const army = /** @type {Army} */ (draft.saved);
  const problemsAt = (/** @type {Field} */ { key }) =>
    army.problems.filter(({ path }) => path && within(path, [...at, key]));
  const one = (/** @type {Field} */ field) => {
    const path = [...at, field.key];
    const [id, problems] = [idOf(path), problemsAt(field)];
    const value =
      draft.value(path, valueAt(army.values, path)) || (field.kind === "choice" && field.default) || null;
    const inForce = field.kind === "colour" ? army.colour : undefined;
    return reused(id, [draft, army.form, field.placeholder, value, inForce, ...problems], () =>
      fieldView(field, {
        id,
        value,
        set: (value) => draft.set(path, value),
        problems,
        inForce,
        upload: (file) =>
          attempt(async () => draft.change({ op: "picture", path, ...(await readFile(file)) })),
        blank: inherits
          ? "As the unit"
          : field.required || field.default
            ? undefined
            : field.placeholder || "Automatic",
        compact: inherits,
      }),
    );
  };
  const advanced = fields.filter((field) => field.advanced);
  const inspect = advanced.some((field) => problemsAt(field).length);
  // Once a mistake has opened it, it stays open while the player mends it.
  const opened = inspect || document.getElementById(`${idOf(at)}-more`)?.hasAttribute("open");
  return [
    h("div.fields", null, fields.filter((field) => !field.advanced).map(one)),

    advanced.length > 0 &&
      h(
        "details",
        { id: `${idOf(at)}-more`, open: opened },
        h("summary", null, more),
        h("div.fields", null, advanced.map(one)),
      ),
  ];
}

/**
 * The problems of a unit or line that none of its fields shows.
 * @param {Draft<Army>} draft @param {Field[]} fields @param {Path} at
 */
export function otherProblems(draft, fields, at) {
  const army = /** @type {Army} */ (draft.saved);
  const shown = (/** @type {Path} */ path) =>
    fields.some(({ key }) => key === path[at.length]) || typeof path[at.length + 1] === "number";
  const here = army.problems.filter(({ path }) => (path ? within(path, at) && !shown(path) : !at.length));
  return problemList(here, { places: Boolean(army.read_only), mend: (change) => draft.change(change) });
}
