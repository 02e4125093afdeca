// All that the page holds for one open campaign, and what the player can do to it.

import { readLocal, writeLocal } from "../../lib/local-storage.js";
import { randomId } from "../../lib/random-id.js";
import { computed, signal } from "../../lib/signals.js";
import { Run } from "../battle/run.js";
import { library } from "../library.js";
import { PrintJob } from "../print-job.js";
import { Query } from "../query.js";
import { linkTo } from "../route.js";
import { Draft } from "../saving/draft.js";
import { valuesAfter } from "../saving/entries.js";
import { offerUndo } from "../undo.js";

/**
 * @import {Signal} from "../../lib/signals.js"
 * @import {Path} from "../shapes.js"
 * @import {Campaign, Entry, ForecastProgress, NextBattle, Tally} from "./shapes.js"
 */

/** One open campaign: its draft, the results that are being filled in, and its forecast. */
export class CampaignEditor {
  /** @type {Query<NextBattle>} */
  next = new Query("campaign.next");
  /** @type {Query<NextBattle>} */
  cards = new Query("campaign.next");
  printing = new PrintJob("campaign.print");
  /** @type {Signal<Run<ForecastProgress> | null>} */
  forecast = signal(null);
  /** The id of the battle or ending whose form is open. */
  openStage = signal("");
  /** What this tab has changed in each result's form. @type {Signal<Record<string, Partial<Entry>>>} */
  #entries = signal({});
  /**
   * The forms that the browser kept through a reload. Each is read once, since another tab may write there.
   * @type {Record<string, Partial<Entry>>}
   */
  #keptEntries = {};

  /** The campaign's plan, with the changes that wait. Null while there is none to show. */
  values = computed(() => {
    const saved = this.draft.saved.value?.values;
    return saved ? valuesAfter(saved, this.draft.waitingChanges) : null;
  });

  /** @param {string} file @param {boolean} wide Whether there is room for the chart as it prints. */
  constructor(file, wide) {
    this.file = file;
    this.wide = wide;
    /** @type {Draft<Campaign>} */
    this.draft = new Draft("campaign", { file }, library.peek()?.folder ?? "");
  }

  /** The campaign as it was last saved. Read it only once it is open. */
  get saved() {
    return /** @type {Campaign} */ (this.draft.saved.value);
  }

  /** Whether every result counts, so that the next battle is known. */
  get isSound() {
    return this.saved.war !== null && this.saved.results.every(({ problems }) => !problems.length);
  }

  /** Return the address of one of its pages. @param {string[]} steps */
  address(...steps) {
    return linkTo("campaign", this.file, ...steps);
  }

  /** Delete something, and offer to bring it back. @param {string} op @param {Path} path @param {string} words */
  async remove(op, path, words) {
    if (await this.draft.change({ op, path })) offerUndo(words);
  }

  /** A form for the next game is for that game only. @param {string} result Its id, or empty for the next. */
  #entryKey(result) {
    return `result:${this.draft.journal.file}:${result || `game ${this.saved.results.length}`}`;
  }

  /** @param {string} key @param {Partial<Entry> | null} entry */
  #keepEntry(key, entry) {
    writeLocal(key, entry);
    this.#entries.value = { ...this.#entries.value, [key]: entry ?? {} };
  }

  /** Return what the player has changed in a result's form. @param {string} result @returns {Partial<Entry>} */
  entryOf(result) {
    const key = this.#entryKey(result);
    return this.#entries.value[key] ?? (this.#keptEntries[key] ??= readLocal(key) ?? {});
  }

  /** @param {string} result @param {Partial<Entry>} changed */
  fillIn(result, changed) {
    this.#keepEntry(this.#entryKey(result), { ...this.entryOf(result), ...changed });
  }

  /** Set one of a result's numbers. @param {string} result @param {Tally} tally @param {string} key @param {number} count */
  count(result, tally, key, count) {
    this.fillIn(result, { [tally]: { ...this.entryOf(result)[tally], [key]: count } });
  }

  /** @param {string} result */
  forgetEntry(result) {
    this.#keepEntry(this.#entryKey(result), null);
  }

  /** Save a result's form, and return whether it was. @param {string} result @param {string} was From its sheet. */
  async record(result, was) {
    const [key, path] = [this.#entryKey(result), result ? ["results", result] : ["results"]];
    const made = await this.draft.change({
      op: "record",
      path,
      id: randomId(),
      value: this.entryOf(result),
      was,
    });
    if (made) this.#keepEntry(key, null);
    return made;
  }

  startForecast() {
    this.forecast.value = new Run("campaign.forecast", { file: this.file, wide: this.wide });
    return this.forecast.value.play({});
  }

  /** The finished forecast, unless the campaign has changed since. */
  get currentForecast() {
    const progress = this.forecast.value?.progress.value;
    return progress?.done && progress.made_from === this.saved.made_from ? progress : null;
  }
}
