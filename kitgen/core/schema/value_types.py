"""The kinds of single value that files hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from kitgen.core import limits
from kitgen.core.appearance.colours import parse_colour
from kitgen.core.dice import parse_die, parse_expression
from kitgen.core.distances import parse_distance, split_unit
from kitgen.core.measure import CENTIMETRES
from kitgen.core.numbers import format_inches, format_number, parse_number
from kitgen.core.problems import Invalid, Problems, quoted
from kitgen.core.schema.fields import Field, Schema, Word, is_empty, scalar_of
from kitgen.core.schema.values import Node, Scalar
from kitgen.core.words import Vocabulary, key_as_words

_HEX = re.compile(r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b")


def restore_cut_text(scalar: Scalar, problems: Problems) -> str:
    """Return a value's text, with any part put back that YAML wrongly took for a comment.

    YAML ends a value at " #". A number such as #2 is put back; other doubtful cuts get a warning.
    """
    comment = scalar.comment
    if re.match(r"#[0-9]", comment):
        whole = f"{scalar.text} {re.split(r'[ ]#(?=[ ]|$)', comment)[0]}".strip()
        problems.note(scalar.place, f"{quoted(whole)} is read whole, # included", "Quote it to be sure.")
        return whole
    if re.match(r"#(\S| ?[0-9]+$)", comment):
        problems.warn(
            scalar.place,
            f"{quoted(comment)} is read as a comment, which leaves {quoted(scalar.text)}",
            "Put the whole value in quotes to keep it, or a space after the # if it is a comment.",
        )
    return scalar.text


@dataclass(frozen=True)
class FreeText:
    """Free text, kept as typed. A name is one line."""

    one_line: bool = False
    longest: int = limits.CHARACTERS

    def read(self, node: Node, problems: Problems) -> str:
        text = restore_cut_text(scalar_of(node), problems)
        if not text and self.one_line:
            raise Invalid("the # hides the whole value", "Put the value in quotes.")
        if len(text) > self.longest:
            raise Invalid(f"{quoted(text)} is over {self.longest} characters long", "Shorten it.")
        return " ".join(text.split()) if self.one_line else text

    def is_blank(self, node: Node) -> bool:
        return isinstance(node, Scalar) and not node.text and not re.match(r"#\S", node.comment)

    def schema(self) -> Schema:
        return {"type": ["string", "number"]}


class Colour:
    """A colour, even one that YAML took for a comment."""

    def read(self, node: Node, problems: Problems) -> str:
        scalar = scalar_of(node)
        swallowed = _HEX.match(scalar.comment)
        return parse_colour(scalar.text or (swallowed[0] if swallowed else scalar.comment))

    def is_blank(self, node: Node) -> bool:
        return is_empty(node) and not re.match(r"#\S", scalar_of(node).comment)

    def schema(self) -> Schema:
        return {"type": "string"}


def number(least: float, most: float, *, whole: bool = False) -> Word:
    """Return the kind of a number from `least` to `most`."""
    wanted = (
        f"Write a {'whole ' if whole else ''}number from {format_number(least)} to {format_number(most)}."
    )

    def parse(typed: str) -> float:
        value = parse_number(typed)
        if value > most:
            raise Invalid(f"{quoted(typed)} is over the limit of {format_number(most)}", wanted)
        if value < least:
            raise Invalid(f"{quoted(typed)} is {'negative' if value < 0 <= least else 'too small'}", wanted)
        if whole and not isinstance(value, int):
            raise Invalid(f"{quoted(typed)} is not a whole number", wanted)
        return value

    return Word(parse, {"type": "integer" if whole else "number", "minimum": least, "maximum": most})


def whole_number(least: int, most: int) -> Word:
    """Return the kind of a whole number from `least` to `most`."""
    return number(least, most, whole=True)


_HAS_A_DIGIT = "[0-9]"


def distance(least: float, most: float, *, whole: bool = False) -> Word:
    """Return the kind of a distance from `least` to `most` inches, which may be typed with another unit."""
    plain = number(least, most, whole=whole)

    def parse(typed: str) -> float:
        digits, unit = split_unit(typed)
        if unit in ("", "in"):
            return cast(float, plain.parse(digits))
        inches = parse_distance(typed)
        shortest, longest, step = (format_inches(one, CENTIMETRES) for one in (least, most, 1))
        if not least <= inches <= most:
            fault = "too long" if inches > most else "negative" if inches < 0 <= least else "too short"
            raise Invalid(f"{quoted(typed)} is {fault}", f"Write a distance from {shortest} to {longest}.")
        if whole and not isinstance(inches, int):
            nearest = format_inches(round(inches), CENTIMETRES)
            raise Invalid(f"{quoted(typed)} is not a multiple of {step}", f"Write {nearest}.")
        return inches

    return Word(
        parse,
        {**plain.schema(), "type": ["integer" if whole else "number", "string"], "pattern": _HAS_A_DIGIT},
    )


def is_distance(schema: Schema) -> bool:
    """Whether this is the schema of a `distance`."""
    return schema.get("pattern") == _HAS_A_DIGIT and "minimum" in schema


def schema_suggesting(words: Iterable[str]) -> Schema:
    """Return a schema by which editors offer these words, yet accept their other spellings."""
    return {"anyOf": [{"enum": [key_as_words(word) for word in words]}, {"type": "string"}]}


def choice(words: Vocabulary) -> Word:
    """Return the kind of a value that is one of these words."""
    return Word(words.choose, schema_suggesting(words.words))


def _parse_format(typed: str) -> int:
    version: int = whole_number(1, 10**6).parse(typed)
    if version > limits.FORMAT:
        raise Invalid(
            f"the file is in format {version}, and this kitgen reads format {limits.FORMAT}",
            "Open it in a newer kitgen, or ask whoever made it for a copy in the older format.",
        )
    return version


def _parse_percent(typed: str) -> float:
    """Read a share such as 25% or 25. It refuses 0.25, which could mean either."""
    digits = re.sub(r"\s*(?:[%％]|per ?cent)$", "", typed, flags=re.IGNORECASE)
    try:
        percent: float = number(0, 100).parse(digits)
    except Invalid:
        raise Invalid(f"{quoted(typed)} is not a share", "Write one from 0% to 100%.") from None
    if digits == typed and 0 < percent < 1:
        remedy = f"Write {format_number(100 * percent)}% or {format_number(percent)}%."
        raise Invalid(f"{quoted(typed)} could be a fraction or a percentage", remedy)
    return percent


_YES_OR_NO = Vocabulary("answer", ["true", "false"], {"true": ["yes", "on"], "false": ["no", "off"]})

NAME = FreeText(one_line=True)
TEXT = FreeText()
COLOUR = Colour()
FLAG = Word(lambda typed: _YES_OR_NO.choose(typed) == "true", {"type": "boolean"})
DIE = Word(parse_die, {"type": "string", "pattern": "^1?[dD][0-9]+$"})
DICE = Word(parse_expression, {"type": ["string", "integer"]})
DISTANCE = distance(0, 1000)
PERCENT = Word(_parse_percent, {"type": ["string", "number"], "minimum": 0, "maximum": 100})
FORMAT = Field("format", Word(_parse_format, {"const": limits.FORMAT}), "The version of this file's format.")
FOR_EDITORS = Field("$schema", Word(str, {"type": "string"}), "For editors; kitgen ignores it.")
