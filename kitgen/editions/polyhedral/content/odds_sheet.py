"""The odds tables for every tier, weapon and save."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from kitgen.core import limits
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
from kitgen.core.numbers import format_inches, format_signed, format_tenths
from kitgen.core.words import capitalise_first, key_as_words, title
from kitgen.editions.polyhedral import cases, chances
from kitgen.editions.polyhedral.actions import BUILDING, position_in_words
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.profile import Profile, generic_profile
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import FigureType, WeaponRule
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.common_sheets import under_rules
from kitgen.editions.shared.rule_text import chance_cell

_FIRER_COLUMN = Column("Firer", "left")


def odds_sheet(rules: PolyhedralRules) -> Sheet:
    """Return the sheet with a table of chances for each kind of attack that these rules allow."""
    weapons, tiers = rules.guns.values(), len(rules.steps)
    blasts, bursts = [w for w in weapons if w.blast], [w for w in weapons if w.shots.dice]
    pairs, bonuses = tiers * len(rules.save_dice), len({kind.melee for kind in rules.types.values()})
    blocks: tuple[Block, ...] = (
        *_unless_too_large(
            "Shooting", pairs * len(weapons) * len(rules.positions), lambda: _shooting_section(rules)
        ),
        *_unless_too_large(
            "Melee", (tiers * bonuses) ** 2 * len(cases.GROUP_SIZES), lambda: _melee_section(rules)
        ),
        Columns(
            _large_targets_section(rules) if rules.types_where(large=True) else (),
            _unless_too_large("Buildings", pairs, lambda: _buildings_section(rules))
            if rules.has_building_attacks
            else (),
        ),
        *_unless_too_large(
            "Blast",
            pairs * len(blasts) * len(cases.BLAST_SIZES),
            lambda: (block for weapon in blasts for block in _blast_section(rules, weapon)),
        ),
        *_unless_too_large(
            "Shots",
            sum(2 * weapon.shots.most for weapon in bursts),
            lambda: (block for weapon in bursts for block in _shots_section(rules, weapon)),
        ),
        *(_ram_section(rules) if rules.has_ram else ()),
        *rule_text.odds_caveat(rules),
    )
    return under_rules(rules, Sheet("", "Exact odds", "", blocks, pages=3))


def _unless_too_large(name: str, cells: int, tables: Callable[[], Iterable[Block]]) -> tuple[Block, ...]:
    """Return the tables, or a note in their place if they would have too many cells.

    Dozens of tiers or weapons would make hundreds of pages, and take minutes.
    """
    if cells <= limits.TABLE_CELLS:
        return tuple(tables())
    why = (
        f"These rules make a table of {cells:,} chances, which is over the limit of {limits.TABLE_CELLS:,}. "
        "Use the cards’ backs, or ask kitgen for the odds of one attack."
    )
    return Heading(name), Paragraph(why)


def _lead_in(text: str) -> Paragraph:
    return Paragraph(text, leads=True)


def _tier_row(rules: PolyhedralRules, die: int, cells: Iterable[Fraction]) -> Row:
    return row(join(Die(die), " ", muted(wording.tier_names(rules, die))), *map(chance_cell, cells))


def _kills_by_save(rules: PolyhedralRules, die: int, weapon: WeaponRule, position: str) -> Iterator[Fraction]:
    """Yield a weapon's chance to kill a figure with each Save die."""
    firer = generic_profile(rules, die=die)
    return (
        chances.kill_chance(rules, firer, weapon, generic_profile(rules, save=save), position)
        for save in rules.save_dice
    )


def _shooting_section(rules: PolyhedralRules) -> tuple[Block, ...]:
    columns = [
        column
        for position in rules.positions
        for column in wording.die_columns(
            rules.save_dice, capitalise_first(position_in_words(position)), hollow=True
        )
    ]
    rows: list[Row | Band] = []
    for weapon in rules.guns.values():
        shots = f"{weapon.shots} {'shot' if weapon.shots.most == 1 else 'shots'} · saved on {weapon.save}+"
        shots += "".join(f" · {effect}" for effect in wording.weapon_effects(weapon))
        if weapon.building_range:
            shots += f" · bunkers within {format_inches(weapon.building_range)}"
        if rules.types_where(large=True):
            shots += f" · {'harms' if weapon.harms_large else 'cannot harm'} large figures"
        rows.append(Band(bold(title(weapon.key)), shots))
        for die in rules.steps:
            kills = (
                kill for position in rules.positions for kill in _kills_by_save(rules, die, weapon, position)
            )
            rows.append(_tier_row(rules, die, kills))
    caveat = " For figures with no special rules." if rules.effects else ""
    return (
        Heading("Shooting", aside=f"A dash is impossible.{caveat}"),
        _lead_in(
            "The chance that one weapon kills one figure, every shot aimed at it. Find the firer’s row, "
            "then the target’s Save die."
        ),
        Table((_FIRER_COLUMN, *columns), tuple(rows)),
    )


def _large_targets_section(rules: PolyhedralRules) -> tuple[Block, ...]:
    def verdict(weapon: WeaponRule) -> Text:
        return bold("As in the shooting table") if weapon.harms_large else "— No effect"

    rows = tuple(row(title(weapon.key), verdict(weapon)) for weapon in rules.guns.values())
    large = wording.type_names(rules.types_where(large=True), "or")
    return (
        Heading("Against large targets"),
        _lead_in(f"What each weapon does to a {large}."),
        Table(
            (Column("Weapon", "left", 1, wraps=True), Column("Chance to kill", "left", 1, wraps=True)), rows
        ),
    )


def _buildings_section(rules: PolyhedralRules) -> tuple[Block, ...]:
    rows = tuple(
        _tier_row(rules, die, _kills_by_save(rules, die, cases.ONE_SHOT, BUILDING)) for die in rules.steps
    )
    return (
        Heading("Buildings"),
        _lead_in(
            f"With a {wording.building_weapons(rules)}: the chance that "
            "one shot kills each enemy inside, by its Save die. For bunkers, see shooting."
        ),
        Table((_FIRER_COLUMN, *wording.die_columns(rules.save_dice, hollow=True)), rows),
    )


def _blast_section(rules: PolyhedralRules, weapon: WeaponRule) -> tuple[Block, ...]:
    def any_dead(die: int, save: int, figures: int) -> Fraction:
        return chances.any_kill_chance(
            rules, generic_profile(rules, die=die), weapon, cases.blast_target(rules, save), figures
        )

    sizes = cases.BLAST_SIZES
    columns = [
        c
        for size in sizes
        for c in wording.die_columns(rules.save_dice, f"{size} figures under it", hollow=True)
    ]
    rows = tuple(
        _tier_row(rules, die, (any_dead(die, save, size) for size in sizes for save in rules.save_dice))
        for die in rules.steps
    )
    return (
        Heading(f"{title(weapon.key)} blast", aside=f"Every enemy within {format_inches(weapon.blast or 0)}"),
        _lead_in(
            "The chance of at least one kill, aimed at a figure in the open. Each figure’s own chance is "
            "in the shooting table."
        ),
        Table((_FIRER_COLUMN, *columns), rows),
    )


def _shots_section(rules: PolyhedralRules, weapon: WeaponRule) -> tuple[Block, ...]:
    spread = chances.shots_spread(rules, weapon)
    mean = sum((shots * chance for shots, chance in spread.items()), Fraction(0))
    at_least = (sum((c for more, c in spread.items() if more >= shots), Fraction(0)) for shots in spread)
    columns = (Column("Shots", "left"), *(Column(bold(str(shots)), grow=1, even=True) for shots in spread))
    return (
        Heading(f"{title(weapon.key)} shots", aside=f"{weapon.shots}: {format_tenths(mean)} on average"),
        _lead_in("The chance of rolling each number of shots."),
        Table(
            columns,
            (
                row("Exactly", *map(chance_cell, spread.values())),
                row("At least", *map(chance_cell, at_least)),
            ),
        ),
    )


def _ram_section(rules: PolyhedralRules) -> tuple[Block, ...]:
    kills = (
        chance_cell(chances.ram_chance(rules, generic_profile(rules, save=save))) for save in rules.save_dice
    )
    return (
        Heading("Ram"),
        _lead_in(
            "The chance that each small figure in the path dies, by its Save die. Against a large figure, "
            "see melee."
        ),
        Table(
            (Column("Save die", "left"), *wording.die_columns(rules.save_dice, hollow=True)),
            (row("Killed", *kills),),
        ),
    )


def _melee_section(rules: PolyhedralRules) -> tuple[Block, ...]:
    by_bonus: dict[int, list[FigureType]] = {}
    for kind in sorted(rules.types.values(), key=lambda kind: kind.melee):
        by_bonus.setdefault(chances.melee_bonus(rules, Profile(kind)), []).append(kind)
    groups: dict[int, list[tuple[list[FigureType], int]]] = {}
    for kinds in by_bonus.values():
        for size in cases.GROUP_SIZES[: -1 if all(kind.large for kind in kinds) else None]:
            groups.setdefault(chances.melee_bonus(rules, Profile(kinds[0]), size), []).append((kinds, size))
    dice = list(reversed(rules.steps))
    foes = [Profile(kinds[0], die) for kinds in by_bonus.values() for die in dice]
    heads = (
        f"{capitalise_first(', '.join(key_as_words(kind.key) for kind in kinds))} {format_signed(bonus)}"
        for bonus, kinds in by_bonus.items()
    )
    columns = [column for head in heads for column in wording.die_columns(dice, head)]
    rows: list[Row | Band] = []
    for total in sorted(groups):
        who = (f"{size} × {wording.type_names(kinds, 'or')}" for kinds, size in groups[total])
        rows.append(Band(join(bold(format_signed(total)), "  ", "  ·  ".join(who))))
        (kind, *_), size = groups[total][0]
        for die in rules.steps:
            wins = (chances.melee_odds(rules, Profile(kind, die), foe, size).win for foe in foes)
            rows.append(_tier_row(rules, die, wins))
    pushers = wording.type_names((kind for kind in rules.types.values() if kind.pushes), "or")
    pushing = (
        f" The loser dies, but a {pushers} only pushes small figures." if pushers else " The loser dies."
    )
    return (
        Heading("Melee", aside="One figure, or a joint attack"),
        _lead_in(f"Your chance to win. Find your group and its die, then the foe’s type and die.{pushing}"),
        Table((Column("Your Attack die", "left"), *columns), tuple(rows)),
    )
