"""WeasyPrint reads a path slowly, point by point. So it is given one point for each silhouette or pattern,
and the rest is spliced into the PDF afterwards."""

import re
from typing import Any

from kitgen.printing.boxes import Shape
from kitgen.printing.pdf.operators import shape_code

_NOWHERE = -777777
_STAND_IN = re.compile(rb"(\d+) %d m" % _NOWHERE)


class Splicer:
    def __init__(self) -> None:
        self._numbers: dict[tuple[Shape, str, str], int] = {}

    def stand_in(self, shape: Shape, ink: str, ground: str) -> str:
        number = self._numbers.setdefault((shape, ink, ground), len(self._numbers))
        return f'<path d="M{number} {_NOWHERE}" fill="none"/>'

    def splice(self, pdf: Any, unused: int = 0) -> None:
        """`unused` is how many of the drawings may rightly be missing."""
        # Each ends with a point, since WeasyPrint's next operator ends a path.
        drawings = [f"q 1 j {shape_code(*painted)} Q 0 0 m".encode() for painted in self._numbers]
        waiting = set(self._numbers.values())
        for stream in pdf.objects:
            operators = getattr(stream, "stream", [])
            for at, operator in enumerate(operators):
                if isinstance(operator, bytes) and (found := _STAND_IN.fullmatch(operator)):
                    operators[at] = drawings[int(found[1])]
                    waiting.discard(int(found[1]))
        if len(waiting) > unused:
            raise RuntimeError("it left out a drawing")
