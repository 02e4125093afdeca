// A campaign's own screen: its next battle, its cards at the table, its armies, its log and its chart.

import { h, useLayoutEffect, useMemo } from "../../lib/preact.js";
import { useDraftsOnShow, useTitle } from "../../parts/hooks.js";
import { PageHead, Panel, Tabs } from "../../parts/layout.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { CampaignEditor } from "../../state/campaign/editor.js";
import { refreshLibrary } from "../../state/library.js";
import { route } from "../../state/route.js";
import { ArmiesTab } from "./armies.js";
import { CampaignText, Faults } from "./faults.js";
import { LogTab } from "./log.js";
import { NextTab } from "./next.js";
import { PlanTab } from "./plan/tab.js";
import { PlayTab } from "./play.js";
import { ResultPage } from "./result/page.js";

/** @typedef {{editor: CampaignEditor, plan: import("../../state/campaign/shapes.js").Plan}} TabProps */

/** By the route's third step. @type {Record<string, [string, (props: TabProps) => import("../../lib/preact.js").Children]>} */
const TABS = {
  next: ["Next", NextTab],
  play: ["Play", PlayTab],
  log: ["Log", LogTab],
  armies: ["Armies", ArmiesTab],
  chart: ["Chart", PlanTab],
};

/** @param {TabProps & {tab: string}} props */
function Banner({ editor, plan, tab }) {
  const { name, war } = editor.saved;
  const links = Object.entries(TABS).map(([step, [text]]) => ({
    href: editor.address(step),
    text,
    current: step === tab,
  }));
  const score = plan.sides.map((side, at) => `${side.short || side.name} ${war?.sides[at]?.won ?? ""}`);
  return h(
    "div",
    { class: "banner" },
    h(
      "div",
      { class: "wide campaign-head" },
      h("h1", null, name),
      h("p", null, score.join(" · ")),
      h(Tabs, { label: "Campaign", kind: "tabs", links }),
    ),
  );
}

/** @param {TabProps} props */
function Campaign({ editor, plan }) {
  const [, , step = "", result = ""] = route.value;
  const isResult = step === "result";
  const tab = isResult ? (result ? "log" : "next") : Object.hasOwn(TABS, step) ? step : "next";
  useLayoutEffect(() => scrollTo(0, 0), [step, result]);
  return [
    h(Banner, { editor, plan, tab }),
    h(
      "div",
      { class: "wide stack campaign" },
      !isResult && h(Faults, { editor, tab }),
      isResult ? h(ResultPage, { key: result, editor, result }) : h(TABS[tab][1], { editor, plan }),
    ),
  ];
}

/** @param {{name: string}} props */
export function CampaignScreen({ name: file }) {
  const editor = useMemo(() => new CampaignEditor(file, innerWidth >= 600), [file]);
  useLayoutEffect(() => {
    editor.draft.open({ wide: editor.wide });
    refreshLibrary();
    return () => editor.forecast.peek()?.stop();
  }, [editor]);
  const [saved, plan] = [editor.draft.saved.value, editor.values.value];
  const title = saved?.name ?? "Campaign";
  useTitle(title);
  useDraftsOnShow([editor.draft]);
  if (plan) return h(Campaign, { editor, plan });
  return [
    h(PageHead, { title, lead: "" }),
    h(
      "div",
      { class: "wide" },
      saved
        ? h(
            Panel,
            { title: `Mend ${title}` },
            h(ProblemList, { problems: saved.problems, showPlaces: true }),
            h(CampaignText, { editor }),
          )
        : h(Waiting, { text: "Opening the campaign…", problems: editor.draft.problems.value }),
    ),
  ];
}
