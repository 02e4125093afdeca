"""What a campaign file says of armies and units, under the names that it gives them."""

from typing import NamedTuple

from kitgen.core.problems import Place


class Named(NamedTuple):
    """A name or a path as it was typed, which means nothing until the armies are loaded."""

    text: str
    place: Place


class UnitEntry(NamedTuple):
    """Some figures of one unit."""

    unit: Named
    figures: int | None = None
    """How many, or None for all. With `lines`, their sum."""
    lines: tuple[tuple[Named, int], ...] = ()
    """How many of each kind, if the entry tells a squad's figures apart."""
    is_new: bool = False
    """Whether the unit joins its army here, as a reinforcement."""


class ArmyEntry(NamedTuple):
    """The units that one key of a result, such as `lost`, lists for one army."""

    army: Named
    units: tuple[UnitEntry, ...]


class Report(NamedTuple):
    """What a result says of the armies."""

    armies: tuple[Named, ...] = ()
    fought: tuple[ArmyEntry, ...] = ()
    """An army that is not listed fought with all that it had."""
    lost: tuple[ArmyEntry, ...] = ()
    recovered: tuple[ArmyEntry, ...] | None = None
    """None if kitgen is to roll."""
    reinforced: tuple[ArmyEntry, ...] = ()
    worth: tuple[tuple[Named, float], ...] = ()
    """The points of armies as their rosters listed them on the day."""
