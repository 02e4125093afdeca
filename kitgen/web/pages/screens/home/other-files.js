// The first screen's lists of downloads, of house rules and of deleted files.

import { deleteFile } from "../../browser/files/actions.js";
import { h } from "../../lib/preact.js";
import { countOf } from "../../lib/words.js";
import { armySize } from "../../parts/armies.js";
import { Button, IconButton } from "../../parts/buttons.js";
import { Art } from "../../parts/drawings.js";
import { ProblemList, WarningMark } from "../../parts/problems.js";
import { restoreFile } from "../../state/actions.js";
import { offerStoredFile } from "../../state/importing.js";
import { editionName } from "../../state/library.js";
import { linkTo } from "../../state/route.js";

/** @import {DeletedFile, Library} from "../../state/library.js" */

const DELETED_AT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
/** @type {Record<string, string>} */
const KINDS = { rules: "House rules", scenario: "Scenario", campaign: "Campaign" };
const NOT_ALL_LISTED = {
  severity: "warning",
  message: "This folder holds so many files that some armies may not be shown.",
  remedy: "Keep your armies in a folder of their own.",
};

/** A warning, if the folder is too full to be listed whole. @param {{files: Library}} props */
export const CrowdedFolder = ({ files }) =>
  !files.listed_whole && h(ProblemList, { problems: [NOT_ALL_LISTED] });

/** Says how many files seemed not to be kitgen's, in case one is. @param {{count: number}} props */
export const PassedOver = ({ count }) =>
  count > 0 &&
  h(
    "p",
    { class: "help" },
    `No army was found in ${countOf(count, "other file")} there. If one of your lists is not shown, `,
    h("a", { href: linkTo("import") }, "import it"),
    " to see why.",
  );

/** The zips and typed lists in the folder that hold armies, each with a button to import it. @param {{downloads: string[]}} props */
export function WaitingDownloads({ downloads }) {
  if (!downloads.length) return null;
  const rows = downloads.map((file) =>
    h(
      "li",
      { key: file },
      h("b", { class: "entry-words" }, file),
      h(Button, { icon: "upload", label: `Import ${file}`, onPress: () => offerStoredFile(file) }, "Import"),
    ),
  );
  return h(
    "section",
    null,
    h(
      "h2",
      { class: "ruled" },
      "Downloads and lists in your folder",
      h("small", null, "Import one to use it here"),
    ),
    h("ul", { class: "rows entries" }, rows),
  );
}

/** @param {{rules: Library["rules"][number]}} props */
function RulesRow({ rules: { file, name, edition, errors, followers } }) {
  const facts = [
    editionName(edition),
    followers.length ? `Followed by ${followers.join(", ")}` : "No army follows these",
  ];
  return h(
    "li",
    null,
    h(
      "span",
      { class: "entry-words" },
      h("a", { href: linkTo("rules", file) }, name),
      h("span", { class: "help" }, facts.join(" · ")),
      errors > 0 && h(WarningMark, null, countOf(errors, "mistake")),
    ),
    h(IconButton, {
      icon: "bin",
      label: `Delete the rules ${name}`,
      onPress: () => deleteFile("rules", { file }, name),
    }),
  );
}

/** A link to each set of house rules, with the armies that follow it. @param {{rules: Library["rules"]}} props */
export function RulesFiles({ rules }) {
  if (!rules.length) return null;
  const rows = rules.map((one) => h(RulesRow, { key: one.file, rules: one }));
  return h(
    "section",
    null,
    h("h2", { class: "ruled" }, "House rules"),
    h("ul", { class: "rows entries" }, rows),
  );
}

/** @param {{entry: DeletedFile}} props */
function DeletedRow({ entry }) {
  const { file, name, kind, deleted_at } = entry;
  const army = "badge" in entry ? entry : null;
  const what = army ? `${editionName(army.edition)} · ${armySize(army)}` : KINDS[kind];
  const when = deleted_at ? DELETED_AT.format(deleted_at * 1000) : "outside the editor";
  return h(
    "li",
    null,
    army && h(Art, { svg: army.badge, kind: "badge" }),
    h(
      "span",
      { class: "entry-words" },
      h("b", null, name),
      h("span", { class: "help" }, what),
      h("span", { class: "help" }, `Deleted ${when}`),
    ),
    h(Button, { label: `Restore ${name}`, onPress: () => restoreFile(file) }, "Restore"),
  );
}

/**
 * A folded list of what was deleted, each with a button to restore it.
 * @param {{deleted: DeletedFile[]}} props
 */
export function DeletedFiles({ deleted }) {
  if (!deleted.length) return null;
  const rows = deleted.map((entry) => h(DeletedRow, { key: entry.file, entry }));
  return h(
    "details",
    null,
    h("summary", null, `Deleted (${deleted.length})`),
    h("ul", { class: "rows entries" }, rows),
  );
}
