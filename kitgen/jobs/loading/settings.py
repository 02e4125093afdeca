"""Reads the print settings: the defaults, overridden by kitgen.toml, overridden by what was typed.

A typed option is named as in Python (`card_size`), and holds the text that the user gave.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, get_args

from kitgen.core.dice import parse_die
from kitgen.core.distances import parse_measure
from kitgen.core.problems import Invalid, Place, Problem, Problems, option, quoted
from kitgen.core.schema.fields import Field, ListOf, Record, Word, is_empty, scalar_of
from kitgen.core.schema.value_types import COLOUR, FLAG, FORMAT, choice, whole_number
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import Vocabulary, list_in_words
from kitgen.jobs.links.sites import parse_site
from kitgen.jobs.loading.font_files import find_font
from kitgen.printing.cards import sizes as card_sizes
from kitgen.printing.cards.back_offset import overruns
from kitgen.printing.options import (
    DEAD_MARGIN,
    PAPERS,
    Backs,
    Copies,
    PrintOptions,
    TextSize,
    Theme,
    Typesetter,
)
from kitgen.reading.files import path_beside
from kitgen.reading.formats.toml_text import read_toml
from kitgen.reading.source import Source

FILE_NAME = "kitgen.toml"
_TEXT = {"type": "string"}


@dataclass(frozen=True)
class Settings:
    """The print options, which pictures of cards to write too, and any warnings about them."""

    options: PrintOptions
    png: bool = False
    dpi: int = 300
    tts: bool = False
    warnings: tuple[Problem, ...] = ()
    site: str = ""
    """The address of the published editor that links open in, if there is one."""

    def reported_to(self, problems: Problems) -> "Settings":
        """Add the warnings to `problems`, and return these settings."""
        problems.add(*self.warnings)
        return self


class _Offset(Word):
    """Reads an offset: as text, or in kitgen.toml also as a list of two lengths."""

    def read(self, node: Node, problems: Problems) -> Any:
        parts = node.items if isinstance(node, Items) else [node]
        return self.parse(", ".join(scalar_of(part).text for part in parts))


class _DiceColours:
    """Reads the table [theme.dice], which gives a colour for each die."""

    def read(self, node: Node, problems: Problems) -> tuple[tuple[int, str], ...]:
        if not isinstance(node, Entries):
            raise Invalid("each die needs its own colour", 'Write d6 = "red" below [theme.dice].')
        colours = {}
        for die, colour in node.pairs:
            try:
                colours[parse_die(die.text)] = COLOUR.read(colour, problems)
            except Invalid as wrong:
                problems.error(die.place, wrong.cause, wrong.remedy)
        return tuple(sorted(colours.items()))

    def is_blank(self, node: Node) -> bool:
        return is_empty(node)

    def schema(self) -> dict[str, Any]:
        return {"type": "object"}


def _settings_record(file: Path | None, find: Callable[[str], Path] | None = None) -> Record:
    """Return the description of every setting. Fonts are relative to `file`, unless `find` finds them."""
    font = Word(
        find or (lambda typed: find_font(typed, path_beside(file, typed) if file else Path(typed))), _TEXT
    )
    inks = Vocabulary("ink", ("colour", "saver"))
    printing = [
        Field("paper", choice(Vocabulary("paper", PAPERS, {"letter": ["us letter"]})), "The paper size."),
        Field("ink", choice(inks), "Full colour, or no solid fills."),
        Field("measure", Word(parse_measure, _TEXT), "inches, cm, or the length that stands for an inch."),
        Field("text_size", choice(Vocabulary("text size", get_args(TextSize))), "The sheets' type."),
        Field("typesetter", choice(Vocabulary("typesetter", get_args(Typesetter))), "What sets prose."),
        Field("card_size", Word(card_sizes.parse_card_size, _TEXT), "A name, or width x height."),
        Field("copies", choice(Vocabulary("way to print copies", get_args(Copies))), "A card each, or one."),
        Field("backs", choice(Vocabulary("kind of backs", get_args(Backs))), "How backs are printed."),
        Field("back_offset", _Offset(card_sizes.parse_offset, _TEXT), "Moves the backs right and down."),
        Field("one_per_page", FLAG, "One card face a page."),
        Field("bleed", Word(card_sizes.parse_length, _TEXT), "How far the art runs past the cut."),
        Field("png", FLAG, "Also write a PNG of each face."),
        Field("dpi", whole_number(30, 1200), "The resolution of those PNGs."),
        Field("tts", FLAG, "Also write Tabletop Simulator deck sheets."),
        Field("site", Word(parse_site, _TEXT), "The address of your club's editor, for links to armies."),
        Field("font", ListOf(font), "Fonts for the letters that the others lack."),
    ]
    theme = [
        Field("regular", font, "The font of plain text.", ("font",)),
        Field("bold", font, "The font of bold text."),
        Field("heading", font, "The font of titles and large numbers."),
        Field("dice", _DiceColours(), "A colour for each die."),
    ]
    misplaced = {field.key: "Move it above [theme]." for field in printing}
    themed = {field.key: "Move it below a line that says [theme]." for field in theme}
    look = Field("theme", Record("the theme", theme, misplaced), "Your own fonts and dice colours.")
    return Record("the settings", [*printing, look, FORMAT], themed)


def settings_files(folder: Path | None) -> list[Path]:
    """Return the places to look for kitgen.toml, for rosters in `folder`. The first that exists is used."""
    return [folder / FILE_NAME, Path(FILE_NAME)] if folder else [Path(FILE_NAME), Path("rosters", FILE_NAME)]


def _option_in_messages(name: str) -> str:
    return option(name.replace("-", "_"))


def read_option(name: str, typed: str) -> Any:
    """Convert the text typed for one option to its value, or raise Invalid."""
    shape = _settings_record(None)
    return shape.fields[shape.names.choose(name)].kind.read(
        Scalar(typed, Place(_option_in_messages(name))), Problems()
    )


def _flag_entries(flags: Mapping[str, object]) -> Entries:
    """Return the typed options in the form of a file's entries, so that the same code checks both."""
    pairs: list[tuple[Scalar, Node]] = []
    for name, value in flags.items():
        place = Place(_option_in_messages(name))
        if isinstance(value, list | tuple):
            if value:
                pairs.append((Scalar(name, place), Items([Scalar(str(one), place) for one in value], place)))
        elif value is not None:
            pairs.append((Scalar(name, place), Scalar(str(value), place)))
    return Entries(pairs, Place("options"))


def load_settings(folder: Path | None, flags: Mapping[str, object], *, cards: bool = True) -> Settings:
    """Return the settings for rosters in `folder`, from its kitgen.toml and the typed `flags`.

    Without `cards` to print, whether they would fit the paper is not checked.
    """
    file = next(filter(os.path.exists, settings_files(folder)), None)
    return read_settings(Source(file) if file else None, flags, cards=cards)


def read_settings(
    file: Source | None,
    flags: Mapping[str, object],
    *,
    cards: bool = True,
    font: Callable[[str], Path] | None = None,
) -> Settings:
    """Return the settings in `file`, if there is one, overridden by the typed `flags`.

    `font` finds the fonts that the file names, for a caller that limits where they may lie.
    """
    problems = Problems()
    values: dict[str, Any] = {}
    places: dict[str, Place] = {}
    if file:
        kept = _settings_record(file.path, font).read(read_toml(file, problems), problems)
        values, places = dict(kept), dict(kept.places)
    typed = _settings_record(None).read(_flag_entries(flags), problems)
    problems.raise_errors()
    if "dpi" in typed:
        typed.setdefault("png", True)
    fallbacks = tuple(dict.fromkeys([*typed.get("font", ()), *values.get("font", ())]))
    values |= typed
    values["theme"] = Theme(**values.get("theme", {}), fallbacks=fallbacks)
    values["saver"] = values.get("ink") == "saver"
    options = PrintOptions(
        **{field.name: values[field.name] for field in fields(PrintOptions) if field.name in values}
    )
    places |= typed.places
    if cards:
        _check_fit(options, places)
    return Settings(
        options,
        **{key: values[key] for key in ("png", "dpi", "tts", "site") if key in values},
        warnings=tuple(_offset_warnings(options, places)) if cards else (),
    )


def _offset_warnings(options: PrintOptions, places: Mapping[str, Place]) -> Iterator[Problem]:
    """Warn if the offset moves the cards' backs into the margin that printers leave blank."""
    if found := overruns(options):
        reaches = [f"{card_sizes.format_mm(depth)} mm at the {edge}" for edge, depth in found]
        cause = (
            f"this offset moves a full sheet's backs into the {card_sizes.format_mm(DEAD_MARGIN)} mm "
            f"at the paper's edge that most printers leave blank: by {list_in_words(reaches, 'and')}"
        )
        remedy = (
            f"Print without borders, or choose {option('backs')} fold, which needs no offset. "
            "Try one sheet first."
        )
        yield Problem(places["back_offset"], cause, remedy, "warning")


def _check_fit(options: PrintOptions, places: Mapping[str, Place]) -> None:
    """Refuse cards that do not fit the paper, pointing at the setting that is likeliest to blame."""
    try:
        card_sizes.check_fit(options)
    except Invalid as wrong:
        suspects = (places[key] for key in ("card_size", "bleed", "back_offset", "backs") if key in places)
        raise wrong.at(next(suspects, Place(option("card_size")))) from None


def read_parts(typed: Iterable[str], known: Vocabulary) -> list[str]:
    """Return the parts that lists such as "cards,odds" name, in the order of `known`, or raise Invalid."""
    chosen = set()
    for listed in typed:
        words = listed.replace(",", " ").split()
        if not words:
            raise Invalid(f"{quoted(listed)} names no part", f"Known: {known.known_words_text()}.")
        chosen |= {known.choose(word.lower().removesuffix(".pdf")) for word in words}
    return [part for part in known.words if part in chosen]
