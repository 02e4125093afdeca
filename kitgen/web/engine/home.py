"""The first screen, and what belongs to no one army: undo, revisions and the pages' own state."""

import json
from contextlib import suppress
from functools import cache

from kitgen.core.problems import Invalid, KitgenError
from kitgen.core.resources import shipped
from kitgen.web.engine.armies.drafts import kind_of_values, listed_files
from kitgen.web.engine.armies.operations import all_armies, cards, is_back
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
_CARDS_ON_SHOW = 3


def home(session: Session, _: Arguments) -> Json:
    listed = _sample_list()
    return {
        "storage": "folder" if session.workspace.folder else "browser",
        "folder": session.workspace.folder,
        "armies": [army_summary(one) for one in all_armies(session, listed_files(session))],
        "deleted": [
            _deleted(file, data)
            for file, data, origin in session.history.deleted()
            if not is_back(session, origin)
        ],
        "rules": rules_files(session),
        "scenarios": [*_scenarios(session, ""), *listed["scenarios"]],
        "samples": listed["samples"],
        "editions": edition_choices(),
    }


def welcome(session: Session, _: Arguments) -> Json:
    """What the first screen offers anyone. The static site ships it ready made."""
    editions, listed = edition_choices(), _sample_list()["samples"]
    examples = [one for edition in editions for one in listed if one["edition"] == edition["value"]]
    shown = [one for one in examples if one["units"] and not one["errors"]][:_CARDS_ON_SHOW]
    decks = (cards(session, Arguments({"army": one["sample"], "units": [0]}))["cards"] for one in shown)
    return {"editions": editions, "samples": examples, "faces": [deck[0]["faces"][0] for deck in decks]}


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
    return {"revisions": found, "state": revision_of(session.workspace.read(_STATE))}


def _own_file(arguments: Arguments) -> str:
    file = arguments.text("file")
    if not file.lower().endswith((".yaml", ".yml", ".json")):
        raise Invalid("the editor never changes this kind of file", "Undo it in the program that made it.")
    return file


def restore(session: Session, arguments: Arguments) -> Json:
    return {"file": session.history.restore(_own_file(arguments))}


def undo(session: Session, arguments: Arguments, *, back: bool = True) -> Json:
    file = _own_file(arguments)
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


def _filled(entries: Json) -> Json:
    return {key: value for key, value in entries.items() if value is not None}


def set_state(session: Session, arguments: Arguments) -> Json:
    key, value, state = arguments.text("key"), arguments.given.get("value"), _state(session)
    if isinstance(value, dict) and isinstance(state.get(key), dict):
        value = state[key] | value  # Another tab's entries stay.
    if isinstance(value, dict):
        value = _filled(value)
    values = _filled(state | {key: value})
    data = json.dumps({"format": FORMAT, "values": values}).encode()
    if len(data) > _MOST_STATE:
        raise Invalid(
            "the page has more to remember than its limit of 1 MB", "Clear an old game's casualties."
        )
    session.workspace.write(_STATE, data)
    return {"value": value}
