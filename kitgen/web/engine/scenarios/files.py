"""The operations that start, copy, keep, download and delete scenarios."""

import posixpath
import re

from kitgen.web.engine.campaigns.library import ask_before_deleting
from kitgen.web.engine.messages import Arguments, Json, download
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import as_yaml
from kitgen.web.engine.scenarios.library import (
    add_scenario,
    free_title,
    scenario_document,
    title_even_if_broken,
    title_of,
)
from kitgen.web.engine.scenarios.made_up import MadeUpRecords, keep_if_possible
from kitgen.web.engine.session import Session, slug

_COPY_MARK = re.compile(r" \(copy(?: [0-9]+)?\)$")
_BARE_TABLE = {
    "size": ["48", "36"],
    "zones": {"attacker": {"edge": "south", "depth": "6"}, "defender": {"edge": "north", "depth": "6"}},
}


def create_scenario(session: Session, _: Arguments) -> Json:
    """Write a new scenario with a bare table, and return its file."""
    title = free_title(session, "My scenario")
    blank = Document.from_bytes("blank.yaml", as_yaml({"scenario": title, "map": _BARE_TABLE}).encode())
    return {"file": add_scenario(session, blank, title, f"Make {title}"), "history": None}


def copy_scenario(session: Session, arguments: Arguments) -> Json:
    """Copy a scenario or a sample into a new file, and return that file."""
    holder, file = session.locate(arguments.text("file"))
    document = scenario_document(holder, file)
    title = title_of(document)
    if holder is session:
        new_title = free_title(session, _COPY_MARK.sub("", title), "copy")
        copy = add_scenario(session, document, new_title, f"Copy {title}", posixpath.dirname(file))
    else:
        copy = add_scenario(session, document, free_title(session, title), f"Copy {title}")
    return {"file": copy, "history": None}


def keep_scenario(session: Session, arguments: Arguments) -> Json:
    """Let no scenario that is made up later replace this one."""
    file = scenario_document(session, arguments.text("file")).file
    MadeUpRecords(session.workspace).keep(file)
    return {"file": file}


def download_scenario(session: Session, arguments: Arguments) -> Json:
    """Return a scenario's file as it is, named after its title."""
    holder, file = session.locate(arguments.text("file"))
    title, kind = title_even_if_broken(holder, file), file.rpartition(".")[2].lower()
    keep_if_possible(holder.workspace, file)
    return download(f"{slug(title)}.{kind}", f"application/{kind}", holder.read(file))


def delete_scenario(session: Session, arguments: Arguments) -> Json:
    """Delete a scenario so that it can be restored. Ask first if a campaign plays it."""
    file = arguments.text("file")
    title = title_even_if_broken(session, file)
    ask_before_deleting(session, arguments, file, title)
    session.actions.save(file, None, f"Delete {title}", restorable=True)
    keep_if_possible(session.workspace, file)  # Whoever restores it means to keep it.
    return {"file": file}
