// The buttons that download, copy and delete a campaign.

import { deleteFile, downloadFile } from "../../browser/file-actions.js";
import { h } from "../../lib/preact.js";
import { VerbButton } from "../../parts/buttons.js";
import { copyCampaign } from "../../state/actions.js";

/** `bare` buttons have only their icons. @param {{file: string, name: string, bare?: boolean}} props */
export const CampaignButtons = ({ file, name, bare }) => [
  h(VerbButton, {
    icon: "download",
    verb: "Download",
    name,
    bare,
    onPress: () => downloadFile("campaign", { file }),
  }),
  h(VerbButton, { icon: "copy", verb: "Copy", name, bare, onPress: () => copyCampaign(file) }),
  h(VerbButton, {
    icon: "bin",
    verb: "Delete",
    name,
    bare,
    onPress: () => deleteFile("campaign", { file }, name),
  }),
];
