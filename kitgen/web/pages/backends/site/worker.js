// Runs the engine's calls one at a time. A call is answered only once what it wrote is in storage.

import { startPython, Unreachable } from "./python.js";
import { Store } from "./storage.js";

const NEWER = "The armies here were saved by a newer version of the editor. Go online, and reload the page.";
const PHOTO_SIZED = 30_000;
const store = new Store();

/** @param {import("../backend.js").Report} report */
const report = (report) => postMessage({ report });

/** @param {any} error */
function whyNotSaved(error) {
  if (error?.name === "VersionError") return NEWER;
  return error?.name === "QuotaExceededError"
    ? "The browser's storage is full. Download your armies to be safe, then free some space on this device."
    : "The browser would not store this. Download your armies to be safe, then let this site store data.";
}

/**
 * The page keeps a change that is "unreachable", and tries it again. A photo would hold up all behind it.
 * @param {unknown} error
 * @param {string} args
 */
function notSaved(error, args) {
  const kind = args.length > PHOTO_SIZED ? "refused" : "unreachable";
  return JSON.stringify({ error: { kind, problems: [{ severity: "error", message: whyNotSaved(error) }] } });
}

/** @param {any} engine */
async function catchUp(engine) {
  for (const [name, data] of await store.news()) engine.receive(name, data);
}

/** @type {(engine: any, keeps: boolean, operation: string, args: string) => Promise<object>} */
const respond = async (engine, keeps, operation, args) => {
  for (;;) {
    // If storage fails, what is in memory can still be read and downloaded.
    if (keeps) await catchUp(engine).catch(() => null);
    const answer = await engine.call(operation, args);
    const written = engine.take_changes();
    const changes = written.toJs();
    written.destroy();
    if (!keeps || !changes.length) return { answer };
    try {
      if (await store.write(changes)) return { answer, saved: true };
      // Another tab wrote meanwhile. On its files, the engine finds whether the two conflict.
      engine.take_back();
      await catchUp(engine);
    } catch (error) {
      engine.take_back();
      return { answer: notSaved(error, args) };
    }
  }
};

/** Whether this browser stores anything. */
async function openStore() {
  try {
    await store.open();
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "VersionError") throw error;
    const text = "This browser lets the site store nothing. Download each army before you leave this page.";
    report({ text, warning: true });
    return false;
  }
}

/** @param {any} error */
function whyNotStarted(error) {
  if (error?.name === "VersionError") return NEWER;
  if (error instanceof Unreachable)
    return "The editor could not load. Check the connection, and reload the page.";
  return "The editor could not start in this browser. Update it, or try another. Your armies are untouched.";
}

try {
  const keeps = await openStore();
  const engine = await startPython(report, (answers) => postMessage({ answers }));
  if (keeps) await catchUp(engine);
  let queue = Promise.resolve();
  self.onmessage = ({ data: { id, operation, args } }) => {
    queue = queue.then(async () => {
      try {
        postMessage({ id, ...(await respond(engine, keeps, operation, args)) });
      } catch (error) {
        console.error(error);
        postMessage({ fault: "The editor has stopped. Reload the page: all that was saved is still there." });
      }
    });
  };
  postMessage({ ready: true });
} catch (error) {
  console.error(error);
  postMessage({ fault: whyNotStarted(error) });
}
