// Tonight's map and briefing, for the battle that this army was last given on the Battle screen.

import { h, useMemo } from "../../../lib/preact.js";
import { BriefingMap, BriefingTerms, BriefingTerrain, mapWidth } from "../../../parts/briefing.js";
import { Button } from "../../../parts/buttons.js";
import { useAnswer, useStoredEntries } from "../../../parts/hooks.js";
import { ProblemList, Waiting } from "../../../parts/problems.js";
import { goToBattle, runAction } from "../../../state/actions.js";
import { battleOfArmy } from "../../../state/battle/setup.js";
import { library, playableArmies } from "../../../state/library.js";
import { Query } from "../../../state/query.js";
import { StoredEntries } from "../../../state/stored-entries.js";
import { useFilesVersion } from "./files-version.js";
import { useArmyInMeasure } from "./measure.js";

/** @import {BattleCheck} from "../../../state/game-shapes.js" */

/** @param {import("../screen.js").TabProps} props */
export function MapPage({ editor, army }) {
  const query = useMemo(() => /** @type {Query<BattleCheck>} */ (new Query("battle.check")), []);
  const chosen = useStoredEntries(useMemo(() => new StoredEntries("battle"), []));
  const inMeasure = useArmyInMeasure(editor);
  const battle =
    chosen && battleOfArmy(editor.name, chosen, playableArmies(), library.value?.scenarios ?? []);
  const asked = battle && inMeasure && { ...battle.request, ...mapWidth(), measure: inMeasure.measure };
  const { answer: check, problems } = useAnswer(query, asked, useFilesVersion(army));
  if (!battle || !check) return h(Waiting, { text: "Getting the map…", problems });
  const { briefing, sides } = check;
  const notes = battle.standIns.map((message) => ({ severity: "warning", message }));
  const change = h(
    Button,
    { onPress: () => runAction(() => goToBattle(battle.entries)) },
    battle.hasEnemy ? "Change the battle" : "Set up a battle",
  );
  if (!briefing) return [h(ProblemList, { problems: [...notes, ...check.problems] }), change];
  return [
    h(ProblemList, { problems: notes }),
    h(
      "div",
      { class: "halves" },
      h(
        "section",
        { class: "panel sheet" },
        h("h2", { class: "sheet-title" }, briefing.title),
        h(
          "p",
          { class: "about" },
          battle.hasEnemy
            ? sides.map(({ name }) => name).join(" against ")
            : "No battle is set up for this army.",
        ),
        h(BriefingMap, { briefing }),
        h(BriefingTerrain, { briefing }),
      ),
      h("article", { class: "panel sheet briefing" }, h(BriefingTerms, { briefing }), change),
    ),
  ];
}
