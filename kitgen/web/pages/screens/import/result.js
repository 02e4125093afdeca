// Shows what was read from the offered list, with its warnings, before anything is saved.

import { factionProps } from "../../lib/colour.js";
import { h, useLayoutEffect, useMemo } from "../../lib/preact.js";
import { withToggled } from "../../lib/sets.js";
import { armySize, ArmyTileHead } from "../../parts/armies.js";
import { Button } from "../../parts/buttons.js";
import { useAnswer } from "../../parts/hooks.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { armyChoices, importSource, keepImport, leftAlone, offeredNames } from "../../state/importing.js";
import { library } from "../../state/library.js";
import { Query } from "../../state/query.js";
import { CampaignPreview } from "./campaigns.js";
import { LinesRead, problemsWithoutLine } from "./lines.js";
import { MissingPictures, MissingRules, TickBox } from "./missing.js";
import { StatsAsked } from "./stats.js";

/** @import {Imported, ImportedArmy} from "../../state/importing.js" */

/** @param {{army: ImportedArmy}} props */
function ArmyPreview({ army }) {
  // Without its rules nothing is known of a unit but its name.
  const waitsForRules = army.missing_rules && !armyChoices.value[army.key]?.rules;
  return h(
    "li",
    { class: "army-tile", ...factionProps(army) },
    h(ArmyTileHead, { army }, army.name),
    h(
      "div",
      { class: "stack padded" },
      h("b", null, armySize(army)),
      h(MissingRules, { army }),
      h(MissingPictures, { army }),
      h(ProblemList, { problems: problemsWithoutLine(army), showPlaces: true }),
      h(StatsAsked, { army }),
      army.text_lines.length
        ? h(LinesRead, { army })
        : h(
            "ul",
            { class: "rows" },
            army.lines.map(({ name, summary }) =>
              h("li", null, h("b", null, name), !waitsForRules && h("span", { class: "help" }, summary)),
            ),
          ),
    ),
  );
}

/**
 * The armies that were read. Those from files are scrolled to, since on a phone they lie below the screen.
 * @param {{armies: ImportedArmy[]}} props
 */
function ArmyPreviews({ armies }) {
  const fileNames = offeredNames.value.join();
  useLayoutEffect(() => {
    if (fileNames) document.getElementById("read")?.scrollIntoView({ block: "nearest" });
  }, [fileNames]);
  return h(
    "ul",
    { class: "stack" },
    armies.map((army) => h(ArmyPreview, { key: army.key, army })),
  );
}

/** The saved armies that lack the offered files, each with a tick. @param {{mended: Imported["mended"]}} props */
const MendedArmies = ({ mended }) =>
  mended.length > 0 &&
  h(
    "fieldset",
    { class: "field" },
    h("legend", null, "Armies that are waiting for these"),
    mended.map(({ army, name, gets }) =>
      h(
        TickBox,
        {
          key: army,
          checked: !leftAlone.value.has(army),
          onToggle: () => (leftAlone.value = withToggled(leftAlone.value, army)),
        },
        h("b", null, name),
        ` gets ${gets}`,
      ),
    ),
  );

/** The house rules and scenarios that came by themselves. @param {{others: Imported["others"]}} props */
const OtherFiles = ({ others }) =>
  others.length > 0 &&
  h(
    "ul",
    { class: "rows" },
    others.map(({ kind, name, known }) =>
      h(
        "li",
        null,
        h("b", null, name),
        h(
          "span",
          { class: "help" },
          kind === "rules" ? "House rules" : "A scenario",
          known && ", here already",
        ),
      ),
    ),
  );

/** @param {number} armyCount */
function keepLabel(armyCount) {
  if (armyCount > 1) return `Keep these ${armyCount} armies`;
  return armyCount ? "Keep this army" : "Keep";
}

/** What the engine reads from the offered list, with a button to keep it. */
export function ImportResult() {
  const query = useMemo(() => /** @type {Query<Imported>} */ (new Query("import.read")), []);
  const source = importSource.value;
  const { answer, problems, pending } = useAnswer(query, source, library.value?.listing);
  if (!source) return h("p", { class: "help" }, "Nothing yet. You see the units here before they are saved.");
  if (!answer) return h(Waiting, { text: "Reading…", problems, showPlaces: true });
  const { armies, others, mended } = answer;
  return [
    others.map((campaign) => campaign.kind === "campaign" && h(CampaignPreview, { campaign })),
    (armies.length > 0 || mended.length > 0 || others.some(({ known }) => !known)) &&
      h(
        Button,
        { icon: "tick", kind: "primary", inactive: pending, onPress: () => keepImport(source) },
        keepLabel(armies.length),
      ),
    h(ProblemList, { problems: answer.problems, showPlaces: true }),
    h(MendedArmies, { mended }),
    h(ArmyPreviews, { armies }),
    h(OtherFiles, { others: others.filter(({ kind }) => kind !== "campaign") }),
  ];
}
