"""Finds the army, unit or line that a campaign file names. A name means one thing or is refused."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath

from kitgen.core.play.campaign.forces import ArmyState, UnitState
from kitgen.core.problems import Invalid, quoted
from kitgen.core.roster import Roster, Unit
from kitgen.core.words import Vocabulary, comparable_form, list_in_words

_MOST_NAMES = 12


class NameIndex:
    """Things that each have an id and a name. An id comes before a name, and exact spelling before loose.

    Unlike a Vocabulary it takes no plural for a singular, since Knight and Knights may be two units.
    """

    def __init__(self, ids_and_names: Iterable[tuple[str, str]]) -> None:
        self._ways: list[tuple[Callable[[str], str], dict[str, list[int]]]] = []
        for column in zip(*ids_and_names, strict=True):
            for form in (str, comparable_form):
                places: dict[str, list[int]] = {}
                for at, text in enumerate(column):
                    if text:
                        places.setdefault(form(text), []).append(at)
                self._ways.append((form, places))

    def find(self, typed: str) -> list[int]:
        """Return the places of all that `typed` may mean."""
        return next((places[form(typed)] for form, places in self._ways if form(typed) in places), [])


def _with_letter(text: str, letter: str) -> str:
    return f"{text} {letter}".rstrip() if text else ""


class UnitNames:
    """The ways in which results may name the units of one roster."""

    def __init__(self, roster: Roster, disbanded: Iterable[str] = ()) -> None:
        self._roster, self._disbanded = roster, {*map(comparable_form, disbanded)}
        self._copies = [(unit, letter) for unit in roster.units for letter in unit.letters]
        lettered = [(_with_letter(u.id, letter), _with_letter(u.name, letter)) for u, letter in self._copies]
        # Each copy also answers to its unit's bare name, so that this is seen to mean several.
        bare = [(unit.id, unit.name) if letter else ("", "") for unit, letter in self._copies]
        self._lettered, self._index = lettered, NameIndex([*lettered, *bare])

    def fresh_units(self) -> tuple[UnitState, ...]:
        """Return each copy of each unit, as it stands before any game."""
        units = []
        for at, (unit, letter) in enumerate(self._copies):
            own = (text for text in self._lettered[at] if self._places(text) == [at])
            key = next((text for text in own if not self.is_disbanded(text)), "")
            state = UnitState(unit, letter, key, tuple(line.count for line in unit.figures))
            units.append(replace(state, last_card=(state.left, 0)))
        return tuple(units)

    def _places(self, typed: str) -> list[int]:
        return [at % len(self._copies) for at in self._index.find(typed)]

    def is_disbanded(self, typed: str) -> bool:
        return comparable_form(typed) in self._disbanded

    def find(
        self, typed: str, present: Callable[[int], bool] = lambda _: True, *, joins: bool = False
    ) -> int:
        """Return the place of the unit that `typed` means. Raises Invalid.

        Of several copies, a bare name means the only one that is `present` in the army so far.
        `joins` says that the unit is a reinforcement, which may have yet to be put in the roster.
        """
        found = self._places(typed)
        if not found:
            raise self._gone(typed, joins)
        units = [self._copies[at][0] for at in found]
        if any(unit is not units[0] for unit in units):
            lines = list_in_words(dict.fromkeys(str(unit.place.cell or unit.place.line) for unit in units))
            raise Invalid(
                f"{quoted(typed)} could be any of {len(units)} units ({self._roster.place.file}: {lines})",
                "Give each a name or an id of its own there, and leave this one to the unit that it meant.",
            )
        found = [at for at in found if present(at)] or found
        if len(found) > 1:
            choices = (quoted(f"{typed} {self._copies[at][1]}") for at in found[:_MOST_NAMES])
            cause = f"{self._roster.name} has {len(found)} copies of {quoted(units[0].name)}"
            raise Invalid(cause, f"Say which: {list_in_words(choices, 'or')}.")
        return found[0]

    def _gone(self, typed: str, joins: bool) -> Invalid:
        near = Vocabulary("unit", [name for _, name in self._lettered]).nearest(typed)
        return Invalid(
            f"{self._roster.name} has no unit {quoted(typed)}",
            (f"Did you mean {quoted(near)}? " if near else "")
            + (f"If it is new, add it to {self._roster.place.file}. " if joins else "")
            + "If it was renamed, write its new name here, or give it the old one as its 'id' in the roster. "
            f"If it is gone for good, add 'disbanded: {{{self._roster.name}: [{typed}]}}' to this file.",
        )


def find_line(unit: Unit, typed: str) -> int:
    """Return the place of the line of a squad that `typed` means. Raises Invalid."""
    found = _line_index(unit).find(typed)
    if len(found) > 1:
        cause = f"{quoted(unit.name)} has {len(found)} kinds of figure called {quoted(typed)}"
        raise Invalid(cause, "Give each a name or an id of its own in the roster.")
    if not found:
        known = list_in_words((quoted(line.name) for line in unit.figures[:_MOST_NAMES]), "or")
        remedy = (
            f"Write {known}, or give one number for the whole unit. "
            "A figure that was renamed may also have its old name as its 'id' in the roster."
        )
        raise Invalid(f"{quoted(unit.name)} has no figure called {quoted(typed)}", remedy)
    return found[0]


def line_keys(unit: Unit) -> tuple[str, ...]:
    """Return what a result should call each line of a squad, or nothing if one number must do for all."""
    index = _line_index(unit)
    keys = tuple(
        next((text for text in (line.id, line.name) if index.find(text) == [at]), "")
        for at, line in enumerate(unit.figures)
    )
    return keys if len(keys) > 1 and all(keys) else ()


def _line_index(unit: Unit) -> NameIndex:
    return NameIndex((line.id, line.name) for line in unit.figures)


def armies_called(armies: Sequence[ArmyState], typed: str) -> list[int]:
    """Return the place of the army with this name or file, or of every army of this side. Raises Invalid."""
    if found := NameIndex(("", army.name) for army in armies).find(typed):
        return found
    form = comparable_form(typed)
    sides = ((army.side.faction.name, army.side.short) for army in armies)
    if found := [at for at, names in enumerate(sides) if form in map(comparable_form, names)]:
        return found
    files = NameIndex(("", PurePath(army.roster.place.file).name) for army in armies)
    if len(found := files.find(PurePath(typed).name)) == 1:
        return found
    if not armies:
        remedy = "Give each side its rosters, as 'armies: [my-army.yaml]'."
        raise Invalid(f"this names the army {quoted(typed)}, and the campaign has none", remedy)
    raise Vocabulary("army", [army.name for army in armies]).unknown(typed)


def one_army_a_side(armies: Sequence[ArmyState], typed: str, chosen: Iterable[int]) -> int:
    """Return the place of the army that `typed` names, to fight beside those `chosen`. Raises Invalid."""
    found = armies_called(armies, typed)
    army = armies[found[0]]
    if len(found) > 1:
        raise which_army(armies, found)
    if other := next((armies[at] for at in chosen if armies[at].side == army.side), None):
        cause = f"{other.name} and {army.name} are both armies of {army.side.faction.name}"
        raise Invalid(cause, "Name one army for each side.")
    return found[0]


def which_army(armies: Sequence[ArmyState], places: Sequence[int]) -> Invalid:
    """Return the error for a side with several armies, of which one must be named."""
    choices = list_in_words((quoted(armies[at].name) for at in places), "or")
    cause = f"{armies[places[0]].side.faction.name} has {len(places)} armies, and this does not say which"
    return Invalid(cause, f"Under 'armies:', name the one that fights: {choices}.")
