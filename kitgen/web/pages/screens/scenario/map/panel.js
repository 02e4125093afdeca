// The map, with what is said of the chosen thing and the buttons that act on it.

import { h, useState } from "../../../lib/preact.js";
import { Button } from "../../../parts/buttons.js";
import { Panel } from "../../../parts/layout.js";
import { placeText } from "../../../state/scenario/words.js";
import { FaultCount } from "../faults.js";
import { Adder } from "./adder.js";
import { Board } from "./board.js";
import { focusMap, ToldKeys } from "./keys.js";
import { AddMapButton } from "./size.js";

/** @import {ScenarioEditor} from "../../../state/scenario/editor.js" */

/**
 * Where the chosen thing is, even as it is dragged. It is above the map, clear of the hand.
 * @param {{editor: ScenarioEditor}} props
 */
function Readout({ editor }) {
  const { chosen } = editor;
  const place = editor.dragged.value ?? chosen?.place;
  return h(
    "p",
    { class: "readout" },
    h("b", null, chosen?.label ?? "The table"),
    h(FaultCount, { editor }),
    h(
      "span",
      { class: "help" },
      chosen && place
        ? placeText(place, chosen.shape, editor.saved.form)
        : "Choose a thing, then drag it or its handles.",
    ),
  );
}

/** @param {{editor: ScenarioEditor, onAdd: () => void}} props */
function Tools({ editor, onAdd }) {
  const thing = editor.placed.find(({ id }) => id === editor.chosenId.value);
  /**
   * @param {import("../../../parts/icons.js").IconName} icon
   * @param {string} verb
   * @param {unknown} applies
   * @param {() => unknown} onPress
   */
  const tool = (icon, verb, applies, onPress) =>
    h(
      Button,
      {
        icon,
        inactive: !applies,
        repeats: icon === "turn",
        label: applies ? `${verb} ${thing?.label}` : verb,
        onPress,
      },
      verb,
    );
  function remove() {
    if (thing) editor.remove(thing);
    focusMap({ preventScroll: true });
  }
  return h(
    "div",
    { class: "map-tools" },
    h(Button, { icon: "add", kind: "primary", label: "Add to the table", onPress: onAdd }, "Add"),
    tool("turn", "Turn", thing && thing.shape !== "spot", () => thing && editor.turn(thing, 1)),
    tool(
      "copy",
      "Copy",
      thing && thing.list !== "zones" && !editor.isFull(thing.list),
      () => thing && editor.copy(thing),
    ),
    tool("bin", "Delete", thing && editor.isSpare(thing), remove),
  );
}

/** @param {{editor: ScenarioEditor}} props */
const Announcer = ({ editor }) => h("p", { class: "unseen", role: "status" }, editor.announcement.value);

/** @param {{editor: ScenarioEditor, picture: import("../../../state/scenario/shapes.js").Picture}} props */
export function MapPanel({ editor, picture }) {
  const [isAdding, setAdding] = useState(false);
  const onAdd = () => setAdding(true);
  const board = h(Board, { editor, picture, onAdd });
  return h(
    "section",
    { class: "panel map-panel", "aria-label": "The map" },
    editor.saved.read_only
      ? board
      : [h(Readout, { editor }), board, h(Tools, { editor, onAdd }), h(ToldKeys), h(Announcer, { editor })],
    isAdding && h(Adder, { editor, onClose: () => setAdding(false) }),
  );
}

/** Stands in for a map that there is not, or that has no size. @param {{editor: ScenarioEditor}} props */
export const NoMap = ({ editor }) =>
  h(
    Panel,
    { title: "No map yet" },
    editor.saved.values?.map
      ? h("p", null, "Choose the table’s size, and its map will show.")
      : [
          h(
            "p",
            null,
            "With a map, the briefing shows where everything goes, and kitgen plays its games on it.",
          ),
          !editor.saved.read_only && h(AddMapButton, { editor }),
        ],
  );
