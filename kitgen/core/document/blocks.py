"""The blocks that cards and sheets are made of. They know no game and no paper size."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from kitgen.core.appearance.factions import Faction
from kitgen.core.appearance.pictures import PictureFile
from kitgen.core.document.charts import BarChart, Histogram
from kitgen.core.document.drawings import Diagram, Flowchart, Markers, QrCode, Ruler, Template
from kitgen.core.document.maps import TableMap
from kitgen.core.document.text import Die, Text

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Heading:
    """A section's title, with an optional number before it and an `aside` after it."""

    text: Text
    number: str = ""
    aside: str = ""
    minor: bool = False


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Paragraph:
    text: Text
    marker: str = ""
    """A bullet or number that hangs to the left."""
    small: bool = False
    leads: bool = False
    """Whether it introduces the next block, and so stays on that block's page."""
    spread: bool = False
    """If it fits one line, its double spaces widen to fill it."""


@dataclass(frozen=True, slots=True)
class Stat:
    """A labelled number or die, such as a figure's move."""

    label: str
    value: str | Die
    caption: Text = ""
    boxed: bool = False
    beside: tuple[str, str] | None = None
    """In a card's strip: a smaller number next to the value, over a word that says what it is."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class StatRow:
    """A row of stats, each over its caption."""

    stats: tuple[Stat, ...]


@dataclass(frozen=True, slots=True)
class Cell:
    """One cell of a table."""

    text: Text = ""
    under: Text = ""
    """A smaller second line."""
    shade: float | None = None
    """From 0 to 1, for a cell that is shaded by its value."""
    big: bool = False
    side: Faction | None = None
    """The side whose colour the cell takes. Its badge must stand in the cell or over it, for grey print."""


@dataclass(frozen=True, slots=True)
class Column:
    """The heading and layout of one column of a table."""

    head: Text = ""
    align: Align = "centre"
    grow: float = 0
    """This column's share of any spare width."""
    wraps: bool = False
    group: str = ""
    """A heading over neighbouring columns."""
    even: bool = False
    """As wide as the table's other even columns."""
    boxed: bool = False
    """Whether its cells are ruled off as boxes to write in."""
    wants: float = 0
    """The width in ems that it takes if there is room, so that it lines up with another table's."""


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a table."""

    cells: tuple[Cell, ...]
    note: Text = ""
    """A line under the row, as wide as the table."""
    height: float = 0
    """The least height, in lines."""
    nested: bool = False
    """Belongs to the row above."""


@dataclass(frozen=True, slots=True)
class Band:
    """A heading across a table, for the rows below it."""

    text: Text
    aside: Text = ""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Table:
    columns: tuple[Column, ...]
    rows: tuple[Row | Band, ...]
    repeated: int = 1
    """How many columns name the row, and come again if the table is too wide for one piece."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Panel:
    """Blocks set apart from the flow, such as a worked example."""

    title: str
    blocks: tuple["Block", ...]


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Columns:
    """Two runs of blocks, side by side where they fit a page, and otherwise one after the other."""

    left: tuple["Block", ...]
    right: tuple["Block", ...]
    share: float = 0.5
    """The left column's share of the width."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Balanced:
    """Blocks that flow down two columns of about the same length."""

    blocks: tuple["Block", ...]


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Room:
    """Lines to write on, which take up the rest of the page if enough of it is left."""

    title: str = "Notes"


@dataclass(frozen=True, slots=True, weakref_slot=True)
class NewPage:
    """A page break."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class CardPicture:
    """The front of a card at poker size, shown on a sheet that explains the cards."""

    card: "Card"
    description: str = ""
    """What it shows, for a reader who cannot see it."""


Block = (
    Heading | Paragraph | StatRow | Table | Panel | Columns | Balanced | Room | NewPage | CardPicture
    | BarChart | Histogram | Diagram | Markers | Template | Ruler | Flowchart | TableMap | QrCode
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Face:
    """What is on one side of a card."""

    subtitle: str
    blocks: tuple[Block, ...]
    remarks: tuple[Paragraph, ...] = ()
    """Free text: the first thing to move to a second card."""
    foot: tuple[Block, ...] = ()
    """Blocks that stand at the bottom, under a rule."""
    strip: tuple[Stat, ...] = ()
    """The stats that are rolled most, at the same place on every card."""
    tab: str = ""
    """A few words that stand out in the head."""
    figures: tuple[str, ...] = ("trooper",)
    """The silhouettes that fill any spare room, one a figure."""
    silhouette: str = "trooper"
    briefer: Callable[[], "Face"] | None = field(default=None, compare=False, repr=False)
    """Makes the same face in less room, for a card that this one does not fit."""


@dataclass(frozen=True, slots=True)
class Card:
    """A unit's card."""

    title: str
    faction: Faction
    front: Face
    back: Face | None
    imprint: str
    """The rules' name and version."""
    letter: str = ""
    """Which copy of the unit it is, if there are several, or which copies share it."""
    price: str = ""
    photo: PictureFile | None = None
    apart: tuple["Card", ...] = field(default=(), compare=False, repr=False)
    """Each copy's own card, if they share this one. These are printed if sharing would save no cards."""
    mark: str = ""
    """A word on a flag in its head, by which it is picked out of a deck."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """A document of one or more full pages, such as an army list."""

    kicker: str
    """The small line over the title."""
    title: str
    imprint: str
    """The rules' name and version."""
    blocks: tuple[Block, ...]
    faction: Faction | None = None
    flowing: bool = False
    """Whether it is mostly prose, which WeasyPrint sets where it can."""
    pages: int = 0
    """The type shrinks to keep to this many pages, if it can."""
    true_size: bool = False
    """Whether it is cut out or measured with.

    If so it carries a scale bar, and has backs of its own when printed double-sided.
    """
    one_sided: bool = False
    """Whether it is in use all game, and so should not share a sheet of paper with another such piece."""
    smallest: float = 0
    """The smallest type for its front. It takes more pages rather than go below that."""
    standalone: bool = False
    """Whether it is for a club's own game, so that its foot credits the game that this is based on."""


def row(*cells: Cell | Text, note: Text = "", height: float = 0) -> Row:
    """Make a table's row from cells or bare texts."""
    return Row(tuple(cell if isinstance(cell, Cell) else Cell(cell) for cell in cells), note, height)


def bullets(*items: Text) -> tuple[Paragraph, ...]:
    """Make a bulleted list of the items that are not empty."""
    return tuple(Paragraph(item, "•") for item in items if item)


def numbered(*items: Text) -> tuple[Paragraph, ...]:
    """Make a numbered list."""
    return tuple(Paragraph(item, str(number)) for number, item in enumerate(items, 1))
