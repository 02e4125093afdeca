// Every question to the engine passes through here.

import { connect } from "../backends/backend.js";
import { redraw } from "../lib/dom.js";

/** @import {Problem} from "./shapes.js" */

export class Refusal extends Error {
  /** @param {string} kind One of the engine's, or `unreachable`. @param {Problem[]} problems */
  constructor(kind, problems) {
    super(problems.map(({ message, remedy }) => [message, remedy].filter(Boolean).join(" ")).join(" "));
    this.kind = kind;
    this.problems = problems;
  }
}

/** @param {unknown} error @returns {Problem[]} */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  return [{ severity: "error", message: error instanceof Error ? error.message : String(error) }];
}

/** @type {{loading: import("../backends/backend.js").Report | null, warnings: Set<string>}} */
export const starting = { loading: null, warnings: new Set() };

const backend = connect((report) => {
  if (report.failed || report.warning) starting.warnings.add(report.text);
  if (!report.warning) starting.loading = report.failed || report.share === 1 ? null : report;
  redraw();
});

/** @param {string} operation @param {object} [args] @returns {Promise<any>} */
export async function call(operation, args = {}) {
  const answer = await (await backend).call(operation, args).catch((error) => {
    throw new Refusal("unreachable", problemsOf(error));
  });
  if (answer.error) throw new Refusal(answer.error.kind, answer.error.problems);
  return answer.result;
}

/**
 * The answer to the latest question. One is in flight at a time, and the last answer stays meanwhile.
 * @template T
 */
export class Query {
  /** @type {T | null} */
  value = null;
  /** @type {Problem[]} */
  problems = [];
  busy = false;
  #asked = "";
  /** @type {object | null} */
  #next = null;

  /** @param {string} operation */
  constructor(operation) {
    this.operation = operation;
  }

  /**
   * A view may call this whenever it is drawn: only a new question is sent.
   * @param {object} args
   * @param {unknown} [version] What else the answer depends on.
   */
  ask(args, version) {
    const question = JSON.stringify([args, version]);
    if (question !== this.#asked) {
      this.#asked = question;
      this.#next = args;
      if (!this.busy) this.#send();
    }
    return this.value;
  }

  /** Has the same question asked again. */
  expire() {
    this.#asked = "";
    redraw();
  }

  async #send() {
    this.busy = true;
    while (this.#next) {
      const args = this.#next;
      this.#next = null;
      try {
        this.value = await call(this.operation, args);
        this.problems = [];
      } catch (error) {
        this.value = null;
        this.problems = problemsOf(error);
      }
    }
    this.busy = false;
    redraw();
  }
}
