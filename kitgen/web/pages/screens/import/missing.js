// Says which of an army's files did not come with it, and offers the ways on.

import { offerForImport } from "../../browser/files/offering.js";
import { h } from "../../lib/preact.js";
import { FileButton } from "../../parts/buttons.js";
import { LabelledSelect } from "../../parts/fields/choices.js";
import { armyChoices, chooseForArmy, offeredNames } from "../../state/importing.js";

/**
 * @import {Children} from "../../lib/preact.js"
 * @import {ImportedArmy} from "../../state/importing.js"
 */

/** @param {{checked: boolean, onToggle: () => void, children?: Children}} props */
export const TickBox = ({ checked, onToggle, children }) =>
  h(
    "label",
    { class: "import-tick" },
    h("input", { type: "checkbox", checked, onChange: onToggle }),
    h("span", null, children),
  );

/** A button for more files. Pasted text has none, since files would take its place. @param {{children?: Children}} props */
const AddFiles = ({ children }) =>
  offeredNames.value.length > 0 &&
  h(FileButton, { icon: "upload", multiple: true, onFiles: offerForImport }, children);

/** @param {{army: ImportedArmy, label: string, unchosen: string}} props */
const RulesChoice = ({ army: { key, rules_choices }, label, unchosen }) =>
  h(LabelledSelect, {
    id: `rules-for-${encodeURIComponent(key)}`,
    label,
    choices: [{ value: "", label: unchosen }, ...rules_choices],
    value: armyChoices.value[key]?.rules ?? "",
    onChoose: (rules) => chooseForArmy(key, { rules }),
  });

/** A typed list's words depend on its rules, so it always has a choice of them. @param {{army: ImportedArmy}} props */
export function MissingRules({ army }) {
  const { missing_rules, rules_choices } = army;
  if (!missing_rules) {
    return rules_choices.length > 0 && h(RulesChoice, { army, label: "Rules", unchosen: "Go by the list" });
  }
  return h(
    "div",
    { class: "left-out" },
    h("b", null, "Its house rules did not come with it"),
    h(
      "p",
      null,
      `They are in a file called “${missing_rules}”. Under other rules, its cards and points may differ.`,
    ),
    h(AddFiles, null, "Add the rules file"),
    h(RulesChoice, { army, label: "Without that file", unchosen: "Wait: I will import it later" }),
  );
}

/** @param {{army: ImportedArmy}} props */
export function MissingPictures({ army: { key, missing_pictures } }) {
  if (!missing_pictures.length) return null;
  const without = armyChoices.value[key]?.without_pictures ?? false;
  return h(
    "div",
    { class: "left-out" },
    h("b", null, "These photos did not come with it"),
    h(
      "ul",
      null,
      missing_pictures.map(({ unit, name }) =>
        h("li", null, `${unit}: `, h("span", { class: "help" }, name)),
      ),
    ),
    h(
      "p",
      null,
      "Add them now, or import them later. If the download was unzipped, look in its “photos” folder.",
    ),
    h(AddFiles, null, "Add the photos"),
    h(
      TickBox,
      { checked: without, onToggle: () => chooseForArmy(key, { without_pictures: !without }) },
      "Do without them",
    ),
  );
}
