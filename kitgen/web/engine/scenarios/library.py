"""Finds, lists, names and compares the scenario files of a workspace."""

import posixpath
import re
from dataclasses import replace

from kitgen.core.numbers import format_inches
from kitgen.core.problems import Invalid, KitgenError, Problems, quoted
from kitgen.core.words import comparable_form, count_with_noun, key_as_words
from kitgen.reading.scenario import SCENARIO, read_scenario
from kitgen.web.engine.armies.drafts import documents_of_kind
from kitgen.web.engine.armies.exchange import distinct_name
from kitgen.web.engine.messages import Json, Missing, choice
from kitgen.web.engine.recent import RecentCache
from kitgen.web.engine.rules.files import top_level_text, with_value
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import Plain
from kitgen.web.engine.saving.roster_keys import file_kind_of
from kitgen.web.engine.scanning import files_holding, finding_of
from kitgen.web.engine.scenarios.made_up import MadeUpRecords, keep_if_possible
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of

_LONGEST_TITLE = 80
_NUMBER = re.compile(r" \([0-9]+\)$")
_SUMMARIES = RecentCache(512)


def scenario_document(session: Session, file: str) -> Document:
    """Read and parse a scenario's file. Raises Missing if the file is of another kind."""
    document = session.document(file)
    if len(document.values) != 1 or file_kind_of(document.values[0]) != "scenario":
        raise Missing(f"{quoted(file)} holds no scenario", "Choose another file.")
    return document


def title_of(document: Document) -> str:
    """Return a scenario's title, or else its file's name."""
    title = " ".join(top_level_text(document, "scenario").split())
    return title or posixpath.splitext(posixpath.basename(document.file))[0]


def title_even_if_broken(session: Session, file: str) -> str:
    """Return a scenario's title, or its file's name if it cannot be parsed. Refuse any other file."""
    try:
        return title_of(scenario_document(session, file))
    except KitgenError:
        if finding_of(session.workspace, file).contents != "scenario":
            raise
        return posixpath.splitext(posixpath.basename(file))[0]


def free_title(session: Session, title: str, mark: str = "") -> str:
    """Return a title that no scenario here has: this one, "The Ford (2)" or "The Ford (mark)"."""
    taken = [title_of(one) for one in documents_of_kind(session, "scenario")]
    return distinct_name(title, [*taken, title] if mark else taken, mark, _LONGEST_TITLE)


def with_title(document: Document, title: str) -> Document:
    return document if title == title_of(document) else with_value(document, ("scenario",), title)


def add_scenario(session: Session, document: Document, title: str, label: str, folder: str = "") -> str:
    """Write a scenario under this title as a new file, and return that file."""
    file = session.free_name(title, ".json" if document.file.lower().endswith(".json") else ".yaml", folder)
    session.actions.create(file, with_title(replace(document, file=file), title).data, label)
    return file


def keep_once(session: Session, scenario: Document, label: str) -> tuple[str, bool]:
    """Save a scenario from elsewhere, unless the same is here. Return its file, and whether it was."""
    if known := next((one for one in copies_of(session, scenario) if not differences(one, scenario)), None):
        keep_if_possible(session.workspace, known.file)
        return known.file, True
    file = session.free_name(*posixpath.splitext(posixpath.basename(scenario.file)))
    session.actions.create(file, with_title(scenario, free_title(session, title_of(scenario))).data, label)
    return file, False


def copies_of(session: Session, other: Document) -> list[Document]:
    """Return the scenarios here that have another's title, or got a number because it was taken."""
    title = comparable_form(title_of(other))
    return [
        one
        for one in documents_of_kind(session, "scenario")
        if title in map(comparable_form, (title_of(one), _NUMBER.sub("", title_of(one))))
    ]


def terms_of(document: Document) -> dict[str, Plain]:
    """Return all that a scenario says but its title, by our spelling of each key."""
    values = {SCENARIO.names.find(key) or key: value for key, value in document.values[0].items()}
    return {key: value for key, value in values.items() if key not in ("scenario", "format", "$schema")}


def differences(own: Document, other: Document) -> list[str]:
    """Say what another copy of a scenario would change in the player's own, but for the title."""
    was, now = terms_of(own), terms_of(other)
    names = {"win_by": "way to win", "turns": "turn limit", "set_up": "set-up"}
    return [
        f"{'Changes' if key in was and key in now else 'Adds' if key in now else 'Removes'} "
        f"the {names.get(key, key_as_words(key))}"
        for key in was | now
        if was.get(key) != now.get(key)
    ]


def listed_scenarios(session: Session) -> list[Json]:
    """Return a choice for each scenario here, with what the first screen says of it."""
    records, listed = MadeUpRecords(session.workspace), []
    for file in files_holding(session.workspace, "scenario"):
        try:
            title, spare = title_even_if_broken(session, file), records.spare(file)
        except Invalid:
            continue  # It has just gone, or is a list with a scenario in it.
        listed.append(
            choice(file, title, file if session.workspace.folder else "")
            | _summary(session, file)
            | {"made_up": bool(records.of(file)), "spare": bool(spare)}
            | {"stands_for": records.unkept_for(spare.armies) if spare else []}
        )
    return listed


def _summary(session: Session, file: str) -> Json:
    def read() -> Json:
        try:
            scenario = read_scenario(session.source(file), Problems())
        except KitgenError as error:
            return {"facts": [], "errors": sum(one.severity == "error" for one in error.problems)}
        table, sides = scenario.map, (scenario.attacker, scenario.defender)
        facts = [
            " against ".join(side.text for side in sides if side) if all(sides) else "",
            f"{format_inches(table.width)} by {format_inches(table.depth)}" if table else "No map",
            count_with_noun(scenario.turns, "turn") if scenario.turns else "",
        ]
        return {"facts": [*filter(None, facts)], "errors": 0}

    revision = revision_of(session.read(file))
    return _SUMMARIES.get((file, revision), read) | {"revision": revision}
