// Turns the player's choices on the Odds page into a question for the engine.

import { signal } from "../../lib/signals.js";
import { chosenOrFirst } from "../fields.js";
import { playableArmies } from "../library.js";
import { Query } from "../query.js";
import { StoredEntries } from "../stored-entries.js";
import { copyName, withDistinctNames } from "./unit-names.js";

/**
 * @import {Odds, OddsChoices} from "../game-shapes.js"
 * @import {Army, Choice, Unit} from "../shapes.js"
 *
 * @typedef {{choices: Choice[], value: string}} Pick Some choices, and the value in force among them.
 * @typedef {{unit: string, copy: number, label: string}} UnitChoice One copy of a unit, by the unit's id.
 * @typedef {"ours" | "theirs"} Side
 * @typedef {{army: string, name: string, units: Unit[]}} Force
 */

/** @param {Choice[]} choices @param {string | undefined} wanted @returns {Pick} */
const pickFrom = (choices, wanted) => ({ choices, value: chosenOrFirst(choices, wanted)?.value });

/** @param {UnitChoice} choice */
const asChoice = (choice) => ({ ...choice, value: `${choice.unit} ${choice.copy}` });

/** Return a choice for each copy of each unit. @param {Unit[]} units */
const unitChoices = (units) =>
  withDistinctNames(units).flatMap((unit) =>
    Array.from({ length: unit.copies }, (_, copy) =>
      asChoice({ unit: unit.id, copy, label: copyName(unit, copy) }),
    ),
  );

/** Who attacks whom and how, with the engine's answers. */
export class OddsPicker {
  /** @type {Query<OddsChoices>} */
  offered = new Query("table.choices");
  /** @type {Query<Army>} */
  enemy = new Query("army.open");
  /** @type {Query<Odds>} */
  odds = new Query("table.odds");
  stored = new StoredEntries("odds");
  /** Empty for the best one. */
  weapon = signal("");
  countCasualties = signal(true);

  /**
   * What was on show where the player has chosen nothing, so that it is followed too.
   * @type {Map<string, any>}
   */
  #shown = new Map();

  get #chosen() {
    return this.stored.entries.value ?? {};
  }

  /** Store a choice after which the chosen weapon may not apply. @param {Record<string, unknown>} entries */
  choose(entries) {
    this.weapon.value = "";
    this.stored.set(entries);
  }

  /** @param {{army: string}} army @param {string} enemy */
  chooseEnemy({ army }, enemy) {
    this.choose({ [`foe:${army}`]: enemy, [`rules:${army}`]: null });
  }

  /** @param {Side} side @param {Force} force @param {string} value */
  chooseUnit(side, force, value) {
    this.choose({ [`${side}:${force.army}`]: unitChoices(force.units).find((one) => one.value === value) });
  }

  /** @param {{army: string}} army @param {string} whose `first` for the attacker's, or `second`. */
  chooseRules({ army }, whose) {
    this.stored.set({ [`rules:${army}`]: this.#roles().ours === whose ? "ours" : "theirs" });
  }

  /**
   * Return the armies of this one's edition, and which of them is the enemy. It may be `gone`.
   * @param {{army: string, name: string, edition: string}} army
   */
  pickEnemy(army) {
    const armies = playableArmies().filter(({ listed }) => listed.edition === army.edition);
    const key = `foe:${army.army}`;
    // An earlier kitgen kept one enemy for all armies.
    const usual =
      armies.find(({ value }) => value === this.#chosen.foe) ??
      armies.find(({ listed }) => listed.name !== army.name);
    const value = this.#follow(key, (usual ?? armies[0])?.value);
    const gone = !armies.some((one) => one.value === value);
    return { choices: gone ? [{ value, label: "Choose an army…" }, ...armies] : armies, value, gone };
  }

  /**
   * Return the choices in force, and the arguments of `table.odds`. Those are null if a unit is `missing`.
   * @param {Force} army
   * @param {Force | null} enemy
   * @param {OddsChoices} offered
   */
  matchup(army, enemy, offered) {
    const [ours, theirs] = [this.#pickUnit("ours", army), enemy && this.#pickUnit("theirs", enemy)];
    const missing = [ours.missing, theirs?.missing].filter((text) => text !== undefined);
    const action = pickFrom(offered.actions, this.#chosen.action);
    const positionMatters = Boolean(chosenOrFirst(offered.actions, action.value)?.positions);
    const swapped = Boolean(this.#chosen.swapped);
    const [attacker, target] = swapped ? [theirs?.side, ours.side] : [ours.side, theirs?.side];
    const roles = this.#roles();
    const how = {
      action: action.value,
      position: this.#chosen.position ?? undefined,
      weapon: this.weapon.value || undefined,
      rules: roles[/** @type {Side} */ (this.#chosen[`rules:${army.army}`])],
      combine: true,
      casualties: this.countCasualties.value,
    };
    const question = attacker && target ? { attacker, target, ...how } : null;
    return { ours, theirs, missing, action, positionMatters, swapped, question };
  }

  /** Return what the engine calls each side, which depends on who attacks. */
  #roles() {
    return this.#chosen.swapped ? { ours: "second", theirs: "first" } : { ours: "first", theirs: "second" };
  }

  /** Return the player's choice, or else the first `usual` one. @param {string} key @param {unknown} usual */
  #follow(key, usual) {
    if (this.#shown.get(key) === undefined) this.#shown.set(key, usual);
    return this.#chosen[key] ?? this.#shown.get(key);
  }

  /**
   * @param {Side} side
   * @param {Force} force
   * @returns {Pick & {side?: {army: string, unit: string, copy: number}, missing?: string}}
   */
  #pickUnit(side, { army, name, units }) {
    const choices = unitChoices(units);
    // An earlier kitgen kept the unit's index.
    const usualUnit = units[Number(this.#chosen[side] ?? NaN)] ?? units.find(({ ok }) => ok) ?? units[0];
    /** @type {UnitChoice | undefined} */
    const wanted = this.#follow(
      `${side}:${army}`,
      choices.find(({ unit }) => unit === usualUnit.id),
    );
    const { value } = wanted ? asChoice(wanted) : { value: "" };
    // A unit with a mistake lists no copies, and the engine says what is wrong with it.
    const unfinished = units.some(({ id, ok }) => id === wanted?.unit && !ok);
    const found = choices.find((one) => one.value === value || (unfinished && one.unit === wanted?.unit));
    if (found) return { choices, value: found.value, side: { army, unit: found.unit, copy: found.copy } };
    const missing = wanted
      ? `“${wanted.label}” is no longer in ${name}. Choose another unit.`
      : `${name} has no units.`;
    return { choices: [{ value, label: "Choose a unit…" }, ...choices], value, missing };
  }
}
