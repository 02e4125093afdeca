// Shows what keeps two armies or units from meeting, each with its way out.

import { h } from "../../lib/preact.js";
import { Button } from "../../parts/buttons.js";
import { ProblemList } from "../../parts/problems.js";
import { linkTo } from "../../state/route.js";

/** @import {Obstacle} from "../../state/game-shapes.js" */

/**
 * The problems, then a link to where each is mended or buttons that say whose rules hold.
 * @param {{problems: Obstacle[], onRules: (whose: string) => unknown}} props
 */
export const ProblemsWithWaysOut = ({ problems, onRules }) =>
  problems.some(({ link, whose }) => link || whose)
    ? problems.map(({ link, whose, ...problem }) =>
        h(
          "div",
          { class: "way-out" },
          h(ProblemList, { problems: [problem] }),
          link && h("a", { class: "button", href: linkTo("army", link.army, link.tab) }, link.label),
          whose?.map(({ value, label }) => h(Button, { onPress: () => onRules(value) }, label)),
        ),
      )
    : h(ProblemList, { problems });
