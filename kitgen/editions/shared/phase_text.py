"""A club's own phases as blocks and rows, each in its place among the edition's."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from kitgen.core.document.blocks import Block, Heading, Paragraph
from kitgen.core.document.text import Span, Text, bold, muted
from kitgen.core.words import capitalise_first
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.phases import Phase
from kitgen.editions.shared.rulebook import Rulebook

Section = Callable[[str], Sequence[Block]]
"""Makes the blocks for one of the edition's phases, given its number in the turn."""
_LONGEST_REMINDER = 160
"""In letters."""


def phase_name(rules: Rulebook, phase: Phase) -> Span:
    """Return an added phase's name in bold, marked as a house rule unless the rules stand alone."""
    name = capitalise_first(phase.name)
    return bold(name) if rules.standalone else rule_text.house_span(name)


def phase_blocks(rules: Rulebook, phase: Phase, number: str = "", aside: str = "") -> tuple[Block, ...]:
    """Return an added phase's text under its heading."""
    return Heading(phase_name(rules, phase).text, number, aside), Paragraph(phase.text)


def numbered_sections(rules: Rulebook, own: Mapping[str, Section]) -> Iterator[tuple[Phase, Sequence[Block]]]:
    """Yield each phase of the turn with its blocks. `own` makes those of the edition's phases."""
    for number, phase in enumerate(rules.order_of_play, 1):
        yield phase, phase_blocks(rules, phase, str(number)) if phase.text else own[phase.name](str(number))


def reminder(phase: Phase) -> Text:
    """Return an added phase's text for the tracker, or a pointer to it if it is too long for a row."""
    return phase.text if len(phase.text) <= _LONGEST_REMINDER else muted("See the reference.")
