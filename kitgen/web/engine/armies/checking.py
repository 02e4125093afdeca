"""Checks a draft with the command line's own reader, a unit at a time, and finds each problem's field."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from kitgen.core.edition import Edition
from kitgen.core.points import unit_cost
from kitgen.core.problems import Invalid, KitgenError, Place, Problem, Problems, quoted
from kitgen.core.roster import Roster, Unit
from kitgen.core.schema.fields import Values, is_empty
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import Vocabulary, counted, label
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.armies import Army
from kitgen.jobs.loading.auto_points import check_limit
from kitgen.jobs.loading.rules import DEFAULT
from kitgen.jobs.loading.rules_choice import HEADINGS, foreign_keys
from kitgen.reading.roster.pictures import PictureFinder
from kitgen.reading.roster.reader import ROSTER, RosterReader, stats_used
from kitgen.web.engine.armies.drafts import Draft, draft_named, spelling, unit_keys
from kitgen.web.engine.guides import guide
from kitgen.web.engine.messages import Json, count_errors, problem_json
from kitgen.web.engine.pictures import unprintable
from kitgen.web.engine.saving.plain import KeyPath, Null, Plain
from kitgen.web.engine.session import LoadedRules, Session, named_from

_CHOOSE = "Choose another, or add it to the house rules."
_OTHER_LETTERS = "Use other letters, or print from the command line with a font of your own."
_PICTURE = "Choose the picture again, or remove it."
_REMEDIES = {
    ("error", "special_rules"): _CHOOSE,
    ("error", "weapons"): "Choose what each weapon counts as, and check its number.",
    ("error", "photo"): _PICTURE,
    ("error", "emblem"): _PICTURE,
    ("error", "colour"): "Choose a colour.",
    ("warning", "name"): "Give its number of figures.",
}
"""In place of those that speak of a file's keys."""

Located = tuple[KeyPath, Problem]


@dataclass(frozen=True)
class Checked:
    draft: Draft
    rules: LoadedRules
    edition: Edition
    """The edition's own rules, if the army's are faulty."""
    roster: Roster
    """With only its sound units."""
    units: list[Unit | None]
    problems: list[Json]

    @property
    def rules_file(self) -> str | None:
        return self.rules.file

    def army(self) -> Army:
        """Raises KitgenError unless it is ready to play."""
        place, name = Place(self.draft.file), self.roster.name
        if errors := count_errors(self.problems):
            cause = f"{name} has {counted(errors, 'mistake')}"
            raise KitgenError([Problem(place, cause, "Open the army, and mend what is marked.")])
        if not self.units:
            raise KitgenError([Problem(place, f"{name} has no units", "Add one.")])
        return Army(self.roster, self.edition, Path(self.draft.file), "")


def checked_army(session: Session, army: str, rules: LoadedRules | None = None) -> Checked:
    holder, name = session.holder(army)
    return check(holder, draft_named(holder, name), rules)


def rules_in_force(
    session: Session, draft: Draft, rules: LoadedRules | None = None
) -> tuple[LoadedRules, Edition]:
    """The edition is as `Checked` has it."""
    rules = rules or session.rules(draft.text("rules") or _edition_shown(session, draft), draft.file)
    edition = rules.edition or session.rules(_edition_shown(session, draft)).edition
    assert edition
    return rules, edition


def check(
    session: Session, draft: Draft, rules: LoadedRules | None = None, *, priced: bool = True
) -> Checked:
    """`rules` overrides the army's own. Under new rules, working out the points takes most of the time."""
    rules, edition = rules_in_force(session, draft, rules)
    reader = _Reader(session, draft, edition, priced)
    roster, located = reader.top()
    units: list[Unit | None] = []
    for number, values in enumerate(draft.units):
        # Under other rules than its own, a unit would show faults that it does not have.
        unit, found = reader.unit(values) if rules.edition else (None, [])
        units.append(unit)
        located += [(("units", number, *path), problem) for path, problem in found]
    roster = replace(roster, units=tuple(filter(None, units)))
    if all(units):
        over = Problems()
        check_limit(roster, roster.place, over)
        remedy = "Give every unit its points, or have them worked out."
        unpriced = roster.priced_count < roster.unit_count
        located += [(("limit",), replace(one, remedy=remedy) if unpriced else one) for one in over]
    if not rules.edition:
        cause = f"the rules {quoted(draft.text('rules'))} are missing or have a mistake"
        located.insert(0, (("rules",), Problem(roster.place, cause, "Mend them, or choose other rules.")))
    problems = [*map(problem_json, draft.problems), *(_told(path, problem) for path, problem in located)]
    return Checked(draft, rules, edition, roster, units, problems)


def _edition_shown(session: Session, draft: Draft) -> str:
    used = {stat for unit in draft.units for stat in _stats_of(session, unit)}
    signed = [key for key, source in EDITIONS.items() if source.signature in used]
    return signed[0] if len(signed) == 1 else DEFAULT


def _stats_of(session: Session, unit: Plain) -> list[str]:
    """Kept, since every keystroke asks this of every unit."""
    return session.units.get(
        ("stats", repr(unit)), lambda: list(stats_used(_node([unit], (), None), HEADINGS))
    )


def _told(path: KeyPath, problem: Problem) -> Json:
    key = str(path[-1]) if path else ""
    listed = any("from" in guide(edition)["fields"].get(key, ()) for edition in EDITIONS)
    remedy = (
        problem.remedy
        if problem.remedy == _OTHER_LETTERS
        else _REMEDIES.get(
            (problem.severity, key),
            _CHOOSE if listed and problem.remedy and key != "weapons" else problem.remedy,
        )
    )
    told = problem_json(replace(problem, cause=problem.cause.removeprefix(f"{key}: "), remedy=remedy), path)
    if problem.place.line:
        # No field shows it, so the page needs another way to mend it.
        told["remedy"] = ""
        told["fix"] = _renaming(path) or {
            "label": f"Remove “{key}”",
            "changes": [{"op": "set", "path": list(path), "value": None}],
        }
    return told


def _renaming(path: KeyPath) -> Json | None:
    """For a misspelt key, whose value should not be lost."""
    names = unit_keys() if len(path) > 1 else ROSTER.names
    meant = None if names.find(str(path[-1])) else names.nearest(str(path[-1]))
    change = {"op": "rename", "path": list(path), "to": meant}
    return {"label": f"Read it as “{label(meant)}”", "changes": [change]} if meant else None


def _place(path: KeyPath, *, stray: bool = False) -> Place:
    """Carries a path through the reader. A line marks a key rather than its value."""
    return Place("", int(stray), json.dumps(path))


def _node(value: Plain, path: KeyPath, names: Vocabulary | None) -> Node:
    """Without `names`, all that is inside the value belongs to one field."""
    place = _place(path)
    if isinstance(value, list):
        return Items(
            [_node(item, (*path, at) if names else path, names) for at, item in enumerate(value)], place
        )
    if not isinstance(value, dict):
        return Scalar(str(value), place, isinstance(value, Null))
    pairs = []
    for key, item in value.items():
        known = names and names.find(key)
        own = (
            (*path, known if names and known and spelling(value, known, names) == key else key)
            if names
            else path
        )
        pairs.append(
            (
                Scalar(key, _place(own, stray=bool(names))),
                _node(item, own, names if known == "figures" else None),
            )
        )
    return Entries(pairs, place)


class _Reader:
    def __init__(self, session: Session, draft: Draft, edition: Edition, priced: bool) -> None:
        self._session, self._draft, self._edition = session, draft, edition
        self._words, self._problems = edition.roster_words(), _Taken()
        self._auto, self._priced = False, priced

    @cached_property
    def _reader(self) -> RosterReader:
        pictures = PictureFinder(self._session.source(self._draft.file), set())
        return RosterReader(self._words, foreign_keys(self._edition), pictures, self._problems)

    def _picture(self, typed: Plain) -> bytes | None:
        with suppress(Invalid):  # The reader reports it, at its field.
            return self._session.workspace.read(named_from(self._draft.file, str(typed))) if typed else None
        return None

    def top(self) -> tuple[Roster, list[Located]]:
        draft = self._draft
        own = {**draft.top, spelling(draft.top, "units", ROSTER.names): []}
        key = "top", draft.file, repr(own), self._picture(draft.text("emblem"))
        roster, self._auto, found = self._session.units.get(key, lambda: self._top(own))
        if draft.value("units") and not draft.units:
            found = [*found, (("units",), Problem(_place((), stray=True), "the units are not a list", ""))]
        return roster, list(found)

    def _top(self, own: Plain) -> tuple[Roster, bool, list[Located]]:
        values = ROSTER.read(_node(own, (), ROSTER.names), self._problems)
        values.pop("units", None)
        name = values.get("name") or Path(self._draft.file).stem
        roster = replace(self._reader.roster(values, _place(()), name), place=Place(self._draft.file))
        self._check_letters({("name",): roster.name, ("notes",): roster.notes})
        return roster, "points" in values, self._problems.take()

    def unit(self, values: Plain) -> tuple[Unit | None, list[Located]]:
        photo = values.get(spelling(values, "photo", unit_keys())) if isinstance(values, dict) else None
        key = (
            self._edition.rules,
            self._draft.file,
            self._auto,
            self._priced,
            repr(values),
            self._picture(photo),
        )
        return self._session.units.get(key, lambda: self._unit(values))

    def _unit(self, values: Plain) -> tuple[Unit | None, list[Located]]:
        node = _node(values if isinstance(values, dict) else {"name": values}, (), unit_keys())
        self._ask_for_missing(node, (), set())
        top = Values()
        top.update({"units": Items([node], node.place)}, **({"points": True} if self._auto else {}))
        units = self._reader.roster(top, node.place, "").units
        for one in units:
            names: dict[KeyPath, str] = {
                ("figures", at, "name"): line.name
                for at, line in enumerate(one.figures)
                if line.name != one.name
            }
            arms = " ".join(weapon.name for line in one.figures for weapon in line.weapons)
            self._check_letters({("name",): one.name, ("notes",): one.notes, ("weapons",): arms, **names})
        found = self._problems.take()
        if not units or any(problem.severity == "error" for _, problem in found):
            return None, found
        unit = replace(units[0], place=Place(self._draft.file))
        return replace(
            unit, points=unit_cost(self._edition.prices(), unit)
        ) if unit.computed and self._priced else unit, found

    def _check_letters(self, texts: Mapping[KeyPath, str]) -> None:
        for path, text in texts.items():
            if letters := unprintable(text):
                cause = f"the cards' fonts lack {quoted(' '.join(letters))}, so a question mark is printed"
                self._problems.warn(_place(path), cause, _OTHER_LETTERS)

    def _ask_for_missing(self, node: Node, path: KeyPath, inherited: set[str | None]) -> None:
        """Reports each at its own field, and marks it so that the reader does not."""
        if not isinstance(node, Entries):
            return
        node.pairs = [pair for pair in node.pairs if not isinstance(pair[1], Scalar) or pair[1].text]
        given = {
            unit_keys().find(key.text): value
            for key, value in node.pairs
            if not is_empty(value) or unit_keys().find(key.text) == "name"
        }
        needed = ["name", *(stat.key for stat in self._words.stats if stat.required)]
        if isinstance(lines := given.get("figures"), Items):
            needed = ["name"]
            for number, line in enumerate(lines.items):
                self._ask_for_missing(line, ("figures", number), set(given) - {"name"})
        for key in (key for key in needed if key not in given and key not in inherited):
            place = _place((*path, key))
            self._problems.error(place, f"this needs its {key}", "")
            node.pairs = [pair for pair in node.pairs if unit_keys().find(pair[0].text) != key]
            node.pairs.append((Scalar(key, place), Scalar("?", place, broken=True)))


class _Taken(Problems):
    def take(self) -> list[Located]:
        """Those found since the last time."""
        found = [(tuple(json.loads(problem.place.cell or "[]")), problem) for problem in self._found]
        self._found.clear()
        return found
