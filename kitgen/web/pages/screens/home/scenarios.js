// The first screen's list of the player's scenarios.

import { h } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { WarningMark } from "../../parts/problems.js";
import { ScenarioButtons } from "../../parts/scenario-buttons.js";
import { ownScenarios } from "../../state/library.js";
import { scenarioAddress } from "../../state/scenario/address.js";

/** @param {{scenario: import("../../state/library.js").ListedScenario}} props */
const ScenarioRow = ({ scenario: { value: file, label: name, facts = [], errors, spare, revision } }) =>
  h(
    "li",
    null,
    h(
      "span",
      { class: "entry-words" },
      h("a", { href: scenarioAddress(file) }, name),
      h("span", { class: "help" }, [...facts, ...(spare ? ["Made up, and not kept yet"] : [])].join(" · ")),
      Boolean(errors) && h(WarningMark, null, `${countOf(errors ?? 0, "mistake")} to mend`),
    ),
    h("span", { class: "entry-buttons" }, h(ScenarioButtons, { file, name, version: revision, bare: true })),
  );

/** A link to each scenario, with buttons to share, copy, download and delete it. */
export function SavedScenarios() {
  const rows = ownScenarios().map((scenario) => h(ScenarioRow, { key: scenario.value, scenario }));
  if (!rows.length) return null;
  return h(
    "section",
    null,
    h("h2", { class: "ruled" }, "Scenarios"),
    h("ul", { class: "rows entries scenarios" }, rows),
  );
}
