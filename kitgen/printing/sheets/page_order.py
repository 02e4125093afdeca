"""Where a joined file's one spare page, its list of contents, does most good when printed double-sided."""

from collections.abc import Sequence
from functools import partial

from kitgen.printing.options import Printed

_IN_USE_ALL_GAME = 3
"""How much more it matters that such a piece starts a sheet than that any long one does."""


def place_for_contents(pieces: Sequence[Printed]) -> int | None:
    """The piece that it goes before. None if it would start no more pieces on a sheet of their own."""
    return min((None, *range(len(pieces) - 1, 0, -1)), key=partial(_cost, pieces))


def awkwardness(pieces: Sequence[Printed]) -> int:
    """How badly pieces in this order share sheets. An order that needs no page of contents is better."""
    place = place_for_contents(pieces)
    return _cost(pieces, place) + (place is not None)


def _cost(pieces: Sequence[Printed], contents_before: int | None) -> int:
    page = total = 0
    for at, piece in enumerate(pieces):
        page += at == contents_before
        if page % 2:
            shares = piece.one_sided and pieces[at - 1].one_sided and at != contents_before
            total += _IN_USE_ALL_GAME * shares + (piece.pages > 1)
        page += piece.pages
    return total
