// The Log tab: every game so far, each of which can be mended or removed.

import { h } from "../../lib/preact.js";
import { IconButton } from "../../parts/buttons.js";
import { Panel } from "../../parts/layout.js";
import { ProblemList } from "../../parts/problems.js";
import { isBattleDue, RecordLink } from "./next.js";

/**
 * @param {{editor: import("../../state/campaign/editor.js").CampaignEditor,
 *   result: import("../../state/campaign/shapes.js").Result, game: number}} props
 */
const Game = ({ editor, result, game }) =>
  h(
    "li",
    { class: "game" },
    h(
      "div",
      null,
      h("b", null, `${game}. ${result.battle}`),
      h("p", null, [result.outcome, result.date].filter(Boolean).join(" · ")),
      [result.losses, result.notes].map((words) => words && h("p", { class: "help" }, words)),
      !result.can_open && h("p", { class: "help" }, "It counts once the mistake before it is mended."),
    ),
    result.can_open &&
      h(
        "a",
        { class: "button", href: editor.address("result", result.id), "aria-label": `Mend game ${game}` },
        "Mend",
      ),
    h(IconButton, {
      icon: "bin",
      label: `Remove game ${game}`,
      onPress: () => editor.remove("strike", ["results", result.id], `Removed game ${game}.`),
    }),
    h(ProblemList, { problems: result.problems }),
  );

/** @param {import("./screen.js").TabProps} props */
export function LogTab({ editor }) {
  const games = editor.saved.results.map((result, at) =>
    h(Game, { key: result.id, editor, result, game: at + 1 }),
  );
  return h(
    "div",
    { class: "one-column" },
    h(
      Panel,
      { title: "The games so far" },
      games.length ? h("ol", null, games) : h("p", { class: "help" }, "None has been played yet."),
      isBattleDue(editor) && h("div", { class: "row fill" }, h(RecordLink, { editor })),
    ),
  );
}
