// Starts the service worker, and tells the player what comes of it.

const SITE = new URL("../../../", import.meta.url);

/** @param {(report: import("../backend.js").Report) => void} report */
export async function keepForOffline(report) {
  /** @param {string} why */
  const cannot = (why) => report({ text: `The editor will not work offline, since ${why}.`, warning: true });
  if (!isSecureContext) return cannot("its address does not begin with https");
  const workers = navigator.serviceWorker;
  if (!workers) return cannot("this browser does not allow it");

  workers.addEventListener("message", ({ data }) => {
    if (!import.meta.url.includes(`/${data.folder}/`)) {
      report({ text: "A new version is ready. Reload the page when it suits you.", warning: true });
    }
  });
  workers.startMessages();
  try {
    const registration = await workers.register(new URL("service-worker.js", SITE));
    const first = registration.active ? null : registration.installing;
    first?.addEventListener("statechange", () => {
      if (first.state === "redundant" && !registration.active) cannot("it could not all be stored");
    });
    // A browser that finds no connection now will look again at the next visit.
    if (registration.active) await registration.update().catch(() => null);
  } catch {
    if (!workers.controller) cannot("this browser does not allow it");
  }
}
