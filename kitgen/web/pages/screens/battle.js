// Two armies and a scenario: is the game fair, and its battle pack.

import { factionLook } from "../lib/colour.js";
import { h, redraw } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { armyChoices, armyFacts, armyHead } from "../parts/armies.js";
import { button, pageHead, panel, problemList, waiting } from "../parts/basics.js";
import { bars } from "../parts/blocks.js";
import { select, tiles } from "../parts/choices.js";
import { printing } from "../parts/printing.js";
import { call, problemsOf, Query } from "../state/engine.js";
import { Kept } from "../state/kept.js";
import { library } from "../state/library.js";

/** @import {Choice, Match, Problem, Progress} from "../state/shapes.js" */

/** Of a longer list, only so many stand between the armies and the battle. */
const WARNINGS = 2;
const LENGTHS = [
  { value: "100", label: "Quick look" },
  { value: "", label: "Thorough" },
];

/** Plays games in steps, until they are done or the player stops them. */
function fairness() {
  /** @type {{match: string, playing: boolean, progress?: Progress, problems: Problem[]} | null} */
  let run = null;
  let games = LENGTHS[0].value;

  function stop() {
    if (run) run.playing = false;
    redraw();
  }

  /** @param {object} match */
  async function play(match) {
    /** @type {NonNullable<typeof run>} */
    const mine = (run = { match: JSON.stringify(match), playing: true, problems: [] });
    redraw();
    try {
      /** @type {Progress} */
      let progress = await call("balance.start", { ...match, games: Number(games) || undefined });
      while (mine.playing) {
        mine.progress = progress;
        redraw();
        if (progress.done) break;
        progress = await call("balance.step", { job: progress.job });
      }
    } catch (error) {
      mine.problems = problemsOf(error);
    }
    mine.playing = false;
    redraw();
  }

  /** @param {object} match @param {boolean} ready */
  function view(match, ready) {
    if (run && run.match !== JSON.stringify(match)) {
      run.playing = false;
      run = null;
    }
    const { playing, progress, problems = [] } = run ?? {};
    const count = progress && `${progress.played} of ${progress.games} games`;
    return panel(
      "Is it fair?",
      h("p.help", null, "kitgen plays the battle many times, die by die, and counts who wins."),
      h(
        "fieldset",
        { disabled: playing, "aria-label": "How many games" },
        tiles("games", LENGTHS, games, (value) => (games = value), { kind: "chips" }),
      ),
      playing
        ? button("Stop", stop)
        : button("Check the balance", () => play(match), { icon: "scales", class: "primary", off: !ready }),
      problemList(problems),
      playing &&
        h("progress", {
          value: progress ? progress.played / progress.games : 0,
          "aria-label": "Games played",
        }),
      progress &&
        !progress.done &&
        h(
          "p.help.played",
          null,
          playing
            ? `${progress.stage}: ${count}`
            : progress.verdict
              ? "Stopped looking for a fairer game."
              : `Stopped after ${count}, too few for a verdict.`,
        ),
      h("p.verdict", { role: "status" }, progress?.verdict && capital(progress.verdict)),
      progress &&
        progress.shares.length > 0 && [
          bars(progress.shares),
          progress.lines.map((line) => h("p.help", null, line)),
        ],
    );
  }

  return { view, stop };
}

/** @returns {import("../main.js").Screen} */
export function battleScreen() {
  const kept = new Kept("battle");
  /** @type {Query<Match>} */
  const check = new Query("battle.check");
  const balance = fairness();
  const pack = printing("print.battle", "battle_pieces");

  /** @param {string} key @param {string} label @param {Choice[]} choices @param {string} value */
  const dropDown = (key, label, choices, value) =>
    h(
      "div.field",
      null,
      h("label", { for: key }, label),
      select(choices, value, (chosen) => kept.set({ rules: null, [key]: chosen }), { id: key }),
    );

  function body() {
    const chosen = kept.get();
    if (!chosen) return waiting("Getting ready…");
    const armies = armyChoices().filter(({ listed }) => listed.units);
    const first = armies.find(({ value }) => value === chosen.first) ?? armies[0];
    const rival = armies.find(
      ({ listed }) => listed.name !== first.listed.name && listed.edition === first.listed.edition,
    );
    const second = armies.find(({ value }) => value === chosen.second) ?? rival ?? first;
    const scenarios = [
      { value: "", label: "Open battle", help: "No scenario: our suggested set-up and victory." },
      ...(library.home?.scenarios ?? []),
    ];
    const scenario = scenarios.find(({ value }) => value === chosen.scenario)?.value ?? "";
    const request = {
      armies: [first.value, second.value],
      scenario: scenario || undefined,
      rules: chosen.rules ?? undefined,
    };
    const match = check.ask(request, library.version);
    const ready = Boolean(match?.ok);
    const side = (
      /** @type {string} */ key,
      /** @type {string} */ label,
      /** @type {typeof first} */ { value, listed },
      /** @type {number} */ place,
    ) =>
      h(
        "div.army-tile",
        // The pack may give a side another colour, so that the two can be told apart.
        factionLook(match?.sides[place].name === listed.name ? match.sides[place] : listed),
        armyHead(listed, listed.name),
        h(
          "div.stack.tight.padded",
          null,
          dropDown(key, label, armies, value),
          h("p.help", null, armyFacts(listed)),
        ),
      );
    const rules = match?.rules_choices ?? [];
    const problems = [...check.problems, ...(match?.problems ?? [])];
    const shown = ready && problems.length > WARNINGS + 1 ? WARNINGS : problems.length;
    return [
      h("h2.unseen", null, "The armies"),
      h(
        "div.versus",
        null,
        side("first", "First army", first, 0),
        h("b", { "aria-hidden": true }, "v"),
        side("second", "Second army", second, 1),
      ),
      problemList(problems.slice(0, shown)),
      problems.length > shown &&
        h(
          "details",
          null,
          h("summary", null, `${problems.length - shown} more warnings`),
          problemList(problems.slice(shown)),
        ),
      rules.length > 1 &&
        dropDown(
          "rules",
          "Whose rules?",
          chosen.rules ? rules : [{ value: "", label: `Automatic: ${match?.rules_name}` }, ...rules],
          chosen.rules ?? "",
        ),
      h(
        "div.halves",
        null,
        panel(
          "The battle",
          dropDown("scenario", "Scenario", scenarios, scenario),
          match?.scenario?.map &&
            h("div.diagram", {
              svg: match.scenario.map,
              role: "img",
              "aria-label": `Map: ${match.scenario.title}`,
            }),
          h("p", null, match?.scenario?.story || scenarios.find(({ value }) => value === scenario)?.help),
        ),
        balance.view(request, ready),
      ),
      h("h2.ruled", null, "Battle pack"),
      pack({ army: first.value, request, label: "Download battle pack", version: null, ready }),
    ];
  }

  return {
    title: () => "Battle",
    leave: balance.stop,
    view: () => [
      pageHead("Battle", "Pick two armies and a scenario. See if it is fair, then print the pack."),
      h("div.wide.stack.battle", null, body()),
    ],
  };
}
