// What the army's forms show: the open unit, its weapons, the values in force and the way to each mistake.

import assert from "node:assert/strict";
import { test } from "node:test";
import "./support.js";

const STATE = "../../../kitgen/web/pages/state";
const form = await import(`${STATE}/army/form.js`);
const { OpenUnit } = await import(`${STATE}/army/open-unit.js`);
const { pathByIds } = await import(`${STATE}/army/paths.js`);
const { keyWeapons } = await import(`${STATE}/army/weapons.js`);
const { inFieldsMeasure, stepNumber, withFieldsUnit } = await import(`${STATE}/fields.js`);
const { notices } = await import(`${STATE}/notices.js`);
const { aimAtWeapon, valueAfter } = await import(`${STATE}/saving/changes.js`);

const armyOf = (...ids) => ({ units: ids.map((id) => ({ id, name: id, line_ids: ["one", "two"] })) });
const weapon = (kind, name = "") => ({ name, weapon: kind, count: "1" });

test("an address names its unit by id, or by index if it is an old one", () => {
  const army = armyOf("a", "00000000", "c");
  const found = ["c", "2", "00000000", "00000002"].map((step) => new OpenUnit().find(army, step).id);
  assert.deepEqual(found, ["c", "c", "00000000", "a"]);
});

test("the unit on show stays so when another is added above, though the address names none", () => {
  const [open, army] = [new OpenUnit(), armyOf("a", "b")];
  open.noteShown(army, open.find(army));
  assert.equal(open.find(armyOf("new", "a", "b")).id, "a");
});

for (const deletedHere of [true, false]) {
  test(`the loss of the open unit is ${deletedHere ? "no news to its deleter" : "announced"}`, () => {
    notices.value = [];
    const [open, before, after] = [new OpenUnit(), armyOf("a", "b", "c"), armyOf("a", "c")];
    open.noteShown(before, open.find(before, "b"));
    if (deletedHere) open.expectToLose("b");
    assert.equal(open.find(after, "b").id, "c");
    open.noteShown(after, open.find(after, "b"));
    assert.equal(notices.value.length, deletedHere ? 0 : 1);
  });
}

test("a problem's path is sent with ids", () => {
  const path = pathByIds(armyOf("a", "b"), ["units", 1, "figures", 1, "move"]);
  assert.deepEqual(path, ["units", "b", "figures", "two", "move"]);
});

test("a change to one of two equal weapons is made to that one", () => {
  const list = [weapon("rifle"), weapon("grenade"), weapon("rifle")];
  const change = { op: "alter", ...aimAtWeapon(list, 2), key: "name", value: "Old" };
  assert.deepEqual(valueAfter(list, change), [list[0], list[1], weapon("rifle", "Old")]);
  assert.deepEqual(valueAfter([list[1]], change), [list[1]]);
});

test("a line whose only weapon is removed carries the unit's, and an unarmed one says so", () => {
  assert.equal(valueAfter([weapon("rifle")], { op: "remove", item: weapon("rifle") }), null);
  const fields = [{ key: "weapons", kind: "weapons" }];
  assert.deepEqual(form.lineDifferences(fields, { weapons: [] }), ["Unarmed"]);
  assert.deepEqual(form.lineDifferences(fields, {}), []);
});

test("a special rule joins or leaves the list as it now is", () => {
  assert.deepEqual(valueAfter(["Slow"], { op: "include", value: "Tough" }), ["Slow", "Tough"]);
  assert.deepEqual(valueAfter(["Slow", "Tough"], { op: "exclude", value: "Slow" }), ["Tough"]);
});

test("a weapon keeps its row when the one above goes, or it is renamed, but not when it is replaced", () => {
  const rows = keyWeapons([weapon("rifle"), weapon("grenade", "Frag")], []);
  const keyOf = (only) => keyWeapons([only], rows)[0].key;
  assert.equal(keyOf(weapon("grenade", "Frag")), rows[1].key);
  assert.equal(keyOf(weapon("grenade", "Frags")), rows[1].key);
  assert.ok(keyOf(weapon("cannon", "Bertha")) > rows[1].key);
});

test("+ on an empty number starts from the value in force, even in a squad with a mistake", () => {
  const move = { key: "move", kind: "number", step: 1 };
  const army = {
    form: { unit: [move], line: [move] },
    values: { units: [{ figures: [{}, {}] }] },
    units: [{ usual: { move: "6" }, lines: [{ usual: { move: "8" } }] }],
  };
  const fields = [form.unitFields(army, 0), form.lineFields(army, 0, 0), form.lineFields(army, 0, 1)];
  assert.deepEqual(
    fields.map(([field]) => stepNumber(field, null, 1)),
    ["7", "9", "7"],
  );
});

test("a distance keeps its unit when it is stepped", () => {
  const field = { key: "move", kind: "number", min: 0, max: 20, step: "any" };
  assert.deepEqual(
    ["6", "6″", "22,5 cm", "150mm"].map((value) => stepNumber(field, value, 1)),
    ["7", "7", "23.5 cm", "151mm"],
  );
});

test("a field in centimetres shows a file's inches in them, and saves a bare number with its unit", () => {
  const field = { key: "move", kind: "number", min: 0, max: 20, placeholder: "6", cm_to_the_inch: 2.5 };
  assert.deepEqual(
    ["6", "7,5″", "20 cm", "far", null].map((value) => inFieldsMeasure(field, value)),
    ["15 cm", "18.75 cm", "20 cm", "far", ""],
  );
  assert.deepEqual(
    ["20", "22.", "20 cm", "6 in", ""].map((typed) => withFieldsUnit(field, typed)),
    ["20 cm", "22 cm", "20 cm", "6 in", ""],
  );
  assert.equal(stepNumber(field, null, 1), "17.5 cm");
  assert.equal(withFieldsUnit({ key: "move" }, "20"), "20");
});

test("a line's empty number counts from its unit's, but not its size", () => {
  const line = ["might", "count"].map((key) => ({ key, kind: "number" }));
  const values = { units: [{ might: "7", count: "5", figures: [{}] }] };
  const army = { form: { line }, values, units: [{ usual: {}, lines: [{ usual: {} }] }] };
  assert.deepEqual(
    form.lineFields(army, 0, 0).map(({ placeholder }) => placeholder),
    ["7", undefined],
  );
});

test("a mistake in the house rules sends the player to them, not to the units", () => {
  for (const file of ["rules.yaml", null]) {
    const problems = [{ severity: "error", path: ["rules"], mend: { kind: "rules", file } }];
    const obstacles = form.printObstacles({ ...armyOf("a", "b"), problems, errors: 1 });
    assert.deepEqual(
      obstacles.map(({ steps }) => steps),
      [["rules"]],
    );
  }
});

test("a unit's row is marked by its worst problem, and a problem with no field is the army's", () => {
  const problems = [
    { severity: "warning", path: ["units", 0, "name"] },
    { severity: "note", path: ["units", 0] },
    { severity: "note", path: null },
  ];
  assert.deepEqual([...form.worstSeverities({ problems })], [[0, "warning"]]);
  assert.deepEqual(form.problemsWithoutField({ problems }, [], []), [problems[2]]);
});
