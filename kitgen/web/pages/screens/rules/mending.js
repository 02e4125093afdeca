// The ways out of house rules whose form cannot open.

import { h, useLayoutEffect } from "../../lib/preact.js";
import { Button } from "../../parts/buttons.js";
import { Panel } from "../../parts/layout.js";
import { ProblemList } from "../../parts/problems.js";
import { TextMender } from "../../parts/text-mender.js";
import { refreshLibrary } from "../../state/library.js";
import { linkTo } from "../../state/route.js";
import { deletedRules, restoreRules } from "../../state/rules/following.js";

/**
 * @import {Rules, Unopened} from "../../state/rules/shapes.js"
 * @typedef {{editor: import("../../state/rules/editor.js").RulesEditor, rules: Rules}} RulesProps
 */

/** Restores a set of rules, if it is in the Deleted list. @param {{file: string | null}} props */
export function RestoreButton({ file }) {
  useLayoutEffect(() => void refreshLibrary(), [file]);
  const deleted = deletedRules(file);
  return (
    deleted &&
    h(
      Button,
      { icon: "undo", kind: "primary", onPress: () => restoreRules(deleted.file) },
      `Restore ${deleted.name}`,
    )
  );
}

/**
 * Why the form cannot open, and what would mend that.
 * @param {RulesProps & {unopened: Unopened, children?: import("../../lib/preact.js").Children}} props
 */
export function Mending({ editor, rules, unopened: { text, parent, bases }, children }) {
  const rebase = (/** @type {string} */ value) =>
    editor.draft.change({ op: "rebase", path: ["extends"], value });
  return h(
    Panel,
    { title: `Mend ${rules.name}` },
    h(ProblemList, { problems: rules.problems, showPlaces: true }),
    text !== null &&
      h(TextMender, {
        draft: editor.draft,
        label: "The rules as they are written",
        text,
      }),
    parent?.name &&
      h("a", { class: "button primary", href: linkTo("rules", parent.file) }, `Mend ${parent.name}`),
    parent && !parent.name && h(RestoreButton, { file: parent.file }),
    bases.length > 0 && [
      h("p", null, "Keep only what these rules change, and have them build on a plain edition:"),
      h(
        "div",
        { class: "row" },
        bases
          .filter(({ value }) => !rules.edition || value === rules.edition)
          .map(({ value, label }) => h(Button, { onPress: () => rebase(value) }, `Build on ${label}`)),
      ),
    ],
    children,
  );
}
