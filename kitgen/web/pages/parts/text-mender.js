// A file's whole text, to be corrected.

import { h, useState } from "../lib/preact.js";
import { Button } from "./buttons.js";

/**
 * Give it the file's revision as its key.
 * @param {{draft: import("../state/saving/draft.js").Draft<any>, label: string, text: string}} props
 */
export function TextMender({ draft, label, text }) {
  const [typed, setTyped] = useState(text);
  // `was` has the engine refuse it if the file has changed since this text was read.
  const rewrite = { op: "rewrite", path: ["text"], value: typed, was: draft.revision };
  return [
    h(
      "div",
      { class: "field" },
      h("label", { for: `${draft.kind}-text` }, label),
      h("textarea", {
        id: `${draft.kind}-text`,
        value: typed,
        onInput: ({ currentTarget }) => setTyped(currentTarget.value),
        rows: 12,
        spellcheck: false,
      }),
    ),
    h(
      Button,
      { kind: "primary", inactive: typed === text, onPress: () => draft.change(rewrite) },
      "Save the correction",
    ),
  ];
}
