// The steps of a result's form: losses, recovery and reinforcements.

import { h } from "../../../lib/preact.js";
import { countOf } from "../../../lib/words.js";
import { Meter } from "../../../parts/bars.js";
import { SheetBlocks } from "../../../parts/blocks.js";
import { Button } from "../../../parts/buttons.js";
import { LabelledSelect, Tiles } from "../../../parts/fields/choices.js";
import { Panel } from "../../../parts/layout.js";
import { WarningMark } from "../../../parts/problems.js";
import { Counter } from "./counter.js";

/**
 * @import {Children} from "../../../lib/preact.js"
 * @import {Entry, ResultSheet, SheetLine, SheetSide, SheetUnit, Tally} from "../../../state/campaign/shapes.js"
 * @typedef {{sheet: ResultSheet, entry: Entry, fillIn: (changed: Partial<Entry>) => void,
 *   count: (tally: Tally, key: string, count: number) => void}} Form
 */

const ROLLERS = [
  { value: "kitgen", label: "kitgen rolls" },
  { value: "players", label: "We rolled" },
];

/** @param {Record<string, number>} tally */
const totalOf = (tally) => Object.values(tally).reduce((sum, count) => sum + count, 0);

/** Return the lines of some units, each with a name of its own. @param {SheetUnit[]} units */
const linesOf = (units) =>
  units.flatMap((unit) =>
    unit.lines.map((line) => ({
      ...line,
      unit,
      label: unit.lines.length > 1 ? `${unit.name}: ${line.name}` : unit.name,
    })),
  );

/** @param {string} key @param {string} label @param {Children} help @param {Children} control */
const row = (key, label, help, control) =>
  h("li", { key, class: "count-row" }, h("span", null, label, h("span", { class: "help" }, help)), control);

/** @param {Form} form @param {Tally} tally @param {string} key @param {string} label @param {number} most @param {boolean} [full] */
const counter = (form, tally, key, label, most, full) =>
  h(Counter, {
    label,
    most,
    full,
    count: Math.min(most, form.entry[tally][key] ?? 0),
    onCount: (count) => form.count(tally, key, count),
  });

/** @param {ResultSheet} sheet */
const fighting = ({ sides }) => sides.flatMap(({ armies }) => armies.filter(({ fights }) => fights));

/** One side's army, and the figures that it lost. @param {{form: Form, side: SheetSide}} props */
export function Losses({ form, side }) {
  const army = side.armies.find(({ fights }) => fights);
  if (!army) return null;
  const others = form.entry.armies.filter((key) => !side.armies.some(({ value }) => value === key));
  const able = army.units.filter(({ figures }) => figures);
  const resting = able.filter(({ key }) => !form.entry.fought[key]).length;
  return h(
    Panel,
    { title: `${army.label} lost` },
    side.armies.length > 1 &&
      h(LabelledSelect, {
        id: `fought-${side.id}`,
        label: `Who fought for ${side.name}`,
        choices: side.armies,
        value: army.value,
        onChoose: (value) => form.fillIn({ armies: [...others, value] }),
      }),
    h(
      "ul",
      { class: "rows" },
      linesOf(able)
        .filter(({ most }) => most)
        .map(({ key, label, most }) =>
          row(key, label, `of ${most}`, counter(form, "lost", key, `${label} lost`, most)),
        ),
    ),
    h(
      "details",
      null,
      h("summary", null, "Which units fought", resting > 0 && ` (${resting} did not)`),
      h(
        "ul",
        { class: "rows" },
        able.map(({ key, name, figures }) =>
          row(key, name, `of ${figures}`, counter(form, "fought", key, `${name} fielded`, figures)),
        ),
      ),
    ),
  );
}

/** Who rolls for the lost figures, and how many return. @param {{form: Form}} props */
export function Recovery({ form }) {
  const { sheet, entry } = form;
  /** @param {SheetLine & {label: string, unit: SheetUnit}} line */
  function returning({ key, label, unit }) {
    const lost = entry.lost[key];
    if (entry.rolled_by === "players")
      return row(key, label, `of ${lost} lost`, counter(form, "recovered", key, `${label} recovered`, lost));
    const dice = unit.lines.length === 1 && unit.dice.length > 0 && `rolled ${unit.dice.join(", ")}`;
    return row(key, label, dice, h("b", null, `${sheet.returned[key] ?? 0} of ${lost}`));
  }
  const armies = fighting(sheet)
    .map(({ label, units }) => ({ label, lines: linesOf(units).filter(({ key }) => entry.lost[key]) }))
    .filter(({ lines }) => lines.length);
  if (!sheet.recovery.length || !armies.length) return null;
  return h(
    Panel,
    { title: "Who returns" },
    h("div", { class: "help" }, h(SheetBlocks, { blocks: sheet.recovery })),
    h(
      "fieldset",
      { "aria-label": "Who rolls" },
      h(Tiles, {
        name: "rolled-by",
        choices: ROLLERS,
        value: entry.rolled_by,
        onChoose: (rolled_by) => form.fillIn({ rolled_by }),
        kind: "chips",
      }),
    ),
    armies.map(({ label, lines }) =>
      h("div", null, h("h3", null, label), h("ul", { class: "rows" }, lines.map(returning))),
    ),
  );
}

/** What one side buys, within its points. @param {{form: Form, side: SheetSide}} props */
export function Reinforcements({ form, side: { name, armies, spent, allowed } }) {
  const spare = allowed - spent + 0.001;
  const short = armies
    .map(({ label, units }) => ({ label, lines: linesOf(units).filter((line) => line.short) }))
    .filter(({ lines }) => lines.length);
  const recruits = armies.flatMap(({ units }) => units.filter(({ joins_for }) => joins_for !== null));
  if (!(allowed || spent) || !(short.length || recruits.length)) return null;
  /** @param {SheetLine & {label: string}} line */
  const buying = ({ key, label, short, cost }) =>
    row(
      key,
      label,
      `${short} short · ${countOf(cost, "point")} each`,
      counter(form, "bought", key, `${label} bought back`, short, cost > spare),
    );
  /** @param {SheetUnit} unit */
  const joining = ({ key, name, joins_for: cost }) =>
    row(
      key,
      name,
      countOf(cost ?? 0, "point"),
      counter(form, "joined", key, `${name} joins`, 1, (cost ?? 0) > spare),
    );
  return h(
    Panel,
    { title: `${name} buys back` },
    h(
      "div",
      { class: "budget", role: "status" },
      h("b", null, `${spent} of ${allowed} points`),
      h(Meter, { share: Math.min(1, spent / (allowed || 1)) }),
      spent > allowed && h(WarningMark, null, "That is too much."),
    ),
    short.map(({ label, lines }) =>
      h(
        "div",
        null,
        armies.length > 1 && h("h3", null, label),
        h("ul", { class: "rows" }, lines.map(buying)),
      ),
    ),
    recruits.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, "A new unit joins"),
        h("p", { class: "help" }, "Add the unit to its army, then come back and pay for it here."),
        h("ul", { class: "rows" }, recruits.map(joining)),
      ),
  );
}

/** What comes of the game, with the way down to the reinforcements. @param {{sheet: ResultSheet}} props */
export function Upshot({ sheet }) {
  const promoted = fighting(sheet).flatMap(({ units }) =>
    units.filter((unit) => unit.promoted).map(({ name }) => name),
  );
  const [returned, lost] = [sheet.returned, sheet.entry.lost].map(totalOf);
  const canBuy = sheet.sides.some(
    ({ allowed, armies }) => allowed && armies.some(({ units }) => linesOf(units).some(({ short }) => short)),
  );
  const showBuying = () => document.getElementById("reinforcements")?.scrollIntoView({ block: "start" });
  return [
    lost > 0 &&
      sheet.recovery.length > 0 &&
      h("p", null, h("b", null, "Back in the ranks: "), `${returned} of ${lost} lost.`),
    promoted.length > 0 && h("p", null, h("b", null, "Promoted: "), `${promoted.join(", ")}.`),
    canBuy && h(Button, { icon: "add", onPress: showBuying }, "Buy figures back"),
  ];
}
