"""The look of everything that is printed: colours, type sizes and the user's theme."""

import colorsys
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from kitgen.core.appearance.colours import (
    BLACK,
    LEGIBLE,
    WHITE,
    contrast,
    legible_on_white,
    mix,
    rgb_channels,
    text_colour_on,
)
from kitgen.core.appearance.factions import Faction
from kitgen.core.document.text import Tone
from kitgen.core.measure import INCHES, Measure
from kitgen.printing.options import LARGE_TEXT, PrintOptions
from kitgen.printing.text.fonts import Fonts, load_fonts

SMALLEST_TYPE = 6.5
"""No text is ever set smaller than this, in points."""
SMALLEST_USUAL_TYPE = 7.0
"""Only a user's long text makes type smaller than this."""
INK = "#16191f"
MUTED = "#505866"
HAIRLINE = "#c3c8d0"
PALE = "#f1f3f5"
HOUSE = "#a1157e"
"""The colour that marks a house rule."""
_GRAPHITE = "#232a35"
_SIGNAL = "#d4561a"
_DIE_COLOURS = {4: "#5b6472", 6: "#9a5b0c", 8: "#1f7a45", 10: "#0c6d8a", 12: "#6a3aa2", 20: "#b82424"}
_OTHER_DIE_COLOUR = "#3d4757"
_DARKEST_CONTRAST = 2.1
"""The contrast with white of a table's darkest cell, which leaves its text over 7:1."""


@dataclass(frozen=True, eq=False)
class Style:
    """The fonts, colours and type size that something is laid out in.

    Compared by identity, so that it is a cheap cache key. Get one from `style_for` or `sized`.
    """

    fonts: Fonts
    band: str
    """The colour of headers."""
    tint: str
    """The colour of shading."""
    saver: bool
    """Whether to save ink, by leaving out solid fills."""
    dice: tuple[tuple[int, str], ...]
    """The theme's colour for each die, by its sides."""
    size: float = 9
    compact: bool = False
    """Whether this is for a card, where text is set closer."""
    least: float = SMALLEST_TYPE
    """The smallest type size allowed."""
    measure: Measure = INCHES
    """What rulers, templates, maps and scale bars are drawn in."""

    @cached_property
    def large_text(self) -> bool:
        """Whether this is for a sheet, and the user asked for large text."""
        return self.least > SMALLEST_TYPE

    @cached_property
    def accent(self) -> str:
        """The tint, dark enough for text and lines on white."""
        return legible_on_white(self.tint)

    @cached_property
    def small(self) -> float:
        """The type size for captions and notes."""
        return max(self.least, min(SMALLEST_USUAL_TYPE, self.size), self.size * 0.9)

    @cached_property
    def label(self) -> float:
        """The type size for labels in capitals, which look larger than they are."""
        return max(self.least, min(SMALLEST_USUAL_TYPE, self.size), self.size * 0.8)

    @cached_property
    def leading(self) -> float:
        """The height of a line, in ems."""
        return 1.14 if self.compact else 1.26

    def tone(self, tone: Tone) -> str:
        """Return the colour of text in this tone."""
        return self.accent if tone == "accent" else {"ink": INK, "muted": MUTED, "house": HOUSE}[tone]

    def die_colour(self, sides: int) -> str:
        return dict(self.dice).get(sides) or _DIE_COLOURS.get(sides, _OTHER_DIE_COLOUR)

    def wash(self, strength: float, colour: str | None = None) -> str | None:
        """Return a pale fill of the colour or else the tint, or None when saving ink.

        `strength` is from 0 to 1.
        """
        return None if self.saver else _wash_colour(colour or self.tint, round(strength, 2))

    def shade(self, value: float) -> str | None:
        """Return the fill of a table cell that is shaded by a value from 0 to 1."""
        return self.wash(0.07 + 0.93 * value) if value or self.saver else PALE


@lru_cache(maxsize=4096)
def _wash_colour(colour: str, strength: float) -> str:
    return mix(WHITE, _darkest_shade(colour), strength)


@lru_cache(maxsize=64)
def _darkest_shade(colour: str) -> str:
    """Return the strongest fill of this hue that text may stand on.

    It is lightened at its own saturation, since a dark colour mixed with white turns grey.
    """
    hue, _, saturation = colorsys.rgb_to_hls(*rgb_channels(colour))
    # Pale greens and cyans turn garish sooner than other hues.
    tints = (
        colorsys.hls_to_rgb(hue, 1 - step / 40, saturation * (0.55 if 0.2 < hue < 0.56 else 0.85))
        for step in range(40)
    )
    shades = ("#" + "".join(f"{round(255 * channel):02x}" for channel in tint) for tint in tints)
    return next(shade for shade in shades if contrast(shade, WHITE) >= _DARKEST_CONTRAST)


def header_colours(style: Style) -> tuple[str, str]:
    """Return the colour of a header, and of the text on it."""
    return (WHITE, INK) if style.saver else (style.band, text_colour_on(style.band))


def pattern_colour(style: Style, strength: float) -> str:
    """Return a colour for a header's pattern, `strength` away from the header's own.

    It leans towards the text's colour, which shows best in grey, if the text keeps enough contrast.
    """
    text = text_colour_on(style.band)
    towards = mix(style.band, text, strength)
    if contrast(towards, text) >= LEGIBLE:
        return towards
    return mix(style.band, BLACK if text == WHITE else WHITE, strength * 2)


def style_for(options: PrintOptions, faction: Faction | None = None, *, compact: bool = False) -> Style:
    """Return the style for these options, in the faction's colour if there is one."""
    colour = faction.colour if faction else None
    return _cached_style(
        load_fonts(options.theme), options.saver, options.theme.dice, colour, compact, options.measure
    )


@lru_cache(maxsize=64)
def _cached_style(
    fonts: Fonts,
    saver: bool,
    dice: tuple[tuple[int, str], ...],
    colour: str | None,
    compact: bool,
    measure: Measure,
) -> Style:
    return Style(fonts, colour or _GRAPHITE, colour or _SIGNAL, saver, dice, compact=compact, measure=measure)


@lru_cache(maxsize=64)
def for_sheets(options: PrintOptions, style: Style) -> Style:
    """Return the style as sheets use it: with a higher least size if the user asked for large text."""
    return replace(style, least=LARGE_TEXT) if options.text_size == "large" else style


@lru_cache(maxsize=512)
def with_type_size(style: Style, size: float) -> Style:
    """Return the style at another type size. The same arguments give the same object."""
    return replace(style, size=size)


@lru_cache(maxsize=16)
def for_card_picture(style: Style, faction: Faction) -> Style:
    """Return the style of a faction's card that is pictured on a sheet of this style."""
    return replace(style, band=faction.colour, tint=faction.colour, compact=True, least=SMALLEST_TYPE)
