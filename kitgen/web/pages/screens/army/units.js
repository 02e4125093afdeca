// The list of units, beside the chosen one's form and card. A phone shows the list or the unit.

import { focusOn, h, redraw, reused } from "../../lib/dom.js";
import { go, link, route } from "../../lib/routes.js";
import { art, button, dialog } from "../../parts/basics.js";
import { preview } from "../../parts/cards.js";
import { idOf } from "../../parts/fields.js";
import { icon } from "../../parts/icons.js";
import { unsaved } from "../../state/draft.js";
import { otherProblems } from "./form.js";
import { unitForm } from "./unit.js";

/**
 * @import {Draft} from "../../state/draft.js"
 * @import {Army, Profile, Unit} from "../../state/shapes.js"
 */

/** The banner's total again, for when that has scrolled away. @param {Army} army @param {string} selector */
const total = ({ total: { text, over } }, selector) =>
  text &&
  h(
    selector,
    { class: over ? "over" : "" },
    h("span", null, over ? "Too many " : "Army "),
    h("b", null, text),
  );

/** @param {Draft<Army>} draft */
export function unitsTab(draft) {
  let adding = false;

  let shownUnit = "";

  /** @param {boolean} open */
  function choose(open) {
    adding = open;
    redraw();
  }

  /** @param {string} [profile] */
  function add(profile) {
    // The second half of a double click.
    if (!adding && (draft.saved?.units.length || unsaved.has(draft))) return;

    draft.change({ op: "add", path: ["units"], profile });
    choose(false);
  }

  draft.onFocus = (path, op) => {
    if (path[0] !== "units" || !draft.saved || (route()[2] ?? "units") !== "units") return;
    go("army", draft.saved.army, "units", path[1]);
    // On a phone, focus in a box would cover the new card with the keyboard.
    const touch = matchMedia("(pointer: coarse)").matches;
    if (path.length > 2) {
      if (op !== "move") focusOn(`#${idOf([...path, "name"])}`, true);
      // A specialist is there to differ.
      if (op === "add")
        queueMicrotask(() => document.getElementById(`${idOf(path)}-more`)?.setAttribute("open", ""));
    } else if (op === "add") focusOn(touch ? "#unit-title" : `#${idOf([...path, "name"])}`, true);
  };

  /** The focus goes from the list to the unit and back, past the rest of a long list. @param {string} named */
  function arrive(named) {
    const followed = document.activeElement?.matches(".workbench a");
    const place = named ? "#unit-title" : `.unit-list li:nth-child(${Number(shownUnit) + 1}) a`;
    queueMicrotask(() => {
      scrollTo(0, 0);
      if (followed) focusOn(place);
    });
  }

  /** @param {Army} army */
  function profiles(army) {
    const tile = (/** @type {Profile} */ { profile, name, help, summary, points, picture }) =>
      h(
        "li.profile",
        { key: profile },
        h("span.banner.profile-art", null, art(picture)),
        h(
          "div",
          null,
          h("button.stretched", { onclick: () => add(profile), "aria-label": `Add ${name}` }, name),
          h("p", null, help),
          h("p.help", null, summary, points != null && h("b", null, ` · ${points}\u00a0pts`)),
        ),
      );
    return [
      h(
        "div.row.spread",
        null,
        h("p", null, "Pick the nearest match for your miniatures. You can change all of it."),
        button("Start from a plain unit", () => add()),
      ),
      h("ul.profiles", null, army.form.profiles.map(tile)),
    ];
  }

  /** @param {Army} army @param {number} current */
  function list(army, current) {
    const row = (/** @type {Unit} */ unit, /** @type {number} */ index) =>
      h(
        "li",
        null,
        h(
          "a.unit-row",
          {
            href: link("army", army.army, "units", index),
            "aria-current": index === current ? "true" : null,
          },
          h("span.banner.unit-art", null, art(unit.picture) || icon("warning")),
          h(
            "span.unit-words",
            null,
            h("b", null, unit.name || "Unnamed unit", unit.copies > 1 && ` ×${unit.copies}`),
            unit.ok
              ? h("span.help", null, unit.summary)
              : h("span.mark", null, icon("warning"), "Needs mending"),
          ),
          unit.points != null &&
            h(
              "span.points",
              null,
              unit.copies > 1 && `${unit.copies}\u00a0×\u00a0`,
              unit.points,
              h("span.unseen", null, " points"),
            ),
        ),
      );
    const mistaken = army.problems.some(
      ({ path }) => path && army.form.army.some(({ key }) => key === path[0]),
    );
    return h(
      "nav.unit-list",
      { "aria-label": "Units" },
      otherProblems(draft, army.form.army, []),
      mistaken &&
        h("a.mark", { href: link("army", army.army, "details") }, icon("warning"), "Check the Army tab"),
      h(
        "ol",
        null,
        army.units.map((unit, index) =>
          reused(`unit ${index}`, [draft, unit, index === current], () => row(unit, index)),
        ),
      ),
      total(army, "p.list-total"),
      !army.read_only &&
        !army.values.points &&
        army.units.some(({ ok, points }) => ok && points == null) &&
        button("Work out the points", () => draft.set(["points"], "auto"), {
          icon: "scales",
          class: "quiet",
        }),
      h(
        "div.list-actions",
        null,
        !army.read_only && button("Add a unit", () => choose(true), { icon: "add", class: "primary" }),
        h("a.button", { href: link("army", army.army, "print") }, icon("print"), "Print cards"),
      ),
    );
  }

  return (/** @type {Army} */ army) => {
    if (!army.units.length) {
      return h(
        "div.wide.stack",
        null,
        otherProblems(draft, army.form.army, []),
        !army.read_only && [h("h2.ruled", null, "Add your first unit"), profiles(army)],
      );
    }
    const named = route()[3] ?? "";
    const index = Math.min(Number(named) || 0, army.units.length - 1);
    if (named && Number(named) !== index)
      queueMicrotask(() => location.replace(link("army", army.army, "units", index)));
    if (named !== shownUnit) arrive(named);
    shownUnit = named;
    const unit = army.units[index];
    return h(
      "div.wide.workbench",
      { class: named ? "on-unit" : "on-list" },
      list(army, index),
      preview(draft.card, unit.name, !unit.ok, total(army, "p.dock-total")),
      unitForm(draft, army, index, () => choose(true)),
      adding && dialog("Add a unit", () => choose(false), h("div.stack.broad", null, profiles(army))),
    );
  };
}
