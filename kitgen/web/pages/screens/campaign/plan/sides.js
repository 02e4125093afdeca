// A side's names, colour and armies.

import { h, useState } from "../../../lib/preact.js";
import { Button, IconButton } from "../../../parts/buttons.js";
import { Dialog, Panel } from "../../../parts/layout.js";
import { WarningMark } from "../../../parts/problems.js";
import { armySize } from "../../../parts/armies.js";
import { editionName, library, playableArmies, refreshLibrary } from "../../../state/library.js";
import { linkTo } from "../../../state/route.js";
import { NameField, PlanField } from "./fields.js";

/**
 * @typedef {{editor: import("../../../state/campaign/editor.js").CampaignEditor,
 *   side: import("../../../state/campaign/shapes.js").Side}} SideProps
 */

/** Return the armies that may join: those of the others' edition that are not in it yet. @param {SideProps["editor"]} editor */
function recruits(editor) {
  const enlisted = editor.values.value?.sides.flatMap(({ armies }) => armies) ?? [];
  const edition = library.value?.armies.find(({ army }) =>
    enlisted.some((one) => one.army === army),
  )?.edition;
  return playableArmies().filter(
    ({ listed }) =>
      (edition ?? listed.edition) === listed.edition && !enlisted.some(({ name }) => name === listed.name),
  );
}

/** @param {SideProps & {onClose: () => void}} props */
function ArmyChooser({ editor, side, onClose }) {
  /** @param {string} value */
  async function enlist(value) {
    document.querySelector("dialog")?.close();
    await editor.draft.change({ op: "enlist", path: ["sides", side.id, "armies"], value });
    refreshLibrary();
  }
  const rows = recruits(editor).map(({ value, label, listed }) =>
    h(
      "li",
      { key: value, class: "count-row" },
      h(
        "span",
        null,
        h("b", null, label),
        h("span", { class: "help" }, `${editionName(listed.edition)} · ${armySize(listed)}`),
      ),
      h(Button, { label: `Add ${label}`, onPress: () => enlist(value) }, "Add"),
    ),
  );
  return h(
    Dialog,
    { title: `An army for ${side.name}`, onClose },
    rows.length > 0 && h("ul", { class: "rows" }, rows),
    h(
      "p",
      { class: "help" },
      "All must be of one edition. For another player’s army, ",
      h("a", { href: linkTo("import") }, "import it"),
      " first.",
    ),
  );
}

/** A side's armies, with buttons to add one and to take one out. @param {SideProps} props */
export function SideArmies({ editor, side }) {
  const [isChoosing, setChoosing] = useState(false);
  const rows = side.armies.map(({ id, army, name }) =>
    h(
      "li",
      { key: id, class: "count-row" },
      army ? h("span", null, name) : h(WarningMark, null, `${name} is missing`),
      h(IconButton, {
        icon: "close",
        label: `Take out ${name}`,
        onPress: () => editor.remove("remove", ["sides", side.id, "armies", id], `Took out ${name}.`),
      }),
    ),
  );
  return [
    rows.length > 0 && h("ul", { class: "rows" }, rows),
    h(
      Button,
      { icon: "add", label: `Add an army to ${side.name}`, onPress: () => setChoosing(true) },
      "Add an army",
    ),
    isChoosing && h(ArmyChooser, { editor, side, onClose: () => setChoosing(false) }),
  ];
}

/** @param {SideProps & {at: number}} props */
export function SidePanel({ editor, side, at }) {
  const owner = ["sides", side.id];
  const colour = { key: "colour", label: "Colour", kind: "colour", choices: editor.saved.colours };
  return h(
    Panel,
    { title: side.name || "A side" },
    h(
      "div",
      { class: "two-fields" },
      h(NameField, { editor, path: [...owner, "name"], label: "Side’s name" }),
      h(NameField, { editor, path: [...owner, "short"], label: "On the chart", placeholder: side.name }),
    ),
    h(SideArmies, { editor, side }),
    h(
      "details",
      null,
      h("summary", null, "Its colour"),
      h(PlanField, { editor, owner, field: colour, colourInForce: editor.saved.war?.sides[at]?.colour }),
    ),
  );
}
