// The button that copies an army as a list for a chat.

import { copied } from "../../browser/clipboard.js";
import { h, useMemo } from "../../lib/preact.js";
import { signal } from "../../lib/signals.js";
import { Button } from "../../parts/buttons.js";
import { runAction } from "../../state/actions.js";
import { call } from "../../state/engine.js";
import { showNotice } from "../../state/notices.js";

/**
 * Safari lets a page copy only at once after a press, and some apps' browsers never do. Then the list is shown
 * to be copied, with a button that needs no wait.
 * @param {{army: string}} props
 */
export function CopyAsText({ army }) {
  const refused = useMemo(() => signal(""), [army]);
  /** @param {string} text */
  async function copy(text, more = "") {
    refused.value = (await copied(text)) ? "" : text;
    if (!refused.value) showNotice({ text: `The list is copied. Paste it into a chat.${more}` });
  }
  const fetchAndCopy = () =>
    runAction(async () => {
      const { text, has_pictures } = await call("army.text", { army });
      await copy(text, has_pictures ? " Photos stay behind." : "");
    });
  return [
    h(Button, { icon: "copy", onPress: fetchAndCopy }, "Copy as text"),
    refused.value &&
      h(
        "div",
        { class: "field list-to-copy" },
        h("label", { for: "list-to-copy" }, "Your list, to copy from here"),
        h("textarea", {
          id: "list-to-copy",
          readOnly: true,
          rows: 8,
          value: refused.value,
          onFocus: ({ currentTarget }) => currentTarget.select(),
        }),
        h(Button, { icon: "copy", onPress: () => copy(refused.value) }, "Copy"),
      ),
  ];
}
