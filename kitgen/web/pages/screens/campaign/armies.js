// The Armies tab: the standings, and each army as it stands.

import { factionProps } from "../../lib/colour.js";
import { classes, h } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { SheetBlocks } from "../../parts/blocks.js";
import { Panel } from "../../parts/layout.js";
import { linkTo } from "../../state/route.js";

/** @import {Standing, Veteran, WarArmy, WarSide} from "../../state/campaign/shapes.js" */

/** @param {string[]} names */
const headRow = (names) =>
  h(
    "thead",
    null,
    h(
      "tr",
      null,
      names.map((name) => h("th", { scope: "col" }, name)),
    ),
  );

/** @param {string} name @param {Standing} standing @param {string} kind */
const standingRow = (name, { won, drawn, lost }, kind) =>
  h(
    "tr",
    { class: kind },
    h("th", { scope: "row" }, name),
    [won, drawn, lost].map((count) => h("td", null, count)),
  );

/** @param {{sides: WarSide[]}} props */
const Standings = ({ sides }) =>
  h(
    Panel,
    { title: "Standings" },
    h(
      "table",
      { class: "tally" },
      headRow(["Side", "Won", "Drawn", "Lost"]),
      h(
        "tbody",
        null,
        sides
          .toSorted((one, other) => other.won - one.won)
          .map((side) => [
            standingRow(side.name, side, ""),
            side.armies.length > 1 && side.armies.map((army) => standingRow(army.label, army, "minor")),
          ]),
      ),
    ),
  );

/** @param {{unit: Veteran}} props */
const UnitRows = ({ unit: { name, figures, strength, rank, experience, promotions, record } }) =>
  h(
    "tbody",
    null,
    h(
      "tr",
      { class: classes(!figures && "fallen") },
      h("th", { scope: "row" }, name),
      h("td", null, strength),
      h("td", null, experience),
    ),
    h(
      "tr",
      null,
      h(
        "td",
        { class: "record", colspan: 3 },
        h("span", { class: "help" }, rank, promotions > 0 && ` · ${countOf(promotions, "promotion")}`),
        record.map((line) => h("span", { class: "help" }, line)),
      ),
    ),
  );

/** @param {{side: WarSide, army: WarArmy}} props */
const ArmyPanel = ({ side, army }) =>
  h(
    "section",
    { class: "panel", ...factionProps(side) },
    h(
      "h2",
      { class: "ruled" },
      h("a", { href: linkTo("army", army.army) }, army.label),
      h("small", null, `${countOf(army.figures, "figure")} · ${army.points} points`),
    ),
    h(
      "table",
      { class: "tally" },
      headRow(["Unit", "Figures", "Experience"]),
      army.units.map((unit) => h(UnitRows, { unit })),
    ),
  );

/** @param {import("./screen.js").TabProps} props */
export function ArmiesTab({ editor }) {
  const { war } = editor.saved;
  if (!war) return null;
  return [
    h(
      "div",
      { class: "halves" },
      h(Standings, { sides: war.sides }),
      war.sides.map((side) => side.armies.map((army) => h(ArmyPanel, { key: army.value, side, army }))),
      war.rules.length > 0 && h("section", { class: "panel sheet" }, h(SheetBlocks, { blocks: war.rules })),
    ),
    h("p", null, h("a", { href: editor.address("chart") }, "Add or take out armies")),
  ];
}
