// The Chart tab: a campaign's sides, battles and endings, beside its live chart.

import { h } from "../../../lib/preact.js";
import { Panel } from "../../../parts/layout.js";
import { editionChoices, library } from "../../../state/library.js";
import { Chart } from "../chart.js";
import { CampaignText } from "../faults.js";
import { NameField, PlanField } from "./fields.js";
import { SidePanel } from "./sides.js";
import { StagesPanel } from "./stages.js";

/** @param {import("../screen.js").TabProps} props */
function CampaignPanel({ editor }) {
  const house = library.value?.rules.map(({ file, name }) => ({ value: file, label: name })) ?? [];
  const choices = [...editionChoices().map(({ value, label }) => ({ value, label })), ...house];
  const help = "House rules can change recovery, experience and reinforcement.";
  return h(
    Panel,
    { title: "The campaign" },
    h(NameField, { editor, path: ["name"], label: "Campaign’s name", placeholder: editor.saved.name }),
    h(
      "details",
      null,
      h("summary", null, "Story and rules"),
      h(
        "div",
        { class: "stack" },
        h(PlanField, { editor, field: { key: "story", label: "Story", kind: "long_text" } }),
        h(PlanField, {
          editor,
          field: { key: "rules", label: "Rules", kind: "choice", choices, help },
          blankLabel: "The armies’ own",
        }),
      ),
    ),
    editor.saved.errors > 0 &&
      h(
        "details",
        null,
        h("summary", null, "Mend its text"),
        h("div", { class: "stack" }, h(CampaignText, { editor })),
      ),
  );
}

/** @param {import("../screen.js").TabProps} props */
export const PlanTab = ({ editor, plan }) =>
  h(
    "div",
    { class: "beside-chart planning" },
    h(
      "div",
      { class: "stack" },
      h(CampaignPanel, { editor, plan }),
      plan.sides.map((side, at) => h(SidePanel, { key: side.id, editor, side, at })),
    ),
    h(Chart, { editor }),
    h(
      "div",
      { class: "stack" },
      h(StagesPanel, { editor, plan, list: "battles" }),
      h(StagesPanel, { editor, plan, list: "endings" }),
    ),
  );
