// One army: its banner, and the tab that the address names.

import { factionLook } from "../../lib/colour.js";
import { h } from "../../lib/dom.js";
import { link, route } from "../../lib/routes.js";
import { counted } from "../../lib/words.js";
import { art, button, pageHead, problemList, tabs, waiting } from "../../parts/basics.js";
import { icon } from "../../parts/icons.js";
import { copyArmy } from "../../state/actions.js";
import { Draft, unsaved } from "../../state/draft.js";
import { library } from "../../state/library.js";
import { detailsTab } from "./details.js";
import { houseRulesTab } from "./house-rules.js";
import { playTab } from "./play.js";
import { printTab } from "./print.js";
import { unitsTab } from "./units.js";

/** @import {Army} from "../../state/shapes.js" */

const TABS = { units: "Units", details: "Army", rules: "Rules", print: "Print", play: "Play" };

/** @param {Army} army @param {string} current */
function banner(army, current) {
  const { points, limit, over, text, units, figures } = army.total;
  return h(
    "div.banner",
    null,
    h(
      "div.wide.army-head",
      null,
      art(army.badge, "badge"),
      h(
        "div.army-title",
        null,
        h("h1", null, army.name),
        h(
          "p",
          null,
          `${counted(units, "unit")} · ${counted(figures, "figure")}`,
          h("span.rules-name", null, ` · ${army.rules_name}`),
        ),
      ),
      h(
        "div.total",
        { class: over ? "over" : "" },
        h("b", null, over && icon("warning"), text),
        Boolean(limit) &&
          h(
            "span.meter",
            null,
            h("span", { style: { width: `${Math.min(100, (100 * (points ?? 0)) / (limit ?? 1))}%` } }),
          ),
      ),
      tabs(
        "Army",
        Object.entries(TABS).map(([tab, label]) => [link("army", army.army, tab), label, tab === current]),
      ),
    ),
  );
}

/** @param {string} name @returns {import("../../main.js").Screen} */
export function armyScreen(name) {
  /** @type {Draft<Army>} */
  const draft = new Draft("army", { army: name }, library.home?.folder ?? "");
  const rules = houseRulesTab(draft);
  const views = {
    units: unitsTab(draft),
    details: detailsTab(draft),
    rules: rules.view,
    print: printTab(),
    play: playTab(name),
  };

  function tab() {
    const named = route()[2];
    return /** @type {keyof typeof TABS} */ (Object.hasOwn(TABS, named) ? named : "units");
  }

  function view() {
    const army = draft.saved;
    const unit = (tab() === "units" && Number(route()[3])) || 0;
    draft.show({ card: unit });
    if (!army && !draft.trouble.length) return h("div.wide.stack", null, waiting("Opening the army…"));
    if (!army) {
      return [
        pageHead("This army cannot be opened", "If it was deleted, you can restore it from your armies."),
        h(
          "div.wide.stack",
          null,
          problemList(draft.trouble, { places: true }),
          h("a", { href: link() }, "Your armies"),
        ),
      ];
    }
    return h(
      "div",
      factionLook(army),
      banner(army, tab()),
      draft.trouble.length > 0 &&
        !unsaved.has(draft) &&
        h("div.wide", null, problemList(draft.trouble, { places: true })),
      army.read_only &&
        h(
          "div.wide.read-only",
          null,
          problemList([{ severity: "note", message: army.read_only }]),
          army.units.length > 0 &&
            button("Edit a copy", () => copyArmy(name), { icon: "copy", class: "primary" }),
        ),
      h("div", { key: tab(), created: () => scrollTo(0, 0) }, views[tab()](army)),
    );
  }

  return {
    view,
    title: () => (draft.saved ? `${draft.saved.name}: ${TABS[tab()]}` : "Army"),
    drafts: () => [...(tab() === "rules" ? rules.drafts() : []), draft],
  };
}
