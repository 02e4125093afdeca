"""A unit card's back: this unit's own odds, in the same rows on every card."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.core.document.blocks import Band, Block, Column, Face, Paragraph, Row, Table, row
from kitgen.core.document.text import Die, Text, bold, join, muted
from kitgen.core.numbers import format_inches, format_signed
from kitgen.core.roster import Unit
from kitgen.core.words import capitalise_first, list_in_words
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.actions import BUILDING, with_building
from kitgen.editions.polyhedral.profile import Profile, as_combatant, as_firer, generic_profile, profile_of
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import cards
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.rule_text import chance_cell

_MOST_DICE = 6
_MOST_BONUSES = 5

FiredWeapon = tuple[str, str, Profile, str]
"""A weapon's key, what the unit calls it, its firer, and the firer's name if the unit has several."""
Combatant = tuple[Profile, str]
"""A profile in melee, with the names of its lines if the unit has several such profiles."""


def card_back(rules: PolyhedralRules, unit: Unit) -> Face:
    """Return a unit's card back: its chances to kill with each weapon, and to win a melee."""
    names: dict[tuple[str, Profile], dict[str, None]] = {}
    carriers: dict[tuple[str, Profile], dict[str, None]] = {}
    combatants: dict[Profile, dict[str, None]] = {}
    for line in (cards.main_line(unit), *unit.figures):
        profile = profile_of(rules, line)
        combatants.setdefault(as_combatant(rules, profile), {})[line.name] = None
        for weapon in line.guns:
            key = str(weapon.weapon), as_firer(rules, profile)
            each = " (each)" if weapon.count > 1 else ""
            names.setdefault(key, {})[replace(weapon, count=1).title + each] = None
            carriers.setdefault(key, {})[line.name] = None
    firers_differ = len({firer for _, firer in names}) > 1
    guns = tuple(
        (
            key,
            ", ".join(names[key, firer]),
            firer,
            list_in_words(carriers[key, firer]) if firers_differ else "",
        )
        for key, firer in names
    )
    fighting = tuple(
        (combatant, list_in_words(lines) if len(combatants) > 1 else "")
        for combatant, lines in combatants.items()
    )
    rams = rules.has_ram and any(combatant.type.large for combatant in combatants)
    attacks_buildings = any(rules.weapons[key].attacks_buildings for key, _ in names)
    notes = _footnote(rules, tuple(combatants), bool(guns), attacks_buildings)
    return Face(
        "One figure’s chances", (*_shooting_table(rules, guns, rams), *_melee_table(rules, fighting), notes)
    )


def _dice_that_fit(dice: list[int]) -> list[int]:
    """Return as many of the dice as fit across a card, spread from the least to the greatest."""
    if len(dice) <= _MOST_DICE:
        return dice
    return [dice[step * (len(dice) - 1) // (_MOST_DICE - 1)] for step in range(_MOST_DICE)]


def _table_by_die(head: str, dice: list[Die], rows: list[Row | Band]) -> Table:
    """Return a table with a column for each die. These take no spare width, so two such tables line up."""
    return Table((Column(head, "left", 1.5), *(Column(die, even=True) for die in dice)), tuple(rows))


@cached_by_rules
def _shooting_table(rules: PolyhedralRules, guns: tuple[FiredWeapon, ...], rams: bool) -> tuple[Block, ...]:
    """Return the table of chances to kill by shooting or ramming, or nothing if the unit does neither."""
    keys = [key for key, *_ in guns]
    rows = [line for at, gun in enumerate(guns) for line in _gun_rows(rules, *gun, again=gun[0] in keys[:at])]
    if rams:
        rows.append(
            row(
                join(bold("Ram"), muted(" small")),
                *(chance_cell(chances.ram_chance(rules, target)) for target in _column_targets(rules)),
            )
        )
    dice = [Die(target.save, hollow=True) for target in _column_targets(rules)]
    return (_table_by_die("To kill, by\nfoe’s Save", dice, rows),) if rows else ()


def _column_targets(rules: PolyhedralRules) -> list[Profile]:
    return [generic_profile(rules, save=save) for save in _dice_that_fit(rules.save_dice)]


@cached_by_rules
def _gun_rows(
    rules: PolyhedralRules, key: str, name: str, firer: Profile, who: str, *, again: bool
) -> tuple[Row | Band, ...]:
    """Return one weapon's heading and its row for each position. `again` says that the card has it above."""
    weapon = rules.weapons[key]
    limit = "cannot harm large" if not weapon.harms_large and rules.types_where(large=True) else ""
    rows = (
        row(
            capitalise_first(position),
            *(
                chance_cell(chances.kill_chance(rules, firer, weapon, target, position))
                for target in _column_targets(rules)
            ),
        )
        for position in with_building(("open", "cover", "bunker"), weapon)
    )
    return Band(_band_title(name, who, firer), "" if again else limit), *rows


def _band_title(what: str, who: str, profile: Profile) -> Text:
    """Return a band's title, marked if special rules count in its rows, and followed by whose they are."""
    return join(
        bold(cards.with_marks(what, special=profile.effects.sources)), muted(f" {who}") if who else ""
    )


@cached_by_rules
def _melee_table(rules: PolyhedralRules, combatants: tuple[Combatant, ...]) -> tuple[Block, ...]:
    """Return the table of chances to win a melee.

    It has a row for each melee bonus, since the foe's card shows that beside its Attack die.
    """
    foes = {chances.melee_bonus(rules, Profile(kind)): kind for kind in rules.types.values()}
    dice, rows = _dice_that_fit(rules.steps[::-1]), list[Row | Band]()
    for own, who in combatants:
        rows += [Band(_band_title("Melee", who, own))] if (who and rows) or own.effects.sources else []
        for bonus in sorted(foes)[:_MOST_BONUSES]:
            wins = (chances.melee_odds(rules, own, Profile(foes[bonus], die)).win for die in dice)
            rows.append(row(f"Foe {format_signed(bonus)}", *map(chance_cell, wins)))
    return (_table_by_die("Melee, by\nfoe’s Attack", list(map(Die, dice)), rows),)


@cached_by_rules
def _footnote(
    rules: PolyhedralRules, combatants: tuple[Profile, ...], armed: bool, attacks_buildings: bool
) -> Paragraph:
    plain = generic_profile(rules, save=rules.save_dice[0])
    bunker, building = (chances.save_throw(rules, plain, place).needed for place in ("bunker", BUILDING))
    indoors = f"Bunker: saved on\u00a0{bunker}+."
    if attacks_buildings:
        indoors += f" Building: each foe inside, saved on\u00a0{building}+."
    cautions = " ".join(_melee_notes(rules, combatants))
    return Paragraph(f"{indoors} {cautions}" if armed else cautions, small=True)


def _melee_notes(rules: PolyhedralRules, combatants: tuple[Profile, ...]) -> Iterator[str]:
    if rules.types_where(large=False) and any(own.type.pushes for own in combatants):
        yield f"A melee win only pushes a small foe {format_inches(rules.push_back)}."
    else:
        yield "A melee win kills."
    if rules.has_wounds:
        yield "A tough foe only loses wounds."
