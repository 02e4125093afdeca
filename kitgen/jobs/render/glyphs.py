"""Warns of a user's words that the fonts cannot set rightly, and of fonts that may not be embedded."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.core.edition import Edition
from kitgen.core.problems import Place, Problem, option, quoted
from kitgen.core.words import series
from kitgen.printing.options import PrintOptions

if TYPE_CHECKING:
    from kitgen.jobs.loading.armies import Army

Owned = tuple[Place, str, str]
"""Where a text stands, the name of the unit or army that it belongs to, and the text."""

_MOST_NAMED = 8


def army_texts(army: "Army") -> Iterator[Owned]:
    roster = army.roster
    yield roster.place, roster.name, f"{roster.name}\n{roster.notes}"
    for unit in roster.units:
        weapons = (weapon.name for figure in unit.figures for weapon in figure.weapons)
        names = (unit.name, *(figure.name for figure in unit.figures), *weapons)
        yield unit.place, unit.name, "\n".join((*names, unit.notes))
    yield from rules_texts(army.edition, roster.place)


def rules_texts(edition: Edition, place: Place) -> Iterator[Owned]:
    yield place, edition.rules.imprint, "\n".join(_words_in(edition.rules.values))


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            yield str(key)
            yield from _words_in(inner)


def glyph_warnings(texts: Iterable[Owned], options: PrintOptions) -> list[Problem]:
    """At most one warning of each kind for an owner. Raises KitgenError if a font cannot be used."""
    from kitgen.printing.text.fonts import STAND_IN, load_fonts, needs_shaping

    fonts = load_fonts(options.theme)
    gathered: dict[tuple[Place, str], list[str]] = {}
    for place, owner, text in texts:
        gathered.setdefault((place, owner), []).append(text)
    warnings = [_licence_warning(path, forbidden) for path, forbidden in fonts.forbidding.items()]
    for (place, owner), parts in gathered.items():
        text = " ".join(parts).replace("\n", " ")
        if missing := fonts.missing(text):
            cause = f"no font has {_listed(missing)} in {quoted(owner)}, so '{STAND_IN}' is printed there"
            remedy = f"Name a font that does with {option('font')} FILE, or change the text."
            warnings.append(Problem(place, cause, remedy, "warning"))
        if needs_shaping(text):
            cause = f"{quoted(owner)} has right-to-left or joined letters, which may print in the wrong order"
            remedy = "Check the printout, or spell the words in Latin, Greek or Cyrillic letters."
            warnings.append(Problem(place, cause, remedy, "warning"))
    return warnings


def _licence_warning(font: Path, forbidden: str) -> Problem:
    cause = f"this font's maker forbids {forbidden}, but kitgen embeds the letters that it prints in each PDF"
    remedy = "Check its licence before you share the files, or name another font."
    return Problem(Place(str(font)), cause, remedy, "warning")


def _listed(characters: list[str]) -> str:
    named = [_named(character) for character in characters[:_MOST_NAMED]]
    rest = "".join(filter(_is_visible, characters[_MOST_NAMED:]))
    return series([*named, quoted(rest)] if rest else named, "or")


def _is_visible(character: str) -> bool:
    return not unicodedata.category(character).startswith("C")


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f"{character} ({code})" if _is_visible(character) else code
