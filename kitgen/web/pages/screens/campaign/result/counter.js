// A small count between − and + buttons.

import { classes, h } from "../../../lib/preact.js";
import { IconButton } from "../../../parts/buttons.js";

/**
 * `label` names what is counted, for a screen reader. `full` stops it rising before `most`.
 * @param {{label: string, count: number, most: number, full?: boolean, onCount: (count: number) => void}} props
 */
export const Counter = ({ label, count, most, full, onCount }) =>
  h(
    "span",
    { class: classes("counter", count > 0 && "counted"), role: "group", "aria-label": label },
    h(IconButton, {
      icon: "less",
      label: `${label}: fewer`,
      repeats: true,
      inactive: !count,
      onPress: () => onCount(count - 1),
    }),
    h("output", null, count),
    h(IconButton, {
      icon: "add",
      label: `${label}: more`,
      repeats: true,
      inactive: full || count >= most,
      onPress: () => onCount(count + 1),
    }),
  );
