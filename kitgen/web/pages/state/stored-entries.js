// What a screen remembers beside the armies, such as print choices.

import { signal } from "../lib/signals.js";
import { call } from "./engine.js";
import { reportingFailure } from "./notices.js";

/** @import {Signal} from "../lib/signals.js" */

/** The revision of all that the screens have stored, in any tab. */
export const storedRevision = signal("");

/** The entries that the engine stores under one key. A change shows at once, and is saved in order. */
export class StoredEntries {
  /** Null until they have been read. @type {Signal<Record<string, any> | null>} */
  entries = signal(null);

  /** @type {string | null} */
  #revisionRead = null;
  #writesBegun = 0;
  #writesUnfinished = 0;
  #queue = Promise.resolve();

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** Read the entries, unless that has been done since any tab last stored something. */
  async refresh() {
    if (this.#revisionRead === storedRevision.value) return;
    this.#revisionRead = storedRevision.value;
    const writesBefore = this.#writesBegun;
    const entries = await call("state.get", { key: this.key }).then(
      ({ value }) => value,
      () => {
        this.#revisionRead = null;
        return this.entries.value;
      },
    );
    if (!this.#writesUnfinished && writesBefore === this.#writesBegun) this.entries.value = entries ?? {};
  }

  /** Wait until the engine has every change so far. */
  saved() {
    return this.#queue;
  }

  /**
   * Change only these entries, so that another tab's stay. Null clears one.
   * @param {Record<string, any>} changed
   */
  set(changed) {
    this.entries.value = { ...this.entries.value, ...changed };
    this.#writesBegun += 1;
    this.#writesUnfinished += 1;
    this.#queue = this.#queue.then(async () => {
      await reportingFailure(async () => {
        const { value } = await call("state.set", { key: this.key, value: changed });
        if (this.#writesUnfinished === 1) this.entries.value = value;
      });
      this.#writesUnfinished -= 1;
    });
  }
}
