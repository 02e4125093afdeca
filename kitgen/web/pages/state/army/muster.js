// What the player has asked of a force that is picked from an army.

import { signal } from "../../lib/signals.js";
import { runAction } from "../actions.js";
import { call } from "../engine.js";
import { refreshLibrary } from "../library.js";
import { Query } from "../query.js";
import { goTo } from "../route.js";
import { offerUndo } from "../undo.js";

/**
 * @import {Army, Field, Problem} from "../shapes.js"
 * @typedef {{seed: number, total: number, limit: number, problems: Problem[], made_from: string,
 *   units: {name: string, picture: string, copies: number, owned: number, figures: number, points: number,
 *   thinned: boolean}[]}} Force
 */

const STEP = 50;
const POINTS_A_FIGURE = 10;

export const POINTS_FIELD = /** @type {Field} */ ({ label: "points", min: 1, step: STEP });

/**
 * Return the army's limit if it has outgrown that, and otherwise about two thirds of it.
 * @param {Army["total"]} total
 */
function usualPoints({ points, limit, figures }) {
  const whole = points || figures * POINTS_A_FIGURE;
  if (limit && limit < whole) return Math.floor(limit);
  return Math.round((whole * 2) / 3 / STEP) * STEP || Math.ceil(whole);
}

export class Mustering {
  /** @type {Query<Force>} */
  query = new Query("muster.pick");
  enemy = signal("");
  #seed = signal(Math.floor(Math.random() * 1e6));
  /** The question to which no other force was found. */
  #exhausted = signal("");
  #army;

  /** @param {Army} army */
  constructor(army) {
    this.#army = army.army;
    this.points = signal(String(usualPoints(army.total)));
  }

  get question() {
    return { army: this.#army, points: this.points.value, enemy: this.enemy.value, seed: this.#seed.value };
  }

  get hasNoOther() {
    return this.#exhausted.value === JSON.stringify(this.question);
  }

  /** Go on to the next seed that picks a different force. */
  another() {
    const asked = this.question;
    return runAction(async () => {
      const { seed } = await call("muster.another", asked);
      if (seed === null) this.#exhausted.value = JSON.stringify(asked);
      else this.#seed.value = seed;
    });
  }

  /** Save the force on show as a new army, and open it. @param {Force} force */
  keep({ made_from }) {
    const asked = this.question;
    return runAction(async () => {
      const { army, name } = await call("muster.keep", { ...asked, made_from }).finally(refreshLibrary);
      goTo("army", army);
      await offerUndo(`Made “${name}”.`);
    });
  }
}
