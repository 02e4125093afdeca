"""The handout's sections, in the order that a newcomer needs them."""

from functools import partial

from kitgen.core.document.blocks import (
    Block,
    Columns,
    Heading,
    Panel,
    Paragraph,
    Sheet,
    Stat,
    StatRow,
    bullets,
    numbered,
)
from kitgen.core.document.text import Die, join, prose
from kitgen.core.edition import Content
from kitgen.core.roster import Weapon
from kitgen.core.words import capitalise_first, key_as_words, list_in_words
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.handout import buildings, examples
from kitgen.editions.polyhedral.content.handout.changes import change_list
from kitgen.editions.polyhedral.content.wording import roll_markup
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import handout_text, phase_text, rule_text

_TEXT_SHARE = 0.52
_TABLE_SHARE = 0.56
_TYPES_KEY = (
    "Melee is the bonus to the roll in a fight. Guns says how many of its weapons a figure fires in a phase."
)


def handout(rules: PolyhedralRules, content: Content) -> Sheet:
    """Return the sheet that teaches the whole game."""
    silent_on = "set-up, victory, points or morale"
    sections: dict[str, phase_text.Section] = {
        "roll_off": partial(_roll_off_section, rules),
        "movement": lambda number: (*_movement_section(rules, number), *_melee_section(rules)),
        "shooting": lambda number: (
            *_shooting_section(rules, number),
            *buildings.buildings_section(rules, _TEXT_SHARE),
        ),
    }
    blocks = (
        *_introduction(rules),
        *(block for _, section in phase_text.numbered_sections(rules, sections) for block in section),
        *rule_text.two_column_section(
            handout_text.suggestions_heading(rules, "Setting up a game", silent_on),
            (*rule_text.suggestion_paragraphs(rules), *handout_text.points_and_morale(rules)),
        ),
        *_card_section(rules, content),
        *rule_text.rulings_section(rules),
        *change_list(rules),
    )
    thanks = "Its polyhedral edition" if rules.standalone else "This edition"
    thanks += " builds on Donald Featherstone’s Close Little Wars."
    return handout_text.handout_sheet(rules, blocks, thanks)


def _introduction(rules: PolyhedralRules) -> tuple[Block, ...]:
    opening = (
        Paragraph(
            join(
                handout_text.opening(rules),
                prose(" a set of many-sided dice. **The better the figure, the bigger its die.**"),
            )
        ),
        Paragraph(
            prose(
                "Each unit’s card gives its **Attack die**, rolled to shoot and to fight, and its **Save "
                f"die**, rolled when it is hit. “{rules.to_hit['open']}+” means {rules.to_hit['open']} or "
                "more on the die."
            )
        ),
    )
    own = {
        "roll_off": "**Roll off** to settle which side moves first.",
        "movement": "**Move** one side, then the other. "
        f"{'Rams and melees' if rules.has_ram else 'Melees'} happen now.",
        "shooting": "**Shoot** with both sides together, the best tier first.",
    }
    turn = numbered(
        *(
            phase_text.phase_name(rules, phase) if phase.text else prose(own[phase.name])
            for phase in rules.order_of_play
        )
    )
    tiers = tuple(
        Stat("", Die(die), f"{wording.tier_names(rules, die)}\nstep {step}")
        for step, die in enumerate(rules.steps, 1)
    )
    armour = tuple(
        Stat("", Die(die, hollow=True), wording.armour_names(rules, die)) for die in reversed(rules.save_dice)
    )
    return (
        Heading("The game"),
        Columns((*opening, *handout_text.whose_rules_note(rules)), (Panel("One turn", turn),), _TEXT_SHARE),
        Columns(
            (Heading("Attack dice and firing steps, by tier", minor=True), StatRow(tiers)),
            (Heading("Save dice, by armour or shields", minor=True), StatRow(armour)),
            _TEXT_SHARE,
        ),
    )


def _roll_off_section(rules: PolyhedralRules, number: str) -> tuple[Block, ...]:
    how = f"Each side rolls a D{rules.roll_off}, every turn, and the higher moves first; roll a tie again."
    rolling = join(
        "A roll-off settles which side moves first. ", rule_text.ruling_or_pointer(rules, "roll_off", how)
    )
    return Heading("Roll off", number), Paragraph(rolling)


def _movement_section(rules: PolyhedralRules, number: str) -> tuple[Block, ...]:
    slowed = wording.type_names(kind for kind in rules.types.values() if kind.slowed)
    rough = (
        f" {capitalise_first(slowed)} go only "
        f"{wording.rough_share_markup(rules)} as far if the move crosses an "
        "obstacle or touches rough ground."
    )
    moving = prose(f"Each figure may go up to the distance for its type.{rough if slowed else ''}")
    ramming = prose(
        "**A large figure may ram** in place of moving. It goes in a straight line, up to its move. Each "
        f"small figure in the path must save on {roll_markup(rules, 'saves', 'ram')} or die, and "
        "survivors step out of the path by the shortest way. If the ram meets another large figure it ends "
        "there, and the two fight a melee."
    )
    return (
        Heading("Move", number),
        Columns(
            (
                Paragraph(moving),
                wording.types_table(rules),
                Paragraph(_TYPES_KEY, small=True),
                *rule_text.game_rule_paragraphs(rules, "movement"),
            ),
            (Paragraph(ramming), examples.ram_example(rules)) if rules.has_ram else (),
            _TABLE_SHARE,
        ),
    )


def _melee_section(rules: PolyhedralRules) -> tuple[Block, ...]:
    text = (
        Paragraph(wording.when_to_fight(rules)),
        *numbered(
            prose("Each side rolls its **Attack die** and adds its type’s **melee bonus**."),
            prose("**The lower total dies.** Roll a tie again."),
        ),
        Paragraph(
            prose(
                "**Joint attack.** Several figures may attack one together. **Declare it before any of them "
                "moves,** then move them all into contact and fight once. The group rolls one die, "
                f"{wording.joint_bonus_markup(rules)} for each figure after the first. "
                "If it loses, all of it dies."
            )
        ),
        *([Paragraph(push)] if (push := wording.push_rule(rules)) else []),
        *([Paragraph(wounded)] if (wounded := wording.wounds_in_melee_rule(rules)) else []),
        *([Paragraph(blades)] if (blades := wording.melee_weapons_rule(rules)) else []),
    )
    return (
        Heading("Melee", aside="Part of the movement phase"),
        Columns(text, (examples.joint_attack_example(rules),), _TEXT_SHARE),
        *rule_text.game_rule_paragraphs(rules, "melee"),
    )


def _shooting_section(rules: PolyhedralRules, number: str) -> tuple[Block, ...]:
    text = (
        Paragraph(
            prose(
                "Both sides fire in the same phase, one tier at a time, from the biggest die down. Within "
                "a step all fire is simultaneous, and **the dead are removed when the step ends**. So a "
                "figure killed in its own step still fires, and one killed earlier does not."
            )
        ),
        *numbered(
            prose("Pick a target that the figure can see and its weapon can reach. Look up its **shots**."),
            prose(
                "Roll the **Attack die** for each shot. It hits on "
                f"{roll_markup(rules, 'to_hit', 'open')} in the open, or "
                f"{roll_markup(rules, 'to_hit', 'cover')} in cover.{wording.other_covers_markup(rules)}"
            ),
            join(
                prose(
                    "The target rolls its **Save die** for each hit. It needs the number that the weapon "
                    "is **saved on**. "
                ),
                rule_text.ruling_or_pointer(rules, "saves", "A failed save kills."),
            ),
        ),
    )
    return (
        Heading("Shoot", number),
        Columns(text[:1], examples.order_of_fire_example(rules), _TEXT_SHARE),
        Columns(
            (Heading("Each figure’s fire", minor=True), *text[1:], *_cover_ruling(rules)),
            (examples.shooting_example(rules),),
            _TEXT_SHARE,
        ),
        *rule_text.game_rule_paragraphs(rules, "shooting"),
        Heading("Weapons"),
        wording.weapons_table(rules),
        *bullets(wording.uses_rule(rules.guns.values())),
        *wording.melee_weapons_tables(rules, rules.melee_weapons.values()),
        *_large_and_blast_section(rules),
    )


def _cover_ruling(rules: PolyhedralRules) -> tuple[Paragraph, ...]:
    ours = "A figure is **in cover** when terrain partly hides it from the shooter."
    return (Paragraph(ruling),) if (ruling := rule_text.ruling_or_pointer(rules, "cover", ours)) else ()


def _card_section(rules: PolyhedralRules, content: Content) -> tuple[Block, ...]:
    stats = {
        "type": next(iter(rules.types)),
        "tier": examples.good_tier(rules)[0],
        "armour": examples.middling_armour(rules)[0],
        "move": None,
    }
    weapons = [Weapon(key, key) for key in list(rules.guns)[1:3] or rules.guns]
    return handout_text.reading_a_card(
        rules,
        handout_text.sample_card(content, stats, weapons),
        prose("**The head** gives the unit’s name, its number of figures, their type, and its firing step."),
        prose(
            "**The strip** is the same on every card. The solid die is the **Attack die**, with any melee "
            "bonus beside it. The hollow one is the **Save die**. Then comes the **Move**."
        ),
        prose(
            "**The weapons** stand under one line with the rolls to hit. Each has its shots, and the number "
            "that it is **saved on**: what your target must roll."
        ),
        prose(
            "**The foot** gives this unit’s chance to save against each number, and a box to tick for each "
            f"{wording.tick_box_meaning(rules)} lost."
        ),
    )


def _large_and_blast_section(rules: PolyhedralRules) -> tuple[Block, ...]:
    weapons = rules.guns.values()
    able = list_in_words((key_as_words(weapon.key) for weapon in weapons if weapon.harms_large), "or")
    heavy = f", or by a {able}" if able else ""
    large = wording.type_names(rules.types_where(large=True))
    blast = wording.blast_rule(rules)
    text = bullets(
        prose(f"**Large figures** ({large}) can be killed only in melee{heavy}.") if large else "",
        blast,
        blast
        and rule_text.ruling_or_pointer(
            rules, "range_and_blast", "Blast ignores cover, and each figure under it saves for itself."
        ),
    )
    topics = ("large figures" if large else "", "blast" if blast else "")
    heading = Heading(capitalise_first(list_in_words(filter(None, topics))))
    return (heading, Columns(text, examples.blast_example(rules), _TEXT_SHARE)) if text else ()
