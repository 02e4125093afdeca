// Has the engine make up a scenario for a battle, even it by trial games, and save it.

import { signal } from "../../lib/signals.js";
import { call } from "../engine.js";
import { refreshLibrary } from "../library.js";
import { Run } from "./run.js";

/**
 * @import {Signal} from "../../lib/signals.js"
 * @import {MakingProgress} from "../game-shapes.js"
 */

/** The keys of what the player may ask of a scenario, in the Battle screen's stored choices. */
export const WISHES = ["mission", "landscape", "table", "terrain"];

/** The Battle screen's making up of scenarios, one at a time. */
export class ScenarioMaker {
  /** The one that is being made, or that was stopped or failed. @type {Signal<Run<MakingProgress> | null>} */
  run = signal(null);

  /** Told of each scenario that is saved. @type {(file: string) => void} */
  onSaved = () => {};

  /**
   * Make one up. Once it is saved, it takes the place of one that was never kept.
   * @param {object} battle
   * @param {Record<string, any>} chosen The screen's stored choices.
   */
  start(battle, chosen) {
    this.cancel();
    /** @type {Run<MakingProgress>} */
    const run = new Run("scenario.make", battle);
    this.run.value = run;
    const wishes = Object.fromEntries(WISHES.map((key) => [key, chosen[key] || undefined]));
    return run.play(wishes, (job) => this.#save(job));
  }

  /** Save the scenario whose games were stopped, as far as it had got. */
  async useAsItIs() {
    const run = this.run.value;
    const job = run?.progress.value?.job;
    if (job) await run.attempt(() => this.#save(job));
  }

  /** Stop, and forget what was being made. */
  cancel() {
    this.run.peek()?.stop();
    this.run.value = null;
  }

  /** @param {string} job */
  async #save(job) {
    const run = this.run.peek();
    const { file } = await call("scenario.make.save", { job });
    await refreshLibrary();
    // The player may have chosen another battle meanwhile.
    if (this.run.peek() !== run) return;
    this.run.value = null;
    this.onSaved(file);
  }
}
