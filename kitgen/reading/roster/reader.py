"""Checks a roster's values against its rules, and reports everything that is wrong."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from pathlib import Path

from kitgen.core import limits
from kitgen.core.appearance.factions import make_faction
from kitgen.core.edition import RosterWords
from kitgen.core.problems import Invalid, Place, Problems, quoted
from kitgen.core.roster import Figure, Picture, Roster, Unit, Weapon
from kitgen.core.schema.fields import Values, how_to_add, is_empty
from kitgen.core.schema.value_types import restore_cut_text
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import Vocabulary, comparable_form, list_in_words, title, with_article
from kitgen.reading.files import tidy_value
from kitgen.reading.formats.tree import too_many_units
from kitgen.reading.roster.counted_names import split_counted_name
from kitgen.reading.roster.fields import AUTO, FIGURE_COUNT, PointsPerFigure, roster_record, unit_records
from kitgen.reading.roster.pictures import PictureFinder
from kitgen.reading.tables.headings import Headings

ROSTER = roster_record({})


class TypedUnit(Entries):
    """Values that were made from a line of a typed list, so that messages speak of no keys."""


def _top_value(document: Entries, key: str) -> Node | None:
    return next((value for name, value in document.pairs if ROSTER.names.find(name.text) == key), None)


def roster_name(document: Entries, path: Path) -> str:
    """Return a roster's name, or else its file's.

    It needs no checking, so a faulty roster can still be picked or passed over.
    """
    node = _top_value(document, "name")
    typed = restore_cut_text(node, Problems()) if isinstance(node, Scalar) else ""
    return " ".join((typed or tidy_value(path.stem, document.place)).split())


def check_unit_count(documents: Iterable[Entries]) -> None:
    """Refuse a file whose rosters together have more units than the limit."""
    units = 0
    for document in documents:
        listed = _top_value(document, "units")
        units += max(1, len(listed.items)) if isinstance(listed, Items) else 1
        if units > limits.UNITS:
            raise too_many_units(Place(document.place.file))


def stats_used(units: Node | None, headings: Headings) -> set[str]:
    """Return the fields that units and their squads' lines fill in, which show the edition."""
    keys = set()
    pending = [units]
    while pending:
        listed = pending.pop()
        for entry in listed.items if isinstance(listed, Items) else ():
            for key, value in entry.pairs if isinstance(entry, Entries) else ():
                if isinstance(value, Items):
                    pending.append(value)
                elif not is_empty(value):
                    keys.add(key.text)
    return {stat for key in keys if (stat := headings.key(key))}


def _special_rules_in(*records: Values) -> tuple[str, ...]:
    names = (
        name
        for record in records
        for key in ("special_rules", "figure_rules")
        for name in record.get(key, ())
    )
    return tuple(dict.fromkeys(names))


def _filled_keys(units: list[Node]) -> Iterator[Scalar]:
    """Yield each key that has a value, in the units and in their squads' lines."""
    for entry in units:
        for key, value in entry.pairs if isinstance(entry, Entries) else ():
            if not is_empty(value):
                yield key
            if isinstance(value, Items) and comparable_form(key.text) in ("figures", "members"):
                yield from _filled_keys(value.items)


def look_like_totals(weapons: Iterable[Weapon], figures: int) -> bool:
    """Whether the numbers of these weapons add up to the number of figures, as a whole unit's would."""
    counts = [weapon.count for weapon in weapons]
    # What all of them carry may follow: "9x small arms, 1x repeater, grenades".
    totals = list(accumulate(counts)) if figures > 2 else [sum(counts)]
    return figures in totals and max(counts[:figures], default=1) > 1


class RosterReader:
    """Reads the rosters of one file that follow one set of rules."""

    def __init__(
        self, words: RosterWords, foreign: Mapping[str, str], pictures: PictureFinder, problems: Problems
    ) -> None:
        self._words, self._pictures, self._problems = words, pictures, problems
        self._unit_record, self._line_record = unit_records(words, foreign)
        self._foreign, self._foreign_names = foreign, Vocabulary("key", foreign)
        self._stats_no_unit_has: list[str] = []
        self._reported_stats_no_unit_has = False

    def roster(self, top: Values, place: Place, name: str) -> Roster:
        """Build a roster from its top-level values. It is whole only if no error was reported."""
        units, nodes = [], self._unit_nodes(top.get("units"))
        for node in nodes if self._check_edition(nodes) else ():
            try:
                units.append(self._read_unit(node, auto="points" in top))
            except Invalid as wrong:
                self._problems.error(node.place, wrong.cause, wrong.remedy)
        if sum(unit.copies for unit in units) > limits.UNITS:
            self._problems.add(*too_many_units(place).problems)
        emblem = self._find_picture(top, "emblem")
        side = make_faction(name, top.get("colour"), top.get("symbol"), emblem.path if emblem else None)
        return Roster(
            name,
            tuple(units),
            side,
            top.places.get("name", place),
            top.get("notes", ""),
            emblem,
            top.get("limit"),
        )

    def _check_edition(self, units: list[Node]) -> bool:
        """Whether the units are written for this edition.

        An army of another edition gets one error, since each of its units would be wrong in the same ways.
        """
        required = [stat.key for stat in self._words.stats if stat.required]
        names = self._unit_record.names
        absent = [
            key for key in required if all(names.find(name.text) != key for name in _filled_keys(units))
        ]
        self._stats_no_unit_has, self._reported_stats_no_unit_has = absent if len(units) > 1 else [], False
        foreign = (name for name in _filled_keys(units) if self._foreign_names.find(name.text))
        if absent != required or not (name := next(foreign, None)):
            return True
        key = self._foreign_names.choose(name.text)
        cause = f"the units have {quoted(name.text)}, and no {list_in_words(absent, 'or')}"
        self._problems.error(name.place, cause, self._foreign[key])
        return False

    def _unit_nodes(self, units: Node | None) -> list[Node]:
        nodes = [node for node in units.items if not is_empty(node)] if isinstance(units, Items) else []
        if units and not nodes:
            self._problems.error(
                units.place, "'units' is not a list of units", "Start each with '- name: ...'."
            )
        return nodes

    def _read_unit(self, node: Node, *, auto: bool) -> Unit:
        values = self._unit_record.read(node, self._problems)
        lines = values.get("figures")
        if isinstance(lines, Scalar):
            if "count" in values:
                raise Invalid("both 'figures' and 'count' give a number", "Keep 'count'.")
            values["count"], lines = FIGURE_COUNT.parse(lines.text), None
        figures = (
            self._read_squad_lines(values, lines) if lines else [self._build_figure(values, Values(), node)]
        )
        if lines:
            self._warn_of_unit_weapon_totals(values, sum(figure.count for figure in figures))
        points = values.get("points", AUTO if auto else None)
        per_figure = isinstance(points, PointsPerFigure)
        if isinstance(points, PointsPerFigure):
            points = round(points.each * sum(figure.count for figure in figures), 2)
        return Unit(
            name=values.get("name", ""),
            figures=tuple(figures),
            place=node.place,
            copies=values.get("copies", 1),
            points=None if points == AUTO else points,
            computed=points == AUTO,
            photo=self._find_picture(values, "photo"),
            notes=values.get("notes", ""),
            special_rules=_special_rules_in(values),
            icon=values.get("icon"),
            id=values.get("id", ""),
            per_figure=per_figure,
        )

    def _read_squad_lines(self, unit: Values, lines: Node) -> list[Figure]:
        if not isinstance(lines, Items) or not lines.items:
            raise Invalid(
                "'figures' is not a list of lines", "Start each with '- name: ...', or leave it out."
            )
        errors, figures = self._problems.errors, []
        for node in lines.items:
            try:
                figures.append(self._build_figure(self._line_record.read(node, self._problems), unit, node))
            except Invalid as wrong:
                self._problems.error(node.place, wrong.cause, wrong.remedy)
        total = sum(figure.count for figure in figures)
        if total > limits.FIGURES:
            raise Invalid(
                f"{total:,} figures are over the limit of {limits.FIGURES} in a unit", "Split the unit."
            )
        if unit.get("count", total) != total and errors == self._problems.errors:
            cause = f"count is {unit['count']}, but the figures add up to {total}"
            self._problems.error(unit.places["count"], cause, "Mend one of them, or leave the count out.")
        return figures

    def _build_figure(self, own: Values, unit: Values, node: Node) -> Figure:
        """Build one line of figures from its `own` values and those that it inherits from its `unit`."""
        stats = {
            stat.key: own.get(stat.key, unit.get(stat.key, self._words.defaults.get(stat.key)))
            for stat in self._words.stats
        }
        self._check_stats_given(own, unit, node)
        self._warn_of_unit_weapon_totals(own, own.get("count", 1))
        if "count" not in own and type(node) is Entries and not node.from_table:
            self._warn_of_count_in_name(own)
        weapons = own.get("weapons", unit.get("weapons", ()))
        rules, line_id = _special_rules_in(unit, own), own.get("id", "") if unit else ""
        return Figure(own.get("name", ""), own.get("count", 1), stats, weapons, rules, line_id)

    def _warn_of_count_in_name(self, own: Values) -> None:
        if (found := split_counted_name(own.get("name", ""))) and found.clear and found.figures > 1:
            remedy = f"If there are {found.figures}, add 'count: {found.figures}'. If not, add 'count: 1'."
            self._problems.warn(own.places["name"], f"{quoted(own['name'])} is read as one figure", remedy)

    def _check_stats_given(self, own: Values, unit: Values, node: Node) -> None:
        """Report the required stats that a figure lacks. One that every unit lacks is reported once."""
        missing = [s for s in self._words.stats if s.required and own.lacks(s.key) and unit.lacks(s.key)]
        if not missing:
            return
        who = quoted(own["name"]) if "name" in own else "this unit"
        if isinstance(node, TypedUnit):
            needs = list_in_words(
                stat.key if at else with_article(stat.key) for at, stat in enumerate(missing)
            ).replace("an armour", "armour")
            helps = " ".join(f"{title(stat.key)}: {stat.help[0].lower()}{stat.help[1:]}" for stat in missing)
            self._problems.error(node.place, f"{who} needs {needs}", f"Add that to its line. {helps}")
            return
        if missing_everywhere := [stat for stat in missing if stat.key in self._stats_no_unit_has]:
            missing = [stat for stat in missing if stat not in missing_everywhere]
            if not self._reported_stats_no_unit_has:
                cause = f"no unit has its {list_in_words(stat.key for stat in missing_everywhere)}"
                self._problems.error(
                    node.place, cause, " ".join(how_to_add(stat, node) for stat in missing_everywhere)
                )
                self._reported_stats_no_unit_has = True
        if missing and isinstance(node, Entries) and node.from_table and list(own.places) == ["name"]:
            keys = [stat.key for stat in missing]
            remedy = (
                "If the row is a section's title, delete it. "
                f"If it is a unit, fill in its {list_in_words(keys)}."
            )
            self._problems.error(node.place, f"{who} has no {list_in_words(keys, 'or')}", remedy)
            return
        if len(missing) > 1 and isinstance(node, Entries) and node.from_table:
            keys = [stat.key for stat in missing]
            self._problems.error(
                node.place, f"{who} has no {list_in_words(keys, 'or')}", f"Fill in its {list_in_words(keys)}."
            )
            return
        for stat in missing:
            self._problems.error(node.place, f"{who} has no {stat.key}", how_to_add(stat, node))

    def _warn_of_unit_weapon_totals(self, values: Values, figures: int) -> None:
        """Warn of weapons that seem to be counted for the whole unit, and not for each figure.

        Many games list them so, as in "9x small arms, 1x repeater" for ten figures.
        """
        if look_like_totals(values.get("weapons", ()), figures):
            carried = list_in_words(weapon.title for weapon in values["weapons"])
            self._problems.warn(
                values.places["weapons"],
                f"weapons are per figure, so each of these {figures} figures carries {carried}",
                "If you counted the whole unit's weapons, leave the numbers out. "
                "Where figures differ, make a mixed squad, with a row or line for each kind.",
            )

    def _find_picture(self, values: Values, key: str) -> Picture | None:
        if key not in values:
            return None
        try:
            return Picture(values[key], self._pictures.find(values[key]), values.places[key])
        except Invalid as wrong:
            self._problems.error(values.places[key], f"{key}: {wrong.cause}", wrong.remedy)
            return None
