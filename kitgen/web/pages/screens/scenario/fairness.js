// The armies that a scenario is tried with, and whether it is fair to them.

import { afterRender } from "../../browser/focus.js";
import { h } from "../../lib/preact.js";
import { LabelledSelect } from "../../parts/fields/choices.js";
import { ProblemList } from "../../parts/problems.js";
import { startGames } from "../../state/battle/balance.js";
import { playableArmies } from "../../state/library.js";
import { BalancePanel, QUICK_GAMES } from "../battle/balance.js";
import { ProblemsWithWaysOut } from "../battle/obstacles.js";

/** @import {ScenarioEditor} from "../../state/scenario/editor.js" */

const HAS_MISTAKES = {
  severity: "note",
  message: "Games can be played once the scenario’s mistakes are mended.",
};

/** @param {ScenarioEditor} editor */
const isPlayable = ({ saved }) => !saved.errors && !saved.obstacles.length;

/**
 * Start the games once every change is saved, and show them.
 * @param {ScenarioEditor} editor
 * @param {object | null} battle Null to ask for the armies first.
 */
export async function checkBalance(editor, battle) {
  await editor.draft.settled();
  if (battle && isPlayable(editor)) startGames(battle, QUICK_GAMES);
  afterRender(() => {
    const control = document.querySelector(battle ? ".fairness .primary" : "#first");
    document.querySelector(".fairness")?.scrollIntoView({ block: "start" });
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  });
}

/**
 * `knowsArmies` is false while the armies are only kitgen's guess.
 * @param {{editor: ScenarioEditor, battle: {armies: string[]},
 *   knowsArmies: boolean, onChoose: (key: string, value: string) => void}} props
 */
export function Fairness({ editor, battle, knowsArmies, onChoose }) {
  const { errors, obstacles, made_from: madeFrom } = editor.saved;
  const sides = Object.entries({ first: "First army", second: "Second army" }).map(([id, label], side) =>
    h(LabelledSelect, {
      id,
      label,
      choices: playableArmies(),
      value: battle.armies[side],
      onChoose: (army) => onChoose(id, army),
    }),
  );
  const panel = h(
    BalancePanel,
    { battle, ready: isPlayable(editor), madeFrom },
    !knowsArmies && h("p", null, "Which two armies will play it?"),
    h("div", { class: "two-armies" }, sides),
    h(ProblemsWithWaysOut, { problems: obstacles, onRules: (whose) => onChoose("rules", whose) }),
    h(ProblemList, { problems: errors ? [HAS_MISTAKES] : [] }),
  );
  return h("div", { class: "fairness" }, panel);
}
