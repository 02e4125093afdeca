// The player's campaigns, and the ways to start one.

import { deleteFile, downloadFile } from "../../browser/files/actions.js";
import { h, useMemo } from "../../lib/preact.js";
import { Button, VerbButton } from "../../parts/buttons.js";
import { useAnswer, useTitle } from "../../parts/hooks.js";
import { PageHead } from "../../parts/layout.js";
import { Waiting } from "../../parts/problems.js";
import { copyCampaign, createCampaign } from "../../state/actions.js";
import { library } from "../../state/library.js";
import { Query } from "../../state/query.js";
import { linkTo } from "../../state/route.js";

/** @import {Choice} from "../../state/shapes.js" */

/** @param {string} file @param {string} name */
function fileButtons(file, name) {
  /** @param {import("../../parts/icons.js").IconName} icon @param {string} verb @param {() => unknown} onPress */
  const button = (icon, verb, onPress) => h(VerbButton, { icon, verb, name, bare: true, onPress });
  return [
    button("download", "Download", () => downloadFile("campaign", { file })),
    button("copy", "Copy", () => copyCampaign(file)),
    button("bin", "Delete", () => deleteFile("campaign", { file }, name)),
  ];
}

/** A link to each campaign, with buttons to copy, download and delete it. */
export function SavedCampaigns() {
  const rows = library.value?.campaigns.map(({ file, name, facts }) =>
    h(
      "li",
      { key: file },
      h(
        "span",
        { class: "entry-words" },
        h("a", { href: linkTo("campaign", file) }, name),
        h("span", { class: "help" }, facts.join(" · ")),
      ),
      h("span", { class: "entry-buttons" }, fileButtons(file, name)),
    ),
  );
  if (!rows?.length) return null;
  return h(
    "section",
    null,
    h("h2", { class: "ruled" }, "Your campaigns"),
    h("ul", { class: "rows entries scenarios" }, rows),
  );
}

/** @param {{start: Choice}} props */
const Start = ({ start: { value, label, help } }) =>
  h(
    "li",
    { class: "panel" },
    h("h3", null, label),
    h("p", { class: "help" }, help),
    h(Button, { icon: "add", label: `Start: ${label}`, onPress: () => createCampaign(value) }, "Start"),
  );

export function CampaignsScreen() {
  useTitle("Campaigns");
  const query = useMemo(() => /** @type {Query<{starts: Choice[]}>} */ (new Query("campaign.starts")), []);
  const { answer, problems } = useAnswer(query, {});
  return [
    h(PageHead, {
      title: "Campaigns",
      lead: "A chart of battles, with armies that carry their losses and honours.",
    }),
    h(
      "div",
      { class: "wide stack loose" },
      h(SavedCampaigns),
      h(
        "section",
        { class: "stack" },
        h("h2", { class: "ruled" }, "Start a campaign"),
        answer
          ? h(
              "ul",
              { class: "starts" },
              answer.starts.map((start) => h(Start, { start })),
            )
          : h(Waiting, { text: "Getting the choices…", problems }),
        h(
          "p",
          null,
          "Or ",
          h("a", { href: linkTo("import") }, "import one"),
          " that another player sent you.",
        ),
      ),
    ),
  ];
}
