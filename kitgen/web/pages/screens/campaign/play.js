// The Play tab: the next battle's cards, as the armies stand, each above its casualties.

import { h, useLayoutEffect, useMemo, useState } from "../../lib/preact.js";
import { IconButton } from "../../parts/buttons.js";
import { CardFaces } from "../../parts/cards.js";
import { useAnswer } from "../../parts/hooks.js";
import { Tabs } from "../../parts/layout.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { Casualties } from "../../state/army/casualties.js";
import { linkTo, route } from "../../state/route.js";
import { storedRevision } from "../../state/stored-entries.js";
import { GameButtons, UnsavedTicks } from "../army/play/cards.js";
import { UnitCasualties } from "../army/play/casualties.js";
import { isBattleDue, RecordLink } from "./next.js";

/** @import {FieldedUnit, Force} from "../../state/campaign/shapes.js" */

/** @param {{casualties: Casualties, unit: FieldedUnit}} props */
function FieldedCard({ casualties, unit }) {
  const [isTurned, setTurned] = useState(false);
  const { name, faces, copy } = unit;
  const turn = () => setTurned(!isTurned);
  // Its name has its copy's letter already.
  const alone = { ...unit, copies: 1, summary: "", points: null, ok: true, usual: {}, line_ids: [] };
  return h(
    "li",
    { class: "in-play" },
    h(
      "div",
      { class: "stack tight", onClick: turn },
      h(CardFaces, { faces: faces.filter(({ side }) => (side === "back") === isTurned), name }),
    ),
    h(IconButton, { icon: "turn", label: `Turn over ${name}`, kind: "turn", onPress: turn }),
    h(UnitCasualties, { casualties, unit: alone, copy }),
  );
}

/** One army's cards. Its ticks are the same as on its own Play tab. @param {{force: Force}} props */
function ForceCards({ force: { army, units } }) {
  const casualties = useMemo(() => new Casualties(army), [army]);
  useLayoutEffect(() => void casualties.refresh(), [casualties, storedRevision.value]);
  if (!casualties.games.value)
    return h(Waiting, { text: "Getting the ticks…", problems: casualties.problems.value });
  return [
    h(
      "div",
      { class: "game-head" },
      h(
        "p",
        { class: "help" },
        "Tick off casualties, and they fill in the result. Tap a card for its odds. ",
        h("a", { href: linkTo("army", army, "play", "reference") }, "The rules"),
      ),
      h(GameButtons, { casualties }),
    ),
    h(
      "ul",
      { class: "deck" },
      units.map((unit) => h(FieldedCard, { key: `${unit.id} ${unit.copy}`, casualties, unit })),
    ),
    h(UnsavedTicks),
  ];
}

/** @param {import("./screen.js").TabProps} props */
export function PlayTab({ editor }) {
  const isDue = isBattleDue(editor);
  const asked = isDue ? { file: editor.file, cards: true } : null;
  const { answer, problems, pending } = useAnswer(editor.cards, asked, editor.saved.made_from);
  if (!isDue) return h("p", null, "There is no battle to play.");
  if (!answer || pending) return h(Waiting, { text: "Drawing the cards…", problems });
  if (!answer.forces.length) return h(ProblemList, { problems: answer.problems });
  const shown = route.value[3] === "2" ? 1 : 0;
  const links = answer.forces.map(({ name }, at) => ({
    href: editor.address("play", String(at + 1)),
    text: name,
    current: at === shown,
  }));
  return [
    h(
      "div",
      { class: "row spread fill" },
      h(Tabs, { label: "Whose cards", kind: "switch", links }),
      h(RecordLink, { editor }),
    ),
    h(ForceCards, { key: shown, force: answer.forces[shown] }),
  ];
}
