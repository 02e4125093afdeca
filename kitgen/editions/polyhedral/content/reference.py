"""The quick reference: a turn in order of play on the front, and what is looked up on the back."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kitgen.core.dice import DiceExpression
from kitgen.core.document.blocks import (
    Block,
    Cell,
    Column,
    Columns,
    Heading,
    Paragraph,
    Sheet,
    Table,
    bullets,
    row,
)
from kitgen.core.document.text import Die, Text, bold, join, prose
from kitgen.core.edition import ScenarioTerms
from kitgen.core.roster import Figure, Weapon
from kitgen.core.words import capitalise_first, count_with_noun, key_as_words, list_in_words
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.wording import roll_markup
from kitgen.editions.polyhedral.profile import Profile
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import phase_text, reference_parts, rule_text, ruling_mark
from kitgen.editions.shared.reference_parts import CardMaker

_FEW_TIERS = 5
"""With more tiers than this, the sheet has no room for a table of melee odds."""
_LEFT_SHARE = 0.485
_LARGE_RULE = "**Large** figures can be shot only by weapons that harm large."
_D3_FROM_A_D6 = {1: "1–2", 2: "3–4", 3: "5–6"}


def quick_reference(
    rules: PolyhedralRules, card: CardMaker, special_rules: Sequence[str], terms: ScenarioTerms | None
) -> Sheet:
    """Return the quick reference's sheet. `card` makes the sample card for its back."""
    # The melee odds are on the cards too, so they give their room to a battle's terms or to house rules.
    added = (
        *rule_text.game_rule_paragraphs(rules, "movement"),
        *rule_text.game_rule_paragraphs(rules, "melee"),
        *rules.melee_weapons,
        *rules.values["phases"],
    )
    odds = [_even_melee_table(rules)] if len(rules.steps) <= _FEW_TIERS and not terms and not added else []
    # The back lists every ruling, so a crowded front need not repeat the lesser ones.
    brief = bool(rules.values["phases"] or (terms and rules.melee_weapons))
    sections = {
        "roll_off": partial(_roll_off_section, rules),
        "movement": partial(_movement_section, rules, brief=brief),
        "shooting": partial(_shooting_section, rules, brief=brief),
    }
    left, right = list(reference_parts.game_panel(rules, terms)), list[Block]()
    for phase, blocks in phase_text.numbered_sections(rules, sections):
        (right if right or phase.name == "shooting" else left).extend(blocks)
    front = Columns((*left, *odds), tuple(right), _LEFT_SHARE)
    back = reference_parts.card_key(
        rules, card, _sample_figure(rules), _card_key_lines(rules), _shots_lookup(rules)
    )
    under_the_card = bullets(wording.uses_rule(rules.guns.values()), wording.wounds_in_melee_rule(rules))
    back = replace(back, left=(*back.left, *under_the_card))
    return reference_parts.reference_sheet(rules, (front,), back, special_rules, terms)


def _sample_figure(rules: PolyhedralRules) -> Figure:
    tiers, armours = list(rules.tiers), list(rules.armour)
    kind, tier, armour = next(iter(rules.types)), tiers[len(tiers) // 2], armours[len(armours) // 2]
    weapons = tuple(Weapon(key, key) for key in list(rules.guns)[:2])
    return Figure("Troopers", 5, {"type": kind, "tier": tier, "armour": armour, "move": None}, weapons)


def _card_key_lines(rules: PolyhedralRules) -> tuple[Text, ...]:
    return (
        prose("**Head.** Name, number of figures, type, and the step in which it fires."),
        prose("**Strip.** The solid **Attack die** shoots, and fights even unarmed. The hollow die saves."),
        prose("**Weapons,** under the rolls to hit. **Saved on** is what the target must roll."),
        prose(
            "**Foot.** Its chance of each save, and a box to tick for each "
            f"{wording.tick_box_meaning(rules)} lost."
        ),
        prose("**Back.** Its chances against each die. “Foe +2” is a foe with that melee bonus."),
    )


def _shots_lookup(rules: PolyhedralRules) -> tuple[Block, ...]:
    """Return a table that turns two D6 into D3×D3 shots, if any weapon rolls that."""

    def from_two_d6(shots: DiceExpression) -> bool:
        return [(factor.count, factor.sides, factor.plus) for factor in shots.factors] == [(1, 3, 0)] * 2

    names = list_in_words(
        key_as_words(weapon.key) for weapon in rules.guns.values() if from_two_d6(weapon.shots)
    )
    if not names or not ruling_mark.is_ours(rules, "shots"):
        return ()

    def cell(shots: int) -> Cell:
        return Cell(bold(count_with_noun(shots, "shot")), shade=shots / 9)

    heads = (Column(bold(faces), grow=1, even=True) for faces in _D3_FROM_A_D6.values())
    columns = (Column(Die(6), "left"), *heads)
    rows = tuple(
        row(bold(faces), *(cell(one * other) for other in _D3_FROM_A_D6))
        for one, faces in _D3_FROM_A_D6.items()
    )
    heading = join(
        f"{capitalise_first(names)} shots: roll two D6 for each gun", ruling_mark.ruling(rules, "shots")
    )
    return Heading(heading, minor=True), Table(columns, rows)


def _roll_off_section(rules: PolyhedralRules, number: str) -> tuple[Block, ...]:
    die = rules.mark_if_changed(f"D{rules.roll_off}", "suggested", "roll_off")
    rolling = f"Each rolls a **{die}**, and the higher goes first; roll a tie again."
    text = rule_text.join_sentences(
        "This settles who moves first.", rule_text.ruling_or_pointer(rules, "roll_off", rolling)
    )
    return Heading("Roll off", number, ruling_mark.key(rules)), Paragraph(text)


def _movement_section(rules: PolyhedralRules, number: str, *, brief: bool) -> tuple[Block, ...]:
    slowed = wording.type_names(kind for kind in rules.types.values() if kind.slowed)
    rough = (
        f"**Rough ground.** {capitalise_first(slowed)} go {wording.rough_share_markup(rules)} as far if they "
        "touch it or cross an obstacle."
    )
    ram = (
        "**Ram.** In place of moving, a large figure goes straight, up to its move. Each small figure in "
        f"the path saves on {roll_markup(rules, 'saves', 'ram')} or dies; survivors step aside by the "
        "shortest way. Meeting a large figure ends it in a melee."
    )
    friends = ruling_mark.sentence_if_ours(rules, "ram_saves", "Friends in the path save too.")
    still_shoots = ruling_mark.sentence_if_ours(
        rules, "roll_off", "A figure that moves or fights may still shoot."
    )
    whose_die = rule_text.ruling_or_pointer(rules, "mixed_groups", "Its owner picks whose die and bonus.")
    if brief:
        friends = still_shoots = whose_die = ""
    return (
        Heading("Move", number, "One side, then the other"),
        wording.types_table(rules),
        *bullets(
            still_shoots,
            prose(rough) if slowed else "",
            *([prose(_LARGE_RULE), rule_text.join_sentences(prose(ram), friends)] if rules.has_ram else []),
        ),
        *rule_text.game_rule_paragraphs(rules, "movement"),
        Heading("Melee", minor=True),
        *bullets(
            prose(
                f"{wording.when_to_fight(rules)} Each side rolls its **Attack die + melee bonus**. The lower "
                "total dies, with no save. Roll a tie again."
            ),
            rule_text.join_sentences(wording.joint_attack_rule(rules), whose_die),
            wording.push_rule(rules),
            "" if brief else wording.melee_weapons_rule(rules),
        ),
        *wording.melee_weapons_tables(rules, rules.melee_weapons.values()),
        *rule_text.game_rule_paragraphs(rules, "melee"),
    )


def _even_melee_table(rules: PolyhedralRules) -> Table:
    """Return the chance that each Attack die beats each other in melee, with equal bonuses."""
    dice = rules.steps[::-1]
    heads = (Column(bold(f"v D{die}"), grow=1, even=True) for die in dice)
    kind = next(iter(rules.types.values()))

    def wins(die: int, other: int) -> Cell:
        return rule_text.chance_cell(chances.melee_odds(rules, Profile(kind, die), Profile(kind, other)).win)

    rows = (row(Die(die), *(wins(die, other) for other in dice)) for die in rules.steps)
    return Table((Column("Wins, with\nequal bonuses", "left"), *heads), tuple(rows))


def _shooting_section(rules: PolyhedralRules, number: str, *, brief: bool) -> tuple[Block, ...]:
    occupant = rule_text.ruling_or_pointer(rules, "cover", _occupant_ruling(rules))
    bunker = rule_text.ruling_or_pointer(rules, "bunkers", _bunker_ruling(rules))
    if brief:
        occupant, bunker = "", "For who is hit indoors, see the back." if occupant or bunker else ""
    return (
        Heading("Shoot", number, "Both sides, step by step"),
        Paragraph(
            rule_text.join_sentences(
                prose(
                    "A figure killed in its own step still fires: **remove casualties when the step ends.**"
                ),
                ruling_mark.sentence_if_ours(
                    rules, "weapons_per_phase", "Whoever moved first declares targets first."
                ),
            ),
            leads=True,
        ),
        wording.steps_table(rules),
        Heading("Roll to hit", minor=True),
        Paragraph(
            rule_text.join_sentences(
                prose(
                    f"One Attack die for each shot: {roll_markup(rules, 'to_hit', 'open')} in the open, "
                    f"{roll_markup(rules, 'to_hit', 'cover')} in cover.{wording.other_covers_markup(rules)}"
                ),
                "For D3×D3, see the back." if _shots_lookup(rules) else "",
                ruling_mark.sentence_if_ours(rules, "cover", "Cover partly hides the target."),
            ),
            leads=True,
        ),
        wording.weapons_table(rules),
        Heading("Roll to save", minor=True),
        Paragraph(
            join(
                prose("One Save die for each hit, needing the weapon’s **saved on** number. Failing kills."),
                ruling_mark.ruling(rules, "saves"),
            ),
            leads=True,
        ),
        wording.saves_table(rules),
        *bullets(
            wording.blast_rule(rules),
            rule_text.join_sentences(wording.building_rule(rules), occupant),
            rule_text.join_sentences(wording.bunker_rule(rules), bunker),
        ),
        *rule_text.game_rule_paragraphs(rules, "shooting"),
    )


def _occupant_ruling(rules: PolyhedralRules) -> str:
    lobbed = list_in_words(
        (key_as_words(w.key) for w in rules.guns.values() if w.blast and w.attacks_buildings), "or"
    )
    but = f" but a {lobbed}" if lobbed else ""
    return f"Any gun{but} may instead shoot at one visible occupant, as in cover, with the usual save."


def _bunker_ruling(rules: PolyhedralRules) -> str:
    if not rules.has_building_attacks:
        return "Shoot at one occupant as in cover."
    return (
        f"Weapons that hit buildings hit it on {roll_markup(rules, 'to_hit', 'building')}, and all "
        "inside save, friends too; the rest shoot at one occupant, as in cover."
    )
