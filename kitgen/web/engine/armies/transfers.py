"""Uploads and downloads."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from kitgen.core.problems import Invalid, KitgenError, Place, Problem
from kitgen.jobs.loading.rules import edition_named
from kitgen.reading.bundles import BUNDLE_ENDING, is_bundle, packed, unpacked
from kitgen.reading.files import ROSTER_SUFFIXES
from kitgen.web.engine.armies.changes import Changer
from kitgen.web.engine.armies.checking import check, checked_army
from kitgen.web.engine.armies.drafts import Draft, draft_named, drafts_in, drafts_of, listed_files
from kitgen.web.engine.armies.exchange import adopt, adopt_rules, picture_paths
from kitgen.web.engine.armies.views import army_summary, unit_rows
from kitgen.web.engine.messages import Arguments, Json, download, problem_json
from kitgen.web.engine.rules.files import documents_of_kind, rules_name, top_text
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import at
from kitgen.web.engine.session import Session, named_from
from kitgen.web.engine.workspace import MemoryWorkspace

_PASTED = "Pasted army.txt"
_COMPANIONS = (".jpg", ".jpeg", ".png", ".webp")


def download_army(session: Session, arguments: Arguments) -> Json:
    holder, name = session.holder(arguments.text("army"))
    draft, parcel = draft_named(holder, name), MemoryWorkspace()
    if not draft.top:
        return download(posixpath.basename(draft.file), "application/octet-stream", holder.read(draft.file))
    return _parcel(parcel, adopt(Session(parcel), holder, draft))


def download_rules(session: Session, arguments: Arguments) -> Json:
    parcel = MemoryWorkspace()
    return _parcel(parcel, adopt_rules(Session(parcel), session, arguments.text("file")))


def _parcel(parcel: MemoryWorkspace, main: str) -> Json:
    if len(parcel.files) == 1:
        return download(main, f"application/{main.rpartition('.')[2]}", parcel.files[main])
    return download(posixpath.splitext(main)[0] + BUNDLE_ENDING, "application/zip", packed(parcel.files))


def read_upload(session: Session, arguments: Arguments) -> Json:
    """Saves into a stand-in, so that what is shown is just what would be saved."""
    rules = {document.file: document.data for document in documents_of_kind(session, "house-rules")}
    found = save_upload(Session(MemoryWorkspace(rules)), arguments)
    return found | {"armies": [army | {"army": None} for army in found["armies"]]}


def save_upload(session: Session, arguments: Arguments) -> Json:
    problems: list[Problem] = []
    origin = Session(MemoryWorkspace(dict(_uploaded(arguments, problems))))
    armies, others = [], []
    for file in listed_files(origin):
        for draft in drafts_in(origin, file):
            if draft.top:
                armies.append(_saved(session, origin, draft, arguments.optional("rules", str)))
            else:
                problems += draft.problems
    for document in documents_of_kind(origin, "house-rules"):
        file = adopt_rules(session, origin, document.file)
        others.append({"kind": "rules", "name": rules_name(document), "file": file})
    for document in documents_of_kind(origin, "scenario"):
        others.append(
            {"kind": "scenario", "name": top_text(document, "scenario"), "file": _kept(session, document)}
        )
    if not (armies or others or problems):
        remedy = "Give a spreadsheet with a row for each unit, or an army that kitgen saved."
        problems.append(Problem(Place(""), "there is no army in this", remedy))
    return {"armies": armies, "others": others, "problems": [problem_json(one) for one in problems]}


def _uploaded(arguments: Arguments, problems: list[Problem]) -> Iterator[tuple[str, bytes]]:
    given = [(one.text("name"), one.data()) for one in arguments.each("files")]
    if text := arguments.optional("text", str):
        given.append((_PASTED, text.encode(errors="replace")))
    if not given:
        raise Invalid("there is nothing to read", "Choose a file, or paste some rows.")
    for typed, data in given:
        name = posixpath.basename(typed.replace("\\", "/")).lstrip(".")
        stem, suffix = posixpath.splitext(name)
        if is_bundle(name):
            try:
                yield from ((f"{name}/{inner}", held) for inner, held in unpacked(data, Place(name)).items())
            except KitgenError as error:
                problems += error.problems
        elif suffix.lower() in ("", ".txt"):
            yield stem + (".yaml" if _is_yaml(data) else ".csv"), data
        elif suffix.lower() in (*ROSTER_SUFFIXES, *_COMPANIONS):
            yield name, data
        else:
            remedy = "Give a spreadsheet (xlsx, ods or csv), or an army that kitgen saved."
            problems.append(Problem(Place(name), f"kitgen does not read {suffix} files", remedy))


def _is_yaml(data: bytes) -> bool:
    with suppress(KitgenError):
        if drafts_of(Document.of("", data)):
            return True
    return any(line.startswith((b"units:", b"extends:", b"scenario:")) for line in data.splitlines())


def _saved(session: Session, origin: Session, draft: Draft, rules: str | None) -> Json:
    _find_by_name(origin, draft)
    file = adopt(session, origin, draft)
    changer = Changer(session, draft_named(session, file), "")
    if rules:
        changer.set(("rules",), rules)
    if not changer.draft.text("points") and check(session, changer.draft).roster.points is None:
        changer.set(("points",), "auto")
    assert changer.draft.document
    session.workspace.write(file, changer.draft.document.data)
    checked = checked_army(session, file)
    rows = unit_rows(session, checked)[1]
    located = [
        problem | {"place": rows[path[1]]["name"]} if len(path := problem["path"] or []) > 1 else problem
        for problem in checked.problems
    ]
    return army_summary(checked) | {
        "lines": [{"name": row["name"], "summary": row["summary"]} for row in rows],
        "problems": [*map(problem_json, _news(draft.problems, checked.problems)), *located],
    }


def _news(read: tuple[Problem, ...], checked: list[Json]) -> Iterator[Problem]:
    """What reading the sheet said that the saved army does not say again."""
    said = {problem["message"] for problem in checked}
    for problem in read:
        if problem_json(problem)["message"] not in said:
            yield replace(problem, severity="warning") if problem.severity == "error" else problem


def _find_by_name(origin: Session, draft: Draft) -> None:
    """A browser drops files without their folders."""
    files = {posixpath.basename(name): name for name in origin.workspace.names()}
    rules = [] if edition_named(draft.text("rules")) else [draft.text("rules")]
    for typed in (*rules, *(at(draft.top, path) for path in picture_paths(draft))):
        wanted = named_from(draft.file, typed)
        if not origin.workspace.has(wanted) and posixpath.basename(wanted) in files:
            origin.workspace.write(wanted, origin.read(files[posixpath.basename(wanted)]))


def _kept(session: Session, scenario: Document) -> str:
    same = (one.file for one in documents_of_kind(session, "scenario") if one.values == scenario.values)
    if not (file := next(same, None)):
        file = session.free_name(*posixpath.splitext(posixpath.basename(scenario.file)))
        session.workspace.write(file, scenario.data)
    return file
