// Files or pasted rows. What was read is shown, with its warnings, before anything is saved.

import { factionLook } from "../lib/colour.js";
import { focusOn, h, withValue } from "../lib/dom.js";
import { readFile } from "../lib/files.js";
import { recall, remember } from "../lib/memory.js";
import { go } from "../lib/routes.js";
import { counted } from "../lib/words.js";
import { armyFacts, armyHead } from "../parts/armies.js";
import { button, fileButton, pageHead, panel, problemList, waiting } from "../parts/basics.js";
import { once } from "../state/actions.js";
import { call, Query } from "../state/engine.js";
import { attempt } from "../state/notices.js";

/** @import {Imported} from "../state/shapes.js" */

const EXAMPLE = "Name\tCount\tTier\tArmour\tWeapons\nRangers\t5\telite\theavy\trepeater";

/** @type {{name: string, data: string}[]} */
let files = [];
let text = recall("pasted") ?? "";

/** @param {string} pasted */
function setText(pasted) {
  files = [];
  text = pasted;
  remember("pasted", text || null);
}

/** @param {string} pasted */
export function offerText(pasted) {
  setText(pasted);
  go("import");
}

/** @param {File[]} chosen */
export const offerFiles = (chosen) =>
  attempt(async () => {
    files = await Promise.all(chosen.map(readFile));
    go("import");
    focusOn("#read");
  });

/** On a phone, what was read from a file lies below the screen. */
const reveal = () => files.length && document.getElementById("read")?.scrollIntoView({ block: "nearest" });

/** Pasted rows have no file to name. @param {import("../state/shapes.js").Problem[]} problems */
const placed = (problems) =>
  problemList(
    files.length
      ? problems
      : problems.map((one) => ({ ...one, place: one.place?.replace(/^.*\.csv:/, "Row ") })),
    { places: true },
  );

/** @param {Imported["armies"][number]} army */
const readArmy = (army) =>
  h(
    "li.army-tile",
    factionLook(army),
    armyHead(army, army.name),
    h(
      "div.stack.padded",
      null,
      h("b", null, armyFacts(army)),
      placed(army.problems),
      h(
        "ul.rows",
        null,
        army.lines.map(({ name, summary }) =>
          h("li", null, h("b", null, name), h("span.help", null, summary)),
        ),
      ),
    ),
  );

/** @returns {import("../main.js").Screen} */
export function importScreen() {
  /** @type {Query<Imported>} */
  const reading = new Query("import.read");

  /** @param {object} source */
  const keep = (source) =>
    once(async () => {
      /** @type {Imported} */
      const { armies } = await call("import.save", source);
      setText("");
      if (armies.length === 1) go("army", armies[0].army);
      else go();
    });

  function result() {
    if (!files.length && !text.trim())
      return h("p.help", null, "Nothing yet. You see the units here before they are saved.");
    const source = files.length ? { files } : { text };
    const read = reading.ask(source);
    if (!read) return placed(reading.problems) || waiting("Reading…");
    const { armies, others, problems } = read;
    const label =
      armies.length > 1 ? `Keep these ${armies.length} armies` : armies.length ? "Keep this army" : "Keep";
    return [
      armies.length + others.length > 0 &&
        button(label, () => keep(source), { icon: "tick", class: "primary", off: reading.busy }),
      placed(problems),
      h("ul.stack", { key: files.map(({ name }) => name).join(), created: reveal }, armies.map(readArmy)),
      others.length > 0 &&
        h(
          "p.help",
          null,
          `${counted(others.length, "other file")}: ${others.map(({ name }) => name).join(", ")}`,
        ),
    ];
  }

  const view = () => [
    pageHead("Import a list", "From a spreadsheet, or an army that you downloaded from kitgen."),
    h(
      "div.wide.halves",
      null,
      panel(
        "Your list",
        h(
          "div.drop",
          null,
          fileButton("Choose files", offerFiles, "upload", { multiple: true }),
          h(
            "p.help",
            null,
            files.map(({ name }) => name).join(", ") ||
              "Or drop them here: Excel, OpenDocument, CSV, or kitgen's own.",
          ),
        ),
        h(
          "div.field",
          null,
          h("label", { for: "rows" }, "Or paste rows"),
          h("textarea.pasted", {
            id: "rows",
            rows: 7,
            value: text,
            placeholder: EXAMPLE,
            spellcheck: "false",
            oninput: withValue(setText),
          }),
          h("p.help", null, "Copy the cells in your spreadsheet, headings included."),
        ),
      ),
      h("section.panel", { id: "read", tabindex: -1 }, h("h2", null, "What was read"), result()),
    ),
  ];

  return { view, title: () => "Import a list", leave: () => (files = []) };
}
