// The screen that a link opens. What it holds is saved only if the player asks.

import { h, useMemo } from "../../lib/preact.js";
import { mapWidth } from "../../parts/briefing.js";
import { useAnswer, useTitle } from "../../parts/hooks.js";
import { PageHead } from "../../parts/layout.js";
import { Waiting } from "../../parts/problems.js";
import { library } from "../../state/library.js";
import { Query } from "../../state/query.js";
import { linkTo } from "../../state/route.js";
import { ArmyInLink } from "./army.js";
import { ScenarioInLink } from "./scenario.js";

/** @import {LinkedArmy, LinkedScenario} from "../../state/links.js" */

/** Shows the army or the scenario in the address, or why it cannot be read. @param {{name: string}} props */
export function LinkScreen({ name }) {
  const link = `#/link/${name}`;
  const query = useMemo(() => /** @type {Query<LinkedArmy | LinkedScenario>} */ (new Query("link.read")), []);
  const files = library.value;
  const { answer, problems, pending } = useAnswer(query, files && { link, ...mapWidth() }, files?.listing);
  useTitle(answer?.name ?? "A link");
  if (answer) {
    return "kind" in answer
      ? h(ScenarioInLink, { link, scenario: answer, pending })
      : h(ArmyInLink, { link, army: answer, pending });
  }
  return [
    h(PageHead, {
      title: problems.length ? "This link cannot be opened" : "Sent to you",
      lead: problems.length ? "Nothing has changed here." : "You see it here before anything is saved.",
    }),
    h(
      "div",
      { class: "wide stack" },
      h(Waiting, { text: "Opening the link…", problems }),
      problems.length > 0 && h("a", { href: linkTo() }, "Your armies"),
    ),
  ];
}
