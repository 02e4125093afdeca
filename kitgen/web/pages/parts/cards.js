// The real card, as the engine draws it for print.

import { h, redraw } from "../lib/dom.js";
import { dialog, iconButton } from "./basics.js";

/** @import {Card} from "../state/shapes.js" */

/** @param {Card["faces"][number]} face @param {string} name */
export const faceView = ({ side, svg }, name) =>
  h("div.face", { svg, class: side, role: "img", "aria-label": `${name}: card ${side}` });

let enlarged = false;

/** @param {boolean} value */
function enlarge(value) {
  enlarged = value;
  redraw();
}

/**
 * @param {Card | null} card
 * @param {string} name
 * @param {boolean} mistaken The unit has an error, so this is its last good card.
 * @param {import("../lib/dom.js").Child} [below]
 */
export function preview(card, name, mistaken, below) {
  const faces = () => card?.faces.map((face) => faceView(face, name));
  const note = card ? "This is the last good card." : "The card shows once the mistake is mended.";
  return h(
    "aside.preview",
    { "aria-label": "Card", class: mistaken ? "outdated" : "" },
    h(
      "div.faces",
      { onclick: () => enlarge(Boolean(card)) },
      faces() ?? [h("div.face.blank"), h("div.face.blank")],
    ),
    card && iconButton("enlarge", "Enlarge the card", () => enlarge(true), { class: "bare enlarge" }),
    h("p.preview-note", { role: "status" }, mistaken && note),
    below,
    enlarged && dialog(name, () => enlarge(false), h("div.faces.large", { tabindex: 0 }, faces())),
  );
}
