// Has the engine play a battle many times, to see whether it is fair.

import { sameJson } from "../../lib/json.js";
import { signal } from "../../lib/signals.js";
import { Run } from "./run.js";

/**
 * @import {Signal} from "../../lib/signals.js"
 * @import {Progress} from "../game-shapes.js"
 */

/** The games that check one battle's balance. @extends {Run<Progress>} */
export class BalanceRun extends Run {
  /**
   * Whether the games were played with other armies, rules or a scenario than these.
   * @param {string} madeFrom
   */
  isOutdatedBy(madeFrom) {
    return this.progress.value !== null && this.progress.value.made_from !== madeFrom;
  }
}

/**
 * The latest games. They outlast the screen, so that their verdict is there after Back.
 * @type {Signal<BalanceRun | null>}
 */
const latestRun = signal(null);

/** Start games in place of the latest. @param {object} battle @param {number} [games] Left out, the engine decides. */
export function startGames(battle, games) {
  stopGames();
  latestRun.value = new BalanceRun("balance", battle);
  return latestRun.value.play({ games });
}

export function stopGames() {
  latestRun.peek()?.stop();
}

/** Return the latest games if they were of this battle, or else null. @param {object} battle */
export const gamesOf = (battle) => (sameJson(latestRun.value?.battle, battle) ? latestRun.value : null);

/**
 * Return a line that says how far unfinished games have got.
 * @param {Progress} progress
 * @param {boolean} playing
 */
export function progressText({ played, games, stage, verdict }, playing) {
  const count = `${played} of ${games} games`;
  if (playing) return `${stage}: ${count}`;
  return verdict ? "Stopped looking for a fairer game." : `Stopped after ${count}, too few for a verdict.`;
}
