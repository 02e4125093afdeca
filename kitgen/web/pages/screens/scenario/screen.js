// A scenario's own screen: its map, with the mission, the special rules and the balance beside it.

import { afterRender } from "../../browser/focus.js";
import { h, useLayoutEffect, useMemo } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { Button } from "../../parts/buttons.js";
import { useDraftsOnShow, useStoredEntries, useTitle } from "../../parts/hooks.js";
import { PageHead, Panel } from "../../parts/layout.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { ScenarioButtons } from "../../parts/scenario-buttons.js";
import { copyScenario } from "../../state/actions.js";
import { startGames } from "../../state/battle/balance.js";
import { entriesForChoice, setUpBattle } from "../../state/battle/setup.js";
import { isSample, playableArmies, refreshLibrary } from "../../state/library.js";
import { goTo } from "../../state/route.js";
import { ScenarioEditor } from "../../state/scenario/editor.js";
import { sizeText } from "../../state/scenario/words.js";
import { StoredEntries } from "../../state/stored-entries.js";
import { QUICK_GAMES } from "../battle/balance.js";
import { Fairness } from "./fairness.js";
import { Faults, ScenarioText } from "./faults.js";
import { MapPanel, NoMap } from "./map/panel.js";
import { TablePanel } from "./map/table.js";
import { MissionPanel } from "./mission.js";
import { SpecialRulesPanel } from "./special-rules.js";

/** @import {ScenarioValues} from "../../state/scenario/shapes.js" */

/** In points. A phone's map has larger lettering. */
const mapWidth = () => (innerWidth < 600 ? 280 : 440);

/**
 * Return the arguments that name this scenario's battle: with the armies of the Battle screen, or until any
 * are chosen there, with those that it names.
 * @param {ScenarioEditor} editor
 * @param {Record<string, any>} chosen
 */
function battleOf({ file, draft }, chosen) {
  const armies = playableArmies();
  const named = (/** @type {string} */ role) =>
    armies.find(({ listed }) => listed.name === draft.saved.value?.values?.[role])?.value;
  const sides = chosen.first ? chosen : { first: named("attacker"), second: named("defender") };
  return setUpBattle({ ...sides, scenario: file }, armies, [{ value: file, label: "" }]).request;
}

/** Return the line below the title. @param {ScenarioEditor} editor */
function summaryOf({ saved: { values, form, read_only } }) {
  const size = values?.map?.size;
  const facts = [read_only ? "Sample scenario" : "Scenario", size && sizeText(size, form)];
  return [...facts, Number(values?.turns) && countOf(Number(values?.turns), "turn")]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {{editor: ScenarioEditor, values: ScenarioValues, battle: ReturnType<typeof battleOf>,
 *   stored: StoredEntries}} props
 */
function Scenario({ editor, values, battle, stored }) {
  const { file, name, revision, picture, errors, obstacles, read_only: readOnly } = editor.saved;
  /** @param {string} key @param {string} value */
  const onChoose = (key, value) => stored.set(entriesForChoice(battle, key, value));
  const areChosen = Boolean(stored.entries.value?.first);
  async function checkBalance() {
    await editor.draft.settled();
    const knowsArmies = areChosen || (values.attacker && values.defender);
    if (knowsArmies && !errors && !obstacles.length) startGames(battle, QUICK_GAMES);
    afterRender(() => {
      document.querySelector(".fairness")?.scrollIntoView({ block: "start" });
      /** @type {HTMLElement | null} */ (
        document.querySelector(knowsArmies ? ".fairness .primary" : "#first")
      )?.focus({ preventScroll: true });
    });
  }
  async function toBattle() {
    onChoose("scenario", file);
    await Promise.all([stored.saved(), refreshLibrary()]);
    goTo("battle");
  }
  const actions = h(
    "div",
    { class: "scenario-actions" },
    readOnly &&
      h(Button, { icon: "copy", kind: "primary", onPress: () => copyScenario(file) }, "Edit a copy"),
    h(Button, { icon: "scales", onPress: checkBalance }, "Check the balance"),
    h(Button, { icon: "print", onPress: toBattle }, "Play or print it"),
  );
  return h(
    "div",
    { class: "wide scenario" },
    h(
      "div",
      { class: "scenario-map" },
      picture ? h(MapPanel, { editor, picture }) : h(NoMap, { editor }),
      h(Faults, { editor }),
      actions,
    ),
    h(
      "div",
      { class: "stack scenario-side" },
      h(
        "fieldset",
        { class: "stack", disabled: Boolean(readOnly), "aria-label": "The scenario" },
        values.map && !readOnly && h(TablePanel, { editor }),
        h(MissionPanel, { editor, values, armies: battle.armies }),
        h(SpecialRulesPanel, { editor, rules: values.special_rules }),
      ),
      h("div", { class: "fairness" }, h(Fairness, { editor, battle, areChosen, onChoose })),
      h(
        Panel,
        { title: "Its file" },
        h("div", { class: "row" }, h(ScenarioButtons, { file, name, version: revision })),
        !readOnly &&
          errors > 0 &&
          h(
            "details",
            null,
            h("summary", null, "Mend its text"),
            h("div", { class: "stack" }, h(ScenarioText, { editor })),
          ),
      ),
    ),
  );
}

/** Why a scenario's form cannot open, with its text to mend. @param {{editor: ScenarioEditor}} props */
const Unreadable = ({ editor }) =>
  h(
    "div",
    { class: "wide" },
    h(
      Panel,
      { title: `Mend ${editor.saved.name}` },
      h(ProblemList, { problems: editor.saved.problems, showPlaces: true }),
      h(ScenarioText, { editor }),
    ),
  );

/** @param {{name: string}} props */
export function ScenarioScreen({ name: file }) {
  const editor = useMemo(() => new ScenarioEditor(file), [file]);
  const stored = useMemo(() => new StoredEntries("battle"), []);
  const chosen = useStoredEntries(stored);
  const battle = chosen && battleOf(editor, chosen);
  useLayoutEffect(() => void (battle && editor.open(battle, mapWidth())), [JSON.stringify(battle)]);
  const [saved, values] = [editor.draft.saved.value, editor.values.value];
  const title = values?.scenario.trim() || saved?.name || "Scenario";
  useTitle(title);
  useDraftsOnShow(isSample(file) ? [] : [editor.draft]);
  const head = h(PageHead, { title, lead: saved ? summaryOf(editor) : "" });
  if (!saved || !battle) {
    return [
      head,
      h(
        "div",
        { class: "wide" },
        h(Waiting, { text: "Opening the scenario…", problems: editor.draft.problems.value }),
      ),
    ];
  }
  return [head, values ? h(Scenario, { editor, values, battle, stored }) : h(Unreadable, { editor })];
}
