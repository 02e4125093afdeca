"""A table's columns, and what each has been taken for."""

from dataclasses import dataclass, field

from kitgen.core.distances import unit_in_heading
from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.values import Scalar
from kitgen.core.words import key_as_words
from kitgen.reading.tables.contents import CellContents
from kitgen.reading.tables.layout import SheetRow


@dataclass(eq=False)
class SheetColumn:
    """One column of a table, and what is known of it so far."""

    at: int
    """Its index on the sheet."""
    heading: Scalar | None
    group: str
    """The heading above its own, where headings take two rows."""
    cells: list[Scalar]
    """Its cells on the rows of units."""
    key: str | None = None
    """The field that it is read as, if any."""
    hints: tuple[str, ...] = ()
    """The keys that its heading may stand for."""
    headed: bool = False
    """Whether its heading is one of kitgen's own."""
    guessed: bool = False
    """Whether the roster could be read without it, so that a cell that does not fit gets only a warning."""
    ticked: bool = False
    """Whether it holds ticks, so that its heading is the value for each ticked row."""
    settled: bool = False
    """Whether it is set aside for good, and needs no further message."""
    explained: bool = False
    """Whether it is set aside for what it is known to hold, and so cannot be a missing field."""
    ignored_words: set[str] = field(default_factory=set)
    """Words in it that are no value, and have been reported."""
    count_column: "SheetColumn | None" = None
    """For a weapon's column, the one beside it that says how many."""
    order: int = 0
    """The number in its heading: 2 for "weapon 2"."""

    @property
    def text(self) -> str:
        """Its heading, on one line."""
        return " ".join(self.heading.text.split()) if self.heading else ""

    @property
    def unit(self) -> str:
        """The unit of distance that its heading gives for its cells, such as "cm", or ""."""
        return unit_in_heading(self.text)

    @property
    def cell(self) -> Scalar:
        """The cell that messages about it point at."""
        return self.heading or self.cells[0]

    @property
    def description(self) -> str:
        """How a message refers to it."""
        return (
            f"the column {quoted(self.text)}"
            if self.heading
            else f"the column that holds {quoted(self.cell.text)}"
        )


@dataclass
class SheetColumns:
    """All the columns of one table."""

    all: list[SheetColumn]
    contents: CellContents
    rows: list[SheetRow]
    """The rows that may be units."""
    problems: Problems = field(default_factory=Problems)
    """Messages that are passed on only if the table turns out to be an army."""
    squad_carries: bool = False
    """Whether an empty squad cell means the squad above."""
    costs_by_line: bool = False
    """Whether each line of a squad has its own cost."""

    def holding(self, key: str) -> list[SheetColumn]:
        """Return the columns that are read as the field `key`."""
        return [column for column in self.all if column.key == key]

    def undecided(self) -> list[SheetColumn]:
        """Return the columns that are neither read as a field nor set aside yet."""
        return [column for column in self.all if not column.key and not column.settled]

    def read_as(self, column: SheetColumn, key: str, *, sure: bool = True) -> None:
        """Read a column as the field `key`, and say so: in a note, or in a warning if not `sure`."""
        column.key, column.guessed = key, key not in ("name", *self.contents.required)
        what = {"each": "the cost of one figure", "total": "the row's points"}.get(key, key_as_words(key))
        report = self.problems.note if sure else self.problems.warn
        report(
            column.cell.place,
            f"{column.description} is read as {what}",
            ""
            if sure
            else f"If that is right, head it '{key_as_words(key)}'. If not, move it to another sheet.",
        )

    def set_aside(self, column: SheetColumn, cause: str, remedy: str = "", *, doubtful: bool = False) -> None:
        """Leave a column unread, and say why: in a note, or in a warning if `doubtful`."""
        column.key, column.settled = None, True
        column.explained |= bool(remedy)
        report = self.problems.warn if doubtful else self.problems.note
        report(column.cell.place, f"{column.description} {cause}", remedy)
