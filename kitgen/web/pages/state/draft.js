// An open army or rules file. Changes show at once, and are saved in order, one request at a time. Until then
// they are also in a journal, so that a reload or a crash in mid-word loses nothing.

import { redraw, stopTyping } from "../lib/dom.js";
import { same } from "../lib/words.js";
import { keepingUnchanged, landmarks, relocate, shifts } from "./changes.js";
import { call, problemsOf, Refusal } from "./engine.js";
import { Journal } from "./journal.js";
import { attempt, dismissActions, tell } from "./notices.js";

/** @import {Card, Change, Path, Problem, Saved, Values} from "./shapes.js" */

const RETRY_MS = 2000;
const PATIENCE_MS = 400;

/** The drafts with changes on their way, whatever screen is showing. @type {Set<Draft<any>>} */
export const unsaved = new Set();

/** Resolves when every change so far has been saved, or has failed to be. */
export const allSaved = () => Promise.all([...unsaved].map((draft) => draft.settled()));

/** An edit's answer leaves out the silhouettes that did not change. @param {any} answer @param {any} before */
function keepPictures(answer, before) {
  for (const [index, unit] of (answer.units ?? []).entries()) {
    if (unit.picture === null) unit.picture = before?.units[index]?.picture;
  }
}

/** @template {Saved & {values?: Values}} T */
export class Draft {
  /** @type {T | null} */
  saved = null;
  /** Why it cannot be opened, or saved. @type {Problem[]} */
  trouble = [];
  /** The last good card of the unit on show. @type {Card | null} */
  card = null;
  /** Saving has taken long enough to be worth saying. */
  slow = false;
  /** Told of what was just added, copied or moved. @type {(path: Path, op: string) => void} */
  onFocus = () => {};

  /** @type {import("./changes.js").Waiting[]} */
  #waiting = [];
  #sending = 0;
  /** @type {number | undefined} */
  #patience;
  #travelling = false;
  #stale = true;
  /** @type {{army?: string, card?: number}} */
  #preview = {};
  #previewed = "";
  /** @type {Promise<void> | null} */
  #working = null;

  /** @param {"army" | "rules"} kind @param {{army: string} | {file: string}} name @param {string} folder */
  constructor(kind, name, folder) {
    this.kind = kind;
    this.name = name;
    this.journal = new Journal(`unsaved:${folder}:${Object.values(name)}`);
  }

  /** Opens it, or changes whose card comes with each answer. @param {{army?: string, card?: number}} preview */
  show(preview) {
    if (same(preview, this.#preview) && (this.saved || this.trouble.length)) return;
    if (preview.card !== this.card?.unit) this.card = null;
    this.#preview = preview;
    this.#start();
  }

  /** The value that a field should show. @param {Path} path @param {any} saved */
  value(path, saved) {
    const last = this.#waiting.findLast(({ change }) => change.op === "set" && same(change.path, path));
    return last ? last.change.value : saved;
  }

  /** @param {Path} path @param {any} value */
  set(path, value) {
    const last = this.#waiting.length > this.#sending && this.#waiting.at(-1)?.change;
    if (last && last.op === "set" && same(last.path, path)) this.#waiting.pop();
    this.change({ op: "set", path, value });
  }

  /** @param {Change} change */
  change(change) {
    // The second half of a double click would hit the unit that takes this one's place.
    if (shifts(change) && this.#waiting.some((other) => shifts(other.change))) return;
    dismissActions();
    this.#waiting.push({ change, among: landmarks(change, this.saved?.values?.units) });
    this.#record();
    this.#start();
    redraw();
  }

  get busy() {
    return this.#working !== null || this.#travelling;
  }

  /** @param {"undo" | "redo"} way */
  async travel(way) {
    await this.settled();
    if (!this.saved?.history[way]) return;
    dismissActions();
    this.#travelling = true;
    await attempt(() => call(way, { file: this.saved?.file }));
    await this.reopen();
    this.#travelling = false;
  }

  async reopen() {
    this.#stale = true;
    this.#start();
    await this.settled();
  }

  async settled() {
    while (this.#working) await this.#working;
  }

  #record() {
    this.journal.write(this.saved?.revision, this.#waiting);
    if (this.#waiting.length) unsaved.add(this);
    else unsaved.delete(this);
    if (!this.#waiting.length) {
      clearTimeout(this.#patience);
      [this.#patience, this.slow] = [undefined, false];
    } else {
      this.#patience ??= setTimeout(() => {
        this.slow = true;
        redraw();
      }, PATIENCE_MS);
    }
  }

  #start() {
    this.#working ??= this.#work().finally(() => {
      this.#working = null;
      redraw();
    });
  }

  async #work() {
    try {
      for (;;) {
        if (this.#stale) await this.#open();
        else if (this.#waiting.length) await this.#send();
        else if (this.#previewed !== JSON.stringify(this.#preview)) await this.#open();
        else break;
        this.trouble = [];
        redraw();
      }
    } catch (error) {
      this.trouble = problemsOf(error);
      const gone = error instanceof Refusal && error.kind === "missing";
      if (gone) {
        // The journal stays, in case the file is restored.
        this.saved = null;
        this.#waiting = [];
        unsaved.delete(this);
      } else if (this.#waiting.length || (error instanceof Refusal && error.kind === "unreachable")) {
        setTimeout(() => this.#start(), RETRY_MS);
      }
    }
  }

  async #open() {
    const preview = this.#preview;
    const answer = await call(`${this.kind}.open`, { ...this.name, ...preview });
    let revision = this.saved?.revision;
    if (!this.saved && !this.#waiting.length) {
      ({ waiting: this.#waiting, revision } = await this.journal.read());
    }
    this.#stale = false;
    const changed = revision !== answer.revision;
    if (changed && !this.#waiting.length) stopTyping();
    if (changed && !answer.card) this.card = null;
    this.#take(answer, preview, changed);
  }

  async #send() {
    const first = this.#waiting.findIndex(({ change }) => change.op !== "set");
    this.#sending = first < 0 ? this.#waiting.length : Math.max(first, 1);
    const changes = this.#waiting.slice(0, this.#sending).map(({ change }) => change);
    const [{ op, path }] = changes;
    const follows = this.kind === "army" && path.length <= 2 && ["add", "copy", "move"].includes(op);
    const preview = this.#preview;
    const request = { ...this.name, ...preview, revision: this.saved?.revision, changes };
    try {
      const answer = await call(`${this.kind}.edit`, follows ? { ...request, card: "focus" } : request);
      this.#waiting.splice(0, this.#sending);
      if (shifts(changes[0]) && path.length === 2 && this.kind === "army") this.card = null;
      if (follows && answer.focus) this.#preview = { card: answer.focus[1] };
      this.#take(answer, follows ? this.#preview : preview, shifts(changes[0]));
      if (answer.focus && op !== "set") this.onFocus(answer.focus, op);
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind === "unreachable") throw error;
      if (error.kind === "conflict" || error.kind === "missing") this.#stale = true;
      else {
        this.#waiting.splice(0, this.#sending);
        this.#record();
        tell({ text: "That change was not made.", problems: error.problems, lasting: true });
      }
    } finally {
      this.#sending = 0;
    }
  }

  /** @param {T} answer @param {object} preview @param {boolean} moved Whether indexes may have changed. */
  #take(answer, preview, moved) {
    keepPictures(answer, this.saved);
    this.saved = keepingUnchanged({ ...this.saved, ...answer }, this.saved);
    this.#previewed = JSON.stringify(preview);
    if (answer.card && same(preview, this.#preview)) this.card = answer.card;
    const units = this.saved?.values?.units;
    this.#waiting = this.#waiting.flatMap((waiting) => {
      // Of the rest, it cannot be known whether they were made before a crash. Twice would do harm.
      const repeatable = ["set", "picture", "reset"].includes(waiting.change.op);
      const change = moved ? repeatable && relocate(waiting, units) : waiting.change;
      const { value } = waiting.change;
      if (!change && typeof value === "string") {
        tell({ text: `That unit has changed elsewhere. You had typed: ${value}`, lasting: true });
      } else if (!change) tell({ text: "This has changed meanwhile. Check that your last step was made." });
      return change ? [{ change, among: landmarks(change, units) }] : [];
    });
    this.#record();
  }
}
