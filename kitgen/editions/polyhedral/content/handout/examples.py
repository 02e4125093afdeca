"""Worked examples and diagrams. The dice are chosen, but every verdict is worked out from the rules."""

import math
from itertools import product

from kitgen.core.dice import DiceExpression
from kitgen.core.document.blocks import Block, Panel, Paragraph, numbered
from kitgen.core.document.drawings import Arrow, Caption, Diagram, Disc, Slab
from kitgen.core.document.text import Die, Text, join, prose
from kitgen.core.numbers import inches, signed
from kitgen.core.problems import Place
from kitgen.core.roster import Figure, Unit, Weapon
from kitgen.core.words import article, capital, counted, label, series
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.content.cards import front as card_front
from kitgen.editions.polyhedral.profile import Profile, anyone
from kitgen.editions.polyhedral.rules.model import Rules, WeaponRule


def good_tier(rules: Rules) -> tuple[str, int]:
    return list(rules.tiers.items())[min(1, len(rules.tiers) - 1)]


def middling_tier(rules: Rules) -> tuple[str, int]:
    return list(rules.tiers.items())[min(len(rules.tiers) * 3 // 4, len(rules.tiers) - 1)]


def middling_armour(rules: Rules) -> tuple[str, int]:
    return list(rules.armour.items())[len(rules.armour) // 2]


def _above(needed: int, sides: int) -> int:
    return min(sides, needed + 1)


def _below(needed: int, sides: int) -> int:
    return max(1, min(sides, needed - 2))


def shooting(rules: Rules) -> Panel:
    (tier, die), (armour, save) = good_tier(rules), middling_armour(rules)
    weapon = max(rules.weapons.values(), key=lambda weapon: bool(weapon.shots.dice))
    spread = chances.shots(rules, weapon)
    shots = min((count for count in spread if count), key=lambda count: abs(count - 3))
    needed = chances.hit(rules, anyone(rules, die=die), "cover", weapon).needed
    to_save = chances.save(rules, anyone(rules, save=save), weapon).needed
    rolls = [
        (min(die, needed + 3), _below(needed, die), min(die, needed))[shot % 3]
        for shot in range(min(shots, 6))
    ]
    hits = sum(roll >= needed for roll in rolls)
    saves = [(_above(to_save, save), _below(to_save, save))[hit % 2] for hit in range(hits)]
    dead = any(roll < to_save for roll in saves)
    first = f" The first {len(rolls)} show" if shots > len(rolls) else " They show"
    steps: list[Text] = [
        prose(f"**Shots.** {_rolling(weapon.shots, shots)} {counted(shots, 'shot')}."),
        join(
            prose("**Hit.** Roll a "),
            Die(die),
            prose(
                f" for each, needing {needed}+.{first} {', '.join(map(str, rolls))}: "
                f"**{counted(hits, 'hit')}**."
            ),
        ),
    ]
    if hits:
        verdict = "A save fails, so it dies when the step ends." if dead else "Every save holds, so it lives."
        rolled = f" for each hit, needing {to_save}+: {', '.join(map(str, saves))}. {verdict}"
        steps.append(join(prose("**Save.** The target rolls a "), Die(save), rolled))
    scene = (
        f"{capital(article(label(tier)))} with {_a(weapon)} fires at a figure in cover, whose armour is "
        f"{label(armour)}."
    )
    return Panel("Example: shooting", (Paragraph(scene), *numbered(*steps)))


def _rolling(expression: DiceExpression, shots: int) -> str:
    """Spells out D3s, which a newcomer has no die for."""
    dice = expression.dice
    if not dice:
        return "It has"
    if set(dice) != {3} or len(dice) > 2 or any(factor.plus for factor in expression.factors):
        return f"{expression} gives"
    combine, sign = (math.prod, " × ") if len(expression.factors) > 1 else (sum, " + ")
    faces = next(faces for faces in product((1, 2, 3), repeat=len(dice)) if combine(faces) == shots)
    shown = series(str(2 * face - at % 2) for at, face in enumerate(faces))
    rolled = "two D6 show" if len(dice) > 1 else "a D6 shows"
    return f"For {expression}, {rolled} {shown}. Halve, rounding up: {sign.join(map(str, faces))} is"


def card(rules: Rules) -> Panel:
    """The body of a real card."""
    kind, weapon = next(iter(rules.types)), next(iter(rules.weapons))
    stats = {"type": kind, "tier": good_tier(rules)[0], "armour": middling_armour(rules)[0], "move": None}
    unit = Unit("", (Figure("", 1, stats, (Weapon(weapon, weapon),)),), Place(""))
    face = card_front.front(rules, unit)
    return Panel(f"Example: {face.subtitle}", face.blocks)


def order_of_fire(rules: Rules) -> tuple[Block, ...]:
    (good, good_die), (poor, poor_die) = good_tier(rules), middling_tier(rules)
    if good_die == poor_die:
        return ()
    text = (
        f"In step {rules.step(good_die)}, {article(label(good))} kills {article(label(poor))}, who never "
        f"fires: that tier shoots in step {rules.step(poor_die)}. Had it killed another {label(good)}, that "
        "figure would still have fired back."
    )
    return (Panel("Example: who fires first", (Paragraph(text),)),)


def _a(weapon: WeaponRule) -> str:
    return label(weapon.key) if weapon.key.endswith("s") else article(label(weapon.key))


def ram(rules: Rules) -> Panel:
    large = rules.types_where(large=True)
    kind = next((kind for kind in large if kind.pushes), large[0])
    save = middling_armour(rules)[1]
    needed = chances.save(rules, anyone(rules, save=save), "ram").needed
    rolls = (_below(needed, save), _above(needed, save))
    shapes: list[Disc | Slab | Arrow | Caption] = [
        Slab(58, 23, 76, 14, "area"),
        Slab(11, 23, 20, 14, "friend", "Ram"),
        Arrow(22, 23, 34, 23),
        Arrow(80, 23, 96, 23),
        Caption(12, 38, f"straight,\nup to {inches(kind.move)}", 24),
    ]
    for x, roll in zip((44, 68), rolls, strict=True):
        if roll >= needed:
            shapes += [Disc(x, 23, 4.2, "ghost"), Arrow(x, 18, x, 10), Disc(x, 5, 4.2, "safe")]
        else:
            shapes.append(Disc(x, 23, 4.2, "foe"))
        shapes.append(Caption(x, 38, f"rolls {roll}:\n{'steps aside' if roll >= needed else 'dies'}", 24))
    text = join(
        f"{capital(article(label(kind.key)))} runs at two figures. Each rolls its ",
        Die(save),
        f" save, needing {needed}+.",
    )
    return Panel("Example: a ram", (Diagram(44, tuple(shapes)), Paragraph(text)))


def joint_attack(rules: Rules) -> Panel:
    kinds = sorted(rules.types.values(), key=lambda kind: (kind.large, kind.melee))
    attacker, defender = kinds[0], max(kinds, key=lambda kind: (not kind.pushes, kind.melee))
    die = middling_tier(rules)[1]
    group, foe = Profile(attacker, die), Profile(defender, die)
    fight = chances.fight(rules, group, foe, 3)
    bonus, foe_bonus = chances.melee_bonus(rules, group, 3), chances.melee_bonus(rules, foe)
    attack, defence = max(1, die - 1), max(1, die // 2 - 2)
    totals = attack + bonus, defence + foe_bonus
    if totals[0] == totals[1]:
        verdict = "A tie, so both roll again."
    elif totals[0] > totals[1]:
        verdict = f"The {label(defender.key)} {'falls back' if fight.won == 'pushed' else 'dies'}."
    else:
        verdict = f"All three {'fall back' if fight.lost == 'pushed' else 'die'}."
    shapes = (
        Disc(60, 17, 10, "foe"),
        Disc(45.3, 17, 4.4, "friend"),
        Disc(49.4, 6.9, 4.4, "friend"),
        Disc(49.4, 27.1, 4.4, "friend"),
        Arrow(31, 17, 40, 17),
        Arrow(35, 3, 44.3, 5.6),
        Arrow(35, 31, 44.3, 28.4),
        Caption(14, 17, f"rolls {attack}, {signed(bonus)} makes {totals[0]}", 26),
        Caption(86, 17, f"rolls {defence}, {signed(foe_bonus)} makes {totals[1]}", 26),
    )
    text = join(
        f"Three {label(attacker.key)} figures charge {article(label(defender.key))}, and each side rolls a ",
        Die(die),
        f". The two helpers add {signed(rules.joint_bonus)} each. {verdict}",
    )
    return Panel("Example: a joint attack", (Diagram(34, shapes), Paragraph(text)))


def blast(rules: Rules) -> tuple[Block, ...]:
    weapon = next((weapon for weapon in rules.weapons.values() if weapon.blast), None)
    if weapon is None or weapon.blast is None:
        return ()
    shapes = (
        Disc(58, 22, 21, "area"),
        Disc(7, 22, 4.2, "friend"),
        Arrow(12, 22, 53, 22),
        Disc(58, 22, 4.2, "foe"),
        Disc(52, 34, 4.2, "foe"),
        Disc(68, 12, 4.2, "foe"),
        Disc(91, 14, 4.2, "safe"),
        Caption(91, 24, "safe", 18),
        Caption(22, 16, f"up to {inches(weapon.range)}" if weapon.range else "in sight", 30),
        Arrow(63, 22, 79, 22),
        Caption(70, 27, inches(weapon.blast), 12),
    )
    text = (
        f"{capital(_a(weapon))} hits the middle figure. Two more enemies are within {inches(weapon.blast)} "
        f"of it, so all three must save on {weapon.save}+."
    )
    return (Panel("Example: blast", (Diagram(44, shapes), Paragraph(text))),)
