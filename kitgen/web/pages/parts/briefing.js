// Shows a scenario's map and briefing, so that they can be read on a phone.

import { h } from "../lib/preact.js";
import { SheetBlocks } from "./blocks.js";
import { Drawing } from "./drawings.js";

/** @typedef {{briefing: import("../state/game-shapes.js").Briefing}} BriefingProps */

/** The argument that asks the engine for a map whose lettering suits this screen. */
export const mapWidth = () => ({ wide: matchMedia("(width >= 1100px)").matches });

/** The table as it prints, if there is one. @param {BriefingProps} props */
export const BriefingMap = ({ briefing: { title, map } }) =>
  map && h(Drawing, { svg: map, kind: "diagram map", label: `Map: ${title}` });

/** The story, the victory, the set-up and the special rules. @param {BriefingProps} props */
export const BriefingTerms = ({ briefing }) => h(SheetBlocks, { blocks: briefing.terms });

/**
 * Where each piece of terrain stands and what it does, folded away.
 * @param {BriefingProps} props
 */
export const BriefingTerrain = ({ briefing: { terrain, map } }) =>
  terrain.length > 0 &&
  h(
    "details",
    { class: "terrain-key" },
    h("summary", null, map ? "Measurements and terrain" : "Terrain"),
    h("div", { class: "stack tight" }, h(SheetBlocks, { blocks: terrain })),
  );
