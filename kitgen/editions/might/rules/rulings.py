"""Our rulings where the author's post is silent, worded from the rules in force."""

from kitgen.core.numbers import format_inches
from kitgen.core.words import count_with_noun

NAMES = ("successes", "injuries", "melee", "one_at_a_time", "range")


def word_rulings(
    *, pins_per_wound: int, successes_to_kill: int, close_range: float, ladder: bool, marked: bool
) -> dict[str, str]:
    """Return each ruling by name, marked up for `prose`. The ladder is `marked` as a house rule, or not."""
    markers = (
        f"**Pins and wounds are separate markers.** Trade {count_with_noun(pins_per_wound, 'pin')} for one "
        "wound. A direct wound leaves a pin in place."
    )
    worst_only = (
        "**A figure has only its worst state.** A wound replaces a pin, and a pin does nothing to a "
        "wounded figure."
    )
    if marked:
        worst_only = f"[[Ladder]] {worst_only}"
    return {
        "successes": f"**More than {count_with_noun(successes_to_kill, 'success', 'successes')}** also kill. "
        f"Exactly {format_inches(close_range)} away is close.",
        "injuries": worst_only if ladder else markers,
        "melee": "**Melee** ignores range, cover and the target’s markers. The target does not strike back.",
        "one_at_a_time": "**Attacks are resolved one at a time.** Might is a whole number from 1 up.",
        "range": "**Range.** A figure shoots at any enemy that it can see, however far away.",
    }
