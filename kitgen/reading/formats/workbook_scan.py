"""A first pass over xlsx and ods, for what calamine hides or cannot survive.

It finds each sheet's extent before any memory is spent on it, its merged ranges, and its broken
formulas, which calamine reads as empty cells.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from xml.parsers import expat

from kitgen.core import limits
from kitgen.core.problems import Place, refusal
from kitgen.reading.tables.grid import check_extent

NO_STORED_VALUE = "#NO VALUE!"
PICTURE = "#PICTURE!"
_PICTURE_FORMULA = re.compile(r"(?:IMAGE|DISPIMG)\(", re.IGNORECASE)
Attributes = dict[str, str]


@dataclass
class Survey:
    place: Place
    rows: int = 0
    columns: int = 0
    broken: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)
    """Top, left, bottom and right, inclusive."""
    hidden: list[range] = field(default_factory=list)
    """Rows."""
    own_text: dict[tuple[int, int], str] = field(default_factory=dict)
    """Of the cells under a text box, whose words calamine adds to theirs."""
    floating_picture: bool = False

    def reach(self, rows: int, columns: int) -> None:
        if rows > self.rows or columns > self.columns:
            self.rows, self.columns = max(self.rows, rows), max(self.columns, columns)
            check_extent(self.rows, self.columns, self.place)


@dataclass
class _TextBudget:
    """Repeats and shared texts can swell a few bytes of XML into gigabytes."""

    file: str
    spent: int = 0

    def spend(self, characters: int) -> None:
        self.spent += characters
        if self.spent > limits.UNPACKED_BYTES:
            cause = f"the workbook is over the limit of {limits.UNPACKED_BYTES >> 20} MB unpacked"
            raise refusal(Place(self.file), cause, "Copy the army into a new workbook.")


def survey_workbook(data: bytes, file: str) -> dict[str, Survey]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_unpacked_size(archive, file)
        members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        # calamine ignores letter case, and must not be given other cells than those surveyed.
        if len(members) < len(archive.namelist()):
            raise ValueError("two of its parts share a name")
        if "content.xml" in members and not any(name.startswith("xl/") for name in members):
            scan = _OdsScan(file)
            _parse(archive, members["content.xml"], scan.start, scan.end, scan.text)
            return scan.sheets
        sheets, text = {}, _TextBudget(file)
        shared = _shared_lengths(archive, members.get("xl/sharedstrings.xml"))
        for name, member in _xlsx_sheets(archive, members).items():
            sheet = _XlsxScan(Survey(Place(file, cell=name)), shared, text)
            _parse(archive, members[member], sheet.start, sheet.end, sheet.text)
            drawings = _linked(archive, members, member, "drawing")
            sheet.survey.floating_picture = any(_linked(archive, members, one, "image") for one in drawings)
            sheets[name] = sheet.survey
        return sheets


def _check_unpacked_size(archive: zipfile.ZipFile, file: str) -> None:
    _TextBudget(file).spend(sum(member.file_size for member in archive.infolist()))
    # A member that lies about its size fails its checksum here, having been read only that far.
    if damaged := archive.testzip():
        raise zipfile.BadZipFile(f"{damaged} is damaged")


def _parse(
    archive: zipfile.ZipFile,
    member: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    def refuse_entities(*_: object) -> None:
        raise ValueError("it defines XML entities")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.EntityDeclHandler = refuse_entities
    with archive.open(member) as stream:
        parser.ParseFile(stream)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _xlsx_sheets(archive: zipfile.ZipFile, members: dict[str, str]) -> dict[str, str]:
    targets: dict[str, str] = {}
    sheets: dict[str, str] = {}

    def relationship(tag: str, attributes: Attributes) -> None:
        if _local(tag) == "Relationship":
            target = attributes["Target"].replace("\\", "/").lower()
            targets[attributes["Id"]] = posixpath.normpath(posixpath.join("/xl", target))[1:]

    def sheet(tag: str, attributes: Attributes) -> None:
        if _local(tag) == "sheet":
            link = next(value for key, value in attributes.items() if key.endswith(":id"))
            if targets[link] in sheets.values():
                raise ValueError("two sheets share their cells")
            sheets[attributes["name"]] = targets[link]

    _parse(archive, members["xl/_rels/workbook.xml.rels"], relationship)
    _parse(archive, members["xl/workbook.xml"], sheet)
    return sheets


def _linked(archive: zipfile.ZipFile, members: dict[str, str], part: str, kind: str) -> list[str]:
    """The first part of a kind that `part` refers to. The cells need none, so damage is passed over."""
    folder, name = posixpath.split(part)
    found: list[str] = []

    def relationship(_: str, attributes: Attributes) -> None:
        if attributes.get("Type", "").endswith(f"/{kind}") and not found:
            target = attributes.get("Target", "").replace("\\", "/").lower()
            found.append(posixpath.normpath(posixpath.join("/", folder, target))[1:])

    with suppress(KeyError, ValueError, expat.ExpatError):
        _parse(archive, members[f"{folder}/_rels/{name}.rels"], relationship)
    return found


def _shared_lengths(archive: zipfile.ZipFile, member: str | None) -> list[int]:
    """The length of each text that cells can refer to by its number."""
    lengths: list[int] = []

    def start(tag: str, attributes: Attributes) -> None:
        if _local(tag) == "si":
            lengths.append(0)
        elif int(attributes.get("uniqueCount", 0)) > limits.WORKBOOK_CELLS:
            raise ValueError("it claims more texts than it can hold")

    def text(text: str) -> None:
        if lengths:
            lengths[-1] += len(text)

    if member:
        _parse(archive, member, start, text=text)
    return lengths


def _position(reference: str) -> tuple[int, int]:
    match = re.fullmatch(r"\$?([A-Z]{1,7})\$?([0-9]{1,10})", reference.upper())
    if not match:
        raise ValueError(f"{reference[:20]} is not a cell")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1


class _XlsxScan:
    def __init__(self, survey: Survey, shared: list[int], budget: _TextBudget) -> None:
        self.survey, self.shared, self.budget = survey, shared, budget
        self.row = self.column = -1
        self.kind = self.value = ""
        self.formula = self.in_value = self.rich = False
        self.written = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = _local(tag)
        if tag == "c":
            if "r" in attributes:
                self.row, self.column = _position(attributes["r"])
            else:
                self.column += 1
            self.kind, self.value, self.formula = attributes.get("t", ""), "", False
            self.rich, self.written = "vm" in attributes, ""
        elif tag in ("v", "is", "f"):
            self.survey.reach(self.row + 1, self.column + 1)
            self.formula |= tag == "f"
            self.in_value = tag != "f"
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
            if attributes.get("hidden") in ("1", "true"):
                self.survey.hidden.append(range(self.row, self.row + 1))
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self.survey.merged.append((*_position(first), *_position(last or first)))

    def text(self, text: str) -> None:
        if self.in_value and len(self.value) < 100:
            self.value += text
        elif self.formula and len(self.written) < 100:
            self.written += text

    def end(self, tag: str) -> None:
        if _local(tag) == "c":
            self.in_value = False
            if self.kind == "s" and self.value.strip():
                self.budget.spend(self.shared[int(self.value)])
            elif self._is_picture():
                self.survey.broken[self.row, self.column] = PICTURE
            elif self.kind == "e":
                self.survey.broken[self.row, self.column] = self.value or NO_STORED_VALUE
            elif self.formula and not self.value and self.kind != "str":
                self.survey.broken[self.row, self.column] = NO_STORED_VALUE

    def _is_picture(self) -> bool:
        """Excel stores one as #VALUE!, as it does a formula's #SPILL!. Other programs use a formula."""
        if self.formula:
            return bool(_PICTURE_FORMULA.search(self.written)) and (not self.value or self.value[0] in "#=")
        return self.rich and self.kind == "e"


class _OdsScan:
    _CELLS = ("table:table-cell", "table:covered-table-cell")
    _FLOATING = ("draw:", "office:annotation")

    def __init__(self, file: str) -> None:
        self.file = file
        self.sheets: dict[str, Survey] = {}
        self.survey = Survey(Place(file))
        self.row = self.column = 0
        self.row_repeats = self.repeats = 1
        self.cell: Attributes = {}
        self.shown, self.length = "", 0
        self.has_paragraph = False
        self.budget = _TextBudget(file)
        self.paragraphs: list[list[str]] = []
        self.floating = 0
        """How deep the parser is in shapes and comments, which lie over a cell."""
        self.covered = self.in_paragraph = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag.startswith(self._FLOATING):
            self.floating += 1
            # A chart keeps a picture of itself.
            of_chart = "ObjectReplacements" in attributes.get("xlink:href", "")
            self.survey.floating_picture |= tag == "draw:image" and not of_chart
        elif tag in self._CELLS:
            self.paragraphs, self.covered = [], False
            self.cell, self.shown, self.has_paragraph = attributes, "", False
            self.length = 0
            self.repeats = _repeats(attributes, "table:number-columns-repeated")
            down = _repeats(attributes, "table:number-rows-spanned")
            across = _repeats(attributes, "table:number-columns-spanned")
            if down > 1 or across > 1:
                self.survey.merged.append(
                    (self.row, self.column, self.row + down - 1, self.column + across - 1)
                )
        elif tag == "text:p":
            self.has_paragraph = True
            self.covered |= self.floating > 0
            if not self.floating:
                self.in_paragraph = True
                self.paragraphs.append([])
        elif tag == "text:line-break":
            self._keep("\n")
        elif tag == "text:s":
            spaces = _repeats(attributes, "text:c")
            self.length += spaces
            self.budget.spend(spaces)
            self._keep(" " * spaces)
        elif tag == "table:table-row":
            self.column, self.row_repeats = 0, _repeats(attributes, "table:number-rows-repeated")
            if attributes.get("table:visibility") in ("collapse", "filter"):
                self.survey.hidden.append(range(self.row, self.row + self.row_repeats))
        elif tag == "table:table":
            name = attributes.get("table:name", "")
            if name in self.sheets:
                raise ValueError("two sheets share a name")
            self.survey = self.sheets[name] = Survey(Place(self.file, cell=name))
            self.row = 0

    def text(self, text: str) -> None:
        self.length += len(text)
        self.shown = (self.shown + text)[:100]
        self._keep(text)

    def _keep(self, text: str) -> None:
        if self.in_paragraph and not self.floating and self.paragraphs:
            self.paragraphs[-1].append(text)

    def end(self, tag: str) -> None:
        if tag.startswith(self._FLOATING):
            self.floating -= 1
        elif tag == "text:p" and not self.floating:
            self.in_paragraph = False
        elif tag in self._CELLS:
            self._end_cell()
        elif tag == "table:table-row":
            self.row += self.row_repeats

    def _end_cell(self) -> None:
        typed, formula = "office:value-type" in self.cell, "table:formula" in self.cell
        if typed or formula or any(key.startswith("office:") for key in self.cell):
            self.survey.reach(self.row + self.row_repeats, self.column + self.repeats)
            stored = self.length + len(self.cell.get("office:string-value", ""))
            self.budget.spend(stored * self.repeats * self.row_repeats)
        if self.covered and self.cell.get("office:value-type") == "string":
            self.survey.own_text[self.row, self.column] = "\n".join(map("".join, self.paragraphs))
        shown = self.shown.strip()
        if self.cell.get("calcext:value-type") == "error" or (
            formula and re.fullmatch(r"#.{1,15}[!?]|#N/A|Err:[0-9]+", shown)
        ):
            self._mark_broken(shown)
        elif formula and not typed and not self.has_paragraph:
            self._mark_broken(NO_STORED_VALUE)
        self.column += self.repeats

    def _mark_broken(self, error: str) -> None:
        self.survey.reach(self.row + self.row_repeats, self.column + self.repeats)
        for row in range(self.row, self.row + self.row_repeats):
            for column in range(self.column, self.column + self.repeats):
                self.survey.broken[row, column] = error or NO_STORED_VALUE


def _repeats(attributes: Attributes, key: str) -> int:
    count = int(attributes.get(key, 1))
    if count < 1:
        raise ValueError(f"{key} is {count}")
    return count
