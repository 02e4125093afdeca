"""Our rulings where the author's post is silent, worded from the rules in force."""

from typing import TYPE_CHECKING

from kitgen.core.numbers import inches
from kitgen.core.words import counted

if TYPE_CHECKING:
    from kitgen.editions.might.rules.model import Rules

NAMES = ("successes", "injuries", "melee", "one_at_a_time", "range")


def worded(rules: "Rules") -> dict[str, str]:
    markers = (
        f"**Pins and wounds are separate markers.** Trade {counted(rules.pins_per_wound, 'pin')} for one "
        "wound. A direct wound leaves a pin in place."
    )
    ladder = (
        "**A figure has only its worst state.** A wound replaces a pin, and a pin does nothing to a "
        "wounded figure."
    )
    return {
        "successes": f"**More than {counted(rules.results['kill'], 'success', 'successes')}** also kill. "
        f"Exactly {inches(rules.close_range)} away is close.",
        "injuries": f"[[Ladder]] {ladder}" if rules.ladder else markers,
        "melee": "**Melee** ignores range, cover and the target’s markers. The target does not strike back.",
        "one_at_a_time": "**Attacks are resolved one at a time.** Might is a whole number from 1 up.",
        "range": "**Range.** A figure shoots at any enemy that it can see, however far away.",
    }
