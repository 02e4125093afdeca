// The types of a campaign's JSON, as docs/editor-api.md describes it.

/**
 * @import {Block, Card, Choice, Line, OpenFile, Problem} from "../shapes.js"
 *
 * @typedef {{id: string, name: string, short: string, colour: string,
 *   armies: {id: string, army: string | null, name: string}[]}} Side
 * @typedef {{id: string, name: string} & Record<string, string>} Stage A battle or an ending.
 * @typedef {{name: string, story: string, rules: string, sides: Side[], battles: Stage[], endings: Stage[]}} Plan
 *
 * @typedef {{won: number, drawn: number, lost: number}} Standing
 * @typedef {{name: string, figures: number, strength: string, rank: string, experience: string,
 *   promotions: number, record: string[]}} Veteran
 * @typedef {Choice & Standing & {army: string, fights: boolean, points: number, figures: number,
 *   units: Veteran[]}} WarArmy
 * @typedef {Standing & {name: string, badge: string, colour: string, pattern: string, armies: WarArmy[]}} WarSide
 * @typedef {{current: {name: string, notes: string, points: number | null, is_ending: boolean,
 *   side: string | null}, sides: WarSide[], rules: Block[]}} War
 * @typedef {{id: string, battle: string, outcome: string, date: string, notes: string, losses: string,
 *   can_open: boolean, problems: Problem[]}} Result
 * @typedef {OpenFile & {text: string | null, values: Plan | null, colours: Choice[], chart: string[],
 *   tags: Record<string, string>, war: War | null, results: Result[], made_from: string}} Campaign
 *
 * @typedef {{id: string, copy: number, name: string, figures: number, lines: Line[],
 *   faces: Card["faces"]}} FieldedUnit
 * @typedef {{army: string, name: string, points: number, changed: number, units: FieldedUnit[]}} Force
 * @typedef {{briefing: import("../game-shapes.js").Briefing | null, forces: Force[], problems: Problem[]}} NextBattle
 *
 * @typedef {"fought" | "lost" | "recovered" | "bought" | "joined"} Tally
 * @typedef {{winner: string, armies: string[], rolled_by: string, date: string, notes: string}
 *   & Record<Tally, Record<string, number>>} Entry
 * @typedef {{key: string, name: string, most: number, short: number, cost: number}} SheetLine
 * @typedef {{key: string, name: string, figures: number, dice: number[], promoted: boolean,
 *   joins_for: number | null, lines: SheetLine[]}} SheetUnit
 * @typedef {{id: string, name: string, spent: number, allowed: number,
 *   armies: (Choice & {fights: boolean, units: SheetUnit[]})[]}} SheetSide
 * @typedef {{game: number, battle: string, recorded_for: string, was: string, ticked: number, entry: Entry,
 *   returned: Record<string, number>, recovery: Block[], sides: SheetSide[], problems: Problem[]}} ResultSheet
 *
 * @typedef {{job: string, done: boolean, made_from: string, played: number, games: number, chart?: string[],
 *   shares?: {label: string, share: number, text: string}[], lines?: string[]}} ForecastProgress
 */

export {};
