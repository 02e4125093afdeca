// Moves, resizes and turns places on a table. All distances are inches, and no result is off the table.

/** @import {Place, Shape} from "./shapes.js" */

export const TURN_DEGREES = 15;

/** @param {number} number @param {number} least @param {number} most */
export const clamp = (number, least, most) => Math.max(least, Math.min(most, number));

/** Return a number without the noise of arithmetic, or a minus before zero. @param {number} number */
const tidy = (number) => Number(number.toFixed(4)) + 0;

/** Return the west, south, east and north limits of a place. @param {Place} place */
export function boundsOf([x, y, toX = x, toY = y]) {
  return [Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)];
}

/**
 * Return a place moved, and if need be cut, until it lies on the table.
 * @param {Place} place
 * @param {number[]} table
 */
export function keptOnTable(place, table) {
  const bounds = boundsOf(place);
  const shifts = table.map((length, axis) => Math.max(-bounds[axis], Math.min(0, length - bounds[axis + 2])));
  return place.map((number, index) => tidy(Math.min(table[index % 2], number + shifts[index % 2])));
}

/**
 * Return a place moved so far east and north, to whole inches.
 * @param {Place} place
 * @param {number[]} by
 * @param {number[]} table
 */
export function moved(place, by, table) {
  const shifts = by.map((inches, axis) => (inches ? Math.round(place[axis] + inches) - place[axis] : 0));
  return keptOnTable(
    place.map((number, index) => number + shifts[index % 2]),
    table,
  );
}

/**
 * Return a place with some of its numbers moved so far east and north, to whole inches.
 * An area stays an inch across. Null if a wall would have no length.
 * @param {Place} place
 * @param {Shape} shape
 * @param {number[]} indexes
 * @param {number[]} by
 * @param {number[]} table
 */
export function stretched(place, shape, indexes, by, table) {
  const result = place.map((number, index) => {
    const axis = index % 2;
    if (!indexes.includes(index) || !by[axis]) return number;
    const least = shape === "area" && index > 1 ? place[axis] + 1 : 0;
    const most = shape === "area" && index < 2 ? place[axis + 2] - 1 : table[axis];
    return tidy(clamp(Math.round(number + by[axis]), least, most));
  });
  return hasNoLength(result) ? null : result;
}

/** @param {Place} place */
export const hasNoLength = ([x, y, toX, toY]) => x === toX && y === toY;

/**
 * Return a place turned clockwise about its middle: a wall by steps, and an area by quarters.
 * @param {Place} place
 * @param {Shape} shape
 * @param {number} steps
 * @param {number[]} table
 */
export function turned(place, shape, steps, table) {
  const [x, y, toX, toY] = place;
  const [across, up] = [toX - x, toY - y];
  const angle = Math.atan2(up, across) - (steps * TURN_DEGREES * Math.PI) / 180;
  const turnedLine = [Math.cos(angle), Math.sin(angle)].map((part) =>
    Math.round(part * Math.max(1, Math.hypot(across, up))),
  );
  const [width, depth] = shape === "line" ? turnedLine : steps % 2 ? [up, across] : [across, up];
  const [west, south] = [x + Math.trunc((across - width) / 2), y + Math.trunc((up - depth) / 2)];
  return keptOnTable([west, south, west + width, south + depth], table);
}

/**
 * Return a place like this one, as near to it as covers the least of the others.
 * @param {Place} wanted
 * @param {Place[]} others
 * @param {number[]} table
 */
export function clearestPlace(wanted, others, table) {
  const start = keptOnTable(wanted, table);
  const taken = others.map(boundsOf);
  let best = { place: start, cost: Infinity };
  for (let east = -table[0]; east <= table[0]; east += 2) {
    for (let north = -table[1]; north <= table[1]; north += 2) {
      const distance = Math.hypot(east, north);
      if (distance >= best.cost) continue;
      const place = moved(start, [east, north], table);
      const [x, y, toX, toY] = boundsOf(place);
      const covered = taken.filter((one) => x <= one[2] && one[0] <= toX && y <= one[3] && one[1] <= toY);
      const cost = distance + 1000 * covered.length;
      if (cost < best.cost) best = { place, cost };
    }
  }
  return best.place;
}

/** Return a place of this size in the middle of the table. @param {number[]} size @param {number[]} table */
export function centred(size, table) {
  const [x, y] = size.map((length, axis) => Math.max(0, Math.round((table[axis] - length) / 2)));
  return keptOnTable([x, y, x + size[0], y + size[1]], table);
}
