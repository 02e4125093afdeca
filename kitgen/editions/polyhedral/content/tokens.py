"""Markers, blast templates and rulers."""

from kitgen.core.document.blocks import Block, Heading, Sheet
from kitgen.core.document.drawings import Marker, Template
from kitgen.core.document.text import Die
from kitgen.core.numbers import inches
from kitgen.core.words import capital, label
from kitgen.editions.polyhedral.rules.model import Rules
from kitgen.editions.shared import common_sheets


def tokens(rules: Rules) -> Sheet:
    markers = (
        Marker("Turn", "▶", strong=True),
        Marker("Moves first", "1st", strong=True),
        Marker("Firing now", "▶", strong=True),
        *(Marker(f"Step {step}", Die(die), quiet=True) for step, die in enumerate(rules.steps, 1)),
        Marker("Fired", "✓", count=8),
    )
    blasts: dict[float, list[str]] = {}
    for weapon in rules.weapons.values():
        if weapon.blast:
            blasts.setdefault(weapon.blast, []).append(label(weapon.key))
    blocks: list[Block] = []
    for radius, names in blasts.items():
        caption = f"Centre it on a figure hit outdoors. Every enemy within {inches(radius)} is hit too."
        blocks += [
            Heading("Blast template", aside=f"{inches(radius)} radius, {inches(2 * radius)} across"),
            Template(capital(", ".join(names)), radius, caption),
        ]
    reaches = [*(kind.move for kind in rules.types.values()), *(w.range or 0 for w in rules.weapons.values())]
    return common_sheets.tokens_sheet(rules, markers, (*blocks, *common_sheets.rulers(max(reaches))))
