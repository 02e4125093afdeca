// At the table: cards with their casualties, the reference, and odds.

import { h, redraw } from "../../lib/dom.js";
import { link, route } from "../../lib/routes.js";
import { button, iconButton, problemList, tabs, waiting } from "../../parts/basics.js";
import { blockView } from "../../parts/blocks.js";
import { faceView } from "../../parts/cards.js";
import { Query } from "../../state/engine.js";
import { Kept } from "../../state/kept.js";
import { library } from "../../state/library.js";
import { tell } from "../../state/notices.js";
import { oddsView } from "./odds.js";
import { obstacles } from "./print.js";

/** @import {Army, Block, Card, Unit} from "../../state/shapes.js" */

const PARTS = { cards: "Cards", reference: "Reference", handout: "Handout", odds: "Odds" };

/** @param {string} name */
function cardsView(name) {
  /** @type {Query<{cards: (Card | null)[]}>} */
  const cards = new Query("army.cards");
  // Wounds taken, by the names of unit and line, so that reordering the list moves no casualty.
  const wounds = new Kept(`casualties:${name}`);
  const turned = new Set();

  /** @param {Unit} unit @param {number} twin How many earlier units have its name. @param {number} copy */
  function casualties(unit, twin, copy) {
    const title =
      unit.copies > 1 ? `${unit.name} ${copy < 26 ? String.fromCharCode(65 + copy) : copy + 1}` : unit.name;
    let left = 0;
    const lines = unit.lines.map((line, at) => {
      const box = (/** @type {unknown} */ _, /** @type {number} */ figure) => {
        const key = JSON.stringify([unit.name, twin, copy, at, figure]);
        const most = line.wounds || 1;
        const taken = Math.min(wounds.value?.[key] ?? 0, most);
        if (taken < most) left += 1;
        const label = `${title}: ${unit.lines.length > 1 ? line.name : "figure"} ${figure + 1}`;
        return h(
          "button.casualty",
          {
            role: "checkbox",
            "aria-checked": taken === most ? "true" : taken ? "mixed" : "false",
            "aria-label": most > 1 ? `${label}, ${most - taken} of ${most} wounds left` : label,
            onclick: () => wounds.set({ [key]: (taken + 1) % (most + 1) || null }),
          },
          taken === most ? "✕" : most > 1 && most - taken,
        );
      };
      return h(
        "div.boxes",
        null,
        unit.lines.length > 1 && h("span.help", null, line.name),
        Array.from({ length: line.count }, box),
      );
    });
    return h(
      "div.casualties",
      null,
      h(
        "div.row.spread",
        null,
        h("h2", null, title),
        h("b.left", null, left ? `${left} of ${unit.figures} left` : "Destroyed"),
      ),
      lines,
    );
  }

  function newGame() {
    const before = wounds.value ?? {};
    wounds.set(Object.fromEntries(Object.keys(before).map((key) => [key, null])));
    tell({ text: "Casualties cleared.", action: { label: "Put them back", run: () => wounds.set(before) } });
  }

  return (/** @type {Army} */ army) => {
    const deck = cards.ask({ army: name }, [army.revision, army.units])?.cards;
    if (!deck || !wounds.get()) return problemList(cards.problems) || waiting("Drawing the cards…");
    const one = (/** @type {Unit} */ unit, /** @type {number} */ index) => {
      const side = turned.has(index) ? "back" : "front";
      const faces = deck.find((card) => card?.unit === index)?.faces.filter((face) => face.side === side);
      const twin = army.units.slice(0, index).filter((other) => other.name === unit.name).length;
      const turn = () => {
        if (!turned.delete(index)) turned.add(index);
        redraw();
      };
      return (
        faces &&
        h(
          "li.in-play",
          { id: `in-play-${index}` },
          h(
            "div.stack.tight",
            { onclick: turn },
            faces.map((face) => faceView(face, unit.name)),
          ),
          iconButton("turn", `Turn over ${unit.name}`, turn, { class: "bare turn" }),
          Array.from({ length: unit.copies }, (_, copy) => casualties(unit, twin, copy)),
        )
      );
    };
    return [
      h(
        "div.row.spread.unwrapped",
        null,
        h(
          "p.help",
          null,
          army.units.some(({ lines }) => lines.some((line) => line.wounds > 1))
            ? "The boxes under each card count wounds left. Tap a card for its odds."
            : "Tick off casualties under each card. Tap a card for its odds.",
        ),
        button("New game", newGame),
      ),
      h(
        "nav.jumps",
        { "aria-label": "Go to a unit" },
        army.units.map((unit, index) =>
          button(unit.name, () => document.getElementById(`in-play-${index}`)?.scrollIntoView(), {
            class: "chip",
          }),
        ),
      ),
      h("ul.deck", null, army.units.map(one)),
    ];
  };
}

/** @param {string} name @param {string} piece */
function sheetView(name, piece) {
  /** @type {Query<{title: string, blocks: Block[]}>} */
  const sheet = new Query("table.reference");
  return (/** @type {Army} */ army) => {
    const found = sheet.ask({ army: name, piece }, [army.revision, library.version]);
    if (!found) return problemList(sheet.problems) || waiting("Getting the rules…");
    return h(
      "article.panel.sheet",
      null,
      h("h2.sheet-title", null, found.title),
      found.blocks.map(blockView),
    );
  };
}

/** @param {string} name */
export function playTab(name) {
  const views = {
    cards: cardsView(name),
    reference: sheetView(name, "reference"),
    handout: sheetView(name, "handout"),
    odds: oddsView(),
  };
  return (/** @type {Army} */ army) => {
    const part = /** @type {keyof typeof PARTS} */ (Object.hasOwn(PARTS, route()[3]) ? route()[3] : "cards");
    return h(
      "div.wide.stack",
      null,
      tabs(
        "At the table",
        Object.entries(PARTS).map(([key, label]) => [link("army", name, "play", key), label, key === part]),
        "switch",
      ),
      part === "cards" && obstacles(army),
      h("div.stack", { key: part }, views[part](army)),
    );
  };
}
