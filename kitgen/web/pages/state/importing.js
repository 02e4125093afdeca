// The files or pasted text that the player has offered for import, until they are kept.

import { readLocal, writeLocal } from "../lib/local-storage.js";
import { computed, signal } from "../lib/signals.js";
import { runAction } from "./actions.js";
import { call } from "./engine.js";
import { goTo } from "./route.js";

/**
 * @import {Signal} from "../lib/signals.js"
 * @import {Choice, Field, ListedArmy, Problem, Upload} from "./shapes.js"
 *
 * @typedef {Problem & {line?: number}} LineProblem
 * @typedef {{line: number, text: string, values: {label: string, text: string}[], remark: string}} TextLine
 * @typedef {{fields: Field[], units: {key: string, name: string, count: number, fields: string[]}[]}} StatsAsked
 * @typedef {ListedArmy & {key: string, lines: {name: string, summary: string}[], problems: LineProblem[],
 *   text_lines: TextLine[], stats_asked: StatsAsked | null,
 *   missing_rules: string | null, rules_choices: Choice[],
 *   missing_pictures: {unit: string, name: string}[]}} ImportedArmy
 * @typedef {{kind: string, name: string, file: string, known: boolean, key?: string, facts?: string[],
 *   updates?: {name: string, changes: string[], only_adds: boolean} | null}} ImportedFile
 * @typedef {{armies: ImportedArmy[], others: ImportedFile[],
 *   mended: {army: string, name: string, gets: string}[], problems: Problem[]}} Imported
 * @typedef {{rules?: string, without_pictures?: boolean, update?: boolean,
 *   stats?: Record<string, Record<string, string>>}} ArmyChoices
 *   What to do about the files and stats that did not come.
 */

/** Each is named with its folders, where the browser tells them. @type {Signal<Upload[]>} */
export const offeredFiles = signal([]);

/** The offered files that lie in the editor's own folder. @type {Signal<string[]>} */
const storedFiles = signal([]);

/** The pasted rows, which outlast a reload. @type {Signal<string>} */
export const pastedRows = signal(readLocal("pasted") ?? "");

/** By each army's `key`. @type {Signal<Record<string, ArmyChoices>>} */
export const armyChoices = signal({});

/** The saved armies that are not to be given the offered files. @type {Signal<ReadonlySet<string>>} */
export const leftAlone = signal(new Set());

/** The arguments of `import.read` and `import.save`. Null while there is nothing to read. */
export const importSource = computed(() => {
  const choices = { choices: armyChoices.value, left_alone: [...leftAlone.value] };
  if (offeredNames.value.length) return { files: offeredFiles.value, stored: storedFiles.value, ...choices };
  return pastedRows.value.trim() ? { text: pastedRows.value, ...choices } : null;
});

/** @param {Upload} file */
const outermostName = ({ name }) => name.split("/")[0];

/** What the player has offered: each file, and each folder as one. */
export const offeredNames = computed(() => [
  ...new Set([...storedFiles.value, ...offeredFiles.value.map(outermostName)]),
]);

/** Offer these files as well, in place of any of the same names. @param {Upload[]} files */
export function addOfferedFiles(files) {
  const names = new Set(files.map(({ name }) => name));
  offeredFiles.value = [...offeredFiles.value.filter(({ name }) => !names.has(name)), ...files];
}

/** Show what a file in the editor's folder holds, on the Import screen. @param {string} file */
export function offerStoredFile(file) {
  storedFiles.value = [file];
  goTo("import");
}

/** Take a file or a folder off the offer. @param {string} name One of `offeredNames`. */
export function withdrawOffer(name) {
  offeredFiles.value = offeredFiles.value.filter((file) => outermostName(file) !== name);
  storedFiles.value = storedFiles.value.filter((file) => file !== name);
}

/** Forget the offered files, and what was chosen about them. */
export function forgetOffer() {
  offeredFiles.value = [];
  storedFiles.value = [];
  armyChoices.value = {};
  leftAlone.value = new Set();
}

/**
 * Make this text what is to be imported, in place of any files. All pasted text comes through here.
 * @param {string} text
 */
export function setPastedRows(text) {
  if (offeredNames.value.length || !text) forgetOffer();
  pastedRows.value = text;
  writeLocal("pasted", text || null);
}

/** @param {string} key The army's. @param {ArmyChoices} chosen */
export function chooseForArmy(key, chosen) {
  armyChoices.value = { ...armyChoices.value, [key]: { ...armyChoices.value[key], ...chosen } };
}

/**
 * Give some of an army's units a stat that its list lacks.
 * @param {string} key The army's.
 * @param {string[]} units Their keys.
 * @param {string} field
 * @param {string} value
 */
export function chooseStats(key, units, field, value) {
  const stats = { ...armyChoices.value[key]?.stats };
  for (const unit of units) stats[unit] = { ...stats[unit], [field]: value };
  chooseForArmy(key, { stats });
}

/**
 * Save what was read. Then open the army that it brought or mended, or the first screen if there are several.
 * @param {object} source
 */
export const keepImport = (source) =>
  runAction(async () => {
    /** @type {Imported} */
    const { armies, mended, others } = await call("import.save", source);
    const touched = [...armies, ...mended.filter(({ army }) => !leftAlone.value.has(army))];
    setPastedRows("");
    const campaign = others.find(({ kind }) => kind === "campaign");
    if (campaign) goTo("campaign", campaign.file);
    else if (touched.length === 1) goTo("army", touched[0].army);
    else goTo();
  });
