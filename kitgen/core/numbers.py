"""Numbers as people type them, and as pages show them."""

import re
from fractions import Fraction

from kitgen.core.measure import Measure, measure_in_use
from kitgen.core.problems import Invalid, quoted

_NUMBER = re.compile(
    r"""[x×]?\ ?(?P<sign>[-+−])?\ ?(?P<digits>[0-9][0-9.,\ '’]{0,24}?|[.,][0-9]{1,9})\ ?
    (?:[x×+"″”]|''|in|inch|inches|pts?\.?|points?|models?|figures?|figs?)?""",
    re.IGNORECASE | re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,16})?[eE][-+]?[0-9]{1,2}")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_UNGROUPED = re.compile(r"[0-9]*[.,]?[0-9]+|[0-9]+\.")
_GROUPED = re.compile(r"[0-9]{1,3}([., '’])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,]([0-9]+))?")


def parse_number(typed: str) -> int | float:
    """Read a number such as 5, 05, 5.0, 7,5, x5, 6″ or 120 pts.

    Raises Invalid. It refuses 1,250, which two countries read differently.
    """
    if typed.isascii() and typed.isdigit() and len(typed) < 16:
        return int(typed)
    narrow = typed.translate(_FULL_WIDTH).strip()
    if _SCIENTIFIC.fullmatch(narrow):
        return _whole_if_possible(float(narrow.replace(",", ".")))
    match = _NUMBER.fullmatch(narrow.lstrip("'“‘\"").rstrip("’"))
    digits = match["digits"].strip() if match else ""
    if _AMBIGUOUS.fullmatch(digits):
        whole = re.sub("[.,]", "", digits)
        raise Invalid(
            f"{quoted(typed)} could be thousands or a decimal", f"Write {whole}, or fewer decimals."
        )
    if _UNGROUPED.fullmatch(digits):
        value = float(digits.replace(",", "."))
    elif grouped := _GROUPED.fullmatch(digits):
        value = float(digits.replace(grouped[1], "").replace(",", "."))
    else:
        raise Invalid(f"{quoted(typed)} is not a number", "Write it in digits, such as 5.")
    if match and match["sign"] in ("-", "−"):
        value = -value
    return _whole_if_possible(value)


def _whole_if_possible(value: float) -> int | float:
    return int(value) if value.is_integer() else value


def format_number(number: float) -> str:
    """Write a number with up to two decimals, and no trailing zeros."""
    return f"{number:.2f}".rstrip("0").rstrip(".")


def format_inches(distance: float, measure: Measure | None = None) -> str:
    """Write a distance of so many inches, such as 6″ or 15 cm: in `measure`, or else in the one in use."""
    measure = measure or measure_in_use()
    return measure.with_unit(format_number(distance * measure.length))


def format_signed(number: int) -> str:
    """Write a number with a plus or a true minus sign."""
    return f"{number:+d}".replace("-", "−")


def format_chance(chance: Fraction) -> str:
    """Write a chance as a whole percent, rounded half up.

    Only the impossible is a dash, and only the certain is 100%.
    """
    if chance == 0:
        return "—"
    rounded = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if rounded == 0:
        return "<1%"
    return ">99%" if rounded == 100 and chance != 1 else f"{rounded}%"


def format_tenths(value: Fraction) -> str:
    """Write a number with one decimal place, rounded half up."""
    whole, tenth = divmod((20 * value.numerator + value.denominator) // (2 * value.denominator), 10)
    return f"{whole}.{tenth}"
