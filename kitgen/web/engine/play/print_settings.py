"""The print settings that the editor's choices make with the folder's kitgen.toml."""

import posixpath
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kitgen.core.distances import parse_measure
from kitgen.core.measure import INCHES, Measure
from kitgen.core.problems import Invalid, KitgenError, Problem, option, quoted
from kitgen.jobs.loading.font_files import find_font
from kitgen.jobs.loading.settings import FILE_NAME, Settings, read_settings
from kitgen.web.engine.messages import Arguments, malformed
from kitgen.web.engine.play.state import read_state
from kitgen.web.engine.session import SAMPLE_PREFIX, Session, resolve_name

LABELS = {"back_offset": "Move the backs", "one_per_page": "One face a page", "site": "Editor’s address"}
"""The form's names for the options that it does not call by their keys."""
_REMEDIES = {
    "kitgen calibrate": "Measure in mm how far right, then how far down, to move the backs, such as 1, -2.",
    option("font"): "Use other letters.",
}
"""The form's remedies, by words that mark the command line's."""
_ACCEPTED_OPTIONS = (
    "paper",
    "card_size",
    "copies",
    "backs",
    "ink",
    "measure",
    "text_size",
    "back_offset",
    "one_per_page",
    "bleed",
    "typesetter",
    "site",
)


def settings_for(session: Session, army: str, flags: Mapping[str, object], *, cards: bool = True) -> Settings:
    """Return the print settings for an army: the nearest kitgen.toml, overridden by the form's `flags`.

    A font must be installed or lie in the editor's folder. Without `cards`, their size is not checked.
    """
    if any(key not in _ACCEPTED_OPTIONS for key in flags):
        raise malformed("options")
    file = _settings_file(session, army)

    def allowed_font(typed: str) -> Path:
        name = resolve_name(file or "", typed)
        if session.workspace.folder and session.workspace.has(name):
            return Path(session.workspace.folder, name)
        if "/" in typed or "\\" in typed:
            raise Invalid(f"there is no font {quoted(typed)} in the editor's folder", "Copy it there.")
        return find_font(typed, Path())

    typed = {key: value for key, value in flags.items() if value != ""}
    try:
        return read_settings(session.source(file) if file else None, typed, cards=cards, font=allowed_font)
    except KitgenError as error:
        raise KitgenError(map(for_the_form, error.problems)) from None


def _settings_file(session: Session, army: str) -> str | None:
    folder = "" if army.startswith(SAMPLE_PREFIX) else posixpath.dirname(army.partition("//")[0])
    return next(filter(session.workspace.has, (posixpath.join(folder, FILE_NAME), FILE_NAME)), None)


def measure_for(session: Session, arguments: Arguments) -> Measure:
    """Return the measure for a screen: the one asked for, the one chosen for printing, or the settings'."""
    if typed := arguments.optional("measure", str):
        return parse_measure(typed)
    chosen = read_state(session).get("print")
    try:
        if isinstance(chosen, dict) and chosen.get("measure"):
            return parse_measure(str(chosen["measure"]))
        file = _settings_file(session, arguments.optional("army", str) or "")
        # This runs at every keystroke, so it does not look for fonts.
        return (
            read_settings(session.source(file), {}, cards=False, font=Path).options.measure
            if file
            else INCHES
        )
    except (Invalid, KitgenError):  # The print form reports it, and other screens need not wait for that.
        return INCHES


def for_the_form(problem: Problem) -> Problem:
    """Return a problem with a remedy that the form can follow, and its options called by their labels."""
    remedy = next((ours for theirs, ours in _REMEDIES.items() if theirs in problem.remedy), problem.remedy)
    return replace(problem, remedy=remedy).spelled(
        lambda key: f"“{LABELS[key]}”" if key in LABELS else option(key)
    )
