"""The quick reference."""

from kitgen.core.document.blocks import (
    Block,
    Columns,
    Heading,
    Paragraph,
    Sheet,
)
from kitgen.core.document.text import Text, join, prose
from kitgen.editions.might.content import wording
from kitgen.editions.might.rules import rulings
from kitgen.editions.might.rules.model import Rules
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.common_sheets import GAME

_OURS = "Ours, not the author’s: they settle what the post leaves open."


def _die(rules: Rules) -> str:
    return f"**{rules.mark(f'D{rules.die}', 'die')}**"


def _melee(rules: Rules) -> Text:
    kill = rules.mark(rules.melee_kill, "melee_kill")
    return prose(
        f"Roll one {_die(rules)}, and reach the **melee kill** number on your card; less does nothing. That "
        f"number has the sum done for you: the roll plus your number of dice must make **{kill}**."
    )


def _adding_up(rules: Rules) -> Text:
    return join(
        prose(wording.adding_up(rules)),
        " The table shows our reading of this.",
        rule_text.see(rules, "injuries"),
    )


def reference(rules: Rules) -> Sheet:
    blocks: tuple[Block, ...] = (
        *rule_text.section(
            Heading("Set up and take turns", "1", "Our suggestions: the post gives none of these."),
            (
                *rule_text.suggestions(rules, ("set_up", "turn_order", "activation", "cover", "victory")),
                *rule_text.game_rules(rules, "movement"),
            ),
        ),
        Columns(
            (Heading("Compare Might", "2"), wording.bands_table(rules)),
            (
                Heading("Shoot", "3"),
                Paragraph(prose(f"Roll that many {_die(rules)}, and count the successes.")),
                wording.success_table(rules),
                *rule_text.game_rules(rules, "shooting"),
            ),
        ),
        Heading("Mark the target", "4"),
        Paragraph(_adding_up(rules), leads=True),
        wording.results_table(rules),
        Heading("Or fight in melee", "5"),
        Paragraph(_melee(rules)),
        *rule_text.game_rules(rules, "melee"),
        Heading("The chance to kill a fresh figure", aside="Close includes its extra dice."),
        wording.kills_table(rules),
        *rule_text.section(
            Heading("Our rulings", aside=_OURS), rule_text.rulings(rules, rulings.worded(rules))
        ),
        *rule_text.house_legend(rules),
    )
    return Sheet(GAME, "Quick reference", rules.imprint, blocks, flowing=True, mostly_tables=True, pages=1)
