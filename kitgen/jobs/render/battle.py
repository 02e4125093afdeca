"""The pack for one game between two armies, as one PDF in memory."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.core.appearance.factions import apart
from kitgen.core.roster import Roster
from kitgen.jobs.render.parts import PARTS, Request, render_part
from kitgen.printing.options import Printed

BATTLE_PARTS = ("cards", "briefing", "log", "tracker", "matchups", "reference", "tokens")
_JOINED = ("cards", "tokens", "reference", "matchups", "log", "briefing", "tracker")
"""What is cut up comes first. The tracker is last, so that only the briefing can be on its back."""


def opposed(first: Roster, second: Roster) -> tuple[Roster, Roster]:
    """The armies with names, colours and symbols that tell them apart, even if they are one army."""
    one, other = apart(first.faction, second.faction)
    return replace(first, name=one.name, faction=one), replace(second, name=other.name, faction=other)


def render_battle(request: Request, parts: Sequence[str] = BATTLE_PARTS) -> tuple[Printed, dict[str, int]]:
    """The pack, and the page count of each part."""
    from kitgen.printing.pdf.joining import join

    made = {part: _bookmarked(part, request) for part in _JOINED if part in parts}
    named = [piece for pieces in made.values() for piece in pieces]
    joined = join(
        named, request.battle.title, request.edition.rules.imprint, request.options, request.battle.sides
    )
    return joined, {part: sum(printed.pages for _, printed in pieces) for part, pieces in made.items()}


def _bookmarked(part: str, request: Request) -> list[tuple[str, Printed]]:
    pieces = render_part(part, request)
    if len(pieces) == 1:
        return [(part.capitalize(), pieces[0])]
    # Both players read theirs at once, so one must not be on the back of the other.
    return [
        (f"{PARTS[part].title}: {own.name} against {foe.name}", replace(piece, one_sided=True))
        for (own, foe), piece in zip(request.battle.each_way(), pieces, strict=True)
    ]
