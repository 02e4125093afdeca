"""The weapons on a unit card's front."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from kitgen.core.document.blocks import Block, Cell, Column, Paragraph, Row, Table, row
from kitgen.core.document.text import (
    SPECIAL_MARK,
    Icon,
    Span,
    Text,
    Ticks,
    bold,
    join,
    join_with,
    muted,
    prose,
)
from kitgen.core.numbers import format_inches, format_signed
from kitgen.core.roster import Figure, Unit, Weapon
from kitgen.core.words import capitalise_first, count_with_noun, key_as_words, list_in_words
from kitgen.editions.polyhedral import cases, chances
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.cards import pictures
from kitgen.editions.polyhedral.profile import (
    Profile,
    as_firer,
    generic_profile,
    guns_of,
    melee_weapon_of,
    profile_of,
)
from kitgen.editions.polyhedral.rules.effects import WEAPON_FIELDS, PolyhedralEffects
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import NAMED_MELEE_WEAPON, WeaponRule
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.cards.lines import main_line, marked_number, names_unless_all, with_marks

_LONG_NAME = 19
_MOST_JOINED_USES = 6
_TRAIT_KEYS = (
    "blast",
    "harms_large",
    "attacks_buildings",
    "building_range",
    *(field.key for field in WEAPON_FIELDS),
)

CarriedWeapons = tuple[tuple[Weapon, str], ...]
"""Each weapon, with the lines that carry it if not all do."""


class Blade(NamedTuple):
    """A melee weapon, as some of a unit's lines carry it."""

    weapon: Weapon
    rule: WeaponRule
    spare: bool
    """Whether they have a better one."""
    carriers: str


def weapon_blocks(rules: PolyhedralRules, unit: Unit, *, brief: bool) -> Iterator[Block]:
    """Yield the table of a unit's guns and, unless `brief`, that of its melee weapons."""
    main = profile_of(rules, main_line(unit))
    guns, blades = _guns(unit, brief=brief), _melee_weapons(rules, unit)
    if guns:
        yield _guns_table(rules, _firer_to_show(rules, main.die, main.effects), guns, brief=brief)
    if blades and not brief:
        columns = (Column(align="left", grow=1, wraps=True), Column(align="right"))
        yield Table(columns, tuple(_melee_row(rules, each) for each in blades))
    if not guns and not blades:
        yield Paragraph(prose("**No guns,** so it does not shoot."))


def melee_weapon_sentences(rules: PolyhedralRules, unit: Unit) -> Iterator[Text]:
    """Yield what a brief card says of each melee weapon, in place of their table."""
    for blade in _melee_weapons(rules, unit):
        bonus = f"{format_signed(blade.rule.melee)} included" if blade.rule.melee else "melee"
        whose = f" ({blade.carriers})" if blade.carriers else ""
        yield join(_melee_name(blade), f"{whose}: {', '.join((bonus, *_melee_traits(blade)))}.")


def use_boxes(rules: PolyhedralRules, unit: Unit) -> tuple[tuple[str, Ticks], ...]:
    """Return the name of each gun that runs out, with a box for each use of each one in the unit."""
    counts: Counter[tuple[str, int]] = Counter()
    for line in unit.figures:
        for gun, rule in guns_of(rules, line.weapons):
            if rule.uses:
                counts[replace(gun, count=1).title, rule.uses] += line.count * gun.count
    return tuple((name, _use_ticks(count, uses)) for (name, uses), count in counts.items())


def _use_ticks(guns: int, uses: int) -> Ticks:
    """Return a joined set of boxes for each gun, or plain boxes if a set would be one box or too wide."""
    if 1 < uses <= _MOST_JOINED_USES:
        return Ticks(guns, tuple(map(str, range(1, uses + 1))))
    return Ticks(guns * uses)


def _guns(unit: Unit, *, brief: bool) -> CarriedWeapons:
    """Return the unit's guns, the main line's first.

    With `brief`, one that the main line carries names the lines that lack it.
    """
    main = main_line(unit)

    def carriers(gun: Weapon) -> str:
        lacking = dict.fromkeys(line.name for line in unit.figures if gun not in line.guns)
        if brief and lacking and main.name not in lacking:
            return f"not {list_in_words(lacking, 'or')}"
        return names_unless_all(unit, [line for line in unit.figures if gun in line.guns])

    guns = dict.fromkeys(gun for line in (main, *unit.figures) for gun in line.guns)
    return tuple((gun, carriers(gun)) for gun in guns)


def hit_rolls(rules: PolyhedralRules, firer: Profile, weapon: WeaponRule = cases.ONE_SHOT) -> Text:
    """Return the rolls to hit in the open and in each kind of cover, such as "4+ · cover 6+"."""

    def needed(position: str) -> Span:
        own = chances.hit_throw(rules, firer, position, weapon)
        usual = chances.hit_throw(rules, generic_profile(rules, die=firer.die), position).needed
        return marked_number(
            f"{own.needed}+" if own.chance else f"{own.needed}+\u00a0(never)",
            special=own.needed != usual,
            house=own.needed == usual and rules.is_changed("to_hit", position),
        )

    covers = (join(f" · {key_as_words(cover)}\u00a0", needed(cover)) for cover in rules.covers)
    return join(needed("open"), *covers)


@cached_by_rules
def _firer_to_show(rules: PolyhedralRules, die: int, effects: PolyhedralEffects) -> Profile:
    """Return the firer whose rolls to hit the card shows.

    All dice that can reach every number give the same firer, so that their cards share one table.
    """
    firer = as_firer(rules, generic_profile(rules, die=die, effects=effects))
    hits = (
        chances.hit_throw(rules, firer, *case)
        for case in product(("open", *rules.covers), rules.guns.values())
    )
    return replace(firer, die=rules.steps[0]) if all(hit.chance for hit in hits) else firer


@cached_by_rules
def _guns_table(rules: PolyhedralRules, firer: Profile, carried: CarriedWeapons, *, brief: bool) -> Table:
    columns = (
        Column(join("Hits on ", hit_rolls(rules, firer)), "left", 1, wraps=True),
        *([] if brief else [Column("Shots", "right")]),
        Column("Saved on", "right", 0.45),
    )
    return Table(columns, tuple(_gun_row(rules, firer, *each, brief=brief) for each in carried))


@cached_by_rules
def _gun_row(rules: PolyhedralRules, firer: Profile, weapon: Weapon, carriers: str, *, brief: bool) -> Row:
    """Return a gun's row. A brief one has its carriers, and its shots unless it has one, after its name."""
    rule = rules.weapons[str(weapon.weapon)]

    def changed(*traits: str) -> bool:
        return any(rules.is_changed("weapons", rule.key, trait) for trait in traits)

    traits = (
        "" if weapon.name == weapon.weapon else key_as_words(rule.key),
        with_marks(f"range {format_inches(rule.range)}", house=changed("range")) if rule.range else "",
        with_marks(" · ".join(_weapon_traits(rules, rule)), house=changed(*_TRAIT_KEYS)),
    )
    notes: list[Text] = [bold(f"{carriers} only")] if carriers and not brief else []
    notes.append(capitalise_first(" · ".join(filter(None, traits))))
    if rule.to_hit or rule.ignores_cover:
        notes.append(join("hits on ", hit_rolls(rules, firer, rule)))
    note = join_with(filter(None, notes), " · ")
    name = join(
        Icon(pictures.weapon_icon(rules, weapon)),
        marked_number(weapon.title, house=rules.is_changed("weapons", rule.key)),
    )
    shots = marked_number(str(rule.shots), house=changed("shots"))
    needed = chances.save_throw(rules, generic_profile(rules, save=rules.save_dice[0]), rule).needed
    save = marked_number(f"{needed}+", house=changed("save"))
    if brief:
        several = join(muted(" · "), shots, "\u00a0shots") if shots.text != "1" else ""
        return row(join(name, muted(f" ({carriers})") if carriers else "", several), save, note=note)
    return row(
        Cell(name, big=len(weapon.title) < _LONG_NAME), Cell(shots, big=True), Cell(save, big=True), note=note
    )


def _weapon_traits(rules: PolyhedralRules, weapon: WeaponRule) -> list[str]:
    near = f" at {format_inches(weapon.building_range)}" if weapon.building_range else ""
    found = (
        f"blast {format_inches(weapon.blast)}" if weapon.blast else "",
        "harms large" if weapon.harms_large and rules.types_where(large=True) else "",
        count_with_noun(weapon.uses, "use") if weapon.uses else "",
        f"{'' if near else 'hits '}buildings{near}" if weapon.attacks_buildings else "",
    )
    return [*filter(None, found), *wording.weapon_effects(weapon)]


def _melee_weapons(rules: PolyhedralRules, unit: Unit) -> list[Blade]:
    """Return the unit's melee weapons. A figure uses its best, so its others are given no effects."""
    carriers: dict[tuple[Weapon, WeaponRule, bool], list[Figure]] = {}
    for line in unit.figures:
        if best := melee_weapon_of(rules, line.weapons):
            for weapon in dict.fromkeys(line.melee_weapons):
                spare = weapon != best[0]
                carriers.setdefault((weapon, NAMED_MELEE_WEAPON if spare else best[1], spare), []).append(
                    line
                )
    return [Blade(*key, names_unless_all(unit, lines)) for key, lines in carriers.items()]


def _melee_traits(blade: Blade) -> list[str]:
    found = (
        "a spare, not used" if blade.spare and blade.weapon.weapon else "",
        f"deals {blade.rule.damage}\u00a0wounds" if blade.rule.damage > 1 else "",
        "best of two dice" if blade.rule.rerolls else "",
    )
    return list(filter(None, found))


def _melee_name(blade: Blade) -> Span:
    """Return a melee weapon's name. One that changes any number is marked as those numbers are."""
    if blade.rule.melee or blade.rule.damage > 1 or blade.rule.rerolls:
        return Span(SPECIAL_MARK + blade.weapon.title, bold=True, tone="house")
    return bold(blade.weapon.title)


@cached_by_rules
def _melee_row(rules: PolyhedralRules, blade: Blade) -> Row:
    weapon, rule, _, carriers = blade
    counts_as = [key_as_words(weapon.weapon)] if weapon.weapon and weapon.name != weapon.weapon else []
    included = ["included in Attack"] if rule.melee else []
    traits = capitalise_first(" · ".join((*counts_as, *included, *_melee_traits(blade))))
    return row(
        Cell(
            join(Icon(pictures.weapon_icon(rules, weapon)), _melee_name(blade)),
            big=len(weapon.title) < _LONG_NAME,
        ),
        Cell(join(muted("melee"), bold(f" {format_signed(rule.melee)}") if rule.melee else ""), big=True),
        note=join_with(filter(None, (carriers and bold(f"{carriers} only"), traits)), " · "),
    )
