"""The whole rules for a newcomer."""

from kitgen.core.document.blocks import (
    Block,
    Columns,
    Heading,
    Panel,
    Paragraph,
    Room,
    Sheet,
    bullets,
    numbered,
)
from kitgen.core.document.text import Text, join, prose
from kitgen.editions.might.content import examples, wording
from kitgen.editions.might.content.changes import change_list
from kitgen.editions.might.rules import rulings
from kitgen.editions.might.rules.model import Rules
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.common_sheets import GAME

_TEXT_SHARE = 0.54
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


def handout(rules: Rules) -> Sheet:
    why = "The post gives no movement, turn order, effect of a marker or victory rules, so we suggest these."
    blocks: tuple[Block, ...] = (
        *_introduction(rules),
        *rule_text.first_game(rules, why),
        *rule_text.game_rules(rules, "movement"),
        *_comparing(rules),
        *_shooting(rules),
        Heading("Pins and wounds", "3"),
        Paragraph(
            join("Put a marker by the figure, or tick its box on the card. ", _adding_up(rules)), leads=True
        ),
        Columns((wording.results_table(rules),), (examples.markers(rules),), _TEXT_SHARE),
        Heading("Melee", "4"),
        Columns(
            (
                Paragraph(_melee(rules)),
                *bullets(
                    join(
                        "Only the attacker rolls.",
                        rule_text.see(rules, "melee"),
                    )
                ),
            ),
            (examples.melee(rules),),
            _TEXT_SHARE,
        ),
        *rule_text.game_rules(rules, "melee"),
        *rule_text.section(
            Heading("Our rulings", aside=_OURS), rule_text.rulings(rules, rulings.worded(rules))
        ),
        *change_list(rules),
        Paragraph(rule_text.CREDIT, small=True),
        Room(),
    )
    return Sheet(GAME, "How to play", rules.imprint, blocks, flowing=True, pages=4)


def _introduction(rules: Rules) -> tuple[Block, ...]:
    opening = (
        Paragraph(
            prose(
                f"{rule_text.OPENING} a handful of D{rules.die}. **Each figure has one number, its Might,** "
                "which stands for its weapons, armour and training together."
            )
        ),
        Paragraph(
            f"“{rules.success['open']}+” means {rules.success['open']} or more on the die."
            f"{rule_text.rulings_pointer(rules, rulings.worded(rules))}"
        ),
    )
    attack = numbered(
        prose("**Compare** your Might with the target’s."),
        prose("**Roll** the dice that this gives you."),
        prose("**Pin, wound or kill,** by how many succeed."),
    )
    return (Columns(opening, (Panel("One attack", attack),), _TEXT_SHARE),)


def _comparing(rules: Rules) -> tuple[Block, ...]:
    comparing = Paragraph(
        "The greater your Might beside the target’s, the more dice you roll. You never need to work it "
        "out: each card lists the targets that give it each number of dice."
    )
    return (
        Heading("Compare Might", "1"),
        Columns((comparing, wording.bands_table(rules)), (examples.comparing(rules),), _TEXT_SHARE),
    )


def _shooting(rules: Rules) -> tuple[Block, ...]:
    results = ", ".join(f"**{wording.successes_for(rules, result)}** to {result}" for result in rules.results)
    text = (
        Paragraph(
            prose(
                f"Pick a target that the figure can see, and roll that many {_die(rules)}. What counts as a "
                "success depends on where the target is."
            )
        ),
        wording.success_table(rules),
        Paragraph(prose(f"Count the successes. It takes {results}.")),
    )
    return (
        Heading("Shoot", "2"),
        Columns(text, (examples.shooting(rules),), _TEXT_SHARE),
        *rule_text.game_rules(rules, "shooting"),
    )
