// The dialog that picks a force of so many points from an army, and keeps it as a new one.

import { h, useLayoutEffect, useMemo } from "../../../lib/preact.js";
import { countOf } from "../../../lib/words.js";
import { Button } from "../../../parts/buttons.js";
import { Art } from "../../../parts/drawings.js";
import { LabelledSelect } from "../../../parts/fields/choices.js";
import { NumberStepper } from "../../../parts/fields/number.js";
import { useAnswer } from "../../../parts/hooks.js";
import { Dialog } from "../../../parts/layout.js";
import { ProblemList, Waiting } from "../../../parts/problems.js";
import { Mustering, POINTS_FIELD } from "../../../state/army/muster.js";
import { playableArmies, refreshLibrary } from "../../../state/library.js";
import { useFilesVersion } from "../play/files-version.js";

/**
 * @import {Force} from "../../../state/army/muster.js"
 * @import {Army} from "../../../state/shapes.js"
 */

/** @param {{unit: Force["units"][number]}} props */
const PickedUnit = ({ unit: { name, picture, copies, owned, figures, points, thinned } }) =>
  h(
    "li",
    { class: "unit-row" },
    h("span", { class: "banner unit-art" }, h(Art, { svg: picture })),
    h(
      "span",
      { class: "unit-words" },
      h("b", null, name, copies > 1 && ` ×${copies}`),
      h(
        "span",
        { class: "help" },
        [
          countOf(figures, "figure") + (copies > 1 ? " each" : ""),
          thinned ? "under strength" : owned > 1 && `${copies} of your ${owned}`,
        ]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    h(
      "span",
      { class: "points" },
      copies > 1 && `${copies}\u00a0×\u00a0`,
      points,
      h("span", { class: "unseen" }, " points"),
    ),
  );

/** @param {{force: Force, outdated: boolean}} props */
const PickedForce = ({ force: { units, problems }, outdated }) =>
  h(
    "div",
    { class: "stack tight picked-force", "aria-busy": outdated },
    h(ProblemList, { problems: problems.filter(({ severity }) => severity !== "note") }),
    h(
      "ol",
      { "aria-label": "The force" },
      units.map((unit) => h(PickedUnit, { unit })),
    ),
    h(ProblemList, { problems: problems.filter(({ severity }) => severity === "note") }),
  );

/** @param {{army: Army, onClose: () => void}} props */
export function MusterDialog({ army, onClose }) {
  const mustering = useMemo(() => new Mustering(army), [army.army]);
  const { points, enemy } = mustering;
  useLayoutEffect(() => void refreshLibrary(), []);
  const { answer, problems, pending } = useAnswer(mustering.query, mustering.question, useFilesVersion(army));
  const enemies = playableArmies().filter(
    ({ value, listed }) => listed.edition === army.edition && value !== army.army,
  );
  const force = pending ? null : answer;
  return h(
    Dialog,
    { title: "Pick a force", onClose },
    h(
      "div",
      { class: "stack muster" },
      h(
        "p",
        { class: "help" },
        `From ${army.name}, which stays as it is. A unit's copies are how many you own.`,
      ),
      h(
        "div",
        { class: "muster-terms" },
        h(
          "div",
          { class: "field" },
          h("label", { for: "muster-points" }, "Points"),
          h(NumberStepper, {
            field: POINTS_FIELD,
            value: points.value,
            onText: (typed) => void (points.value = typed),
            ...{ id: "muster-points" },
          }),
        ),
        h(LabelledSelect, {
          id: "muster-enemy",
          label: "Against",
          choices: [{ value: "", label: "Any enemy" }, ...enemies],
          value: enemy.value,
          onChoose: (chosen) => (enemy.value = chosen),
        }),
      ),
      answer
        ? h(PickedForce, { force: answer, outdated: pending })
        : h(Waiting, { text: "Picking a force…", problems: pending ? [] : problems }),
      h(
        "div",
        { class: "row muster-actions" },
        h(
          "p",
          { role: "status" },
          answer && h("b", { class: "points" }, `${answer.total} of ${answer.limit} points`),
          force && mustering.hasNoOther && h("span", { class: "help" }, " No other good force was found."),
        ),
        h(
          "div",
          { class: "row unwrapped" },
          h(Button, { icon: "turn", inactive: !force, onPress: () => mustering.another() }, "Another"),
          h(
            Button,
            {
              icon: "tick",
              kind: "primary",
              inactive: !force,
              onPress: () => force && mustering.keep(force),
            },
            "Keep as a new army",
          ),
        ),
      ),
    ),
  );
}
