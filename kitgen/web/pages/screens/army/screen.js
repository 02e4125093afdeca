// The screen of one army: its banner, and the tab that the address names.

import { factionProps } from "../../lib/colour.js";
import { h, useLayoutEffect, useMemo, useRef } from "../../lib/preact.js";
import { Button } from "../../parts/buttons.js";
import { useDraftsOnShow, useStoredEntries, useTitle } from "../../parts/hooks.js";
import { PageHead, Tabs } from "../../parts/layout.js";
import { ProblemList, Waiting, WarningMark } from "../../parts/problems.js";
import { copyArmy } from "../../state/actions.js";
import { ArmyEditor } from "../../state/army/editor.js";
import { rulesObstacle } from "../../state/army/form.js";
import { linkTo, route } from "../../state/route.js";
import { unsavedDrafts } from "../../state/saving/drafts.js";
import { ArmyBanner } from "./banner.js";
import { DetailsTab } from "./details-tab.js";
import { PlayTab } from "./play/tab.js";
import { PrintTab } from "./print-tab.js";
import { RulesTab } from "./rules-tab.js";
import { UnitsTab } from "./units/tab.js";

/**
 * @import {Children} from "../../lib/preact.js"
 * @import {Army, Problem} from "../../state/shapes.js"
 * @typedef {{editor: ArmyEditor, army: Army}} TabProps
 */

/**
 * The tabs, by the route's third step.
 * @type {Record<string, {label: string, Tab: (props: TabProps) => Children}>}
 */
const TABS = {
  units: { label: "Units", Tab: UnitsTab },
  details: { label: "Army", Tab: DetailsTab },
  rules: { label: "Rules", Tab: RulesTab },
  print: { label: "Print", Tab: PrintTab },
  play: { label: "Play", Tab: PlayTab },
};

/** A spinner, or why the army cannot be opened. @param {{problems: Problem[]}} props */
function UnopenedArmy({ problems }) {
  if (!problems.length) return h("div", { class: "wide stack" }, h(Waiting, { text: "Opening the army…" }));
  return [
    h(PageHead, {
      title: "This army cannot be opened",
      lead: "If it was deleted, you can restore it from your armies.",
    }),
    h(
      "div",
      { class: "wide stack" },
      h(ProblemList, { problems, showPlaces: true }),
      h("a", { href: linkTo() }, "Your armies"),
    ),
  ];
}

/**
 * Why an open army could not be read again. A failure to save is among the alerts instead.
 * @param {{editor: ArmyEditor}} props
 */
const ReopeningProblems = ({ editor: { draft } }) =>
  draft.problems.value.length > 0 &&
  !unsavedDrafts.value.includes(draft) &&
  h("div", { class: "wide" }, h(ProblemList, { problems: draft.problems.value, showPlaces: true }));

/** Why the army cannot be edited, with a button to edit a copy. @param {TabProps} props */
const ReadOnlyNote = ({ editor, army }) =>
  h(
    "div",
    { class: "wide read-only" },
    h(ProblemList, { problems: [{ severity: "note", message: army.read_only }] }),
    army.units.length > 0 &&
      h(Button, { icon: "copy", kind: "primary", onPress: () => copyArmy(editor.name) }, "Edit a copy"),
  );

/** The way to the army's house rules, while it cannot be read without mending them. @param {{army: Army}} props */
function RulesWarning({ army }) {
  const obstacle = rulesObstacle(army);
  const href = obstacle && linkTo("army", army.army, ...obstacle.steps);
  return obstacle && h("p", { class: "wide rules-warning" }, h(WarningMark, { href }, obstacle.text));
}

/** @param {TabProps & {tab: string}} props */
function OpenArmy({ editor, army, tab }) {
  useLayoutEffect(() => void scrollTo(0, 0), [tab]);
  const links = Object.entries(TABS).map(([step, { label }]) => ({
    href: linkTo("army", army.army, step),
    text: label,
    current: step === tab,
  }));
  return h(
    "div",
    factionProps(army),
    h(ArmyBanner, { army }, h(Tabs, { label: "Army", kind: "tabs", links })),
    h(ReopeningProblems, { editor }),
    ["units", "details"].includes(tab) && h(RulesWarning, { army }),
    army.read_only && h(ReadOnlyNote, { editor, army }),
    h("div", { key: tab }, h(TABS[tab].Tab, { editor, army })),
  );
}

/**
 * Read the army again whenever its house rules change, since its points and mistakes follow them.
 * @param {ArmyEditor} editor
 */
function useReopenWhenRulesChange({ draft, houseRules }) {
  const revision = houseRules.value?.draft.revision;
  const previous = useRef(revision);
  useLayoutEffect(() => {
    if (previous.current && revision) draft.reopen();
    previous.current = revision;
  }, [revision]);
}

/**
 * Read the army again when the player chooses another measure, since its card and form follow that.
 * @param {ArmyEditor} editor
 */
function useReopenWhenMeasureChanges({ draft, printJob: { choices } }) {
  const chosen = useStoredEntries(choices);
  const measure = chosen ? (chosen.measure ?? "") : null;
  const previous = useRef(measure);
  useLayoutEffect(() => {
    if (previous.current !== null) choices.saved().then(() => draft.reopen());
    previous.current = measure;
  }, [measure]);
}

/** Opens an army, and shows it. @param {{name: string}} props */
export function ArmyScreen({ name }) {
  const editor = useMemo(() => new ArmyEditor(name), [name]);
  const { draft } = editor;
  const [, , tabStep, unitStep] = route.value;
  const tab = Object.hasOwn(TABS, tabStep) ? tabStep : "units";
  const army = draft.saved.value;
  const houseRules = tab === "rules" ? editor.houseRules.value : null;
  const step = tab === "units" ? unitStep : undefined;
  const card = army && editor.openUnit.find(army, step)?.id;
  // After every render, since adding a unit also changes whose card the draft holds.
  useLayoutEffect(() => draft.open({ card: card ?? (army ? 0 : (step ?? 0)) }));
  useReopenWhenRulesChange(editor);
  useReopenWhenMeasureChanges(editor);
  useDraftsOnShow(houseRules ? [houseRules.draft, draft] : [draft]);
  useTitle(army ? `${army.name}: ${TABS[tab].label}` : "Army");
  return army ? h(OpenArmy, { editor, army, tab }) : h(UnopenedArmy, { problems: draft.problems.value });
}
