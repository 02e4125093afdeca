// The list of an army's units.

import { classes, h, memo } from "../../../lib/preact.js";
import { Button } from "../../../parts/buttons.js";
import { Art } from "../../../parts/drawings.js";
import { Icon } from "../../../parts/icons.js";
import { WarningMark } from "../../../parts/problems.js";
import { hasProblemInArmyFields, worstSeverities } from "../../../state/army/form.js";
import { linkTo } from "../../../state/route.js";
import { OtherProblems } from "../fields.js";

/** @import {Army, Unit} from "../../../state/shapes.js" */

/**
 * The banner's total again, for when that has scrolled away.
 * @param {{total: Army["total"], kind: string}} props
 */
export const RunningTotal = ({ total: { text, over, uncounted }, kind }) =>
  text &&
  h(
    "p",
    { class: classes(kind, (over || uncounted > 0) && "over") },
    !uncounted && h("span", null, over ? "Too many " : "Army "),
    h("b", null, text),
  );

/** @type {Record<string, string>} */
const SEVERITY_WORDS = { error: "Needs mending", warning: "Has a warning", note: "Has a note" };

/** @param {{unit: Unit, href: string, current: boolean, severity: string | undefined}} props */
function UnitRow({ unit: { name, picture, summary, copies, points, ok }, href, current, severity }) {
  return h(
    "li",
    null,
    h(
      "a",
      { class: "unit-row", href, "aria-current": current ? "true" : undefined },
      h(
        "span",
        { class: "banner unit-art" },
        picture ? h(Art, { svg: picture }) : severity && h(Icon, { name: "warning" }),
      ),
      h(
        "span",
        { class: "unit-words" },
        h("b", null, name || "Unnamed unit", copies > 1 && ` ×${copies}`),
        ok && h("span", { class: "help" }, summary),
        severity && h(WarningMark, { severity }, SEVERITY_WORDS[severity]),
      ),
      points != null &&
        h(
          "span",
          { class: "points" },
          copies > 1 && `${copies}\u00a0×\u00a0`,
          points,
          h("span", { class: "unseen" }, " points"),
        ),
    ),
  );
}

/** A keystroke changes one unit, and the other rows are not rendered again. */
const MemoisedUnitRow = memo(UnitRow);

/**
 * A link to each unit, the army's total, and the buttons to add a unit and to print.
 * @param {import("../fields.js").ArmyProps & {current: number, onAddUnit: () => void,
 *   onMuster: () => void}} props
 */
export function UnitList({ draft, army, current, onAddUnit, onMuster }) {
  const severities = worstSeverities(army);
  const rows = army.units.map((unit, index) =>
    h(MemoisedUnitRow, {
      key: unit.id,
      unit,
      href: linkTo("army", army.army, "units", unit.id),
      current: index === current,
      severity: severities.get(index),
    }),
  );
  const lacksPoints = !army.values.points && army.units.some(({ ok, points }) => ok && points == null);
  const workOutPoints = () => draft.set(["points"], "auto");
  return h(
    "nav",
    { class: "unit-list", "aria-label": "Units" },
    h(OtherProblems, { draft, army, fields: army.form.army, owner: [] }),
    hasProblemInArmyFields(army) &&
      h(WarningMark, { href: linkTo("army", army.army, "details") }, "Check the Army tab"),
    h("ol", null, rows),
    h(RunningTotal, { total: army.total, kind: "list-total" }),
    !army.read_only &&
      lacksPoints &&
      h(Button, { icon: "scales", kind: "quiet", onPress: workOutPoints }, "Work out the points"),
    army.total.figures > 1 &&
      h(Button, { icon: "scales", kind: "quiet", onPress: onMuster }, "Pick a force from these"),
    h(
      "div",
      { class: "list-actions" },
      !army.read_only && h(Button, { icon: "add", kind: "primary", onPress: onAddUnit }, "Add a unit"),
      h(
        "a",
        { class: "button", href: linkTo("army", army.army, "print") },
        h(Icon, { name: "print" }),
        "Print cards",
      ),
    ),
  );
}
