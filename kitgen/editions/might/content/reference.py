"""The quick reference."""

from collections.abc import Sequence

from kitgen.core.document.blocks import (
    Block,
    Columns,
    Heading,
    Paragraph,
    Sheet,
)
from kitgen.core.document.text import prose
from kitgen.core.edition import ScenarioTerms
from kitgen.core.roster import Figure
from kitgen.editions.might.content import wording
from kitgen.editions.might.rules.model import MightRules
from kitgen.editions.shared import reference_parts, rule_text, ruling_mark
from kitgen.editions.shared.reference_parts import CardMaker

_CARD_KEY = (
    "**Head.** Name and number of figures.",
    "**Strip.** Its **Might**, what each shooting die needs, and how far it moves. The last of the three "
    "rolls is **close** range.",
    "**Foe’s Might.** Find the target’s Might among the ranges, and read down that column.",
    "**Shoot** is how many dice to roll. The rolls that succeed are the same for every column.",
    "**Melee** is a different attack: the number that one die needs to kill. It plays no part in shooting.",
    "**Foot.** Boxes for each figure, in pencil: **P** pinned, **W** wounded, **D** dead. Or use markers.",
)


def _die_markup(rules: MightRules) -> str:
    return f"**{rules.mark_if_changed(f'D{rules.die}', 'die')}**"


def quick_reference(
    rules: MightRules, card: CardMaker, special_rules: Sequence[str], terms: ScenarioTerms | None
) -> Sheet:
    """Return the quick reference: a turn in order of play on the front, and a card's key on the back."""
    kill = rules.mark_if_changed(rules.melee_kill, "melee_kill")
    melee = (
        f"In place of shooting, roll **just one** {_die_markup(rules)} and reach the card’s **melee** "
        f"number to kill; less does nothing. (That number plus the dice to shoot makes **{kill}**.)"
    )
    reach = rule_text.ruling_or_pointer(rules, "range", "A figure shoots as far as it can see.")
    apart = ruling_mark.sentence_if_ours(rules, "one_at_a_time", "Count each figure’s roll apart.")
    turn = (
        *rule_text.suggestion_paragraphs(rules, ("turn_order", "cover", "activation")),
        *rule_text.game_rule_paragraphs(rules, "movement"),
    )
    whose = ruling_mark.unless_standalone(rules, "Our suggestions: the post gives none of these.")
    before, after = wording.added_phases(rules)
    front: tuple[Block, ...] = (
        *reference_parts.game_panel(rules, terms),
        *before,
        *rule_text.two_column_section(Heading("Take turns", "1", whose), turn),
        Columns(
            (Heading("Compare Might", "2"), wording.bands_table(rules)),
            (
                Heading("Shoot", "3", ruling_mark.key(rules)),
                Paragraph(
                    rule_text.join_sentences(
                        prose(f"Roll that many {_die_markup(rules)}, and count the successes."), apart, reach
                    )
                ),
                wording.success_table(rules),
                Paragraph(prose(wording.WEAPONS_ARE_NAMES)),
                *rule_text.game_rule_paragraphs(rules, "shooting"),
            ),
        ),
        Heading("Mark the target", "4"),
        wording.results_introduction(rules),
        wording.results_table(rules),
        Heading("Or fight in melee", "5"),
        Paragraph(
            rule_text.join_sentences(
                prose(melee),
                rule_text.ruling_or_pointer(rules, "melee", "Only the attacker rolls."),
                rule_text.ruling_or_pointer(
                    rules, "one_at_a_time", "Figures that gang up attack one at a time."
                ),
            )
        ),
        *rule_text.game_rule_paragraphs(rules, "melee"),
        *after,
    )
    kills = (
        Heading("The chance to kill a fresh figure, by the dice on your card", minor=True),
        wording.kills_table(rules),
    )
    sample = Figure("Troopers", 4, {"might": 12, "move": None})
    back = reference_parts.card_key(rules, card, sample, tuple(map(prose, _CARD_KEY)), kills)
    return reference_parts.reference_sheet(rules, front, back, special_rules, terms)
