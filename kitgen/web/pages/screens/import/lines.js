// Shows each line of a pasted list beside what was made of it.

import { classes, h } from "../../lib/preact.js";
import { ProblemList } from "../../parts/problems.js";

/**
 * @import {ImportedArmy, LineProblem, TextLine} from "../../state/importing.js"
 */

const NAMES = ["Army", "Unit", "In that squad"];

/** @param {{line: TextLine, problems: LineProblem[]}} props */
function LineRead({ line: { line, text, values, remark }, problems }) {
  const isAside = !values.length && !remark;
  return h(
    "li",
    { class: classes(isAside && "aside") },
    h("div", { class: "as-typed" }, h("span", { class: "line-number" }, line), h("span", null, text)),
    h(
      "div",
      { class: "as-read" },
      values.map(({ label, text }) =>
        h(
          "span",
          { class: classes("value", NAMES.includes(label) && "named") },
          h("small", null, label),
          " ",
          text,
        ),
      ),
      !values.length && !problems.length && h("span", { class: "help" }, remark || "Set aside"),
      h(ProblemList, { problems }),
    ),
  );
}

/** Return the problems that no line of an army's text shows. @param {ImportedArmy} army */
export function problemsWithoutLine({ problems, text_lines }) {
  const shown = new Set(text_lines.map(({ line }) => line));
  return problems.filter(({ line }) => !line || !shown.has(line));
}

/** @param {{army: ImportedArmy}} props */
export const LinesRead = ({ army: { text_lines, problems } }) =>
  h(
    "ol",
    { class: "lines-read", "aria-label": "Each line, and what was made of it" },
    text_lines.map((line) =>
      h(LineRead, { key: line.line, line, problems: problems.filter((one) => one.line === line.line) }),
    ),
  );
