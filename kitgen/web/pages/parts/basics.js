// Small pieces that every screen uses.

import { h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { icon } from "./icons.js";

/**
 * @import {Child} from "../lib/dom.js"
 * @import {IconName} from "./icons.js"
 * @import {Change, Problem} from "../state/shapes.js"
 */

/**
 * A button that is `off` keeps the focus, which a disabled one would drop.
 * @param {Child} label
 * @param {() => unknown} run
 * @param {{icon?: IconName, off?: boolean} & Record<string, any>} [options]
 */
export function button(label, run, { icon: name, off, ...props } = {}) {
  const onclick = () => void (off || run());
  return h("button.button", { type: "button", onclick, "aria-disabled": off || null, ...props }, [
    name && icon(name),
    label,
  ]);
}

/** @param {IconName} name @param {string} label @param {() => unknown} run @param {Record<string, any>} [props] */
export const iconButton = (name, label, run, props) =>
  button(null, run, { icon: name, class: "bare", "aria-label": label, title: label, ...props });

/** A drawing from the engine, beside words that say the same. @param {string | null | undefined} svg */
export const art = (svg, kind = "") => svg && h("span.art", { svg, class: kind, "aria-hidden": true });

/** @param {string} text */
const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

/** @param {Problem[]} problems @param {{id?: string, places?: boolean, mend?: (change: Change) => void}} [options] */
export function problemList(problems, { id, places, mend } = {}) {
  const item = (/** @type {Problem} */ { severity, message, remedy, place, fix }) =>
    h(
      "li.problem",
      { class: severity },
      icon(severity === "note" ? "note" : "warning"),
      h(
        "span",
        null,
        places && place && h("b", null, `${place}: `),
        sentence(message),
        remedy && ` ${remedy} `,
        mend && fix && button(fix.label, () => fix.changes.forEach(mend), { class: "chip" }),
      ),
    );
  return problems.length > 0 && h("ul.problems", { id }, problems.map(item));
}

/** @param {string} text */
export const waiting = (text) => h("p.waiting", { role: "status" }, h("span.spinner"), text);

/** @param {string} title @param {Child[]} children */
export const panel = (title, ...children) => h("section.panel", null, h("h2", null, title), children);

/** @param {string} title @param {string} lead */
export const pageHead = (title, lead) =>
  h("div.banner", null, h("div.wide.page-head", null, h("h1", null, title), h("p", null, lead)));

/** @param {string} title @param {() => void} close @param {Child[]} children */
export function dialog(title, close, ...children) {
  /** Closing it the browser's way gives the focus back. @param {EventTarget | null} inside */
  const shut = (inside) => /** @type {Element} */ (inside).closest("dialog")?.close();
  return h(
    "dialog",
    {
      "aria-label": title,
      created: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
      onclose: close,
      onclick: (/** @type {Event} */ { target }) =>
        void (target instanceof HTMLDialogElement && shut(target)),
    },
    h(
      "div.dialog-head",
      null,
      h("h2", null, title),
      iconButton("close", "Close", close, { onclick: (/** @type {Event} */ event) => shut(event.target) }),
    ),
    h("div.dialog-body", null, children),
  );
}

/** @param {string} label @param {[address: string, text: string, current: boolean][]} links */
export const tabs = (label, links, kind = "tabs") =>
  h(
    "nav",
    { class: kind, "aria-label": label },
    links.map(([href, text, current]) => h("a", { href, "aria-current": current ? "page" : null }, text)),
  );

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 * @param {IconName} name
 * @param {Record<string, any>} props
 */
export function fileButton(label, take, name, props) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) take(files);
  };
  return h("label.button", null, icon(name), label, h("input.cover", { type: "file", onchange, ...props }));
}
