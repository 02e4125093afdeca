"""Shows the scenario in a link, and keeps it beside the player's copy or in its place."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.core.measure import measuring
from kitgen.core.problems import Place
from kitgen.jobs.links.scenarios import needs_note
from kitgen.reading.scenario import SCENARIO
from kitgen.web.engine.links.parcel import ScenarioParcel
from kitgen.web.engine.messages import Arguments, Json, Unconfirmed, problem_json
from kitgen.web.engine.play.briefing import outline_json
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.saving.roster_keys import key_as_typed
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.scenarios.library import (
    add_scenario,
    copies_of,
    differences,
    free_title,
    scenario_document,
    terms_of,
    title_of,
)
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of


def show_scenario(session: Session, parcel: ScenarioParcel, arguments: Arguments) -> Json:
    """Return a link's scenario, and how it differs from each copy that is here."""
    title = title_of(parcel.document)
    with measuring(measure_for(session, arguments)):
        briefing = outline_json(parcel.scenario, arguments)
    return {
        "kind": "scenario",
        "name": title,
        "briefing": briefing,
        "problems": [
            problem_json(replace(one, place=Place("")))
            for one in (*needs_note(parcel.scenario), *parcel.warnings)
        ],
        "saved_as": free_title(session, title),
        "copies": [
            {
                "file": own.file,
                "name": title_of(own),
                "changes": differences(own, parcel.document),
                "made_from": revision_of(session.read(own.file)),
            }
            for own in copies_of(session, parcel.document)
        ],
    }


def save_scenario(session: Session, parcel: ScenarioParcel, arguments: Arguments) -> Json:
    """Save a link's scenario as a new file, or in place of the one to `replace`, which keeps its title."""
    title = title_of(parcel.document)
    if not (file := arguments.optional("replace", str)):
        file = add_scenario(session, parcel.document, free_title(session, title), f"Keep {title}")
        return {"file": file, "history": None}
    session.check_revision(file, arguments.text("made_from"))
    own = document = scenario_document(session, file)
    was, now = terms_of(own), terms_of(parcel.document)
    for key in was | now:
        path = (0, key_as_typed(own.values[0], key, SCENARIO.names))
        for edit in _edits(path, was.get(key), now.get(key)):
            document = document.with_edit(edit)
    losses = [*document.losses, *own.comments_lost_to(document)]
    if losses and not arguments.confirmed:
        raise Unconfirmed(f"Replace “{title_of(own)}”?", losses)
    session.actions.save(file, document.data, f"Replace {title_of(own)}")
    return {"file": file, "history": None}


def _edits(path: KeyPath, old: Plain, new: Plain) -> Iterator[TextEdit]:
    """Yield the edits that turn one value into another, and leave alone what they can. None is no value."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() & new.keys():
        for key in old | new:
            yield from _edits((*path, key), old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and old and new and path[-1] == "terrain":
        for at, (was, now) in enumerate(zip(old, new, strict=False)):
            yield from _edits((*path, at), was, now)
        yield from (TextEdit("drop", (*path, at)) for at in reversed(range(len(new), len(old))))
        yield from (TextEdit("insert", (*path, at), new[at]) for at in range(len(old), len(new)))
    elif old != new:
        yield TextEdit("drop" if new is None else "put", path, new)
