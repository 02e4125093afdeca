// The army in a link, which is saved only if the player asks.

import { factionProps } from "../../lib/colour.js";
import { h } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { armySize } from "../../parts/armies.js";
import { Button } from "../../parts/buttons.js";
import { CardFaces } from "../../parts/cards.js";
import { Art } from "../../parts/drawings.js";
import { Panel } from "../../parts/layout.js";
import { ProblemList } from "../../parts/problems.js";
import { editionName } from "../../state/library.js";
import { keepLinkedArmy } from "../../state/links.js";
import { linkTo } from "../../state/route.js";

/**
 * @import {LinkedArmy, OwnCopy} from "../../state/links.js"
 * @typedef {{link: string, army: LinkedArmy, pending: boolean}} LinkProps
 */

/** One of the player's armies, with what the link would change in it. @param {LinkProps & {copy: OwnCopy}} props */
function CopyHere({ link, copy, pending }) {
  const { army, name, changes, read_only } = copy;
  if (!changes.length) {
    return [
      h("p", null, "You have this army already, as ", h("b", null, name), "."),
      h("a", { class: "button primary", href: linkTo("army", army) }, `Open ${name}`),
    ];
  }
  const replace = () => keepLinkedArmy(link, copy);
  return [
    h("p", null, "You have another copy, ", h("b", null, name), ". Against yours, this one:"),
    h(
      "ul",
      { class: "changes" },
      changes.map((change) => h("li", null, change)),
    ),
    read_only
      ? h("p", { class: "help" }, read_only)
      : [
          h(
            Button,
            { icon: "turn", kind: "primary", inactive: pending, onPress: replace },
            `Replace ${name}`,
          ),
          h("p", { class: "help" }, "The units that stay keep your photos and casualties."),
        ],
  ];
}

/** @param {LinkProps} props */
function KeepPanel(props) {
  const { link, army, pending } = props;
  const isNew = !army.copies.length;
  const left = `${countOf(army.pictures, "picture")} stayed with the sender, since a link holds none.`;
  return h(
    Panel,
    { title: "Sent to you" },
    h(
      "div",
      { class: "stack keeping" },
      h("p", null, "Nothing is saved until you say so."),
      army.copies.map((copy) => h(CopyHere, { ...props, key: copy.army, copy })),
      h(
        Button,
        { icon: "add", kind: isNew ? "primary" : "", inactive: pending, onPress: () => keepLinkedArmy(link) },
        isNew ? "Keep this army" : "Keep as another army",
      ),
      army.saved_as !== army.name && h("p", { class: "help" }, `It would be called “${army.saved_as}”.`),
      army.has_house_rules &&
        h(
          "p",
          { class: "help" },
          `Its house rules, “${army.rules}”, come with it. Your other armies do not change.`,
        ),
    ),
    h(ProblemList, {
      problems: [...(army.pictures ? [{ severity: "note", message: left }] : []), ...army.problems],
    }),
  );
}

/** @param {{army: LinkedArmy}} props */
const UnitsPanel = ({ army: { notes, lines } }) =>
  h(
    Panel,
    { title: "Units" },
    notes && h("p", { class: "linked-notes" }, notes),
    h(
      "ul",
      { class: "rows entries" },
      lines.map(({ name, summary, copies, points }) =>
        h(
          "li",
          null,
          h("span", { class: "entry-words" }, h("b", null, name), h("span", { class: "help" }, summary)),
          h("b", { class: "unbroken" }, copies > 1 && `${copies} ×`, points !== null && ` ${points} pts`),
        ),
      ),
    ),
  );

/** @param {{army: LinkedArmy}} props */
const Cards = ({ army: { cards, lines } }) =>
  h(
    "section",
    null,
    h(
      "h2",
      { class: "ruled" },
      "Cards",
      cards.length < lines.length && h("small", null, `The first ${cards.length}`),
    ),
    h(
      "div",
      { class: "linked-cards" },
      cards.map(({ faces }, at) =>
        h(CardFaces, { faces: faces.filter(({ side }) => side === "front"), name: lines[at].name }),
      ),
    ),
  );

/** @param {LinkProps} props */
export function ArmyInLink({ link, army, pending }) {
  return h(
    "div",
    factionProps(army),
    h(
      "div",
      { class: "banner" },
      h(
        "div",
        { class: "wide army-head linked-head" },
        h(Art, { svg: army.badge, kind: "badge" }),
        h(
          "div",
          { class: "army-title" },
          h("h1", null, army.name),
          h("p", null, `${armySize(army)} · ${editionName(army.edition)}`),
        ),
      ),
    ),
    h(
      "div",
      { class: "wide stack loose" },
      h("div", { class: "halves" }, h(KeepPanel, { link, army, pending }), h(UnitsPanel, { army })),
      h(Cards, { army }),
    ),
  );
}
