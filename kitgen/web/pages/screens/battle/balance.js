// The panel that plays a battle many times, and says whether it is fair.

import { classes, h, useLayoutEffect, useState } from "../../lib/preact.js";
import { capitalise } from "../../lib/words.js";
import { BarChart } from "../../parts/bars.js";
import { Button } from "../../parts/buttons.js";
import { Tiles } from "../../parts/fields/choices.js";
import { Panel } from "../../parts/layout.js";
import { ProblemList } from "../../parts/problems.js";
import { gamesOf, progressText, startGames, stopGames } from "../../state/battle/balance.js";

/** @import {BalanceRun} from "../../state/battle/balance.js" */

const OUTDATED = {
  severity: "warning",
  message: "An army, the rules or the scenario has changed since these games.",
  remedy: "Check the balance again.",
};
export const QUICK_GAMES = 100;
const GAME_COUNTS = [
  { value: String(QUICK_GAMES), label: "Quick look" },
  { value: "", label: "Thorough" },
];

/**
 * How far the games have got, and their verdict.
 * @param {{run: BalanceRun | null, outdated: boolean}} props
 */
function BalanceResult({ run, outdated }) {
  const playing = run?.playing.value ?? false;
  const progress = run?.progress.value;
  return [
    h(ProblemList, { problems: run?.problems.value ?? [] }),
    playing &&
      h("progress", { value: progress ? progress.played / progress.games : 0, "aria-label": "Games played" }),
    progress &&
      !progress.done &&
      !outdated &&
      h("p", { class: "help played" }, progressText(progress, playing)),
    h(
      "div",
      { class: "stack tight balance-status", role: "status" },
      outdated && h(ProblemList, { problems: [OUTDATED] }),
      progress?.verdict && [
        h("p", { class: "about" }, progress.about),
        h("p", { class: classes("verdict", outdated && "outdated") }, capitalise(progress.verdict)),
      ],
    ),
    progress?.verdict &&
      !outdated && [
        h(BarChart, { rows: progress.shares }),
        progress.lines.map((line) => h("p", { class: "help" }, line)),
      ],
  ];
}

/**
 * Starts and stops the games. Any change to the battle, or leaving, stops them.
 * @param {{battle: object, ready: boolean, madeFrom: string | undefined,
 *   children?: import("../../lib/preact.js").Children}} props `madeFrom` is what the battle is now made from,
 *   once that is known.
 */
export function BalancePanel({ battle, ready, madeFrom, children }) {
  const [games, setGames] = useState(GAME_COUNTS[0].value);
  useLayoutEffect(() => stopGames, [JSON.stringify(battle)]);
  const run = madeFrom === undefined ? null : gamesOf(battle);
  const playing = run?.playing.value ?? false;
  const outdated = run?.isOutdatedBy(madeFrom ?? "") ?? false;
  useLayoutEffect(() => void (outdated && stopGames()), [madeFrom]);
  const play = () => startGames(battle, Number(games) || undefined);
  return h(
    Panel,
    { title: "Is it fair?" },
    h("p", { class: "help" }, "kitgen plays the battle many times, die by die, and counts who wins."),
    children,
    h(
      "fieldset",
      { disabled: playing, "aria-label": "How many games" },
      h(Tiles, { name: "games", choices: GAME_COUNTS, value: games, onChoose: setGames, kind: "chips" }),
    ),
    // Stop has a place of its own, so that a press as the games end cannot start more.
    h(
      "div",
      { class: "row" },
      h(
        Button,
        { icon: "scales", kind: "primary", inactive: !ready || playing, onPress: play },
        "Check the balance",
      ),
      playing && h(Button, { onPress: stopGames }, "Stop"),
    ),
    h(BalanceResult, { run, outdated }),
  );
}
