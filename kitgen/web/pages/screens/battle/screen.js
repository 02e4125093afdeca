// The Battle screen: two armies and a scenario, whether the game is fair, and its battle pack.

import { h, useLayoutEffect, useMemo, useRef } from "../../lib/preact.js";
import { mapWidth } from "../../parts/briefing.js";
import { useAnswer, useStoredEntries, useTitle } from "../../parts/hooks.js";
import { PageHead } from "../../parts/layout.js";
import { Printing } from "../../parts/printing/form.js";
import { Waiting } from "../../parts/problems.js";
import { entriesForChoice, setUpBattle } from "../../state/battle/setup.js";
import { library, libraryVersion, playableArmies } from "../../state/library.js";
import { PrintJob } from "../../state/print-job.js";
import { Query } from "../../state/query.js";
import { StoredEntries } from "../../state/stored-entries.js";
import { BalancePanel } from "./balance.js";
import { HouseRulesPanel } from "./house-rules.js";
import { BriefingPanel, ScenarioPanel } from "./scenario.js";
import { BattleProblems, Side } from "./setup.js";

/** @import {BattleCheck} from "../../state/game-shapes.js" */

/** @param {{chosen: Record<string, any>, stored: StoredEntries}} props */
function Battle({ chosen, stored }) {
  const query = useMemo(() => /** @type {Query<BattleCheck>} */ (new Query("battle.check")), []);
  const job = useMemo(() => new PrintJob("print.battle"), []);
  const armies = playableArmies();
  const { first, second, scenarios, scenario, standIns, request } = setUpBattle(
    chosen,
    armies,
    library.value?.scenarios ?? [],
  );
  const asked = { ...request, ...mapWidth(), measure: useStoredEntries(job.choices)?.measure };
  const { answer: check, problems, pending } = useAnswer(query, asked, libraryVersion.value);
  // Until the answer comes, the last one may ask about the rules of an army that is no longer chosen.
  const pair = JSON.stringify([first.value, second.value]);
  const checkedPair = useRef("");
  if (!pending) checkedPair.current = pair;
  const ready = Boolean(check?.ok);
  const madeFrom = query.answerTo(asked)?.made_from;
  const notes = standIns.map((message) => ({ severity: "warning", message }));
  // The panel of house rules asks whose hold, so the problem that asks it is left out.
  const found = (check?.problems ?? []).filter(({ whose }) => !whose);
  /** @param {string} key @param {string} value */
  const onChoose = (key, value) => stored.set(entriesForChoice(request, key, value));
  // The choice follows a made-up scenario that was replaced, or brought back by Undo.
  useLayoutEffect(() => {
    if (scenario.value && scenario.value !== chosen.scenario) onChoose("scenario", scenario.value);
  }, [scenario.value]);
  return [
    h("h2", { class: "unseen" }, "The armies"),
    h(
      "div",
      { class: "versus" },
      h(Side, { id: "first", label: "First army", army: first, checked: check?.sides[0], armies, onChoose }),
      h("b", { "aria-hidden": true }, "v"),
      h(Side, {
        id: "second",
        label: "Second army",
        army: second,
        checked: check?.sides[1],
        armies,
        onChoose,
      }),
    ),
    h(BattleProblems, { problems: [...notes, ...problems, ...found], ready, onChoose }),
    check?.combined &&
      checkedPair.current === pair &&
      h(HouseRulesPanel, {
        combined: check.combined,
        choices: check.rules_choices,
        whose: request.rules ?? "",
        onChoose: (whose) => onChoose("rules", whose),
      }),
    h(
      "div",
      { class: "halves" },
      h(ScenarioPanel, {
        scenarios,
        scenario,
        battle: request,
        check,
        chosen,
        onChoose: (file) => onChoose("scenario", file),
        onWish: (key, value) => stored.set({ [key]: value }),
      }),
      h(
        "div",
        { class: "stack" },
        check?.briefing && h(BriefingPanel, { briefing: check.briefing }),
        h(BalancePanel, { battle: request, ready, madeFrom }),
      ),
    ),
    h("h2", { class: "ruled", id: "battle-pack", tabindex: -1 }, "Battle pack"),
    h(Printing, {
      job,
      army: first.value,
      subject: request,
      version: libraryVersion.value,
      madeFrom: madeFrom ?? "",
      buttonText: "Download battle pack",
      ready,
    }),
  ];
}

/** The battle that the player last set up, once those choices have been read. */
export function BattleScreen() {
  const stored = useMemo(() => new StoredEntries("battle"), []);
  const chosen = useStoredEntries(stored);
  useTitle("Battle");
  return [
    h(PageHead, {
      title: "Battle",
      lead: "Pick two armies, make up a fair scenario or choose one, and print the pack.",
    }),
    h(
      "div",
      { class: "wide stack battle" },
      chosen ? h(Battle, { chosen, stored }) : h(Waiting, { text: "Getting ready…" }),
    ),
  ];
}
