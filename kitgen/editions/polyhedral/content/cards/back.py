"""A unit card's back: this unit's own odds."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.core.document.blocks import Band, Block, Column, Face, Paragraph, Row, Table, row
from kitgen.core.document.text import Die, bold, join
from kitgen.core.numbers import inches
from kitgen.core.roster import Unit
from kitgen.core.words import capital, label, series, title
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.profile import Profile, anyone, profile_of
from kitgen.editions.polyhedral.rules.model import FigureType, Rules
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.rule_text import shaded

_DICE_ACROSS = 6

Guns = tuple[tuple[str, str, tuple[Profile, ...]], ...]
"""Each weapon's key, what the unit calls it, and the figures that fire it."""
Brawlers = tuple[Profile, ...]


def back(rules: Rules, unit: Unit) -> Face:
    fighters = [profile_of(rules, figure) for figure in unit.figures]
    names: dict[str, dict[str, None]] = {}
    firers: dict[str, dict[Profile, None]] = {}
    for figure, own in zip(unit.figures, fighters, strict=True):
        for weapon in figure.weapons:
            names.setdefault(str(weapon.weapon), {})[
                replace(weapon, count=1).title + " (each)" * (weapon.count > 1)
            ] = None
            firers.setdefault(str(weapon.weapon), {})[anyone(rules, die=own.die)] = None
    guns = tuple((key, ", ".join(names[key]), tuple(firers[key])) for key in names)
    brawlers = tuple(dict.fromkeys(Profile(own.type, own.die) for own in fighters))
    return Face("One figure’s chances", _blocks(rules, guns, brawlers))


@cached_by_rules
def _blocks(rules: Rules, guns: Guns, brawlers: Brawlers) -> tuple[Block, ...]:
    mixed = len({own.die for own in brawlers}) > 1
    positions = (
        rules.positions
        if len(guns) == 1 and not mixed and len(rules.steps) <= _DICE_ACROSS
        else rules.positions[:2]
    )
    rows = [line for gun in guns for line in _gun_rows(rules, *gun, positions, mixed)]
    if any(own.type.large for own in brawlers) and rules.has_ram:
        kills = (shaded(chances.ram(rules, anyone(rules, save=save))) for save in rules.save_dice)
        rows += [Band(bold("Ram"), "small figures only"), row("Each one", *kills)]
    head = Column("To kill, by\nfoe’s save", "left", 1.5, wraps=True)
    shooting = [Table((head, *_dice_heads(rules.save_dice)), tuple(rows))] if rows else []
    return (*shooting, *_melee(rules, brawlers))


@cached_by_rules
def _gun_rows(
    rules: Rules, key: str, name: str, firers: tuple[Profile, ...], positions: tuple[str, ...], mixed: bool
) -> tuple[Row | Band, ...]:
    weapon = rules.weapons[key]
    limited = not weapon.harms_large and rules.types_where(large=True)
    targets = [anyone(rules, save=save) for save in rules.save_dice]
    rows = (
        row(
            join(Die(firer.die), f" {position}") if mixed else capital(position),
            *(shaded(chances.kill(rules, firer, weapon, target, position)) for target in targets),
        )
        for firer in firers
        for position in positions
    )
    return Band(bold(name), "cannot harm large" if limited else ""), *rows


@cached_by_rules
def _melee(rules: Rules, brawlers: Brawlers) -> tuple[Block, ...]:
    """A row for each kind of foe. Types with one bonus share it, and the footnote names the others."""
    kinds = list(dict.fromkeys(own.type for own in brawlers))
    mixed, dice = len({own.die for own in brawlers}) > 1, rules.steps[::-1]
    rows: list[Row | Band] = []
    alike: dict[str, None] = {}
    for kind in kinds:
        rows += [Band(bold(f"As {label(kind.key)}"))] if len(kinds) > 1 else []
        figures = [own for own in brawlers if own.type == kind]
        foes: dict[tuple[int, bool], list[FigureType]] = {}
        for foe in (Profile(other, dice[0]) for other in rules.types.values()):
            way = chances.melee_bonus(rules, foe), chances.fight(rules, figures[0], foe).won == "pushed"
            foes.setdefault(way, []).append(foe.type)
        alike |= {
            f"{label(other.key)} as {label(first.key)}": None
            for first, *others in foes.values()
            for other in others
        }
        for own in figures:
            for (_, pushed), (first, *_) in foes.items():
                name = join(bold(f"D{own.die}"), f" v {label(first.key)}") if mixed else title(first.key)
                wins = (chances.fight(rules, own, Profile(first, die)).win for die in dice)
                rows.append(row(join(name, bold("*") if pushed else ""), *map(shaded, wins)))
    columns = (Column("Melee win,\nby foe’s die", "left", 1.5), *_dice_heads(dice))
    if len(dice) > _DICE_ACROSS:  # The table comes in two pieces, so each takes a one-line head.
        columns = (
            Column("Win melee v", "left"),
            *(Column(bold(f"D{die}"), grow=1, even=True) for die in dice),
        )
    table = Table(columns, tuple(rows))
    counted_as = [f"Count a foe’s {series(alike)}."] if alike else []
    return table, Paragraph(" ".join((*counted_as, *_warnings(rules, kinds))), small=True)


def _dice_heads(dice: list[int]) -> list[Column]:
    """They take no spare width, so the two tables' columns line up."""
    return [Column(Die(sides), even=True) for sides in dice]


def _warnings(rules: Rules, kinds: list[FigureType]) -> Iterator[str]:
    distance, small = inches(rules.push_back), rules.types_where(large=False)
    if small and any(kind.pushes for kind in kinds):
        yield f"*A win only pushes {distance}; other wins kill."
    else:
        yield "A win kills."
    if small and any(kind.large for kind in kinds):
        yield "Small foes fight only if they charge."
