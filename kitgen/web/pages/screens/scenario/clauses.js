// A list of objectives, steps or special rules: each in the words that will print, and unfolding to its fields.

import { focusAfterRender } from "../../browser/focus.js";
import { classes, h } from "../../lib/preact.js";
import { Button, IconButton } from "../../parts/buttons.js";
import { Icon } from "../../parts/icons.js";
import { ProblemList } from "../../parts/problems.js";
import { fieldId, problemsWithin } from "../../state/fields.js";
import { offerUndo } from "../../state/undo.js";
import { ScenarioField } from "./fields.js";

/**
 * @import {Children} from "../../lib/preact.js"
 * @import {ScenarioEditor} from "../../state/scenario/editor.js"
 * @import {Clause, ClauseList} from "../../state/scenario/shapes.js"
 * @typedef {{editor: ScenarioEditor, list: ClauseList, noun: string}} ListProps
 */

/**
 * One clause. `words` are what will print, if that is more than its text. The children are more fields.
 * @param {ListProps & {clause: Clause, words?: string, children?: Children}} props
 */
export function ClauseItem({ editor, list, noun, clause, words = clause.text, children }) {
  const { id, name } = clause;
  const owner = [list, id];
  const isOpen = editor.unfolded.value.has(id);
  const isAtField = (/** @type {unknown} */ key) => isOpen && typeof key === "string" && key in clause;
  const problems = problemsWithin(editor.saved.problems, owner).filter(({ path }) => !isAtField(path?.[2]));
  async function remove() {
    focusAfterRender(`#add-${list}`);
    if (await editor.draft.change({ op: "remove", path: owner }))
      offerUndo(`Deleted ${name || `the ${noun}`}.`);
  }
  return h(
    "li",
    { class: classes("clause", isOpen && "open") },
    h(
      "div",
      { class: "clause-head" },
      h(
        "button",
        { type: "button", id: fieldId(owner), "aria-expanded": isOpen, onClick: () => editor.toggleFold(id) },
        h(Icon, { name: "next" }),
        h(
          "span",
          null,
          name && h("b", null, `${name}. `),
          words || (!name && h("i", null, `An empty ${noun}`)),
        ),
      ),
      h(IconButton, { icon: "bin", label: `Delete ${name || `this ${noun}`}`, onPress: remove }),
    ),
    h(ProblemList, { problems, onFix: (change) => editor.draft.change(change) }),
    isOpen &&
      h(
        "div",
        { class: "fields" },
        h(ScenarioField, {
          editor,
          owner,
          field: { key: "name", label: "Name", kind: "text", placeholder: "Printed in bold" },
        }),
        children,
        h(ScenarioField, {
          editor,
          owner,
          field: { key: "text", label: "Your own words", kind: "long_text" },
        }),
      ),
  );
}

/**
 * Adds a clause, and puts the focus in its text.
 * @param {ListProps & {text?: string, children: Children}} props
 */
export function AddClauseButton({ editor, list, text = "", children }) {
  const onPress = () => focusAfterRender(`#${fieldId([list, editor.addClause(list, { text }), "text"])}`);
  return h(Button, { icon: "add", kind: "chip", id: `add-${list}`, onPress }, children);
}

/**
 * A list of plain clauses, under a heading. `usual` is what prints while it is empty.
 * @param {ListProps & {title: string, usual?: string}} props
 */
export function Clauses({ title, usual, ...props }) {
  const clauses = /** @type {Clause[]} */ (props.editor.values.value?.[props.list]);
  return h(
    "div",
    { class: "stack tight" },
    h("h3", null, title),
    clauses.length
      ? h(
          "ul",
          { class: "clauses" },
          clauses.map((clause) => h(ClauseItem, { key: clause.id, clause, ...props })),
        )
      : usual && h("p", { class: "printed" }, usual),
    h(AddClauseButton, {
      ...props,
      text: clauses.length ? "" : usual,
      children: clauses.length || !usual ? `Add a ${props.noun}` : `Reword this ${props.noun}`,
    }),
  );
}
