// The lists of battles and endings, each of which unfolds to its form.

import { focusAfterRender } from "../../../browser/focus.js";
import { h, useLayoutEffect, useState } from "../../../lib/preact.js";
import { randomId } from "../../../lib/random-id.js";
import { Button } from "../../../parts/buttons.js";
import { LabelledSelect } from "../../../parts/fields/choices.js";
import { FormField } from "../../../parts/fields/field.js";
import { Icon } from "../../../parts/icons.js";
import { Dialog, Panel } from "../../../parts/layout.js";
import { isSample, library } from "../../../state/library.js";
import { scenarioAddress } from "../../../state/scenario/address.js";
import { Chart } from "../chart.js";
import { NameField, PlanField } from "./fields.js";

/**
 * @import {Plan, Stage} from "../../../state/campaign/shapes.js"
 * @import {Choice} from "../../../state/shapes.js"
 * @import {TabProps} from "../screen.js"
 * @typedef {TabProps & {list: "battles" | "endings"}} ListProps
 */

const NOUNS = { battles: "a battle", endings: "an ending" };
const POINTS = {
  key: "points",
  label: "Points a side",
  kind: "number",
  min: 50,
  step: 50,
  placeholder: "Any",
};

/** @param {{id: string, name: string}[]} things */
const asChoices = (things) => things.map(({ id, name }) => ({ value: id, label: name }));

/** Return how a battle can go: either side's win, or a draw. @param {Plan} plan */
const outcomes = ({ sides }) => [
  ...sides.map(({ id, name, short }) => ({ value: id, label: `If ${short || name} wins` })),
  { value: "draw", label: "If it is a draw" },
];

/** @param {ListProps & {stage: Stage}} props */
function StageForm({ editor, plan, list, stage }) {
  const owner = [list, stage.id];
  // After the frame, since a tab that has just opened scrolls to its top.
  useLayoutEffect(() => {
    requestAnimationFrame(() =>
      document.getElementById(`stage-${stage.id}`)?.parentElement?.scrollIntoView({ block: "nearest" }),
    );
  }, [stage.id]);
  /** @param {string} key @param {string} label @param {Choice[]} choices @param {string} [blankLabel] */
  const select = (key, label, choices, blankLabel) =>
    h(PlanField, { editor, owner, blankLabel, field: { key, label, kind: "choice", choices } });
  const targets = [
    ...asChoices(plan.battles),
    ...plan.endings.map(({ id, name }) => ({ value: id, label: `Ending: ${name}` })),
  ];
  const scenarios = library.value?.scenarios.map(({ value, label }) => ({
    value,
    label: isSample(value) ? `${label} (sample)` : label,
  }));
  const battleFields = () => [
    outcomes(plan).map(({ value, label }) =>
      select(`next:${value}`, label, targets, value === "draw" ? "Fight it again" : undefined),
    ),
    h(
      "div",
      { class: "two-fields" },
      select("attacker", "Attacker", asChoices(plan.sides), "Either"),
      h(PlanField, { editor, owner, field: POINTS }),
    ),
    select("scenario", "Scenario", scenarios ?? [], "Made up by kitgen"),
    stage.scenario
      ? h("a", { href: scenarioAddress(stage.scenario) }, "Open the scenario")
      : h("p", { class: "help" }, "A made-up table stays the same until the battle is renamed."),
    plan.sides
      .filter(({ armies }) => armies.length > 1)
      .map(({ id, name, short, armies }) =>
        select(
          `army:${id}`,
          `${short || name} sends`,
          armies.map((army) => ({ value: army.name, label: army.name })),
          "Its armies in turn",
        ),
      ),
  ];
  return h(
    "div",
    { class: "stack stage-form" },
    h(NameField, { editor, path: [...owner, "name"], label: "Name" }),
    h(Chart, { editor, label: `The chart around ${stage.name}` }),
    list === "battles" ? battleFields() : select("winner", "Winner", asChoices(plan.sides), "Neither"),
    h(PlanField, { editor, owner, field: { key: "notes", label: "Notes", kind: "long_text" } }),
    h(
      Button,
      {
        icon: "bin",
        kind: "danger",
        onPress: () => editor.remove("remove", owner, `Deleted ${stage.name}.`),
      },
      `Delete ${stage.name}`,
    ),
  );
}

/** Asks for a new battle's or ending's name, and which outcome leads to it. @param {ListProps & {onClose: () => void}} props */
function StageAdder({ editor, plan, list, onClose }) {
  const from =
    plan.battles.find(({ id }) => id === editor.openStage.value) ?? plan.battles[plan.battles.length - 1];
  const [value, setValue] = useState({ name: "", after: from?.id ?? "", outcome: outcomes(plan)[0].value });
  const displaced = plan.battles.find(({ id }) => id === value.after)?.[`next:${value.outcome}`];
  const onward = [...plan.battles, ...plan.endings].find(({ id }) => id === (displaced || value.after))?.name;
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const id = randomId();
    if (!value.name.trim() || editor.draft.waitingChanges.length) return;
    if (!(await editor.draft.change({ op: "add", path: [list], id, value }))) return;
    onClose();
    editor.openStage.value = id;
    focusAfterRender(`#stage-${id}`);
  }
  return h(
    Dialog,
    { title: `Add ${NOUNS[list]}`, onClose },
    h(
      "form",
      { class: "stack", onSubmit },
      h(FormField, {
        field: { key: "name", label: "Its name", kind: "text" },
        id: "new-stage",
        value: value.name,
        onChange: (name) => setValue({ ...value, name }),
      }),
      h(LabelledSelect, {
        id: "new-after",
        label: "It comes after",
        choices: asChoices(plan.battles),
        value: value.after,
        onChoose: (after) => setValue({ ...value, after }),
      }),
      h(LabelledSelect, {
        id: "new-outcome",
        label: "When",
        choices: outcomes(plan),
        value: value.outcome,
        onChoose: (outcome) => setValue({ ...value, outcome }),
      }),
      onward &&
        h(
          "p",
          { class: "help" },
          list === "battles"
            ? `It leads on to ${onward}, until you link it otherwise.`
            : `That now leads to ${onward}.`,
        ),
      h("button", { class: "button primary", "aria-disabled": !value.name.trim() || undefined }, "Add"),
    ),
  );
}

/** @param {ListProps} props */
export function StagesPanel({ editor, plan, list }) {
  const [isAdding, setAdding] = useState(false);
  const { tags } = editor.saved;
  /** @param {Stage} stage */
  const order = ({ name }) => (Object.hasOwn(tags, name) ? tags[name] : "zzz");
  const rows = plan[list]
    .toSorted((one, other) => order(one).localeCompare(order(other), "en", { numeric: true }))
    .map((stage) => {
      const isOpen = editor.openStage.value === stage.id;
      return h(
        "li",
        { key: stage.id, class: "stage" },
        h(
          "button",
          {
            id: `stage-${stage.id}`,
            type: "button",
            "aria-expanded": isOpen,
            onClick: () => (editor.openStage.value = isOpen ? "" : stage.id),
          },
          h(
            "b",
            { class: "stage-tag", "aria-hidden": true },
            Object.hasOwn(tags, stage.name) ? tags[stage.name] : "–",
          ),
          h("span", null, stage.name),
          h(Icon, { name: "next" }),
        ),
        isOpen && h(StageForm, { editor, plan, list, stage }),
      );
    });
  return h(
    Panel,
    { title: list === "battles" ? "Battles" : "Endings" },
    h("ul", null, rows),
    h(Button, { icon: "add", onPress: () => setAdding(true) }, `Add ${NOUNS[list]}`),
    isAdding && h(StageAdder, { editor, plan, list, onClose: () => setAdding(false) }),
  );
}
