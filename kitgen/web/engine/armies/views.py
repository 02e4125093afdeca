"""An army as a page shows it."""

from kitgen.core.edition import Edition
from kitgen.core.roster import Unit
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.rules import edition_named
from kitgen.web.engine.armies.checking import Checked, check
from kitgen.web.engine.armies.drafts import Draft, is_table
from kitgen.web.engine.armies.forms import UnitForm, army_fields, army_values
from kitgen.web.engine.guides import guide
from kitgen.web.engine.messages import Json, choice, count_errors
from kitgen.web.engine.pictures import badge_svg, faces, unit_svg
from kitgen.web.engine.rules.files import rules_files
from kitgen.web.engine.saving.plain import at
from kitgen.web.engine.session import LoadedRules, Session, naming
from kitgen.web.engine.workspace import revision_of


def unit_form(session: Session, edition: Edition) -> UnitForm:
    return session.forms.get(edition.rules, lambda: UnitForm(edition))


def read_only(draft: Draft) -> str:
    if is_table(draft.file):
        return "This army is in a spreadsheet, which kitgen never changes. Edit it there, or make a copy."
    return "" if draft.document else "This file cannot be read. Mend it in a text editor."


def army_summary(checked: Checked) -> Json:
    roster = checked.roster
    picture = unit_svg(checked.edition, roster, roster.units[0]) if roster.units else ""
    return _facts(checked) | {"picture": picture}


def _facts(checked: Checked) -> Json:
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
        "points": roster.points,
        "limit": roster.limit,
        "errors": count_errors(checked.problems),
        "read_only": read_only(draft),
    }


def unit_rows(session: Session, checked: Checked) -> tuple[list[Json], list[Json]]:
    """Each unit's values, and what a list shows of it."""
    pairs = [_shown(session, checked, number) for number in range(len(checked.units))]
    return [values for values, _ in pairs], [row for _, row in pairs]


def _shown(session: Session, checked: Checked, number: int) -> tuple[Json, Json]:
    typed, unit, edition = checked.draft.units[number], checked.units[number], checked.edition

    def make() -> tuple[Json, Json]:
        form = unit_form(session, edition)
        values, picture = form.values(typed), unit_svg(edition, checked.roster, unit) if unit else ""
        return values, _unit_row(form, unit, values) | {"picture": picture}

    return session.units.get(("shown", edition.rules, repr(typed), unit and (unit.points,)), make)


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
    rules, usual = form.edition.rules, form.guide["wounds"]
    lines = [
        {
            "name": line.name,
            "count": line.count,
            "wounds": rules.added_up(line.special_rules).get("wounds")
            or (at(rules.values, usual) if usual else 1),
        }
        for line in unit.figures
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


def army_view(session: Session, checked: Checked, card: int | None, *, with_form: bool = True) -> Json:
    roster, draft, summary = checked.roster, checked.draft, _facts(checked)
    values, rows = unit_rows(session, checked)
    named = edition_named(draft.text("rules") or checked.edition.key)
    own = army_values(draft.top) | {"units": values} | ({"rules": named.key} if named else {})
    view = summary | {
        "revision": revision_of(session.workspace.read(draft.file)),
        "history": session.history.status(draft.file),
        "rules_name": summary["rules"],
        "rules_file": checked.rules_file,
        "values": own,
        "units": rows,
        "total": {
            **{key: summary[key] for key in ("points", "limit", "units", "figures")},
            "over": roster.limit is not None and (roster.points or 0) > roster.limit,
            "text": roster.points_in_words,
        },
        "problems": checked.problems,
        "card": card_of(checked, card),
        "focus": None,
    }
    return view | {"form": _form(session, checked)} if with_form else view


def card_of(checked: Checked, number: int | None) -> Json | None:
    unit = checked.units[number] if number is not None and 0 <= number < len(checked.units) else None
    return {"unit": number, "faces": faces(checked.edition, checked.roster, unit)} if unit else None


def edition_choices() -> list[Json]:
    return [choice(key, guide(key)["label"], guide(key)["help"]) for key in EDITIONS]


def _form(session: Session, checked: Checked) -> Json:
    form, file = unit_form(session, checked.edition), checked.draft.file
    house = [
        choice(naming(file, one["file"]), one["name"], "House rules.")
        for one in rules_files(session)
        if one["edition"] == checked.edition.key or not checked.units
    ]
    lines = [field | {"required": field["key"] == "name"} for field in form.line_fields()]
    return {
        "army": army_fields([*edition_choices(), *house]),
        "unit": form.unit_fields(),
        "line": [{key: value for key, value in field.items() if key != "default"} for field in lines],
        "profiles": _profiles(session, form),
    }


def _profiles(session: Session, form: UnitForm) -> list[Json]:
    """Those that these rules allow."""
    profiles, edition = form.guide["profiles"], form.edition
    top = {"points": "auto", "units": [profile["unit"] for profile in profiles]}
    checked = check(session, Draft("", "profiles", top), LoadedRules(edition, (), {}))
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
