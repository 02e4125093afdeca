"""The one small mark on whatever is our ruling or suggestion and not the author's, and its key."""

from kitgen.core.document.text import HOUSE_MARK, Span, Text, join, parts_of, prose
from kitgen.core.edition import RulesInForce
from kitgen.editions.shared.rulebook import OUR_WORDING, Rulebook

_OURS = Span("°", bold=True, tone="accent")
_THE_HOUSES = Span(HOUSE_MARK, bold=True, tone="house")
_KEY = f"{_OURS.text}\u00a0Our ruling, not the author’s."


def ours(rules: Rulebook) -> Text:
    """Return the mark for something that we suggest. It goes after the sentence or the label."""
    return "" if rules.standalone else _OURS


def ruling(rules: Rulebook, name: str) -> Text:
    """Return the mark for what rests on this ruling: ours, the house's if it has its own, or none."""
    if rules.standalone or name not in rules.ruling_numbers:
        return ""
    return _THE_HOUSES if rules.values["rulings"][name] else _OURS


def label_with_mark(rules: Rulebook, name: str, label: str) -> str:
    """Return a plain label, such as a column's heading, with the mark for what rests on this ruling."""
    mark = ruling(rules, name)
    return label + mark.text if isinstance(mark, Span) else label


def is_ours(rules: Rulebook, name: str) -> bool:
    """Whether our ruling stands: house rules have neither replaced nor removed it."""
    return bool(rules.values["rulings"].get(name) == OUR_WORDING)


def sentence_if_ours(rules: Rulebook, name: str, words: str) -> Text:
    """Return our words for part of a ruling with the mark, or "" if house rules replaced or removed it.

    `words` is one sentence, marked up for `prose`.
    """
    return join(prose(words), ours(rules)) if is_ours(rules, name) else ""


def unless_standalone(rules: RulesInForce, ours: str, plain: str = "") -> str:
    """Return words that say whose something is, or the `plain` ones for rules that stand alone."""
    return plain if rules.standalone else ours


def key(rules: Rulebook) -> str:
    """Return the key to the mark, for a page that has it under any rules that mark rulings."""
    return key_for(ours(rules))


def key_for(*texts: Text) -> str:
    """Return the key if any of these texts has our mark, and otherwise ""."""
    return _KEY if any(_OURS in parts_of(text) for text in texts) else ""
