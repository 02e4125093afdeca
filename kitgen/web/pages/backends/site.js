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
 * @returns {import("./backend.js").Backend}
 */
export function connect(report) {
  /** @type {Map<number, {operation: string, args: string, resolve: (answer: Answer) => void,
   * reject: (error: Error) => void}>} */
  const waiting = new Map();
  /** Those that the site ships, by their operations. @type {Record<string, Answer>} */
  let readyMade = {};
  let calls = 0;
  let ready = false;
  let askedToPersist = false;
  let fault = "";

  /** @param {string} text */
  function stop(text) {
    fault = text;
    report({ text, failed: true });
    for (const call of waiting.values()) call.reject(new Error(text));
    waiting.clear();
  }

  /** @param {number} id @param {Answer} answer */
  function settle(id, answer) {
    waiting.get(id)?.resolve(answer);
    waiting.delete(id);
  }

  /** @param {number} id @param {{operation: string, args: string}} call */
  function send(id, { operation, args }) {
    if (Object.hasOwn(readyMade, operation)) settle(id, readyMade[operation]);
    else if (ready) worker?.postMessage({ id, operation, args });
  }

  function start() {
    report({ text: "Loading the editor", share: 0 });
    const started = new Worker(new URL("site/worker.js", import.meta.url), { type: "module" });
    started.onerror = () => stop("The editor could not load. Check the connection, and reload the page.");
    started.onmessage = ({ data }) => {
      if (data.report) report(data.report);
      if (data.fault) stop(data.fault);
      if (data.answers) readyMade = data.answers;
      if (data.ready) {
        ready = true;
        report({ text: "Ready", share: 1 });
        keepForOffline(report);
      }
      if (data.answers || data.ready) for (const [id, call] of waiting) send(id, call);
      if (data.saved && !askedToPersist) {
        // Otherwise a browser that is short of space may clear the armies unasked.
        askedToPersist = true;
        navigator.storage?.persist?.().catch(() => false);
      }
      if (data.id) settle(data.id, JSON.parse(data.answer));
    };
    return started;
  }

  if (obstacle()) stop(obstacle());
  const worker = fault ? null : start();
  return {
    call: (operation, args) =>
      new Promise((resolve, reject) => {
        if (fault) return reject(new Error(fault));
        const call = { operation, args: JSON.stringify(args), resolve, reject };
        waiting.set(++calls, call);
        send(calls, call);
      }),
  };
}
