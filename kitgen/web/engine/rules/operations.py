"""Making, changing and checking house rules."""

import json
import posixpath
from copy import deepcopy
from dataclasses import replace

from kitgen.core.problems import Invalid, KitgenError, Place, Problem, Problems, quoted
from kitgen.core.schema.fields import Record
from kitgen.core.schema.rule_tree import Catalogue, Removable, RuleTree, TextOrRecord
from kitgen.core.schema.value_types import FreeText
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import Vocabulary, squash
from kitgen.editions.registry import EDITIONS
from kitgen.reading.roster.reader import ROSTER
from kitgen.web.engine.armies.changes import Changer, typed_value
from kitgen.web.engine.armies.checking import check
from kitgen.web.engine.armies.drafts import draft_named, drafts_in, listed_files, spelling
from kitgen.web.engine.armies.operations import editable, save
from kitgen.web.engine.armies.views import army_summary, card_of
from kitgen.web.engine.guides import ready_rules
from kitgen.web.engine.messages import Arguments, Json, count_errors, malformed, problem_json
from kitgen.web.engine.rules.files import (
    new_rules,
    rules_document,
    rules_name,
    top_text,
    usual_name,
    with_value,
)
from kitgen.web.engine.rules.form import RulePath, RulesForm, as_text
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import NULL, Null, Plain
from kitgen.web.engine.session import Session, naming
from kitgen.web.engine.workspace import revision_of


def create(session: Session, arguments: Arguments) -> Json:
    army, name = arguments.optional("army", str), typed_value(arguments.optional("name", str))[:60]
    if army is None:
        if (edition := arguments.text("edition")) not in EDITIONS:
            raise malformed("edition")
        return _view(session, new_rules(session, name or usual_name(edition), edition), arguments)
    checked = check(session, editable(session, army))
    edition, folder = checked.edition.key, posixpath.dirname(checked.draft.file)
    extends = (checked.rules.edition and checked.rules_file) or edition
    file = new_rules(session, name or usual_name(edition), extends, folder)
    changer = Changer(session, checked.draft, edition)
    changer.set(("rules",), naming(checked.draft.file, file))
    save(session, changer)
    return _view(session, file, arguments)


def open_rules(session: Session, arguments: Arguments) -> Json:
    return _view(session, arguments.text("file"), arguments)


def delete(session: Session, arguments: Arguments) -> Json:
    document = rules_document(session, arguments.text("file"))
    session.history.save(document.file, None, f"Delete {rules_name(document)}")
    return {"file": document.file}


def edit(session: Session, arguments: Arguments) -> Json:
    file, changes = arguments.text("file"), arguments.each("changes")
    document, label, typing = rules_document(session, file), "", ""
    session.check_revision(file, arguments.text("revision"))
    for change in changes:
        verb, path = change.text("op"), tuple(map(str, change.path()))
        try:
            document = _changed(document, _form(session, document), verb, path, change)
        except LookupError:
            raise malformed("path") from None
        named = change.optional("name", str) or path[-1].replace("_", " ")
        label = f"{'Change' if verb == 'set' else verb.capitalize()} {named}"
        typing = repr(path) if verb == "set" and len(changes) == 1 else ""
    session.check_revision(file, arguments.text("revision"))
    session.history.save(file, document.data, label, typing)
    return _view(session, file, arguments)


def _form(session: Session, document: Document) -> RulesForm:
    parent = session.rules(top_text(document, "extends"), document.file)
    if not parent.edition:
        raise KitgenError(parent.problems)
    return RulesForm(parent.edition, document.values[0])


def _changed(document: Document, form: RulesForm, verb: str, path: RulePath, change: Arguments) -> Document:
    if verb == "discard":
        return with_value(document, path, None)
    if verb == "add":
        name, value = _new_entry(form, path, " ".join(typed_value(change.text("name")).split()))
        return with_value(document, (*form.written_path(path), name), value)
    kind, value = form.kind_at(path), None
    if verb == "remove":
        value = None if form.inherited(path) is None else NULL
    elif verb == "set" and not isinstance(kind, Record | Catalogue | TextOrRecord) and path != ("extends",):
        value = typed_value(change.given.get("value")) or as_text(kind, None)
        is_entry = isinstance(form.kind_at(path[:-1]), Catalogue) and form.inherited(path) is None
        if value == form.standard(path) and not is_entry:
            value = None
        elif not value and isinstance(kind, Removable):
            value = NULL
    elif verb != "reset":
        raise malformed("op")
    way = form.written_path(path)
    if isinstance(form.kind_at(path[:-1]), TextOrRecord) and (text := form.written(path[:-1])):
        document = with_value(document, way[:-1], {"text": text}) if isinstance(text, str) else document
    document = with_value(document, way, value)
    # A heading with nothing left under it goes too, unless it is what adds an entry.
    for depth in range(len(path) - 1, 0, -1):
        if (
            replace(form, own=document.values[0]).written(path[:depth]) == {}
            and form.inherited(path[:depth]) is not None
        ):
            document = with_value(document, way[:depth], None)
    return document


def _new_entry(form: RulesForm, path: RulePath, name: str) -> tuple[str, Plain]:
    catalogue = form.kind_at(path)
    if not isinstance(catalogue, Catalogue):
        raise malformed("path")
    if Vocabulary("name", form.names(path)).find(name):
        raise Invalid(f"{quoted(name)} is there already", "Choose another name.")
    kind, like = catalogue.entry, next(iter(form.inherited(path)), "")
    value: Plain
    if isinstance(kind, TextOrRecord):
        value = ready_rules(form.parent.key).get(name, {})
    elif isinstance(kind, Record):
        value = {key: form.standard((*path, like, key)) for key, one in kind.fields.items() if one.required}
    else:
        value = "Say what it does." if isinstance(kind, FreeText) else form.standard((*path, like))
    problems = Problems()
    catalogue.read(_node({name: value}, ()), problems)
    for problem in problems.only_errors():
        raise Invalid(problem.cause, problem.remedy)
    return name, value


def _node(value: Plain, path: RulePath) -> Node:
    """Its places carry their paths through the reader."""
    place = Place("", 0, json.dumps(path))
    if isinstance(value, dict):
        keys = (Scalar(key, Place("", 1, json.dumps((*path, key)))) for key in value)
        return Entries([(key, _node(value[key.text], (*path, key.text))) for key in keys], place)
    if isinstance(value, list):
        return Items([_node(item, path) for item in value], place)
    return Scalar(str(value), place, isinstance(value, Null))


def _problems(form: RulesForm, sections: list[Json]) -> list[Json]:
    source, found = EDITIONS[form.parent.key], Problems()
    tree = RuleTree(deepcopy(form.parent.rules.values))
    tree.lay_over(source.shape, _node(form.own, ()), found)
    if not found.errors:
        source.bind(tree, form.parent.rules.values, found)
    parts = [*sections, *(entry for section in sections for entry in section.get("entries", ()))]
    shown = [one["path"] for part in parts for one in (part, *part["fields"])] if list(found) else []
    paths = {tuple(map(squash, form.written_path(tuple(path)))): tuple(path) for path in shown}
    return [_told(problem, paths) for problem in found]


def _told(problem: Problem, paths: dict[RulePath, RulePath]) -> Json:
    written = json.loads(problem.place.cell or "[]")
    path = paths.get(tuple(map(squash, written)))
    cause = (
        problem.cause.split(": ", min(2, len(written)))[-1]
        if path and not problem.place.line
        else problem.cause
    )
    told = problem_json(
        replace(problem, cause=cause, remedy=problem.remedy.replace(", or delete the line", "")), path or ()
    )
    if not path and written:
        told["fix"] = {"label": f"Remove “{written[-1]}”", "changes": [{"op": "discard", "path": written}]}
    return told


def _card(session: Session, file: str, army: str, number: int) -> Json | None:
    """Only this unit is checked and costed."""
    holder, name = session.holder(army)
    draft = draft_named(holder, name)
    alone = {**draft.top, spelling(draft.top, "units", ROSTER.names): draft.units[number : number + 1]}
    card = card_of(check(holder, replace(draft, top=alone), session.rules(f"./{file}")), 0)
    return card and card | {"unit": number}


def _view(session: Session, file: str, arguments: Arguments) -> Json:
    document = rules_document(session, file)
    form = _form(session, document)
    sections, army = form.sections(), arguments.optional("army", str)
    problems = _problems(form, sections)
    drafts = (draft for name in listed_files(session) for draft in drafts_in(session, name))
    following = [
        check(session, draft, priced=False)
        for draft in drafts
        if draft.text("rules") and file in session.rules(draft.text("rules"), draft.file).files
    ]
    return {
        "file": file,
        "revision": revision_of(session.read(file)),
        "history": session.history.status(file),
        "name": rules_name(document),
        "edition": form.parent.key,
        "sections": sections,
        "problems": problems,
        "errors": count_errors(problems),
        "armies": [army_summary(checked) for checked in following],
        "card": army and _card(session, file, army, arguments.optional("card", int) or 0),
    }
