// What is wrong with a campaign, and its text for the faults that no field can mend.

import { h } from "../../lib/preact.js";
import { ProblemList, WarningMark } from "../../parts/problems.js";
import { TextMender } from "../../parts/text-mender.js";

/** @typedef {{editor: import("../../state/campaign/editor.js").CampaignEditor}} Props */

/** The file's text, to be corrected. @param {Props} props */
export function CampaignText({ editor: { saved, draft } }) {
  const { text } = saved;
  return text !== null && h(TextMender, { draft, label: "The campaign as it is written", text });
}

/** The mistakes, with the way to where they are mended. Warnings show only beside the chart. @param {Props & {tab: string}} props */
export function Faults({ editor, tab }) {
  const { problems, results } = editor.saved;
  const shown = problems.filter(
    ({ severity }) => severity === "error" || (tab === "chart" && severity === "warning"),
  );
  const faulty = results.findIndex((result) => result.problems.length);
  return h(
    "div",
    { class: "stack tight campaign-faults", role: "status" },
    h(ProblemList, { problems: shown, showPlaces: true }),
    shown.length > 0 &&
      tab !== "chart" &&
      h(WarningMark, { href: editor.address("chart") }, "Mend it on the Chart tab"),
    faulty >= 0 &&
      tab !== "log" &&
      h(
        WarningMark,
        { href: editor.address("log") },
        `Game ${faulty + 1} needs mending. Results count only up to there.`,
      ),
  );
}
