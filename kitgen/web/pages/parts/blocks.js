// A sheet's blocks as a page that fits a phone.

import { h } from "../lib/dom.js";

/** @import {Block, Runs} from "../state/shapes.js" */

/** Letters of a heading that is kept on one line. */
const SHORT = 6;

/** @param {Runs | undefined} runs */
const text = (runs) =>
  runs?.map((run) => h(run.bold ? "b" : "span", { class: run.tone && `tone-${run.tone}` }, run.text));

/** @param {Extract<Block, {kind: "table"}>} table */
function tableView({ head, rows }) {
  const colspan = Math.max(head.length, ...rows.map(({ cells }) => cells?.length ?? 0));
  const headings = head.map((cell) => {
    const { length } = cell.map((run) => run.text).join("");
    return h(length ? "th" : "td", { class: length <= SHORT && "unbroken" }, text(cell));
  });
  const body = rows.map(({ cells, note, band }) => [
    band && h("tr.band", null, h("td", { colspan }, text(band))),
    cells &&
      h(
        "tr",
        null,
        cells.map((cell) => h("td", null, text(cell))),
      ),
    Boolean(note?.length) && h("tr.note", null, h("td", { colspan }, text(note))),
  ]);
  return h(
    "div.table",
    { tabindex: 0 },
    h("table", null, head.length > 0 && h("thead", null, h("tr", null, headings)), h("tbody", null, body)),
  );
}

/** @param {Block} block @returns {import("../lib/dom.js").Child} */
export function blockView(block) {
  switch (block.kind) {
    case "heading":
      return h(block.minor ? "h3" : "h2.ruled", null, text(block.text));
    case "paragraph":
      return h(
        "p",
        { class: block.marker && "marked" },
        block.marker && h("b.marker", null, block.marker),
        h("span", null, text(block.text)),
      );
    case "table":
      return tableView(block);
    case "panel":
      return h(
        "div.inset",
        null,
        block.title && h("p.eyebrow", null, block.title),
        block.blocks.map(blockView),
      );
    case "picture":
      return h("div.diagram", { svg: block.svg });
  }
}

/** @param {{label: string, share: number, text: string}[]} rows Shares run from 0 to 1. */
export const bars = (rows) =>
  h(
    "ul.bars",
    null,
    rows.map(({ label, share, text: figure }) =>
      h(
        "li",
        null,
        h("span", null, label),
        h("span.meter", null, h("span", { style: { width: `${100 * share}%` } })),
        h("b", null, figure),
      ),
    ),
  );
