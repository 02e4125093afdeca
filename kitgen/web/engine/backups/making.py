"""The operation that backs up the editor's files, ticks and choices."""

import posixpath
import time
from dataclasses import replace

from kitgen.core.problems import Invalid, Place, Problem, quoted
from kitgen.jobs.loading.settings import FILE_NAME
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft
from kitgen.web.engine.armies.drafts import army_files, drafts_in_file
from kitgen.web.engine.armies.exchange import picture_paths
from kitgen.web.engine.backups.archive import ENDING, LIMIT_IN_WORDS, Backup, Games
from kitgen.web.engine.backups.record import STATE_KEY, note_backup, own_documents
from kitgen.web.engine.messages import Arguments, Json, Unconfirmed, download, problem_json
from kitgen.web.engine.play.casualties import games_by_place
from kitgen.web.engine.play.state import read_state
from kitgen.web.engine.saving.plain import value_at
from kitgen.web.engine.scanning import PICTURE_SUFFIXES, visible_files
from kitgen.web.engine.session import Session, resolve_name

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_NOT_ALL_LISTED = Problem(
    Place(""),
    "this folder holds so many files that some armies may not be in the backup",
    "Keep your armies in a folder of their own.",
    "warning",
)


def make_backup(session: Session, arguments: Arguments) -> Json:
    """Return a backup as a download, with a warning for each file that could not go into it."""
    armies = {
        file: [check_draft(session, draft, priced=False) for draft in drafts_in_file(session, file)]
        for file in army_files(session)
    }
    names = {*own_documents(session.workspace), *_settings_files(session)}
    names |= {name for found in armies.values() for army in found for name in _files_named_by(army)}
    files, problems = _read_all(session, sorted(names))
    ticks: dict[str, list[Games]] = {}
    for file, found in armies.items():
        if any(games := [games_by_place(session, army) for army in found]):
            ticks[file] = games
    # Ticks are under keys with a colon, by ids that only this workspace knows.
    choices = {
        key: value for key, value in read_state(session).items() if ":" not in key and key != STATE_KEY
    }
    backup = Backup(time.time(), files, ticks, choices)
    data = backup.as_bytes() or _without_pictures(backup, arguments)
    note_backup(session, backup.made_at, session.workspace)
    name = time.strftime("armies-%Y-%m-%d", time.localtime(backup.made_at)) + ENDING
    problems += [] if session.workspace.is_listed_whole() else [_NOT_ALL_LISTED]
    return download(name, "application/octet-stream", data) | {"problems": [*map(problem_json, problems)]}


def _files_named_by(army: CheckedArmy) -> list[str]:
    """Return an army's pictures and its rules, which may lie too deep to be listed."""
    draft = army.draft
    named = (resolve_name(draft.file, value_at(draft.top, path)) for path in picture_paths(draft))
    pictures = [name for name in named if name.lower().endswith(PICTURE_SUFFIXES)]
    return [*pictures, *(army.rules.files if army.rules.edition else ())]


def _settings_files(session: Session) -> list[str]:
    """Return each kitgen.toml, and the fonts in the folder that one names."""
    names = visible_files(session.workspace)
    settings = _read_all(session, [name for name in names if posixpath.basename(name) == FILE_NAME])[0]
    text = b"".join(settings.values()).decode(errors="replace")
    fonts = (name for name in names if name.lower().endswith(FONT_SUFFIXES))
    return [*settings, *(font for font in fonts if posixpath.basename(font) in text)]


def _read_all(session: Session, names: list[str]) -> tuple[dict[str, bytes], list[Problem]]:
    files, problems = {}, []
    for name in names:
        try:
            if (data := session.workspace.read(name)) is None:
                continue
            if any(part.startswith(".") for part in name.split("/")):
                raise Invalid(f"{quoted(name)} is hidden", "Give it a name that does not begin with a dot.")
            files[name] = data
        except Invalid as wrong:
            problems.append(
                Problem(Place(""), f"{wrong.cause}, so the backup lacks it", wrong.remedy, "warning")
            )
    return files, problems


def _without_pictures(backup: Backup, arguments: Arguments) -> bytes:
    """Return a smaller backup, once the player has agreed to it."""
    files = {name: data for name, data in backup.files.items() if not name.lower().endswith(PICTURE_SUFFIXES)}
    if not (data := replace(backup, files=files).as_bytes()):
        raise Invalid(f"this is over a backup's limit of {LIMIT_IN_WORDS}", "Download each army instead.")
    if not arguments.confirmed:
        raise Unconfirmed(
            f"With its photos, the backup would be over its limit of {LIMIT_IN_WORDS}. Back up without them? "
            "An army's own download still holds its photos."
        )
    return data
