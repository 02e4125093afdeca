// Turns what a finger or a mouse does on the map into choosing, moving and resizing.

import { signal } from "../../../lib/signals.js";
import { moved, stretched } from "../../../state/scenario/places.js";
import { distanceBetween, handleAt, thingsAt } from "../../../state/scenario/targets.js";

/**
 * @import {ScenarioEditor} from "../../../state/scenario/editor.js"
 * @import {PlacedThing} from "../../../state/scenario/shapes.js"
 * @import {Handle, Lens} from "../../../state/scenario/targets.js"
 *
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number[]} start
 * @property {PlacedThing[]} under What was there, the likeliest first.
 * @property {PlacedThing} [thing] What a drag would move.
 * @property {Handle} [handle]
 * @property {boolean} [isDrag]
 */

/** A press that moves less than this share of a pointer's reach is a tap. */
const SLOP = 0.35;

/** Follows one pointer at a time over the map. Points are pixels from the table's top left corner. */
export class Pointing {
  /** What a mouse is over. */
  hover = signal({ id: "", cursor: "" });
  /** @type {Press | null} */
  #press = null;
  /** @type {number[]} */
  #lastTap = [Infinity, Infinity];

  /** @param {ScenarioEditor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {PointerEvent} event @param {number[]} point @param {Lens} lens */
  down({ pointerId, pointerType }, point, lens) {
    // A second finger means a pinch.
    if (this.#press) return this.cancel();
    this.#press = { pointer: pointerId, start: point, ...this.#aim(point, lens, pointerType === "touch") };
  }

  /** @param {PointerEvent} event @param {number[]} point @param {Lens} lens */
  move({ pointerId, pointerType }, point, lens) {
    const press = this.#press;
    if (!press && pointerType !== "touch") this.#hoverOver(point, lens);
    if (press?.pointer !== pointerId) return;
    const { start, thing, handle } = press;
    press.isDrag ||= distanceBetween(start, point) > SLOP * lens.reach;
    if (!thing || !press.isDrag) return;
    const inches = [(point[0] - start[0]) / lens.scale, (start[1] - point[1]) / lens.scale];
    const place = handle
      ? stretched(thing.place, thing.shape, handle.indexes, inches, lens.table)
      : moved(thing.place, inches, lens.table);
    this.editor.chosenId.value = thing.id;
    if (place && String(place) !== String(this.editor.dragged.value)) this.editor.dragged.value = place;
  }

  /** @param {PointerEvent} event @param {Lens} lens */
  up({ pointerId }, lens) {
    const [press, place] = [this.#press, this.editor.dragged.value];
    if (press?.pointer !== pointerId) return;
    this.cancel();
    if (!press.isDrag) this.#tap(press, lens);
    else if (press.thing && place) this.editor.put(press.thing.id, place, press.handle ? "resize" : "move");
  }

  /** Leave a thing that is being dragged where it was. */
  cancel() {
    this.#press = null;
    this.editor.dragged.value = null;
  }

  leave() {
    this.hover.value = { id: "", cursor: "" };
  }

  /**
   * Return what is at a point, and what a drag from there would move.
   * @param {number[]} point
   * @param {Lens} lens
   * @param {boolean} isFinger
   */
  #aim(point, lens, isFinger) {
    const { placed, chosenId } = this.editor;
    const under = thingsAt(point, placed, lens);
    const chosen = placed.find(({ id }) => id === chosenId.value);
    const handle = chosen && handleAt(point, chosen, lens);
    // A finger is too blunt to mean the chosen thing's neighbour. A mouse means what it is on.
    const rivals = isFinger ? under : under.filter(({ place }) => String(place) === String(under[0].place));
    if (chosen && (handle || rivals.includes(chosen))) return { under, thing: chosen, handle };
    return { under, thing: under.find(({ list }) => !isFinger || list !== "zones") };
  }

  /**
   * Choose what was tapped. Another tap there chooses what lies below it.
   * @param {Press} press
   * @param {Lens} lens
   */
  #tap({ start, under, handle }, lens) {
    const isAgain = distanceBetween(start, this.#lastTap) < lens.reach / 2;
    const at = isAgain ? under.findIndex(({ id }) => id === this.editor.chosenId.value) : -1;
    this.#lastTap = start;
    if (under.length || !handle) this.editor.chosenId.value = under[(at + 1) % under.length]?.id ?? "";
  }

  /** @param {number[]} point @param {Lens} lens */
  #hoverOver(point, lens) {
    const { thing, handle } = this.#aim(point, lens, false);
    const [id, cursor] = [thing?.id ?? "", handle?.cursor ?? (thing ? "move" : "")];
    if (id !== this.hover.value.id || cursor !== this.hover.value.cursor) this.hover.value = { id, cursor };
  }
}
