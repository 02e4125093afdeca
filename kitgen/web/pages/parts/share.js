// The Share dialog: the link to an army or a scenario, and its QR code.

import { copied } from "../browser/clipboard.js";
import { onSite } from "../browser/this-browser.js";
import { h, useMemo, useRef, useState } from "../lib/preact.js";
import { Query } from "../state/query.js";
import { StoredEntries } from "../state/stored-entries.js";
import { Button, IconButton } from "./buttons.js";
import { Drawing } from "./drawings.js";
import { useAnswer, useStoredEntries } from "./hooks.js";
import { Dialog } from "./layout.js";
import { ProblemList, Waiting } from "./problems.js";

/**
 * @import {Problem} from "../state/shapes.js"
 * @typedef {{link: string, site: string, code: string | null, problems: Problem[]}} MadeLink
 * @typedef {{army?: string, scenario?: string, name: string, version: unknown}} Shared
 *   `version` changes when the army or the scenario may have.
 */

const HOLDS_ARMY = "the army as it is now, with its house rules. No server sees them.";
const HOLDS_SCENARIO = "the scenario as it is now, with its map. No server sees it.";
const ONLY_HERE = {
  severity: "warning",
  message: "This link opens by itself only on this computer.",
  remedy:
    "A friend can paste it under Import a list in any editor. For one that opens anywhere, give the " +
    "address of your club's editor below.",
};

/** This editor's address, without its screen or the server's key. */
const thisEditor = () => location.origin + location.pathname;

/** The link, with the ways to take it elsewhere. @param {{link: string, name: string}} props */
function LinkBox({ link, name }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  async function copy() {
    if (await copied(link)) {
      setOutcome("Copied.");
    } else {
      box.current?.select();
      setOutcome("This browser will not copy it for you. It is selected: copy it yourself.");
    }
  }
  const send = () =>
    navigator.share({ title: name, url: link }).catch(({ name: reason }) => {
      if (reason !== "AbortError") setOutcome("This browser would not send it. Copy it instead.");
    });
  return h(
    "div",
    { class: "field" },
    h("label", { for: "shared-link" }, "Link"),
    h("input", {
      id: "shared-link",
      type: "text",
      ref: box,
      readonly: true,
      value: link,
      onFocus: () => box.current?.select(),
    }),
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "copy", kind: "primary", onPress: copy }, "Copy link"),
      "share" in navigator && h(Button, { icon: "share", onPress: send }, "Send"),
      h("span", { role: "status" }, outcome),
    ),
  );
}

/**
 * Sets the print option `site`, which the link and the army list's code both follow.
 * @param {{site: string, onChange: (site: string | null) => void}} props
 */
function SiteChoice({ site, onChange }) {
  if (onSite && [thisEditor(), ""].includes(site)) {
    return h(
      "label",
      { class: "import-tick" },
      h("input", {
        type: "checkbox",
        checked: Boolean(site),
        onChange: () => onChange(site ? null : thisEditor()),
      }),
      h("span", null, "Print the code on army lists"),
    );
  }
  return h(
    "div",
    { class: "field" },
    h("label", { for: "shared-site" }, "Your club's editor"),
    h("input", {
      id: "shared-site",
      type: "text",
      inputmode: "url",
      defaultValue: site,
      placeholder: "https://example.org/kitgen/",
      onChange: ({ currentTarget }) => onChange(currentTarget.value.trim() || null),
    }),
    h("p", { class: "help" }, "Links open at this address, and army lists print the code."),
  );
}

/** @param {Shared & {onClose: () => void}} props */
function ShareDialog({ army, scenario, name, version, onClose }) {
  const query = useMemo(() => /** @type {Query<MadeLink>} */ (new Query("link.make")), []);
  const stored = useMemo(() => new StoredEntries("print"), []);
  const chosen = useStoredEntries(stored);
  const asked = chosen && { army, scenario, site: chosen.site, here: thisEditor() };
  const { answer, problems, pending } = useAnswer(query, asked, version);
  // A change to any file makes the link again. It stays on show meanwhile, since someone may be scanning it.
  const made = asked && pending ? query.answerTo(asked) : answer;
  const site = chosen?.site || answer?.site || "";
  return h(
    Dialog,
    { title: `Share ${name}`, onClose },
    h(
      "div",
      { class: "sharing" },
      made?.code && h(Drawing, { svg: made.code, kind: "qr-code", label: `QR code of the link to ${name}` }),
      h(
        "div",
        { class: "stack" },
        made
          ? [
              h("p", null, `The link itself holds ${army ? HOLDS_ARMY : HOLDS_SCENARIO}`),
              h(LinkBox, { key: made.link, link: made.link, name }),
              h(ProblemList, { problems: [...(made.site || onSite ? [] : [ONLY_HERE]), ...made.problems] }),
            ]
          : h(Waiting, { text: "Making the link…", problems: pending ? [] : problems }),
        (answer || site) &&
          (army || !onSite) &&
          h(SiteChoice, { site, onChange: (to) => stored.set({ site: to }) }),
      ),
    ),
  );
}

/** A button that opens the dialog. A `bare` one has only its icon. @param {Shared & {bare?: boolean}} props */
export function ShareButton({ bare, ...shared }) {
  const [open, setOpen] = useState(false);
  const onPress = () => setOpen(true);
  const label = `Share ${shared.name}`;
  return [
    bare
      ? h(IconButton, { icon: "share", label, onPress })
      : h(Button, { icon: "share", label, onPress }, "Share"),
    open && h(ShareDialog, { ...shared, onClose: () => setOpen(false) }),
  ];
}
