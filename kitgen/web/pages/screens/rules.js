// House rules as a form, beside a card that follows them.

import { focusOn, h, redraw, withValue } from "../lib/dom.js";
import { link } from "../lib/routes.js";
import { same } from "../lib/words.js";
import { editionName } from "../parts/armies.js";
import { button, pageHead, problemList, waiting } from "../parts/basics.js";
import { preview } from "../parts/cards.js";
import { select } from "../parts/choices.js";
import { fieldView, idOf, meanings } from "../parts/fields.js";
import { discard, download } from "../state/actions.js";
import { within } from "../state/changes.js";
import { Draft } from "../state/draft.js";
import { Query } from "../state/engine.js";
import { library } from "../state/library.js";

/** @import {Army, Entry, Path, RuleField, Rules, Section} from "../state/shapes.js" */

/** @param {Section} section */
const allFields = ({ fields, entries = [] }) => [...fields, ...entries.flatMap((entry) => entry.fields)];

/** An entry's values in a line, so that it need not be opened to be read. @param {RuleField[]} fields */
const gist = (fields) =>
  fields
    .filter(({ value }) => value?.length && value !== "false")
    .map(({ kind, label, value }) =>
      kind === "flag" ? label : fields.length === 1 || kind === "long_text" ? value : `${label} ${value}`,
    )
    .join(" · ");

/** A new rule often needs only its text. @param {RuleField[]} fields */
const wordsFirst = (fields) =>
  fields.toSorted((one, other) => Number(other.kind === "long_text") - Number(one.kind === "long_text"));

/** @param {string} text */
const tag = (text, kind = "") => h("span.slant.tag", { class: kind }, text);

/** @param {string} file @param {() => unknown} [changed] Told after each save. */
export function rulesEditor(file, changed) {
  /** @type {Draft<Rules>} */
  const draft = new Draft("rules", { file }, library.home?.folder ?? "");
  let unit = 0;
  let revision = "";
  /** The sections and entries that are unfolded. Only these have their fields on the page. */
  const unfolded = new Set();
  /** @type {Record<string, string>} */
  const names = {};

  const problemsAt = (/** @type {Path} */ at) =>
    draft.saved?.problems.filter(({ path }) => path && within(path, at)) ?? [];
  const wrong = (/** @type {RuleField[]} */ fields) =>
    fields.some(({ path }) => problemsAt(path).some(({ severity }) => severity === "error"));

  /** @param {string} id @param {string} kind @param {import("../lib/dom.js").Child} head @param {() => import("../lib/dom.js").Child} body */
  function fold(id, kind, head, body) {
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!unfolded.delete(id)) unfolded.add(id);
      redraw();
    };
    const open = unfolded.has(id);
    return h(
      "details",
      { key: id, id, class: kind, open },
      h("summary", { onclick }, head),
      open && h("div.stack", null, body()),
    );
  }

  /** @param {RuleField} field */
  function fieldOf(field) {
    const { path, standard } = field;
    const was = field.kind === "flag" ? (standard === "true" ? "yes" : "no") : [standard].flat().join(", ");
    const reset = () => {
      draft.change({ op: "reset", path });
      focusOn(`#${idOf(path)}`);
    };
    const label = was && was.length < 20 ? `Back to ${was}` : "Reset";
    return fieldView(field, {
      id: idOf(path),
      value: draft.value(path, field.value),
      set: (value) => draft.set(path, value),
      problems: problemsAt(path),
      compact: true,
      after:
        field.changed &&
        was &&
        button(label, reset, {
          icon: "undo",
          class: "quiet reset",
          "aria-label": `${field.label}: ${label}`,
        }),
    });
  }

  /** @param {Entry} entry */
  function entryView(entry) {
    const { path, label, fields, removed } = entry;
    const state = removed ? "Removed" : entry.added ? "New" : entry.changed && "Changed";
    const head = [
      h("b", null, label),
      state && tag(state),
      wrong(fields) && tag("Mistake", "bad"),
      h("span.help", null, removed ? "" : gist(fields)),
    ];
    return fold(`${idOf(path)}-entry`, "entry", head, () => [
      !removed && h("div.fields", null, wordsFirst(fields).map(fieldOf)),
      removed
        ? button(`Bring back ${label}`, () => draft.change({ op: "reset", path }), { icon: "undo" })
        : entry.removable &&
          button(`Remove ${label}`, () => draft.change({ op: "remove", path }), {
            icon: "bin",
            class: "danger",
          }),
    ]);
  }

  /** @param {Section} section */
  function adder({ path, noun, ready = [], entries = [] }) {
    const id = `${idOf(path)}-new`;
    const add = async (/** @type {string} */ name) => {
      draft.change({ op: "add", path, name });
      await draft.settled();
      const now = draft.saved?.sections.flatMap(
        (section) => (same(section.path, path) && section.entries) || [],
      );
      const made = now?.find((entry) => !entries.some((old) => same(old.path, entry.path)));
      if (!made) return;
      names[id] = "";
      unfolded.add(`${idOf(made.path)}-entry`);
      focusOn(`#${idOf(made.path)}-entry summary`);
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (names[id]?.trim()) add(names[id].trim());
    };
    return [
      ready.length > 0 &&
        h(
          "div.adders",
          null,
          ready.map(({ value, label, help }) =>
            button(label, () => add(value), {
              icon: "add",
              class: "chip",
              title: help,
              "aria-label": `Add ${label}`,
            }),
          ),
        ),
      meanings(ready),
      h(
        "form.field",
        { onsubmit },
        h("label", { for: id }, `Name a new ${noun}`),
        h(
          "div.joined",
          null,
          h("input", {
            id,
            value: names[id],
            required: true,
            autocomplete: "off",
            oninput: withValue((text) => (names[id] = text)),
          }),
          h("button.button", { "aria-label": `Add ${noun}` }, "Add"),
        ),
      ),
    ];
  }

  /** @param {Section} section @param {number} index */
  function sectionView(section, index) {
    const { label, help, fields, entries } = section;
    const contents = [...fields, ...(entries ?? [])].map((each) => each.label).join(" · ");
    const altered =
      fields.some((field) => field.changed) ||
      entries?.some((entry) => entry.changed || entry.added || entry.removed);
    const head = [
      h("h2", null, label),
      altered && tag("Changed"),
      wrong(allFields(section)) && tag("Mistake", "bad"),
      help.toLowerCase() !== `the ${label.toLowerCase()}.` && h("span.help", null, help),
      contents && !unfolded.has(`section-${index}`) && h("span.help.contents", null, contents),
    ];
    return fold(`section-${index}`, "panel section", head, () => [
      fields.length > 0 && h("div.fields", null, fields.map(fieldOf)),
      entries && [h("div", null, entries.map(entryView)), adder(section)],
    ]);
  }

  /** @param {Army | null} army Whose cards to show. */
  function view(army) {
    const shown = army?.units[unit] ?? army?.units[(unit = 0)];
    draft.show(army && shown ? { army: army.army, card: unit } : {});
    const rules = draft.saved;
    if (!rules)
      return h(
        "div.wide.stack",
        null,
        problemList(draft.trouble, { places: true }) || waiting("Opening the rules…"),
      );
    if (revision && revision !== rules.revision) changed?.();
    revision = rules.revision;
    const fields = rules.sections.flatMap(allFields);
    const unplaced = rules.problems.filter(
      ({ path }) => !path || !fields.some((field) => within(path, field.path)),
    );
    const units = army?.units.map(({ name }, index) => ({ value: String(index), label: name })) ?? [];
    const picker = h(
      "label.picker",
      null,
      h("span", null, "Card on show"),
      select(units, String(unit), (value) => (unit = Number(value))),
    );
    const followers = rules.armies.map((each, index) => [
      index > 0 && ", ",
      h("a", { href: link("army", each.army, "units") }, each.name),
    ]);
    return h(
      "div.wide.beside",
      null,
      shown && preview(draft.card, shown.name, rules.errors > 0 || !shown.ok),
      h(
        "div.stack.tight",
        null,
        h(
          "p",
          null,
          h("b", null, rules.name),
          followers.length ? [" · followed by ", followers] : " · no army follows these yet",
        ),
        shown && picker,
        problemList(unplaced, { mend: (change) => draft.change(change) }),
        rules.sections.map((section, index) => !section.advanced && sectionView(section, index)),
        fold(
          "rarer",
          "",
          [
            "More rules",
            wrong(rules.sections.filter(({ advanced }) => advanced).flatMap(allFields)) &&
              tag("Mistake", "bad"),
          ],
          () => rules.sections.map((section, index) => section.advanced && sectionView(section, index)),
        ),
        h(
          "div.row",
          null,
          button("Download rules", () => download("rules", { file }), { icon: "download" }),
          !followers.length &&
            button("Delete rules", () => discard("rules", { file }, rules.name), {
              icon: "bin",
              class: "danger",
            }),
        ),
      ),
    );
  }

  return { file, draft, view };
}

/** @param {string} file @returns {import("../main.js").Screen} */
export function rulesScreen(file) {
  const { draft, view } = rulesEditor(file);
  /** @type {Query<Army>} */
  const follower = new Query("army.open");
  const title = () => draft.saved?.name ?? "House rules";
  return {
    title,
    drafts: () => [draft],
    view() {
      const sample = library.home?.samples.find(({ edition }) => edition === draft.saved?.edition);
      const first = draft.saved?.armies[0] ?? sample;
      return [
        pageHead(title(), `House rules · ${editionName(draft.saved?.edition ?? "")}`),
        view(first ? follower.ask({ army: first.army }, draft.saved?.errors) : null),
      ];
    },
  };
}
