// An army's kit as a PDF.

import { h } from "../../lib/dom.js";
import { link } from "../../lib/routes.js";
import { tiles } from "../../parts/choices.js";
import { icon } from "../../parts/icons.js";
import { printing } from "../../parts/printing.js";

/** @import {Army} from "../../state/shapes.js" */

/** What stops the printing, each a link to where it is mended. @param {Army} army */
export function obstacles(army) {
  const mend = (/** @type {string} */ text, /** @type {(string | number)[]} */ ...place) =>
    h("a.mark", { href: link("army", army.army, ...place) }, icon("warning"), text);
  if (!army.units.length) return [mend("Add a unit first", "units")];
  const units = army.units.flatMap(({ ok, name }, index) =>
    ok ? [] : mend(`Mend ${name || "the unnamed unit"} first`, "units", index),
  );
  return units.length || !army.errors ? units : [mend("Mend the army's mistakes first", "details")];
}

export function printTab() {
  const view = printing("print.kit", "pieces");
  /** @type {string[]} */
  let only = [];

  return (/** @type {Army} */ army) => {
    const choices = army.units.map(({ name }, index) => ({ value: String(index), label: name }));
    only = only.filter((index) => Number(index) < choices.length);
    const notes = obstacles(army);
    return h(
      "div.wide",
      null,
      view({
        army: army.army,
        request: { army: army.army, units: only.length ? only.map(Number) : undefined },
        label: "Download PDF",
        version: army.revision,
        ready: notes.length === 0,
        notes,
        more: h(
          "fieldset.field",
          null,
          h("legend", null, "Reprint only these cards"),
          tiles("only", choices, only, (values) => (only = values), { kind: "chips" }),
        ),
      }),
    );
  };
}
