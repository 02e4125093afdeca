"""Writes a sheet as one HTML page, which serves both a browser and WeasyPrint."""

from html import unescape
from typing import Any

from kitgen.core.appearance.colours import WHITE, mix, text_colour_on
from kitgen.core.document.blocks import Sheet
from kitgen.printing import style as look
from kitgen.printing.boxes import Box
from kitgen.printing.drawings.diagrams import parade
from kitgen.printing.html import page_plan
from kitgen.printing.html.markup import ElementWriter
from kitgen.printing.html.svg import OVERHANG, families, svg_address, svg_element
from kitgen.printing.html.templates import template
from kitgen.printing.layout.block_slices import PANEL_PADDING
from kitgen.printing.layout.two_columns import GUTTER
from kitgen.printing.options import PrintOptions
from kitgen.printing.sheets import header_footer
from kitgen.printing.style import Style
from kitgen.printing.text.fonts import load_fonts

_PARADE_SHARE = 0.44
_FOOT_SIZE = 7.5


def paper_html(sheet: Sheet, options: PrintOptions) -> str:
    """Return the page for WeasyPrint, which names its fonts, but does not hold them."""
    return template("handout.html.j2").render(_context(sheet, options), for_screens=False)


def web_page(sheet: Sheet, options: PrintOptions) -> str:
    """Return the page for a browser, with its fonts and drawings inside it and no script."""
    # fontTools' subsetter is slow to import.
    from kitgen.printing.html.web_fonts import embedded_faces  # noqa: PLC0415

    page, context = template("handout.html.j2"), _context(sheet, options)
    letters = unescape(page.render(context, for_screens=True, faces=()))
    faces = embedded_faces(load_fonts(options.theme), letters + letters.upper())
    return page.render(context, for_screens=True, faces=faces)


def _context(sheet: Sheet, options: PrintOptions) -> dict[str, Any]:
    plan = page_plan.plan_for(sheet, options)
    style, large = plan.style, options.text_size == "large"
    elements, printable = ElementWriter(style), style.fonts.printable
    blocks = elements.sections(plan.blocks, plan.width)
    dice = (
        (name, style.die_colour(die.sides), svg_address(elements.icon(die, 12), style))
        for name, die in elements.dice.items()
    )
    troops = parade(style, plan.width * _PARADE_SHARE, page_plan.MASTHEAD - 14)

    def ground(height: float, cut: float) -> str:
        box = Box(plan.width, height, header_footer.header_background(sheet, style, plan.width, height, cut))
        return svg_address(box, style)

    return {
        "grounds": None
        if style.saver
        else (ground(page_plan.MASTHEAD, 18), ground(page_plan.RUNNING_HEAD, 10)),
        "overhang": OVERHANG,
        "title": printable(sheet.title),
        "kicker": printable(sheet.kicker),
        "imprint": printable(sheet.imprint),
        "credit": header_footer.credit_line(sheet, short=large),
        "parade": svg_element(troops, style, "Silhouettes of soldiers, a tank and a dragon."),
        "blocks": blocks,
        "contents": elements.contents,
        "dice": list(dice),
        "fonts": {weight: ", ".join(families(style.fonts, weight)) for weight in style.fonts.stacks},
        "large": large,
        "size": style.size,
        "small": style.small / style.size,
        "label": style.label / style.size,
        "foot_size": max(style.least, _FOOT_SIZE),
        "paper": [round(side, 2) for side in options.page_size],
        "margin": page_plan.MARGIN,
        "top": page_plan.TOP,
        "bottom": page_plan.BOTTOM,
        "head": page_plan.RUNNING_HEAD,
        "head_gap": page_plan.HEAD_GAP,
        "masthead": page_plan.MASTHEAD,
        "gutter": GUTTER,
        "panel_padding": PANEL_PADDING,
        **_colours(style),
    }


def _colours(style: Style) -> dict[str, object]:
    return {
        "saver": style.saver,
        "ink": look.INK,
        "muted": look.MUTED,
        "hairline": look.HAIRLINE,
        "pale": look.PALE,
        "house": look.HOUSE,
        "accent": style.accent,
        "band": style.band,
        "on_band": look.INK if style.saver else text_colour_on(style.band),
        "kicker_colour": style.accent if style.saver else mix(style.tint, WHITE, 0.4),
    }
