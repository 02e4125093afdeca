// The types of a scenario's view, as docs/editor-api.md describes it.

/**
 * @import {Choice, Field, OpenFile, Path} from "../shapes.js"
 *
 * @typedef {number[]} Place Inches from the west and south edges, of a spot, two corners or a wall's two ends.
 * @typedef {"area" | "line" | "spot"} Shape
 * @typedef {"terrain" | "markers" | "zones"} ThingList
 * @typedef {"story" | "objectives" | "set_up" | "special_rules"} ClauseList
 * @typedef {{id: string, shape: Shape, place: Place | null, kind?: string, name?: string,
 *   cover?: string}} ThingValues
 * @typedef {ThingValues & {list: ThingList, path: Path, label: string, isDrawn: boolean}} Thing
 * @typedef {Thing & {place: Place}} PlacedThing
 * @typedef {{id: string, name: string, text: string} & Record<string, string>} Clause
 * @typedef {Record<ThingList, ThingValues[]> & Record<Exclude<ClauseList, "story">, Clause[]>
 *   & {story: string | Clause[], map: {size: number[] | null} | null} & Record<string, any>} ScenarioValues
 * @typedef {Choice & {size: number[]}} KindChoice
 * @typedef {{mission: Field[], effects: Field[], ready_rules: (Choice & {values: Record<string, string>})[],
 *   kinds: KindChoice[], covers: Choice[], cm_to_the_inch: number | null,
 *   most: {terrain: number, markers: number, table: number}}} ScenarioForm
 * @typedef {{svg: string, frame: number[], aspect: number}} Picture
 * @typedef {OpenFile & {read_only: string, text: string | null, values: ScenarioValues | null,
 *   signs: Record<string, string>, picture: Picture | null, form: ScenarioForm,
 *   obstacles: import("../game-shapes.js").Obstacle[], made_from: string,
 *   printed: {victory: string, set_up: string, special_rules: Record<string, string>}}} Scenario
 */

export {};
