"""Finds the armies in a workspace's files, and reads them as unchecked drafts."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.core.problems import Invalid, KitgenError, Place, Problem, Problems, quoted
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import Vocabulary
from kitgen.jobs.loading.armies import load_armies
from kitgen.jobs.loading.rules_choice import STAT_HEADINGS, RulesChooser, TableRules
from kitgen.jobs.plain.rosters import unit_values
from kitgen.reading.documents import FileKind, read_documents
from kitgen.reading.files import TABLE_SUFFIXES, TEXT_SUFFIXES
from kitgen.reading.roster.reader import ROSTER, roster_name
from kitgen.reading.source import FileArgument
from kitgen.web.engine.identity.ids import Ids
from kitgen.web.engine.messages import Missing
from kitgen.web.engine.recent import RecentCache
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, Plain, plain_from_node
from kitgen.web.engine.saving.roster_keys import armies_in, key_as_typed, unit_keys
from kitgen.web.engine.scanning import files_holding, finding_of
from kitgen.web.engine.session import Session

_ARMY_SEPARATOR = "//"
"""Between a file and the number of one of its armies. No file's name holds it."""
_NO_IDS = Ids("")
LEFT_OUT_FOLDER = "not-included"
"""Where a copied army looks for the rules and pictures that did not come with it. Nothing is put there."""
_OUTLINES = RecentCache(4096)
_ADVICE_FOR_TERMINALS = re.compile(r"[^.]*(?:'kitgen [a-z]|\ufdd0)[^.]*\.?")
"""A sentence that names a command or an option."""


class Outline(NamedTuple):
    """What a search of every army needs to know of one."""

    name: str
    rules: str
    """As typed."""


@dataclass(frozen=True)
class Draft:
    """An army as its file has it, whether or not it is finished or correct."""

    army: str
    """What the pages call it: its file and, unless it was the file's first army, a number that it keeps."""
    file: str
    top: dict[str, Plain]
    """The army's keys and values, with each key spelled as in the file."""
    document: Document | None = None
    """None for a spreadsheet, and for a file that cannot be parsed."""
    path: KeyPath = ()
    """Where the army is in the document."""
    problems: tuple[Problem, ...] = ()
    """The problems met in reading the file."""
    ids: Ids = _NO_IDS
    file_ids: tuple[Ids, ...] = ()
    """Those of every army in the file, as it was read."""

    def unit_index(self, unit: object) -> int | None:
        """Return the index of a unit that a page names by its id or its index, or None if it is gone."""
        if isinstance(unit, int):
            return unit if 0 <= unit < len(self.units) else None
        return self.ids.place_of(unit)

    @property
    def ids_to_save(self) -> tuple[Ids, ...]:
        """The ids of every army in the file, with this one's as they now are."""
        return tuple(self.ids if army.id == self.ids.id else army for army in self.file_ids)

    def value(self, key: str) -> Plain:
        """Return the value of one of the army's own keys, however the file spells it, or None."""
        return self.top.get(key_as_typed(self.top, key, ROSTER.names))

    def text(self, key: str) -> str:
        """Return the value of one of the army's own keys if it is text, and otherwise empty text."""
        value = self.value(key)
        return value if isinstance(value, str) else ""

    @property
    def units(self) -> list[Plain]:
        units = self.value("units")
        return units if isinstance(units, list) else []


def is_spreadsheet(file: str) -> bool:
    return file.lower().endswith((*TABLE_SUFFIXES, *TEXT_SUFFIXES))


def is_left_out(typed: str) -> bool:
    """Whether a path is that of rules or a picture which did not come with an imported army."""
    return typed.startswith(f"{LEFT_OUT_FOLDER}/")


def document_files(session: Session) -> list[str]:
    """Return the files that hold armies, rules or scenarios."""
    return files_holding(session.workspace, "roster", "house-rules", "scenario")


def army_files(session: Session) -> list[str]:
    """Return the files that hold armies, or seem to and cannot be read."""
    return files_holding(session.workspace, "roster")


def documents_of_kind(session: Session, kind: FileKind) -> Iterator[Document]:
    """Yield the workspace's files of one kind, such as house rules. Unreadable files are passed over."""
    for file in files_holding(session.workspace, kind):
        with suppress(KitgenError, Invalid):
            if (document := session.document(file)).top_paths() == [(0,)]:
                yield document


def outlines_in(session: Session, file: str) -> list[Outline]:
    """Return the name and rules of each army in a file, which is parsed only if it has changed."""

    def read() -> list[Outline]:
        stem = posixpath.splitext(posixpath.basename(file))[0]
        drafts = drafts_in_file(session, file)
        return [Outline(draft.text("name") or stem, draft.text("rules")) for draft in drafts if draft.top]

    contents, revision = finding_of(session.workspace, file)
    return _OUTLINES.get((file, revision), read) if contents == "roster" else []


def drafts_in_file(
    session: Session, file: str, *, remember: bool = False, rules: FileArgument | None = None
) -> list[Draft]:
    """Return a file's armies. A file that cannot be read gives one empty draft, which holds its problems.

    `remember` is as for `Ledger.ids_of`. `rules` are those to read a table or a typed list by.
    """
    try:
        data = session.read(file)
        if is_spreadsheet(file):
            found = session.spreadsheet_cache.get(
                (file, data, rules), lambda: _drafts_in_spreadsheet(session, file, rules)
            )
        else:
            found = drafts_in_document(Document.from_bytes(file, data))
        if not found and finding_of(session.workspace, file).contents == "roster":
            raise Invalid("this file has no list of units", "Check the spelling of the line above its units.")
        if not all(draft.top for draft in found):
            return found
        ids = session.ledger.ids_of(file, [draft.top for draft in found], remember=remember)
    except KitgenError as error:
        return [Draft(file, file, {}, problems=_for_players(error.problems))]
    except Missing:
        raise
    except Invalid as wrong:
        return [Draft(file, file, {}, problems=wrong.at(Place(file)).problems)]
    return [
        replace(draft, army=army_name(file, own.id), ids=own, file_ids=ids)
        for draft, own in zip(found, ids, strict=True)
    ]


def drafts_in_document(document: Document) -> list[Draft]:
    """Return a parsed file's armies, without their ids."""
    return [Draft(document.file, document.file, top, document, at) for at, top in armies_in(document).items()]


def army_name(file: str, number: str) -> str:
    """Return what the pages call the army of a file that has this number."""
    return file if number == "1" else f"{file}{_ARMY_SEPARATOR}{number}"


def file_of(army: str) -> str:
    """Return the file that holds the army that a page names."""
    return army.partition(_ARMY_SEPARATOR)[0]


def draft_named(session: Session, army: str) -> Draft:
    """Return the draft of the army that a page names, or raise Missing."""
    for draft in drafts_in_file(session, file_of(army), remember=True):
        if draft.army == army:
            return draft
        if draft.problems and not draft.top:
            return replace(draft, army=army)  # It may be there again once the file is mended.
    raise Missing(f"there is no army {quoted(army)}", "It may have been deleted or moved.")


def unchecked_rosters(
    session: Session, file: str, rules: FileArgument | None, problems: Problems
) -> list[Entries]:
    """Return the values that a table or a typed list gives, each with its place. Raises KitgenError."""
    source = session.source(file)
    return read_documents(
        source, STAT_HEADINGS, TableRules(RulesChooser(rules, problems, set()), source), problems
    )


def _drafts_in_spreadsheet(session: Session, file: str, rules: FileArgument | None) -> list[Draft]:
    """Return a spreadsheet's armies, with the values that a YAML roster would have.

    An army that reads cleanly gives its units as kitgen understood them, and any other as they were typed.
    """
    source, sheet_problems = session.source(file), Problems()
    documents = unchecked_rosters(session, file, rules, sheet_problems)
    loaded = load_armies([source], rules)
    sound_armies = {army.roster.name: army for army in loaded.armies}
    met = set(sheet_problems)
    remarks = _for_players(one for one in loaded.problems if one.severity != "error" or one in met)
    drafts = []
    for document in documents:
        name = roster_name(document, source.path)
        top = {**_cells_as_typed(document, ROSTER.names), "name": name}
        if army := sound_armies.get(name):
            top["units"] = [
                unit_values(unit, typed.get("points", ""))
                for unit, typed in zip(army.roster.units, top["units"], strict=True)
            ]
            top.setdefault("rules", army.edition.key)
        units = top.pop("units", [])
        drafts.append(Draft(file, file, {"name": name, **top, "units": units}, problems=remarks))
    return drafts or [Draft(file, file, {}, problems=_for_players(loaded.problems))]


def _for_players(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Return a reader's problems without the advice that only the command line can follow."""
    return tuple(replace(one, remedy=_ADVICE_FOR_TERMINALS.sub("", one.remedy).strip()) for one in problems)


def _cells_as_typed(node: Node, names: Vocabulary) -> Plain:
    """Turn a table's nodes into plain values, without empty cells or the columns that were set aside."""
    if isinstance(node, Items):
        return [_cells_as_typed(item, unit_keys()) for item in node.items]
    if isinstance(node, Scalar):
        return plain_from_node(node)
    pairs = (
        (
            names.find(key.text),
            _cells_as_typed(value, unit_keys()) if key.text != "weapons" else plain_from_node(value),
        )
        for key, value in node.pairs
    )
    return {key: value for key, value in pairs if key and (value or value == [])}
