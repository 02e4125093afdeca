// The panel of all that is on the table: its size, a list of its things, and the chosen one's fields.

import { h } from "../../../lib/preact.js";
import { Button } from "../../../parts/buttons.js";
import { FormField } from "../../../parts/fields/field.js";
import { Panel } from "../../../parts/layout.js";
import { ChosenFields } from "./chosen.js";
import { TableSize } from "./size.js";

/** @param {{editor: import("../../../state/scenario/editor.js").ScenarioEditor}} props */
export function TablePanel({ editor }) {
  const { chosen } = editor;
  const { most } = editor.saved.form;
  const { terrain = [], markers = [] } = editor.values.value ?? {};
  const choices = editor.things.value.map(({ id, label }) => ({ value: id, label }));
  const isOffTheMap = chosen && !editor.placed.some(({ id }) => id === chosen.id);
  return h(
    Panel,
    { title: "On the table" },
    h(FormField, {
      field: { key: "chosen", label: "Chosen thing", kind: "choice", choices },
      id: "chosen-thing",
      value: chosen?.id,
      onChange: (id) => (editor.chosenId.value = id),
      blankLabel: "Nothing",
    }),
    chosen && h(ChosenFields, { key: chosen.id, editor, thing: chosen }),
    isOffTheMap &&
      editor.isSpare(chosen) &&
      h(
        Button,
        { icon: "bin", kind: "danger", onPress: () => editor.remove(chosen) },
        `Delete ${chosen.label}`,
      ),
    h(TableSize, { editor }),
    h(
      "p",
      { class: "help" },
      `${terrain.length} of at most ${most.terrain} pieces of terrain, and ${markers.length} of ${most.markers} objectives.`,
    ),
  );
}
