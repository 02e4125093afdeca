"""The pack for one game between two armies, as one PDF in memory."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.core.appearance.factions import apart
from kitgen.core.roster import Roster
from kitgen.jobs.render.parts import PARTS, Request, render_part
from kitgen.printing.options import Printed

BATTLE_PARTS = ("cards", "briefing", "log", "tracker", "matchups", "reference", "tokens")
_JOINED = (("cards", "tokens"), ("briefing", "log", "reference", "matchups"), ("tracker",))
"""What is cut up, then what is read first."""


def opposed(first: Roster, second: Roster) -> tuple[Roster, Roster]:
    """The armies with names, colours and symbols that tell them apart, even if they are one army."""
    one, other = apart(first.faction, second.faction)
    return replace(first, name=one.name, faction=one), replace(second, name=other.name, faction=other)


def render_battle(request: Request, parts: Sequence[str] = BATTLE_PARTS) -> tuple[Printed, dict[str, int]]:
    """The pack, and the page count of each part."""
    from kitgen.printing.pdf.joining import join
    from kitgen.printing.sheets.page_order import in_best_order

    made = {part: _bookmarked(part, request) for group in _JOINED for part in group if part in parts}
    first, free, last = ([piece for part in group for piece in made.get(part, ())] for group in _JOINED)
    named = in_best_order(first, free, last, duplex=request.options.duplex)
    joined = join(named, request.battle.title, request.options, request.battle.sides)
    return joined, {part: sum(printed.pages for _, printed in pieces) for part, pieces in made.items()}


def _bookmarked(part: str, request: Request) -> list[tuple[str, Printed]]:
    pieces = render_part(part, request)
    if len(pieces) == 1:
        return [(PARTS[part].title, pieces[0])]
    # Both players read theirs at once, so one must not be on the back of the other.
    return [
        (f"{PARTS[part].title}: {own.name} against {foe.name}", replace(piece, one_sided=True))
        for (own, foe), piece in zip(request.battle.each_way(), pieces, strict=True)
    ]
