import assert from "node:assert/strict";
import { test } from "node:test";

import { fakeEngine, settle } from "./support.js";

const STATE = "../../../kitgen/web/pages/state";
const { OddsPicker } = await import(`${STATE}/army/odds.js`);
const { gamesOf, startGames } = await import(`${STATE}/battle/balance.js`);
const { battleOfArmy, entriesForChoice, setUpBattle } = await import(`${STATE}/battle/setup.js`);
const { PrintJob } = await import(`${STATE}/print-job.js`);
const { Query } = await import(`${STATE}/query.js`);

const unit = (id, name, copies = 1) => ({ id, name, copies, ok: true });
const UNITS = [unit("a", "Line", 2), unit("b", "Line"), unit("c", "Tank")];
const force = (army, units = UNITS) => ({ army, name: army, units });
const OFFERED = { actions: [{ value: "shoot", positions: true }], positions: [] };
const ARMIES = ["x", "y", "z"].map((name) => ({
  value: name,
  label: name,
  listed: { name, edition: "might" },
}));

/** An engine that stores what it is given, and otherwise gives this result. */
function engineGiving(result) {
  let value = {};
  fakeEngine((operation, args) => ({
    result: operation === "state.set" ? { value: (value = { ...value, ...args.value }) } : result,
  }));
}

test("odds open on the release's indexes, then follow those units and say when one is gone", () => {
  const picker = new OddsPicker();
  picker.stored.entries.value = { ours: "1", theirs: "2", action: "shoot", position: "cover" };
  const against = (units) => picker.matchup(force("Reds"), force("Blues", units), OFFERED);
  const { question } = against(UNITS);
  assert.deepEqual([question.attacker.unit, question.target.unit, question.position], ["b", "c", "cover"]);
  assert.deepEqual(against(UNITS.toReversed()).question, question);
  const without = against(UNITS.slice(0, 2));
  assert.equal(without.question, null);
  assert.deepEqual(without.missing, ["“Tank” is no longer in Blues. Choose another unit."]);
});

test("odds tell copies apart, and the chosen rules stay with their army after a swap", () => {
  engineGiving();
  const picker = new OddsPicker();
  const matchup = () => picker.matchup(force("Reds"), force("Blues"), OFFERED);
  const { choices } = matchup().ours;
  assert.deepEqual(
    choices.map(({ label }) => label),
    ["Line (unit 1) A", "Line (unit 1) B", "Line (unit 2)", "Tank"],
  );
  picker.chooseUnit("ours", force("Reds"), choices[1].value);
  picker.chooseRules(force("Reds"), "first");
  picker.choose({ swapped: true });
  const { target, rules } = matchup().question;
  assert.deepEqual([target, rules], [{ army: "Reds", unit: "a", copy: 1 }, "second"]);
});

test("a reprint follows ids, and ends with Everything", () => {
  engineGiving();
  const job = new PrintJob("print.kit");
  const among = (units) => job.reprint.among(units, job.chosenPieces);
  job.chooseReprint([among(UNITS).choices[1]]);
  assert.deepEqual(among(UNITS.slice(1)).chosen, [{ value: "b", label: "Line" }]);
  assert.equal(among(UNITS.slice(2)).gone.length, 1);
  assert.deepEqual(job.reprint.among(UNITS, ["cards", "army"]).chosen, []);
  job.choosePieces(["cards", "army"]);
  job.choosePieces(["cards"]);
  assert.deepEqual(among(UNITS).chosen, []);
});

test("a PDF is on show only for its options and what it was made from", async () => {
  engineGiving({ made_from: "one", problems: [] });
  const job = new PrintJob("print.kit");
  await job.print({ paper: "a4" }, "stale", () => "blob:");
  assert.equal(job.outcomeOf({ paper: "a4" }, "one").address, "blob:");
  assert.equal(job.outcomeOf({ paper: "a4" }, "two"), null);
  assert.equal(job.outcomeOf({ paper: "letter" }, "one"), null);
});

test("whose rules are kept until that army is replaced", () => {
  const chosen = { first: "x", second: "y", rules: "second" };
  const after = (key, value) => {
    const entries = entriesForChoice(setUpBattle(chosen, ARMIES, []).request, key, value);
    return setUpBattle({ ...chosen, ...entries }, ARMIES, [{ value: "farm" }]).request.rules;
  };
  assert.deepEqual(
    [after("scenario", "farm"), after("first", "z"), after("second", "z")],
    ["second", "second", undefined],
  );
});

test("a battle says what stands in for an army that is gone", () => {
  const { standIns, request } = setUpBattle({ first: "x", second: "lost", rules: "second" }, ARMIES, []);
  assert.deepEqual(standIns, ["The second army is gone or has no units, so “y” has taken its place."]);
  assert.equal(request.rules, undefined);
});

test("a verdict belongs to its battle, and knows when that has changed", async () => {
  engineGiving({ done: true, verdict: "Fair.", made_from: "one" });
  await startGames({ armies: ["x", "y"] });
  assert.equal(gamesOf({ armies: ["x", "z"] }), null);
  const run = gamesOf({ armies: ["x", "y"] });
  assert.deepEqual([run.isOutdatedBy("one"), run.isOutdatedBy("two")], [false, true]);
});

test("while the server is away an answer stays only for its own question, which is put again", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let away = false;
  fakeEngine((_, { army }) => (away ? Promise.reject(new Error("No answer.")) : { result: army }));
  const query = new Query("army.cards");
  const answerAfter = async (step) => {
    step();
    await settle();
    return query.latest.value.answer;
  };
  await answerAfter(() => query.ask({ army: "x" }, 1));
  away = true;
  assert.equal(await answerAfter(() => query.ask({ army: "x" }, 2)), "x");
  assert.equal(await answerAfter(() => query.ask({ army: "y" }, 2)), null);
  away = false;
  assert.equal(await answerAfter(() => t.mock.timers.tick(2000)), "y");
});

test("the choice follows a made-up scenario that is replaced, without a warning", () => {
  const { request, standIns } = setUpBattle({ scenario: "old" }, ARMIES, [
    { value: "new", stands_for: ["old"] },
  ]);
  assert.deepEqual([request.scenario, standIns], ["new", []]);
});

test("an army keeps its scenario at the table while other armies are on the Battle screen", () => {
  const chosen = {
    ...entriesForChoice({ armies: ["x", "y"] }, "scenario", "farm"),
    first: "y",
    scenario: "",
  };
  const tonight = (army) => battleOfArmy(army, chosen, ARMIES, [{ value: "farm" }]);
  assert.deepEqual([tonight("x").request.scenario, tonight("y").request.scenario], ["farm", undefined]);
  assert.deepEqual([tonight("z").request, tonight("z").hasEnemy], [{ armies: ["z", "z"] }, false]);
});
