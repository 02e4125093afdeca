"""The user's choices of how to print, and the finished PDF. Lengths are in points."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kitgen.core.measure import INCHES, Measure

MM = 72 / 25.4
CM = 10 * MM
INCH = 72.0
DEAD_MARGIN = 5 * MM
"""The strip at the paper's edge that home printers cannot print on."""
FRONT_INSET = 3 * MM + 0.7
"""The distance from a poker card's edge to the text on its front."""
BACK_INSET = 4 * MM + 0.7
"""The same for its back: wider, because printers misalign backs."""
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * INCH, 11 * INCH)}

Backs = Literal["duplex", "duplex-short", "manual", "fold", "none"]
Typesetter = Literal["auto", "weasyprint", "reportlab"]
Copies = Literal["apart", "together"]
TextSize = Literal["normal", "large"]
LARGE_TEXT = 12.0
"""With large text, no word on a sheet is smaller."""


@dataclass(frozen=True)
class Theme:
    """The user's own fonts and dice colours."""

    regular: Path | None = None
    bold: Path | None = None
    heading: Path | None = None
    fallbacks: tuple[Path, ...] = ()
    dice: tuple[tuple[int, str], ...] = ()
    """A colour for each die, by its sides."""

    @property
    def fonts(self) -> list[Path]:
        """Return every font file that the theme names."""
        return [font for font in (self.regular, self.bold, self.heading, *self.fallbacks) if font]


@dataclass(frozen=True)
class PrintOptions:
    """Every choice that affects how sheets and cards are printed."""

    paper: str = "a4"
    saver: bool = False
    """Whether to save ink, by leaving out solid fills."""
    typesetter: Typesetter = "auto"
    card_size: tuple[float, float] = (63 * MM, 88 * MM)
    backs: Backs = "duplex"
    back_offset: tuple[float, float] = (0, 0)
    """Moves the backs right and down, as seen when looking at them."""
    one_per_page: bool = False
    bleed: float = 0
    theme: Theme = Theme()
    text_size: TextSize = "normal"
    """The size of the text on sheets. A card's type goes with the card's size."""
    copies: Copies = "apart"
    """Whether a unit's copies have a card each, or share one."""
    measure: Measure = INCHES
    """What stands for the rules' inch, in every distance and on every ruler."""

    @property
    def duplex(self) -> bool:
        """Whether the printer prints both sides of the paper by itself."""
        return self.backs in ("duplex", "duplex-short")

    @property
    def page_size(self) -> tuple[float, float]:
        return PAPERS[self.paper]


@dataclass(frozen=True)
class Printed:
    """A finished PDF, with what is needed to join it to others."""

    data: bytes
    pages: int
    title: str
    one_sided: bool = False
    """Whether it is in use all game, and so should not share a sheet of paper with another such piece."""
    numbered: bool = True
    """Whether it has room at its foot for a page number. A sheet of cards has none."""
