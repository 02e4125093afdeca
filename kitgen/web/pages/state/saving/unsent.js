// Keeps what is typed in a form that waits for a button, so that a reload loses none of it.

import { readLocal, writeLocal } from "../../lib/local-storage.js";
import { signal } from "../../lib/signals.js";

/** @import {Draft} from "./draft.js" */

/** @type {Map<string, Unsent>} */
const forms = new Map();

/** What one form holds. */
class Unsent {
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
    /** Null if nothing is typed. */
    this.typed = signal(readLocal(key));
  }

  /** @param {unknown} typed Null once it is saved or given up. */
  keep(typed) {
    this.typed.value = typed;
    writeLocal(this.#key, typed);
  }
}

/**
 * Return what is typed in one of a file's forms.
 * @param {Draft<any>} draft
 * @param {string} form
 */
export function unsentIn(draft, form) {
  const key = `unsent:${form}:${draft.journal.file}`;
  const unsent = forms.get(key) ?? new Unsent(key);
  forms.set(key, unsent);
  return unsent;
}
