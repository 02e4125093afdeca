"""An army as a list to paste into a chat."""

from pathlib import PureWindowsPath

from kitgen.core.edition import Edition
from kitgen.core.roster import Roster
from kitgen.jobs.loading.rules import edition_named
from kitgen.reading.typed.writer import ListWriter


def army_text(roster: Roster, edition: Edition, rules_named: str) -> list[str]:
    """Return the list's lines. `rules_named` is the edition or the file, as the player gave it."""
    path = PureWindowsPath(rules_named)
    # The folders above a file are no business of the chat's.
    file = "" if edition_named(rules_named) else path.name if path.anchor else rules_named
    return ListWriter(edition.roster_words()).lines(roster, edition.rules.imprint, file)
