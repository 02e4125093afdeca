"""A unit card's front. What differs between units is largest, and what is the same on every card is small."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kitgen.core.document.blocks import Cell, Column, Face, Paragraph, Stat, Table, row
from kitgen.core.document.text import Die, Span, Text, bold, join, join_with, muted, parts_of, prose
from kitgen.core.numbers import format_chance, format_inches
from kitgen.core.roster import Figure, Unit
from kitgen.core.words import capitalise_first, key_as_words, title
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.cards import pictures, weapons
from kitgen.editions.polyhedral.profile import Profile, generic_profile, profile_of
from kitgen.editions.polyhedral.rules.effects import PolyhedralEffects
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import FigureType, WeaponRule
from kitgen.editions.shared import ruling_mark
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.cards.assembly import Detail
from kitgen.editions.shared.cards.lines import main_line, marked_number, with_marks
from kitgen.editions.shared.cards.silhouettes import unit_silhouettes

_PARTS_IN_A_PLAIN_SAVES_LINE = 11
"""How many pieces of text a line of four unmarked saves has. A longer line is set smaller."""


class ExceptedLine(NamedTuple):
    """A line of a squad that the strip does not describe."""

    line: Figure
    profile: Profile
    differences: tuple[Text, ...]
    """How it differs, other than in its dice."""


def card_front(rules: PolyhedralRules, unit: Unit, detail: Detail) -> Face:
    """Return a unit's card front: its dice, weapons and saves.

    A brief one says in sentences what a full one has tables for. The least leaves out its chances to save.
    """
    main, brief = main_line(unit), detail != "full"
    profile = profile_of(rules, main)
    kinds = tuple(dict.fromkeys(rules.types[line.stats["type"]] for line in unit.figures))
    several = any(sum(weapon.count for weapon in line.guns) > 1 for line in unit.figures)
    blocks, excepted = list(weapons.weapon_blocks(rules, unit, brief=brief)), list(_exceptions(rules, unit))
    sentences: list[Text] = []
    if brief:
        sentences += (_exception_sentence(rules, each, profile) for each in excepted)
        sentences += weapons.melee_weapon_sentences(rules, unit)
    elif excepted:
        blocks.append(_exceptions_table(rules, excepted, profile))
    remarks = (*map(Paragraph, sentences), *_type_abilities(rules, kinds, several, brief=brief))
    foot = (
        () if detail == "least" else (_saves_line(rules, profile.save, profile.type.large, profile.effects),)
    )
    strip = _stat_strip(rules, profile, main.stats["tier"], main.stats["armour"], main.stats["move"] is None)
    head, rank = unit_silhouettes(unit, partial(pictures.silhouette, rules, unit))
    tab = _firing_steps_tab(rules, unit)
    return Face(_subtitle(unit, main, kinds), tuple(blocks), remarks, foot, strip, tab, rank, head)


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
    aside = [f"{rough} rough"] if profile.slowed else []
    if effects.flies:
        aside.append(with_marks("flies", special=True))
    if kind.large and rules.has_ram:
        aside.append("or ram")
    return (
        Stat(
            with_marks("Attack", house=rules.is_changed("tiers", tier)),
            Die(profile.die),
            beside=(melee, "melee") if bonus or melee[-1] != "0" else None,
        ),
        Stat(with_marks("Save", house=rules.is_changed("armour", armour)), Die(profile.save, hollow=True)),
        Stat("Move", move, (", ".join(aside) or "in rough too") if profile.move else "stays put"),
    )


def _exceptions(rules: PolyhedralRules, unit: Unit) -> Iterator[ExceptedLine]:
    """Yield the lines whose dice or numbers are not those of the strip."""
    main = main_line(unit)
    usual = profile_of(rules, main)
    for line in (line for line in unit.figures if line is not main):
        own = profile_of(rules, line)
        differences = tuple(_differences_from_main(rules, own, usual))
        if differences or (own.die, own.save) != (usual.die, usual.save):
            yield ExceptedLine(line, own, differences)


def _exceptions_table(rules: PolyhedralRules, excepted: Sequence[ExceptedLine], usual: Profile) -> Table:
    own_saves = any(own.save != usual.save for _, own, _ in excepted)
    rows = (
        row(
            join(bold(line.name), muted(f" {key_as_words(line.stats['tier'])}")),
            Die(own.die, large=True),
            *([Die(own.save, hollow=True, large=True)] if own_saves else []),
            Cell(bold(str(rules.step_of(own.die))) if line.guns else "—", big=True),
            note=join_with(differences, " · "),
        )
        for line, own, differences in excepted
    )
    columns = (
        Column("Except", "left", 1, wraps=True),
        Column("Attack", grow=0.3),
        *([Column("Save")] if own_saves else []),
        Column("Step", "right", 0.2),
    )
    return Table(columns, tuple(rows))


def _exception_sentence(rules: PolyhedralRules, excepted: ExceptedLine, usual: Profile) -> Text:
    """Return what a brief card says of a line that differs, in place of its row."""
    line, own, differences = excepted
    dice: list[Text] = []
    if own.die != usual.die:
        dice.append(join(Die(own.die), f", step\u00a0{rules.step_of(own.die)}" if line.guns else ""))
    if own.save != usual.save:
        dice.append(join("Save\u00a0", Die(own.save, hollow=True)))
    return join(bold(f"{line.name}: "), join_with((*dice, *differences), ", "), ".")


def _differences_from_main(rules: PolyhedralRules, own: Profile, usual: Profile) -> Iterator[Text]:
    """Yield a note on each way, other than its dice, in which a line differs from the main one."""
    if own.type != usual.type:
        yield title(own.type.key)
    if own.move != usual.move:
        yield join("move ", marked_number(format_inches(own.move), special=own.effects.move))
    if own.effects.flies != usual.effects.flies:
        yield marked_number("flies", special=True) if own.effects.flies else "does not fly"
    if chances.melee_bonus(rules, own) != chances.melee_bonus(rules, usual):
        yield join("melee ", marked_number(wording.melee_bonus_text(rules, own), special=own.effects.melee))
    if (own.effects.to_hit, own.effects.ignores_cover) != (usual.effects.to_hit, usual.effects.ignores_cover):
        yield join("hits on ", weapons.hit_rolls(rules, own))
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
    rules: PolyhedralRules, kinds: tuple[FigureType, ...], several_weapons: bool, *, brief: bool
) -> tuple[Paragraph, ...]:
    """Return a paragraph on what each of the unit's types can do, if there is anything to say."""
    paragraphs = []
    for kind in kinds:
        if sentences := join_with(_ability_sentences(rules, kind, several_weapons, brief=brief), " "):
            paragraphs.append(
                Paragraph(join(bold(f"{title(kind.key)}. ") if len(kinds) > 1 else "", sentences))
            )
    return tuple(paragraphs)


def _ability_sentences(
    rules: PolyhedralRules, kind: FigureType, several_weapons: bool, *, brief: bool
) -> Iterator[Text]:
    def mark(text: str, trait: str) -> str:
        return rules.mark_if_changed(text, "types", kind.key, trait)

    if kind.large:
        yield prose(f"**{mark('Large', 'large')}:** immune to guns that don’t harm large.")
    if kind.pushes:
        distance = rules.mark_if_changed(format_inches(rules.push_back), "melee", "push_back")
        # The author says that vehicles push. That other types do is ours.
        ours = "" if kind.key == "vehicle" else ruling_mark.ruling(rules, "melee_totals")
        yield join(
            prose(f"A melee win only **{mark('pushes', 'pushes')}** a small foe\u00a0{distance}."), ours
        )
    if several_weapons:
        if kind.fires_all:
            fires = f"Fires **{mark('every gun', 'fires_all')}**."
        else:
            fires = f"{'Fires' if brief else 'A figure fires'} **{mark('one weapon', 'fires_all')}** a turn."
        yield join(prose(fires), ruling_mark.ruling(rules, "weapons_per_phase"))
