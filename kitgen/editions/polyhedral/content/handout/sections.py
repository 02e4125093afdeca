"""The whole rules for a newcomer."""

from kitgen.core.document.blocks import (
    Block,
    Columns,
    Heading,
    Panel,
    Paragraph,
    Room,
    Sheet,
    Stat,
    StatRow,
    bullets,
    numbered,
)
from kitgen.core.document.text import Die, join, prose
from kitgen.core.words import capital, label, series
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.handout import examples
from kitgen.editions.polyhedral.content.handout.changes import change_list
from kitgen.editions.polyhedral.content.wording import needs
from kitgen.editions.polyhedral.rules import rulings
from kitgen.editions.polyhedral.rules.model import Rules
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.common_sheets import GAME

_TEXT_SHARE = 0.52
_TYPES_KEY = (
    "Melee is the bonus to the roll in a fight. Guns says how many of its weapons a figure fires in a phase."
)


def handout(rules: Rules) -> Sheet:
    blocks = (
        *_introduction(rules),
        *_movement(rules),
        *_melee(rules),
        *_shooting(rules),
        *rule_text.first_game(
            rules, "The posts give no points, morale, deployment or victory rules, so we suggest these."
        ),
        *_reading_a_card(rules),
        *rule_text.section(
            Heading("Our rulings", aside="Ours, not the author’s: they settle what the posts leave open."),
            rule_text.rulings(rules, rulings.worded(rules)),
        ),
        *change_list(rules),
        Paragraph(
            f"{rule_text.CREDIT} This edition builds on Donald Featherstone’s Close Little Wars.", small=True
        ),
        Room(),
    )
    return Sheet(GAME, "How to play", rules.imprint, blocks, flowing=True, pages=4)


def _introduction(rules: Rules) -> tuple[Block, ...]:
    opening = (
        Paragraph(
            prose(
                f"{rule_text.OPENING} a set of many-sided dice."
                " **The better the figure, the bigger its die.**"
            )
        ),
        Paragraph(
            prose(
                "Each unit’s card gives its **tier die**, rolled to shoot and to fight, and its **save "
                f"die**, rolled when it is hit. “{rules.to_hit['open']}+” means {rules.to_hit['open']} or "
                f"more on the die.{rule_text.rulings_pointer(rules, rulings.worded(rules))}"
            )
        ),
    )
    turn = numbered(
        prose("**Roll off** to settle which side moves first."),
        prose(
            "**Move** one side, then the other. "
            f"{'Rams and melees' if rules.has_ram else 'Melees'} happen now."
        ),
        prose("**Shoot** with both sides together, the best tier first."),
    )
    tiers = tuple(
        Stat(f"Step {step}", Die(die), wording.tier_names(rules, die))
        for step, die in enumerate(rules.steps, 1)
    )
    armour = tuple(Stat("", Die(die), wording.armour_names(rules, die)) for die in reversed(rules.save_dice))
    return (
        Columns(opening, (Panel("One turn", turn),), _TEXT_SHARE),
        Columns(
            (Heading("Tier dice, in firing order", minor=True), StatRow(tiers)),
            (Heading("Save dice, by armour or shields", minor=True), StatRow(armour)),
            _TEXT_SHARE,
        ),
    )


def _movement(rules: Rules) -> tuple[Block, ...]:
    slowed = wording.type_names(kind for kind in rules.types.values() if kind.slowed)
    rough = (
        f" {capital(slowed)} go only {wording.rough_share(rules)} as far if the move crosses an obstacle or "
        "touches rough ground."
    )
    rolling = join(
        prose(
            f"Every turn starts with each side rolling a D{rules.roll_off}. The higher roll moves first; "
            "roll a tie again."
        ),
        rule_text.see(rules, "roll_off"),
    )
    moving = prose(f"Each figure may go up to the distance for its type.{rough if slowed else ''}")
    ramming = prose(
        "**A large figure may ram** in place of moving. It goes in a straight line, up to its move. Each "
        f"small figure in the path must save on {needs(rules, 'saves', 'ram')} or die, and survivors step "
        "out of the path by the shortest way. If the ram meets another large figure it ends there, and the "
        "two fight a melee."
    )
    return (
        Heading("Roll off", "1"),
        Paragraph(rolling),
        Heading("Move", "2"),
        Columns(
            (Paragraph(moving), wording.types_table(rules), Paragraph(_TYPES_KEY, small=True)),
            (Paragraph(ramming), examples.ram(rules)) if rules.has_ram else (),
            _TEXT_SHARE,
        ),
        *rule_text.game_rules(rules, "movement"),
    )


def _melee(rules: Rules) -> tuple[Block, ...]:
    text = (
        Paragraph(wording.when_to_fight(rules)),
        *numbered(
            prose("Each side rolls its **tier die** and adds its type’s **melee bonus**."),
            prose("**The lower total dies.** Roll a tie again."),
        ),
        Paragraph(
            prose(
                "**Joint attack.** Several figures may declare that they attack one together. The group "
                f"rolls one die, {wording.joint_bonus(rules)} for each figure after the first. If it loses, "
                "all of it dies."
            )
        ),
        *([Paragraph(push)] if (push := wording.push_rule(rules)) else []),
    )
    return (
        Heading("Melee", aside="Part of the movement phase"),
        Columns(text, (examples.joint_attack(rules),), _TEXT_SHARE),
        *rule_text.game_rules(rules, "melee"),
    )


def _shooting(rules: Rules) -> tuple[Block, ...]:
    text = (
        Paragraph(
            prose(
                "Both sides fire in the same phase, one tier at a time, from the biggest die down. Within "
                "a step all fire is simultaneous, and **the dead are removed when the step ends**. So a "
                "figure killed in its own step still fires, and one killed earlier does not."
            )
        ),
        *numbered(
            prose("Pick a target that the figure can see, and look up its weapon’s **shots**."),
            prose(
                f"Roll the **tier die** for each shot. It hits on {needs(rules, 'to_hit', 'open')} in the "
                f"open, or {needs(rules, 'to_hit', 'cover')} in cover.{wording.other_covers(rules)}"
            ),
            join(
                prose(
                    "The target rolls its **save die** for each hit, against the weapon’s number. A failed "
                    "save kills."
                ),
                rule_text.see(rules, "saves"),
            ),
        ),
    )
    return (
        Heading("Shoot", "3"),
        Columns(text[:1], examples.order_of_fire(rules), _TEXT_SHARE),
        Columns(
            (Heading("Each figure’s fire", minor=True), *text[1:]), (examples.shooting(rules),), _TEXT_SHARE
        ),
        Columns(
            (Heading("Weapons", minor=True), wording.weapons_table(rules)),
            (Heading("The chance to save", minor=True), wording.saves_table(rules)),
            _TEXT_SHARE,
        ),
        Columns(
            (Heading("Large figures, blast and buildings", minor=True), *_hard_targets(rules)),
            examples.blast(rules),
            _TEXT_SHARE,
        ),
        *rule_text.game_rules(rules, "shooting"),
    )


def _reading_a_card(rules: Rules) -> tuple[Block, ...]:
    parts = bullets(
        prose(
            "**Attack** is the tier die. Beside it stand the rolls that it needs to hit, and its melee bonus."
        ),
        prose("**Foe saves** is what your target must roll when that weapon hits it."),
        prose("**Save** is the die that you roll when hit. Find what hit you, and roll that number or more."),
        prose("**The foot** of the card gives the firing step, and a box to tick for each figure lost."),
        prose("**The back** gives the unit’s own chances, so that you can pick a target without doing sums."),
    )
    return Heading("Reading a unit card"), Columns(parts, (examples.card(rules),), _TEXT_SHARE)


def _hard_targets(rules: Rules) -> tuple[Paragraph, ...]:
    weapons = rules.weapons.values()
    able = series((label(weapon.key) for weapon in weapons if weapon.harms_large), "or")
    heavy = f", or by a {able}" if able else ""
    large = wording.type_names(rules.types_where(large=True))
    return bullets(
        prose(f"**Large figures** ({large}) can be killed only in melee{heavy}.") if large else "",
        wording.blast_rule(rules),
        wording.building_rule(rules),
        wording.bunker_rule(rules),
    )
