// Small things that this browser keeps. Where it forbids that, they last as long as the page.

const FORMAT = 1;
/** @type {Map<string, unknown>} */
const fallback = new Map();

/** Two clubs' sites may share a host. @param {string} key */
const named = (key) => `kitgen:${new URL(".", location.href).pathname}:${key}`;

/** @param {string} key @returns {any} */
export function recall(key) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    const stored = JSON.parse(localStorage.getItem(named(key)) ?? "null");
    return stored?.format === FORMAT ? stored.value : null;
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(named(key));
    else localStorage.setItem(named(key), JSON.stringify({ format: FORMAT, value }));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}
