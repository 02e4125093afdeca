// A campaign's chart, and the forecast that puts chances on it.

import { h, useLayoutEffect, useRef } from "../../lib/preact.js";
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

/** Scroll a chart, but not the page, to the box with this number or letter. @param {Element} chart @param {string} tag */
function scrollToBox(chart, tag) {
  const mark = [...chart.querySelectorAll("text[font-family^=Kheading]")].find(
    (one) => one.textContent === tag,
  );
  if (!mark) return;
  chart.scrollTop +=
    mark.getBoundingClientRect().top - chart.getBoundingClientRect().top - chart.clientHeight / 4;
}

/**
 * The chart as it prints, with the forecast's chances while they hold. It keeps the open battle in view.
 * @param {Props & {label?: string}} props
 */
export function Chart({ editor, label = "The chart" }) {
  const drawings = editor.currentForecast?.chart ?? editor.saved.chart;
  const { values, tags } = editor.saved;
  const open =
    values && [...values.battles, ...values.endings].find(({ id }) => id === editor.openStage.value);
  const tag = open && tags[open.name];
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (ref.current && tag && scrollToBox(ref.current, tag)), [tag, drawings]);
  return h(
    "section",
    { ref, class: "panel campaign-chart", "aria-label": label, tabindex: 0 },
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
