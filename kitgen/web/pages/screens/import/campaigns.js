// A campaign that was read, with the choice to take it as an update to the player's own copy.

import { h } from "../../lib/preact.js";
import { Tiles } from "../../parts/fields/choices.js";
import { armyChoices, chooseForArmy } from "../../state/importing.js";

/** @param {{campaign: import("../../state/importing.js").ImportedFile}} props */
export function CampaignPreview({ campaign: { key = "", name, known, facts = [], updates } }) {
  const choices = updates && [
    { value: "update", label: "Update mine" },
    { value: "", label: "Keep both" },
  ];
  return h(
    "div",
    { class: "stack tight" },
    h("h3", null, name),
    h("p", { class: "help" }, [known ? "A campaign, here already" : "A campaign", ...facts].join(" · ")),
    choices && [
      h("p", null, `You have ${updates.name}. As an update, this:`),
      h(
        "ul",
        { class: "affected" },
        updates.changes.map((change) => h("li", null, change)),
      ),
      h(
        "fieldset",
        { "aria-label": `What to do with ${updates.name}` },
        h(Tiles, {
          name: `update-${key}`,
          choices,
          value: (armyChoices.value[key]?.update ?? updates.only_adds) ? "update" : "",
          onChoose: (value) => chooseForArmy(key, { update: Boolean(value) }),
          kind: "chips",
        }),
      ),
    ],
  );
}
