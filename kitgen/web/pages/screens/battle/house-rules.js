// Shows what each army's house rules bring to a battle, and asks whose hold where they differ.

import { classes, h } from "../../lib/preact.js";
import { Tiles } from "../../parts/fields/choices.js";
import { Panel } from "../../parts/layout.js";
import { ProblemList } from "../../parts/problems.js";

/**
 * @import {Combined} from "../../state/game-shapes.js"
 * @import {Choice} from "../../state/shapes.js"
 */

const QUESTION = {
  severity: "warning",
  message: "These rules hold for both armies, and they differ.",
  remedy: "Choose whose to use before you play.",
};

/** @param {{combined: Combined, chosen: number}} props `chosen` is the column in force, or -1. */
const Differences = ({ combined: { sides, differences }, chosen }) =>
  h(
    "table",
    { class: "differences" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        ["Rule", ...sides.map(({ name }) => name)].map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h(
      "tbody",
      null,
      differences.map(({ rule, values }) =>
        h(
          "tr",
          null,
          h("td", null, rule),
          values.map((value, side) =>
            h("td", { class: classes(chosen >= 0 && (side === chosen ? "in-force" : "set-aside")) }, value),
          ),
        ),
      ),
    ),
  );

/** @param {{combined: Combined, choices: Choice[], whose: string, onChoose: (whose: string) => void}} props */
export function HouseRulesPanel({ combined, choices, whose, onChoose }) {
  const chosen = choices.findIndex(({ value }) => value === whose);
  const answers = choices.map(({ value }, side) => ({
    value,
    label: `Use the rules of ${combined.sides[side]?.name}`,
  }));
  return h(
    Panel,
    { title: "House rules" },
    combined.sides.map(({ name, adds }) => adds && h("p", null, h("b", null, `From ${name}: `), `${adds}.`)),
    choices.length > 0 && [
      chosen < 0 && h(ProblemList, { problems: [QUESTION] }),
      h(Differences, { combined, chosen }),
      h(
        "fieldset",
        { class: "field" },
        h("legend", null, "Whose rules?"),
        h(Tiles, { name: "whose", kind: "chips", choices: answers, value: whose, onChoose }),
      ),
    ],
  );
}
