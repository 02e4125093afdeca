// The types of the engine's JSON for printing, battles and the table.

/**
 * @import {Block, Choice, Download, Field, ListedArmy, Problem} from "./shapes.js"
 *
 * @typedef {Problem & {link?: {army: string, tab: string, label: string}, whose?: Choice[]}} Obstacle
 *   A problem, perhaps with the place to mend it or a choice of whose rules hold.
 * @typedef {{sides: {name: string, adds: string}[], differences: {rule: string, values: string[]}[]}} Combined
 *
 * @typedef {{pieces: Choice[], battle_pieces: Choice[], options: Field[], made_from: string}} PrintForm
 * @typedef {Download & {pages: number, advice: string[], problems: Problem[], made_from: string}} Printed
 *
 * @typedef {{ok: boolean, problems: Obstacle[], rules: string, rules_choices: Choice[], sides: ListedArmy[],
 *   combined: Combined | null, briefing: Briefing | null, trial: Trial | null,
 *   scenario: {title: string, story: string, map: string | null} | null, made_from: string}} BattleCheck
 * @typedef {{title: string, map: string | null, terms: Block[], terrain: Block[]}} Briefing
 * @typedef {{about: string, verdict: string, lines: string[], made_from: string}} Trial
 * @typedef {{job: string, done: boolean, title: string, stage: string, played: number,
 *   games: number, tried: boolean}} MakingProgress
 * @typedef {{job: string, done: boolean, played: number, games: number, verdict: string, lines: string[],
 *   stage: string, shares: {label: string, share: number, text: string}[], about: string,
 *   made_from: string}} Progress
 *
 * @typedef {{actions: (Choice & {positions?: boolean})[], positions: Choice[]}} OddsChoices
 * @typedef {{about: string, headline: string, basis: string[], lines: string[], problems: Obstacle[],
 *   outcomes: {label: string, chance: number, text: string}[], weapons: Choice[], weapon: string,
 *   positions: Choice[], position: string, rules: string, rules_choices: Choice[],
 *   has_casualties: boolean}} Odds
 *
 * @typedef {{unit: string, line: string, copy: number, figure: number}} FigurePlace
 * @typedef {FigurePlace & {wounds: number, pins: number}} Mark
 * @typedef {{marks: Mark[], earlier: Mark[][]}} Games The marks of this game, and of cleared ones.
 * @typedef {{per_wound: number, ladder: boolean}} PinRules
 * @typedef {({op: "mark", wounds?: number, pins?: number} & FigurePlace) | {op: "clear" | "bring_back"}} Tick
 */

export {};
