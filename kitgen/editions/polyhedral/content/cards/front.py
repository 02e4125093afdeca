"""A unit card's front. What differs between units is largest, and what is the same on every card is small."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from kitgen.core.document.blocks import Block, Cell, Column, Face, Paragraph, Row, Stat, Table, row
from kitgen.core.document.text import Die, Icon, Span, Text, bold, join, join_with, muted, parts_of, prose
from kitgen.core.numbers import format_chance, format_inches
from kitgen.core.roster import Figure, Unit, Weapon
from kitgen.core.words import capitalise_first, key_as_words, title
from kitgen.editions.polyhedral import cases, chances
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.cards import pictures
from kitgen.editions.polyhedral.profile import Profile, as_firer, generic_profile, profile_of
from kitgen.editions.polyhedral.rules.effects import WEAPON_FIELDS, PolyhedralEffects
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import FigureType, WeaponRule
from kitgen.editions.shared import cards, rule_text
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.cards import marked_number, with_marks

_LONG_NAME = 19
_PARTS_IN_A_PLAIN_SAVES_LINE = 11
"""How many pieces of text a line of four unmarked saves has. A longer line is set smaller."""
_TRAIT_KEYS = (
    "blast",
    "harms_large",
    "attacks_buildings",
    "building_range",
    *(field.key for field in WEAPON_FIELDS),
)

CarriedWeapons = tuple[tuple[Weapon, str], ...]
"""Each weapon, with the lines that carry it if not all do."""


def card_front(rules: PolyhedralRules, unit: Unit) -> Face:
    """Return a unit's card front: its dice, weapons, saves and tick boxes."""
    main = cards.main_line(unit)
    profile = profile_of(rules, main)
    kinds = tuple(dict.fromkeys(rules.types[line.stats["type"]] for line in unit.figures))
    weapons = dict.fromkeys(weapon for line in (main, *unit.figures) for weapon in line.guns)
    carried = tuple(
        (w, cards.names_unless_all(unit, [line for line in unit.figures if w in line.guns])) for w in weapons
    )
    several = any(sum(weapon.count for weapon in line.guns) > 1 for line in unit.figures)
    blocks = (
        _weapons_table(rules, _firer_to_show(rules, profile.die, profile.effects), carried),
        *_exceptions_table(rules, unit, main),
        *_type_abilities(rules, kinds, several),
    )
    foot = (
        _saves_line(rules, profile.save, profile.type.large, profile.effects),
        cards.tick_paragraph(unit, partial(wording.wound_boxes, rules)),
    )
    strip = _stat_strip(rules, profile, main.stats["tier"], main.stats["armour"], main.stats["move"] is None)
    head, rank = cards.unit_silhouettes(unit, partial(pictures.silhouette, rules, unit))
    return Face(
        _subtitle(unit, main, kinds), blocks, (), foot, strip, _firing_steps_tab(rules, unit), rank, head
    )


def _subtitle(unit: Unit, main: Figure, kinds: tuple[FigureType, ...]) -> str:
    what = f"{key_as_words(main.stats['tier'])} {key_as_words(kinds[0].key)}"
    if len(kinds) > 1:
        return f"{unit.count} figures: {wording.type_names(kinds)}"
    if unit.count == 1:
        return capitalise_first(what)
    return f"{unit.count} {what}" if what.endswith(("ry", "s")) else f"{unit.count} {what}s"


def _firing_steps_tab(rules: PolyhedralRules, unit: Unit) -> str:
    steps = sorted({rules.step_of(rules.tiers[line.stats["tier"]]) for line in unit.figures if line.guns})
    if not steps:
        return "Melee only"
    return f"Fires in {'steps' if len(steps) > 1 else 'step'} {', '.join(map(str, steps))}"


@cached_by_rules
def _stat_strip(
    rules: PolyhedralRules, profile: Profile, tier: str, armour: str, usual_move: bool
) -> tuple[Stat, ...]:
    kind, effects, bonus = profile.type, profile.effects, chances.melee_bonus(rules, profile)
    melee = with_marks(
        wording.melee_bonus_text(rules, profile),
        special=effects.melee,
        house=rules.is_changed("types", kind.key, "melee"),
    )
    move = with_marks(
        format_inches(profile.move),
        special=effects.move,
        house=usual_move and rules.is_changed("types", kind.key, "move"),
    )
    rough = with_marks(
        wording.rough_move(rules, profile.move), house=rules.is_changed("movement", "rough_share")
    )
    aside = [f"{rough} rough"] if kind.slowed else []
    if kind.large and rules.has_ram:
        aside.append("or ram")
    return (
        Stat(
            with_marks("Attack", house=rules.is_changed("tiers", tier)),
            Die(profile.die),
            beside=(melee, "melee") if bonus or melee[-1] != "0" else None,
        ),
        Stat(with_marks("Save", house=rules.is_changed("armour", armour)), Die(profile.save, hollow=True)),
        Stat("Move", move, ", ".join(aside) or "rough too"),
    )


def _hit_rolls(rules: PolyhedralRules, firer: Profile, weapon: WeaponRule = cases.ONE_SHOT) -> Text:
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
def _weapons_table(rules: PolyhedralRules, firer: Profile, carried: CarriedWeapons) -> Block:
    if not carried:
        return Paragraph(prose("**Unarmed,** so it does not shoot."))
    columns = (
        Column(join("Hits on ", _hit_rolls(rules, firer)), "left", 1, wraps=True),
        Column("Shots", "right"),
        Column("Saved on", "right", 0.45),
    )
    return Table(columns, tuple(_weapon_row(rules, firer, *each) for each in carried))


@cached_by_rules
def _weapon_row(rules: PolyhedralRules, firer: Profile, weapon: Weapon, carriers: str) -> Row:
    rule = rules.weapons[str(weapon.weapon)]

    def changed(*traits: str) -> bool:
        return any(rules.is_changed("weapons", rule.key, trait) for trait in traits)

    traits = (
        "" if weapon.name == weapon.weapon else key_as_words(rule.key),
        with_marks(f"range {format_inches(rule.range)}", house=changed("range")) if rule.range else "",
        with_marks(" · ".join(_weapon_traits(rules, rule)), house=changed(*_TRAIT_KEYS)),
    )
    notes: list[Text] = [bold(f"{carriers} only")] if carriers else []
    notes.append(capitalise_first(" · ".join(filter(None, traits))))
    if rule.to_hit or rule.ignores_cover:
        notes.append(join("hits on ", _hit_rolls(rules, firer, rule)))
    name = marked_number(weapon.title, house=rules.is_changed("weapons", rule.key))
    save = chances.save_throw(rules, generic_profile(rules, save=rules.save_dice[0]), rule).needed
    note = join_with(filter(None, notes), " · ")
    return row(
        Cell(join(Icon(pictures.weapon_icon(rules, weapon)), name), big=len(weapon.title) < _LONG_NAME),
        Cell(marked_number(str(rule.shots), house=changed("shots")), big=True),
        Cell(marked_number(f"{save}+", house=changed("save")), big=True),
        note=note,
    )


def _weapon_traits(rules: PolyhedralRules, weapon: WeaponRule) -> list[str]:
    near = f" at {format_inches(weapon.building_range)}" if weapon.building_range else ""
    found = (
        f"blast {format_inches(weapon.blast)}" if weapon.blast else "",
        "harms large" if weapon.harms_large and rules.types_where(large=True) else "",
        f"{'' if near else 'hits '}buildings{near}" if weapon.attacks_buildings else "",
    )
    return [*filter(None, found), *wording.weapon_effects(weapon)]


def _exceptions_table(rules: PolyhedralRules, unit: Unit, main: Figure) -> tuple[Block, ...]:
    """Return a table of the lines whose dice or numbers are not those of the strip, if there are any."""
    if len(unit.figures) == 1:
        return ()
    usual = profile_of(rules, main)
    lines = [(line, profile_of(rules, line)) for line in unit.figures if line is not main]
    noted = [(line, own, join_with(_differences_from_main(rules, own, usual), " · ")) for line, own in lines]
    differing = [
        (line, own, note)
        for line, own, note in noted
        if note or (own.die, own.save) != (usual.die, usual.save)
    ]
    if not differing:
        return ()
    own_saves = any(own.save != usual.save for _, own, _ in differing)
    rows = (
        row(
            join(bold(line.name), muted(f" {key_as_words(line.stats['tier'])}")),
            Die(own.die, large=True),
            *([Die(own.save, hollow=True, large=True)] if own_saves else []),
            Cell(bold(str(rules.step_of(own.die))) if line.guns else "—", big=True),
            note=note,
        )
        for line, own, note in differing
    )
    columns = (
        Column("Except", "left", 1, wraps=True),
        Column("Attack", grow=0.3),
        *([Column("Save")] if own_saves else []),
        Column("Step", "right", 0.2),
    )
    return (Table(columns, tuple(rows)),)


def _differences_from_main(rules: PolyhedralRules, own: Profile, usual: Profile) -> Iterator[Text]:
    """Yield a note on each way, other than its dice, in which a line differs from the main one."""
    if own.type != usual.type:
        yield title(own.type.key)
    if own.move != usual.move:
        yield join("move ", marked_number(format_inches(own.move), special=own.effects.move))
    if chances.melee_bonus(rules, own) != chances.melee_bonus(rules, usual):
        yield join("melee ", marked_number(wording.melee_bonus_text(rules, own), special=own.effects.melee))
    if (own.effects.to_hit, own.effects.ignores_cover) != (usual.effects.to_hit, usual.effects.ignores_cover):
        yield join("hits on ", _hit_rolls(rules, own))
    if own.effects.to_save != usual.effects.to_save:
        yield join("saves ", _save_rolls(rules, own))


@cached_by_rules
def _saves_line(rules: PolyhedralRules, die: int, large: bool, effects: PolyhedralEffects) -> Paragraph:
    target = generic_profile(rules, save=die, large=large, effects=effects)
    values = _save_rolls(rules, target)
    small = len(parts_of(values)) > _PARTS_IN_A_PLAIN_SAVES_LINE
    return Paragraph(join(Span("Saves", bold=True, tone="muted"), "  ", values), small=small, spread=True)


def _save_rolls(rules: PolyhedralRules, target: Profile) -> Text:
    """Return each number that a figure may have to save on, with its chance and any special rule's change."""
    threats: list[WeaponRule | str] = [
        weapon for weapon in rules.guns.values() if chances.can_harm(weapon, target)
    ]
    threats.append("bunker")
    if rules.has_building_attacks:
        threats.append("building")
    if rules.has_ram and not target.type.large:
        threats.append("ram")
    plain = generic_profile(rules, save=target.save)
    values = []
    for asked, threat in sorted(
        {chances.save_throw(rules, plain, threat).needed: threat for threat in threats}.items()
    ):
        own, usual = chances.save_throw(rules, target, threat), chances.save_throw(rules, plain, threat)
        roll = (
            bold(f"{asked}+")
            if own.needed == asked
            else join(f"{asked}+→", marked_number(f"{own.needed}+", special=True))
        )
        chance = with_marks(
            format_chance(own.chance) if own.chance else "none",
            special=own.needed == asked and own.chance != usual.chance,
        )
        values.append(join(roll, muted(f"\u00a0{chance}")))
    return join_with(values, "  ")


@cached_by_rules
def _type_abilities(
    rules: PolyhedralRules, kinds: tuple[FigureType, ...], several_weapons: bool
) -> tuple[Paragraph, ...]:
    """Return a paragraph on what each of the unit's types can do, if there is anything to say."""
    paragraphs = []
    for kind in kinds:
        if sentences := join_with(_ability_sentences(rules, kind, several_weapons), " "):
            paragraphs.append(
                Paragraph(join(bold(f"{title(kind.key)}. ") if len(kinds) > 1 else "", sentences))
            )
    return tuple(paragraphs)


def _ability_sentences(rules: PolyhedralRules, kind: FigureType, several_weapons: bool) -> Iterator[Text]:
    def mark(text: str, trait: str) -> str:
        return rules.mark_if_changed(text, "types", kind.key, trait)

    if kind.large:
        yield prose(f"**{mark('Large', 'large')}:** immune to guns that don’t harm large.")
    if kind.pushes:
        distance = rules.mark_if_changed(format_inches(rules.push_back), "melee", "push_back")
        ours = wording.cite_push_ruling(rules, kind)
        yield join(
            prose(f"A melee win only **{mark('pushes', 'pushes')}** a small foe {distance}"), ours, "."
        )
    if several_weapons:
        fires = (
            f"Fires **{mark('every gun', 'fires_all')}**"
            if kind.fires_all
            else f"A figure fires **{mark('one weapon', 'fires_all')}** a turn"
        )
        yield join(prose(fires), rule_text.cite_ruling(rules, "weapons_per_phase"), ".")
