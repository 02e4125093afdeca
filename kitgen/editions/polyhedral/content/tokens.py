"""Markers, blast templates and rulers."""

from kitgen.core.document.blocks import Block, Columns, Heading, Paragraph, Sheet
from kitgen.core.document.drawings import Marker, Markers, Template
from kitgen.core.document.text import Die, prose
from kitgen.core.measure import measure_in_use
from kitgen.core.numbers import format_inches
from kitgen.core.words import capitalise_first, key_as_words
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import common_sheets

_DEAD_STILL_FIRING_MARKERS = 8
_NARROW_BLAST = 5.1
"""In true centimetres: the largest radius that leaves room for markers beside its template."""
_SHARE_BESIDE_TEMPLATE = 0.44
_USE_OF_PAIRS = (
    "**To declare a target,** put a Firer marker by the guns that fire, and the Target with its number by "
    "the enemy. Take both back after the step."
)


def token_sheet(rules: PolyhedralRules, units: int) -> Sheet:
    """Return the sheet of markers, templates and rulers, with firing markers for each of `units`."""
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
        caption = "Centre it on a figure hit outdoors. Every enemy inside the ring or under it is hit too."
        blocks += [
            Heading(
                "Blast template", aside=f"{format_inches(radius)} radius, {format_inches(2 * radius)} across"
            ),
            Template(capitalise_first(", ".join(names)), radius, caption),
        ]
    more = (Heading("More markers"), Markers(markers))
    if blasts and next(iter(blasts)) * measure_in_use().centimetres <= _NARROW_BLAST:
        blocks[:2] = [Columns(more, tuple(blocks[:2]), _SHARE_BESIDE_TEMPLATE)]
    else:
        blocks[:0] = more
    reaches = [*(kind.move for kind in rules.types.values()), *(w.range or 0 for w in rules.guns.values())]
    moves = " · ".join(f"{key_as_words(key)} {format_inches(kind.move)}" for key, kind in rules.types.items())
    rulers = common_sheets.rulers(max(reaches), f"Moves: {moves}")
    return common_sheets.tokens_sheet(rules, (*_firing_markers(units), *blocks, *rulers))


def _firing_markers(units: int) -> tuple[Block, ...]:
    """Return a numbered pair for declaring a target and a "Fired" marker for each unit, under their use."""
    count = common_sheets.token_count(units)
    pairs = (
        marker
        for number in map(str, range(1, count + 1))
        for marker in (Marker("Firer", number, quiet=True), Marker("Target", number, strong=True))
    )
    markers = Markers((*pairs, Marker("Fired", "✓", count=count)), small=True)
    return Paragraph(prose(_USE_OF_PAIRS), small=True, leads=True), markers
