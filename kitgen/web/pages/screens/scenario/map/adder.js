// The dialog that adds a piece of terrain, an objective or the goal.

import { h } from "../../../lib/preact.js";
import { Art } from "../../../parts/drawings.js";
import { useAnswer } from "../../../parts/hooks.js";
import { Query } from "../../../state/query.js";
import { Dialog } from "../../../parts/layout.js";
import { focusMap } from "./keys.js";

/** @import {Choice} from "../../../state/shapes.js" */

const MARKER = { value: "marker", label: "Objective", help: "Held by the side with more figures near it." };
const GOAL = { value: "goal", label: "Goal", help: "Where a breakthrough must reach." };
/**
 * The drawings of the kinds of terrain, kept for the next time.
 * @type {Query<{pictures: Record<string, string>}>}
 */
const drawings = new Query("scenario.kinds");

/** @param {{editor: import("../../../state/scenario/editor.js").ScenarioEditor, onClose: () => void}} props */
export function Adder({ editor, onClose }) {
  const { kinds, most } = editor.saved.form;
  const pictures = useAnswer(drawings, editor.shownWith, kinds).answer?.pictures ?? {};
  const { terrain = [], markers = [], zones = [] } = editor.values.value ?? {};
  /** @param {Choice} choice @param {boolean} isFull @param {() => void} add */
  const tile = ({ value, label, help }, isFull, add) =>
    h(
      "button",
      {
        class: "kind-tile",
        type: "button",
        disabled: isFull,
        "aria-label": `Add ${label.toLowerCase()}`,
        onClick() {
          add();
          onClose();
          focusMap();
        },
      },
      h(Art, {
        svg: pictures[value] ?? "",
        kind: `of-${value === "marker" || value === "goal" ? value : "terrain"}`,
      }),
      h("b", null, label),
      h("span", { class: "help" }, help),
    );
  /** @param {string} title @param {"terrain" | "markers"} list @param {number} count */
  const heading = (title, list, count) =>
    h(
      "h3",
      { class: "ruled" },
      title,
      h(
        "small",
        null,
        `${count} of ${most[list]}${editor.isFull(list) ? ". Delete one to add another." : ""}`,
      ),
    );
  const hasGoal = zones.some(({ id }) => id === "goal");
  return h(
    Dialog,
    { title: "Add to the table", onClose },
    heading("Terrain", "terrain", terrain.length),
    h(
      "div",
      { class: "kind-tiles" },
      kinds.map((kind) => tile(kind, editor.isFull("terrain"), () => editor.addTerrain(kind))),
    ),
    heading("Objectives", "markers", markers.length),
    h(
      "div",
      { class: "kind-tiles" },
      tile(MARKER, editor.isFull("markers"), () => editor.addMarker()),
      !hasGoal && tile(GOAL, false, () => editor.addGoal()),
    ),
  );
}
