// The army's own name, look and limit.

import { h } from "../../lib/dom.js";
import { button, panel } from "../../parts/basics.js";
import { preview } from "../../parts/cards.js";
import { copyArmy, discard, download } from "../../state/actions.js";
import { armyFields, otherProblems } from "./form.js";

/** @import {Army} from "../../state/shapes.js" */

/** @param {import("../../state/draft.js").Draft<Army>} draft */
export const detailsTab = (draft) => (/** @type {Army} */ army) => {
  const name = { army: army.army };
  const [unit] = army.units;
  return h(
    "div.wide.beside",
    null,
    unit && preview(draft.card, unit.name, !unit.ok),
    h(
      "div.stack",
      null,
      panel(
        "Name, look and limit",
        h(
          "fieldset.stack",
          { disabled: Boolean(army.read_only), "aria-label": "The army" },
          otherProblems(draft, army.form.army, []),
          armyFields(draft, army.form.army, [], { more: "More options" }),
        ),
      ),
      panel(
        "Keep or share",
        h(
          "p.help",
          null,
          "The download holds the army, its photos and its house rules. Import it on any device.",
        ),
        h(
          "div.row",
          null,
          button("Download army", () => download("army", name), { icon: "download" }),
          button("Make a copy", () => copyArmy(army.army), { icon: "copy" }),
          !army.read_only &&
            button("Delete army", () => discard("army", name, army.name), { icon: "bin", class: "danger" }),
        ),
      ),
    ),
  );
};
