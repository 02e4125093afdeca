"""The pieces of a kit, and how each becomes bytes. This is all that a worker process does."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from kitgen.core.document.blocks import Card, Sheet
from kitgen.core.edition import Content, Edition
from kitgen.core.problems import KitgenError
from kitgen.core.roster import Roster
from kitgen.core.words import squash
from kitgen.jobs.loading.settings import Settings
from kitgen.printing.options import Printed, PrintOptions

PIECES = {
    "cards": "Cards",
    "army": "Army list",
    "reference": "Reference",
    "tracker": "Turn tracker",
    "odds": "Odds",
    "tokens": "Tokens",
    "handout": "Rules handout",
}
"""Each file's stem and title, in their order in the joined kit."""
KIT = "kit"
PARTS = (*PIECES, KIT)
RULES_ONLY = ("reference", "odds", "tokens", "handout")
RENDERING_ORDER = ("handout", "cards", "odds", "reference", "army", "tracker", "tokens")
"""It leaves no worker alone with a long piece at the end."""
_WEASYPRINT_SECONDS = {"handout": 1.6}
_SHEET_SECONDS = 0.1
_UNIT_SECONDS = 0.003
PNG_FOLDER = "png"
TTS_FOLDER = "tts"


@dataclass(frozen=True)
class Task:
    piece: str
    edition: Edition
    settings: Settings
    roster: Roster | None = None
    units: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rendered:
    printed: Printed
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """PNG files, by their path in the kit's folder."""
    preview: bytes = b""


def rules_key(edition: Edition) -> Hashable:
    """Equal for rules that print alike, from whichever file or process they come."""
    return edition.key, repr(edition.rules.values)


def effort(task: Task) -> float:
    """A rough guess in seconds, to tell whether a job is worth several processes."""
    from kitgen.printing.sheets.typeset import chosen_typesetter

    if task.piece in _WEASYPRINT_SECONDS and chosen_typesetter(task.settings.options) == "weasyprint":
        return _WEASYPRINT_SECONDS[task.piece]
    return _SHEET_SECONDS + (_UNIT_SECONDS * len(task.roster.units) if task.roster else 0)


def names_card(typed: str, name: str, letter: str) -> bool:
    """A unit's name means all of its copies, and with a letter just that one."""
    return squash(typed) in (squash(name), squash(name + letter))


def roster_cards(content: Content, roster: Roster, options: PrintOptions, units: Sequence[str]) -> list[Card]:
    cards = []
    for unit in roster.units:
        letters = [
            letter
            for letter in unit.letters
            if not units or any(names_card(typed, unit.name, letter) for typed in units)
        ]
        if letters:
            made = content.cards(roster, unit, backs=options.backs != "none")
            cards += [card for card in made if card.letter in letters]
    return cards


def render(task: Task) -> Rendered | KitgenError:
    """Bad input is a result, so that it does not stop the batch."""
    from kitgen.printing.sheets.typeset import sheet_pdf

    try:
        if task.roster and task.piece == "cards":
            return _cards(task, task.roster)
        return Rendered(sheet_pdf(_sheet(task), task.settings.options))
    except KitgenError as error:
        return error


def _sheet(task: Task) -> Sheet:
    content = task.edition.content()
    if task.roster:
        return content.army(task.roster) if task.piece == "army" else content.tracker([task.roster])
    sheet: Sheet = getattr(content, task.piece)()
    return sheet


def _cards(task: Task, roster: Roster) -> Rendered:
    from kitgen.printing.cards import deck
    from kitgen.printing.images import raster, tabletop

    settings, options = task.settings, task.settings.options
    cards = roster_cards(task.edition.content(), roster, options, task.units)
    printed = deck.cards_pdf(cards, f"{roster.name}: cards", options)
    faces = raster.card_pngs(cards, options, settings.dpi) if settings.png else {}
    decks = tabletop.deck_sheets(cards, options) if settings.tts else {}
    pictures = {
        f"{folder}/{name}": data
        for folder, files in ((PNG_FOLDER, faces), (TTS_FOLDER, decks))
        for name, data in files.items()
    }
    return Rendered(printed, pictures, raster.preview(printed.data))
