"""An army list, read and checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from kitgen.core.appearance.factions import Faction
from kitgen.core.appearance.pictures import PictureFile
from kitgen.core.numbers import plain
from kitgen.core.problems import Place
from kitgen.core.words import title


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    weapon: str | None
    """The rules' weapon that it counts as; None where weapons are only names."""
    count: int = 1

    @property
    def title(self) -> str:
        name = title(self.name) if self.name == self.weapon else self.name
        return f"{self.count}× {name}" if self.count > 1 else name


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


@dataclass(frozen=True, slots=True)
class Picture:
    typed: str
    path: PictureFile = field(compare=False)
    place: Place = field(compare=False)


@dataclass(frozen=True, slots=True)
class Unit:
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
    """Its points are kitgen's estimate."""

    @property
    def count(self) -> int:
        return sum(figure.count for figure in self.figures)

    @property
    def all_special_rules(self) -> tuple[str, ...]:
        """The unit's, and those of any of its lines."""
        return tuple(dict.fromkeys(name for figure in self.figures for name in figure.special_rules))

    def rules_of(self, figure: Figure) -> tuple[str, ...]:
        """The special rules that a line has and the rest of its unit may not."""
        return tuple(name for name in figure.special_rules if name not in self.special_rules)

    @property
    def letters(self) -> list[str]:
        """What tells the copies apart: A, B, ... Z, AA. A single unit has no letter."""
        return [column_letters(copy) for copy in range(self.copies)] if self.copies > 1 else [""]


@dataclass(frozen=True)
class Roster:
    name: str
    units: tuple[Unit, ...]
    faction: Faction
    place: Place = field(compare=False)
    notes: str = ""
    emblem: Picture | None = None
    limit: float | None = None

    def fielded(self) -> Iterator[tuple[str, Unit]]:
        """Every unit on the table with the name that its card shows, copies one by one."""
        for unit in self.units:
            for letter in unit.letters:
                yield f"{unit.name} {letter}".rstrip(), unit

    def pictures(self) -> list[Picture]:
        return [picture for picture in (self.emblem, *(unit.photo for unit in self.units)) if picture]

    @property
    def unit_count(self) -> int:
        return sum(unit.copies for unit in self.units)

    @property
    def figure_count(self) -> int:
        return sum(unit.count * unit.copies for unit in self.units)

    @property
    def points(self) -> float | None:
        priced = [unit.points * unit.copies for unit in self.units if unit.points is not None]
        return sum(priced) if priced else None

    @property
    def priced_count(self) -> int:
        """The units that have points. With fewer than all, `points` is not the army's cost."""
        return sum(unit.copies for unit in self.units if unit.points is not None)

    @property
    def points_in_words(self) -> str:
        """Empty for an army without points."""
        if self.points is None:
            return ""
        total = plain(self.points) + ("" if self.limit is None else f" of {plain(self.limit)}")
        if self.priced_count == self.unit_count:
            return f"{total} points"
        return f"{total} points (partial: {self.priced_count:,} of {self.unit_count:,} units)"


def column_letters(index: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    more, last = divmod(index, 26)
    return (column_letters(more - 1) if more else "") + chr(ord("A") + last)
