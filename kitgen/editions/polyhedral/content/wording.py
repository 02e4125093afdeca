"""Phrases and small tables that several pieces share, worded from the rules in force."""

from collections.abc import Collection, Iterable

from kitgen.core.document.blocks import Cell, Column, Table, row
from kitgen.core.document.text import Die, Text, bold, join, muted, prose
from kitgen.core.numbers import format_chance, format_inches, format_number, format_signed
from kitgen.core.roster import Figure
from kitgen.core.words import capitalise_first, count_with_noun, key_as_words, list_in_words, title
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.profile import Profile, effects_of, generic_profile
from kitgen.editions.polyhedral.rules.effects import PolyhedralEffects
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import FigureType, WeaponRule
from kitgen.editions.shared import rule_text, ruling_mark


def type_names(kinds: Iterable[FigureType], joiner: str = "and") -> str:
    """Return the types' names as a list in words, such as "beast and monster"."""
    return list_in_words((key_as_words(kind.key) for kind in kinds), joiner)


def tier_names(rules: PolyhedralRules, die: int) -> str:
    """Return the names of the tiers that roll this die."""
    return capitalise_first(
        ", ".join(key_as_words(tier) for tier, sides in rules.tiers.items() if sides == die)
    )


def armour_names(rules: PolyhedralRules, die: int) -> str:
    """Return the names of the armours that save with this die."""
    return capitalise_first(
        ", ".join(key_as_words(armour) for armour, sides in rules.armour.items() if sides == die)
    )


def melee_bonus_text(rules: PolyhedralRules, profile: Profile) -> str:
    """Return a figure's melee bonus with its sign, such as "+2"."""
    return format_signed(chances.melee_bonus(rules, profile))


def rough_move(rules: PolyhedralRules, move: float) -> str:
    """Return how far a slowed figure with this move goes over rough ground."""
    return format_inches(move * rules.rough_share)


def rough_share_text(rules: PolyhedralRules) -> str:
    """Return the share of its move that a slowed figure keeps, such as "half" or "75%"."""
    return "half" if rules.rough_share == 0.5 else f"{format_number(100 * rules.rough_share)}%"


def rough_share_markup(rules: PolyhedralRules) -> str:
    """Return `rough_share_text` for `prose`, marked if a house rule changed it."""
    return rules.mark_if_changed(rough_share_text(rules), "movement", "rough_share")


def range_text(weapon: WeaponRule) -> str:
    """Return a weapon's range, or "sight" if it has no limit."""
    return format_inches(weapon.range) if weapon.range else "sight"


def roll_markup(rules: PolyhedralRules, table: str, key: str) -> str:
    """Return a roll from the rules file, such as 4+, for `prose`. It is marked if the house changed it."""
    return f"**{rules.mark_if_changed(str(rules.values[table][key]) + '+', table, key)}**"


def plain_hit_needed(rules: PolyhedralRules, position: str) -> int:
    """Return the roll to hit for a figure with no special rules."""
    return chances.hit_throw(rules, generic_profile(rules, die=rules.steps[0]), position).needed


def weapon_effects(weapon: WeaponRule) -> list[str]:
    """Return a phrase for each effect that a weapon has, such as "ignores cover"."""
    if weapon.is_melee:
        return _melee_weapon_effects(weapon)
    found = (
        f"{format_signed(weapon.to_hit)} to hit" if weapon.to_hit else "",
        "ignores cover" if weapon.ignores_cover else "",
        "re-rolls misses" if weapon.rerolls else "",
        f"a failed save costs {weapon.damage} wounds" if weapon.damage > 1 else "",
        f"not within {format_inches(weapon.min_range)}" if weapon.min_range else "",
        "may fire unseen, as at cover" if weapon.indirect else "",
    )
    return list(filter(None, found))


def _melee_weapon_effects(weapon: WeaponRule) -> list[str]:
    """Return a phrase for each thing that a melee weapon does besides its bonus."""
    found = (
        "rolls two dice and keeps the higher" if weapon.rerolls else "",
        f"a win costs each loser {weapon.damage} wounds" if weapon.damage > 1 else "",
    )
    return list(filter(None, found))


def uses_rule(guns: Iterable[WeaponRule]) -> Text:
    """Return the rule for guns with few uses, or "" if none of these has a limit."""
    rule = "**Uses** last the game, and each gun carried has its own. Tick one off each turn that it fires."
    return prose(rule) if any(gun.uses for gun in guns) else ""


def wounds_in_melee_rule(rules: PolyhedralRules) -> Text:
    """Return what becomes of a beaten figure with several wounds, or "" if no rule gives any."""
    rule = (
        f"**Wounds.** A figure that loses a melee and lives falls back\u00a0{format_inches(rules.push_back)}."
    )
    return prose(rule) if rules.has_wounds else ""


def melee_weapons_rule(rules: PolyhedralRules) -> Text:
    """Return the rule for melee weapons, or "" if none is more than a name."""
    rule = "**Melee weapons** add to the bonus, and do not shoot. A figure uses the one that adds most."
    return prose(rule) if rules.melee_weapons else ""


def melee_weapons_tables(rules: PolyhedralRules, weapons: Collection[WeaponRule]) -> tuple[Table, ...]:
    """Return the table of what these melee weapons do, or nothing if there are none."""
    rows = tuple(
        row(
            bold(title(weapon.key)) if rules.standalone else rule_text.house_span(title(weapon.key)),
            bold(format_signed(weapon.melee or 0)),
            capitalise_first("; ".join(weapon_effects(weapon))) or muted("—"),
        )
        for weapon in weapons
    )
    columns = (
        Column("Melee weapon", "left", 0.5, wraps=True),
        Column("Adds", grow=0.3),
        Column("Also", "left", 2, wraps=True),
    )
    return (Table(columns, rows),) if rows else ()


def defence_phrases(effects: PolyhedralEffects) -> list[str]:
    """Return a phrase for each thing that a target's special rules do, other than change its roll to save."""
    found = (
        f"{effects.wounds} wounds" if effects.wounds > 1 else "",
        "re-rolls" if "saves" in effects.rerolls else "",
        f"recovers {effects.recovers}+" if effects.recovers else "",
    )
    return list(filter(None, found))


def wound_boxes(rules: PolyhedralRules, figure: Figure) -> tuple[str, ...]:
    """Return the labels of a figure's tick boxes: a number for each wound, or none if it has only one."""
    wounds = effects_of(rules, figure.special_rules).wounds
    return tuple(map(str, range(1, wounds + 1))) if wounds > 1 else ()


def tick_box_meaning(rules: PolyhedralRules) -> str:
    """Return what a card's tick box stands for."""
    return "figure or wound" if rules.has_wounds else "figure"


def other_covers_markup(rules: PolyhedralRules) -> str:
    """Return a sentence for `prose` on the kinds of cover that house rules add, or ""."""
    added = [f"{key_as_words(key)} {roll_markup(rules, 'to_hit', key)}" for key in rules.covers[1:]]
    return f" Other cover: {', '.join(added)}." if added else ""


def die_columns(dice: Iterable[int], group: str = "", *, hollow: bool = False) -> tuple[Column, ...]:
    """Return a column headed by each die."""
    return tuple(Column(Die(sides, hollow), grow=1, group=group, even=True) for sides in dice)


def blast_rule(rules: PolyhedralRules) -> Text:
    """Return the rule for blasts, or "" if no weapon has one."""
    names: dict[float, list[str]] = {}
    for gun in rules.guns.values():
        if gun.blast:
            names.setdefault(gun.blast, []).append(key_as_words(gun.key))
    radii = [f"{format_inches(blast)} of a {list_in_words(guns, 'or')} hit" for blast, guns in names.items()]
    return (
        prose(f"**Blast.** Outdoors, every enemy within {list_in_words(radii, 'or')} is hit too.")
        if radii
        else ""
    )


def building_weapons(rules: PolyhedralRules) -> str:
    """Return the weapons that can attack a building as a list in words, each with any range for that."""
    able = (weapon for weapon in rules.guns.values() if weapon.attacks_buildings)
    return list_in_words(
        (
            key_as_words(w.key) + (f" (within {format_inches(w.building_range)})" if w.building_range else "")
            for w in able
        ),
        "or",
    )


def building_rule(rules: PolyhedralRules) -> Text:
    """Return the rule for attacking a building, or "" if no weapon can."""
    if not building_weapons(rules):
        return ""
    return prose(
        f"**Buildings.** A {building_weapons(rules)} hits the building on "
        f"{roll_markup(rules, 'to_hit', 'building')}. "
        "Every enemy inside, or in that one section of a big building, then saves on "
        f"{roll_markup(rules, 'saves', 'building')}, not on the weapon’s number."
    )


def bunker_rule(rules: PolyhedralRules) -> Text:
    """Return the rule for saving in a bunker."""
    return prose(
        f"**Bunkers.** A figure in one, shot from outside, saves on {roll_markup(rules, 'saves', 'bunker')} "
        "against anything."
    )


def types_table(rules: PolyhedralRules) -> Table:
    """Return the table of each type's move, melee bonus, size and guns."""

    def cells(kind: FigureType) -> tuple[Text, ...]:
        def marked(shown: str, *traits: str) -> Text:
            changed = any(rules.is_changed("types", kind.key, trait) for trait in traits)
            return prose(f"[[{shown}]]") if changed else shown

        size = ("large" if kind.large else "small") + (", pushes" if kind.pushes else "")
        return (
            prose(f"**{rules.mark_if_changed(title(kind.key), 'types', kind.key)}**"),
            marked(format_inches(kind.move), "move"),
            marked(rough_move(rules, kind.move) if kind.slowed else format_inches(kind.move), "slowed"),
            marked(melee_bonus_text(rules, Profile(kind)), "melee"),
            marked(size, "large", "pushes"),
            marked("all" if kind.fires_all else "one", "fires_all"),
        )

    heads = (
        Column("Move", grow=1),
        Column("Rough", grow=1),
        Column("Melee", grow=1),
        Column("Size", "left", 1),
    )
    columns = (
        Column("Type", "left", 1, wraps=True),
        *heads,
        Column(ruling_mark.label_with_mark(rules, "weapons_per_phase", "Guns")),
    )
    return Table(columns, tuple(row(*cells(kind)) for kind in rules.types.values()))


def weapons_table(rules: PolyhedralRules, weapons: Iterable[WeaponRule] | None = None) -> Table:
    """Return the table of what each weapon does: these weapons, or else all of them."""
    any_large = bool(rules.types_where(large=True))

    def cells(weapon: WeaponRule) -> tuple[Text, ...]:
        def marked(shown: object, trait: str) -> str:
            return rules.mark_if_changed(shown, "weapons", weapon.key, trait)

        within = marked(
            f"within {format_inches(weapon.building_range)}" if weapon.building_range else "yes",
            "building_range",
        )
        blast = weapon.blast or rules.is_changed("weapons", weapon.key, "blast")
        blast_text = marked(
            f"blast\u00a0{format_inches(weapon.blast)}" if weapon.blast else "no blast", "blast"
        )
        uses = count_with_noun(weapon.uses or 0, "use").replace(" ", "\u00a0")
        traits = [*([blast_text] if blast else []), *([marked(uses, "uses")] if weapon.uses else [])]
        ours = ruling_mark.ruling(rules, "destroyers") if weapon.key == "heavy_destroyer" else ""
        harms_large = join(prose(marked("yes" if weapon.harms_large else "no", "harms_large")), ours)
        buildings = within if weapon.attacks_buildings else "no"
        return (
            prose(
                f"**{rules.mark_if_changed(title(weapon.key), 'weapons', weapon.key)}**"
                + (f" {', '.join(traits)}" if traits else "")
            ),
            prose(marked(weapon.shots, "shots")),
            join(
                prose(marked(range_text(weapon), "range")),
                "" if weapon.range else ruling_mark.ruling(rules, "range_and_blast"),
            ),
            prose(f"**{marked(f'{weapon.save}+', 'save')}**"),
            *([harms_large] if any_large else []),
            prose(buildings if "[[" in buildings else marked(buildings, "attacks_buildings")),
        )

    def effects(weapon: WeaponRule) -> Text:
        found = weapon_effects(weapon)
        return rule_text.house_name(rules, capitalise_first(", ".join(found))) if found else ""

    heads = (
        "Shots",
        "Range",
        "Saved\non",
        *(["Harms\nlarge"] if any_large else []),
        "Hits\nbuildings",
    )
    columns = (Column("Weapon", "left", 1, wraps=True), *(Column(head, grow=0.5) for head in heads))
    return Table(
        columns,
        tuple(row(*cells(weapon), note=effects(weapon)) for weapon in weapons or rules.guns.values()),
    )


def steps_table(rules: PolyhedralRules) -> Table:
    """Return the table of firing steps, with each one's tiers, die and chances to hit."""

    def cells(step: int, die: int) -> tuple[Text | Cell, ...]:
        names = ", ".join(
            rules.mark_if_changed(title(tier), "tiers", tier)
            for tier, sides in rules.tiers.items()
            if sides == die
        )
        hits = (
            chances.hit_throw(rules, generic_profile(rules, die=die), position).chance
            for position in ("open", "cover")
        )
        return (bold(str(step)), prose(names), Die(die), *map(rule_text.chance_cell, hits))

    heads = (
        Column(f"{name} {plain_hit_needed(rules, name)}+", grow=1, even=True) for name in ("open", "cover")
    )
    columns = (Column("Step"), Column("Tier", "left", 1, wraps=True), Column("Attack die", "left", 1), *heads)
    return Table(
        columns, tuple(row(*cells(step, die)) for step, die in enumerate(rules.steps, 1)), repeated=3
    )


def saves_table(rules: PolyhedralRules) -> Table:
    """Return the table of each armour's chance to make each save."""
    weakest = generic_profile(rules, save=rules.save_dice[0])
    threats: list[WeaponRule | str] = [*rules.guns.values(), *rules.saves]
    numbers = dict(
        sorted({chances.save_throw(rules, weakest, threat).needed: threat for threat in threats}.items())
    )

    def cells(armour: str, die: int) -> tuple[Text | Cell, ...]:
        safe = (
            chances.save_throw(rules, generic_profile(rules, save=die), threat).chance
            for threat in numbers.values()
        )
        shown = (Cell(format_chance(c) if c else muted("no save"), shade=float(c)) for c in safe)
        return (prose(rules.mark_if_changed(title(armour), "armour", armour)), Die(die, hollow=True), *shown)

    heads = (Column(bold(f"{number}+"), grow=1, even=True) for number in numbers)
    columns = (Column("Armour", "left", 1, wraps=True), Column("Save die", "left", 1), *heads)
    return Table(columns, tuple(row(*cells(*armour)) for armour in rules.armour.items()), repeated=2)


def when_to_fight(rules: PolyhedralRules) -> str:
    """Return the sentence on when a melee is fought."""
    exception = ", unless a large figure moved into a small one" if rules.has_ram else ""
    return f"Fight as soon as bases touch{exception}."


def push_rule(rules: PolyhedralRules) -> Text:
    """Return the rule for pushing, or "" if no type pushes."""
    pushers = [kind for kind in rules.types.values() if kind.pushes]
    if not pushers:
        return ""
    distance = rules.mark_if_changed(format_inches(rules.push_back), "melee", "push_back")
    # The author speaks only of vehicles. That other types push alike is a ruling.
    mark = ruling_mark.ruling(rules, "melee_totals")
    alike = [kind for kind in pushers if kind.key != "vehicle"] if mark else []
    named = [kind for kind in pushers if kind not in alike]
    rule = prose(
        f"**Push.** When a {type_names(named or alike, 'or')} beats a small figure, nobody dies: "
        f"the loser falls back\u00a0**{distance}**."
    )
    also = f" A {type_names(alike, 'or')} pushes too." if named and alike else ""
    return join(rule, also, mark if alike else "")


def joint_attack_rule(rules: PolyhedralRules) -> Text:
    """Return the rule for several figures that attack one together."""
    exception = ", but see Push" if any(kind.pushes for kind in rules.types.values()) else ""
    return prose(
        "**Joint attack.** Declare it **before the figures move**, then move them all into contact with one "
        f"foe. The group rolls one die, {joint_bonus_markup(rules)} for each figure after the first. "
        f"If it loses, all of it dies{exception}."
    )


def joint_bonus_markup(rules: PolyhedralRules) -> str:
    """Return what each further figure adds to a joint attack, for `prose`."""
    return f"**{rules.mark_if_changed(format_signed(rules.joint_bonus), 'melee', 'joint_bonus')}**"
