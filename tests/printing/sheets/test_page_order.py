from kitgen.printing.options import Printed
from kitgen.printing.sheets.page_order import in_best_order


def pieces(**pages):
    """A name in capitals is of a piece that is in use all game."""
    return [(name, Printed(b"", count, name, name.isupper())) for name, count in pages.items()]


def order(free, **last):
    return " ".join(name for name, _ in in_best_order(pieces(cards=2), free, pieces(**last)))


def test_an_order_that_shares_sheets_well_is_kept():
    assert order(pieces(story=1, log=1, RULES=2), TRACKER=1) == "cards story log RULES TRACKER"


def test_two_pieces_that_are_both_in_use_are_parted():
    assert order(pieces(story=1, log=1, MINE=1, YOURS=1)) == "cards story MINE log YOURS"


def test_a_short_piece_waits_so_that_long_ones_start_a_sheet():
    assert order(pieces(story=2, log=1, RULES=2), TRACKER=1) == "cards story RULES log TRACKER"
