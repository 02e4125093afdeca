"""Markers, blast templates and rulers."""

from kitgen.core.document.blocks import Block, Columns, Heading, Sheet
from kitgen.core.document.drawings import Marker, Markers, Template
from kitgen.core.document.text import Die
from kitgen.core.numbers import format_inches
from kitgen.core.words import capitalise_first, key_as_words
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import common_sheets

_DEAD_STILL_FIRING_MARKERS = 7
_NARROW_BLAST = 2
"""The largest radius that leaves room for markers beside its template."""


def token_sheet(rules: PolyhedralRules, units: int) -> Sheet:
    """Return the sheet of markers, templates and rulers, with a "Fired" marker for each of `units`."""
    markers = (
        Marker("Turn", "▶", strong=True),
        Marker("Moves first", "1st", strong=True),
        Marker("Firing now", "▶", strong=True),
        *(Marker(f"Step {step}", Die(die), quiet=True) for step, die in enumerate(rules.steps, 1)),
        Marker("Dead, still fires", "×", strong=True, count=_DEAD_STILL_FIRING_MARKERS),
    )
    blasts: dict[float, list[str]] = {}
    for weapon in rules.guns.values():
        if weapon.blast:
            blasts.setdefault(weapon.blast, []).append(key_as_words(weapon.key))
    blocks: list[Block] = []
    for radius, names in blasts.items():
        caption = (
            f"Centre it on a figure hit outdoors. Every enemy within {format_inches(radius)} is hit too."
        )
        blocks += [
            Heading(
                "Blast template", aside=f"{format_inches(radius)} radius, {format_inches(2 * radius)} across"
            ),
            Template(capitalise_first(", ".join(names)), radius, caption),
        ]
    fired = Marker("Fired", "✓", count=common_sheets.token_count(units))
    on_top: tuple[Marker, ...] = (fired, *markers)
    if blasts and next(iter(blasts)) <= _NARROW_BLAST:
        beside = Columns((Heading("More markers"), Markers(markers)), tuple(blocks[:2]), 0.4)
        on_top, blocks = (fired,), [beside, *blocks[2:]]
    reaches = [*(kind.move for kind in rules.types.values()), *(w.range or 0 for w in rules.guns.values())]
    moves = " · ".join(f"{key_as_words(key)} {format_inches(kind.move)}" for key, kind in rules.types.items())
    rulers = common_sheets.rulers(max(reaches), f"Moves: {moves}")
    return common_sheets.tokens_sheet(rules, on_top, (*blocks, *rulers))
