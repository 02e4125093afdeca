import "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { valuesAfter } from "../../../kitgen/web/pages/state/saving/entries.js";
import * as places from "../../../kitgen/web/pages/state/scenario/places.js";
import { FINGER_REACH, handleAt, thingsAt } from "../../../kitgen/web/pages/state/scenario/targets.js";
import { inchesIn } from "../../../kitgen/web/pages/state/scenario/words.js";

const TABLE = [72, 48];
const PHONE = { table: TABLE, scale: 4, reach: FINGER_REACH };

test("a move snaps to whole inches and stops at the table's edge", () => {
  assert.deepEqual(places.moved([2.5, 3, 8.5, 7], [1.2, -9], TABLE), [4, 0, 10, 4]);
  assert.deepEqual(places.moved([70, 10, 64, 14], [5, 0], TABLE), [72, 10, 66, 14]);
});

test("an area stays an inch across, and a wall keeps some length", () => {
  assert.deepEqual(places.stretched([4, 4, 10, 8], "area", [0, 3], [20, 90], TABLE), [9, 4, 10, 48]);
  assert.equal(places.stretched([4, 4, 5, 4], "line", [2, 3], [-1, 0], TABLE), null);
});

test("turns go clockwise, and come back to where they began", () => {
  assert.deepEqual(places.turned([10, 10, 18, 10], "line", 6, TABLE), [14, 14, 14, 6]);
  assert.deepEqual(places.turned([10, 10, 17, 13], "line", 24, TABLE), [10, 10, 17, 13]);
  assert.deepEqual(places.turned([0, 20, 72, 24], "area", 1, TABLE), [34, 0, 38, 48]);
});

test("a new piece goes where it covers nothing", () => {
  const [x, y, toX, toY] = places.clearestPlace([30, 20, 36, 24], [[28, 0, 40, 48]], TABLE);
  assert.ok(x > 40 || toX < 28);
  assert.deepEqual([toX - x, toY - y], [6, 4]);
});

test("a finger finds a thin wall in a zone, and can still drag the smallest piece", () => {
  const zone = { id: "zone", list: "zones", shape: "area", place: [0, 36, 72, 48] };
  const wall = { id: "wall", list: "terrain", shape: "line", place: [10, 42, 20, 42] };
  const rock = { id: "rock", list: "terrain", shape: "area", place: [0, 47, 1, 48] };
  const found = (point) => thingsAt(point, [zone, wall], PHONE).map(({ id }) => id);
  assert.deepEqual([found([60, 44]), found([200, 24])], [["wall", "zone"], ["zone"]]);
  assert.equal(handleAt([2, 2], rock, PHONE), undefined);
  assert.deepEqual(handleAt([26, 26], rock, PHONE).indexes, [2, 1]);
});

test("waiting changes show by id, and an addition that was saved shows once", () => {
  const changes = [
    { op: "add", path: ["terrain"], id: "b", value: { name: "" } },
    { op: "set", path: ["terrain", "b", "name"], value: "Barn" },
    { op: "remove", path: ["terrain", "a"] },
    { op: "set", path: ["terrain", "a", "name"], value: "Gone" },
  ];
  const after = valuesAfter({ terrain: [{ id: "a" }, { id: "b" }] }, changes);
  assert.deepEqual(after, { terrain: [{ id: "b", name: "Barn" }] });
});

test("a typed distance is read in inches or centimetres", () => {
  assert.deepEqual(["12", "2,5", '6"', "30 cm", "", "far"].map(inchesIn), [12, 2.5, 6, 12, null, null]);
});
