"""Makes the link to a scenario, and reads one."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from kitgen.core.play.battlefield import USUAL_KINDS
from kitgen.core.play.scenario import Scenario
from kitgen.core.problems import KitgenError, Problem, Problems, quoted
from kitgen.core.words import comparable_form, list_in_words
from kitgen.jobs.links.packing import contents_of, damaged, pack, too_new
from kitgen.jobs.plain.documents import plain_values
from kitgen.reading.documents import kind_of, read_single_document, read_yaml_or_json
from kitgen.reading.source import Source

_KEY = "scenario"
_COVERS = ("", "open", "none", "cover")
"""Those that need no house rules."""


def is_scenario_file(path: str) -> bool:
    """Whether a path names a scenario. A pipe is left unread, since it can be read only once."""
    with suppress(KitgenError, OSError, ValueError):
        if Path(path).is_file():
            return kind_of(read_yaml_or_json(Source(Path(path)), Problems())[0]) == "scenario"
    return False


def scenario_link(file: Source, site: str) -> str:
    """Return the link that opens a sound scenario in the editor at `site`. Raises Invalid if too large."""
    values = plain_values(read_single_document(file, "scenario", Problems()), lambda _: None)
    return site + pack({_KEY: {key: one for key, one in values.items() if comparable_form(key) != "schema"}})


def linked_scenario(text: str) -> dict[str, Any] | None:
    """Return the unchecked scenario in some text's link, or None if it has none. Raises Invalid."""
    contents = contents_of(text)
    if _KEY not in contents:
        return None
    if len(contents) > 1:
        raise too_new()
    if not isinstance(contents[_KEY], dict):
        raise damaged()
    return dict(contents[_KEY])


def needs_note(
    scenario: Scenario, remedy: str = "Play it with an army that follows such rules."
) -> list[Problem]:
    """Return a note that names the terrain and cover on a scenario's map that only house rules have."""
    pieces = scenario.map.terrain if scenario.map else ()
    kinds = {comparable_form(kind.name) for kind in USUAL_KINDS}
    own = [f"the terrain {quoted(one.kind)}" for one in pieces if comparable_form(one.kind) not in kinds]
    own += [f"the cover {quoted(one.cover)}" for one in pieces if comparable_form(one.cover) not in _COVERS]
    if not own:
        return []
    cause = f"this scenario needs house rules that have {list_in_words(dict.fromkeys(own))}"
    return [Problem(scenario.title.place, cause, remedy, "note")]


def rules_stay_note(scenario: Scenario) -> list[Problem]:
    """Return a note for the sender, if a scenario needs house rules that its link does not hold."""
    return needs_note(scenario, "Send them too: the link to an army that follows them holds them.")
