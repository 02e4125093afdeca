"""Blocks that are drawn rather than written: diagrams, counters, measures and flowcharts."""

from dataclasses import dataclass
from typing import Literal

from kitgen.core.appearance.factions import Faction
from kitgen.core.document.text import Die

Role = Literal["friend", "foe", "area"]


@dataclass(frozen=True, slots=True)
class Disc:
    """A circle in a diagram."""

    x: float
    y: float
    radius: float
    role: Role
    label: str = ""


@dataclass(frozen=True, slots=True)
class Slab:
    """A rectangle in a diagram."""

    x: float
    y: float
    width: float
    height: float
    role: Role
    label: str = ""


@dataclass(frozen=True, slots=True)
class Miniature:
    """A figure's silhouette in a diagram. Friends face right, and foes left."""

    x: float
    y: float
    height: float
    icon: str
    role: Role


@dataclass(frozen=True, slots=True)
class Arrow:
    x: float
    y: float
    to_x: float
    to_y: float


@dataclass(frozen=True, slots=True)
class Caption:
    """Text in a diagram."""

    x: float
    y: float
    text: str
    width: float = 40


DiagramPart = Disc | Slab | Miniature | Arrow | Caption


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Diagram:
    """Shapes on a field 100 wide, placed by their centres, with y running down."""

    height: float
    shapes: tuple[DiagramPart, ...]
    description: str
    """What it shows, for a reader who cannot see it."""


@dataclass(frozen=True, slots=True)
class Marker:
    """A square counter, or `count` of them that are alike."""

    label: str
    value: str | Die = ""
    strong: bool = False
    count: int = 1
    quiet: bool = False
    back: "Marker | None" = None
    """Its other side, if that differs."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Markers:
    """Square counters that share their cuts."""

    markers: tuple[Marker, ...]
    track: bool = False
    """Whether these are spaces to put a counter on, rather than counters to cut out."""
    small: bool = False
    """Whether they are of the smaller size, for those that are many and have one short word."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Template:
    """A ring to cut out and hold over figures. Its outer edge is at true size."""

    title: str
    radius_inches: float
    """In the rules' inches, which the measure that it is printed in makes a true length."""
    caption: str


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Ruler:
    """A measuring strip at true size, with a tab for the next one to be glued on."""

    start: int
    length: int
    """Both are in the unit of the measure that it is printed in: whole inches or centimetres."""
    tab: bool
    back: str = ""
    """Words for its other side, where a printer's drift would spoil a scale."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class QrCode:
    """A QR code of a link, beside a title and some words on what scanning it does."""

    link: str
    title: str
    caption: str


@dataclass(frozen=True, slots=True)
class Exit:
    """An arrow from one box of a flowchart to another."""

    label: str
    target: int
    """The index in `Flowchart.stops` of the box that it leads to."""
    side: Faction | None
    taken: bool = False
    chance: str = ""


@dataclass(frozen=True, slots=True)
class Stop:
    """A box of a flowchart. One without exits is an end."""

    tag: str
    title: str
    exits: tuple[Exit, ...]
    side: Faction | None = None
    status: str = ""
    current: bool = False


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Flowchart:
    """Boxes joined by arrows. It starts at its first stop, from which every other can be reached."""

    stops: tuple[Stop, ...]
