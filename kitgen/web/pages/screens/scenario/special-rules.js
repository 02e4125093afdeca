// The scenario's special rules, with the effects that played games obey.

import { focusAfterRender } from "../../browser/focus.js";
import { h } from "../../lib/preact.js";
import { Button } from "../../parts/buttons.js";
import { AddChoiceButton } from "../../parts/fields/choices.js";
import { Panel } from "../../parts/layout.js";
import { fieldId } from "../../state/fields.js";
import { AddClauseButton, ClauseItem } from "./clauses.js";
import { ScenarioField } from "./fields.js";

/**
 * @import {ScenarioEditor} from "../../state/scenario/editor.js"
 * @import {Clause} from "../../state/scenario/shapes.js"
 */

const LIST = { list: /** @type {const} */ ("special_rules"), noun: "special rule" };

/** A rule's effects, and buttons that add the others. @param {{editor: ScenarioEditor, rule: Clause}} props */
function Effects({ editor, rule }) {
  const { effects, ready_rules: ready } = editor.saved.form;
  const owner = [LIST.list, rule.id];
  const lacking = ready.filter(({ value }) => !(value in rule));
  /** @type {Record<string, boolean>} */
  const goesWithOthers = { side: "reserves" in rule, from_turn: lacking.length < ready.length };
  /** @param {string} key */
  function remove(key) {
    editor.draft.change({ op: "remove", path: [...owner, key] });
    focusAfterRender(`#${fieldId(owner)}`);
  }
  /** @param {string} key @param {string} value */
  function add(key, value) {
    editor.draft.set([...owner, key], value);
    focusAfterRender(`#${fieldId([...owner, key])}`);
  }
  const labelOf = (/** @type {string} */ key) => effects.find((field) => field.key === key)?.label ?? key;
  const fields = effects
    .filter(({ key }) => key in rule || goesWithOthers[key])
    .map((field) => {
      const { key, kind, label } = field;
      const props = { key, editor, owner, field };
      if (kind === "flag")
        return h(ScenarioField, {
          ...props,
          onChange: (value) => (value === "true" ? add(key, value) : remove(key)),
        });
      if (key === "from_turn") props.field = { ...field, placeholder: "reserves" in rule ? "2" : "1" };
      const remover = h(
        Button,
        { kind: "quiet reset", label: `Remove ${label}`, onPress: () => remove(key) },
        "Remove",
      );
      return h(ScenarioField, props, !(key in goesWithOthers) && remover);
    });
  const adders = lacking.map(({ value: key, help, values }) =>
    h(AddChoiceButton, {
      choice: { value: key, label: labelOf(key), help },
      onAdd: () => add(key, values[key]),
    }),
  );
  return [
    fields,
    adders.length > 0 &&
      h(
        "fieldset",
        { class: "field" },
        h("legend", null, "Add an effect"),
        h("div", { class: "adders" }, adders),
      ),
  ];
}

/** @param {{editor: ScenarioEditor, rules: Clause[]}} props */
export function SpecialRulesPanel({ editor, rules }) {
  const { form, printed } = editor.saved;
  const unused = form.ready_rules.filter(({ label }) => !rules.some(({ name }) => name === label));
  return h(
    Panel,
    { title: "Special rules" },
    h("p", { class: "help" }, "kitgen’s own games obey a rule’s effects. Your own words are only printed."),
    rules.length > 0 &&
      h(
        "ul",
        { class: "clauses" },
        rules.map((rule) =>
          h(
            ClauseItem,
            { key: rule.id, editor, ...LIST, clause: rule, words: printed.special_rules[rule.id] },
            h(Effects, { editor, rule }),
          ),
        ),
      ),
    h(
      "div",
      { class: "adders" },
      unused.map((choice) =>
        h(AddChoiceButton, {
          key: choice.value,
          choice,
          onAdd: () =>
            focusAfterRender(
              `#${fieldId([LIST.list, editor.addClause(LIST.list, { name: choice.label, ...choice.values })])}`,
            ),
        }),
      ),
      h(AddClauseButton, { editor, ...LIST, children: "A rule of your own" }),
    ),
  );
}
