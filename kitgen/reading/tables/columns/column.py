"""A table's columns, and what each has been taken for."""

from dataclasses import dataclass, field

from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.values import Scalar
from kitgen.core.words import label
from kitgen.reading.tables.contents import CellContents
from kitgen.reading.tables.layout import SheetRow


@dataclass(eq=False)
class SheetColumn:
    at: int
    heading: Scalar | None
    group: str
    cells: list[Scalar]
    """Those on the rows of units."""
    key: str | None = None
    hints: tuple[str, ...] = ()
    """The keys that its heading may stand for."""
    headed: bool = False
    """Its heading is one of kitgen's own."""
    guessed: bool = False
    """The roster could be read without it, so a cell that does not fit gets only a warning."""
    ticked: bool = False
    """Its heading is the value, for each row with a tick."""
    settled: bool = False
    """Set aside, and all has been said of it."""
    explained: bool = False
    """Set aside for what it is known to hold."""
    passed_over: set[str] = field(default_factory=set)
    """Words in it that are no value, and of which all has been said."""
    times: "SheetColumn | None" = None
    """Beside a weapon's column, the one that says how many."""
    order: int = 0
    """2 for "weapon 2"."""

    @property
    def text(self) -> str:
        return " ".join(self.heading.text.split()) if self.heading else ""

    @property
    def cell(self) -> Scalar:
        return self.heading or self.cells[0]

    @property
    def called(self) -> str:
        return (
            f"the column {quoted(self.text)}"
            if self.heading
            else f"the column that holds {quoted(self.cell.text)}"
        )


@dataclass
class SheetColumns:
    all: list[SheetColumn]
    contents: CellContents
    rows: list[SheetRow]
    """Those that may be units."""
    problems: Problems = field(default_factory=Problems)
    """Said only if the table turns out to be an army."""
    squad_carries: bool = False
    """An empty squad cell means the squad above."""
    costs_by_line: bool = False
    """Each line of a squad has its own cost."""

    def of(self, key: str) -> list[SheetColumn]:
        return [column for column in self.all if column.key == key]

    def unread(self) -> list[SheetColumn]:
        return [column for column in self.all if not column.key and not column.settled]

    def take(self, column: SheetColumn, key: str, *, sure: bool = True) -> None:
        column.key, column.guessed = key, key not in ("name", *self.contents.required)
        what = {"each": "the cost of one figure", "total": "the row's points"}.get(key, label(key))
        say = self.problems.note if sure else self.problems.warn
        say(
            column.cell.place,
            f"{column.called} is read as {what}",
            "" if sure else f"If that is right, head it '{label(key)}'. If not, move it to another sheet.",
        )

    def set_aside(self, column: SheetColumn, cause: str, remedy: str = "", *, doubtful: bool = False) -> None:
        column.key, column.settled = None, True
        column.explained |= bool(remedy)
        say = self.problems.warn if doubtful else self.problems.note
        say(column.cell.place, f"{column.called} {cause}", remedy)
