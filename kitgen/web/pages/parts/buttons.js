// The editor's buttons.

import { classes, h } from "../lib/preact.js";
import { Icon } from "./icons.js";

/**
 * @import {Children} from "../lib/preact.js"
 * @import {IconName} from "./icons.js"
 *
 * @typedef {object} ButtonProps
 * @property {() => unknown} onPress
 * @property {IconName} [icon]
 * @property {string} [kind] Classes that style it, such as "primary" or "chip".
 * @property {boolean} [inactive] It does nothing, but keeps the focus, which a disabled button would drop.
 * @property {boolean} [repeats] Every click counts. Otherwise a double click is one press.
 * @property {string} [label] Its name for a screen reader, where its words do not say enough.
 * @property {string} [title]
 * @property {string} [id]
 * @property {number} [tabindex]
 * @property {Children} [children]
 */

/** A button with words, and perhaps an icon before them. @param {ButtonProps} props */
export const Button = ({ onPress, icon, kind, inactive, repeats, label, children, ...attributes }) =>
  h(
    "button",
    {
      class: classes("button", kind),
      type: "button",
      onClick: () => inactive || onPress(),
      "aria-disabled": inactive || undefined,
      "aria-label": label,
      "data-repeats": repeats ? "" : undefined,
      ...attributes,
    },
    icon && h(Icon, { name: icon }),
    children,
  );

/**
 * A button that shows only an icon, with its label as a tooltip.
 * @param {ButtonProps & {icon: IconName, label: string}} props
 */
export const IconButton = ({ kind, ...props }) =>
  h(Button, { title: props.label, ...props, kind: classes("bare", kind) });

/**
 * A button that does something to a named file. A `bare` one has only its icon.
 * @param {{icon: IconName, verb: string, name: string, bare?: boolean, onPress: () => unknown}} props
 */
export function VerbButton({ icon, verb, name, bare, onPress }) {
  const props = { icon, label: `${verb} ${name}`, onPress };
  return bare ? h(IconButton, props) : h(Button, { ...props, kind: icon === "bin" ? "danger" : "" }, verb);
}

/**
 * A button that opens the browser's file picker.
 * @param {{onFiles: (files: File[]) => unknown, icon: IconName, id?: string, accept?: string,
 *   multiple?: boolean, children?: Children}} props
 */
export const FileButton = ({ onFiles, icon, children, ...attributes }) =>
  h(
    "label",
    { class: "button" },
    h(Icon, { name: icon }),
    children,
    h("input", {
      class: "cover",
      type: "file",
      onChange({ currentTarget: input }) {
        const files = [...(input.files ?? [])];
        // So that the same file can be chosen again.
        input.value = "";
        if (files.length) onFiles(files);
      },
      ...attributes,
    }),
  );
