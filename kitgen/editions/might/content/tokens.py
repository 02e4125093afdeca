"""Markers and rulers."""

from kitgen.core.document.blocks import Sheet
from kitgen.core.document.drawings import Marker
from kitgen.core.numbers import inches
from kitgen.editions.might.content import wording
from kitgen.editions.might.rules.model import Rules
from kitgen.editions.shared import common_sheets

_PINS = 16
_WOUNDS = 27


def tokens(rules: Rules, units: int) -> Sheet:
    pin, wound = Marker("Pinned", "P"), Marker("Wounded", "W", strong=True)
    markers = (
        Marker("Turn", "▶", strong=True),
        Marker("Goes first", "1st", strong=True),
        Marker("Acted", "✓", count=common_sheets.tokens_for(units), quiet=True),
        Marker(pin.label, pin.value, count=_PINS, back=wound),
        Marker(wound.label, wound.value, strong=True, count=_WOUNDS, back=pin),
    )
    reminder = f"{wording.situation_name(rules, 'close')}. Our suggested move is {inches(rules.move)}."
    rulers = common_sheets.rulers(max(rules.move, rules.close_range), reminder)
    return common_sheets.tokens_sheet(rules, markers, rulers)
