// The form for choosing what to print and how. A kit and a battle pack share it.

import { h } from "../../lib/preact.js";
import { Button } from "../buttons.js";
import { Tiles } from "../fields/choices.js";
import { FormField } from "../fields/field.js";
import { useAnswer, useStoredEntries } from "../hooks.js";
import { Panel } from "../layout.js";
import { Waiting } from "../problems.js";
import { PrintOrder } from "./order.js";
import { drawPiece, optionDrawer } from "./pictures.js";

/**
 * @import {Children} from "../../lib/preact.js"
 * @import {PrintJob} from "../../state/print-job.js"
 * @import {PrintForm} from "../../state/game-shapes.js"
 * @import {Field} from "../../state/shapes.js"
 */

/** @param {{job: PrintJob, form: PrintForm, morePieces: Children}} props */
function PiecesPanel({ job, form, morePieces }) {
  const choices = form[job.piecesKey];
  const all = choices.map(({ value }) => value);
  return h(
    Panel,
    { title: "What to print" },
    h(
      "div",
      { class: "row shortcuts" },
      h(Button, { kind: "chip", onPress: () => job.choosePieces(all) }, "Everything"),
      all.includes("cards") &&
        h(Button, { kind: "chip", onPress: () => job.choosePieces(["cards"]) }, "Only cards"),
    ),
    h(
      "fieldset",
      { "aria-label": "Pieces" },
      h(Tiles, {
        name: "pieces",
        choices,
        value: job.settings(form).pieces,
        onChoose: (pieces) => job.choosePieces(pieces),
        kind: "roomy",
        showHelp: true,
        drawChoice: drawPiece,
      }),
    ),
    morePieces,
  );
}

/** @param {{job: PrintJob, form: PrintForm}} props */
export function OptionsPanel({ job, form }) {
  const { options } = job.settings(form);
  /** @param {Field} field */
  const optionField = (field) =>
    h(FormField, {
      key: field.key,
      field,
      id: `print-${field.key}`,
      value: options[field.key],
      onChange: (value) => job.choices.set({ [field.key]: value }),
      drawChoice: optionDrawer(field.key),
    });
  return h(
    Panel,
    { title: "How to print it" },
    h("div", { class: "fields" }, form.options.filter((field) => !field.advanced).map(optionField)),
    h(
      "details",
      null,
      h("summary", null, "More options"),
      h("div", { class: "fields" }, form.options.filter((field) => field.advanced).map(optionField)),
    ),
  );
}

/**
 * The pieces and options to choose from, beside the button that makes the PDF.
 * `version` changes when the army's files may have. `madeFrom` is for a PDF of more than that one army.
 * @param {{army: string, version: unknown, madeFrom?: string, morePieces?: Children}
 *   & import("./order.js").OrderProps} props
 */
export function Printing({ army, version, madeFrom, morePieces, ...order }) {
  const { job } = order;
  const { answer: form, problems } = useAnswer(job.form, { army }, version);
  const chosen = useStoredEntries(job.choices);
  if (!form || !chosen) return h(Waiting, { text: "Getting the choices…", problems });
  return h(
    "div",
    { class: "printing" },
    h("div", { class: "stack" }, h(PiecesPanel, { job, form, morePieces }), h(OptionsPanel, { job, form })),
    h(PrintOrder, { ...order, form, madeFrom: madeFrom ?? form.made_from }),
  );
}
