"""Reads the missions, landscapes and twists from the data files beside this one, which explain their keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

Effects = Mapping[str, str | int | bool]


@dataclass(frozen=True)
class Mission:
    """What a game is about: its story, zones, victory and length, and the steps that even it."""

    key: str
    name: str
    titles: Sequence[str]
    story: str
    win_by: str
    turns: int
    zones: Sequence[Sequence[int]]
    helps: Mapping[str, Sequence[str]]
    also: Sequence[str] = ()
    """Its other names."""
    story_without_armies: str = ""
    """Only a mission that treats both sides alike has one."""
    lengthwise: bool = False
    markers: Sequence[Sequence[int]] = ()
    marker_names: Sequence[str] = ()
    crowded: Mapping[str, Any] = field(default_factory=dict)
    """Other `zones` and `markers`, for a table on which the usual zones cannot grow to hold the armies."""
    under_marker: str = ""
    """The kind of terrain that the first marker stands on, where there is room."""
    in_zone: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The terrain in a role's zone. A "shelter" is whatever gives most cover in the landscape."""
    goal: Sequence[int] = ()
    through: int = 0
    """The percentage of the attacker's units that make a breakthrough."""
    road: Mapping[str, int] = field(default_factory=dict)
    rules: Mapping[str, Effects] = field(default_factory=dict)
    cover: Mapping[str, int] = field(default_factory=dict)
    late: Mapping[str, tuple[int, str]] = field(default_factory=dict)

    @property
    def sides_alike(self) -> bool:
        """Whether it treats both sides alike, so that neither really attacks."""
        return bool(self.story_without_armies)


@dataclass(frozen=True)
class Landscape:
    """A kind of country: what stands in it, and what things there are called."""

    key: str
    name: str
    also: Sequence[str]
    scene: str
    places: Sequence[str]
    pieces: Mapping[str, Sequence[int]]
    street: Sequence[str]
    names: Mapping[str, str | Sequence[str]]
    straight_roads: bool = False


@dataclass(frozen=True)
class TwistEntry:
    """A special rule that any mission may get."""

    name: str
    effects: Effects
    story: str
    needs: str = ""


def _entries(name: str) -> dict[str, Any]:
    text = Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8")
    entries: dict[str, Any] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return entries


@cache
def missions() -> Mapping[str, Mission]:
    """Return every mission, by its key."""
    return {key: Mission(key, **values) for key, values in _entries("missions").items()}


@cache
def landscapes() -> Mapping[str, Landscape]:
    """Return every landscape, by its key."""
    return {key: Landscape(key, **values) for key, values in _entries("landscapes").items()}


@cache
def twists() -> Sequence[TwistEntry]:
    """Return every twist."""
    return [TwistEntry(name, **values) for name, values in _entries("twists").items()]
