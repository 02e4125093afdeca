// Ties fields to the values of a campaign's plan.

import { h, useState } from "../../../lib/preact.js";
import { FormField } from "../../../parts/fields/field.js";
import { fieldId } from "../../../state/fields.js";
import { valueById } from "../../../state/saving/entries.js";

/**
 * @import {CampaignEditor} from "../../../state/campaign/editor.js"
 * @import {Field, Path} from "../../../state/shapes.js"
 */

/**
 * One field of the campaign, or of the side, battle or ending at the path `owner`.
 * @param {{editor: CampaignEditor, field: Field, owner?: Path, blankLabel?: string, colourInForce?: string}} props
 */
export function PlanField({ editor, owner = [], ...props }) {
  const path = [...owner, props.field.key];
  const value = valueById(editor.values.value ?? {}, path);
  return h(FormField, {
    ...props,
    id: fieldId(path),
    value,
    onChange: (value) => editor.draft.set(path, value),
    compact: true,
  });
}

/**
 * A name that other things refer to. It is saved once it is whole, since half of one may be another's.
 * @param {{editor: CampaignEditor, path: Path, label: string, placeholder?: string}} props
 */
export function NameField({ editor, path, label, placeholder }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const id = fieldId(path);
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h("input", {
      id,
      type: "text",
      placeholder,
      maxlength: 60,
      autocomplete: "off",
      value: typed ?? valueById(editor.values.value ?? {}, path) ?? "",
      onInput: ({ currentTarget }) => setTyped(currentTarget.value),
      onChange({ currentTarget }) {
        editor.draft.set(path, currentTarget.value);
        setTyped(null);
      },
    }),
  );
}
