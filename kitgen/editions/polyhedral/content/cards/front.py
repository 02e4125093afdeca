"""A unit card's front. Each die stands beside the numbers that it is rolled against."""

from collections.abc import Iterable
from functools import lru_cache

from kitgen.core.document.blocks import Block, Cell, Column, Face, Paragraph, Row, Stat, StatRow, Table, row
from kitgen.core.document.text import Die, Span, Text, Ticks, bold, join, muted, prose, separated
from kitgen.core.numbers import inches
from kitgen.core.roster import Figure, Unit, Weapon
from kitgen.core.words import capital, label, series, title
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.odds import exact as odds
from kitgen.editions.polyhedral.profile import fighter, move_of
from kitgen.editions.polyhedral.rules.model import FigureType, Rules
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
    stats = _stats(rules, tier, kind, move_of(rules, figure), bool(weapons))
    foot = _foot(rules.step(rules.tiers[tier]) if weapons else None, figure.count)
    return Face(f"{title(tier)} {label(kind.key)}", (stats, *rest), foot=(foot,))


@cached_by_rules
def _stats(rules: Rules, tier: str, kind: FigureType, move: float, armed: bool) -> StatRow:
    die, rough = rules.tiers[tier], wording.rough_move(rules, move) if kind.slowed else inches(move)
    needs = {position: rules.to_hit[position] for position in ("open", "cover") if armed}
    return StatRow(
        (
            Stat("Attack", Die(die)),
            *(
                Stat(where, f"{need}+", "to hit" if need <= die else "can’t hit")
                for where, need in needs.items()
            ),
            Stat("Melee", wording.bonus(kind), "bonus"),
            Stat("Move", inches(move), f"{rough} rough", strong=False),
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
    shared = {
        "Hit open": f"{rules.to_hit['open']}+",
        "Cover": f"{rules.to_hit['cover']}+",
        **(movements[0] if alike else {}),
    }
    summary = Table(
        tuple(Column(head, grow=1) for head in shared),
        (row(*(Cell(bold(value), big=True) for value in shared.values())),),
    )
    rows = []
    for figure, movement in zip(figures, movements, strict=True):
        dice = fighter(rules, figure)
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
    kind, move = rules.types[figure.stats["type"]], move_of(rules, figure)
    rough = {"Rough": wording.rough_move(rules, move)} if kind.slowed else {}
    return {"Melee": wording.bonus(kind), "Move": inches(move), **rough}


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
    return row(bold(weapon.title), str(rule.shots), wording.reach(rule), bold(f"{rule.save}+"), note=note)


@cached_by_rules
def _saves(rules: Rules, armours: tuple[str, ...], kinds: tuple[FigureType, ...]) -> Table:
    dice = sorted({rules.armour[armour] for armour in armours})
    causes: dict[int, list[str]] = {}
    for weapon in rules.weapons.values():
        if any(odds.harms(weapon, kind) for kind in kinds):
            causes.setdefault(weapon.save, []).append(label(weapon.key))
    if rules.has_ram and not all(kind.large for kind in kinds):
        causes.setdefault(rules.saves["ram"], []).append("ram")
    if rules.has_siege:
        causes.setdefault(rules.saves["building"], []).append("building")
    causes.setdefault(rules.saves["bunker"], []).append("any shot in a bunker")
    rows = []
    for number, names in sorted(causes.items()):
        chances, hits = [odds.pass_chance(die, number) for die in dice], capital(", ".join(names))
        if len(dice) > 2:
            rows.append(
                row(Cell(bold(f"{number}+"), big=True), *map(wording.save_chance, chances), note=hits)
            )
        elif any(chances):
            rows.append(row(Cell(bold(f"{number}+"), big=True), hits, *map(wording.save_chance, chances)))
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
