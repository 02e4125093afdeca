// The Army tab: the army's own name, look and limit.

import { deleteFile, downloadFile } from "../../browser/files/actions.js";
import { h } from "../../lib/preact.js";
import { Button } from "../../parts/buttons.js";
import { CardPreview } from "../../parts/cards.js";
import { Panel } from "../../parts/layout.js";
import { PinnedMistake } from "../../parts/problems.js";
import { ShareButton } from "../../parts/share.js";
import { copyArmy } from "../../state/actions.js";
import { firstMistake } from "../../state/army/form.js";
import { CopyAsText } from "./copy-text.js";
import { ArmyFields, OtherProblems } from "./fields.js";
import { useFilesVersion } from "./play/files-version.js";

/** @param {{army: import("../../state/shapes.js").Army, version: unknown}} props */
const KeepOrSharePanel = ({ army: { army, name, read_only }, version }) =>
  h(
    Panel,
    { title: "Keep or share" },
    h(
      "p",
      { class: "help" },
      "A link holds the army and its house rules. The download holds its photos too: import it on any device.",
    ),
    h(
      "div",
      { class: "row" },
      h(ShareButton, { army, name, version }),
      h(Button, { icon: "download", onPress: () => downloadFile("army", { army }) }, "Download army"),
      h(CopyAsText, { army }),
      h(Button, { icon: "copy", onPress: () => copyArmy(army) }, "Make a copy"),
      !read_only &&
        h(
          Button,
          { icon: "bin", kind: "danger", onPress: () => deleteFile("army", { army }, name) },
          "Delete army",
        ),
    ),
  );

/** The army's own fields, beside its first card. @param {import("./screen.js").TabProps} props */
export function DetailsTab({ editor: { draft }, army }) {
  const [unit] = army.units;
  const version = useFilesVersion(army);
  const form = { draft, army, fields: army.form.army, owner: [] };
  return h(
    "div",
    { class: "wide beside" },
    unit &&
      h(
        CardPreview,
        { card: draft.card, name: unit.name, outdated: !unit.ok },
        h(PinnedMistake, { text: firstMistake(army) }),
      ),
    h(
      "div",
      { class: "stack" },
      h(
        Panel,
        { title: "Name, look and limit" },
        h(
          "fieldset",
          { class: "stack", disabled: Boolean(army.read_only), "aria-label": "The army" },
          h(OtherProblems, form),
          h(ArmyFields, { ...form, moreLabel: "More options" }),
        ),
      ),
      h(KeepOrSharePanel, { army, version }),
    ),
  );
}
