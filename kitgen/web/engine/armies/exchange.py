"""Takes armies from one set of files to another, with their photos and rules."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from kitgen.core.problems import KitgenError
from kitgen.jobs.loading.rules import LONGEST_CHAIN, edition_named
from kitgen.reading.roster.reader import ROSTER
from kitgen.web.engine.armies.changes import store_picture
from kitgen.web.engine.armies.drafts import Draft, spelling, unit_keys
from kitgen.web.engine.messages import Missing
from kitgen.web.engine.rules.files import documents_of_kind, rules_document, top_text, with_value
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, as_yaml, at
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.session import Session, named_from, naming


def adopt(session: Session, origin: Session, draft: Draft, name: str = "") -> str:
    """Writes the army as a new file of `session`, and returns that. No file there is replaced."""
    stem, suffix = posixpath.splitext(posixpath.basename(draft.file))
    whole = draft.document if draft.document and draft.document.tops() == [(0,)] else None
    name = name or draft.text("name") or stem
    folder = posixpath.dirname(draft.file) if origin is session else ""
    file = session.free_name(name, ".json" if whole and suffix.lower() == ".json" else ".yaml", folder)
    document = replace(whole, file=file) if whole else Document.of(file, as_yaml(draft.top).encode())
    changed: dict[KeyPath, str] = {(spelling(draft.top, "name", ROSTER.names),): name}
    if origin is not session:
        for path in picture_paths(draft):
            source = named_from(draft.file, at(draft.top, path))
            if data := origin.workspace.read(source):
                changed[path] = store_picture(session, file, source, data)
        if (rules := draft.text("rules")) and not edition_named(rules):
            with suppress(KitgenError, Missing):
                adopted = adopt_rules(session, origin, named_from(draft.file, rules))
                changed[(spelling(draft.top, "rules", ROSTER.names),)] = naming(file, adopted)
    for path, value in changed.items():
        if at(document.values[0], path[:-1]).get(path[-1]) != value:
            document = document.after(TextEdit("put", (0, *path), value))
    session.workspace.write(file, document.data)
    return file


def picture_paths(draft: Draft) -> Iterator[KeyPath]:
    if draft.text("emblem"):
        yield (spelling(draft.top, "emblem", ROSTER.names),)
    for number, unit in enumerate(draft.units):
        key = spelling(unit, "photo", unit_keys()) if isinstance(unit, dict) else None
        if key and isinstance(unit.get(key), str):
            yield spelling(draft.top, "units", ROSTER.names), number, key


def adopt_rules(session: Session, origin: Session, file: str, depth: int = 0) -> str:
    """Rules that the session already has are shared, so that two armies which came with them can meet."""
    document = rules_document(origin, file)
    parent = top_text(document, "extends")
    if not edition_named(parent) and depth < LONGEST_CHAIN:
        with suppress(KitgenError, Missing):
            adopted = adopt_rules(session, origin, named_from(file, parent), depth + 1)
            document = document if adopted == parent else with_value(document, ("extends",), adopted)
    for known in documents_of_kind(session, "house-rules"):
        if known.values == document.values and "/" not in known.file:
            return known.file
    stem, suffix = posixpath.splitext(posixpath.basename(file))
    name = session.free_name(stem, suffix or ".yaml")
    session.workspace.write(name, document.data)
    return name
