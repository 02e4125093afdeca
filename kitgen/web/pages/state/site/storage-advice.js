// Says how safe the armies are in this kind of browser, and what the player can do about it.

/** @import {BrowserKind} from "./browser-kind.js" */

/** Whether this is an installed app with storage of its own. Only Apple's are. @param {BrowserKind} kind */
const storesApart = ({ installed, ios, macSafari }) => installed && (ios || macSafari);

/** Return where the site keeps armies, and what deletes them. @param {BrowserKind} kind */
export const whereArmiesLive = (kind) =>
  storesApart(kind)
    ? "Your armies live only in this app, and removing it deletes them."
    : "Your armies live only in this browser, and clearing its data deletes them.";

/** Return what a player must know of this browser, or nothing if it is like most. @param {BrowserKind} kind */
export function browserAdvice(kind) {
  if (kind.insideAnApp) {
    return (
      "This page is open inside another app, which may save no downloads and keeps its armies to itself. " +
      "Use that app's menu to open the page in your usual browser."
    );
  }
  if (storesApart(kind)) {
    return (
      "This app starts with none of the armies from your browser. To bring them over, back up there " +
      "and restore here."
    );
  }
  if (kind.ios) {
    return (
      "This browser deletes your armies after seven days of use without a visit here. To keep them, choose " +
      "Add to Home Screen in its Share menu. That app starts empty, so back up any armies here and " +
      "restore them there."
    );
  }
  if (kind.macSafari) {
    return (
      "Safari deletes your armies after seven days of use without a visit here. Back up any that you " +
      "want to keep."
    );
  }
  return "";
}
