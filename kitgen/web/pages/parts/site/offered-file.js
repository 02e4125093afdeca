// Shows a file that the browser was asked to download, with the other ways to get it.

import { canShare, shareFile, whereToFind } from "../../browser/files/moving.js";
import { h } from "../../lib/preact.js";
import { Button } from "../buttons.js";
import { Icon } from "../icons.js";

/**
 * A link to the file, where to look for it, and a Share button where the system has a share sheet.
 * `address` is what `saveFile` returned, and `detail` is such as "12 pages".
 * @param {{file: import("../../state/shapes.js").Download, address?: string, detail: string}} props
 */
export const OfferedFile = ({ file, address, detail }) => [
  h(
    "p",
    { class: "done" },
    h(Icon, { name: "tick" }),
    h(
      "span",
      null,
      h("a", { href: address, target: "_blank" }, file.name),
      ` is ready: ${detail}. ${whereToFind(file)}`,
    ),
  ),
  canShare(file) && h(Button, { icon: "upload", onPress: () => shareFile(file) }, "Share"),
];
