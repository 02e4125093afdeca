// Opens an army, a rules file or a scenario, and saves the player's changes to it.

import { reuseUnchanged, sameJson } from "../../lib/json.js";
import { randomId } from "../../lib/random-id.js";
import { signal } from "../../lib/signals.js";
import { call, EngineError, problemsOf, tabName } from "../engine.js";
import { dismissNotice, dismissUndoOffers, failureNotices } from "../notices.js";
import { currentAddress, linkTo } from "../route.js";
import { joinTyping, newUnitId, savedValue, valueAfter, withFormerValue } from "./changes.js";
import { markUnsaved, unsavedDrafts } from "./drafts.js";
import { Journal } from "./journal.js";
import { warnOfRefusal } from "./refusals.js";
import { recheckTyping, stopTyping } from "./typing.js";

/**
 * @import {Signal} from "../../lib/signals.js"
 * @import {Card, Change, OpenFile, Path, Problem, Unit} from "../shapes.js"
 * @typedef {import("./journal.js").WaitingChange & {onSettled?: (made: boolean) => void}} Waiting
 * @typedef {{army?: string, card?: string | number} & Record<string, unknown>} Preview What each answer is
 *   to show the file with, such as the unit whose card comes with it.
 */

const RETRY_MS = 2000;
const SLOW_SAVE_MS = 400;
const TRIES_ON_CONFLICT = 5;

/**
 * Fill in the silhouettes that an edit's answer left out as unchanged.
 * @param {{units?: Unit[]}} answer
 * @param {{units?: Unit[]} | null} before
 */
function fillInPictures(answer, before) {
  const pictures = new Map(before?.units?.map(({ id, picture }) => [id, picture]));
  for (const unit of answer.units ?? []) unit.picture ??= pictures.get(unit.id);
}

/** @param {unknown} error */
const kindOf = (error) => (error instanceof EngineError ? error.kind : "");

/**
 * An open file of the player's. Changes show at once, and are saved in order, one request at a time. Until then
 * they are also in a journal, so that a reload or a crash in mid-word loses nothing.
 * @template {OpenFile & {units?: Unit[]}} T
 */
export class Draft {
  /** The file as the engine last gave it. Null until it is open. @type {Signal<T | null>} */
  saved = signal(null);
  /** Why it cannot be opened, or saved. @type {Signal<Problem[]>} */
  problems = signal([]);
  /** The last good card of the unit on show. @type {Signal<Card | null>} */
  card = signal(null);
  /** Whether saving has taken long enough to be worth saying. */
  slow = signal(false);
  /** Called as each change is saved, before the page renders it. @type {((change: Change) => void) | null} */
  onMade = null;

  /** @type {Signal<Waiting[]>} */
  #waiting = signal([]);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #slowTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;
  #needsOpening = true;
  /** @type {Preview} */
  #wantedPreview = {};
  /** @type {Preview | null} */
  #answeredPreview = null;
  /** @type {Promise<void> | null} */
  #syncing = null;

  /**
   * @param {import("../actions.js").FileKind} kind
   * @param {{army: string} | {file: string}} name The argument that names it to the engine.
   * @param {string} folder Tells its journal from that of a file of the same name in another folder.
   */
  constructor(kind, name, folder) {
    this.kind = kind;
    this.name = name;
    this.journal = new Journal(`${folder}:${Object.values(name)}`);
  }

  get revision() {
    return this.saved.value?.revision;
  }

  /** The changes that are not saved yet, in order. */
  get waitingChanges() {
    return this.#waiting.value.map(({ change }) => change);
  }

  /** Whether it is opening or saving. */
  get busy() {
    return this.#syncing !== null;
  }

  /** Open the file, or change whose card comes with each answer. @param {Preview} preview */
  open(preview) {
    if (sameJson(preview, this.#wantedPreview) && (this.saved.value || this.problems.value.length)) return;
    const card = this.card.value;
    if (!card || ![card.id, card.unit].includes(preview.card ?? "")) this.card.value = null;
    const shown = this.#wantedPreview;
    // The card on show may have been asked for by its index, before its id was known.
    const sameCard = this.card.value && preview.army === shown.army && sameJson(shown, this.#answeredPreview);
    if (sameCard) this.#answeredPreview = preview;
    this.#wantedPreview = preview;
    this.#startSyncing();
  }

  /** Read the file again, and wait for it. */
  async reopen() {
    this.#needsOpening = true;
    this.#startSyncing();
    await this.settled();
  }

  /**
   * Return the value that a field should show: the saved one, after the changes that wait.
   * @param {Path} path
   * @param {any} savedValue
   */
  currentValue(path, savedValue) {
    return this.#waiting.value
      .filter(({ change }) => sameJson(change.path, path))
      .reduce((value, { change }) => valueAfter(value, change), savedValue);
  }

  /** Set a field. @param {Path} path @param {any} value */
  set(path, value) {
    return this.change({ op: "set", path, value });
  }

  /**
   * Make a change, and start saving it. Keystrokes in one box that are not yet sent become one change.
   * @param {Change} change Its path names units and lines by id.
   * @returns {Promise<boolean>} Whether it was made, once the engine has said.
   */
  change(change) {
    const waiting = this.#waiting.value;
    const isDeleting = change.op === "remove" && !change.item;
    if (isDeleting && waiting.some((other) => sameJson(other.change, change))) return Promise.resolve(false);
    const last = waiting.at(-1);
    const joined = last && !last.sentAs && joinTyping(last.change, change);
    const earlierFailures = failureNotices();
    dismissUndoOffers();
    return new Promise((resolve) => {
      /** @param {boolean} made */
      function onSettled(made) {
        if (made) earlierFailures.forEach(dismissNotice);
        if (joined) last.onSettled?.(made);
        resolve(made);
      }
      const ahead = waiting.map((other) => other.change);
      const toMake = joined || withFormerValue(change, this.saved.value, ahead);
      const entry = { change: toMake, screen: this.#screenOf(change), onSettled };
      this.#setWaiting([...(joined ? waiting.slice(0, -1) : waiting), entry]);
      this.#startSyncing();
    });
  }

  /** Save the changes to this file that a tab left behind when it closed. */
  async takeUpLeftChanges() {
    if (this.saved.value) await this.#takeUpJournals(this.saved.value);
    if (this.#waiting.value.length) this.#startSyncing();
  }

  /** Wait until no request is under way. */
  async settled() {
    while (this.#syncing) await this.#syncing;
  }

  /** Return the address at which a change is seen, for Undo to go back to. @param {Change} change */
  #screenOf({ path: [list, unit] }) {
    const inUnit = "army" in this.name && list === "units" && unit !== undefined;
    return inUnit ? linkTo("army", ...Object.values(this.name), "units", unit) : currentAddress();
  }

  /** Replace the waiting changes, here and in the journal. @param {Waiting[]} waiting */
  #setWaiting(waiting) {
    this.#waiting.value = waiting;
    this.journal.write(waiting);
    markUnsaved(this, waiting.length > 0);
    if (waiting.length) {
      this.#slowTimer ??= setTimeout(() => (this.slow.value = true), SLOW_SAVE_MS);
    } else {
      clearTimeout(this.#slowTimer);
      this.#slowTimer = undefined;
      this.slow.value = false;
    }
  }

  /** @param {T} file */
  #takeUpJournals(file) {
    return this.journal.takeUp(file, (left) => this.#setWaiting([...this.#waiting.value, ...left]));
  }

  #startSyncing() {
    clearTimeout(this.#retryTimer);
    // It starts a moment later, so that it cannot end before it is noted as under way.
    this.#syncing ??= Promise.resolve().then(() => this.#sync());
  }

  /** Make requests until the file is open, every change is saved, and the wanted card has come. */
  async #sync() {
    try {
      for (;;) {
        // A change whose answer was lost may be in the file already, and would show twice beside a new reading.
        if (this.#waiting.value.length) await this.#sendNextChange();
        else if (this.#needsOpening || !sameJson(this.#answeredPreview, this.#wantedPreview))
          await this.#read();
        else break;
        if (this.problems.value.length) this.problems.value = [];
      }
    } catch (error) {
      this.problems.value = problemsOf(error);
      if (kindOf(error) === "missing") {
        // The journal stays, in case the file is restored.
        this.journal.setAside();
        this.saved.value = null;
        this.#needsOpening = true;
        for (const { onSettled } of this.#waiting.value) onSettled?.(false);
        this.#setWaiting([]);
      } else if (this.#waiting.value.length || kindOf(error) === "unreachable") {
        this.#retryTimer = setTimeout(() => this.#startSyncing(), RETRY_MS);
      }
    } finally {
      this.#syncing = null;
    }
  }

  /** Ask the engine for the file. The first time, also take up the changes that journals hold. */
  async #read() {
    if (!this.saved.value) await this.#finishEarlierVisit();
    const preview = this.#wantedPreview;
    this.#needsOpening = false;
    const answer = await call(`${this.kind}.open`, { ...this.name, ...preview }).catch((error) => {
      this.#needsOpening = true;
      throw error;
    });
    if (!this.saved.value) await this.#takeUpJournals(answer);
    const changed = this.revision !== answer.revision;
    if (changed && !answer.card) this.card.value = null;
    this.#takeAnswer(answer, preview);
    if (changed) recheckTyping();
  }

  /** Save what this tab changed on an earlier visit to the file, which must come before any new change. */
  async #finishEarlierVisit() {
    const earlier = unsavedDrafts.value.find((draft) => draft.journal.file === this.journal.file);
    if (!earlier) return;
    earlier.#startSyncing();
    await earlier.settled();
    if (unsavedDrafts.value.includes(earlier)) throw new EngineError("unreachable", earlier.problems.value);
  }

  /** Send the first waiting change, and take it off the list once it is made or refused. */
  async #sendNextChange() {
    const [first, ...rest] = this.#waiting.value;
    const { screen, sentAs = { tab: tabName, serial: randomId() }, onSettled } = first;
    const change = withFormerValue(first.change, this.saved.value);
    this.#setWaiting([{ ...first, change, sentAs }, ...rest]);
    const newUnit = this.onMade && newUnitId(change);
    const preview = newUnit ? { card: newUnit } : this.#wantedPreview;
    const request = { ...this.name, ...preview, ...sentAs, screen: screen ?? currentAddress() };
    let answer;
    try {
      answer = await this.#edit({ ...request, seen: this.revision, changes: [change] }, preview);
    } catch (error) {
      if (!(error instanceof EngineError) || ["unreachable", "conflict", "missing"].includes(error.kind)) {
        throw error;
      }
      this.#needsOpening ||= error.kind === "gone";
      // After `gone` the box goes too. Until then it must keep the whole of what is typed.
      if (error.kind !== "gone") stopTyping();
      else if ("was" in change) this.#yieldToUnseenValue(change);
      warnOfRefusal(change, error);
    }
    this.#setWaiting(this.#waiting.value.slice(1));
    if (answer) {
      if (newUnit && this.onMade) this.#wantedPreview = preview;
      this.#takeAnswer(answer, preview);
      this.onMade?.(change);
    }
    onSettled?.(Boolean(answer));
  }

  /**
   * Keep the keystrokes that follow a refused one from replacing the value that it was refused for.
   * @param {Change} refused
   */
  #yieldToUnseenValue({ path, was }) {
    this.#waiting.value = this.#waiting.value.map((one) =>
      one.change.op === "set" && sameJson(one.change.path, path)
        ? { ...one, change: { ...one.change, was } }
        : one,
    );
    // The value may have been read already, while the box went on showing what was typed.
    if (this.saved.value && savedValue(this.saved.value, path) !== was) recheckTyping();
  }

  /**
   * Have the engine make a change exactly once, and return the file as it then is.
   * @param {object} request
   * @param {Preview} preview
   * @returns {Promise<T>}
   */
  async #edit(request, preview) {
    for (let tries = 1; ; tries++) {
      try {
        return await call(`${this.kind}.edit`, request);
      } catch (error) {
        if (kindOf(error) === "repeated") return call(`${this.kind}.open`, { ...this.name, ...preview });
        if (kindOf(error) !== "conflict" || tries === TRIES_ON_CONFLICT) throw error;
      }
    }
  }

  /** Make an answer the saved file. @param {T} answer @param {Preview} preview Whose card came with it. */
  #takeAnswer(answer, preview) {
    const before = this.saved.value;
    fillInPictures(answer, before);
    this.saved.value = reuseUnchanged({ ...before, ...answer }, before);
    this.#answeredPreview = preview;
    if (answer.card && sameJson(preview, this.#wantedPreview)) this.card.value = answer.card;
  }
}
