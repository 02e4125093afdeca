// Ties the engine's fields to the values of a scenario.

import { h } from "../../lib/preact.js";
import { FormField } from "../../parts/fields/field.js";
import { fieldId, problemsWithin } from "../../state/fields.js";
import { valueById } from "../../state/saving/entries.js";

/**
 * One field of the scenario, or of the thing or clause at the path `owner`.
 * @param {{editor: import("../../state/scenario/editor.js").ScenarioEditor,
 *   field: import("../../state/shapes.js").Field, owner?: import("../../state/shapes.js").Path,
 *   onChange?: (value: string) => void, children?: import("../../lib/preact.js").Children}} props
 */
export function ScenarioField({ editor, field, owner = [], onChange, children }) {
  const path = [...owner, field.key];
  return h(
    FormField,
    {
      field,
      id: fieldId(path),
      value: valueById(editor.values.value ?? {}, path),
      onChange: onChange ?? ((value) => editor.draft.set(path, value)),
      onFix: (change) => editor.draft.change(change),
      problems: problemsWithin(editor.saved.problems, path),
      compact: true,
    },
    children,
  );
}
