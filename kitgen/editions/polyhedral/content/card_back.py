"""A unit card's back: this unit's own odds."""

from functools import lru_cache

from kitgen.core.blocks import Band, Block, Column, Face, Paragraph, Row, Table, row
from kitgen.core.numbers import inches
from kitgen.core.roster import Unit
from kitgen.core.text import Die, Text, bold, join, prose
from kitgen.core.words import capital, label
from kitgen.editions.polyhedral import odds
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.figures import fighter
from kitgen.editions.polyhedral.rules import FigureType, Rules
from kitgen.editions.texts import shaded

Gun = tuple[int, str]
"""A tier die and a weapon's key."""


def back(rules: Rules, unit: Unit) -> Face:
    fighters = [fighter(rules, figure) for figure in unit.figures]
    guns: dict[Gun, dict[str, None]] = {}
    for figure, dice in zip(unit.figures, fighters, strict=True):
        for weapon in figure.weapons:
            name = capital(label(weapon.name)) if weapon.name == weapon.weapon else weapon.name
            guns.setdefault((dice.die, str(weapon.weapon)), {})[name] = None
    brawlers = tuple(dict.fromkeys((dice.die, dice.type) for dice in fighters))
    named = tuple((gun, ", ".join(names)) for gun, names in guns.items())
    return Face("Odds for one figure with one weapon", _blocks(rules, named, brawlers))


@lru_cache(maxsize=1024)
def _blocks(
    rules: Rules, guns: tuple[tuple[Gun, str], ...], brawlers: tuple[tuple[int, FigureType], ...]
) -> tuple[Block, ...]:
    mixed = len({die for die, _ in brawlers}) > 1
    rows = [line for gun, name in guns for line in _gun_rows(rules, gun, name, mixed)]
    large = any(kind.large for _, kind in brawlers)
    if large and rules.types_where(large=False):
        chances = (shaded(odds.ram_chance(rules, save)) for save in rules.save_dice)
        rows += [Band(bold("Ram"), "small figures only"), row("Each in path", *chances)]
    shooting = Table(
        (Column("Kill: foe’s\nsave die", "left", wraps=True), *wording.die_columns(rules.save_dice)),
        tuple(rows),
    )
    melee_rows = [line for brawler in brawlers for line in _melee_rows(rules, *brawler, len(brawlers) > 1)]
    tiers = wording.die_columns(reversed(rules.steps))
    melee = Table((Column("Win melee:\nfoe’s die", "left", wraps=True), *tiers), tuple(melee_rows))
    return (*([shooting] if rows else []), melee, *_footnotes(rules, [kind for _, kind in brawlers]))


@lru_cache(maxsize=4096)
def _gun_rows(rules: Rules, gun: Gun, name: str, show_die: bool) -> tuple[Row | Band, ...]:
    die, weapon = gun[0], rules.weapons[gun[1]]
    limited = not weapon.harms_large and rules.types_where(large=True)
    band = Band(
        join(Die(die), " ", bold(name)) if show_die else bold(name), "cannot harm large" if limited else ""
    )
    chances = {
        position: [shaded(odds.kill_chance(rules, die, weapon, save, position)) for save in rules.save_dice]
        for position in ("open", "cover")
    }
    return band, *(row(capital(position), *cells) for position, cells in chances.items())


@lru_cache(maxsize=1024)
def _melee_rows(rules: Rules, die: int, kind: FigureType, banded: bool) -> tuple[Row | Band, ...]:
    foes: dict[tuple[int, bool], list[str]] = {}
    for foe in rules.types.values():
        foes.setdefault((foe.melee, odds.pushes(kind, foe)), []).append(label(foe.key))
    rows: list[Row | Band] = [Band(join("With ", Die(die), f" {wording.bonus(kind)}"))] if banded else []
    for (bonus, pushed), names in foes.items():
        chances = (odds.win_chance(die, kind.melee - bonus, other) for other in reversed(rules.steps))
        name: Text = join(capital(", ".join(names)), bold("*") if pushed else "")
        rows.append(row(name, *map(shaded, chances)))
    return tuple(rows)


def _footnotes(rules: Rules, kinds: list[FigureType]) -> tuple[Paragraph, ...]:
    distance, small = inches(rules.push_back), rules.types_where(large=False)
    pushers = [kind for kind in rules.types.values() if kind.pushes]
    notes: list[Text] = []
    if small and any(kind.pushes for kind in kinds):
        notes.append(join(bold("*"), f" A win only pushes it {distance}. Other wins kill."))
    else:
        notes.append("A win kills.")
    if small and any(kind.large for kind in kinds):
        notes.append(" Small foes are fought only if they charge.")
    if pushers and not all(kind.large for kind in kinds):
        notes.append(
            prose(f" A {wording.type_names(pushers, 'or')} that wins only pushes small figures {distance}.")
        )
    return (Paragraph(join(*notes), small=True),)
