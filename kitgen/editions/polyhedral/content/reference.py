"""The quick reference: one turn, in order of play, on one side of one sheet."""

from kitgen.core.document.blocks import (
    Balanced,
    Block,
    Cell,
    Column,
    Heading,
    Panel,
    Paragraph,
    Sheet,
    Table,
    bullets,
    row,
)
from kitgen.core.document.text import Die, bold, join, prose
from kitgen.core.words import capital
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.wording import needs
from kitgen.editions.polyhedral.profile import Profile
from kitgen.editions.polyhedral.rules import rulings
from kitgen.editions.polyhedral.rules.model import Rules
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.common_sheets import GAME

_FEW_TIERS = 6
"""With more, the sheet has no room for a table of melee odds."""
_EVERYDAY = (
    "shots", "saves", "bunkers", "cover", "ram_saves", "charging", "melee_totals",
    "mixed_groups", "range_and_blast", "roll_off", "weapons_per_phase",
)  # fmt: skip


def reference(rules: Rules) -> Sheet:
    blocks: tuple[Block, ...] = (
        Balanced((*_set_up(rules), *_movement(rules), *_shooting(rules))),
        *rule_text.section(
            Heading(
                "Our rulings", aside="R1 and so on mark what is ours, where the author’s posts are silent."
            ),
            rule_text.rulings(rules, rulings.worded(rules), _EVERYDAY),
        ),
        *rule_text.house_legend(rules),
    )
    return Sheet(GAME, "Quick reference", rules.imprint, blocks, flowing=True, mostly_tables=True, pages=1)


def _set_up(rules: Rules) -> tuple[Block, ...]:
    suggested = rule_text.suggestions(rules)
    return (Panel("Our suggested game", suggested),) if suggested else ()


def _movement(rules: Rules) -> tuple[Block, ...]:
    die = rules.mark(f"D{rules.roll_off}", "suggested", "roll_off")
    slowed = wording.type_names(kind for kind in rules.types.values() if kind.slowed)
    rough = (
        f"**Rough ground.** {capital(slowed)} go {wording.rough_share(rules)} as far if they touch it or "
        "cross an obstacle."
    )
    ram = (
        "**Ram.** In place of moving, a large figure goes straight, up to its move. Each small figure in "
        f"the path saves on {needs(rules, 'saves', 'ram')} or dies; survivors step aside. Meeting a large "
        "figure ends it in a melee."
    )
    return (
        Heading("Roll off", "1"),
        Paragraph(
            join(
                prose(f"Each side rolls a **{die}**. Higher moves first; roll a tie again."),
                rule_text.see(rules, "roll_off"),
            )
        ),
        Heading("Move", "2", "One side, then the other"),
        wording.types_table(rules),
        *bullets(prose(rough) if slowed else "", prose(ram) if rules.has_ram else ""),
        *rule_text.game_rules(rules, "movement"),
        Heading("Melee", minor=True),
        *bullets(
            wording.when_to_fight(rules),
            prose(
                "Each side rolls its **Attack die + melee bonus**. The lower total dies. Roll a tie again."
            ),
            prose(
                f"**Joint attack.** The group rolls one die, {wording.joint_bonus(rules)} for each figure "
                "after the first. If it loses, all of it dies."
            ),
            wording.push_rule(rules),
        ),
        *rule_text.game_rules(rules, "melee"),
        *([_even_fights(rules)] if len(rules.steps) <= _FEW_TIERS else []),
    )


def _even_fights(rules: Rules) -> Table:
    dice = rules.steps[::-1]
    heads = (Column(bold(f"v D{die}"), grow=1, even=True) for die in dice)
    kind = next(iter(rules.types.values()))

    def wins(die: int, other: int) -> Cell:
        return rule_text.shaded(chances.fight(rules, Profile(kind, die), Profile(kind, other)).win)

    rows = (row(Die(die), *(wins(die, other) for other in dice)) for die in rules.steps)
    return Table((Column("Wins, with\nequal bonuses", "left"), *heads), tuple(rows))


def _shooting(rules: Rules) -> tuple[Block, ...]:
    return (
        Heading("Shoot", "3", "Both sides, step by step"),
        Paragraph(
            prose("Fire within a step is simultaneous. **Remove the dead when the step ends.**"), leads=True
        ),
        wording.steps_table(rules),
        Heading("Roll to hit", minor=True),
        Paragraph(
            prose(
                f"One Attack die for each shot: {needs(rules, 'to_hit', 'open')} in the open, "
                f"{needs(rules, 'to_hit', 'cover')} in cover.{wording.other_covers(rules)}"
            ),
            leads=True,
        ),
        wording.weapons_table(rules),
        Heading("Roll to save", minor=True),
        Paragraph(
            join(
                "One Save die for each hit, against the weapon’s number. Failing kills.",
                rule_text.see(rules, "saves"),
            ),
            leads=True,
        ),
        wording.saves_table(rules),
        *bullets(wording.blast_rule(rules), wording.building_rule(rules), wording.bunker_rule(rules)),
        *rule_text.game_rules(rules, "shooting"),
    )
