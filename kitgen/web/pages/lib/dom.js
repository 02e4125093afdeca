// Screens describe themselves with `h`, and the page is patched to match. Elements stay in place, so typing
// keeps its focus and caret. Strings only ever become text.

import { draw } from "./drawing.js";

/**
 * @typedef {{tag: string, props: Record<string, any>, children: Child[]}} View
 * @typedef {View | string | number | false | null | undefined | Children} Child
 * @typedef {{length: number, [index: number]: Child}} Children
 * @typedef {{view: View | string, node: Element | Text, shown: Map<string, Shown>}} Shown
 */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Props are attributes, and also `key`, `style` (an object), `on…` (handlers), `created` (given the new
 * element) and `svg` (a drawing from the engine).
 * @param {string} selector A tag and its classes, such as "p.help".
 * @param {Record<string, any> | null} [props]
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || null }, children };
}

/** @type {Map<string, {inputs: unknown[], view: View}>} */
let described = new Map();
let describedBefore = described;

/**
 * A part that is described, and patched, only when one of its inputs is no longer the same object.
 * @param {string} name No other part on the page has it.
 * @param {unknown[]} inputs All that it depends on.
 * @param {() => View} describe
 */
export function reused(name, inputs, describe) {
  const old = describedBefore.get(name);
  const stands = old?.inputs.length === inputs.length && inputs.every((one, at) => one === old.inputs[at]);
  const part = stands ? old : { inputs, view: describe() };
  described.set(name, part);
  return part.view;
}

/** The box being typed in. What comes back from saving must not rewrite it. @type {EventTarget | null} */
let typing = null;

export function stopTyping() {
  // The box may now hold other text than its view.
  if (typing) described.clear();
  typing = null;
}

addEventListener("input", (event) => (typing = event.target), true);
addEventListener("focusout", stopTyping, true);
addEventListener("click", (event) => event.target !== typing && stopTyping(), true);

/** @param {Child} child @param {string} place @param {Map<string, View | string>} found */
function flatten(child, place, found) {
  if (Array.isArray(child)) child.forEach((each, index) => flatten(each, `${place}.${index}`, found));
  else if (typeof child === "string" || typeof child === "number") found.set(place, String(child));
  else if (child && "tag" in child) {
    const key = child.props.key == null ? place : `${place.replace(/\d+$/, "")}#${child.props.key}`;
    found.set(found.has(key + child.tag) ? place : key + child.tag, child);
  }
  return found;
}

/** @param {any} element @param {Record<string, any>} old @param {Record<string, any>} props */
function setProps(element, old, props) {
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name === "key" || name === "created") continue;
    if (name === "value") {
      if (element !== typing && element.value !== (value ?? "")) element.value = value ?? "";
    } else if (name === "checked" || name === "selected") element[name] = Boolean(value);
    else if (value === old[name]) continue;
    else if (name === "svg") draw(element, old.svg ?? "", value ?? "");
    else if (name === "style") {
      for (const key of Object.keys({ ...old.style, ...value })) {
        element.style.setProperty(key, value?.[key] ?? "");
      }
    } else if (name.startsWith("on")) element[name] = value;
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/** @param {Element} parent @param {Shown | undefined} old @param {View | string} view @returns {Shown} */
function patchOne(parent, old, view) {
  if (typeof view === "string") {
    const node = old?.node ?? document.createTextNode(view);
    if (old && old.view !== view) node.textContent = view;
    return { view, node, shown: new Map() };
  }
  if (old?.view === view) return old;
  const drawn = view.tag === "svg" || parent.namespaceURI === SVG;
  const node = /** @type {Element} */ (
    old?.node ?? (drawn ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag))
  );
  setProps(node, typeof old?.view === "object" ? old.view.props : {}, view.props);
  const shown = patch(node, old?.shown ?? new Map(), view.children);
  if (!old && view.props.created) queueMicrotask(() => view.props.created(node));
  return { view, node, shown };
}

/** @param {Element} parent @param {Map<string, Shown>} old @param {Child} children */
function patch(parent, old, children) {
  const wanted = flatten(children, "", new Map());
  for (const [key, { node }] of old) if (!wanted.has(key)) node.remove();
  /** @type {Map<string, Shown>} */
  const shown = new Map();
  let next = parent.firstChild;
  for (const [key, view] of wanted) {
    const one = patchOne(parent, old.get(key), view);
    if (one.node === next) next = next.nextSibling;
    else parent.insertBefore(one.node, next);
    shown.set(key, one);
  }
  return shown;
}

let paint = () => {};
let due = false;

/** Brings the page up to date, once, when the running code has finished. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    paint();
  });
}

/** @param {Element} root @param {() => Child} view */
export function mount(root, view) {
  /** @type {Map<string, Shown>} */
  let shown = new Map();
  paint = () => {
    [describedBefore, described] = [described, new Map()];
    shown = patch(root, shown, view());
  };
  paint();
}

/** Moves the focus once the page is up to date. @param {string} selector @param {boolean} [select] */
export function focusOn(selector, select = false) {
  redraw();
  queueMicrotask(() => {
    const element = document.querySelector(selector);
    if (element instanceof HTMLElement) element.focus();
    if (select && element instanceof HTMLInputElement) element.select();
  });
}

/** A handler that is given its control's value. @param {(value: string) => unknown} take */
export const withValue = (take) => (/** @type {Event} */ event) => {
  take(/** @type {HTMLInputElement} */ (event.target).value);
  redraw();
};
