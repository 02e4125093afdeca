"""A unit card's front. Each die stands beside the numbers that it is rolled against."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from kitgen.core.document.blocks import Block, Cell, Column, Face, Paragraph, Row, Stat, StatRow, Table, row
from kitgen.core.document.text import Die, Span, Text, Ticks, bold, join, muted, prose, separated
from kitgen.core.numbers import inches
from kitgen.core.roster import Figure, Unit, Weapon
from kitgen.core.words import capital, label, series, title
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.profile import Profile, anyone, profile_of
from kitgen.editions.polyhedral.rules.model import FigureType, Rules, WeaponRule
from kitgen.editions.shared import common_sheets
from kitgen.editions.shared.caching import cached_by_rules

_TICKS_BESIDE_STEP = 10
_TICKS_BESIDE_NAME = 2


def front(rules: Rules, unit: Unit) -> Face:
    figures = unit.figures
    kinds = tuple(dict.fromkeys(rules.types[figure.stats["type"]] for figure in figures))
    armours = tuple(dict.fromkeys(figure.stats["armour"] for figure in figures))
    weapons = tuple(dict.fromkeys(weapon for figure in figures for weapon in figure.weapons))
    several = any(sum(weapon.count for weapon in figure.weapons) > 1 for figure in figures)
    # How many guns may fire is said in the weapons' heading where one answer serves, which saves a line.
    in_heading = several and len({kind.fires_all for kind in kinds}) == 1
    heading = ("Fires every gun" if kinds[0].fires_all else "Uses one weapon") if in_heading else "Weapon"
    abilities = _abilities(rules, kinds, several and not in_heading)
    rest = (*_weapons(rules, weapons, heading), _saves(rules, armours, kinds), *abilities)
    if not common_sheets.is_plain(unit):
        return Face(f"{capital(wording.type_names(kinds))} squad", (*_squad(rules, figures), *rest))
    (figure,) = figures
    tier, kind = figure.stats["tier"], kinds[0]
    stats = _stats(rules, replace(profile_of(rules, figure), save=0), bool(weapons))
    foot = _foot(rules.step(rules.tiers[tier]) if weapons else None, figure.count)
    return Face(f"{title(tier)} {label(kind.key)}", (stats, *rest), foot=(foot,))


@cached_by_rules
def _stats(rules: Rules, profile: Profile, armed: bool) -> StatRow:
    rough = wording.rough_move(rules, profile.move) if profile.type.slowed else inches(profile.move)
    hits = {position: chances.hit(rules, profile, position) for position in ("open", "cover") if armed}
    return StatRow(
        (
            Stat("Attack", Die(profile.die)),
            *(
                Stat(where, f"{hit.needed}+", "to hit" if hit.chance else "can’t hit")
                for where, hit in hits.items()
            ),
            Stat("Melee", wording.bonus(rules, profile), "bonus"),
            Stat("Move", inches(profile.move), f"{rough} rough", strong=False),
        )
    )


@lru_cache(maxsize=1024)
def _foot(step: int | None, count: int) -> Block:
    fires = join(muted("Fires:\u00a0"), Span(f"step\u00a0{step}", bold=True, tone="accent"))
    fires = fires if step else (muted("Melee\u00a0only"),)
    if count > _TICKS_BESIDE_STEP:
        return Paragraph(join(Ticks(count), "  ", fires))
    return Table(
        (Column(align="left", grow=1, wraps=True), Column(align="right")), (row(Ticks(count), fires),)
    )


def _squad(rules: Rules, figures: tuple[Figure, ...]) -> tuple[Block, ...]:
    movements = [_movement(rules, figure) for figure in figures]
    alike = all(movement == movements[0] for movement in movements)
    own_saves = len({figure.stats["armour"] for figure in figures}) > 1
    armed_alike = len({figure.weapons for figure in figures}) == 1
    first = profile_of(rules, figures[0])
    shared = {
        "Hit open": f"{chances.hit(rules, first, 'open').needed}+",
        "Cover": f"{chances.hit(rules, first, 'cover').needed}+",
        **(movements[0] if alike else {}),
    }
    summary = Table(
        tuple(Column(head, grow=1) for head in shared),
        (row(*(Cell(bold(value), big=True) for value in shared.values())),),
    )
    rows = []
    for figure, movement in zip(figures, movements, strict=True):
        dice = profile_of(rules, figure)
        own = (
            []
            if alike
            else [title(dice.type.key), *(f"{head.lower()} **{value}**" for head, value in movement.items())]
        )
        detail = separated(
            filter(None, (prose(", ".join(own)), "" if armed_alike else common_sheets.armament(figure))),
            " · ",
        )
        step = Span(str(rules.step(dice.die)), bold=True, tone="accent")
        cells: tuple[Cell | Text, ...] = (Cell(Die(dice.die), big=True), *[Die(dice.save)] * own_saves, step)
        name = join(bold(figure.name), muted(f" {label(figure.stats['tier'])}"))
        if alike and not armed_alike:
            name, detail = join(bold(figure.name), " ", muted(common_sheets.armament(figure))), ()
        if not detail and figure.count <= _TICKS_BESIDE_NAME:
            rows.append(row(join(Ticks(figure.count), " ", name), *cells))
        else:
            rows.append(row(name, *cells, note=join(Ticks(figure.count), " ", detail)))
    columns = (
        Column("Figures", "left", 1, wraps=True),
        Column("Attack", "left", 0.2),
        *[Column("Save", "left", 0.2)] * own_saves,
        Column("Step"),
    )
    return Table(columns, tuple(rows)), summary


def _movement(rules: Rules, figure: Figure) -> dict[str, str]:
    profile = profile_of(rules, figure)
    rough = {"Rough": wording.rough_move(rules, profile.move)} if profile.type.slowed else {}
    return {"Melee": wording.bonus(rules, profile), "Move": inches(profile.move), **rough}


@cached_by_rules
def _weapons(rules: Rules, weapons: tuple[Weapon, ...], heading: str) -> tuple[Block, ...]:
    if not weapons:
        return (Paragraph(prose("**Unarmed,** so it does not shoot.")),)
    columns = (
        Column(heading, "left", 1, wraps=True),
        Column("Shots", grow=0.2),
        Column("Range", grow=0.2),
        Column("Foe saves", "right"),
    )
    rows = [_weapon_row(rules, weapon) for weapon in weapons]
    used = [rules.weapons[key] for key in dict.fromkeys(str(weapon.weapon) for weapon in weapons)]
    light = [label(rule.key) for rule in used if not rule.harms_large]
    if len(light) > 1 and rules.types_where(large=True):  # One line serves them all.
        limit = Paragraph(f"{capital(series(light))} cannot harm large.", small=True)
        return Table(columns, tuple(rows)), limit
    return (Table(columns, tuple(_weapon_row(rules, weapon, says_limit=True) for weapon in weapons)),)


@cached_by_rules
def _weapon_row(rules: Rules, weapon: Weapon, *, says_limit: bool = False) -> Row:
    rule = rules.weapons[str(weapon.weapon)]
    counts_as = "" if weapon.name == weapon.weapon else label(rule.key)
    limit = (
        "cannot harm large" if says_limit and not rule.harms_large and rules.types_where(large=True) else ""
    )
    note = capital(" · ".join(filter(None, (counts_as, wording.traits(rules, rule), limit))))
    save = chances.save(rules, anyone(rules, save=rules.save_dice[0]), rule).needed
    return row(bold(weapon.title), str(rule.shots), wording.reach(rule), bold(f"{save}+"), note=note)


@cached_by_rules
def _saves(rules: Rules, armours: tuple[str, ...], kinds: tuple[FigureType, ...]) -> Table:
    dice = sorted({rules.armour[armour] for armour in armours})
    targets = [anyone(rules, save=die) for die in dice]
    causes: dict[int, dict[str, WeaponRule | str]] = {}
    for name, threat in _threats(rules, kinds):
        causes.setdefault(chances.save(rules, targets[0], threat).needed, {})[name] = threat
    rows = []
    for number, threats in sorted(causes.items()):
        safe = [chances.save(rules, target, next(iter(threats.values()))).chance for target in targets]
        hits = capital(", ".join(threats))
        if len(dice) > 2:
            rows.append(row(Cell(bold(f"{number}+"), big=True), *map(wording.save_chance, safe), note=hits))
        elif any(safe):
            rows.append(row(Cell(bold(f"{number}+"), big=True), hits, *map(wording.save_chance, safe)))
        else:
            rows.append(
                row(
                    Cell(muted(f"{number}+"), big=True),
                    join(f"{hits}: ", wording.NO_SAVE),
                    *["—"] * len(dice),
                )
            )
    against = Column("Against", "left", 1, wraps=True)
    if len(dice) > 2:
        return Table((Column("Save on", "left"), *wording.die_columns(dice)), tuple(rows))
    if len(dice) > 1:
        return Table(
            (Column("Save", "left"), against, *(Column(Die(d), "right") for d in dice)), tuple(rows), 2
        )
    lead = Stat("Save", Die(dice[0]), capital(", ".join(map(label, armours))))
    return Table((Column("Roll", "left"), against, Column("Safe", "right")), tuple(rows), 2, lead)


def _threats(rules: Rules, kinds: tuple[FigureType, ...]) -> Iterator[tuple[str, WeaponRule | str]]:
    """All that these figures may have to save against, each with its name."""
    for weapon in rules.weapons.values():
        if any(chances.harms(weapon, Profile(kind)) for kind in kinds):
            yield label(weapon.key), weapon
    if rules.has_ram and not all(kind.large for kind in kinds):
        yield "ram", "ram"
    if rules.has_siege:
        yield "building", "building"
    yield "any shot in a bunker", "bunker"


@cached_by_rules
def _abilities(rules: Rules, kinds: tuple[FigureType, ...], several_weapons: bool) -> tuple[Paragraph, ...]:
    paragraphs = []
    for kind in kinds:
        if sentences := " ".join(_sentences(rules, kind, several_weapons)):
            who: Text = bold(f"{title(kind.key)}. ") if len(kinds) > 1 else ""
            paragraphs.append(Paragraph(join(who, prose(sentences))))
    return tuple(paragraphs)


def _sentences(rules: Rules, kind: FigureType, several_weapons: bool) -> Iterable[str]:
    if kind.large:
        harmless = [label(weapon.key) for weapon in rules.weapons.values() if not weapon.harms_large]
        yield f"**Large:** immune to {', '.join(harmless)}." if harmless else "**Large.**"
    if kind.large and rules.has_ram:
        yield f"May **ram** instead of moving: small figures in its path save on {rules.saves['ram']}+."
    if kind.pushes:
        yield (
            f"Melee only **pushes** them {inches(rules.push_back)}."
            if kind.large
            else (f"In melee it only **pushes** small figures {inches(rules.push_back)}.")
        )
    if several_weapons:
        yield "Fires **every gun**." if kind.fires_all else "Uses **one weapon** a phase."
