// Photos on their way to the engine. They would not fit in `memory.js`.

/**
 * Undefined where the browser refuses.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<string | undefined>}
 */
const stash = (mode, ask) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("kitgen-unsaved", 1);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("photos", mode);
      const request = ask(transaction.objectStore("photos"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);

/** @param {string} key @param {string} data */
export const putAside = (key, data) => stash("readwrite", (store) => store.put(data, key));

/** @param {string} key */
export const takeBack = (key) => stash("readonly", (store) => store.get(key));

/** @param {string} key */
export const throwAway = (key) => stash("readwrite", (store) => store.delete(key));
