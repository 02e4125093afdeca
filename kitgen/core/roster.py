"""An army list, read and checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from kitgen.core.appearance.factions import Faction
from kitgen.core.appearance.pictures import PictureFile
from kitgen.core.numbers import format_number
from kitgen.core.problems import Place
from kitgen.core.words import key_as_words, title

MELEE = "melee"
"""What a melee weapon counts as if it is only a name."""


@dataclass(frozen=True, slots=True)
class Weapon:
    """A weapon that a figure carries `count` of, under the player's name for it."""

    name: str
    weapon: str | None
    """The rules' weapon that it counts as; None where weapons are only names, and for a melee weapon that
    is only a name."""
    count: int = 1
    melee: bool = False
    """Whether it is a melee weapon, which does not shoot."""

    @property
    def title(self) -> str:
        """Its name as printed, such as "2× Repeater"."""
        name = title(self.name) if self.name == self.weapon else self.name
        return f"{self.count}× {name}" if self.count > 1 else name

    @property
    def counts_as(self) -> str | None:
        """What a roster says that it counts as: one of the rules' weapons, or MELEE."""
        return self.weapon or (MELEE if self.melee else None)

    @property
    def kind_in_brackets(self) -> str:
        """What follows a name of the player's own, such as " (destroyer)". It may be empty."""
        own_name = self.counts_as and self.name != self.weapon
        return f" ({key_as_words(str(self.counts_as))})" if own_name else ""


@dataclass(frozen=True, slots=True)
class Figure:
    """One line of a unit: `count` figures that are alike."""

    name: str
    count: int
    stats: Mapping[str, Any]
    """The values of the edition's own fields, such as tier or might."""
    weapons: tuple[Weapon, ...] = ()
    special_rules: tuple[str, ...] = ()
    """All that hold for these figures: the unit's, and then the line's own."""
    id: str = field(default="", compare=False, repr=False)
    """As for `Unit.id`. Only a squad's line has one."""

    @property
    def guns(self) -> tuple[Weapon, ...]:
        """The weapons that shoot."""
        return tuple(weapon for weapon in self.weapons if not weapon.melee)

    @property
    def melee_weapons(self) -> tuple[Weapon, ...]:
        """The weapons that do not."""
        return tuple(weapon for weapon in self.weapons if weapon.melee)


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture that a roster names: its path as typed, and the file that was found."""

    typed: str
    path: PictureFile = field(compare=False)
    place: Place = field(compare=False)


@dataclass(frozen=True, slots=True)
class Unit:
    """Figures that share a card. An army may field several `copies` of it."""

    name: str
    figures: tuple[Figure, ...]
    place: Place = field(compare=False)
    copies: int = 1
    points: float | None = None
    photo: Picture | None = None
    notes: str = ""
    special_rules: tuple[str, ...] = ()
    icon: str | None = None
    """The silhouette that the roster chose."""
    computed: bool = field(default=False, compare=False)
    """Whether its points are kitgen's estimate."""
    id: str = field(default="", compare=False, repr=False)
    """What the editor knows it by, if its file says. A pasted copy may repeat one."""
    per_figure: bool = field(default=False, compare=False, repr=False)
    """Whether its points were typed as so many for each figure."""

    @property
    def count(self) -> int:
        """The figures in one copy."""
        return sum(figure.count for figure in self.figures)

    @property
    def all_special_rules(self) -> tuple[str, ...]:
        """The unit's special rules, and those of any of its lines."""
        return tuple(dict.fromkeys(name for figure in self.figures for name in figure.special_rules))

    def rules_of(self, figure: Figure) -> tuple[str, ...]:
        """Return the special rules that a line has besides those of its whole unit."""
        return tuple(name for name in figure.special_rules if name not in self.special_rules)

    @property
    def letters(self) -> list[str]:
        """The letters that tell the copies apart: A, B, ... Z, AA. A single unit has the empty string."""
        return [column_letters(copy) for copy in range(self.copies)] if self.copies > 1 else [""]


@dataclass(frozen=True)
class Roster:
    """An army: its units, its looks and its limit of points."""

    name: str
    units: tuple[Unit, ...]
    faction: Faction
    place: Place = field(compare=False)
    notes: str = ""
    emblem: Picture | None = None
    limit: float | None = None

    def fielded(self) -> Iterator[tuple[str, Unit]]:
        """Yield every unit on the table after the name that its card shows, copies one by one."""
        for unit in self.units:
            for letter in unit.letters:
                yield f"{unit.name} {letter}".rstrip(), unit

    def pictures(self) -> list[Picture]:
        """Return the emblem and the photos that the roster names."""
        return [picture for picture in (self.emblem, *(unit.photo for unit in self.units)) if picture]

    @property
    def unit_count(self) -> int:
        return sum(unit.copies for unit in self.units)

    @property
    def figure_count(self) -> int:
        return sum(unit.count * unit.copies for unit in self.units)

    @property
    def points(self) -> float | None:
        """The total of the units that have points, or None if none has."""
        priced = [unit.points * unit.copies for unit in self.units if unit.points is not None]
        return sum(priced) if priced else None

    @property
    def priced_count(self) -> int:
        """How many units have points. With fewer than all, `points` is not the army's cost."""
        return sum(unit.copies for unit in self.units if unit.points is not None)

    @property
    def points_in_words(self) -> str:
        """The army's cost as printed, such as "480 of 500 points". Empty if it has no points."""
        if self.points is None:
            return ""
        total = format_number(self.points) + (
            "" if self.limit is None else f" of {format_number(self.limit)}"
        )
        if self.priced_count == self.unit_count:
            return f"{total} points"
        return f"{total} points (partial: {self.priced_count:,} of {self.unit_count:,} units)"


def column_letters(index: int) -> str:
    """Return letters as a spreadsheet's columns have them: A for 0, Z for 25, AA for 26."""
    more, last = divmod(index, 26)
    return (column_letters(more - 1) if more else "") + chr(ord("A") + last)
