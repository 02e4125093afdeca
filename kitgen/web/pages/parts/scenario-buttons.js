// The buttons that share, copy, download and delete a scenario, for any screen.

import { deleteFile, downloadFile } from "../browser/files/actions.js";
import { h } from "../lib/preact.js";
import { copyScenario } from "../state/actions.js";
import { isSample } from "../state/library.js";
import { VerbButton } from "./buttons.js";
import { ShareButton } from "./share.js";

/**
 * `version` changes when the scenario may have. `bare` buttons have only their icons. A sample cannot be deleted.
 * @param {{file: string, name: string, version: unknown, bare?: boolean}} props
 */
export function ScenarioButtons({ file, name, version, bare }) {
  /** @param {import("./icons.js").IconName} icon @param {string} verb @param {() => unknown} onPress */
  const button = (icon, verb, onPress) => h(VerbButton, { icon, verb, name, bare, onPress });
  return [
    h(ShareButton, { scenario: file, name, version, bare }),
    button("copy", "Copy", () => copyScenario(file)),
    button("download", "Download", () => downloadFile("scenario", { file })),
    !isSample(file) && button("bin", "Delete", () => deleteFile("scenario", { file }, name)),
  ];
}
