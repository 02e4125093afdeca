// The button that asks for a backup's file.

import { openBackup } from "../browser/files/backups.js";
import { h } from "../lib/preact.js";
import { reportingFailure } from "../state/notices.js";
import { FileButton } from "./buttons.js";

/** @param {{children?: import("../lib/preact.js").Children}} props */
export const BackupChooser = ({ children }) =>
  h(FileButton, { icon: "upload", onFiles: ([file]) => reportingFailure(() => openBackup(file)) }, children);
