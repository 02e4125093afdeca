"""Finds, makes and changes house-rules files."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from kitgen.core.problems import Invalid, KitgenError, quoted
from kitgen.core.words import Vocabulary
from kitgen.jobs.loading.rules import LONGEST_CHAIN, edition_named
from kitgen.reading.documents import FileKind
from kitgen.web.engine.armies.drafts import is_table, kind_of_values, listed_files
from kitgen.web.engine.guides import guide, ready_rules
from kitgen.web.engine.messages import Json, Missing
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import Plain, as_yaml
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.session import Session, named_from, naming


def documents_of_kind(session: Session, kind: FileKind) -> Iterator[Document]:
    for file in listed_files(session):
        with suppress(KitgenError, Invalid):
            values = [] if is_table(file) else (document := session.document(file)).values
            if len(values) == 1 and kind_of_values(values[0]) == kind:
                yield document


def rules_document(session: Session, file: str) -> Document:
    document = session.document(file)
    if len(document.values) != 1 or kind_of_values(document.values[0]) != "house-rules":
        raise Missing(f"{quoted(file)} holds no house rules", "Choose another file.")
    return document


def spelled(mapping: Plain, key: str) -> str:
    """How the mapping writes this key, or would."""
    return (isinstance(mapping, dict) and key not in mapping and Vocabulary("key", mapping).find(key)) or key


def top_text(document: Document, key: str) -> str:
    top = document.values[0]
    return str(top.get(spelled(top, key), ""))


def edition_of(session: Session, file: str) -> str | None:
    """Found even if the rules have mistakes."""
    with suppress(KitgenError, Invalid):
        for _ in range(LONGEST_CHAIN):
            parent = top_text(rules_document(session, file), "extends")
            if source := edition_named(parent):
                return source.key
            file = named_from(file, parent)
    return None


def rules_name(document: Document) -> str:
    return top_text(document, "name") or posixpath.splitext(posixpath.basename(document.file))[0]


def rules_files(session: Session) -> list[Json]:
    return [
        {
            "file": document.file,
            "name": rules_name(document),
            "edition": edition_of(session, document.file),
            "errors": sum(one.severity == "error" for one in session.rules(f"./{document.file}").problems),
        }
        for document in documents_of_kind(session, "house-rules")
    ]


def new_rules(session: Session, name: str, extends: str, folder: str = "") -> str:
    """`extends` is an edition, or a file of the workspace."""
    file = session.free_name(name if not edition_named(name) else f"{name} rules", folder=folder)
    parent = extends if edition_named(extends) else naming(file, extends)
    session.workspace.write(file, as_yaml({"format": "1", "name": name, "extends": parent}).encode())
    return file


def usual_name(edition: str) -> str:
    return f"{guide(edition)['label']} house rules"


def shared_rules(session: Session, edition: str, folder: str) -> str:
    """One file for all of an edition's armies, so that they can meet."""
    name = usual_name(edition)
    known = (one["file"] for one in rules_files(session) if (one["name"], one["edition"]) == (name, edition))
    return next(known, None) or new_rules(session, name, edition, folder)


def with_value(document: Document, path: tuple[str, ...], value: Plain) -> Document:
    """Makes the headings on the way. None takes the value out."""
    node = document.values[0]
    way: list[str] = []
    for depth, key in enumerate(path):
        if not isinstance(node, dict) or spelled(node, key) not in node:
            if value is None:
                return document
            for inner in reversed(path[depth + 1 :]):
                value = {inner: value}
            if isinstance(node, dict):
                return document.after(TextEdit("put", (0, *way, key), value))
            return document.after(TextEdit("put", (0, *way), {key: value}))
        way.append(spelled(node, key))
        node = node[way[-1]]
    edit = TextEdit("put", (0, *way), value)
    return document.after(replace(edit, verb="drop") if value is None else edit)


def add_ready_rules(session: Session, file: str, edition: str, names: list[str]) -> None:
    document, ready = rules_document(session, file), ready_rules(edition)
    for name in names:
        if name not in ready:
            raise Invalid(f"there is no ready rule {quoted(name)}", "Choose another.")
        document = with_value(document, ("special_rules", name), ready[name])
    session.history.save(file, document.data, f"Add {', '.join(names)}")
