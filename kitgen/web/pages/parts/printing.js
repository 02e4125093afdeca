// Choosing what to print and how, and getting the PDF. A kit and a battle pack share it.

import { h, redraw } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { counted } from "../lib/words.js";
import { allSaved } from "../state/draft.js";
import { call, problemsOf, Query } from "../state/engine.js";
import { Kept } from "../state/kept.js";
import { button, panel, problemList, waiting } from "./basics.js";
import { tiles } from "./choices.js";
import { fieldView } from "./fields.js";
import { icon } from "./icons.js";
import { optionPicture, piecePicture } from "./print-pictures.js";

/** @import {Field, Printed, PrintForm, Problem} from "../state/shapes.js" */
/** @typedef {{request: string, printed?: Printed, address?: string, problems: Problem[]}} Outcome */

/** @param {"print.kit" | "print.battle"} operation @param {"pieces" | "battle_pieces"} list */
export function printing(operation, list) {
  /** @type {Query<PrintForm>} */
  const form = new Query("print.form");
  // The printer and its paper are the same for every army.
  const kept = new Kept("print");
  let busy = false;
  /** @type {Outcome | null} */
  let last = null;

  /** @param {object} request @param {string} signature */
  async function make(request, signature) {
    busy = true;
    last = null;
    redraw();
    try {
      await allSaved();
      /** @type {Printed} */
      const printed = await call(operation, request);
      last = { request: signature, printed, address: saveFile(printed), problems: printed.problems };
    } catch (error) {
      last = { request: signature, problems: problemsOf(error) };
    }
    busy = false;
    redraw();
  }

  /** @param {Outcome} outcome */
  const result = ({ printed, address, problems }) =>
    h(
      "div.stack.tight",
      { created: (/** @type {Element} */ element) => element.scrollIntoView({ block: "nearest" }) },
      printed && [
        h(
          "p.done",
          null,
          icon("tick"),
          h(
            "span",
            null,
            h("a", { href: address, target: "_blank" }, printed.name),
            ` is downloaded: ${counted(printed.pages, "page")}.`,
          ),
        ),
        h(
          "ol.advice",
          null,
          printed.advice.map((sentence) => h("li", null, sentence)),
        ),
      ],
      problemList(problems),
    );

  /**
   * @param {object} settings
   * @param {string} settings.army
   * @param {object} settings.request What to print.
   * @param {string} settings.label
   * @param {unknown} settings.version
   * @param {boolean} settings.ready
   * @param {import("../lib/dom.js").Child} [settings.notes]
   * @param {import("../lib/dom.js").Child} [settings.more]
   */
  return function view({ army, request, label, version, ready, notes, more }) {
    const offered = form.ask({ army }, version);
    const chosen = kept.get();
    if (!offered || !chosen) return problemList(form.problems) || waiting("Getting the choices…");
    const all = offered[list].map(({ value }) => value);
    const pieces = all.filter((piece) => chosen[list]?.includes(piece) ?? true);
    const valueOf = (/** @type {Field} */ { key, value }) => chosen[key] ?? value;
    const options = Object.fromEntries(offered.options.map((field) => [field.key, valueOf(field)]));
    const whole = { ...request, pieces, options };
    const signature = JSON.stringify([whole, version]);
    const option = (/** @type {Field} */ field) =>
      fieldView(field, {
        id: `print-${field.key}`,
        value: valueOf(field),
        picture: optionPicture(field.key),
        set: (value) => kept.set({ [field.key]: value }),
      });
    const advanced = offered.options.filter((field) => field.advanced);
    const pick = (/** @type {string[]} */ values) => kept.set({ [list]: values });
    const summary = offered.options.flatMap((field) =>
      field.advanced ? [] : (field.choices?.find(({ value }) => value === valueOf(field))?.label ?? []),
    );
    return h(
      "div.printing",
      null,
      h(
        "div.stack",
        null,
        panel(
          "What to print",
          h(
            "div.row.shortcuts",
            null,
            button("Everything", () => pick(all), { class: "chip" }),
            all.includes("cards") && button("Only cards", () => pick(["cards"]), { class: "chip" }),
          ),
          h(
            "fieldset",
            { "aria-label": "Pieces" },
            tiles("pieces", offered[list], pieces, pick, {
              kind: "roomy",
              helps: true,
              picture: piecePicture,
            }),
          ),
        ),
        panel(
          "How to print it",
          h("div.fields", null, offered.options.filter((field) => !field.advanced).map(option)),
          h(
            "details",
            null,
            h("summary", null, "More options"),
            h("div.fields", null, advanced.map(option), more),
          ),
        ),
      ),
      h(
        "section.panel.order",
        { "aria-label": "Your PDF" },
        h(
          "p.help.order-summary",
          null,
          pieces.length
            ? [counted(pieces.length, "piece"), ...summary].join(" · ")
            : "Tick at least one piece.",
        ),
        notes,
        button(busy ? [h("span.spinner"), "Making the PDF…"] : label, () => make(whole, signature), {
          icon: busy ? undefined : "download",
          class: busy ? "primary busy" : "primary",
          off: busy || !ready || !pieces.length,
        }),
        h("div", { role: "status" }, last?.request === signature && result(last)),
      ),
    );
  };
}
