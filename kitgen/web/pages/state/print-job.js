// The choices for printing a kit or a battle pack, and the making of its PDF.

import { signal } from "../lib/signals.js";
import { Reprint } from "./army/reprint.js";
import { call, problemsOf } from "./engine.js";
import { Query, questionKey } from "./query.js";
import { allSaved } from "./saving/drafts.js";
import { StoredEntries } from "./stored-entries.js";

/**
 * @import {Signal} from "../lib/signals.js"
 * @import {PrintForm, Printed} from "./game-shapes.js"
 * @import {Choice, Download, Problem} from "./shapes.js"
 *
 * @typedef {{key: string, printed?: Printed, address?: string, problems: Problem[]}} PrintOutcome
 *   A PDF with its address in the browser, or why there is none. `key` names the request, and what
 *   it was made from.
 */

/** One screen's printing: what is on offer, what the player chose, and the last PDF. */
export class PrintJob {
  /** @type {Query<PrintForm>} */
  form = new Query("print.form");
  /** The choices are the same for every army, since the printer and its paper are. */
  choices = new StoredEntries("print");
  reprint = new Reprint();
  busy = signal(false);
  /** @type {Signal<PrintOutcome | null>} */
  #outcome = signal(null);

  /** @param {"print.kit" | "print.battle" | "campaign.print"} operation */
  constructor(operation) {
    this.operation = operation;
    /** The key of its pieces, in the form and in the choices. @type {"pieces" | "battle_pieces"} */
    this.piecesKey = operation === "print.kit" ? "pieces" : "battle_pieces";
  }

  /**
   * Return the pieces and options in force: the player's choices, or else the form's.
   * @param {PrintForm} form
   */
  settings(form) {
    const chosen = this.choices.entries.value ?? {};
    const pieces = form[this.piecesKey]
      .map(({ value }) => value)
      .filter((piece) => chosen[this.piecesKey]?.includes(piece) ?? true);
    const options = Object.fromEntries(form.options.map(({ key, value }) => [key, chosen[key] ?? value]));
    return { pieces, options };
  }

  /** The pieces that the player has ticked. None if they have never chosen. @returns {string[]} */
  get chosenPieces() {
    return this.choices.entries.value?.[this.piecesKey] ?? [];
  }

  /** Print these pieces, each of them whole. @param {string[]} pieces */
  choosePieces(pieces) {
    this.reprint.choose([]);
    this.choices.set({ [this.piecesKey]: pieces });
  }

  /** Print only these units' cards. @param {Choice[]} units */
  chooseReprint(units) {
    this.choosePieces(["cards"]);
    this.reprint.choose(units);
  }

  /**
   * Make the PDF, once every change is saved.
   * @param {object} request
   * @param {string} madeFrom What the engine last said of the armies, rules and scenario.
   * @param {(file: Download) => string} saveFile Hands it to the player, and returns its address.
   */
  async print(request, madeFrom, saveFile) {
    this.busy.value = true;
    this.#outcome.value = null;
    try {
      await allSaved();
      /** @type {Printed} */
      const printed = await call(this.operation, request);
      const key = questionKey(request, printed.made_from);
      this.#outcome.value = { key, printed, address: saveFile(printed), problems: printed.problems };
    } catch (error) {
      this.#outcome.value = { key: questionKey(request, madeFrom), problems: problemsOf(error) };
    }
    this.busy.value = false;
  }

  /**
   * Return the last outcome if it was of this request and nothing has changed since, else null.
   * @param {object} request
   * @param {string} madeFrom
   */
  outcomeOf(request, madeFrom) {
    return this.#outcome.value?.key === questionKey(request, madeFrom) ? this.#outcome.value : null;
  }
}
