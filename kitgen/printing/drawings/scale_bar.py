"""Draws the bar by which a reader checks that a page was printed at true size."""

from functools import lru_cache

from kitgen.printing.boxes import Box, rule
from kitgen.printing.options import CM, INCH
from kitgen.printing.style import INK, SMALLEST_TYPE, Style
from kitgen.printing.text.lines import text_run


@lru_cache(maxsize=16)
def scale_bar(style: Style) -> Box:
    """Draw a bar two inches or five centimetres long, after words that say so."""
    if style.measure.is_metric:
        length, span, parts = "5 cm", 5 * CM, 10
    else:
        length, span, parts = "2″" if style.large_text else "2″ (50.8 mm)", 2 * INCH, 4
    text = text_run(
        0, 5.6, f"Print at 100%. This bar is {length}:", style, size=SMALLEST_TYPE + 0.5, colour=INK
    )
    left = style.fonts.width(text.text, "regular", text.size) + 4
    places = (left + span * part / parts for part in range(parts + 1))
    ticks = (rule(x, 3 if part % 2 else 0.5, x, 6, INK) for part, x in enumerate(places))
    return Box(left + span + 0.5, 7, [text, rule(left, 6, left + span, 6, INK, 0.6), *ticks])
