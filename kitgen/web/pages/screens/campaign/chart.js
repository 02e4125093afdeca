// A campaign's chart, and the forecast that puts chances on it.

import { h } from "../../lib/preact.js";
import { BarChart } from "../../parts/bars.js";
import { Button } from "../../parts/buttons.js";
import { Drawing } from "../../parts/drawings.js";
import { Panel } from "../../parts/layout.js";
import { ProblemList } from "../../parts/problems.js";

/** @typedef {{editor: import("../../state/campaign/editor.js").CampaignEditor}} Props */

const OUTDATED = {
  severity: "warning",
  message: "The campaign has changed since this forecast.",
  remedy: "Play it again.",
};

/** The chart as it prints, with the forecast's chances while they hold. @param {Props} props */
export function Chart({ editor }) {
  const drawings = editor.currentForecast?.chart ?? editor.saved.chart;
  return h(
    "section",
    { class: "panel campaign-chart", "aria-label": "The chart", tabindex: 0 },
    drawings.map((svg) => h(Drawing, { svg, kind: "diagram", label: `The chart of ${editor.saved.name}` })),
    !drawings.length && h("p", { class: "help" }, "The chart shows once the mistake is mended."),
  );
}

/** Starts and stops the forecast's games, and gives each ending's chance. @param {Props} props */
export function ForecastPanel({ editor }) {
  const run = editor.forecast.value;
  const [playing, progress, forecast] = [run?.playing.value, run?.progress.value, editor.currentForecast];
  const count = progress && `${progress.played} of ${progress.games} games`;
  return h(
    Panel,
    { title: "How might it end?" },
    h(
      "p",
      { class: "help" },
      "kitgen plays each open battle with the armies as they stand. It can take a few minutes.",
    ),
    // Stop has a place of its own, so that a press as the games end cannot start more.
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "dice", inactive: playing, onPress: () => editor.startForecast() }, "Forecast"),
      playing && h(Button, { onPress: () => run?.stop() }, "Stop"),
    ),
    playing &&
      h("progress", { value: progress ? progress.played / progress.games : 0, "aria-label": "Games played" }),
    progress?.played && !progress.done
      ? h("p", { class: "help played" }, playing ? count : `Stopped after ${count}.`)
      : null,
    h(
      "div",
      { class: "stack tight", role: "status" },
      h(ProblemList, { problems: progress?.done && !forecast ? [OUTDATED] : (run?.problems.value ?? []) }),
      forecast?.shares && h(BarChart, { rows: forecast.shares }),
    ),
    forecast?.lines?.map((line) => h("p", { class: "help" }, line)),
  );
}
