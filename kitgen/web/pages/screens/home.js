// The first screen: the player's armies, and the ways to start one.

import { factionLook } from "../lib/colour.js";
import { h, redraw, withValue } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { link } from "../lib/routes.js";
import { counted } from "../lib/words.js";
import { armyFacts, armyHead, editionName } from "../parts/armies.js";
import { button, dialog, iconButton, problemList, waiting } from "../parts/basics.js";
import { faceView } from "../parts/cards.js";
import { tiles } from "../parts/choices.js";
import { icon } from "../parts/icons.js";
import { loadingBar } from "../parts/shell.js";
import { copyArmy, createArmy, discard, download, restore } from "../state/actions.js";
import { library, welcome } from "../state/library.js";

/** @import {Choice, Home, Listed} from "../state/shapes.js" */

/** @typedef {Parameters<typeof createArmy>[0]} Start */

/** @param {Listed} listed */
function armyTile(listed) {
  const { army, name, errors, read_only } = listed;
  return h(
    "li.army-tile",
    { key: army, ...factionLook(listed) },
    armyHead(listed, h("a.stretched", { href: link("army", army) }, name)),
    h(
      "div.army-tile-foot",
      null,
      h(
        "p",
        null,
        armyFacts(listed),
        errors > 0 && h("span.mark", null, icon("warning"), `${counted(errors, "mistake")} to mend`),
      ),
      !(read_only && !listed.units) && iconButton("copy", `Copy ${name}`, () => copyArmy(army)),
      iconButton("download", `Download ${name}`, () => download("army", { army })),
      !read_only && iconButton("bin", `Delete ${name}`, () => discard("army", { army }, name)),
    ),
  );
}

/** @param {Listed} listed @param {(name: string, start: Start) => void} begin */
function sampleTile(listed, begin) {
  const start = () => begin(listed.name, { sample: listed.sample ?? "" });
  const opener = h(
    "button.stretched",
    { onclick: start, "aria-label": `Start from ${listed.name}` },
    listed.name,
  );
  return h(
    "li.army-tile",
    { key: listed.sample, ...factionLook(listed) },
    armyHead(listed, opener),
    h("div.army-tile-foot", null, h("p", null, armyFacts(listed), h("span.help", null, listed.help))),
  );
}

/** @param {Home} home */
function otherFiles({ rules, deleted }) {
  const rulesRow = (/** @type {Home["rules"][number]} */ { file, name, edition, errors }) =>
    h(
      "li",
      { key: file },
      h("a", { href: link("rules", file) }, name),
      errors > 0 && h("span.mark", null, icon("warning"), counted(errors, "mistake")),
      h("span.help", null, editionName(edition)),
    );
  const deletedRow = (/** @type {Home["deleted"][number]} */ { file, name }) =>
    h(
      "li",
      { key: file },
      h("b", null, name),
      button("Restore", () => restore(file), { "aria-label": `Restore ${name}` }),
    );
  return [
    rules.length > 0 &&
      h("section", null, h("h2.ruled", null, "House rules"), h("ul.rows", null, rules.map(rulesRow))),
    deleted.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, `Deleted (${deleted.length})`),
        h("ul.rows", null, deleted.map(deletedRow)),
      ),
  ];
}

/** @param {NonNullable<typeof library.home>} home */
function whereKept({ storage, folder }) {
  return h(
    "p.help.storage",
    null,
    icon("note"),
    storage === "browser"
      ? "Your armies live only in this browser, and clearing its data deletes them. Download one to keep " +
          "it safe or to move it. PNG and Tabletop Simulator cards, your own fonts and campaigns need " +
          "kitgen installed on a computer."
      : `Your armies are saved as files in ${folder}`,
  );
}

/** @returns {import("../main.js").Screen} */
export function homeScreen() {
  /** @type {{name: string, edition: string} | null} */
  let fresh = null;
  /** What was chosen before the engine had loaded. @type {{name: string, start: Start, sent?: boolean} | null} */
  let awaited = null;

  /** @param {string} name @param {Start} start */
  function begin(name, start) {
    if (library.home) createArmy(start);
    else awaited = { name, start };
    redraw();
  }

  /** @param {NonNullable<typeof awaited>} chosen */
  function opening(chosen) {
    if (library.trouble.length) return (awaited = null);
    if (library.home && !chosen.sent) {
      chosen.sent = true;
      createArmy(chosen.start).then(cancel);
    }
    return dialog(
      chosen.name,
      cancel,
      h(
        "div.stack",
        null,
        h("p", null, "Your army opens as soon as the editor has loaded. It is downloaded only once."),
        h("p.help", null, loadingBar()),
      ),
    );
  }

  function cancel() {
    awaited = null;
    redraw();
  }

  /** @param {Choice[]} editions @param {{name: string, edition: string}} army */
  function newArmy(editions, army) {
    army.edition ||= editions[0]?.value ?? "";
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const name = army.name.trim() || "My army";
      if (army.edition) begin(name, { ...army, name });
    };
    const close = () => {
      fresh = null;
      redraw();
    };
    const name = {
      id: "new-name",
      value: army.name,
      placeholder: "My army",
      autofocus: true,
      autocomplete: "off",
    };
    return dialog(
      "New army",
      close,
      h(
        "form.stack",
        { onsubmit },
        h(
          "div.field",
          null,
          h("label", { for: name.id }, "Army name"),
          h("input", { ...name, oninput: withValue((text) => (army.name = text)) }),
        ),
        h(
          "fieldset.field",
          null,
          h("legend", null, "Edition"),
          tiles("edition", editions, army.edition, (value) => (army.edition = value), {
            kind: "roomy",
            helps: true,
          }),
        ),
        army.edition ? h("button.button.primary", null, "Create army") : waiting("Loading the editions…"),
      ),
    );
  }

  /** @param {boolean} first The player has no armies. */
  function hero(first) {
    const ask = () => {
      fresh = { name: "", edition: "" };
      redraw();
    };
    const faces = () =>
      welcome.value?.faces.map((face) => faceView(face, "A sample")) ??
      [1, 2, 3].map(() => h("div.face.blank"));
    return h(
      "div.banner",
      null,
      h(
        "div.wide.hero",
        { class: first ? "first" : "" },
        h(
          "div",
          null,
          first && h("p.eyebrow", null, "Battle kits for Deathzap"),
          h("h1", null, first ? "From a box of miniatures to printed cards" : "Your armies"),
          first &&
            h(
              "p.lead",
              null,
              "Pick what your figures look like. You get unit cards, points, exact odds and a rules reference, ready to print.",
            ),
          h(
            "div.row",
            null,
            button("New army", ask, { icon: "add", class: "primary" }),
            h("a.button.ghost", { href: link("import") }, icon("upload"), "Import a list"),
          ),
        ),
        first && h("div.fan", { "aria-hidden": true }, faces()),
      ),
    );
  }

  function view() {
    const { home } = library;
    // If the engine was out of reach, it is asked again once it has answered for the library.
    const offered = welcome.value ?? welcome.ask({}, welcome.problems.length && library.version);
    const first = home ? home.armies.length === 0 : !recall("has-armies");
    return [
      hero(first),
      h(
        "div.wide.stack.loose",
        null,
        problemList(library.trouble.length ? library.trouble : welcome.problems),
        !home && !first && !library.trouble.length && waiting("Getting your armies…"),
        home &&
          home.armies.length > 0 &&
          h(
            "section",
            null,
            h("h2.unseen", null, "Saved armies"),
            h("ul.army-tiles", null, home.armies.map(armyTile)),
          ),
        home && !first && whereKept(home),
        h(
          "section",
          null,
          h(
            "h2.ruled",
            null,
            "Start from a sample",
            h("small", null, "You get a copy of your own to change"),
          ),
          offered
            ? h(
                "ul.army-tiles",
                null,
                offered.samples.map((listed) => sampleTile(listed, begin)),
              )
            : !welcome.problems.length && waiting("Getting the samples…"),
        ),
        home && otherFiles(home),
        home && first && whereKept(home),
      ),
      awaited && opening(awaited),
      fresh && !awaited && newArmy((home ?? offered)?.editions ?? [], fresh),
    ];
  }

  return { view, title: () => "Armies" };
}
