// The page that gives one unit's odds against another.

import { h } from "../../../lib/preact.js";
import { BarChart } from "../../../parts/bars.js";
import { Button } from "../../../parts/buttons.js";
import { LabelledSelect, Tiles } from "../../../parts/fields/choices.js";
import { useAnswer, useStoredEntries } from "../../../parts/hooks.js";
import { Panel } from "../../../parts/layout.js";
import { Waiting } from "../../../parts/problems.js";
import { tickSaves } from "../../../state/army/tick-outbox.js";
import { storedRevision } from "../../../state/stored-entries.js";
import { ProblemsWithWaysOut } from "../../battle/obstacles.js";
import { useFilesVersion } from "./files-version.js";

/**
 * @import {OddsPicker, Pick} from "../../../state/army/odds.js"
 * @import {Obstacle, Odds, OddsChoices} from "../../../state/game-shapes.js"
 * @import {Army} from "../../../state/shapes.js"
 * @typedef {{picker: OddsPicker, army: Army, matchup: ReturnType<OddsPicker["matchup"]>}} MatchupProps
 */

const ENEMY_GONE = "The enemy army was deleted, or is now of another edition. Choose another.";

/**
 * Choices as chips under a legend, unless there is only one.
 * @param {Pick & {label: string, onChoose: (value: string) => unknown}} props
 */
const ChipGroup = ({ label, ...props }) =>
  props.choices.length > 1 &&
  h(
    "fieldset",
    { class: "field" },
    h("legend", null, label),
    h(Tiles, { ...props, name: label, kind: "chips" }),
  );

/** The two units, and which of them attacks. @param {MatchupProps & {foe: Pick, enemy: Army | null}} props */
function UnitPickers({ picker, army, foe, enemy, matchup: { ours, theirs, swapped } }) {
  const [ourRole, theirRole] = swapped ? ["target", "attacker"] : ["attacker", "target"];
  /** @param {string} id @param {string} label @param {Pick} pick @param {(value: string) => void} onChoose */
  const dropDown = (id, label, { choices, value }, onChoose) =>
    h(LabelledSelect, { id, label, choices, value, onChoose });
  return [
    dropDown("ours", `Your unit (${ourRole})`, ours, (value) => picker.chooseUnit("ours", army, value)),
    h(
      "div",
      { class: "pair" },
      dropDown("foe", "Enemy army", foe, (value) => picker.chooseEnemy(army, value)),
      enemy &&
        theirs &&
        dropDown("theirs", `Their unit (${theirRole})`, theirs, (value) =>
          picker.chooseUnit("theirs", enemy, value),
        ),
    ),
    h(
      Button,
      { icon: "turn", kind: "quiet", onPress: () => picker.choose({ swapped: !swapped }) },
      "Swap attacker and target",
    ),
  ];
}

/** The choices that depend on the two units. @param {MatchupProps & {odds: Odds}} props */
function Circumstances({ picker, army, matchup: { positionMatters, question }, odds }) {
  const { countCasualties, weapon } = picker;
  /**
   * The choice shows at once, and the engine's stands in if it is not on offer.
   * @param {Pick} pick
   * @param {string} [wanted]
   */
  const shown = ({ choices, value }, wanted) => ({
    choices,
    value: choices.find((one) => one.value === wanted)?.value ?? value,
  });
  return [
    positionMatters &&
      h(ChipGroup, {
        label: "Where the target is",
        ...shown({ choices: odds.positions, value: odds.position }, question?.position),
        onChoose: (value) => picker.stored.set({ position: value }),
      }),
    odds.weapons.length > 1 &&
      h(ChipGroup, {
        label: "Weapon",
        ...shown({ choices: [{ value: "", label: "Best" }, ...odds.weapons], value: "" }, weapon.value),
        onChoose: (value) => (weapon.value = value),
      }),
    odds.rules_choices.length > 1 &&
      odds.rules !== "" &&
      h(LabelledSelect, {
        id: "rules",
        label: "Whose rules?",
        ...shown({ choices: odds.rules_choices, value: odds.rules }, question?.rules),
        onChoose: (whose) => picker.chooseRules(army, whose),
      }),
    odds.has_casualties &&
      h(
        "label",
        { class: "flag" },
        h("input", {
          type: "checkbox",
          checked: countCasualties.value,
          onChange: () => (countCasualties.value = !countCasualties.value),
        }),
        "Count ticked casualties",
      ),
  ];
}

/**
 * @param {{odds: Odds | null, problems: Obstacle[], busy: boolean, onRules: (whose: string) => void}} props
 */
const OddsPanel = ({ odds, problems, busy, onRules }) =>
  h(
    "section",
    { class: "panel odds", "aria-label": "The odds", "aria-live": "polite", "aria-busy": busy },
    h(ProblemsWithWaysOut, { problems, onRules }),
    odds && [
      h("p", { class: "about" }, odds.about),
      h("p", { class: "verdict" }, odds.headline),
      h(BarChart, { rows: odds.outcomes.map(({ label, chance, text }) => ({ label, share: chance, text })) }),
      h(
        "div",
        { class: "basis" },
        odds.basis.map((line) => h("p", null, line)),
      ),
      odds.lines.map((line) => h("p", { class: "help" }, line)),
    ],
  );

/**
 * Opens the enemy army, and asks for the odds. Until a new question is answered, the last odds stay, faded.
 * @param {{picker: OddsPicker, army: Army, offered: OddsChoices, version: string}} props
 */
function MatchupAndOdds({ picker, army, offered, version }) {
  const foe = picker.pickEnemy(army);
  const opened = useAnswer(picker.enemy, foe.gone ? null : { army: foe.value }, version);
  const enemy = !foe.gone && opened.answer?.army === foe.value ? opened.answer : null;
  const matchup = picker.matchup(army, enemy, offered);
  const asked = useAnswer(picker.odds, matchup.question, [version, storedRevision.value, tickSaves.value]);
  const missing = foe.gone ? [ENEMY_GONE] : matchup.missing;
  const answer = missing.length ? null : asked.answer;
  const failures = [opened.problems, asked.problems, answer?.problems].find((list) => list?.length) ?? [];
  const problems = missing.length ? missing.map((message) => ({ severity: "warning", message })) : failures;
  if (!answer && !problems.length && !enemy) return h(Waiting, { text: "Getting ready…" });
  const odds = problems.length ? null : answer;
  const busy = !problems.length && !(matchup.question && picker.odds.answerTo(matchup.question));
  return h(
    "div",
    { class: "halves" },
    h(
      Panel,
      { title: "Who against whom" },
      h(UnitPickers, { picker, army, foe, enemy, matchup }),
      h(ChipGroup, { label: "Action", ...matchup.action, onChoose: (action) => picker.choose({ action }) }),
      answer && h(Circumstances, { picker, army, matchup, odds: answer }),
      h(
        "p",
        { class: "verdict dock", "aria-hidden": true, "aria-busy": busy },
        odds?.headline ?? problems[0]?.message,
      ),
    ),
    h(OddsPanel, { odds, problems, busy, onRules: (whose) => picker.chooseRules(army, whose) }),
  );
}

/**
 * The choice of two units and an action, beside their odds.
 * @param {import("../screen.js").TabProps} props
 */
export function OddsPage({ editor: { odds: picker }, army }) {
  const stored = useStoredEntries(picker.stored);
  const version = useFilesVersion(army);
  const { answer: offered, problems } = useAnswer(picker.offered, { army: army.army }, army.edition);
  if (!stored || !offered) return h(Waiting, { text: "Getting ready…", problems });
  return h(MatchupAndOdds, { picker, army, offered, version });
}
