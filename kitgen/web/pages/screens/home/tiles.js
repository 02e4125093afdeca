// The first screen's tiles, for the player's armies and for the samples.

import { deleteFile, downloadFile } from "../../browser/files/actions.js";
import { factionProps } from "../../lib/colour.js";
import { h } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { armySize, ArmyTileHead } from "../../parts/armies.js";
import { Button, IconButton } from "../../parts/buttons.js";
import { Waiting, WarningMark } from "../../parts/problems.js";
import { ShareButton } from "../../parts/share.js";
import { copyArmy, restoreFile } from "../../state/actions.js";
import { libraryVersion } from "../../state/library.js";
import { linkTo } from "../../state/route.js";

/**
 * @import {ListedArmy} from "../../state/shapes.js"
 * @import {SavedArmy} from "../../state/library.js"
 * @import {ChosenStart} from "./new-army.js"
 */

/**
 * Return what is most in need of mending in an army, or nothing if it can be played as it is.
 * @param {SavedArmy} listed
 */
function warningOf({ errors, points, limit, breaks_muster, lacks_rules, deleted_rules, lacks_pictures }) {
  if (lacks_rules) return deleted_rules ? "Its house rules were deleted" : "Its house rules are missing";
  if (lacks_pictures && lacks_pictures >= errors) return `${countOf(lacks_pictures, "photo")} missing`;
  if (errors) return `${countOf(errors, "mistake")} to mend`;
  if (limit !== null && (points ?? 0) > limit) return "Over its limit";
  return breaks_muster ? "Breaks the muster" : "";
}

/** A button that gets an army the files that it lacks, if it lacks any. @param {{listed: SavedArmy}} props */
function Remedy({ listed: { name, lacks_rules, deleted_rules, lacks_pictures, read_only } }) {
  if (deleted_rules) {
    const label = `Restore the rules of ${name}`;
    return h(Button, { kind: "chip", label, onPress: () => restoreFile(deleted_rules) }, "Restore the rules");
  }
  if (read_only || !(lacks_rules || lacks_pictures)) return null;
  return h(
    "a",
    { class: "button chip", href: linkTo("import") },
    `Import the ${lacks_rules ? "rules" : "photos"}`,
  );
}

/** @param {{listed: SavedArmy}} props */
function SavedArmyTile({ listed }) {
  const { army, name, read_only } = listed;
  const warning = warningOf(listed);
  const canCopy = !read_only || listed.units > 0;
  return h(
    "li",
    { class: "army-tile", ...factionProps(listed) },
    h(ArmyTileHead, { army: listed }, h("a", { class: "stretched", href: linkTo("army", army) }, name)),
    h(
      "div",
      { class: "army-tile-foot" },
      h("p", null, armySize(listed), warning && h(WarningMark, null, warning), h(Remedy, { listed })),
      listed.units > 0 && h(ShareButton, { army, name, version: libraryVersion.value, bare: true }),
      canCopy && h(IconButton, { icon: "copy", label: `Copy ${name}`, onPress: () => copyArmy(army) }),
      h(IconButton, {
        icon: "download",
        label: `Download ${name}`,
        onPress: () => downloadFile("army", { army }),
      }),
      !read_only &&
        h(IconButton, {
          icon: "bin",
          label: `Delete ${name}`,
          onPress: () => deleteFile("army", { army }, name),
        }),
    ),
  );
}

/**
 * The player's armies, each with buttons to share, copy, download and delete it.
 * @param {{armies: SavedArmy[]}} props
 */
export const SavedArmies = ({ armies }) =>
  h(
    "section",
    null,
    h("h2", { class: "unseen" }, "Saved armies"),
    h(
      "ul",
      { class: "army-tiles" },
      armies.map((listed) => h(SavedArmyTile, { key: listed.army, listed })),
    ),
  );

/** @param {{listed: ListedArmy, onStart: (chosen: ChosenStart) => void}} props */
function SampleTile({ listed, onStart }) {
  const { name, sample = "", help } = listed;
  const onClick = () => onStart({ name, start: { sample } });
  return h(
    "li",
    { class: "army-tile", ...factionProps(listed) },
    h(
      ArmyTileHead,
      { army: listed },
      h("button", { class: "stretched", onClick, "aria-label": `Start from ${name}` }, name),
    ),
    h("div", { class: "army-tile-foot" }, h("p", null, armySize(listed), h("span", { class: "help" }, help))),
  );
}

/**
 * The samples to start an army from, or a spinner until they come.
 * @param {{samples?: ListedArmy[], failed: boolean, onStart: (chosen: ChosenStart) => void}} props
 */
export const Samples = ({ samples, failed, onStart }) =>
  h(
    "section",
    null,
    h(
      "h2",
      { class: "ruled" },
      "Start from a sample",
      h("small", null, "You get a copy of your own to change"),
    ),
    samples
      ? h(
          "ul",
          { class: "army-tiles" },
          samples.map((listed) => h(SampleTile, { key: listed.sample, listed, onStart })),
        )
      : !failed && h(Waiting, { text: "Getting the samples…" }),
  );
