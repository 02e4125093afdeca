// Says where the armies are kept, and what this browser may do to them.

import { onSite, thisBrowser } from "../../browser/this-browser.js";
import { h } from "../../lib/preact.js";
import { browserAdvice, whereArmiesLive } from "../../state/site/storage-advice.js";
import { Icon } from "../icons.js";

/** What a player must know of this browser before they trust it with armies. For most, nothing. */
export function BrowserAdvice() {
  const advice = onSite && browserAdvice(thisBrowser);
  return advice && h("p", { class: "browser-advice" }, h(Icon, { name: "note" }), advice);
}

/** Where the armies are kept. @param {{files: import("../../state/library.js").Library}} props */
export const StorageNote = ({ files: { storage, folder } }) =>
  h(
    "p",
    { class: "help storage" },
    h(Icon, { name: "note" }),
    storage === "browser"
      ? `${whereArmiesLive(thisBrowser)} Back them up to keep them safe or to move them. PNG and Tabletop ` +
          "Simulator cards, and your own fonts, need kitgen installed on a computer."
      : `Your armies are saved as files in ${folder}`,
  );
