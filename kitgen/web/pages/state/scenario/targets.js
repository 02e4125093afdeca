// Works out where the map's things and handles are on the screen, and which of them a pointer means.
//
// Points are pixels from the table's top left corner.

import { boundsOf, clamp } from "./places.js";

/**
 * @import {PlacedThing} from "./shapes.js"
 *
 * @typedef {object} Lens How the table is shown.
 * @property {number[]} table Its width and depth in inches.
 * @property {number} scale Pixels to the inch.
 * @property {number} reach How far a pointer may miss by: half the size of a target.
 *
 * @typedef {{at: number[], indexes: number[], cursor: string}} Handle It moves these numbers of a place.
 * @typedef {{centre: number[], width: number, height: number, angle: number}} Frame
 */

export const FINGER_REACH = 22;
export const MOUSE_REACH = 10;
/** How far outside the table a handle may be, and still be on a phone's screen. */
const OVERHANG = 10;

/**
 * Return the rectangle that a thing covers. A wall's has no height, and is turned.
 * @param {PlacedThing} thing
 * @param {Lens} lens
 * @returns {Frame}
 */
export function frameOf({ place, shape }, { table, scale }) {
  const [west, south, east, north] = boundsOf(place);
  const centre = [((west + east) / 2) * scale, (table[1] - (south + north) / 2) * scale];
  const [width, height] = [(east - west) * scale, (north - south) * scale];
  if (shape !== "line") return { centre, width, height, angle: 0 };
  const angle = Math.atan2(place[1] - place[3], place[2] - place[0]);
  return { centre, width: Math.hypot(width, height), height: 0, angle };
}

/**
 * Return a thing's handles. Those of a small thing stand off from it, so that it can still be dragged.
 * @param {PlacedThing} thing
 * @param {Lens} lens
 * @returns {Handle[]}
 */
export function handlesOf(thing, lens) {
  const { centre, width, height, angle } = frameOf(thing, lens);
  const { table, scale, reach } = lens;
  /** @param {number[]} offset @param {number[]} indexes @param {string} cursor */
  const handle = (offset, indexes, cursor) => ({
    at: offset.map((pixels, axis) => clamp(centre[axis] + pixels, -OVERHANG, table[axis] * scale + OVERHANG)),
    indexes,
    cursor,
  });
  if (thing.shape === "spot") return [];
  if (thing.shape === "line") {
    const half = Math.max(width / 2, 1.6 * reach);
    const end = (/** @type {number} */ way) => [way * half * Math.cos(angle), way * half * Math.sin(angle)];
    return [handle(end(-1), [0, 1], "crosshair"), handle(end(1), [2, 3], "crosshair")];
  }
  const [x, y] = [width, height].map((length) => Math.max(length / 2, 1.2 * reach));
  const corners = [
    handle([-x, y], [0, 1], "nesw-resize"),
    handle([x, y], [2, 1], "nwse-resize"),
    handle([-x, -y], [0, 3], "nwse-resize"),
    handle([x, -y], [2, 3], "nesw-resize"),
  ];
  const hasRoom = (/** @type {number} */ length) => length > 4 * reach;
  return [
    ...corners,
    ...(hasRoom(width) ? [handle([0, y], [1], "ns-resize"), handle([0, -y], [3], "ns-resize")] : []),
    ...(hasRoom(height) ? [handle([-x, 0], [0], "ew-resize"), handle([x, 0], [2], "ew-resize")] : []),
  ];
}

/** @param {number[]} point @param {number[]} other */
export const distanceBetween = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/**
 * Return the handle that a point means, unless it is nearer to the thing's middle.
 * @param {number[]} point
 * @param {PlacedThing} thing
 * @param {Lens} lens
 */
export function handleAt(point, thing, lens) {
  const away = (/** @type {Handle} */ { at }) => distanceBetween(point, at);
  const [nearest] = handlesOf(thing, lens).sort((one, other) => away(one) - away(other));
  const limit = Math.min(lens.reach, distanceBetween(point, frameOf(thing, lens).centre));
  return nearest && away(nearest) <= limit ? nearest : undefined;
}

/** Return how far a point is outside a frame. @param {number[]} point @param {Frame} frame */
function gapTo([x, y], { centre, width, height, angle }) {
  const [east, down] = [x - centre[0], y - centre[1]];
  const along = Math.abs(east * Math.cos(angle) + down * Math.sin(angle));
  const across = Math.abs(down * Math.cos(angle) - east * Math.sin(angle));
  return Math.hypot(Math.max(0, along - width / 2), Math.max(0, across - height / 2));
}

/**
 * Return the things that a point may mean, the likeliest first: the near before the far, the small before
 * the large, and zones last.
 * @param {number[]} point
 * @param {PlacedThing[]} things
 * @param {Lens} lens
 */
export function thingsAt(point, things, lens) {
  const costs = things.flatMap((thing) => {
    const frame = frameOf(thing, lens);
    const [gap, thickness] = [gapTo(point, frame), Math.min(frame.width, frame.height)];
    if (gap > Math.max(lens.reach - thickness / 2, lens.reach / 3)) return [];
    const bulk = Math.min(thickness / 3, 0.6 * lens.reach) + (frame.width * frame.height) / 1e6;
    const last = thing.list === "zones" ? 2 * lens.reach : 0;
    return { thing, cost: gap + bulk + last - (thing.shape === "spot" ? lens.reach / 2 : 0) };
  });
  return costs.sort((one, other) => one.cost - other.cost).map(({ thing }) => thing);
}
