// The changes to one file that are not saved yet, kept where a reload or a crash leaves them.

import { recall, remember } from "../lib/memory.js";
import { putAside, takeBack, throwAway } from "../lib/stash.js";
import { tell } from "./notices.js";

/** @import {Waiting} from "./changes.js" */

export class Journal {
  /** The key of each photo that is put aside, by its data. @type {Map<string, string>} */
  #photos = new Map();
  /** If not, what is stored may be another tab's. */
  #holds = false;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** @param {string | undefined} revision @param {Waiting[]} waiting */
  write(revision, waiting) {
    const entries = waiting.map(({ change: { data, ...change }, among }) => ({
      change,
      among,
      photo: data ? this.#keyOf(data) : undefined,
    }));
    if (entries.length || this.#holds)
      remember(this.key, entries.length ? { revision, waiting: entries } : null);
    this.#holds = entries.length > 0;
    for (const [data, key] of this.#photos) {
      if (entries.some(({ photo }) => photo === key)) continue;
      this.#photos.delete(data);
      throwAway(key);
    }
  }

  /** @returns {Promise<{revision: string | undefined, waiting: Waiting[]}>} */
  async read() {
    const stored = recall(this.key);
    this.#holds = Boolean(stored);
    const waiting = [];
    for (const { change, among, photo } of stored?.waiting ?? []) {
      const data = photo && (await takeBack(photo));
      if (data) this.#photos.set(data, photo);
      if (data || !photo) waiting.push({ change: { ...change, data }, among });
      else tell({ text: `“${change.name}” may not have been saved. Check the photo.`, lasting: true });
    }
    return { revision: stored?.revision, waiting };
  }

  /** @param {string} data */
  #keyOf(data) {
    const key = this.#photos.get(data) ?? `${Date.now()}-${Math.random()}`;
    if (!this.#photos.has(data)) putAside(key, data);
    this.#photos.set(data, key);
    return key;
  }
}
