// What surrounds every screen: the bar, the state of saving, and notices.

import { h } from "../lib/dom.js";
import { link, route } from "../lib/routes.js";
import { unsaved } from "../state/draft.js";
import { starting } from "../state/engine.js";
import { dismiss, notices } from "../state/notices.js";
import { button, iconButton, problemList, tabs } from "./basics.js";
import { icon } from "./icons.js";

/** @import {Draft} from "../state/draft.js" */

/** @param {Draft<any>} draft */
function savingTools(draft) {
  const failing = [...unsaved].some(({ trouble }) => trouble.length);
  const state = failing ? "Not saved" : [...unsaved].some(({ slow }) => slow) ? "Saving" : "Saved";
  const travel = (/** @type {"undo" | "redo"} */ way, /** @type {string} */ label) => {
    const step = draft.saved.history[way];
    return iconButton(way, label, () => draft.travel(way), {
      off: !step,
      title: step ? `${label}: ${step}` : label,
    });
  };
  return h(
    "div.saving",
    null,
    h(
      "span.save-state",
      { "data-state": state, "aria-busy": unsaved.size > 0 },
      icon(failing ? "warning" : "tick"),
      h("span", null, state),
    ),
    travel("undo", "Undo"),
    travel("redo", "Redo"),
  );
}

/** @param {import("../state/notices.js").Notice} notice */
function noticeView(notice) {
  const { text, problems, action } = notice;
  const act = () => {
    dismiss(notice);
    action?.run();
  };
  return h(
    "div.notice",
    { key: text },
    h("div", null, text, problemList(problems ?? [])),
    action && button(action.label, act),
    iconButton("close", "Dismiss", () => dismiss(notice)),
  );
}

/** How far the site's engine has loaded. */
export const loadingBar = () => [
  starting.loading?.text ?? "Nearly there",
  h("progress", { value: starting.loading?.share ?? 1, "aria-label": "Loading" }),
];

/** @param {import("../lib/dom.js").Child} content @param {Draft<any> | undefined} draft */
export function shell(content, draft) {
  const [place] = route();
  const stuck = [...unsaved].find(({ trouble }) => trouble.length);
  const alerts = [...starting.warnings];
  if (stuck)
    alerts.push(
      `Your last changes are kept in this browser until they can be saved. ${stuck.trouble[0].message}`,
    );
  return [
    button("Skip to the content", () => document.querySelector("main")?.focus(), { class: "skip" }),
    h(
      "header.bar",
      null,
      h(
        "a.brand",
        { href: link(), "aria-label": "kitgen" },
        h("img", { src: new URL("../icon.svg", import.meta.url).href, alt: "" }),
        h("span", null, "kitgen"),
      ),
      tabs(
        "Main",
        [
          [link(), "Armies", place !== "battle"],
          [link("battle"), "Battle", place === "battle"],
        ],
        "places",
      ),
      starting.loading && h("p.loading", null, loadingBar()),
      draft?.saved && !draft.saved.read_only && savingTools(draft),
    ),
    h(
      "div.alerts",
      { role: "alert" },
      alerts.map((text) => h("p", null, icon("warning"), text)),
    ),
    h("main", { tabindex: -1 }, content),
    h("div.notices", { role: "status" }, notices.map(noticeView)),
  ];
}
