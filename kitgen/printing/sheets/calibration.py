"""A two-sided sheet that shows a printer's scale, and how far its backs drift from its fronts.

The cross and the scales meet at the page's centre, the one point that stays put however the sheet is turned.
"""

from kitgen.core.document.blocks import Sheet
from kitgen.core.document.text import prose
from kitgen.printing.boxes import Box, Circle, Mark, Page, Placed, rule
from kitgen.printing.cards.sizes import format_mm
from kitgen.printing.drawings.scale_bar import scale_bar
from kitgen.printing.options import INCH, MM, Printed, PrintOptions
from kitgen.printing.pdf.writer import duplex_setting, write_pdf
from kitgen.printing.sheets.header_footer import masthead
from kitgen.printing.style import INK, MUTED, Style, style_for
from kitgen.printing.text.lines import text_box, text_run

_TITLE = "Printer calibration"
_MARGIN = 15 * MM
_SCALE_REACH_MM = 10
"""Millimetres to each side of the centre that the scales cover."""
_SCALES_FROM_CENTRE = 30 * MM
_CROSS_ARM = 42 * MM
_HOW_TO_PRINT = {
    "duplex-short": "double-sided, flipping on the **short** edge",
    "manual": "one page at a time, turning the sheet over like the page of a book",
}


def calibration_pdf(options: PrintOptions, example: str) -> Printed:
    """Print the calibration sheet. `example` is the text that shows the user how to give an offset."""
    style = style_for(options)
    pages = [
        Page(Box(*options.page_size, marks))
        for marks in (_front_marks(options, style), _back_marks(options, style, example))
    ]
    return Printed(write_pdf(pages, _TITLE, style, duplex=duplex_setting(options)), len(pages), _TITLE)


def _front_marks(options: PrintOptions, style: Style) -> list[Mark]:
    width, height = options.page_size
    x, y = width / 2, height / 2
    how_to_print = _HOW_TO_PRINT.get(options.backs, "double-sided, flipping on the **long** edge")
    inch_ruler = _ruler_marks(x - 3 * INCH, y + 87 * MM, INCH, 8, 6, "inches: 6″ from end to end", style)
    which = "the ruler" if options.measure.is_metric else "one of the rulers"
    steps = (
        f"Print both pages on one sheet of plain {options.paper.title()} paper at **100%** "
        f"(“Actual size”), {how_to_print}.",
        f"**Check the scale.** Hold a ruler against {which} below. If they differ, the page was "
        "resized and cards will miss their sleeves: turn off “Fit to page” and print again.",
        "**Turn the sheet over** and follow the steps on the back.",
    )
    return [
        *_instructions("Front", steps, options, style),
        rule(x - _CROSS_ARM, y, x + _CROSS_ARM, y, INK, 0.9),
        rule(x, y - _CROSS_ARM, x, y + _CROSS_ARM, INK, 0.9),
        *_ruler_marks(
            x - 75 * MM, y + 62 * MM, 10 * MM, 10, 15, "centimetres: 150 mm from end to end", style
        ),
        *(() if options.measure.is_metric else inch_ruler),
    ]


def _back_marks(options: PrintOptions, style: Style, example: str) -> list[Mark]:
    width, height = options.page_size
    x, y = width / 2, height / 2
    steps = (
        "Hold the sheet up to a light with **this side towards you** and these words the right way up. "
        "The cross on the front shows through.",
        "Read where the cross’s upright line cuts the **Right** scale, and where its level line cuts the "
        "**Down** scale. Each tick is 1 mm. Keep any minus sign.",
        f"Give both numbers when you build, Right first: **{example}**. "
        "If both are 0, your printer needs no offset.",
    )
    right, down = map(format_mm, options.back_offset)
    ring = (
        f"The ring marks the offset in use now ({right},{down}mm). If the cross is centred in it, keep that."
    )
    return [
        *_instructions("Back", steps, options, style),
        *_drift_scale(x, y - _SCALES_FROM_CENTRE, style, upright=False),
        *_drift_scale(x - _SCALES_FROM_CENTRE, y, style, upright=True),
        text_run(x, y - _SCALES_FROM_CENTRE - 9 * MM, "Right", style, size=11, weight="bold", align="centre"),
        text_run(x - _SCALES_FROM_CENTRE, y - 14 * MM, "Down", style, size=11, weight="bold", align="centre"),
        Circle(x + options.back_offset[0], y + options.back_offset[1], 1.5 * MM, None, style.accent, 0.7),
        text_run(x, y + 50 * MM, ring, style, colour=MUTED, align="centre"),
        text_run(
            x,
            y + 75 * MM,
            "Right  __________ mm          Down  __________ mm",
            style,
            size=13,
            align="centre",
        ),
    ]


def _instructions(side: str, steps: tuple[str, ...], options: PrintOptions, style: Style) -> list[Mark]:
    """Draw one side's masthead, numbered steps and scale bar."""
    width, height = options.page_size
    head, _ = masthead(Sheet(side, _TITLE, "", ()), style, width - 2 * _MARGIN)
    marks: list[Mark] = [
        Placed(_MARGIN, _MARGIN, head),
        Placed(_MARGIN, height - _MARGIN, scale_bar(style)),
    ]
    y = _MARGIN + head.height + 14
    for number, step in enumerate(steps, 1):
        box = text_box(prose(step), style, width - 2 * _MARGIN - 16, size=11)
        marks.append(
            Placed(
                _MARGIN, y, text_box(str(number), style, 16, size=11, weight="heading", colour=style.accent)
            )
        )
        marks.append(Placed(_MARGIN + 16, y, box))
        y += box.height + 8
    return marks


def _ruler_marks(
    x: float, y: float, unit: float, parts: int, units: int, caption: str, style: Style
) -> list[Mark]:
    """Draw a ruler that is `units` long, with each unit divided into `parts`."""
    marks: list[Mark] = [
        rule(x, y, x + unit * units, y, INK),
        text_run(x, y - 5, caption, style, colour=MUTED),
    ]
    for tick in range(units * parts + 1):
        at = x + tick * unit / parts
        if tick % parts == 0:
            marks.append(rule(at, y, at, y + 12, INK, 0.4))
            marks.append(text_run(at, y + 22, str(tick // parts), style, align="centre"))
        else:
            is_half = 2 * tick % parts == 0
            marks.append(rule(at, y, at, y + (8 if is_half else 5), INK, 0.4))
    return marks


def _drift_scale(x: float, y: float, style: Style, *, upright: bool) -> list[Mark]:
    """Draw a millimetre scale centred on (x, y), for reading where the front's cross falls.

    Its numbers stand on alternate sides, since 2 mm is too little room for one.
    """
    marks: list[Mark] = []
    for step in range(-_SCALE_REACH_MM, _SCALE_REACH_MM + 1):
        side = (-1, 0, 1, 0)[step % 4]  # Where its number stands. Odd steps have none.
        low, high = (9 * side if side == way else 4 * way for way in (-1, 1))
        label, line = str(step).replace("-", "−"), 0.35 if step else 0.8
        if upright:
            at = y + step * MM
            marks.append(rule(x + low, at, x + high, at, INK, line))
            number = text_run(
                x + 11 * side, at + 2.3, label, style, size=7, align="left" if side > 0 else "right"
            )
        else:
            at = x + step * MM
            marks.append(rule(at, y + low, at, y + high, INK, line))
            number = text_run(at, y + 2.3 + 14 * side, label, style, size=7, align="centre")
        if side:
            marks.append(number)
    return marks
