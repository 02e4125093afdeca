// All that the page holds for one open scenario, and what the player can do to it.

import { sameJson } from "../../lib/json.js";
import { randomId } from "../../lib/random-id.js";
import { withToggled } from "../../lib/sets.js";
import { computed, signal } from "../../lib/signals.js";
import { library } from "../library.js";
import { Draft } from "../saving/draft.js";
import { valuesAfter } from "../saving/entries.js";
import { offerUndo } from "../undo.js";
import { centred, clearestPlace, keptOnTable, moved, stretched, TURN_DEGREES, turned } from "./places.js";
import { labelOf, placeText } from "./words.js";

/**
 * @import {Signal} from "../../lib/signals.js"
 * @import {ClauseList, KindChoice, Place, PlacedThing, Scenario, Thing, ThingList, ThingValues} from "./shapes.js"
 * @typedef {"move" | "resize" | "turn"} How
 */

/** @type {ThingList[]} */
const LISTS = ["terrain", "markers", "zones"];
const GOAL_SIZE = [12, 6];

/** One open scenario: its draft, the thing that is chosen on its map, and what is unfolded. */
export class ScenarioEditor {
  /** The id of the chosen thing. */
  chosenId = signal("");
  /** Where the chosen thing is being dragged to. @type {Signal<Place | null>} */
  dragged = signal(null);
  /** The ids of the clauses that are unfolded. @type {Signal<Set<string>>} */
  unfolded = signal(new Set());
  /** What a screen reader is told of the last thing done. */
  announcement = signal("");

  /** The arguments that name the armies which it is shown with. */
  shownWith = {};

  /** The last turns, so that each is measured from the first and no rounding adds up. */
  #turns = { id: "", from: /** @type {Place} */ ([]), steps: 0, to: /** @type {Place} */ ([]) };

  /** The scenario's values, with the changes that wait. Null while there are none to show. */
  values = computed(() => {
    const saved = this.draft.saved.value?.values;
    return saved ? valuesAfter(saved, this.draft.waitingChanges) : null;
  });

  /** All that the map lists. @type {{readonly value: Thing[]}} */
  things = computed(() => {
    const [saved, values] = [this.draft.saved.value, this.values.value];
    if (!saved?.values || !values) return [];
    return LISTS.flatMap((list) =>
      values[list].map((thing) => ({
        ...thing,
        list,
        path: [list, thing.id],
        label: labelOf(list, thing, saved.signs[thing.id] ?? "", saved.form),
        isDrawn: sameJson(thing.place, saved.values?.[list].find(({ id }) => id === thing.id)?.place),
      })),
    );
  });

  /** @param {string} file */
  constructor(file) {
    this.file = file;
    /** @type {Draft<Scenario>} */
    this.draft = new Draft("scenario", { file }, library.peek()?.folder ?? "");
  }

  /**
   * Open the file, or show it with other armies or at another size.
   * @param {object} battle
   * @param {number} width In points, to draw the map at.
   */
  open(battle, width) {
    this.shownWith = battle;
    this.draft.open({ ...battle, width });
  }

  /** The scenario as it was last saved. Read it only once it is open. */
  get saved() {
    return /** @type {Scenario} */ (this.draft.saved.value);
  }

  /** The size of the table that is drawn. */
  get table() {
    return this.saved.values?.map?.size ?? [0, 0];
  }

  get chosen() {
    return this.things.value.find(({ id }) => id === this.chosenId.value);
  }

  /** The things that have a place, each as the map shows it. @returns {PlacedThing[]} */
  get placed() {
    return this.things.value.flatMap((thing) =>
      thing.place && this.saved.picture ? { ...thing, place: keptOnTable(thing.place, this.table) } : [],
    );
  }

  /** Whether no more can be added to a list. @param {"terrain" | "markers"} list */
  isFull(list) {
    return (this.values.value?.[list].length ?? 0) >= this.saved.form.most[list];
  }

  /** Whether the player may delete or copy a thing. Each side keeps its zone. @param {Thing} thing */
  isSpare({ list, id }) {
    return list !== "zones" || id === "goal";
  }

  /** Choose the thing that comes so many after the chosen one, going round. @param {1 | -1} step */
  chooseNext(step) {
    const ids = this.placed.map(({ id }) => id);
    const at = ids.indexOf(this.chosenId.value);
    this.chosenId.value = ids.at(at < 0 ? Math.min(step, 0) : (at + step) % ids.length) ?? "";
  }

  /**
   * Put a thing somewhere. Changes that follow closely with the same `run` are undone as one.
   * @param {string} id
   * @param {Place | null} place
   * @param {How} how
   * @param {string} [run]
   */
  put(id, place, how, run = randomId()) {
    const thing = this.things.value.find((one) => one.id === id);
    if (!thing) return;
    if (!place || sameJson(place, thing.place)) return this.#announce(`${thing.label} can go no further.`);
    this.draft.change({
      op: "set",
      path: [...thing.path, "place"],
      value: place,
      was: thing.place,
      how,
      run,
    });
    this.#announce(`${thing.label}: ${placeText(place, thing.shape, this.saved.form)}.`);
  }

  /** Move a thing so far east and north. @param {PlacedThing} thing @param {number[]} by */
  nudge({ id, place }, by) {
    this.put(id, moved(place, by, this.table), "move", "arrows");
  }

  /**
   * Move an area's north-east corner, or a wall's second end.
   * @param {PlacedThing} thing
   * @param {number[]} by
   */
  stretch({ id, place, shape }, by) {
    if (shape !== "spot") this.put(id, stretched(place, shape, [2, 3], by, this.table), "resize", "stretch");
  }

  /** Turn a thing one step clockwise, or back. @param {PlacedThing} thing @param {1 | -1} way */
  turn({ id, place, shape, label }, way) {
    if (shape === "spot") return;
    const goesOn = this.#turns.id === id && sameJson(this.#turns.to, place);
    const { from, steps } = goesOn ? this.#turns : { from: place, steps: 0 };
    // A short wall's ends reach other whole inches only after several steps.
    for (let more = way; Math.abs(more) <= 90 / TURN_DEGREES; more += way) {
      const to = turned(from, shape, steps + more, this.table);
      if (sameJson(to, place)) continue;
      this.#turns = { id, from, steps: steps + more, to };
      return this.put(id, to, "turn", "turns");
    }
    this.#announce(`${label} is the same either way.`);
  }

  /** Add a piece where there is room near the middle, and choose it. @param {KindChoice} kind */
  addTerrain({ value: kind, size }) {
    this.#add("terrain", {
      kind,
      shape: kind === "wall" ? "line" : "area",
      place: centred(size, this.table),
    });
  }

  addMarker() {
    this.#add("markers", { shape: "spot", place: centred([0, 0], this.table).slice(0, 2) });
  }

  /** Add a goal in the middle of the defender's zone. */
  addGoal() {
    const [x, y, toX, toY] = this.placed.find(({ id }) => id === "defender")?.place ?? [0, 0, ...this.table];
    const [west, south] = [(x + toX - GOAL_SIZE[0]) / 2, (y + toY - GOAL_SIZE[1]) / 2].map(Math.round);
    const place = keptOnTable([west, south, west + GOAL_SIZE[0], south + GOAL_SIZE[1]], this.table);
    this.draft.change({ op: "add", path: ["zones"], id: "goal", value: { shape: "area", place } });
    this.chosenId.value = "goal";
  }

  /** Add another like this one, beside it. @param {PlacedThing} thing */
  copy({ list, shape, place, kind, cover }) {
    if (list !== "zones") this.#add(list, { shape, place, kind, cover });
  }

  /** Delete a thing, and offer to bring it back. @param {Thing} thing */
  async remove(thing) {
    if (!this.isSpare(thing)) return this.#announce("Each side needs its zone.");
    this.chosenId.value = "";
    if (await this.draft.change({ op: "remove", path: thing.path })) offerUndo(`Deleted ${thing.label}.`);
  }

  /**
   * Add a clause, unfolded, and return its id.
   * @param {ClauseList} list
   * @param {Record<string, string>} [values]
   */
  addClause(list, values) {
    const id = randomId();
    this.draft.change({ op: "add", path: [list], id, value: { name: "", text: "", ...values } });
    this.toggleFold(id);
    return id;
  }

  /** @param {string} id */
  toggleFold(id) {
    this.unfolded.value = withToggled(this.unfolded.value, id);
  }

  /** @param {"terrain" | "markers"} list @param {Omit<ThingValues, "id"> & {place: Place}} thing */
  #add(list, thing) {
    if (this.isFull(list)) return this.#announce(`A map has at most ${this.saved.form.most[list]} of these.`);
    const others = this.placed.filter((one) => one.list !== "zones").map(({ place }) => place);
    const [id, place] = [randomId(), clearestPlace(thing.place, others, this.table)];
    this.draft.change({ op: "add", path: [list], id, value: { ...thing, place } });
    this.chosenId.value = id;
    this.#announce(`Added ${this.chosen?.label}.`);
  }

  /** @param {string} text */
  #announce(text) {
    this.announcement.value = text;
  }
}
