// The panel that sums up what is to be printed, makes the PDF, and says what came of it.

import { saveFile } from "../../browser/files/moving.js";
import { classes, h, useLayoutEffect, useRef } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { Button } from "../buttons.js";
import { ProblemList } from "../problems.js";
import { OfferedFile } from "../site/offered-file.js";

/**
 * @import {PrintJob, PrintOutcome} from "../../state/print-job.js"
 * @import {PrintForm} from "../../state/game-shapes.js"
 *
 * @typedef {object} OrderProps
 * @property {PrintJob} job
 * @property {object} subject The arguments that say what to print, without pieces and options.
 * @property {string} [piecesText] Says what is printed, in place of the count of pieces.
 * @property {string} buttonText
 * @property {boolean} ready Whether it can be printed.
 * @property {import("../../lib/preact.js").Children} [obstacles] Why it cannot.
 */

/**
 * Return the count of pieces and the main options in one line.
 * @param {PrintJob} job
 * @param {PrintForm} form
 * @param {string} [piecesText]
 */
function orderSummary(job, form, piecesText) {
  const { pieces, options } = job.settings(form);
  if (!pieces.length) return "Tick at least one piece.";
  const labels = form.options
    .filter((field) => !field.advanced)
    .flatMap(({ key, choices }) => choices?.find(({ value }) => value === options[key])?.label ?? []);
  return [piecesText || countOf(pieces.length, "piece"), ...labels].join(" · ");
}

/**
 * A link to the PDF with advice on printing it, or why there is none.
 * @param {{outcome: PrintOutcome}} props
 */
export function Outcome({ outcome: { printed, address, problems } }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return h(
    "div",
    { ref: box, class: "stack tight" },
    printed && [
      h(OfferedFile, { file: printed, address, detail: countOf(printed.pages, "page") }),
      h(
        "ol",
        { class: "advice" },
        printed.advice.map((sentence) => h("li", null, sentence)),
      ),
    ],
    h(ProblemList, { problems }),
  );
}

/**
 * The summary, the button and the last outcome.
 * @param {OrderProps & {form: PrintForm, madeFrom: string}} props
 */
export function PrintOrder({ job, form, subject, madeFrom, piecesText, buttonText, ready, obstacles }) {
  const request = { ...subject, ...job.settings(form) };
  const busy = job.busy.value;
  const outcome = job.outcomeOf(request, madeFrom);
  return h(
    "section",
    { class: "panel order", "aria-label": "Your PDF" },
    h("p", { class: "help order-summary" }, orderSummary(job, form, piecesText)),
    obstacles,
    h(
      Button,
      {
        icon: busy ? undefined : "download",
        kind: classes("primary", busy && "busy"),
        inactive: busy || !ready || !request.pieces.length,
        onPress: () => job.print(request, madeFrom, saveFile),
      },
      busy ? [h("span", { class: "spinner" }), "Making the PDF…"] : buttonText,
    ),
    h("div", { role: "status" }, outcome && h(Outcome, { outcome })),
  );
}
