// The screen that shows what a backup holds, and asks about each thing that differs from what is here.

import { h, useMemo, useState } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { BackupChooser } from "../../parts/backup-chooser.js";
import { Button } from "../../parts/buttons.js";
import { useAnswer, useTitle } from "../../parts/hooks.js";
import { PageHead, Panel } from "../../parts/layout.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { openedBackup, restoreBackup, whenMade } from "../../state/backups.js";
import { library } from "../../state/library.js";
import { Query } from "../../state/query.js";
import { linkTo } from "../../state/route.js";

/** @import {BackupContents, BackupItem} from "../../state/backups.js" */

/** @type {Record<string, string>} */
const KINDS = {
  army: "Army",
  ticks: "Casualties",
  rules: "House rules",
  scenario: "Scenario",
  campaign: "Campaign",
  settings: "Settings",
  file: "File",
};
/** @type {Record<string, string>} */
const CHOICES = { skip: "Keep mine", replace: "Use the backup's", both: "Keep both", restore: "Restore" };
const GROUPS = [
  { title: "Not the same as yours", statuses: ["differs"] },
  { title: "Not here", statuses: ["new", "deleted"] },
  { title: "Here already", statuses: ["same"] },
];

/** @param {{item: BackupItem, chosen: string, onChoose: (choice: string) => void}} props */
function ItemRow({ item: { kind, name, status, choices, details }, chosen, onChoose }) {
  const labelOf = (/** @type {string} */ choice) =>
    choice === "skip" && status !== "differs" ? "Leave out" : CHOICES[choice];
  const about =
    status === "deleted"
      ? " that you deleted"
      : ["army", "scenario", "campaign"].includes(kind) && details.length
        ? ". The backup's copy:"
        : "";
  return h(
    "li",
    null,
    h(
      "div",
      { class: "entry-words" },
      h("b", null, name),
      h("span", { class: "help" }, KINDS[kind] + about),
      details.length > 0 &&
        h(
          "ul",
          { class: "changes help" },
          details.map((line) => h("li", null, line)),
        ),
    ),
    choices.length > 0 &&
      h(
        "select",
        {
          "aria-label": `${KINDS[kind]}: ${name}`,
          value: chosen,
          onChange: ({ currentTarget }) => onChoose(currentTarget.value),
        },
        choices.map((value) => h("option", { value }, labelOf(value))),
      ),
  );
}

/** @param {{contents: BackupContents, pending: boolean}} props */
function Contents({ contents, pending }) {
  const [picked, setPicked] = useState(/** @type {Record<string, string>} */ ({}));
  const { items, lost_pictures, problems } = contents;
  const choiceOf = (/** @type {BackupItem} */ { key, choices }) =>
    choices.includes(picked[key]) ? picked[key] : choices[0];
  const choices = Object.fromEntries(items.filter(choiceOf).map((item) => [item.key, choiceOf(item)]));
  const hasWork = lost_pictures > 0 || Object.values(choices).some((choice) => choice !== "skip");
  /** @param {BackupItem} item */
  const row = (item) =>
    h(ItemRow, {
      key: item.key,
      item,
      chosen: choices[item.key],
      onChoose: (choice) => setPicked({ ...picked, [item.key]: choice }),
    });
  return [
    h(ProblemList, { problems }),
    GROUPS.map(({ title, statuses }) => {
      const own = items.filter(({ status }) => statuses.includes(status));
      return (
        own.length > 0 &&
        h(Panel, { key: title, title }, h("ul", { class: "rows backup-items" }, own.map(row)))
      );
    }),
    lost_pictures > 0 && h("p", null, `Your armies get back ${countOf(lost_pictures, "lost picture")}.`),
    h(
      "div",
      { class: "row" },
      h(
        Button,
        {
          icon: "tick",
          kind: "primary",
          inactive: pending || !hasWork,
          onPress: () => restoreBackup(contents, choices),
        },
        "Restore",
      ),
      h("a", { class: "button", href: linkTo() }, "Cancel"),
      !hasWork && h("span", { class: "help" }, "As it stands, there is nothing to restore."),
    ),
  ];
}

/** Shows the opened backup, or asks for one. */
export function RestoreScreen() {
  useTitle("Restore a backup");
  const opened = openedBackup.value;
  const query = useMemo(() => /** @type {Query<BackupContents>} */ (new Query("backup.read")), [opened]);
  const asked = opened?.parts ? { parts: opened.parts } : null;
  const { answer, problems, pending } = useAnswer(query, asked, library.value?.listing);
  const made = answer ? `Made ${whenMade(answer.made_at)}. ` : "";
  return [
    h(PageHead, {
      title: "Restore a backup",
      lead: `${made}Nothing of yours is replaced unless you choose that.`,
    }),
    h(
      "div",
      { class: "wide stack restoring" },
      answer
        ? h(Contents, { contents: answer, pending })
        : opened && h(Waiting, { text: `Reading “${opened.name}”…`, problems }),
      (!opened || problems.length > 0) &&
        h("div", { class: "row" }, h(BackupChooser, null, "Choose a backup")),
    ),
  ];
}
