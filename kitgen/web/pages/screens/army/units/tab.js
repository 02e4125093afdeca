// The Units tab: the list of units, beside the chosen one's form and card.
// A phone shows the list or the unit.

import { replaceAddress } from "../../../browser/address.js";
import { classes, h, useLayoutEffect, useState } from "../../../lib/preact.js";
import { randomId } from "../../../lib/random-id.js";
import { CardPreview } from "../../../parts/cards.js";
import { Dialog } from "../../../parts/layout.js";
import { PinnedMistake } from "../../../parts/problems.js";
import { firstMistake } from "../../../state/army/form.js";
import { goTo, linkTo, route } from "../../../state/route.js";
import { newUnitId } from "../../../state/saving/changes.js";
import { unsavedDrafts } from "../../../state/saving/drafts.js";
import { OtherProblems } from "../fields.js";
import { focusWhatWasMade, useFocusBetweenListAndUnit } from "./focus.js";
import { UnitForm } from "./form.js";
import { RunningTotal, UnitList } from "./list.js";
import { MusterDialog } from "./muster.js";
import { ProfilePicker } from "./profiles.js";

/** @import {ArmyProps} from "../fields.js" */

/** @param {ArmyProps["draft"]} draft @param {string} [profile] */
const addUnit = (draft, profile) => draft.change({ op: "add", path: ["units"], profile, id: randomId() });

/** What an army with no units shows. @param {ArmyProps} props */
function FirstUnit({ draft, army }) {
  /** @param {string} [profile] */
  function onPick(profile) {
    const isSecondClick = unsavedDrafts.value.includes(draft);
    if (!isSecondClick) addUnit(draft, profile);
  }
  return h(
    "div",
    { class: "wide stack" },
    h(OtherProblems, { draft, army, fields: army.form.army, owner: [] }),
    !army.read_only && [
      h("h2", { class: "ruled" }, "Add your first unit"),
      h(ProfilePicker, { profiles: army.form.profiles, onPick }),
    ],
  );
}

/**
 * The list, and the card and the form of the open unit.
 * @param {ArmyProps & {unit: import("../../../state/shapes.js").Unit}} props
 */
function Workbench({ draft, army, unit }) {
  const [adding, setAdding] = useState(false);
  const [mustering, setMustering] = useState(false);
  const unitStep = route.value[3] ?? "";
  const index = army.units.indexOf(unit);
  useFocusBetweenListAndUnit(unit.id, Boolean(unitStep));
  useLayoutEffect(() => {
    // The address may have an index, or name a unit that has been deleted.
    if (unitStep && unitStep !== unit.id) replaceAddress(linkTo("army", army.army, "units", unit.id));
  }, [unitStep, unit.id]);
  const onAddUnit = () => setAdding(true);
  /** @param {string} [profile] */
  function onPick(profile) {
    addUnit(draft, profile);
    setAdding(false);
  }
  return h(
    "div",
    { class: classes("wide workbench", unitStep ? "on-unit" : "on-list") },
    h(UnitList, { draft, army, current: index, onAddUnit, onMuster: () => setMustering(true) }),
    h(
      CardPreview,
      { card: draft.card, name: unit.name, outdated: !unit.ok },
      h(RunningTotal, { total: army.total, kind: "dock-total" }),
      h(PinnedMistake, { text: firstMistake(army, index) }),
    ),
    h(UnitForm, { draft, army, index, onAddUnit }),
    mustering && h(MusterDialog, { army, onClose: () => setMustering(false) }),
    adding &&
      h(
        Dialog,
        { title: "Add a unit", onClose: () => setAdding(false) },
        h("div", { class: "stack broad" }, h(ProfilePicker, { profiles: army.form.profiles, onPick })),
      ),
  );
}

/**
 * The army's units, or the profiles to pick its first from.
 * @param {import("../screen.js").TabProps} props
 */
export function UnitsTab({ editor: { draft, openUnit }, army }) {
  useLayoutEffect(() => {
    draft.onMade = (change) => {
      const newUnit = newUnitId(change);
      if (change.op === "remove" && change.path.length === 2) openUnit.expectToLose(change.path[1]);
      if (newUnit) goTo("army", army.army, "units", newUnit);
      focusWhatWasMade(change);
    };
    return () => void (draft.onMade = null);
  }, [draft, army.army]);
  const unit = openUnit.find(army, route.value[3]);
  useLayoutEffect(() => openUnit.noteShown(army, unit));
  useLayoutEffect(() => () => openUnit.forget(), [openUnit]);
  return unit ? h(Workbench, { draft, army, unit }) : h(FirstUnit, { draft, army });
}
