"""Renders the pack for one game between two armies, as one PDF in memory."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kitgen.core.appearance.factions import make_distinct
from kitgen.core.roster import Roster
from kitgen.jobs.render.battle_sheets import SUGGESTED_TABLE
from kitgen.jobs.render.parts import PARTS, Request, render_part
from kitgen.printing.options import Printed
from kitgen.printing.sheets.page_order import in_best_order

BATTLE_PARTS = ("cards", "briefing", "log", "tracker", "matchups", "reference", "tokens")
_JOIN_GROUPS = (("cards", "tokens"), ("briefing", "log", "reference", "matchups"), ("tracker",))
"""The parts that come first (those that are cut up), those that may go in any order, and the last."""


def distinguish_armies(first: Roster, second: Roster) -> tuple[Roster, Roster]:
    """Return two armies with names, colours and symbols that tell them apart, even if they are one army."""
    one, other = make_distinct(first.faction, second.faction)
    return replace(first, name=one.name, faction=one), replace(second, name=other.name, faction=other)


def render_battle(
    request: Request, parts: Sequence[str], ready: Mapping[str, Printed] | None = None
) -> tuple[Printed, dict[str, int]]:
    """Join these parts into one PDF, and return it with the page count of each part.

    `ready` has any that the caller has rendered in its own way.
    """
    # Spares pypdf where nothing is joined.
    from kitgen.printing.pdf.joining import join  # noqa: PLC0415

    made = {
        part: [(PARTS[part].title, ready[part])]
        if ready and part in ready
        else _render_with_bookmarks(part, request)
        for group in _JOIN_GROUPS
        for part in group
        if part in parts
    }
    first, free, last = ([piece for part in group for piece in made.get(part, ())] for group in _JOIN_GROUPS)
    # It is put aside once the terrain is laid, so it may have the tracker on its back.
    free.sort(key=lambda piece: piece[0] == SUGGESTED_TABLE)
    ordered = in_best_order(first, free, last, duplex=request.options.duplex)
    joined = join(ordered, request.battle.title, request.options, request.battle.sides)
    return joined, {part: sum(printed.pages for _, printed in pieces) for part, pieces in made.items()}


def _render_with_bookmarks(part: str, request: Request) -> list[tuple[str, Printed]]:
    """Render one part, and return each of its PDFs with the title of its bookmark."""
    pieces = render_part(part, request)
    if part != "matchups":
        return list(zip((PARTS[part].title, SUGGESTED_TABLE), pieces, strict=False))
    # Both players read theirs at once, so one must not be on the back of the other.
    return [
        (f"{PARTS[part].title}: {own.name} against {foe.name}", replace(piece, one_sided=True))
        for (own, foe), piece in zip(request.battle.each_way(), pieces, strict=True)
    ]
