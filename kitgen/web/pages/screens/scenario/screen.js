// A scenario's own screen: its map, with the mission, the special rules and the balance beside it.

import { h, useLayoutEffect, useMemo } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { Button } from "../../parts/buttons.js";
import { useDraftsOnShow, useStoredEntries, useTitle } from "../../parts/hooks.js";
import { PageHead, Panel } from "../../parts/layout.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { ScenarioButtons } from "../../parts/scenario-buttons.js";
import { hasCorrection } from "../../parts/text-mender.js";
import { copyScenario } from "../../state/actions.js";
import { entriesForChoice, setUpBattle } from "../../state/battle/setup.js";
import { isSample, playableArmies, refreshLibrary } from "../../state/library.js";
import { goTo } from "../../state/route.js";
import { ScenarioEditor } from "../../state/scenario/editor.js";
import { sizeText } from "../../state/scenario/words.js";
import { StoredEntries } from "../../state/stored-entries.js";
import { checkBalance, Fairness } from "./fairness.js";
import { Faults, ScenarioText } from "./faults.js";
import { MapPanel, NoMap } from "./map/panel.js";
import { TablePanel } from "./map/table.js";
import { MissionPanel } from "./mission.js";
import { SpecialRulesPanel } from "./special-rules.js";

/** @import {ScenarioValues} from "../../state/scenario/shapes.js" */

/** In points. A phone's map has larger lettering. */
const mapWidth = () => (innerWidth < 600 ? 280 : 440);

/**
 * Return the armies that the scenario calls its attacker and defender, as far as they are here.
 * @param {ScenarioEditor} editor
 */
const namedArmies = ({ draft }) =>
  ["attacker", "defender"].map(
    (role) => playableArmies().find(({ listed }) => listed.name === draft.saved.value?.values?.[role])?.value,
  );

/**
 * Return the arguments that name this scenario's battle: with the armies of the Battle screen, or until any
 * are chosen there, with those that it names.
 * @param {ScenarioEditor} editor
 * @param {Record<string, any>} chosen
 */
function battleOf(editor, chosen) {
  const [first, second] = namedArmies(editor);
  const entries = { ...(chosen.first ? chosen : { first, second }), scenario: editor.file };
  return setUpBattle(entries, playableArmies(), [{ value: editor.file, label: "" }]).request;
}

/**
 * @param {{editor: ScenarioEditor, values: ScenarioValues, battle: ReturnType<typeof battleOf>,
 *   stored: StoredEntries}} props
 */
function Scenario({ editor, values, battle, stored }) {
  const { file, name, revision, picture, errors, read_only: readOnly } = editor.saved;
  /** @param {string} key @param {string} value */
  const onChoose = (key, value) => stored.set(entriesForChoice(battle, key, value));
  const knowsArmies = Boolean(stored.entries.value?.first) || namedArmies(editor).every(Boolean);
  async function toBattle() {
    onChoose("scenario", file);
    await Promise.all([stored.saved(), refreshLibrary()]);
    goTo("battle");
  }
  const isMending = useMemo(() => hasCorrection(editor.draft), [editor]);
  const text = h(
    "details",
    { open: isMending },
    h("summary", null, "Mend its text"),
    h("div", { class: "stack" }, h(ScenarioText, { editor })),
  );
  return [
    h(
      Banner,
      { editor, values },
      readOnly &&
        h(Button, { icon: "copy", kind: "primary", onPress: () => copyScenario(file) }, "Edit a copy"),
      h(
        Button,
        { icon: "scales", onPress: () => checkBalance(editor, knowsArmies ? battle : null) },
        "Check the balance",
      ),
      h(Button, { icon: "print", onPress: toBattle }, "Use in Battle"),
    ),
    h(
      "div",
      { class: "wide scenario" },
      h("div", { class: "scenario-map" }, picture ? h(MapPanel, { editor, picture }) : h(NoMap, { editor })),
      h(
        "div",
        { class: "stack scenario-side" },
        h(
          "fieldset",
          { class: "stack", disabled: Boolean(readOnly), "aria-label": "The scenario" },
          values.map && !readOnly && h(TablePanel, { editor }),
          h(Faults, { editor }),
          h(MissionPanel, { editor, values, armies: battle.armies }),
          h(SpecialRulesPanel, { editor, rules: values.special_rules }),
        ),
        h(Fairness, { editor, battle, knowsArmies, onChoose }),
        h(
          Panel,
          { title: "Its file" },
          h("div", { class: "row" }, h(ScenarioButtons, { file, name, version: revision })),
          !readOnly && errors > 0 && text,
        ),
      ),
    ),
  ];
}

/**
 * The scenario's title and size. The children are buttons.
 * @param {{editor: ScenarioEditor, values: ScenarioValues, children?: import("../../lib/preact.js").Children}} props
 */
function Banner({ editor: { saved }, values: { scenario: title, map, turns }, children }) {
  const facts = [
    saved.read_only ? "Sample scenario" : "Scenario",
    map?.size && sizeText(map.size, saved.form),
    Number(turns) && countOf(Number(turns), "turn"),
  ];
  return h(
    "div",
    { class: "banner" },
    h(
      "div",
      { class: "wide scenario-head" },
      h(
        "div",
        null,
        h("h1", null, title.trim() || saved.name),
        h("p", null, facts.filter(Boolean).join(" · ")),
      ),
      h("div", { class: "scenario-actions" }, children),
    ),
  );
}

/** Why a scenario's form cannot open, with its text to mend. @param {{editor: ScenarioEditor}} props */
const Unreadable = ({ editor }) =>
  h(
    Panel,
    { title: `Mend ${editor.saved.name}` },
    h(ProblemList, { problems: editor.saved.problems, showPlaces: true }),
    h(ScenarioText, { editor }),
  );

/** @param {{name: string}} props */
export function ScenarioScreen({ name: file }) {
  const editor = useMemo(() => new ScenarioEditor(file), [file]);
  const stored = useMemo(() => new StoredEntries("battle"), []);
  const chosen = useStoredEntries(stored);
  const battle = chosen && battleOf(editor, chosen);
  useLayoutEffect(() => void (battle && editor.open(battle, mapWidth())), [JSON.stringify(battle)]);
  const [saved, values] = [editor.draft.saved.value, editor.values.value];
  const title = saved?.name ?? "Scenario";
  useTitle(title);
  useDraftsOnShow(isSample(file) ? [] : [editor.draft]);
  if (values && battle) return h(Scenario, { editor, values, battle, stored });
  return [
    h(PageHead, { title, lead: "" }),
    h(
      "div",
      { class: "wide" },
      saved
        ? h(Unreadable, { editor })
        : h(Waiting, { text: "Opening the scenario…", problems: editor.draft.problems.value }),
    ),
  ];
}
