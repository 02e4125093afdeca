// What a screen remembers beside the armies, such as casualties and print choices.

import { redraw } from "../lib/dom.js";
import { call } from "./engine.js";
import { library } from "./library.js";
import { attempt } from "./notices.js";

export class Kept {
  /** Null until it has been read. @type {Record<string, any> | null} */
  value = null;
  #version = -1;
  #writing = 0;
  #queue = Promise.resolve();

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** Reads it again whenever the files have changed. */
  get() {
    if (this.#version !== library.version) {
      this.#version = library.version;
      this.#read()
        .catch(() => this.value ?? {})
        .then((value) => {
          if (!this.#writing) this.value = value;
          redraw();
        });
    }
    return this.value;
  }

  /** Changes only these entries, so that another tab's stay. @param {Record<string, any>} entries */
  set(entries) {
    this.value = { ...this.value, ...entries };
    this.#writing += 1;
    this.#queue = this.#queue.then(async () => {
      await attempt(async () =>
        call("state.set", { key: this.key, value: { ...(await this.#read()), ...entries } }),
      );
      this.#writing -= 1;
    });
    redraw();
  }

  async #read() {
    return (await call("state.get", { key: this.key })).value ?? {};
  }
}
