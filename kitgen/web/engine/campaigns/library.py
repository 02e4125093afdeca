"""Finds and lists the campaigns of a workspace, and the armies that they name."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress

from kitgen.core.problems import Invalid, KitgenError
from kitgen.core.words import comparable_form, count_with_noun
from kitgen.web.engine.armies.drafts import Draft, documents_of_kind, drafts_in_file
from kitgen.web.engine.armies.exchange import distinct_name, own_name
from kitgen.web.engine.campaigns.outline import Outline, name_of, split_roster_path
from kitgen.web.engine.messages import Arguments, Json, Unconfirmed
from kitgen.web.engine.scanning import files_holding, finding_of
from kitgen.web.engine.session import Session

_LONGEST_NAME = 80


def campaigns_in(session: Session) -> Iterator[Outline]:
    """Yield each campaign that can be parsed."""
    return map(Outline, documents_of_kind(session, "campaign"))


def campaigns_naming(session: Session, file: str) -> list[Outline]:
    """Return the campaigns that name this roster, scenario or rules file."""
    return [
        one for one in campaigns_in(session) if any(one.file_named(at.text) == file for at in one.paths())
    ]


def ask_before_deleting(session: Session, arguments: Arguments, file: str, name: str) -> None:
    """Raise Unconfirmed if a campaign needs this file, unless the player has agreed."""
    if not arguments.confirmed and (campaigns := campaigns_naming(session, file)):
        question = f"Delete {name}? These campaigns play it, and would need mending."
        raise Unconfirmed(question, [one.name for one in campaigns])


def name_even_if_broken(session: Session, file: str) -> str:
    """Return a campaign's name, or its file's if it cannot be parsed. Refuse any other file."""
    try:
        return Outline(session.document(file)).name
    except KitgenError:
        if finding_of(session.workspace, file).contents != "campaign":
            raise
        return posixpath.splitext(posixpath.basename(file))[0]


def free_name(session: Session, name: str, mark: str = "") -> str:
    """Return a name that no campaign here has."""
    return distinct_name(name, [one.name for one in campaigns_in(session)], mark, _LONGEST_NAME)


def army_in(session: Session, file: str, picked: str) -> Draft | None:
    """Return the army of this name in a file, or with no name its first. None if it is not there."""
    with suppress(Invalid):
        for draft in drafts_in_file(session, file, remember=True):
            if draft.top and (not picked or comparable_form(own_name(draft)) == comparable_form(picked)):
                return draft
    return None


def army_named(session: Session, outline: Outline, typed: str) -> Draft | None:
    """Return the army at one of a campaign's paths."""
    return army_in(session, outline.file_named(typed), split_roster_path(typed)[1])


def listed_campaigns(session: Session) -> list[Json]:
    """Return the file and name of each campaign, with a few facts and its rosters' files."""
    outlines, listed = {one.file: one for one in campaigns_in(session)}, []
    for file in files_holding(session.workspace, "campaign"):
        entry: Json = {"file": file, "name": file, "facts": ["Needs mending"], "rosters": []}
        if outline := outlines.get(file):
            played = count_with_noun(len(outline.results), "game") + " played"
            entry["name"] = outline.name
            entry["facts"] = [" against ".join(map(name_of, outline.sides)), played]
            entry["rosters"] = [outline.file_named(one.text) for _, one in outline.rosters()]
        listed.append(entry)
    return listed
