// The Import screen, which takes files or pasted text.

import { canChooseFolders, offerForImport } from "../../browser/files/offering.js";
import { classes, h, useLayoutEffect } from "../../lib/preact.js";
import { FileButton, IconButton } from "../../parts/buttons.js";
import { useTitle } from "../../parts/hooks.js";
import { PageHead, Panel } from "../../parts/layout.js";
import {
  forgetOffer,
  offeredNames,
  pastedRows,
  setPastedRows,
  withdrawOffer,
} from "../../state/importing.js";
import { openLinkIn } from "../../state/links.js";
import { ImportResult } from "./result.js";

const EXAMPLE = "Border Watch - 400 pts\n5x Rangers, elite, heavy armour\n10x Militia, basic, no armour";

/** The attribute that makes a file picker ask for a folder. */
const FOLDER_PICKER = { webkitdirectory: true };

const FileChooser = () =>
  h(
    "div",
    { class: "drop" },
    h(
      "div",
      { class: "row" },
      h(FileButton, { icon: "upload", multiple: true, onFiles: offerForImport }, "Choose files"),
      canChooseFolders() &&
        h(FileButton, { icon: "upload", onFiles: offerForImport, ...FOLDER_PICKER }, "Choose a folder"),
    ),
    h(
      "p",
      { class: "help" },
      "Or drop them here: Excel, OpenDocument, CSV, text, or a kitgen download, zipped or not.",
    ),
  );

/** What has been offered so far, each with a button that takes it off. */
const OfferedFiles = () =>
  offeredNames.value.length > 0 &&
  h(
    "ul",
    { class: "rows entries offered" },
    offeredNames.value.map((name) =>
      h(
        "li",
        { key: name },
        h("span", { class: "entry-words" }, name),
        h(IconButton, { icon: "close", label: `Leave out ${name}`, onPress: () => withdrawOffer(name) }),
      ),
    ),
  );

const PasteBox = () =>
  h(
    "div",
    { class: "field" },
    h("label", { for: "rows" }, "Or paste a list"),
    h("textarea", {
      // Cells keep their columns, and a chat's lines wrap.
      class: classes(pastedRows.value.includes("\t") && "pasted"),
      id: "rows",
      rows: 10,
      value: pastedRows.value,
      onInput: ({ currentTarget }) => openLinkIn(currentTarget.value) || setPastedRows(currentTarget.value),
      placeholder: EXAMPLE,
      spellcheck: false,
    }),
    h(
      "p",
      { class: "help" },
      "From a chat, a forum or another game, a spreadsheet’s cells with their headings, or a link to an army.",
    ),
  );

/** The ways to offer a list, beside what was read from it. Offered files are forgotten on leaving. */
export function ImportScreen() {
  useTitle("Import a list");
  useLayoutEffect(() => forgetOffer, []);
  return [
    h(PageHead, {
      title: "Import a list",
      lead: "From a chat or a spreadsheet, or an army, a campaign, house rules or photos that came from kitgen.",
    }),
    h(
      "div",
      { class: "wide halves" },
      h(Panel, { title: "Your list" }, h(FileChooser), h(OfferedFiles), h(PasteBox)),
      h(
        "section",
        { class: "panel", id: "read", tabindex: -1 },
        h("h2", null, "What was read"),
        h(ImportResult),
      ),
    ),
  ];
}
