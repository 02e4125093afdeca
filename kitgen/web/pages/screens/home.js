// The first screen: the player's armies, and the ways to start one.

import { factionStyle } from "../lib/colour.js";
import { h, redraw, withValue } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { link } from "../lib/routes.js";
import { counted } from "../lib/words.js";
import { armyFacts, armyHead, editionName } from "../parts/armies.js";
import { button, dialog, iconButton, problemList, waiting } from "../parts/basics.js";
import { faceView } from "../parts/cards.js";
import { tiles } from "../parts/choices.js";
import { icon } from "../parts/icons.js";
import { copyArmy, createArmy, discard, download, restore } from "../state/actions.js";
import { Query } from "../state/engine.js";
import { library } from "../state/library.js";

/** @import {Card, Home, Listed} from "../state/shapes.js" */

const FAN = 3;

/** @type {Home} */
const LOADING = {
  storage: "",
  folder: "",
  armies: [],
  samples: [],
  editions: [],
  scenarios: [],
  deleted: [],
  rules: [],
};

/** In the order of the editions. @param {Home} home */
const samples = (home) =>
  home.editions.flatMap(({ value }) => home.samples.filter(({ edition }) => edition === value));

/** @param {Listed} listed */
function armyTile(listed) {
  const { army, name, errors, read_only } = listed;
  return h(
    "li.army-tile",
    { key: army, style: factionStyle(listed.colour) },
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
      iconButton("copy", `Copy ${name}`, () => copyArmy(army)),
      iconButton("download", `Download ${name}`, () => download("army", { army })),
      !read_only && iconButton("bin", `Delete ${name}`, () => discard("army", { army }, name)),
    ),
  );
}

/** @param {Listed} listed */
function sampleTile(listed) {
  const start = () => createArmy({ sample: listed.sample ?? "" });
  const opener = h(
    "button.stretched",
    { onclick: start, "aria-label": `Start from ${listed.name}` },
    listed.name,
  );
  return h(
    "li.army-tile",
    { key: listed.sample, style: factionStyle(listed.colour) },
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

/** @returns {import("../main.js").Screen} */
export function homeScreen() {
  /** @type {{name: string, edition: string} | null} */
  let fresh = null;
  /** @type {Query<{cards: Card[]}>[]} */
  const fan = Array.from({ length: FAN }, () => new Query("army.cards"));

  /** @param {Home} home @param {{name: string, edition: string}} army */
  function newArmy(home, army) {
    army.edition ||= home.editions[0]?.value ?? "";
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (army.edition) createArmy({ ...army, name: army.name.trim() || "My army" });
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
          tiles("edition", home.editions, army.edition, (value) => (army.edition = value), {
            kind: "roomy",
            helps: true,
          }),
        ),
        army.edition ? h("button.button.primary", null, "Create army") : waiting("Loading the editions…"),
      ),
    );
  }

  /** @param {Home} home */
  function hero(home) {
    const begin = () => {
      fresh = { name: "", edition: "" };
      redraw();
    };
    const first = home === LOADING ? !recall("has-armies") : home.armies.length === 0;
    const faces = () =>
      samples(home)
        .slice(0, FAN)
        .map(({ sample, name }, index) => {
          const card = fan[index].ask({ army: sample, units: [0] })?.cards[0];
          return card ? faceView(card.faces[0], name) : h("div.face.blank");
        });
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
            button("New army", begin, { icon: "add", class: "primary" }),
            h("a.button.ghost", { href: link("import") }, icon("upload"), "Import a list"),
          ),
        ),
        first && h("div.fan", { "aria-hidden": true }, faces()),
      ),
    );
  }

  function view() {
    const { home } = library;
    if (!home) {
      return [
        hero(LOADING),
        h(
          "div.wide.stack.loose",
          null,
          problemList(library.trouble) || waiting("Getting your armies and the samples…"),
        ),
        fresh && newArmy(LOADING, fresh),
      ];
    }
    return [
      hero(home),
      h(
        "div.wide.stack.loose",
        null,
        problemList(library.trouble),
        home.armies.length > 0 &&
          h(
            "section",
            null,
            h("h2.unseen", null, "Saved armies"),
            h("ul.army-tiles", null, home.armies.map(armyTile)),
          ),
        h(
          "section",
          null,
          h(
            "h2.ruled",
            null,
            "Start from a sample",
            h("small", null, "You get a copy of your own to change"),
          ),
          h("ul.army-tiles", null, samples(home).map(sampleTile)),
        ),
        otherFiles(home),
        h(
          "p.help.storage",
          null,
          icon("note"),
          home.storage === "browser"
            ? "Your armies live only in this browser, and clearing its data deletes them. Download one to keep " +
                "it safe or to move it. PNG and Tabletop Simulator cards, your own fonts and campaigns need " +
                "kitgen installed on a computer."
            : `Your armies are saved as files in ${home.folder}`,
        ),
      ),
      fresh && newArmy(home, fresh),
    ];
  }

  return { view, title: () => "Armies" };
}
