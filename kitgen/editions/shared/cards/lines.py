"""How a card names a unit's lines, and marks its numbers."""

from collections.abc import Sequence

from kitgen.core.document.text import HOUSE_MARK, SPECIAL_MARK, Span
from kitgen.core.roster import Figure, Unit
from kitgen.core.words import list_in_words


def main_line(unit: Unit) -> Figure:
    """Return the unit's line with the most figures, which is the one that the card's strip shows."""
    return max(unit.figures, key=lambda figure: figure.count)


def names_unless_all(unit: Unit, having: Sequence[Figure]) -> str:
    """Return the names of the lines in `having`, or "" if they are the whole unit."""
    return (
        "" if len(having) == len(unit.figures) else list_in_words(dict.fromkeys(line.name for line in having))
    )


def with_marks(text: str, *, special: object = False, house: object = False) -> str:
    """Return the text with the mark of a special rule or of a house rule added, or both."""
    return text + (SPECIAL_MARK if special else "") + (HOUSE_MARK if house else "")


def marked_number(text: str, *, special: object = False, house: object = False) -> Span:
    """Return a number in bold, marked and coloured if a special rule or a house rule changed it."""
    return Span(
        with_marks(text, special=special, house=house), bold=True, tone="house" if special or house else "ink"
    )
