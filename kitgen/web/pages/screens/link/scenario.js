// The scenario in a link, which is saved only if the player asks.

import { h } from "../../lib/preact.js";
import { BriefingMap, BriefingTerms } from "../../parts/briefing.js";
import { Button } from "../../parts/buttons.js";
import { PageHead, Panel } from "../../parts/layout.js";
import { ProblemList } from "../../parts/problems.js";
import { goToBattle, runAction } from "../../state/actions.js";
import { keepLinkedScenario } from "../../state/links.js";

/**
 * @import {LinkedScenario, OwnScenario} from "../../state/links.js"
 * @typedef {{link: string, scenario: LinkedScenario, pending: boolean}} LinkProps
 */

/** One of the player's scenarios, with what the link would change. @param {LinkProps & {copy: OwnScenario}} props */
function CopyHere({ link, copy, pending }) {
  const { file, name, changes } = copy;
  if (!changes.length) {
    return [
      h("p", null, "You have this scenario already, as ", h("b", null, name), "."),
      h(
        Button,
        { kind: "primary", onPress: () => runAction(() => goToBattle({ scenario: file })) },
        `Play ${name}`,
      ),
    ];
  }
  const replace = () => keepLinkedScenario(link, copy);
  return [
    h("p", null, "You have another copy, ", h("b", null, name), ". Against yours, this one:"),
    h(
      "ul",
      { class: "changes" },
      changes.map((change) => h("li", null, change)),
    ),
    h(Button, { icon: "turn", kind: "primary", inactive: pending, onPress: replace }, `Replace ${name}`),
  ];
}

/** @param {LinkProps} props */
function KeepPanel(props) {
  const { link, scenario, pending } = props;
  const isNew = !scenario.copies.length;
  return h(
    Panel,
    { title: "Sent to you" },
    h(
      "div",
      { class: "stack keeping" },
      h("p", null, "Nothing is saved until you say so."),
      scenario.copies.map((copy) => h(CopyHere, { ...props, key: copy.file, copy })),
      h(
        Button,
        {
          icon: "add",
          kind: isNew ? "primary" : "",
          inactive: pending,
          onPress: () => keepLinkedScenario(link),
        },
        isNew ? "Keep this scenario" : "Keep as another scenario",
      ),
      scenario.saved_as !== scenario.name &&
        h("p", { class: "help" }, `It would be called “${scenario.saved_as}”.`),
    ),
    h(ProblemList, { problems: scenario.problems }),
  );
}

/** @param {LinkProps} props */
export function ScenarioInLink(props) {
  const { name, briefing } = props.scenario;
  return [
    h(PageHead, { title: name, lead: "A scenario for you" }),
    h(
      "div",
      { class: "wide halves" },
      h(KeepPanel, props),
      h(
        "article",
        { class: "panel sheet briefing" },
        h(BriefingMap, { briefing }),
        h(BriefingTerms, { briefing }),
      ),
    ),
  ];
}
