// Drives the engine through many games, a step at a time.

import { signal } from "../../lib/signals.js";
import { call, problemsOf } from "../engine.js";

/**
 * @import {Signal} from "../../lib/signals.js"
 * @import {Problem} from "../shapes.js"
 */

/**
 * One series of games, played in steps until they are done or the player stops them.
 * @template {{job: string, done: boolean}} Progress
 */
export class Run {
  playing = signal(false);
  /** @type {Signal<Progress | null>} */
  progress = signal(null);
  /** @type {Signal<Problem[]>} */
  problems = signal([]);
  #isEnough = false;

  /**
   * @param {string} operations What comes before ".start" and ".step".
   * @param {object} battle The arguments that name it to the engine.
   */
  constructor(operations, battle) {
    this.operations = operations;
    this.battle = battle;
  }

  /**
   * @param {object} more The other arguments to start with.
   * @param {(job: string) => Promise<unknown>} [finish] What to do once every game is played.
   */
  async play(more, finish) {
    await this.attempt(async () => {
      /** @type {Progress} */
      let progress = await call(`${this.operations}.start`, { ...this.battle, ...more });
      while (this.playing.value) {
        this.progress.value = progress;
        if (progress.done || this.#isEnough) return finish?.(progress.job);
        progress = await call(`${this.operations}.step`, { job: progress.job });
      }
    });
  }

  /** Count as playing while some work lasts, and keep its problems. @param {() => Promise<unknown>} work */
  async attempt(work) {
    this.playing.value = true;
    await work().catch((error) => (this.problems.value = problemsOf(error)));
    this.stop();
  }

  /** Finish after this step, as if every game had been played. */
  cutShort() {
    this.#isEnough = true;
  }

  stop() {
    this.playing.value = false;
  }
}
