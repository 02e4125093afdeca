// The controls that make up a scenario, and what its trial games found.

import { classes, h, useMemo, useState } from "../../lib/preact.js";
import { Button } from "../../parts/buttons.js";
import { FormField } from "../../parts/fields/field.js";
import { useAnswer } from "../../parts/hooks.js";
import { ProblemList, Waiting } from "../../parts/problems.js";
import { WISHES } from "../../state/battle/making.js";
import { Query } from "../../state/query.js";

/**
 * @import {ScenarioMaker} from "../../state/battle/making.js"
 * @import {Trial} from "../../state/game-shapes.js"
 * @import {Field} from "../../state/shapes.js"
 * @typedef {{chosen: Record<string, any>, onWish: (key: string, value: string | null) => void}} WishProps
 */

const BEST_SO_FAR = "Use the most even so far";
const OUTDATED = {
  severity: "warning",
  message: "An army, the rules or the scenario has changed since these games.",
  remedy: "Check the balance, or make up another.",
};

/** @param {WishProps} props */
function WishFields({ chosen, onWish }) {
  const query = useMemo(() => /** @type {Query<{fields: Field[]}>} */ (new Query("scenario.make.form")), []);
  const { answer, problems } = useAnswer(query, {});
  if (!answer) return h(Waiting, { text: "Getting the choices…", problems });
  return h(
    "div",
    { class: "pair" },
    answer.fields.map((field) =>
      h(FormField, {
        key: field.key,
        field,
        id: `wish-${field.key}`,
        value: chosen[field.key],
        onChange: (value) => onWish(field.key, value || null),
      }),
    ),
  );
}

/** What the player may ask of a scenario, folded away. Its heading counts what is asked. @param {WishProps} props */
export function Wishes(props) {
  const [open, setOpen] = useState(false);
  const { length: count } = WISHES.filter((key) => props.chosen[key]);
  return h(
    "details",
    { class: "wishes", onToggle: ({ currentTarget }) => setOpen(currentTarget.open) },
    h(
      "summary",
      null,
      "Mission, table and terrain",
      h("span", { class: "help" }, ` · ${count ? `${count} chosen` : "any"}`),
    ),
    open && h(WishFields, props),
  );
}

/** How far the trial games have got, or why they ended early. @param {{maker: ScenarioMaker}} props */
export function MakingStatus({ maker }) {
  const run = maker.run.value;
  if (!run) return null;
  const progress = run.progress.value;
  if (run.problems.value.length)
    return h("div", { role: "alert" }, h(ProblemList, { problems: run.problems.value }));
  if (run.playing.value) {
    return h(
      "div",
      { class: "stack tight making" },
      h("progress", {
        value: progress?.games ? progress.played / progress.games : 0,
        "aria-label": "Trial games played",
      }),
      h(
        "div",
        { class: "row spread" },
        h(
          "p",
          { class: "help played" },
          progress?.games
            ? `${progress.stage}: ${progress.played} of up to ${progress.games} games`
            : "Laying out a table…",
        ),
        h(Button, { onPress: () => run.stop() }, "Stop"),
      ),
      h("p", { class: "help" }, "On a phone this can take a minute or two. Stay on this screen."),
      progress?.tried && h(Button, { onPress: () => run.cutShort() }, BEST_SO_FAR),
    );
  }
  return h(
    "div",
    { class: "stack tight making", role: "status" },
    h("p", { class: "help played" }, progress ? `Stopped. “${progress.title}” is not saved.` : "Stopped."),
    progress &&
      h(Button, { onPress: () => maker.useAsItIs() }, progress.tried ? BEST_SO_FAR : "Use it untested"),
  );
}

/** What a made-up scenario's trial games found. @param {{trial: Trial, outdated: boolean}} props */
export const TrialResult = ({ trial: { about, verdict, lines }, outdated }) =>
  h(
    "div",
    { class: "stack tight trial" },
    outdated && h(ProblemList, { problems: [OUTDATED] }),
    h("p", { class: classes("verdict", outdated && "outdated") }, verdict),
    h("p", { class: "help" }, about),
    !outdated && lines.map((line) => h("p", { class: "help" }, line)),
  );
