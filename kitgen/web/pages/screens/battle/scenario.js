// The panels that choose or make up the battle's scenario, and show its map and briefing.

import { h, useLayoutEffect, useMemo } from "../../lib/preact.js";
import { BriefingMap, BriefingTerms, BriefingTerrain } from "../../parts/briefing.js";
import { Button } from "../../parts/buttons.js";
import { LabelledSelect } from "../../parts/fields/choices.js";
import { Panel } from "../../parts/layout.js";
import { ShareButton } from "../../parts/share.js";
import { copyScenario, createScenario, keepScenario } from "../../state/actions.js";
import { ScenarioMaker } from "../../state/battle/making.js";
import { isSample } from "../../state/library.js";
import { scenarioAddress } from "../../state/scenario/address.js";
import { MakingStatus, TrialResult, Wishes } from "./making.js";

/**
 * @import {BattleCheck, Briefing} from "../../state/game-shapes.js"
 * @import {ListedScenario} from "../../state/library.js"
 *
 * @typedef {object} ScenarioProps
 * @property {ListedScenario[]} scenarios
 * @property {ListedScenario} scenario
 * @property {object} battle The arguments that name it to the engine.
 * @property {BattleCheck | null} check The engine's last word, which may be of the battle before.
 * @property {(file: string) => void} onChoose
 */

/** Scroll to the battle pack, which on a phone lies far below. */
function showPack() {
  const heading = document.getElementById("battle-pack");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

/** The ways to keep, change, send and print the chosen scenario. @param {{scenario: ListedScenario}} props */
function ScenarioActions({ scenario: { value: file, label: name, spare, revision } }) {
  return [
    h(
      "div",
      { class: "row" },
      spare && h(Button, { icon: "tick", onPress: () => keepScenario(file) }, "Keep"),
      file &&
        (isSample(file)
          ? h(Button, { onPress: () => copyScenario(file) }, "Edit a copy")
          : h("a", { class: "button", href: scenarioAddress(file) }, "Edit")),
      file && h(ShareButton, { scenario: file, name, version: revision }),
      h(Button, { icon: "print", onPress: showPack }, "Print"),
      h(Button, { icon: "add", onPress: createScenario }, "Blank scenario"),
    ),
    spare &&
      h("p", { class: "help" }, "“Another” replaces this one, unless you keep, edit, share or print it."),
  ];
}

/**
 * A list to choose the scenario from, the button that makes one up, and the map.
 * Any change to the battle, or leaving, stops the making.
 * @param {ScenarioProps & import("./making.js").WishProps} props
 */
export function ScenarioPanel({ scenarios, scenario, battle, check, onChoose, chosen, onWish }) {
  const maker = useMemo(() => new ScenarioMaker(), []);
  maker.onSaved = onChoose;
  useLayoutEffect(() => () => maker.cancel(), [JSON.stringify(battle)]);
  const isMaking = maker.run.value?.playing.value ?? false;
  return h(
    Panel,
    { title: "The battle" },
    h(LabelledSelect, {
      id: "scenario",
      label: "Scenario",
      choices: scenarios,
      value: scenario.value,
      onChoose,
    }),
    h(
      "div",
      { class: "row spread making-row" },
      h(
        Button,
        { icon: "dice", kind: "primary", inactive: isMaking, onPress: () => maker.start(battle, chosen) },
        scenario.made_up ? "Another" : "Make up a scenario",
      ),
      h(Wishes, { chosen, onWish }),
    ),
    h(MakingStatus, { maker }),
    h(
      "div",
      { class: "stack", "aria-busy": isMaking },
      check?.briefing && h(BriefingMap, { briefing: check.briefing }),
      !scenario.value && h("p", { class: "help" }, scenario.help),
      h(
        "div",
        { class: "balance-status", role: "status" },
        check?.trial &&
          h(TrialResult, { trial: check.trial, outdated: check.trial.made_from !== check.made_from }),
      ),
    ),
    h(ScenarioActions, { scenario }),
  );
}

/** @param {{briefing: Briefing}} props */
export const BriefingPanel = ({ briefing }) =>
  h(
    "article",
    { class: "panel sheet briefing" },
    h("h2", { class: "sheet-title" }, briefing.title),
    h(BriefingTerms, { briefing }),
    h(BriefingTerrain, { briefing }),
  );
