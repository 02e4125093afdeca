// Draws a small diagram of what each printing choice means. Styles in game.css colour the shapes.

import { h } from "../../lib/preact.js";

/** @import {Children} from "../../lib/preact.js" */

/**
 * Return a function that draws rectangles of one class.
 * @param {string} kind
 * @returns {(x: number, y: number, width: number, height: number) => Children}
 */
const rectangle = (kind) => (x, y, width, height) => h("rect", { class: kind, x, y, width, height, rx: 1 });
const [paper, solid, tint, outline] = ["paper", "solid", "tint", "outline"].map(rectangle);
/** @param {string} d */
const path = (d, kind = "outline") => h("path", { d, class: kind });
/** @param {number} x @param {number} y @param {string} text */
const word = (x, y, text, size = 11) => h("text", { x, y, "font-size": size }, text);
/**
 * Draw something for each cell of a grid.
 * @param {number} across
 * @param {number} down
 * @param {(column: number, row: number) => Children} draw
 */
const grid = (across, down, draw) =>
  Array.from({ length: across * down }, (_, at) => draw(at % across, Math.floor(at / across)));
/** @param {number} x @param {number} y @param {number} width @param {number} count */
const textLines = (x, y, width, count, gap = 5) =>
  grid(1, count, (_, row) => tint(x, y + row * gap, width, gap * 0.4));

/** @param {number} x @param {number} y @param {number} width @param {number} height */
const cardFront = (x, y, width, height, head = solid) => [
  paper(x, y, width, height),
  head(x, y, width, height * 0.3),
  head(x, y + height * 0.88, width, height * 0.12),
  textLines(x + width * 0.15, y + height * 0.42, width * 0.7, 3, height * 0.14),
];
/** @param {number} x @param {number} y @param {number} width @param {number} height */
const cardBack = (x, y, width, height) => [
  paper(x, y, width, height),
  solid(x, y, width, height * 0.12),
  grid(3, 4, (column, row) =>
    tint(x + width * (0.12 + column * 0.27), y + height * (0.24 + row * 0.18), width * 0.22, height * 0.13),
  ),
];

/** Draw marks below a page's title bar. @param {Children[]} marks */
const underTitle = (...marks) => [solid(6, 6, 44, 9), marks];
const heatMap = () =>
  underTitle(
    grid(4, 6, (column, row) => (column + row < 3 ? solid : tint)(6 + column * 11.3, 19 + row * 8, 10, 6.5)),
  );

/** Each piece of a kit, on a page of 56 by 72. @type {Record<string, () => Children>} */
const PIECES = {
  cards: () => grid(3, 3, (column, row) => cardFront(5 + column * 15.5, 5 + row * 21, 15, 20)),
  army: () =>
    underTitle(grid(1, 5, (_, row) => [solid(6, 20 + row * 9.5, 6, 6), tint(15, 22 + row * 9.5, 35, 2.5)])),
  reference: () =>
    underTitle(
      grid(2, 2, (column, row) => [
        solid(6 + column * 24, 20 + row * 25, 11, 3),
        textLines(6 + column * 24, 26 + row * 25, 20, 3),
      ]),
    ),
  tracker: () =>
    underTitle(
      grid(5, 1, (column) => outline(6.5 + column * 9, 20, 7, 7)),
      grid(1, 3, (_, row) => tint(6, 32 + row * 12, 44, 9)),
    ),
  odds: heatMap,
  matchups: heatMap,
  tokens: () =>
    grid(3, 4, (column, row) =>
      h("circle", { class: row % 2 ? "outline" : "solid", cx: 13 + column * 15, cy: 13 + row * 15.3, r: 6 }),
    ),
  handout: () =>
    underTitle(textLines(6, 20, 44, 4), path("M15 42l8 10-8 10-8-10z", "solid"), textLines(28, 43, 22, 4)),
  briefing: () =>
    underTitle(
      outline(6.5, 19, 43, 28),
      tint(7, 20, 42, 6),
      tint(7, 40, 42, 6),
      solid(24, 30, 8, 6),
      textLines(6, 53, 44, 3),
    ),
  log: () =>
    underTitle(
      grid(5, 5, (column, row) =>
        column > 4 - (row % 3) ? null : outline(7 + column * 9, 20 + row * 9.5, 6, 6),
      ),
    ),
};

/** @param {number} width @param {number} height @param {string} name */
const sheet = (width, height, name) => [
  paper(55 - width / 2, 66 - height, width, height),
  word(55, 40, name, 14),
];
/** Draw a card and its size in millimetres, all to one scale. @param {number} width @param {number} height */
const cardToScale = (width, height) => [
  cardFront(44 - width / 4, 66 - height / 2, width / 2, height / 2),
  word(84, 52, `${width} ×`),
  word(84, 64, `${height}`),
];
const frontAndBack = () => [cardFront(6, 12, 34, 47), cardBack(70, 12, 34, 47)];

/**
 * Each value of each option, in a frame of 110 by 68.
 * @type {Record<string, Record<string, () => Children>>}
 */
const OPTIONS = {
  paper: { a4: () => sheet(45, 64, "A4"), letter: () => sheet(48, 60, "Letter") },
  card_size: {
    poker: () => cardToScale(63, 88),
    "us-poker": () => cardToScale(63.5, 88.9),
    tarot: () => cardToScale(70, 120),
    index: () => cardToScale(76.2, 127),
  },
  backs: {
    duplex: () => [frontAndBack(), path("M55 6v58", "dashed"), path("M44 38q11-14 22 0m0-7v7h-7")],
    "duplex-short": () => [
      cardFront(38, 1, 24, 29),
      cardBack(38, 38, 24, 29),
      path("M24 34h50", "dashed"),
      path("M72 18q22 16 0 32m2-8l-2 8h8"),
    ],
    manual: () => [
      paper(10, 8, 34, 47),
      paper(66, 8, 34, 47),
      cardFront(6, 12, 34, 47),
      cardBack(70, 12, 34, 47),
      path("M47 35h15m-5-5l5 5-5 5"),
    ],
    fold: () => [cardFront(21, 12, 34, 47), cardBack(55, 12, 34, 47), path("M55 2v66", "dashed")],
    none: () => cardFront(38, 12, 34, 47),
  },
  ink: { colour: () => cardFront(35, 6, 40, 56), saver: () => cardFront(35, 6, 40, 56, outline) },
  copies: {
    apart: () => grid(3, 1, (column) => cardFront(7 + column * 33, 13, 30, 42)),
    together: () => [
      paper(35, 6, 40, 56),
      solid(35, 6, 40, 17),
      grid(4, 3, (column, row) => (column ? outline : solid)(40 + column * 8, 30 + row * 10, 5.5, 5.5)),
    ],
  },
  text_size: {
    normal: () => [paper(32, 2, 46, 64), word(46, 18, "Aa"), textLines(38, 25, 34, 8)],
    large: () => [paper(32, 2, 46, 64), word(50, 24, "Aa", 20), textLines(38, 32, 34, 4, 8)],
  },
};

/** @param {string} viewBox @param {Children} marks */
const diagram = (viewBox, marks) =>
  h("span", { class: "art", "aria-hidden": true }, h("svg", { class: "plan", viewBox }, marks));

/** Draw the first page of a piece. @param {{value: string}} choice */
export const drawPiece = ({ value }) =>
  diagram("-1 -1 58 74", [paper(0, 0, 56, 72), (PIECES[value] ?? underTitle)()]);

/**
 * Return a function that draws an option's choices, or undefined if it has no diagrams.
 * @param {string} key
 */
export const optionDrawer = (key) =>
  OPTIONS[key] &&
  ((/** @type {{value: string}} */ { value }) =>
    diagram("0 0 110 68", OPTIONS[key][value]?.() ?? cardFront(35, 6, 40, 56)));
