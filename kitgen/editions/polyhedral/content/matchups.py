"""What each unit of one army needs against each unit of another."""

from kitgen.core.blocks import Block, Cell, Column, Paragraph, Row, Table, row
from kitgen.core.numbers import inches, percent
from kitgen.core.problems import Problem, quoted
from kitgen.core.roster import Figure, Roster
from kitgen.core.text import Die, Text, bold, join, muted
from kitgen.core.words import label, title
from kitgen.editions import pieces, texts
from kitgen.editions.polyhedral import odds
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.figures import Fighter, fighter
from kitgen.editions.polyhedral.rules import FigureType, Rules, WeaponRule

_Brawler = tuple[int, int, bool, bool]
"""Tier die, melee bonus, large, pushes."""


def matchups(rules: Rules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    return (
        *_shooting(rules, attacker, defender),
        *pieces.warnings(blind_spots(rules, attacker, defender)),
        *_melee(rules, attacker, defender),
        *_ramming(rules, attacker, defender),
        *texts.odds_caveat(rules),
    )


def blind_spots(rules: Rules, attacker: Roster, defender: Roster) -> list[Problem]:
    weapons = {
        rules.weapons[str(w.weapon)] for unit in attacker.units for f in unit.figures for w in f.weapons
    }

    def in_danger(figure: Figure) -> bool:
        kind, save = rules.types[figure.stats["type"]], rules.armour[figure.stats["armour"]]
        return any(odds.harms(weapon, kind) and odds.pass_chance(save, weapon.save) < 1 for weapon in weapons)

    return [
        Problem(
            unit.place,
            f"{attacker.name} has no weapon that harms {quoted(pieces.line_name(unit.name, unit, figure))}",
            "It will have to charge it.",
            "warning",
        )
        for unit in defender.units
        for figure in unit.figures
        if not in_danger(figure)
    ]


def _shooting(rules: Rules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    def guns(figure: Figure) -> list[tuple[tuple[int, str], str]]:
        die = fighter(rules, figure).die
        return [((die, str(w.weapon)), "" if w.name == w.weapon else f" ({w.name})") for w in figure.weapons]

    firers = pieces.profiles(attacker, guns)
    targets = pieces.profiles(
        defender, lambda f: [((fighter(rules, f).type.large, fighter(rules, f).save), "")]
    )
    heading = pieces.matchup_heading(attacker, "shoots at", defender)
    if not firers:
        return heading, Paragraph("This army has no weapons.")
    rows = []
    for (die, key), names in sorted(firers.items(), key=lambda firer: -firer[0][0]):
        weapon = rules.weapons[key]
        about = [
            f"{weapon.shots} shots" if weapon.shots.most > 1 else "",
            inches(weapon.range) if weapon.range else "",
        ]
        hit = Cell(
            join(Die(die), f" {rules.to_hit['open']}+ / {rules.to_hit['cover']}+"), f"step {rules.step(die)}"
        )
        cells = [_shot(rules, die, weapon, large, save) for large, save in sorted(targets)]
        rows.append(row(Cell(names, " · ".join(filter(None, (title(key), *about)))), hit, *cells))
    columns = [
        pieces.target_column(names, join(Die(save), muted(" large") if large else ""))
        for (large, save), names in sorted(targets.items())
    ]
    how = "Each pair of figures is for the open / for cover: the roll to hit, then the chance that one weapon kills one figure."
    firer_columns = (Column("Firer and weapon", "left", 1.2, wraps=True), Column("To hit", "left"))
    return heading, Paragraph(how, leads=True), Table((*firer_columns, *columns), tuple(rows), repeated=2)


def _shot(rules: Rules, die: int, weapon: WeaponRule, large: bool, save: int) -> Cell:
    if large and not weapon.harms_large:
        return Cell("—", "cannot harm", shade=0)
    in_open, in_cover = (
        odds.kill_chance(rules, die, weapon, save, position) for position in ("open", "cover")
    )
    saving = f"saves {weapon.save}+" if odds.pass_chance(save, weapon.save) else "no save"
    return Cell(join(bold(percent(in_open)), f" / {percent(in_cover)}"), saving, shade=float(in_open))


def _brawlers(rules: Rules, roster: Roster) -> list[tuple[Fighter, Text]]:
    kinds: dict[_Brawler, FigureType] = {}

    def key(figure: Figure) -> list[tuple[_Brawler, str]]:
        dice = fighter(rules, figure)
        found = (dice.die, dice.type.melee, dice.type.large, dice.type.pushes)
        kinds[found] = dice.type
        return [(found, "")]

    ordered = sorted(
        pieces.profiles(roster, key).items(), key=lambda group: (group[0][2], group[0][1], group[0][0])
    )
    return [(Fighter(kinds[found], found[0]), names) for found, names in ordered]


def _roll(brawler: Fighter) -> Text:
    return join(Die(brawler.die), f" {wording.bonus(brawler.type)}" if brawler.type.melee else "")


def _melee(rules: Rules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    foes = _brawlers(rules, defender)
    rows = tuple(
        row(names, _roll(own), *(_fight(own, foe) for foe, _ in foes))
        for own, names in _brawlers(rules, attacker)
    )
    columns = (Column("Charger", "left", 1.2, wraps=True), Column("Rolls", "left"))
    return (
        pieces.matchup_heading(attacker, "charges", defender),
        Paragraph(
            "One figure against one: the charger’s chance to win, and below it the chance that it loses.",
            leads=True,
        ),
        Table(
            (*columns, *(pieces.target_column(names, _roll(foe)) for foe, names in foes)), rows, repeated=2
        ),
    )


def _fight(own: Fighter, foe: Fighter) -> Cell:
    if own.type.large and not foe.type.large:
        return Cell(muted("rams"), "see below", shade=0)
    win = odds.win_chance(own.die, own.type.melee - foe.type.melee, foe.die)
    won = "push" if odds.pushes(own.type, foe.type) else "kill"
    lost = "pushed" if odds.pushes(foe.type, own.type) else "dies"
    return Cell(join(bold(percent(win)), f" {won}"), f"{percent(1 - win)} {lost}", shade=float(win))


def _ramming(rules: Rules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    rammers = pieces.profiles(attacker, lambda f: [(True, "")] if fighter(rules, f).type.large else [])
    victims = pieces.profiles(
        defender, lambda f: [] if fighter(rules, f).type.large else [(fighter(rules, f).save, "")]
    )
    if not rammers or not victims:
        return ()
    needed = rules.saves["ram"]
    cells = (
        texts.shaded(
            odds.ram_chance(rules, save), f"saves {needed}+" if odds.pass_chance(save, needed) else "no save"
        )
        for save in sorted(victims)
    )
    rows: tuple[Row, ...] = (row(rammers[True], *cells),)
    columns = (pieces.target_column(names, Die(save)) for save, names in sorted(victims.items()))
    large = ", ".join(label(kind.key) for kind in rules.types_where(large=True))
    return (
        pieces.matchup_heading(attacker, "rams", defender),
        Paragraph(
            f"The chance that each figure in the path dies. A large one ({large}) stops the ram in a melee.",
            leads=True,
        ),
        Table((Column("Rammer", "left", 1.2, wraps=True), *columns), rows),
    )
