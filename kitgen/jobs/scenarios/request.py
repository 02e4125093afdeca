"""What a player asks of a made-up scenario, as typed, and what that means."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from kitgen.core import limits
from kitgen.core.distances import parse_distance, split_unit
from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import TerrainKind
from kitgen.core.play.terrain_names import terrain_words
from kitgen.core.problems import Invalid, Place, Problems, option, quoted
from kitgen.core.words import Vocabulary, number_in_words
from kitgen.jobs.scenarios.catalogue.entries import Landscape, Mission, landscapes, missions
from kitgen.jobs.scenarios.layout.stage import LARGEST_TABLE, SMALLEST_TABLE, USUAL_TABLE

Entry = TypeVar("Entry", bound=Mission | Landscape)

_MOST_FEET = 6
"""A table of 6x4, with no unit, is in feet."""
_LONGEST_TEXT = 1000
_HOW_TO_MEASURE = "Write its width and depth, such as 48x36, 4x3ft or 120x90cm."
_HOW_TO_LIST = 'Write a number and a kind for each, such as "3 woods, 2 buildings".'
_NUMBERS = {"a": 1, "an": 1, "no": 0} | {number_in_words(number): number for number in range(1, 11)}
_NUMBER_FIRST = re.compile(
    rf"(?P<count>[0-9]+(?![0-9.])|(?:{'|'.join(_NUMBERS)})(?= ))(?: ?[x×*] | ?× ?| ?)(?P<kind>\D+)",
    re.IGNORECASE,
)
_NUMBER_LAST = re.compile(r"(?P<kind>[^\W\d]\D*?)(?:(?: x|[ :=×*(])+(?P<count>[0-9]+)\)?)?", re.IGNORECASE)


@dataclass(frozen=True)
class ScenarioRequest:
    """What to make up. Each text is as typed, and an empty one leaves the choice to the seed."""

    seed: int
    mission: str = ""
    landscape: str = ""
    table: str = ""
    """Such as 48x36, 4x3ft or 120x90cm. The default is 48 by 36 inches."""
    terrain: str = ""
    """All that the player owns, such as "3 woods, 2 buildings"."""


@dataclass(frozen=True)
class Wishes:
    """A request, read and checked."""

    seed: int
    mission: Mission | None
    landscape: Landscape | None
    table: tuple[int, int]
    owned: tuple[str, ...] | None
    """The kind of each piece that the player owns, or None if any terrain will do."""
    own_kinds: Sequence[TerrainKind]


def read_request(request: ScenarioRequest, own_kinds: Sequence[TerrainKind] = ()) -> Wishes:
    """Check a request. Raises KitgenError with every fault, each at the name of its option."""
    problems = Problems()

    @contextmanager
    def reading(name: str) -> Iterator[None]:
        try:
            yield
        except Invalid as wrong:
            problems.error(Place(option(name)), wrong.cause, wrong.remedy)

    if type(request.seed) is not int or request.seed < 0:
        problems.error(
            Place(option("seed")), f"{request.seed!r} is not a seed", "Give a whole number from 0 up."
        )
    with reading("mission"):
        mission = _entry_named(request.mission, "mission", missions())
    with reading("landscape"):
        landscape = _entry_named(request.landscape, "landscape", landscapes())
    with reading("table"):
        table = _parse_table(request.table) if request.table.strip() else USUAL_TABLE
    with reading("terrain"):
        owned = _parse_terrain(request.terrain, own_kinds) if request.terrain.strip() else None
    problems.raise_errors()
    return Wishes(request.seed, mission, landscape, table, owned, own_kinds)


def _entry_named(typed: str, noun: str, entries: Mapping[str, Entry]) -> Entry | None:
    others = {key: (entry.name, *entry.also) for key, entry in entries.items()}
    return entries[Vocabulary(noun, entries, others).choose(typed)] if typed.strip() else None


def _parse_table(typed: str) -> tuple[int, int]:
    """Read a table's size, as whole inches. A unit that is given once is meant for both sides."""
    in_feet = re.sub(r"(?<!['′])['’′](?!['′])", "ft", typed[:_LONGEST_TEXT])
    sides = [split_unit(side.strip()) for side in re.split(r"[x×*]|by|, ", in_feet, flags=re.IGNORECASE)]
    try:
        if len(sides) != 2:
            raise Invalid("", "")
        bare = [parse_distance(number) for number, _ in sides]
        shared = sides[1][1] or sides[0][1] or ("ft" if max(bare) <= _MOST_FEET else "in")
        width, depth = (int(parse_distance(f"{number} {unit or shared}")) for number, unit in sides)
    except Invalid:
        raise Invalid(f"{quoted(typed)} is not the size of a table", _HOW_TO_MEASURE) from None
    # A tape's 183 cm is six feet, though the rules' inch is 2.5 cm.
    if "in" not in (shared, sides[0][1]):
        width, depth = (LARGEST_TABLE if side == LARGEST_TABLE + 1 else side for side in (width, depth))
    if min(width, depth) < SMALLEST_TABLE or max(width, depth) > LARGEST_TABLE:
        fault = "small" if min(width, depth) < SMALLEST_TABLE else "large"
        sides_allowed = f"{format_inches(SMALLEST_TABLE)} to {format_inches(LARGEST_TABLE)} (60 to 180 cm)"
        cause = f"a table of {format_inches(width)} by {format_inches(depth)} is too {fault}"
        raise Invalid(cause, f"Each side may be {sides_allowed}. {_HOW_TO_MEASURE}")
    return width, depth


def _parse_terrain(typed: str, own_kinds: Sequence[TerrainKind]) -> tuple[str, ...]:
    """Read a list such as "3 woods, a hill and walls x4", and return the kind of each piece."""
    if len(typed) > _LONGEST_TEXT:
        raise Invalid(f"the list is over the limit of {_LONGEST_TEXT:,} characters", _HOW_TO_LIST)
    kinds = terrain_words(kind.name for kind in own_kinds)
    pieces: list[str] = []
    for part in re.split(r"[,;+&\n]|\band\b", typed.strip().rstrip("."), flags=re.IGNORECASE):
        item = " ".join(part.split())
        if item.lower() in ("", "none", "nothing"):
            continue
        found = _NUMBER_FIRST.fullmatch(item) or _NUMBER_LAST.fullmatch(item)
        if not found:
            raise Invalid(f"{quoted(item)} is not a number of pieces of one kind", _HOW_TO_LIST)
        number = (found["count"] or "a").lower()
        count = _NUMBERS[number] if number in _NUMBERS else int(number)
        if len(pieces) + count > limits.TERRAIN:
            raise Invalid(f"this is too much terrain: a map holds {limits.TERRAIN} pieces", "List fewer.")
        pieces += [kinds.choose(found["kind"])] * count
    return tuple(sorted(pieces))
