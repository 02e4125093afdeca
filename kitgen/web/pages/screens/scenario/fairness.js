// The armies that a scenario is tried with, and whether it is fair to them.

import { h } from "../../lib/preact.js";
import { LabelledSelect } from "../../parts/fields/choices.js";
import { ProblemList } from "../../parts/problems.js";
import { playableArmies } from "../../state/library.js";
import { BalancePanel } from "../battle/balance.js";
import { ProblemsWithWaysOut } from "../battle/obstacles.js";

const HAS_MISTAKES = {
  severity: "note",
  message: "Games can be played once the scenario’s mistakes are mended.",
};

/**
 * `areChosen` is false while the armies are only kitgen's guess.
 * @param {{editor: import("../../state/scenario/editor.js").ScenarioEditor, battle: {armies: string[]},
 *   areChosen: boolean, onChoose: (key: string, value: string) => void}} props
 */
export function Fairness({ editor, battle, areChosen, onChoose }) {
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
  return h(
    BalancePanel,
    { battle, ready: !errors && !obstacles.length, madeFrom },
    !areChosen && h("p", null, "Which two armies will play it?"),
    h("div", { class: "two-armies" }, sides),
    h(ProblemsWithWaysOut, { problems: obstacles, onRules: (whose) => onChoose("rules", whose) }),
    h(ProblemList, { problems: errors ? [HAS_MISTAKES] : [] }),
  );
}
