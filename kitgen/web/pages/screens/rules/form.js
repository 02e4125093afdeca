// House rules as a form, beside a card that follows them.

import { deleteFile, downloadFile } from "../../browser/files/actions.js";
import { focusAfterRender } from "../../browser/focus.js";
import { h, useLayoutEffect } from "../../lib/preact.js";
import { Button } from "../../parts/buttons.js";
import { CardPreview } from "../../parts/cards.js";
import { Select } from "../../parts/fields/choices.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { mistakenFields, problemsOutsideFields } from "../../state/rules/form.js";
import { RulesHead } from "./head.js";
import { Mending, RestoreButton } from "./mending.js";
import { RuleSections } from "./sections.js";

/**
 * @import {RulesEditor} from "../../state/rules/editor.js"
 * @import {Rules} from "../../state/rules/shapes.js"
 * @import {Army, Path} from "../../state/shapes.js"
 */

/** @param {{rules: Rules}} props */
const FileButtons = ({ rules: { file, name, unopened } }) =>
  h(
    "div",
    { class: "row" },
    !unopened?.text &&
      h(Button, { icon: "download", onPress: () => downloadFile("rules", { file }) }, "Download rules"),
    h(
      Button,
      { icon: "bin", kind: "danger", onPress: () => deleteFile("rules", { file }, name) },
      "Delete rules",
    ),
  );

/** @param {RulesEditor} editor @param {Path} path */
function goToField(editor, path) {
  const selector = editor.reveal(path);
  if (selector) focusAfterRender(selector);
}

/**
 * A button that leads to each mistake that is folded away, and the problems that no field shows. Rules that open with a
 * mistake open at it.
 * @param {{editor: RulesEditor, rules: Rules}} props
 */
function Mistakes({ editor, rules }) {
  const mistakes = mistakenFields(rules).filter(({ path }) => editor.isFoldedAway(path));
  useLayoutEffect(() => {
    const path = rules.problems.find(({ severity }) => severity === "error")?.path;
    if (path) goToField(editor, path);
  }, [editor]);
  return [
    h(ProblemList, {
      problems: problemsOutsideFields(rules),
      onFix: (change) => editor.draft.change(change),
    }),
    mistakes.length > 0 &&
      h(
        "div",
        { class: "row" },
        mistakes.map(({ path, where }) =>
          h(
            Button,
            { icon: "warning", kind: "chip danger", onPress: () => goToField(editor, path) },
            `Mend ${where}`,
          ),
        ),
      ),
  ];
}

/**
 * Opens the rules, and shows their form.
 * @param {{editor: RulesEditor, army: Army | null, children?: import("../../lib/preact.js").Children}} props
 *   `army` gives the cards. The children are other ways out of rules whose form cannot open.
 */
export function RulesForm({ editor, army, children }) {
  const { draft, file } = editor;
  const units = army?.units ?? [];
  const unit = editor.unitOnShow(units);
  useLayoutEffect(() => draft.open(army && unit ? { army: army.army, card: unit.id } : {}));
  const rules = draft.saved.value;
  if (!rules) {
    const waiting = h(Waiting, { text: "Opening the rules…", problems: draft.problems.value });
    return h("div", { class: "wide stack" }, waiting, h(RestoreButton, { file }));
  }
  if (rules.unopened) {
    const mending = h(Mending, { editor, rules, unopened: rules.unopened }, h(FileButtons, { rules }));
    return h("div", { class: "wide halves" }, mending, children);
  }
  return h(
    "div",
    { class: "wide beside" },
    unit && h(CardPreview, { card: draft.card, name: unit.name, outdated: rules.errors > 0 || !unit.ok }),
    h(
      "div",
      { class: "stack tight" },
      h(RulesHead, { editor, rules }),
      unit &&
        h(
          "label",
          { class: "picker" },
          h("span", null, "Card on show"),
          h(Select, {
            choices: units.map(({ id, name }) => ({ value: id, label: name })),
            value: unit.id,
            onChoose: (id) => editor.showUnit(id),
          }),
        ),
      h(Mistakes, { editor, rules }),
      h(RuleSections, { editor, rules }),
      h(FileButtons, { rules }),
    ),
  );
}
