// The types of the engine's JSON, for the operations of docs/editor-api.md.

/**
 * @typedef {import("../lib/json.js").Path} Path
 * @typedef {{severity: string, message: string, remedy?: string, path?: Path | null, place?: string,
 *   fix?: {label: string, changes: Change[]}, mend?: {kind: string, file: string | null}}} Problem
 * @typedef {{value: string, label: string, help?: string, detail?: string, colour?: string, picture?: string,
 *   ready?: boolean}} Choice
 * @typedef {{key: string, label: string, kind: string, help?: string, required?: boolean, advanced?: boolean,
 *   choices?: Choice[], min?: number, max?: number, step?: number | "any", placeholder?: string, value?: any,
 *   default?: string, distance?: boolean, cm_to_the_inch?: number}} Field
 * @typedef {Field & {path: Path, standard: any, changed: boolean, group?: string}} RuleField
 * @typedef {{name: string, weapon: string, count: string}} Weapon
 * @typedef {{unit: number, id: string, faces: {side: string, svg: string}[]}} Card
 * @typedef {{name: string, data: string}} Upload
 * @typedef {{name: string, type: string, data: string}} Download
 * @typedef {{op: string, path: Path, value?: any, id?: string, by?: number, to?: number | string,
 *   profile?: string, name?: string, data?: string, item?: Weapon, twin?: number, key?: string,
 *   was?: string | number[] | null, how?: string, run?: string}} Change
 * @typedef {Record<string, any>} Values
 *
 * @typedef {{army: string, sample?: string, help?: string, file: string, name: string, edition: string,
 *   rules: string, colour: string, pattern: string, badge: string, picture?: string, units: number,
 *   figures: number, points: number | null, limit: number | null, uncounted?: number, errors: number,
 *   breaks_muster?: boolean, read_only: string}} ListedArmy
 * @typedef {{samples: ListedArmy[], editions: Choice[], faces: Card["faces"]}} Welcome
 *
 * @typedef {{file: string, revision: string, history: {undo: string | null, redo: string | null},
 *   name: string, edition: string, problems: Problem[], errors: number, card: Card | null,
 *   focus?: Path | null}} OpenFile
 * @typedef {{id: string, name: string, count: number, wounds: number, usual: Values}} Line
 * @typedef {{id: string, name: string, summary: string, figures: number, copies: number,
 *   points: number | null, ok: boolean, picture?: string, usual: Values, line_ids: string[],
 *   lines: Line[]}} Unit
 * @typedef {{profile: string, name: string, help: string, summary: string, points: number | null,
 *   picture: string}} Profile
 * @typedef {OpenFile & {army: string, read_only: string, rules_name: string, rules_file: string | null,
 *   colour: string, pattern: string, badge: string, values: Values, units: Unit[],
 *   total: {points: number | null, limit: number | null, over: boolean, text: string, units: number,
 *     figures: number, uncounted: number},
 *   form: {army: Field[], unit: Field[], line: Field[], profiles: Profile[]}}} Army
 * @typedef {{path: Path, label: string, help: string, fields: RuleField[], added: boolean, changed: boolean,
 *   removed: boolean, removable: boolean}} Entry
 * @typedef {{path: Path, label: string, help: string, fields: RuleField[], entries?: Entry[], noun?: string,
 *   ready?: Choice[], advanced: boolean}} Section
 * @typedef {OpenFile & {sections: Section[], armies: ListedArmy[]}} Rules
 *
 * @typedef {{text: string, bold?: boolean, tone?: string}[]} Runs
 * @typedef {{kind: "heading", text: Runs, minor: boolean} | {kind: "paragraph", text: Runs, marker?: string}
 *   | {kind: "table", head: Runs[], rows: {cells?: Runs[], note?: Runs, band?: Runs}[]}
 *   | {kind: "panel", title: string, blocks: Block[]} | {kind: "picture", svg: string}} Block
 * @typedef {{title: string, blocks: Block[]}} Sheet
 */

export {};
