// The army's cards at the table, each above its casualties.

import { h, useLayoutEffect } from "../../../lib/preact.js";
import { withToggled } from "../../../lib/sets.js";
import { countOf } from "../../../lib/words.js";
import { Button, IconButton } from "../../../parts/buttons.js";
import { CardFaces } from "../../../parts/cards.js";
import { useAnswer } from "../../../parts/hooks.js";
import { ProblemList, Waiting } from "../../../parts/problems.js";
import { tickProblems } from "../../../state/army/tick-outbox.js";
import { withDistinctNames } from "../../../state/army/unit-names.js";
import { storedRevision } from "../../../state/stored-entries.js";
import { UnitCasualties } from "./casualties.js";
import { useFilesVersion } from "./files-version.js";
import { useArmyInMeasure } from "./measure.js";

/**
 * @import {Casualties} from "../../../state/army/casualties.js"
 * @import {PinRules} from "../../../state/game-shapes.js"
 * @import {Card, Unit} from "../../../state/shapes.js"
 * @import {TabProps} from "../screen.js"
 */

/** @param {Unit} unit */
const cardId = ({ id }) => `in-play-${encodeURIComponent(id)}`;

/**
 * A unit's card, which a tap turns over, and the casualties of each copy.
 * @param {{editor: TabProps["editor"], unit: Unit, card: Card}} props
 */
function CardInPlay({ editor: { turnedOver, casualties }, unit, card }) {
  const { id, name, copies } = unit;
  const side = turnedOver.value.has(id) ? "back" : "front";
  const turn = () => (turnedOver.value = withToggled(turnedOver.value, id));
  return h(
    "li",
    { class: "in-play", id: cardId(unit) },
    h(
      "div",
      { class: "stack tight", onClick: turn },
      h(CardFaces, { faces: card.faces.filter((face) => face.side === side), name }),
    ),
    h(IconButton, { icon: "turn", label: `Turn over ${name}`, kind: "turn", onPress: turn }),
    Array.from({ length: copies }, (_, copy) => h(UnitCasualties, { casualties, unit, copy })),
  );
}

/** A button for each unit, which scrolls to its card. @param {{units: Unit[]}} props */
const UnitJumps = ({ units }) =>
  h(
    "nav",
    { class: "jumps", "aria-label": "Go to a unit" },
    units.map((unit) =>
      h(
        Button,
        { kind: "chip", onPress: () => document.getElementById(cardId(unit))?.scrollIntoView() },
        unit.name,
      ),
    ),
  );

/** Return how to use the boxes. @param {Unit[]} units @param {PinRules | null} pins */
function boxesHelp(units, pins) {
  const severalWounds = units.some(({ lines }) => lines.some((line) => line.wounds > 1));
  return [
    severalWounds ? "The boxes under each card count wounds left." : "Tick off casualties under each card.",
    pins && `A wound takes ${countOf(pins.per_wound, "pin")}; tap a P to remove it.`,
    "Tap a card for its odds.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Starts a new game, or brings the last one back. @param {{casualties: Casualties}} props */
export function GameButtons({ casualties }) {
  const games = casualties.games.value;
  // "New game" keeps its place, so that a second tap cannot land on the other.
  return h(
    "div",
    { class: "row game-buttons" },
    h(Button, { inactive: !games?.marks.length, onPress: () => casualties.startNewGame() }, "New game"),
    Boolean(games?.earlier.length) &&
      h(
        Button,
        { icon: "undo", kind: "quiet", onPress: () => casualties.bringBack() },
        "Bring back the last game",
      ),
  );
}

/** The army's losses in points. @param {{casualties: Casualties, units: Unit[]}} props */
function PointsLost({ casualties, units }) {
  const { lost, total } = casualties.pointsLost(units);
  const share = Math.round((1000 * lost) / total) / 10;
  return total > 0 && h("p", null, h("b", null, `${lost} of ${total} points lost (${share}%)`));
}

/** Says that ticks are waiting to be saved, and why. */
export function UnsavedTicks() {
  const [why] = tickProblems.value;
  const message = "Your latest ticks are not saved yet. This browser keeps them until they can be.";
  return h(
    "div",
    { class: "unsaved-ticks", role: "status" },
    why && h(ProblemList, { problems: [{ severity: "warning", message, remedy: why.message }] }),
  );
}

/** Says so if some ticks are on units that have left the army. @param {TabProps} props */
function AbsentTicks({ editor, army }) {
  const marks = editor.casualties.games.value?.marks ?? [];
  const absent = marks.filter(({ unit }) => !army.units.some(({ id }) => id === unit)).length;
  const text = `Ticks on ${countOf(absent, "figure")} are not shown, since the unit has left the army.`;
  return absent > 0 && h("p", { class: "help" }, `${text} They come back with it.`);
}

/** Every unit that has a card, with a button to start a new game. @param {TabProps} props */
export function CardsPage({ editor, army }) {
  const { casualties } = editor;
  const version = useFilesVersion(army);
  const { answer, problems } = useAnswer(editor.cards, useArmyInMeasure(editor), version);
  useLayoutEffect(() => void casualties.refresh(), [casualties, version, storedRevision.value, answer]);
  if (!answer || !casualties.games.value) {
    return h(Waiting, {
      text: "Drawing the cards…",
      problems: answer ? casualties.problems.value : problems,
    });
  }
  const units = withDistinctNames(army.units);
  const cards = new Map(answer.cards.map((card) => [card?.id, card]));
  return [
    h(
      "div",
      { class: "game-head" },
      h("p", { class: "help" }, boxesHelp(units, casualties.pinRules.value)),
      h(GameButtons, { casualties }),
    ),
    h(PointsLost, { casualties, units }),
    h(AbsentTicks, { editor, army }),
    h(UnitJumps, { units }),
    h(
      "ul",
      { class: "deck" },
      units.map((unit) => {
        const card = cards.get(unit.id);
        return card && h(CardInPlay, { key: unit.id, editor, unit, card });
      }),
    ),
    h(UnsavedTicks),
  ];
}
