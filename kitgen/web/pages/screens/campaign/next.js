// The Next tab: the battle that is due, who fights it, its pack and its map, beside the chart.

import { downloadFile } from "../../browser/files/actions.js";
import { h } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { BriefingMap, BriefingTerms, BriefingTerrain, mapWidth } from "../../parts/briefing.js";
import { VerbButton } from "../../parts/buttons.js";
import { Art } from "../../parts/drawings.js";
import { LabelledSelect } from "../../parts/fields/choices.js";
import { useAnswer } from "../../parts/hooks.js";
import { Icon } from "../../parts/icons.js";
import { Panel } from "../../parts/layout.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { Chart, ForecastPanel } from "./chart.js";
import { SideArmies } from "./plan/sides.js";
import { PrintButtons } from "./printing.js";

/**
 * @import {CampaignEditor} from "../../state/campaign/editor.js"
 * @import {Force, Side, War, WarSide} from "../../state/campaign/shapes.js"
 * @import {TabProps} from "./screen.js"
 */

/** The link to the next game's form. @param {{editor: CampaignEditor}} props */
export const RecordLink = ({ editor }) =>
  h(
    "a",
    { class: "button primary", href: editor.address("result") },
    h(Icon, { name: "tick" }),
    "Record the result",
  );

/** Whether there is a battle to fight. @param {CampaignEditor} editor */
export const isBattleDue = (editor) => editor.isSound && !editor.saved.war?.current.is_ending;

/** Whether one force has half as many points again as the other. @param {Force[]} forces */
const areUneven = (forces) => forces.some((one) => forces.some((other) => one.points > 1.5 * other.points));

/**
 * One side's army for the battle, which can be changed if the side has several.
 * @param {{editor: CampaignEditor, side: WarSide, planned: Side, force?: Force}} props
 */
function Contender({ editor, side: { name, badge, armies }, planned, force }) {
  const army = armies.find(({ fights }) => fights);
  /** @param {string} value */
  const onChoose = (value) => editor.draft.change({ op: "field", path: ["next"], value });
  const size = force && `${countOf(force.units.length, "unit")} · ${force.points} points`;
  return h(
    "li",
    { class: "contender" },
    h(Art, { svg: badge, kind: "badge" }),
    h(
      "div",
      { class: "stack tight" },
      army && armies.length > 1
        ? h(LabelledSelect, {
            id: `army-${planned.id}`,
            label: `${name} sends`,
            choices: armies,
            value: army.value,
            onChoose,
          })
        : h("b", null, army?.label ?? name),
      army ? size && h("span", { class: "help" }, size) : h(SideArmies, { editor, side: planned }),
    ),
  );
}

/** @param {TabProps & {war: War}} props */
function NextBattle({ editor, plan, war: { current, sides } }) {
  const hasArmies = sides.every(({ armies }) => armies.length);
  const asked = hasArmies ? { file: editor.file, ...mapWidth() } : null;
  const { answer, problems, pending } = useAnswer(editor.next, asked, editor.saved.made_from);
  const next = hasArmies && !pending ? answer : null;
  const openItsForm = () => {
    editor.openStage.value = plan.battles.find(({ name }) => name === current.name)?.id ?? "";
  };
  const facts = [
    current.side && `${current.side} attacks.`,
    current.points && `${current.points} points a side.`,
    current.notes,
  ];
  return [
    h(
      "section",
      { class: "panel" },
      h(
        "div",
        null,
        h("p", { class: "eyebrow" }, `Game ${editor.saved.results.length + 1}`),
        h("h2", null, current.name),
      ),
      facts.some(Boolean) && h("p", null, facts.filter(Boolean).join(" ")),
      h(
        "ul",
        { class: "stack" },
        sides.map((side, at) =>
          h(Contender, { editor, side, planned: plan.sides[at], force: next?.forces[at] }),
        ),
      ),
      !hasArmies &&
        h("p", { class: "help" }, "Give each side an army, for battle packs, losses and promotions."),
      hasArmies && !next && h(Waiting, { text: "Getting the battle ready…", problems }),
      h(ProblemList, { problems: next?.problems ?? [] }),
      areUneven(next?.forces ?? []) &&
        h(
          "p",
          { class: "help" },
          "These forces are far from even. You can ",
          h("a", { href: editor.address("chart"), onClick: openItsForm }, "set this battle’s points"),
          ".",
        ),
      h("div", { class: "row fill" }, h(RecordLink, { editor })),
      h(PrintButtons, { editor, forces: next?.forces ?? [] }),
    ),
    next?.briefing &&
      h(
        "section",
        { class: "panel sheet briefing" },
        h("h2", { class: "sheet-title" }, next.briefing.title),
        h(BriefingMap, { briefing: next.briefing }),
        h(
          "details",
          null,
          h("summary", null, "The briefing"),
          h("div", { class: "stack tight" }, h(BriefingTerms, { briefing: next.briefing })),
        ),
        h(BriefingTerrain, { briefing: next.briefing }),
      ),
    hasArmies && h(ForecastPanel, { editor }),
  ];
}

/** @param {{editor: CampaignEditor, war: War}} props */
const Ending = ({ editor, war: { current } }) =>
  h(
    "section",
    { class: "panel" },
    h("div", null, h("p", { class: "eyebrow" }, "The war is over"), h("h2", null, current.name)),
    h("p", null, `${current.side ?? "Neither side"} wins. ${current.notes}`),
    h(PrintButtons, { editor, forces: [] }),
  );

/** @param {TabProps} props */
export function NextTab({ editor, plan }) {
  const { war, name } = editor.saved;
  return h(
    "div",
    { class: "beside-chart" },
    h(
      "div",
      { class: "stack" },
      war &&
        editor.isSound &&
        (isBattleDue(editor) ? h(NextBattle, { editor, plan, war }) : h(Ending, { editor, war })),
      h(
        Panel,
        { title: "Pass it on" },
        h(
          "p",
          { class: "help" },
          "The download holds its armies, rules and scenarios. Another player imports it, as a new campaign or as an update.",
        ),
        h(VerbButton, {
          icon: "download",
          verb: "Download",
          name,
          onPress: () => downloadFile("campaign", { file: editor.file }),
        }),
      ),
    ),
    h(Chart, { editor }),
  );
}
