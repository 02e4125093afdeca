// Ties fields to the values of a campaign's plan.

import { h, useLayoutEffect, useMemo } from "../../../lib/preact.js";
import { signal } from "../../../lib/signals.js";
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
 * A name that other things refer to. Half of one may be another's, so it is saved only once the player
 * leaves the box, the screen or the page.
 * @param {{editor: CampaignEditor, path: Path, label: string, placeholder?: string}} props
 */
export function NameField({ editor, path, label, placeholder }) {
  /** What is in the box and not yet saved, and the name that it replaces. */
  const typing = useMemo(() => signal(/** @type {{value: string, was: string} | null} */ (null)), []);
  const [id, name] = [fieldId(path), valueById(editor.values.value ?? {}, path) ?? ""];
  function save() {
    const typed = typing.peek();
    typing.value = null;
    if (typed && typed.value !== typed.was) editor.draft.change({ op: "set", path, ...typed });
  }
  useLayoutEffect(() => {
    addEventListener("pagehide", save);
    document.addEventListener("visibilitychange", save);
    return () => {
      removeEventListener("pagehide", save);
      document.removeEventListener("visibilitychange", save);
      save();
    };
  }, [editor, id]);
  return h(
    "div",
    { class: "field is-name" },
    h("label", { for: id }, label),
    h("input", {
      id,
      type: "text",
      placeholder,
      maxlength: 60,
      autocomplete: "off",
      enterkeyhint: "done",
      value: typing.value?.value ?? name,
      onInput: ({ currentTarget: { value } }) => (typing.value = { value, was: typing.peek()?.was ?? name }),
      onChange: save,
    }),
  );
}
