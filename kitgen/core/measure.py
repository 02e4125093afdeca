"""What stands for the rules' inch on the player's table, and the measure that pages are being worded in.

Rules, maps and games keep every distance in inches. Only `numbers.format_inches` converts one, by the measure
in use, so no sentence needs to be told of it. Whatever remembers worded text must key it by `measure_in_use`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

CM_TO_THE_INCH = 2.5
"""What the rules' inch is in centimetres, rounded as players round it."""


class Measure(NamedTuple):
    """The length on a tape that stands for one of the rules' inches."""

    length: float
    unit: Literal["inches", "centimetres"]

    @property
    def is_metric(self) -> bool:
        return self.unit == "centimetres"

    @property
    def centimetres(self) -> float:
        """The true length that stands for an inch."""
        return self.length * (1 if self.is_metric else 2.54)

    def with_unit(self, number: str) -> str:
        """Return a number on this measure's tape with its unit, such as 6″ or 15 cm."""
        return f"{number}\u00a0cm" if self.is_metric else f"{number}″"


INCHES = Measure(1, "inches")
CENTIMETRES = Measure(CM_TO_THE_INCH, "centimetres")

_in_use = ContextVar("measure_in_use", default=INCHES)


def measure_in_use() -> Measure:
    """Return the measure that distances are being written in. Outside `measuring` that is inches."""
    return _in_use.get()


@contextmanager
def measuring(measure: Measure) -> Iterator[None]:
    """Write distances in this measure, within a `with` block or a decorated function."""
    token = _in_use.set(measure)
    try:
        yield
    finally:
        _in_use.reset(token)
