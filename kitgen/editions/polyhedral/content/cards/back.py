"""A unit card's back: this unit's own odds, in the same rows on every card."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from kitgen.core.document.blocks import Band, Block, Cell, Column, Face, Paragraph, Row, Table, row
from kitgen.core.document.text import Die, Text, bold, join, muted
from kitgen.core.numbers import format_chance, format_inches, format_signed
from kitgen.core.roster import Unit
from kitgen.core.words import capitalise_first, list_in_words
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.actions import BUILDING, with_building
from kitgen.editions.polyhedral.profile import Profile, as_combatant, as_firer, generic_profile, profile_of
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.cards.assembly import Detail
from kitgen.editions.shared.cards.lines import main_line, with_marks
from kitgen.editions.shared.rule_text import chance_cell

_POSITIONS = ("open", "cover", "bunker")
_MOST_DICE = 6
_MOST_BONUSES = 5


class FiredWeapon(NamedTuple):
    """One of the rules' guns, in the hands of one kind of firer."""

    key: str
    name: str
    """What the unit calls it."""
    firer: Profile
    who: str
    """The firer's lines, if the unit has several kinds of firer."""


class Combatant(NamedTuple):
    """One of a unit's ways of fighting in melee."""

    profile: Profile
    moves: bool
    who: str
    """Its lines, if the unit has several ways."""


def card_back(rules: PolyhedralRules, unit: Unit, detail: Detail) -> Face:
    """Return a unit's card back: its chances to kill with each weapon, and to win a melee.

    A brief one has one row for each weapon, and for each line but the main one a single row of melee. The
    least also leaves out buildings and bunkers.
    """
    guns, combatants = _fired_weapons(rules, unit), _combatants(rules, unit)
    rams = rules.has_ram and any(own.profile.type.large and own.moves for own in combatants)
    tables = (
        *_shooting_table(rules, guns, rams, detail),
        *_melee_table(rules, combatants, brief=detail != "full"),
    )
    notes = (*_shooting_notes(rules, guns, detail), *_melee_notes(rules, combatants))
    return Face("One figure’s chances", tables, tuple(map(Paragraph, notes)))


def _fired_weapons(rules: PolyhedralRules, unit: Unit) -> tuple[FiredWeapon, ...]:
    names: dict[tuple[str, Profile], dict[str, None]] = {}
    carriers: dict[tuple[str, Profile], dict[str, None]] = {}
    for line in (main_line(unit), *unit.figures):
        for weapon in line.guns:
            key = str(weapon.weapon), as_firer(rules, profile_of(rules, line))
            each = " (each)" if weapon.count > 1 else ""
            names.setdefault(key, {})[replace(weapon, count=1).title + each] = None
            carriers.setdefault(key, {})[line.name] = None
    firers_differ = len({firer for _, firer in names}) > 1
    return tuple(
        FiredWeapon(
            key,
            ", ".join(names[key, firer]),
            firer,
            list_in_words(carriers[key, firer]) if firers_differ else "",
        )
        for key, firer in names
    )


def _combatants(rules: PolyhedralRules, unit: Unit) -> tuple[Combatant, ...]:
    names: dict[tuple[Profile, bool], dict[str, None]] = {}
    for line in (main_line(unit), *unit.figures):
        profile = profile_of(rules, line)
        names.setdefault((as_combatant(rules, profile), profile.move > 0), {})[line.name] = None
    return tuple(
        Combatant(*key, list_in_words(lines) if len(names) > 1 else "") for key, lines in names.items()
    )


def _dice_that_fit(dice: list[int]) -> list[int]:
    """Return as many of the dice as fit across a card, spread from the least to the greatest."""
    if len(dice) <= _MOST_DICE:
        return dice
    return [dice[step * (len(dice) - 1) // (_MOST_DICE - 1)] for step in range(_MOST_DICE)]


def _table_by_die(head: str, dice: list[Die], rows: list[Row | Band]) -> Table:
    """Return a table with a column for each die. These take no spare width, so two such tables line up."""
    return Table(
        (Column(head, "left", 1.5, wraps=True), *(Column(die, even=True) for die in dice)), tuple(rows)
    )


@cached_by_rules
def _shooting_table(
    rules: PolyhedralRules, guns: tuple[FiredWeapon, ...], rams: bool, detail: Detail
) -> tuple[Block, ...]:
    """Return the table of chances to kill by shooting or ramming, or nothing if the unit does neither."""
    keys, targets = [gun.key for gun in guns], _column_targets(rules)
    rows: list[Row | Band] = []
    for at, gun in enumerate(guns):
        if detail == "full":
            rows += _gun_rows(rules, gun, again=gun.key in keys[:at])
        else:
            rows.append(_brief_gun_row(rules, gun, indoors=detail == "brief"))
    if rams:
        label = [join(bold("Ram"), muted(" small"))] if detail == "full" else [bold("Ram"), "small"]
        rows.append(row(*label, *(chance_cell(chances.ram_chance(rules, target)) for target in targets)))
    dice = [Die(target.save, hollow=True) for target in targets]
    table = _table_by_die("To kill, by\nfoe’s Save", dice, rows)
    if detail != "full":
        first = Column("To kill, by\u00a0Save", "left", 1, wraps=True)
        table = replace(table, columns=(first, Column(align="right"), *table.columns[1:]), repeated=2)
    return (table,) if rows else ()


def _column_targets(rules: PolyhedralRules) -> list[Profile]:
    return [generic_profile(rules, save=save) for save in _dice_that_fit(rules.save_dice)]


def _kill_chances(rules: PolyhedralRules, gun: FiredWeapon, position: str) -> list[Fraction]:
    weapon = rules.weapons[gun.key]
    return [
        chances.kill_chance(rules, gun.firer, weapon, target, position) for target in _column_targets(rules)
    ]


def _spares_large(rules: PolyhedralRules, gun: FiredWeapon) -> bool:
    return not rules.weapons[gun.key].harms_large and bool(rules.types_where(large=True))


@cached_by_rules
def _gun_rows(rules: PolyhedralRules, gun: FiredWeapon, *, again: bool) -> tuple[Row | Band, ...]:
    """Return one weapon's heading and its row for each position. `again` says that the card has it above."""
    rows = (
        row(capitalise_first(position), *map(chance_cell, _kill_chances(rules, gun, position)))
        for position in with_building(_POSITIONS, rules.weapons[gun.key])
    )
    limit = "cannot harm large" if _spares_large(rules, gun) and not again else ""
    return Band(_band_title(gun.name, gun.who, gun.firer), limit), *rows


@cached_by_rules
def _brief_gun_row(rules: PolyhedralRules, gun: FiredWeapon, *, indoors: bool) -> Row:
    """Return one weapon's row, with a line for each position. It is shaded by the first."""
    positions = _POSITIONS if indoors else _POSITIONS[:2]
    columns = zip(*(_kill_chances(rules, gun, position) for position in positions), strict=True)
    cells = (Cell("\n".join(map(format_chance, column)), shade=float(column[0])) for column in columns)
    return row(_band_title(gun.name, gun.who, gun.firer), muted("\n".join(positions)), *cells)


def _band_title(what: str, who: str, profile: Profile) -> Text:
    """Return a band's title, marked if special rules count in its rows, and followed by whose they are."""
    return join(bold(with_marks(what, special=profile.effects.sources)), muted(f" {who}") if who else "")


@cached_by_rules
def _melee_table(
    rules: PolyhedralRules, combatants: tuple[Combatant, ...], *, brief: bool
) -> tuple[Block, ...]:
    """Return the table of chances to win a melee.

    It has a row for each melee bonus, since the foe's card shows that beside its Attack die.
    """
    foes = {chances.melee_bonus(rules, Profile(kind)): kind for kind in rules.types.values()}
    dice, rows = _dice_that_fit(rules.steps[::-1]), list[Row | Band]()
    bonuses = sorted(foes)[:_MOST_BONUSES]

    def wins(own: Combatant, bonus: int) -> Iterator[Cell]:
        return (
            chance_cell(chances.melee_odds(rules, own.profile, Profile(foes[bonus], die)).win) for die in dice
        )

    for own in combatants:
        if brief and rows and _can_charge(rules, own, bonuses[0]):
            label = join(_band_title(own.who, "", own.profile), f" foe\u00a0{format_signed(bonuses[0])}")
            rows.append(row(label, *wins(own, bonuses[0])))
            continue
        if (own.who and rows) or own.profile.effects.sources:
            rows.append(Band(_band_title("Melee", own.who, own.profile)))
        for bonus in bonuses:
            charges = "" if _can_charge(rules, own, bonus) else bold("\u00a0charges")
            rows.append(row(join(f"Foe\u00a0{format_signed(bonus)}", charges), *wins(own, bonus)))
    return (_table_by_die("Melee, by\nfoe’s Attack", list(map(Die, dice)), rows),)


def _can_charge(rules: PolyhedralRules, own: Combatant, bonus: int) -> bool:
    """Whether it can start a melee with some type that has this bonus. A large figure rams a small one."""
    foes = (kind for kind in rules.types.values() if chances.melee_bonus(rules, Profile(kind)) == bonus)
    return own.moves and any(foe.large or not own.profile.type.large for foe in foes)


def _shooting_notes(rules: PolyhedralRules, guns: tuple[FiredWeapon, ...], detail: Detail) -> Iterator[str]:
    if not guns:
        return
    plain = generic_profile(rules, save=rules.save_dice[0])
    bunker, building = (chances.save_throw(rules, plain, place).needed for place in ("bunker", BUILDING))
    if detail != "least":
        yield f"Bunker: saved on\u00a0{bunker}+."
    if detail == "full" and any(rules.weapons[gun.key].attacks_buildings for gun in guns):
        yield f"Building: each foe inside, saved on\u00a0{building}+."
    if detail != "full" and (weak := dict.fromkeys(gun.name for gun in guns if _spares_large(rules, gun))):
        yield f"{list_in_words(weak)} cannot harm large."


def _melee_notes(rules: PolyhedralRules, combatants: tuple[Combatant, ...]) -> Iterator[str]:
    rams = rules.has_ram and any(own.profile.type.large and own.moves for own in combatants)
    if rams:
        yield "It fights a small foe only if charged."
    if rules.types_where(large=False) and any(own.profile.type.pushes for own in combatants):
        yield f"A win only pushes a small foe {format_inches(rules.push_back)}."
        yield "A tough foe only loses wounds." if rules.has_wounds else ""
    else:
        yield "A melee win kills, or wounds a tough foe." if rules.has_wounds else "A melee win kills."
