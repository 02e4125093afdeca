"""Worked examples and diagrams. The dice are chosen, but every verdict is worked out from the rules."""

import math
from itertools import product

from kitgen.core.dice import DiceExpression
from kitgen.core.document.blocks import Block, Panel, Paragraph, numbered
from kitgen.core.document.drawings import Arrow, Caption, Diagram, DiagramPart, Disc, Miniature, Slab
from kitgen.core.document.text import Die, Text, join, prose
from kitgen.core.numbers import format_inches, format_signed
from kitgen.core.words import capitalise_first, count_with_noun, key_as_words, list_in_words, with_article
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.profile import Profile, generic_profile
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule


def good_tier(rules: PolyhedralRules) -> tuple[str, int]:
    """Return the name and die of the second-best tier, or of the only one."""
    return list(rules.tiers.items())[min(1, len(rules.tiers) - 1)]


def middling_tier(rules: PolyhedralRules) -> tuple[str, int]:
    """Return the name and die of a tier a little below the middle."""
    return list(rules.tiers.items())[min(len(rules.tiers) * 3 // 4, len(rules.tiers) - 1)]


def middling_armour(rules: PolyhedralRules) -> tuple[str, int]:
    """Return the name and die of the middle armour."""
    return list(rules.armour.items())[len(rules.armour) // 2]


def _face_above(needed: int, sides: int) -> int:
    return min(sides, needed + 1)


def _face_below(needed: int, sides: int) -> int:
    return max(1, min(sides, needed - 2))


def shooting_example(rules: PolyhedralRules) -> Panel:
    """Return a panel that rolls one figure's shots, hits and saves."""
    (tier, die), (armour, save) = good_tier(rules), middling_armour(rules)
    weapon = max(rules.guns.values(), key=lambda weapon: bool(weapon.shots.dice))
    spread = chances.shots_spread(rules, weapon)
    shots = min((count for count in spread if count), key=lambda count: abs(count - 3))
    needed = chances.hit_throw(rules, generic_profile(rules, die=die), "cover", weapon).needed
    to_save = chances.save_throw(rules, generic_profile(rules, save=save), weapon).needed
    rolls = [
        (min(die, needed + 3), _face_below(needed, die), min(die, needed))[shot % 3]
        for shot in range(min(shots, 6))
    ]
    hits = sum(roll >= needed for roll in rolls)
    saves = [(_face_above(to_save, save), _face_below(to_save, save))[hit % 2] for hit in range(hits)]
    dead = any(roll < to_save for roll in saves)
    first = f" The first {len(rolls)} show" if shots > len(rolls) else " They show"
    steps: list[Text] = [
        prose(f"**Shots.** {_shots_roll_in_words(weapon.shots, shots)} {count_with_noun(shots, 'shot')}."),
        join(
            prose("**Hit.** It rolls its "),
            Die(die),
            prose(
                f" for each, needing {needed}+.{first} {', '.join(map(str, rolls))}: "
                f"**{count_with_noun(hits, 'hit')}**."
            ),
        ),
    ]
    if hits:
        verdict = "A save fails, so it dies when the step ends." if dead else "Every save holds, so it lives."
        rolled = f" for each hit, needing {to_save}+: {', '.join(map(str, saves))}. {verdict}"
        steps.append(join(prose("**Save.** The target rolls a "), Die(save, hollow=True), rolled))
    scene = (
        f"{capitalise_first(with_article(key_as_words(tier)))} with "
        f"{weapon_with_article(weapon)} fires at a figure in cover, "
        f"whose armour is {key_as_words(armour)}."
    )
    return Panel("Example: shooting", (Paragraph(scene), *numbered(*steps)))


def _shots_roll_in_words(expression: DiceExpression, shots: int) -> str:
    """Return the start of a sentence on how these shots were rolled.

    It spells out D3s, which a newcomer has no die for.
    """
    dice = expression.dice
    if not dice:
        return "It has"
    if set(dice) != {3} or len(dice) > 2 or any(factor.plus for factor in expression.factors):
        return f"{expression} gives"
    combine, sign = (math.prod, " × ") if len(expression.factors) > 1 else (sum, " + ")
    faces = next(faces for faces in product((1, 2, 3), repeat=len(dice)) if combine(faces) == shots)
    d6_faces = list_in_words(str(2 * face - at % 2) for at, face in enumerate(faces))
    rolled = "two D6 show" if len(dice) > 1 else "a D6 shows"
    return f"For {expression}, {rolled} {d6_faces}. Halve, rounding up: {sign.join(map(str, faces))} is"


def order_of_fire_example(rules: PolyhedralRules) -> tuple[Block, ...]:
    """Return a panel on who fires first, or nothing if the two sample tiers share a step."""
    (good, good_die), (poor, poor_die) = good_tier(rules), middling_tier(rules)
    if good_die == poor_die:
        return ()
    text = (
        f"In step {rules.step_of(good_die)}, "
        f"{with_article(key_as_words(good))} kills {with_article(key_as_words(poor))}, who never "
        f"fires: that tier shoots in step {rules.step_of(poor_die)}. "
        f"Had it killed another {key_as_words(good)}, "
        "that figure would still have fired back."
    )
    return (Panel("Example: who fires first", (Paragraph(text),)),)


def weapon_with_article(weapon: WeaponRule) -> str:
    """Return a weapon's name for a sentence, such as "a repeater" or "small arms"."""
    return key_as_words(weapon.key) if weapon.key.endswith("s") else with_article(key_as_words(weapon.key))


def ram_example(rules: PolyhedralRules) -> Panel:
    """Return a panel in which a large figure rams two small ones."""
    large = rules.types_where(large=True)
    kind = next((kind for kind in large if kind.pushes), large[0])
    save = middling_armour(rules)[1]
    needed = chances.save_throw(rules, generic_profile(rules, save=save), "ram").needed
    rolls = (_face_below(needed, save), _face_above(needed, save))
    shapes: list[DiagramPart] = [
        Slab(50, 25, 100, 18, "area"),
        Miniature(15, 25, 13, "tank" if kind.pushes else "monster", "friend"),
        Arrow(31, 25, 41, 25),
        Arrow(86, 25, 98, 25),
        Caption(15, 40, f"straight,\nup to {format_inches(kind.move)}", 28),
    ]
    fates = ["steps aside" if roll >= needed else "dies" for roll in rolls]
    for x, roll, fate in zip((50, 74), rolls, fates, strict=True):
        if roll >= needed:
            shapes += [Arrow(x, 30, x, 16), Miniature(x, 7.5, 15, "trooper", "foe")]
        else:
            shapes.append(Miniature(x, 25, 15, "trooper", "foe"))
        shapes.append(Caption(x, 40, f"rolls {roll}:\n{fate}", 24))
    description = (
        f"A large figure drives straight through two small ones. The first rolls {rolls[0]} and {fates[0]}. "
        f"The second rolls {rolls[1]} and {fates[1]}."
    )
    text = join(
        f"{capitalise_first(with_article(key_as_words(kind.key)))} runs at two figures. Each rolls its ",
        Die(save, hollow=True),
        f" Save die, needing {needed}+.",
    )
    return Panel("Example: a ram", (Diagram(45, tuple(shapes), description), Paragraph(text)))


def joint_attack_example(rules: PolyhedralRules) -> Panel:
    """Return a panel in which three figures charge one together."""
    kinds = sorted(rules.types.values(), key=lambda kind: (kind.large, kind.melee))
    attacker, defender = kinds[0], max(kinds, key=lambda kind: (not kind.pushes, kind.melee))
    die = middling_tier(rules)[1]
    group, foe = Profile(attacker, die), Profile(defender, die)
    fight = chances.melee_odds(rules, group, foe, 3)
    bonus, foe_bonus = chances.melee_bonus(rules, group, 3), chances.melee_bonus(rules, foe)
    attack, defence = max(1, die - 1), max(1, die // 2 - 2)
    totals = attack + bonus, defence + foe_bonus
    if totals[0] == totals[1]:
        verdict = "A tie, so both roll again."
    elif totals[0] > totals[1]:
        verdict = f"The {key_as_words(defender.key)} {'falls back' if fight.won == 'pushed' else 'dies'}."
    else:
        verdict = f"All three {'fall back' if fight.lost == 'pushed' else 'die'}."
    shapes: tuple[DiagramPart, ...] = (
        Arrow(1, 14, 10, 14),
        *(Miniature(x, 16, 18, "warrior", "friend") for x in (19, 33, 47)),
        Miniature(73, 12.5, 25, "monster" if defender.large else "beast", "foe"),
        Caption(30, 30, f"rolls {attack}, {format_signed(bonus)} makes {totals[0]}", 46),
        Caption(76, 30, f"rolls {defence}, {format_signed(foe_bonus)} makes {totals[1]}", 46),
    )
    description = (
        f"Three figures charge one together. Their total is {totals[0]}, and its total is {totals[1]}."
    )
    text = join(
        f"Three {key_as_words(attacker.key)} figures declare an "
        f"attack on {with_article(key_as_words(defender.key))}, "
        "then move. Each side rolls a ",
        Die(die),
        f". The two helpers add {format_signed(rules.joint_bonus)} each. {verdict}",
    )
    return Panel("Example: a joint attack", (Diagram(33, shapes, description), Paragraph(text)))


def blast_example(rules: PolyhedralRules) -> tuple[Block, ...]:
    """Return a panel that shows who a blast catches, or nothing if no weapon has one."""
    weapon = next((weapon for weapon in rules.guns.values() if weapon.blast), None)
    if weapon is None or weapon.blast is None:
        return ()
    shapes: tuple[DiagramPart, ...] = (
        Disc(58, 22, 22, "area"),
        Miniature(7, 21, 16, "grenadier", "friend"),
        Arrow(15, 22, 51, 22),
        *(Miniature(x, y, 13, "trooper", "foe") for x, y in ((57, 21), (48, 33), (68, 11))),
        Miniature(92, 16, 13, "trooper", "foe"),
        Caption(92, 27, "not hit", 16),
        Caption(25, 17, f"up to {format_inches(weapon.range)}" if weapon.range else "in sight", 24),
        Arrow(63, 23, 80, 23),
        Caption(70, 28, format_inches(weapon.blast), 12),
    )
    description = (
        f"A circle of {format_inches(weapon.blast)} radius "
        "round the figure that was hit. Two more enemies stand "
        "inside it, and one outside."
    )
    text = (
        f"{capitalise_first(weapon_with_article(weapon))} hits the middle figure. "
        "Two more enemies are within "
        f"{format_inches(weapon.blast)} of it, so all three must save on {weapon.save}+."
    )
    return (Panel("Example: blast", (Diagram(44, shapes, description), Paragraph(text))),)
