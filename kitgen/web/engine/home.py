"""The first screen, and what belongs to no one army: undo, revisions and the pages' own state."""

import json
from contextlib import suppress
from functools import cache

from kitgen.core.problems import Invalid, KitgenError
from kitgen.core.resources import shipped
from kitgen.web.engine.armies.drafts import kind_of_values, listed_files
from kitgen.web.engine.armies.operations import all_armies
from kitgen.web.engine.armies.views import army_summary, edition_choices
from kitgen.web.engine.messages import Arguments, Json, choice
from kitgen.web.engine.pictures import font_files
from kitgen.web.engine.rules.files import documents_of_kind, rules_files, rules_name, top_text
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.history import FORMAT, check_format
from kitgen.web.engine.session import SAMPLE, Session, samples
from kitgen.web.engine.workspace import OWN_FOLDER, revision_of

SAMPLE_LIST = ".sample-list.json"
_STATE = f"{OWN_FOLDER}/state.json"
_MOST_STATE = 1_000_000


def home(session: Session, _: Arguments) -> Json:
    listed = _sample_list()
    return {
        "storage": "folder" if session.workspace.folder else "browser",
        "folder": session.workspace.folder,
        "armies": [army_summary(one) for one in all_armies(session, listed_files(session))],
        "deleted": [_deleted(file, data) for file, data in session.history.deleted().items()],
        "rules": rules_files(session),
        "scenarios": [*_scenarios(session, ""), *listed["scenarios"]],
        "samples": listed["samples"],
        "editions": edition_choices(),
    }


def list_samples() -> Json:
    examples = sorted(all_armies(samples(), listed_files(samples())), key=lambda one: "/" in one.draft.file)
    return {
        "samples": [
            army_summary(one)
            | dict.fromkeys(("army", "sample"), SAMPLE + one.draft.army)
            | {"help": one.roster.notes or "With special rules."}
            for one in examples
        ],
        "scenarios": _scenarios(samples(), SAMPLE),
    }


@cache
def _sample_list() -> Json:
    """The static site ships it ready made, since pricing every sample takes a browser seconds."""
    ready = shipped("rosters") / SAMPLE_LIST
    return dict(json.loads(ready.read_bytes())) if ready.is_file() else list_samples()


def _scenarios(session: Session, prefix: str) -> list[Json]:
    return [
        choice(
            prefix + document.file, top_text(document, "scenario"), "A sample." if prefix else document.file
        )
        for document in documents_of_kind(session, "scenario")
    ]


def _deleted(file: str, data: bytes) -> Json:
    with suppress(KitgenError, IndexError):
        document = Document.of(file, data)
        if kind := kind_of_values(document.values[0]):
            return {
                "file": file,
                "name": rules_name(document),
                "kind": "army" if kind == "roster" else "rules",
            }
    return {"file": file, "name": file, "kind": "army"}


def fonts(session: Session, _: Arguments) -> Json:
    return {"fonts": font_files()}


def revisions(session: Session, _: Arguments) -> Json:
    found = {}
    for file in listed_files(session):
        with suppress(Invalid):
            found[file] = revision_of(session.workspace.read(file))
    return {"revisions": found}


def undo(session: Session, arguments: Arguments, *, back: bool = True) -> Json:
    file = arguments.text("file")
    if not file.lower().endswith((".yaml", ".yml", ".json")):
        raise Invalid("the editor never changes this kind of file", "Undo it in the program that made it.")
    session.history.step(file, back=back)
    return {"file": file, "exists": session.workspace.has(file), "history": session.history.status(file)}


def redo(session: Session, arguments: Arguments) -> Json:
    return undo(session, arguments, back=False)


def _state(session: Session) -> Json:
    with suppress(ValueError, KeyError, TypeError):
        stored = json.loads(session.workspace.read(_STATE) or b"")
        check_format(stored)
        return dict(stored["values"])
    return {}


def get_state(session: Session, arguments: Arguments) -> Json:
    return {"value": _state(session).get(arguments.text("key"))}


def set_state(session: Session, arguments: Arguments) -> Json:
    value = arguments.given.get("value")
    values = {
        key: kept
        for key, kept in (_state(session) | {arguments.text("key"): value}).items()
        if kept is not None
    }
    data = json.dumps({"format": FORMAT, "values": values}).encode()
    if len(data) > _MOST_STATE:
        raise Invalid(
            "the page has more to remember than its limit of 1 MB", "Clear an old game's casualties."
        )
    session.workspace.write(_STATE, data)
    return {"value": value}
