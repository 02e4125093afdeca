// The controls that set up a battle: its sides, and what keeps them from meeting.

import { factionProps } from "../../lib/colour.js";
import { h } from "../../lib/preact.js";
import { armySize, ArmyTileHead } from "../../parts/armies.js";
import { LabelledSelect } from "../../parts/fields/choices.js";
import { ProblemList } from "../../parts/problems.js";
import { ProblemsWithWaysOut } from "./obstacles.js";

/**
 * @import {ArmyChoice} from "../../state/library.js"
 * @import {Obstacle} from "../../state/game-shapes.js"
 * @import {Choice, ListedArmy} from "../../state/shapes.js"
 * @typedef {(key: string, value: string) => void} OnChoose
 */

const WARNINGS_LEFT_UNFOLDED = 2;

/**
 * One side's tile, with a list to choose its army from.
 * @param {{id: string, label: string, army: ArmyChoice, checked?: ListedArmy, armies: Choice[],
 *   onChoose: OnChoose}} props `checked` is the side as the engine last saw it.
 */
export function Side({ id, label, army: { value, listed }, checked, armies, onChoose }) {
  // The battle may give a side another colour, to tell the two apart, and other points.
  const shown = checked?.name === listed.name ? checked : listed;
  return h(
    "div",
    { class: "army-tile", ...factionProps(shown) },
    h(ArmyTileHead, { army: listed }, listed.name),
    h(
      "div",
      { class: "stack tight padded" },
      h(LabelledSelect, { id, label, choices: armies, value, onChoose: (army) => onChoose(id, army) }),
      h("p", { class: "help" }, armySize(shown)),
    ),
  );
}

/**
 * The battle's problems. If it can be played, most of a long list is folded.
 * @param {{problems: Obstacle[], ready: boolean, onChoose: OnChoose}} props
 */
export function BattleProblems({ problems, ready, onChoose }) {
  const isLong = problems.length > WARNINGS_LEFT_UNFOLDED + 1;
  const unfolded = ready && isLong ? problems.slice(0, WARNINGS_LEFT_UNFOLDED) : problems;
  const folded = problems.slice(unfolded.length);
  return [
    h(ProblemsWithWaysOut, { problems: unfolded, onRules: (whose) => onChoose("rules", whose) }),
    folded.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, `${folded.length} more warnings`),
        h(ProblemList, { problems: folded }),
      ),
  ];
}
