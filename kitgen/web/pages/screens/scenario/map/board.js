// The map as it prints, with the handles that move and resize what is on it.

import { classes, h, useLayoutEffect, useMemo, useRef, useState } from "../../../lib/preact.js";
import { Drawing } from "../../../parts/drawings.js";
import { hasError, problemsWithin } from "../../../state/fields.js";
import { FINGER_REACH, frameOf, handlesOf, MOUSE_REACH } from "../../../state/scenario/targets.js";
import { placeText } from "../../../state/scenario/words.js";
import { focusMap, pressKey } from "./keys.js";
import { Pointing } from "./pointing.js";

/**
 * @import {ScenarioEditor} from "../../../state/scenario/editor.js"
 * @import {Picture, PlacedThing} from "../../../state/scenario/shapes.js"
 * @import {Lens} from "../../../state/scenario/targets.js"
 */

/** @param {string} input */
const reachOf = (input) => (input === "touch" ? FINGER_REACH : MOUSE_REACH);

/** Return an element's width in pixels, as it changes. @param {{current: HTMLElement | null}} element */
function useWidth(element) {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return width;
}

/**
 * The outline of one thing. It takes the focus when the thing is chosen.
 * @param {{editor: ScenarioEditor, thing: PlacedThing, lens: Lens, isHovered: boolean}} props
 */
function Outline({ editor, thing, lens, isHovered }) {
  const { id, label, place, shape, path, isDrawn } = thing;
  const { centre, width, height, angle } = frameOf(thing, lens);
  const isChosen = id === editor.chosenId.value;
  const problems = problemsWithin(editor.saved.problems, path).filter(({ severity }) => severity !== "note");
  const fault = problems.length > 0 && (hasError(problems) ? "faulty" : "doubtful");
  const said = [
    `${label}: ${placeText(place, shape, editor.saved.form)}.`,
    ...problems.map((one) => one.message),
  ];
  return h("div", {
    class: classes("thing", shape, isChosen && "picked", isHovered && "hovered", !isDrawn && "ghost", fault),
    style: {
      left: `${centre[0]}px`,
      top: `${centre[1]}px`,
      width: `${width}px`,
      height: `${height}px`,
      rotate: `${angle}rad`,
    },
    role: "button",
    tabindex: isChosen ? 0 : -1,
    "aria-label": said.join(" "),
    "aria-pressed": isChosen,
    // A screen reader's own cursor presses it without any pointer.
    onClick: ({ detail }) => !detail && (editor.chosenId.value = id),
  });
}

/** @param {{editor: ScenarioEditor, picture: Picture, onAdd: () => void}} props */
export function Board({ editor, picture: { svg, frame, aspect }, onAdd }) {
  const tableElement = useRef(/** @type {HTMLDivElement | null} */ (null));
  const pointing = useMemo(() => new Pointing(editor), [editor]);
  // What was used last. A browser shows the focus whenever a script moves it, even after a tap.
  const [input, setInput] = useState(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
  const reach = reachOf(input);
  const { table } = editor;
  const lens = { table, scale: useWidth(tableElement) / table[0], reach };
  const [dragged, hover] = [editor.dragged.value, pointing.hover.value];
  const things = editor.placed.map((thing) =>
    dragged && thing.id === editor.chosenId.value ? { ...thing, place: dragged, isDrawn: false } : thing,
  );
  const chosen = things.find(({ id }) => id === editor.chosenId.value);
  // Undo, or another tab, may take away the thing that has the focus.
  const hadFocus = document.activeElement?.matches(".thing");
  useLayoutEffect(() => void (hadFocus && !chosen && focusMap({ preventScroll: true })));
  const [left, top, width, height] = frame.map((share) => `${100 * share}%`);

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { x = 0, y = 0 } = tableElement.current?.getBoundingClientRect() ?? {};
    return [clientX - x, clientY - y];
  }
  /** @type {import("../../../lib/preact.js").ElementProps<"div">} */
  const editing = {
    role: "application",
    "aria-roledescription": "map editor",
    "aria-describedby": "map-keys",
    tabindex: chosen ? -1 : 0,
    onPointerDown(event) {
      if (event.button) return;
      setInput(event.pointerType);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointing.down(event, pointOf(event), { ...lens, reach: reachOf(event.pointerType) });
    },
    onPointerMove: (event) => pointing.move(event, pointOf(event), lens),
    onPointerUp(event) {
      pointing.up(event, lens);
      focusMap({ preventScroll: true });
    },
    onPointerCancel: () => pointing.cancel(),
    onPointerLeave: () => pointing.leave(),
    // The focus is for the chosen thing, and not for whatever the press landed on.
    onMouseDown(event) {
      event.preventDefault();
      focusMap({ preventScroll: true });
    },
    onKeyUp: () => setInput("keys"),
    onKeyDown(event) {
      if (dragged) event.key === "Escape" && pointing.cancel();
      else if (pressKey(event, editor, onAdd)) event.preventDefault();
    },
  };
  const isEditable = !editor.saved.read_only;
  return h(
    "div",
    {
      class: classes("board", input === "keys" && "by-keys"),
      style: { "--aspect": aspect, "--reach": `${reach}px`, cursor: hover.cursor },
      "aria-label": `Map of ${editor.saved.name}`,
      ...(isEditable ? editing : { role: "img" }),
    },
    h(Drawing, { svg, kind: "board-drawing" }),
    h(
      "div",
      { class: "board-table", ref: tableElement, style: { left, top, width, height } },
      isEditable &&
        things.map((thing) =>
          h(Outline, { key: thing.id, editor, thing, lens, isHovered: thing.id === hover.id }),
        ),
      chosen &&
        handlesOf(chosen, lens).map(({ at: [x, y] }) =>
          h("span", { class: "handle", style: { left: `${x}px`, top: `${y}px` } }),
        ),
    ),
  );
}
