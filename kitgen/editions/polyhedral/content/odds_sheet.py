"""The odds tables for every tier, weapon and save."""

from collections.abc import Iterable
from fractions import Fraction

from kitgen.core.document.blocks import (
    Band,
    Block,
    Column,
    Columns,
    Heading,
    Paragraph,
    Row,
    Sheet,
    Table,
    row,
)
from kitgen.core.document.text import Die, Text, bold, join, muted
from kitgen.core.numbers import inches, signed, tenths
from kitgen.core.words import capital, label, series, title
from kitgen.editions.polyhedral import cases
from kitgen.editions.polyhedral.actions import BUILDING, POSITIONS, WHERE
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.odds import exact as odds
from kitgen.editions.polyhedral.rules.model import Rules, WeaponRule
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.common_sheets import GAME
from kitgen.editions.shared.rule_text import shaded

_FIRER = Column("Firer", "left")


def odds_sheet(rules: Rules) -> Sheet:
    weapons = rules.weapons.values()
    blocks: tuple[Block, ...] = (
        *_shooting(rules),
        *_melee(rules),
        Columns(
            _large(rules) if rules.types_where(large=True) else (),
            _buildings(rules) if rules.has_siege else (),
        ),
        *(block for weapon in weapons if weapon.blast for block in _blast(rules, weapon)),
        *(block for weapon in weapons if weapon.shots.dice for block in _burst(weapon)),
        *(_ram(rules) if rules.has_ram else ()),
        *rule_text.odds_caveat(rules),
    )
    return Sheet(GAME, "Exact odds", rules.imprint, blocks, pages=3)


def _how(text: str) -> Paragraph:
    return Paragraph(text, leads=True)


def _tier_row(rules: Rules, die: int, chances: Iterable[Fraction]) -> Row:
    return row(join(Die(die), " ", muted(wording.tier_names(rules, die))), *map(shaded, chances))


def _shooting(rules: Rules) -> tuple[Block, ...]:
    columns = [
        column
        for position in POSITIONS
        for column in wording.die_columns(rules.save_dice, capital(WHERE[position]))
    ]
    rows: list[Row | Band] = []
    for weapon in rules.weapons.values():
        shots = f"{weapon.shots} {'shot' if weapon.shots.most == 1 else 'shots'} · saved on {weapon.save}+"
        if weapon.building_range:
            shots += f" · bunkers within {inches(weapon.building_range)}"
        if rules.types_where(large=True):
            shots += f" · {'harms' if weapon.harms_large else 'cannot harm'} large figures"
        rows.append(Band(bold(title(weapon.key)), shots))
        for die in rules.steps:
            chances = (
                odds.kill_chance(rules, die, weapon, save, p) for p in POSITIONS for save in rules.save_dice
            )
            rows.append(_tier_row(rules, die, chances))
    return (
        Heading("Shooting", aside="A dash is impossible."),
        _how(
            "The chance that one weapon kills one figure, every shot aimed at it. Find the firer’s row, "
            "then the target’s save die."
        ),
        Table((_FIRER, *columns), tuple(rows)),
    )


def _large(rules: Rules) -> tuple[Block, ...]:
    def verdict(weapon: WeaponRule) -> Text:
        return bold("As in the shooting table") if weapon.harms_large else "— No effect"

    rows = tuple(row(title(weapon.key), verdict(weapon)) for weapon in rules.weapons.values())
    large = wording.type_names(rules.types_where(large=True), "or")
    return (
        Heading("Against large targets"),
        _how(f"What each weapon does to a {large}."),
        Table(
            (Column("Weapon", "left", 1, wraps=True), Column("Chance to kill", "left", 1, wraps=True)), rows
        ),
    )


def _buildings(rules: Rules) -> tuple[Block, ...]:
    shot = cases.building_shot(rules)
    rows = tuple(
        _tier_row(
            rules, die, (odds.kill_chance(rules, die, shot, save, BUILDING) for save in rules.save_dice)
        )
        for die in rules.steps
    )
    return (
        Heading("Buildings"),
        _how(
            f"With a {wording.building_weapons(rules)}: the chance that "
            "one shot kills each enemy inside, by its save die. For bunkers, see shooting."
        ),
        Table((_FIRER, *wording.die_columns(rules.save_dice)), rows),
    )


def _blast(rules: Rules, weapon: WeaponRule) -> tuple[Block, ...]:
    def any_dead(die: int, save: int, figures: int) -> Fraction:
        return 1 - odds.chances(odds.kills(rules, cases.blast_on(rules, die, weapon, save, figures))).get(
            0, Fraction(0)
        )

    sizes = cases.BLAST_SIZES
    columns = [c for size in sizes for c in wording.die_columns(rules.save_dice, f"{size} figures under it")]
    rows = tuple(
        _tier_row(rules, die, (any_dead(die, save, size) for size in sizes for save in rules.save_dice))
        for die in rules.steps
    )
    return (
        Heading(f"{title(weapon.key)} blast", aside=f"Every enemy within {inches(weapon.blast or 0)}"),
        _how(
            "The chance of at least one kill, aimed at a figure in the open. Each figure’s own chance is "
            "in the shooting table."
        ),
        Table((_FIRER, *columns), rows),
    )


def _burst(weapon: WeaponRule) -> tuple[Block, ...]:
    spread = odds.chances(odds.shots_of(weapon.shots))
    mean = sum((shots * chance for shots, chance in spread.items()), Fraction(0))
    at_least = (sum((c for more, c in spread.items() if more >= shots), Fraction(0)) for shots in spread)
    columns = (Column("Shots", "left"), *(Column(bold(str(shots)), grow=1, even=True) for shots in spread))
    return (
        Heading(f"{title(weapon.key)} shots", aside=f"{weapon.shots}: {tenths(mean)} on average"),
        _how("The chance of rolling each number of shots."),
        Table(
            columns, (row("Exactly", *map(shaded, spread.values())), row("At least", *map(shaded, at_least)))
        ),
    )


def _ram(rules: Rules) -> tuple[Block, ...]:
    chances = (shaded(odds.ram_chance(rules, save)) for save in rules.save_dice)
    return (
        Heading("Ram"),
        _how(
            "The chance that each small figure in the path dies, by its save die. Against a large figure, "
            "see melee."
        ),
        Table(
            (Column("Save die", "left"), *wording.die_columns(rules.save_dice)), (row("Killed", *chances),)
        ),
    )


def _melee(rules: Rules) -> tuple[Block, ...]:
    by_bonus: dict[int, list[str]] = {}
    for kind in sorted(rules.types.values(), key=lambda kind: kind.melee):
        by_bonus.setdefault(kind.melee, []).append(label(kind.key))
    groups: dict[int, list[str]] = {}
    for bonus, names in by_bonus.items():
        all_large = all(kind.large for kind in rules.types.values() if kind.melee == bonus)
        for size in cases.GROUP_SIZES[: -1 if all_large else None]:
            groups.setdefault(bonus + (size - 1) * rules.joint_bonus, []).append(
                f"{size} × {series(names, 'or')}"
            )
    dice = list(reversed(rules.steps))
    columns = [
        column
        for bonus, names in by_bonus.items()
        for column in wording.die_columns(dice, f"{capital(', '.join(names))} {signed(bonus)}")
    ]
    rows: list[Row | Band] = []
    for total, who in sorted(groups.items()):
        rows.append(Band(join(bold(signed(total)), "  ", "  ·  ".join(who))))
        for die in rules.steps:
            chances = (odds.win_chance(die, total - bonus, other) for bonus in by_bonus for other in dice)
            rows.append(_tier_row(rules, die, chances))
    pushers = wording.type_names((kind for kind in rules.types.values() if kind.pushes), "or")
    pushing = (
        f" The loser dies, but a {pushers} only pushes small figures." if pushers else " The loser dies."
    )
    return (
        Heading("Melee", aside="One figure, or a joint attack"),
        _how(f"Your chance to win. Find your group and its die, then the foe’s type and die.{pushing}"),
        Table((Column("Melee: you", "left"), *columns), tuple(rows)),
    )
