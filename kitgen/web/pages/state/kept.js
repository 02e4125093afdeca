// What a screen remembers beside the armies, such as casualties and print choices.

import { redraw } from "../lib/dom.js";
import { call } from "./engine.js";
import { library } from "./library.js";
import { attempt } from "./notices.js";

export class Kept {
  /** Null until it has been read. @type {Record<string, any> | null} */
  value = null;
  /** @type {string | null} */
  #revision = null;
  #writes = 0;
  #writing = 0;
  #queue = Promise.resolve();

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** Reads it again whenever any tab has changed what is kept. */
  get() {
    if (this.#revision !== library.stateRevision) {
      this.#revision = library.stateRevision;
      const writes = this.#writes;
      this.#read()
        .catch(() => this.value ?? {})
        .then((value) => {
          if (!this.#writing && writes === this.#writes) this.value = value;
          redraw();
        });
    }
    return this.value;
  }

  /** Changes only these entries, so that another tab's stay. Null clears one. @param {Record<string, any>} entries */
  set(entries) {
    this.value = { ...this.value, ...entries };
    this.#writes += 1;
    this.#writing += 1;
    this.#queue = this.#queue.then(async () => {
      await attempt(async () => {
        const { value } = await call("state.set", { key: this.key, value: entries });
        if (this.#writing === 1) this.value = value;
      });
      this.#writing -= 1;
    });
    redraw();
  }

  async #read() {
    return (await call("state.get", { key: this.key })).value ?? {};
  }
}
