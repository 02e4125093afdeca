"""Reads distances that are typed with a unit, and the measure to print them in."""

import re
import unicodedata

from kitgen.core.measure import CENTIMETRES, CM_TO_THE_INCH, INCHES, Measure
from kitgen.core.numbers import parse_number
from kitgen.core.problems import Invalid, quoted
from kitgen.core.words import Vocabulary

_CENTIMETRES_IN = {"mm": 0.1, "cm": 1, "m": 100}
_INCHES_IN = {"in": 1, "ft": 12} | {unit: cm / CM_TO_THE_INCH for unit, cm in _CENTIMETRES_IN.items()}
_UNITS = Vocabulary(
    "unit",
    _INCHES_IN,
    {
        "in": ["inch", '"', "″", "”", "''", "′′"],
        "ft": ["foot", "feet"],
        "mm": ["millimetre", "millimeter"],
        "cm": ["centimetre", "centimeter"],
        "m": ["metre", "meter"],
    },
)
_ENDS_IN_A_UNIT = re.compile(r"""(?P<number>.*[0-9])\s*(?P<unit>[a-zA-Z]+\.?|["”]|''|′′)""")
_USUAL_MEASURES = {"in": INCHES, "cm": CENTIMETRES}
_SHORTEST_CM, _LONGEST_CM = 0.5, 5.08
_HOW_TO_MEASURE = "Write inches, cm, or the length from 0.5cm to 5cm that stands for an inch, such as 1cm."


def split_unit(typed: str) -> tuple[str, str]:
    """Return a distance's number as typed, and its unit, such as "cm", or "" if it has none that we know."""
    found = _ENDS_IN_A_UNIT.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    unit = _UNITS.find(found["unit"]) if found else None
    return (found["number"], unit) if found and unit else (typed, "")


def unit_in_heading(heading: str) -> str:
    """Return the unit in a heading such as "Move (cm)" or "Move in cm", or "" if it has none but inches."""
    words = re.findall(r"[^\W\d_]+", heading)
    unit = _UNITS.find(words[-1]) if len(words) > 1 else None
    # A lone M is how players shorten Move.
    return unit if unit in ("cm", "mm") else ""


def parse_distance(typed: str) -> int | float:
    """Read a distance such as 6, 6″ or 15 cm, and return it in the rules' inches. Raises Invalid."""
    number, unit = split_unit(typed)
    if unit in ("", "in"):
        return parse_number(number)
    inches = round(float(parse_number(number) * _INCHES_IN[unit]), 6)
    return int(inches) if inches.is_integer() else inches


def parse_measure(typed: str) -> Measure:
    """Read inches, cm, or the length that stands for an inch, such as 1cm. Raises Invalid."""
    if usual := _USUAL_MEASURES.get(_UNITS.find(typed) or ""):
        return usual
    number, unit = split_unit(typed)
    try:
        length = parse_number(number)
    except Invalid:
        raise Invalid(f"{quoted(typed)} is not a measure", _HOW_TO_MEASURE) from None
    if length <= 0:
        raise Invalid(f"{quoted(typed)} is no length at all", _HOW_TO_MEASURE)
    if not unit:
        raise Invalid(f"{quoted(typed)} has no unit", _HOW_TO_MEASURE)
    if unit in _CENTIMETRES_IN:
        measure = Measure(round(length * _CENTIMETRES_IN[unit], 6), "centimetres")
    else:
        measure = Measure(length * _INCHES_IN[unit], "inches")
    if not _SHORTEST_CM <= measure.centimetres <= _LONGEST_CM:
        fault = "short" if measure.centimetres < _SHORTEST_CM else "long"
        raise Invalid(f"{quoted(typed)} is too {fault} to stand for an inch", _HOW_TO_MEASURE)
    return measure


def measure_as_typed(measure: Measure) -> str:
    """Return the text that `parse_measure` reads as this measure."""
    usual = {INCHES: "inches", CENTIMETRES: "cm"}
    return usual.get(measure) or f"{measure.length:g}{'cm' if measure.is_metric else 'in'}"
