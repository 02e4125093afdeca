"""Says why a rules file's form cannot open, and mends such a file."""

import posixpath
from contextlib import suppress

from kitgen.core.problems import KitgenError, Place, Problem
from kitgen.editions.registry import EDITIONS
from kitgen.web.engine.armies.drafts import is_spreadsheet
from kitgen.web.engine.guides import edition_guide
from kitgen.web.engine.keyed.whole_text import by_line, rewritten, text_to_mend
from kitgen.web.engine.messages import Arguments, Conflict, Json, Missing, choice, malformed, problem_json
from kitgen.web.engine.rules.files import edition_of, rules_document, rules_name, top_level_text, with_value
from kitgen.web.engine.rules.followers import followers_of
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.roster_keys import file_kind_of
from kitgen.web.engine.session import Session, resolve_name
from kitgen.web.engine.workspace import revision_of


def name_even_if_broken(session: Session, file: str) -> str:
    """Return the name of a set of house rules, whatever its mistakes. Raises Missing for any other file."""
    with suppress(KitgenError, Missing):
        return rules_name(rules_document(session, file))
    data, document = session.read(file), _one_mapping(session, file)
    is_of_another_kind = is_spreadsheet(file) or (document and file_kind_of(document.values[0]))
    if is_of_another_kind or not (b"extends" in data or followers_of(session, file)):
        raise Missing("these are not house rules", "Choose others.")
    return rules_name(document) if document else posixpath.splitext(posixpath.basename(file))[0]


def unopened_view(session: Session, file: str) -> Json:
    """Return the view of rules whose form cannot open, with what a player can do about it."""
    name, document = name_even_if_broken(session, file), _one_mapping(session, file)
    parent = _parent_file(session, document) if document else None
    parent_name = None
    with suppress(Missing):
        parent_name = parent and name_even_if_broken(session, parent)
    if document is None:
        problems = _reading_problems(session, file)
    elif parent_name:
        problems = [Problem(Place(""), f"these rules build on {parent_name}, which have a mistake", "")]
    else:
        problems = [Problem(Place(""), "the rules that these build on are missing", "")]
    return {
        "name": name,
        "edition": edition_of(session, file),
        "sections": [],
        "problems": [problem_json(problem) for problem in problems],
        "card": None,
        "unopened": {
            "text": None if document else text_to_mend(session, file),
            "parent": parent and {"file": parent, "name": parent_name},
            "bases": [choice(key, edition_guide(key)["label"]) for key in EDITIONS] if document else [],
        },
    }


def mend_rules(session: Session, file: str, change: Arguments, arguments: Arguments) -> None:
    """Save a `rebase`, which has the rules build on a plain edition, or a `rewrite` of their whole text."""
    name, value = name_even_if_broken(session, file), change.text("value")
    if change.text("op") == "rewrite":
        if change.text("was") != revision_of(session.read(file)):
            raise Conflict("these rules were changed elsewhere meanwhile", "Look at them as they are now.")
        data = rewritten(session.read(file), value)
    elif value in EDITIONS and (document := _one_mapping(session, file)):
        document = with_value(document, ("extends",), value)
        document.confirm_losses(arguments)
        data = document.data
    else:
        raise malformed("value")
    session.actions.save(file, data, f"Mend {name}")


def _one_mapping(session: Session, file: str) -> Document | None:
    """Return a file if it parses as one mapping, as rules do."""
    with suppress(KitgenError):
        document = session.document(file)
        if len(document.values) == 1 and isinstance(document.values[0], dict):
            return document
    return None


def _parent_file(session: Session, document: Document) -> str | None:
    """Return the file that these rules extend, there or not. None if there is none, or they go in a loop."""
    typed = top_level_text(document, "extends")
    if not typed or document.file in session.rules(typed, document.file).files:
        return None
    return resolve_name(document.file, typed)


def _reading_problems(session: Session, file: str) -> list[Problem]:
    try:
        session.document(file)
    except KitgenError as error:
        return by_line(error)
    return [Problem(Place(""), "this is not one set of house rules", "")]
