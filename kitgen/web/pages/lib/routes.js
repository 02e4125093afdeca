// Where the player is. It lives in the address, so Back, reload and bookmarks work.

/** @param {(string | number)[]} parts */
export const link = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;

/** @param {(string | number)[]} parts */
export function go(...parts) {
  const address = link(...parts);
  if (location.hash === address) return;
  history.pushState(null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function route() {
  try {
    return location.hash.split("/").slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}
