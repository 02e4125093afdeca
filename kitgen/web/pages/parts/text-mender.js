// A file's whole text, to be corrected.

import { h, useLayoutEffect } from "../lib/preact.js";
import { unsentIn } from "../state/saving/unsent.js";
import { Button } from "./buttons.js";
import { ProblemList } from "./problems.js";

/** @import {Draft} from "../state/saving/draft.js" */

const OVERTAKEN = {
  severity: "warning",
  message: "The file has changed since you began this correction.",
  remedy: "Saving it replaces that change. Discard it to see the file as it is now.",
};

/** Whether a correction of this file is typed and not saved. @param {Draft<any>} draft */
export const hasCorrection = (draft) => unsentIn(draft, "text").typed.value !== null;

/** @param {{draft: Draft<any>, label: string, text: string}} props */
export function TextMender({ draft, label, text }) {
  const unsent = unsentIn(draft, "text");
  // A text box has only one kind of line end.
  const written = text.replace(/\r\n?/g, "\n");
  const { typed, from } = unsent.typed.value ?? { typed: written, from: written };
  const discard = () => unsent.keep(null);
  useLayoutEffect(() => void (typed === written && hasCorrection(draft) && discard()), [typed, written]);
  async function save() {
    // `was` has the engine refuse it if the file has changed since this text was read.
    const made = await draft.change({ op: "rewrite", path: ["text"], value: typed, was: draft.revision });
    if (made && unsent.typed.value?.typed === typed) discard();
  }
  return [
    h(
      "div",
      { class: "field" },
      h("label", { for: `${draft.kind}-text` }, label),
      h("textarea", {
        id: `${draft.kind}-text`,
        value: typed,
        onInput: ({ currentTarget }) => unsent.keep({ typed: currentTarget.value, from }),
        rows: 12,
        spellcheck: false,
      }),
    ),
    from !== written && h(ProblemList, { problems: [OVERTAKEN] }),
    h(
      "div",
      { class: "row" },
      h(Button, { kind: "primary", inactive: typed === written, onPress: save }, "Save the correction"),
      from !== written && h(Button, { onPress: discard }, "Discard the correction"),
    ),
  ];
}
