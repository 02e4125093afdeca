// The engine of the static site, which runs in a Web Worker.

import { keepForOffline } from "./site/offline.js";

/**
 * @typedef {import("./backend.js").Answer} Answer
 * @typedef {import("./backend.js").Report} Report
 */

/** Why this browser cannot run the site, if it cannot. */
function obstacle() {
  const needs = ["Worker", "WebAssembly", "DecompressionStream", "OffscreenCanvas"];
  if (needs.every((name) => name in globalThis)) return "";
  return "This browser is too old for the editor, or has WebAssembly turned off. Update it, or try another.";
}

/**
 * @param {(report: Report) => void} report
 * @returns {Promise<import("./backend.js").Backend>}
 */
export function connect(report) {
  return new Promise((connected, failed) => {
    /** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
    const waiting = new Map();
    let calls = 0;
    let askedToPersist = false;
    let fault = "";

    /** @param {string} text */
    function stop(text) {
      fault = text;
      report({ text, failed: true });
      failed(new Error(text));
      for (const call of waiting.values()) call.reject(new Error(text));
      waiting.clear();
    }

    if (obstacle()) return stop(obstacle());
    report({ text: "Loading the editor", share: 0 });
    const worker = new Worker(new URL("site/worker.js", import.meta.url), { type: "module" });

    /** @type {import("./backend.js").Backend["call"]} */
    const call = (operation, args) =>
      new Promise((resolve, reject) => {
        if (fault) return reject(new Error(fault));
        waiting.set(++calls, { resolve, reject });
        worker.postMessage({ id: calls, operation, args: JSON.stringify(args) });
      });

    worker.onerror = () => stop("The editor could not load. Check the connection, and reload the page.");
    worker.onmessage = ({ data }) => {
      if (data.report) report(data.report);
      if (data.fault) stop(data.fault);
      if (data.ready) {
        report({ text: "Ready", share: 1 });
        connected({ call });
        keepForOffline(report);
      }
      if (data.saved && !askedToPersist) {
        // Otherwise a browser that is short of space may clear the armies unasked.
        askedToPersist = true;
        navigator.storage?.persist?.().catch(() => false);
      }
      if (data.id) {
        waiting.get(data.id)?.resolve(JSON.parse(data.answer));
        waiting.delete(data.id);
      }
    };
  });
}
