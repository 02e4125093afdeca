// An army's house rules, or the offer to start some.

import { h } from "../../lib/dom.js";
import { button, panel } from "../../parts/basics.js";
import { once } from "../../state/actions.js";
import { call } from "../../state/engine.js";
import { rulesEditor } from "../rules.js";
import { armyFields } from "./form.js";

/** @import {Army} from "../../state/shapes.js" */

/** @param {import("../../state/draft.js").Draft<Army>} draft */
export function houseRulesTab(draft) {
  /** @type {ReturnType<typeof rulesEditor> | null} */
  let editor = null;

  /** @param {Army} army */
  function offer(army) {
    const create = () =>
      once(async () => {
        await call("rules.create", { army: army.army, name: "House rules" });
        await draft.reopen();
      });
    const choice = army.form.army
      .filter(({ key }) => key === "rules")
      .map((field) => ({ ...field, advanced: false }));
    return h(
      "div.wide.halves",
      null,
      panel(
        "Play it your way",
        h(
          "p",
          null,
          "Change any number, add weapons, or write special rules. The cards, points and odds all follow.",
        ),
        button("Make house rules", create, { icon: "add", class: "primary", off: Boolean(army.read_only) }),
      ),
      !army.read_only && panel("Or follow other rules", armyFields(draft, choice, [], { more: "" })),
    );
  }

  /** @param {Army} army */
  function view(army) {
    if (!army.rules_file) editor = null;
    else if (editor?.file !== army.rules_file) editor = rulesEditor(army.rules_file, () => draft.reopen());
    // On the other tabs, the army's cards and even its rules may have changed.
    const created = () => editor?.draft.saved && editor.draft.reopen();
    return h("div", { created }, editor ? editor.view(army) : offer(army));
  }

  return { view, drafts: () => (editor ? [editor.draft] : []) };
}
