"""Builds the JSON that the pages show an army from: its summary, form, units and cards.

- `values` has the form's fields. An empty one is absent, and a squad's line inherits what it leaves out.
- A unit's `points` are for one copy, and `usual` has the numbers that its empty fields stand for.
- With `uncounted` units, which have mistakes, the total is the least that the army costs.
- A broken muster is a problem with the path `["muster"]`.
- `card` is null if its unit has an error, and the page keeps the last. Its SVG goes inline, after `fonts`.
  Its distances follow `measure`, or else the stored print choice or the settings.
- After an edit, `focus` is the path of what was added, copied or moved, and `card: "focus"` draws its unit.
  A page that was up to date gets `form` only if it changed, and null for a `picture` that did not.
"""

from copy import deepcopy

from kitgen.core.edition import Edition
from kitgen.core.measure import Measure, measuring
from kitgen.core.numbers import format_number
from kitgen.core.problems import Problems
from kitgen.core.roster import Unit
from kitgen.core.words import count_with_noun
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.rules import edition_named
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft
from kitgen.web.engine.armies.drafts import Draft, is_spreadsheet
from kitgen.web.engine.armies.forms import UnitForm, army_fields, army_values
from kitgen.web.engine.guides import edition_guide, lacking_entries
from kitgen.web.engine.identity.ids import Ids
from kitgen.web.engine.messages import Json, choice, count_errors
from kitgen.web.engine.pictures import badge_svg, card_faces, unit_svg
from kitgen.web.engine.rules.checking import with_values_laid_over
from kitgen.web.engine.rules.files import rules_files
from kitgen.web.engine.rules.renamed import new_names, unit_under
from kitgen.web.engine.saving.plain import value_at
from kitgen.web.engine.session import LoadedRules, Session, relative_name
from kitgen.web.engine.workspace import revision_of


def unit_form(session: Session, rules: LoadedRules, edition: Edition) -> UnitForm:
    return session.form_cache.get(
        edition.rules, lambda: UnitForm(edition, _guide_under(session, rules, edition))
    )


def _guide_under(session: Session, rules: LoadedRules, edition: Edition) -> Json:
    """Return the edition's help, pictures and ready units, under the names that house rules have given."""
    guide = deepcopy(edition_guide(edition.key))
    for field in guide["fields"].values():
        names = new_names(session, rules, field["from"]) if "from" in field else {}
        for part in field.keys() & {"choices", "icons", "silhouettes"}:
            field[part] = {names.get(key, key): value for key, value in field[part].items()}
    for profile in guide["profiles"]:
        profile["unit"] = unit_under(session, rules, profile["unit"])
    return guide | {"plain_unit": unit_under(session, rules, guide["plain_unit"])}


def why_read_only(draft: Draft) -> str:
    """Return the reason why the editor cannot change this army, or empty text if it can."""
    if is_spreadsheet(draft.file):
        return "This army is in a spreadsheet, which kitgen never changes. Edit it there, or make a copy."
    return "" if draft.document else "This file cannot be read. Mend it in a text editor."


def army_summary(checked: CheckedArmy) -> Json:
    """Return an army as a list of armies shows it: its name, look, totals and picture."""
    roster = checked.roster
    picture = unit_svg(checked.edition, roster, roster.units[0]) if roster.units else ""
    return _army_facts(checked) | {"picture": picture}


def _army_facts(checked: CheckedArmy) -> Json:
    roster, draft = checked.roster, checked.draft
    return {
        "army": draft.army,
        "file": draft.file,
        "name": roster.name,
        "edition": checked.edition.key,
        "rules": checked.edition.rules.imprint,
        "colour": roster.faction.colour,
        "symbol": roster.faction.symbol,
        "badge": badge_svg(roster.faction),
        "pattern": roster.faction.pattern,
        "units": roster.unit_count + checked.units.count(None),
        "figures": roster.figure_count,
        "points": checked.points,
        "uncounted": checked.uncounted,
        "limit": roster.limit,
        "breaks_muster": checked.breaks_muster,
        "errors": count_errors(checked.problems),
        "read_only": why_read_only(draft),
    }


def unit_rows(session: Session, checked: CheckedArmy) -> tuple[list[Json], list[Json]]:
    """Return two lists: each unit's values for the form, and its row for the list of units."""
    pairs = [_values_and_row(session, checked, number) for number in range(len(checked.units))]
    rows = [_with_ids(row, ids) for (_, row), ids in zip(pairs, checked.draft.ids.inner, strict=True)]
    return [values for values, _ in pairs], rows


def _with_ids(row: Json, ids: Ids) -> Json:
    """Return a unit's row with its id and its lines'. A plain unit's one line has the unit's id."""
    lines = [line | {"id": own.id} for line, own in zip(row["lines"], ids.inner or (ids,), strict=False)]
    return row | {"id": ids.id, "line_ids": [line.id for line in ids.inner], "lines": lines}


def _values_and_row(session: Session, checked: CheckedArmy, number: int) -> tuple[Json, Json]:
    typed, unit, edition = checked.draft.units[number], checked.units[number], checked.edition

    def make() -> tuple[Json, Json]:
        form = unit_form(session, checked.rules, edition)
        values, picture = form.values(typed), unit_svg(edition, checked.roster, unit) if unit else ""
        return values, _unit_row(form, unit, values) | {
            "picture": picture,
            "usual": form.usual_values(values),
        }

    return session.unit_cache.get(("shown", edition.rules, repr(typed), unit and (unit.points,)), make)


def _unit_row(form: UnitForm, unit: Unit | None, values: Json) -> Json:
    if unit is None:
        name = values.get("name") or "Unnamed unit"
        return {
            "name": name,
            "summary": "Unfinished",
            "figures": 0,
            "copies": 1,
            "points": None,
            "ok": False,
            "lines": [],
        }
    rules, wounds_path = form.edition.rules, form.guide["wounds"]
    lines = [
        {
            "name": line.name,
            "usual": form.usual_values(own, values if "figures" in values else None),
            "count": line.count,
            "wounds": rules.combined_effects(line.special_rules).get("wounds")
            or (value_at(rules.values, wounds_path) if wounds_path else 1),
        }
        for line, own in zip(unit.figures, values.get("figures") or [values], strict=True)
    ]
    return {
        "name": unit.name,
        "summary": form.summary(unit),
        "figures": unit.count,
        "copies": unit.copies,
        "points": unit.points,
        "ok": True,
        "lines": lines,
    }


def army_view(
    session: Session, checked: CheckedArmy, card: object, measure: Measure, *, with_form: bool = True
) -> Json:
    """Return all that the army's screen shows. `card` is the id or index of the unit whose card to draw."""
    roster, draft, summary = checked.roster, checked.draft, _army_facts(checked)
    values, rows = unit_rows(session, checked)
    named_edition = edition_named(draft.text("rules") or checked.edition.key)
    army_keys = (
        army_values(draft.top) | {"units": values} | ({"rules": named_edition.key} if named_edition else {})
    )
    view = summary | {
        "revision": revision_of(session.workspace.read(draft.file)),
        "history": session.history.next_steps(draft.file),
        "rules_name": summary["rules"],
        "rules_file": checked.rules_file,
        "values": army_keys,
        "units": rows,
        "total": {
            **{key: summary[key] for key in ("points", "limit", "units", "figures", "uncounted")},
            "over": roster.limit is not None and (checked.points or 0) > roster.limit,
            "text": _total_in_words(checked),
        },
        "problems": checked.problems,
        "card": card_json(checked, card, measure),
        "focus": None,
    }
    return view | {"form": _army_form(session, checked, measure)} if with_form else view


def _total_in_words(checked: CheckedArmy) -> str:
    if not checked.uncounted:
        return checked.roster.points_in_words
    limit = "" if checked.roster.limit is None else f" of {format_number(checked.roster.limit)}"
    unfinished = count_with_noun(checked.uncounted, "unit")
    return f"At least {format_number(checked.points or 0)}{limit} points ({unfinished} unfinished)"


def card_json(checked: CheckedArmy, named: object, measure: Measure) -> Json | None:
    """Return the card of the unit with this id or index, or None if it is gone or has an error."""
    number = checked.draft.unit_index(named)
    if number is None or not (unit := checked.units[number]):
        return None
    with measuring(measure):
        faces = card_faces(checked.edition, checked.roster, unit)
    return {"unit": number, "id": checked.draft.ids.inner[number].id, "faces": faces}


def edition_choices() -> list[Json]:
    return [choice(key, edition_guide(key)["label"], edition_guide(key)["help"]) for key in EDITIONS]


def _army_form(session: Session, checked: CheckedArmy, measure: Measure) -> Json:
    form, file = unit_form(session, checked.rules, checked.edition), checked.draft.file
    house = [
        choice(relative_name(file, one["file"]), one["name"], "House rules.")
        for one in rules_files(session)
        if one["edition"] == checked.edition.key or not checked.units
    ]
    with measuring(measure):
        fields = form.unit_fields()
        lines = [field | {"required": field["key"] == "name"} for field in form.line_fields()]
    return {
        "army": army_fields([*edition_choices(), *house]),
        "unit": fields,
        "line": [{key: value for key, value in field.items() if key != "default"} for field in lines],
        "profiles": _ready_profiles(session, form),
    }


def _ready_profiles(session: Session, form: UnitForm) -> list[Json]:
    """Return the ready-made units that a player may add, without those that these rules do not allow."""
    profiles, edition = form.guide["profiles"], form.edition
    # Adding a unit adds the ready-made rules that it has, so it is shown as it will then be.
    ready = {"special_rules": lacking_entries(edition, "special_rules")}
    edition = with_values_laid_over(edition, ready, Problems()) or edition
    top = {"points": "auto", "units": [profile["unit"] for profile in profiles]}
    checked = check_draft(session, Draft("", "profiles", top), LoadedRules(edition, (), {}))
    return [
        {
            "profile": unit.name,
            "name": unit.name,
            "help": profile["help"],
            "summary": form.summary(unit),
            "points": unit.points,
            "picture": unit_svg(edition, checked.roster, unit),
        }
        for profile, unit in zip(profiles, checked.units, strict=True)
        if unit
    ]
