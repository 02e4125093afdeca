// What surrounds every screen: the top bar, alerts and notices.

import { h } from "../../lib/preact.js";
import { backendWarnings, loadingReport } from "../../state/engine.js";
import { linkTo, route } from "../../state/route.js";
import { savingProblem } from "../../state/saving/drafts.js";
import { Button } from "../buttons.js";
import { Icon } from "../icons.js";
import { Tabs } from "../layout.js";
import { LoadingBar } from "./loading.js";
import { Notices } from "./notices.js";
import { QuestionDialog } from "./question.js";
import { SavingTools } from "./saving.js";

const LOGO = new URL("../../icon.svg", import.meta.url).href;

function TopBar() {
  const inBattle = ["battle", "scenario"].includes(route.value[0]);
  const inCampaign = ["campaigns", "campaign"].includes(route.value[0]);
  const links = [
    { href: linkTo(), text: "Armies", current: !inBattle && !inCampaign },
    { href: linkTo("battle"), text: "Battle", current: inBattle },
    { href: linkTo("campaigns"), text: "Campaign", current: inCampaign },
  ];
  return h(
    "header",
    { class: "bar" },
    h(
      "a",
      { class: "brand", href: linkTo(), "aria-label": "kitgen" },
      h("img", { src: LOGO, alt: "" }),
      h("span", null, "kitgen"),
    ),
    h(Tabs, { label: "Main", kind: "places", links }),
    loadingReport.value && h("p", { class: "loading" }, h(LoadingBar)),
    h(SavingTools),
  );
}

/** Warnings that hold on every screen, such as that changes cannot be saved. */
function Alerts() {
  const alerts = [...backendWarnings.value];
  if (savingProblem.value) {
    alerts.push(
      `Your last changes are kept in this browser, and will all show once they can be saved. ${savingProblem.value.message}`,
    );
  }
  return h(
    "div",
    { class: "alerts", role: "alert" },
    alerts.map((text) => h("p", null, h(Icon, { name: "warning" }), text)),
  );
}

/**
 * The frame of the page, with the screen as its children.
 * @param {{children?: import("../../lib/preact.js").Children}} props
 */
export const Shell = ({ children }) => [
  h(Button, { kind: "skip", onPress: () => document.querySelector("main")?.focus() }, "Skip to the content"),
  h(TopBar),
  h(Alerts),
  h("main", { tabindex: -1 }, children),
  h(Notices),
  h(QuestionDialog),
];
