// The first screen's word on the last backup, with the buttons to make and restore one.

import { backUp } from "../../browser/files/backups.js";
import { h, useState } from "../../lib/preact.js";
import { BackupChooser } from "../../parts/backup-chooser.js";
import { Button } from "../../parts/buttons.js";
import { WarningMark } from "../../parts/problems.js";
import { whenMade } from "../../state/backups.js";
import { ownScenarios } from "../../state/library.js";

/** @param {{files: import("../../state/library.js").Library}} props */
export function Backups({ files: { last_backup: last, storage, armies, rules } }) {
  const [busy, setBusy] = useState(false);
  const hasWork = armies.length + rules.length + ownScenarios().length > 0;
  const headline = last ? `Last backup: ${whenMade(last.made_at)}` : "No backup has been made here";
  const atRisk = hasWork && storage === "browser" && (!last || last.changed);
  const onPress = () => {
    setBusy(true);
    backUp().finally(() => setBusy(false));
  };
  return h(
    "div",
    { class: "backups" },
    h(
      "p",
      { class: "entry-words" },
      atRisk ? h(WarningMark, { severity: "warning" }, headline) : h("b", null, headline),
      h(
        "span",
        { class: "help" },
        hasWork && last?.changed
          ? "Your armies or rules have changed since."
          : "One file holds your armies, rules, scenarios, photos and casualties.",
      ),
    ),
    h(
      "div",
      { class: "row" },
      hasWork &&
        h(
          Button,
          { icon: "download", kind: busy ? "busy" : "", inactive: busy, onPress },
          "Back up everything",
        ),
      h(BackupChooser, null, "Restore a backup"),
    ),
  );
}
