"""What each unit of one army needs against each unit of another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.core.document.blocks import Block, Cell, Column, Heading, Paragraph, Table, row
from kitgen.core.document.text import Die, Text, bold, join, muted
from kitgen.core.numbers import inches, percent, signed
from kitgen.core.problems import Problem, quoted
from kitgen.core.roster import Figure, Roster
from kitgen.core.words import title
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.profile import Profile, anyone, profile_of
from kitgen.editions.polyhedral.rules.model import FigureType, Rules, WeaponRule
from kitgen.editions.shared import common_sheets, rule_text

_POSITIONS = ("open", "cover")
_WINS = {"killed": "kill", "wounded": "wound", "pushed": "push"}
_DEFEATS = {"killed": "dies", "wounded": "wounded", "pushed": "pushed"}
_MOST_TARGETS = 6
_MOST_FOES = 7
"""With more columns than these, the small and the large targets each get a table."""


def matchups(rules: Rules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    return (
        *_shooting(rules, attacker, defender),
        *common_sheets.warnings(blind_spots(rules, attacker, defender)),
        *_melee(rules, attacker, defender),
        *_ramming(rules, attacker, defender),
        *rule_text.odds_caveat(rules),
    )


def blind_spots(rules: Rules, attacker: Roster, defender: Roster) -> list[Problem]:
    figures = (figure for unit in attacker.units for figure in unit.figures)
    guns = {(profile_of(rules, f), rules.weapons[str(w.weapon)]) for f in figures for w in f.weapons}

    def in_danger(target: Profile) -> bool:
        return any(
            chances.kill(rules, firer, weapon, target, position)
            for firer, weapon in guns
            for position in _POSITIONS
        )

    spots = []
    for unit in defender.units:
        safe = [figure for figure in unit.figures if not in_danger(profile_of(rules, figure))]
        whole = len(safe) == len(unit.figures)
        for name in (
            [unit.name] if whole else [common_sheets.line_name(unit.name, unit, figure) for figure in safe]
        ):
            cause = f"{attacker.name} has no weapon that harms {quoted(name)}"
            spots.append(Problem(unit.place, cause, "Only close combat can kill it.", "warning"))
    return spots


def _by_size(sizes: Sequence[bool], most: int) -> list[tuple[set[bool], str]]:
    """Which targets each table has (True for the large ones), with the heading over them."""
    if len(sizes) <= most or len(set(sizes)) == 1:
        return [(set(sizes), "")]
    return [({False}, "Small targets"), ({True}, "Large targets")]


def _target(names: Text, detail: Text, group: str) -> Column:
    return replace(common_sheets.target_column(names, detail), group=group)


def _saving(rules: Rules, target: Profile, against: WeaponRule | str) -> str:
    save = chances.save(rules, target, against)
    return f"saves {save.needed}+" if save.chance else "no save"


def _shooting(rules: Rules, attacker: Roster, defender: Roster) -> Iterator[Block]:
    def guns(figure: Figure) -> list[tuple[tuple[int, str], str]]:
        die = profile_of(rules, figure).die
        return [((die, str(w.weapon)), "" if w.name == w.weapon else f" ({w.name})") for w in figure.weapons]

    firers = sorted(common_sheets.profiles(attacker, guns).items(), key=lambda firer: -firer[0][0])
    targets = common_sheets.profiles(
        defender, lambda f: [((profile_of(rules, f).type.large, profile_of(rules, f).save), "")]
    )
    yield common_sheets.matchup_heading(attacker, "shoots at", defender)
    if not firers:
        yield Paragraph("This army has no weapons.")
        return
    yield Paragraph(
        "Pairs are for a target in the open / in cover. Each cell has the chance that one weapon kills one "
        "figure, and the save to roll on the die above.",
        leads=True,
    )
    for sizes, group in _by_size([large for large, _ in targets], _MOST_TARGETS):
        shown = [(large, save) for large, save in sorted(targets) if large in sizes]
        rows = tuple(
            row(
                *_firer(rules, names, die, rules.weapons[key]),
                *(_shot(rules, die, rules.weapons[key], *target) for target in shown),
            )
            for (die, key), names in firers
            if not group or False in sizes or rules.weapons[key].harms_large
        )
        heads = (
            _target(targets[large, save], join(Die(save), muted(" large") if large else ""), group)
            for large, save in shown
        )
        if rows and len(rows) < len(firers):
            yield Heading("Only these weapons can harm the large targets", minor=True)
        if rows:
            columns = (Column("Firer and weapon", "left", 1.2, wraps=True), Column("To hit", "left"), *heads)
            yield Table(columns, rows, repeated=2)


def _firer(rules: Rules, names: Text, die: int, weapon: WeaponRule) -> tuple[Cell, Cell]:
    about = (
        title(weapon.key),
        f"{weapon.shots} shots" if weapon.shots.most > 1 else "",
        inches(weapon.range) if weapon.range else "",
        f"blast {inches(weapon.blast)}" if weapon.blast else "",
    )
    firer = anyone(rules, die=die)
    needs = " / ".join(f"{chances.hit(rules, firer, position, weapon).needed}+" for position in _POSITIONS)
    hit = Cell(join(Die(die), f" {needs}"), f"step {rules.step(die)}")
    return Cell(names, " · ".join(filter(None, about))), hit


def _shot(rules: Rules, die: int, weapon: WeaponRule, large: bool, save: int) -> Cell:
    firer, target = anyone(rules, die=die), anyone(rules, save=save, large=large)
    in_open, in_cover = (chances.kill(rules, firer, weapon, target, position) for position in _POSITIONS)
    if not in_open and not in_cover:
        return Cell("—", "cannot harm", shade=0)
    pair = join(bold(percent(in_open)), f" / {percent(in_cover)}")
    return Cell(pair, _saving(rules, target, weapon), shade=float(in_open))


def _brawlers(rules: Rules, roster: Roster) -> list[tuple[Profile, Text]]:
    """Figures of different types share a row if their types fight alike."""
    kinds: dict[tuple[bool, int, int, bool], FigureType] = {}

    def key(figure: Figure) -> list[tuple[tuple[bool, int, int, bool], str]]:
        dice = profile_of(rules, figure)
        found = (dice.type.large, dice.type.melee, dice.die, dice.type.pushes)
        kinds[found] = dice.type
        return [(found, "")]

    profiles = common_sheets.profiles(roster, key)
    return [(Profile(kinds[found], found[2]), profiles[found]) for found in sorted(profiles)]


def _roll(rules: Rules, brawler: Profile) -> Text:
    bonus = chances.melee_bonus(rules, brawler)
    return join(Die(brawler.die), f" {signed(bonus)}" if bonus else "")


def _melee(rules: Rules, attacker: Roster, defender: Roster) -> Iterator[Block]:
    chargers, foes = _brawlers(rules, attacker), _brawlers(rules, defender)
    yield common_sheets.matchup_heading(attacker, "charges", defender)
    yield Paragraph(
        "One figure against one: each rolls its die, and the higher total wins. The charger’s chance to "
        "win stands over its chance to lose.",
        leads=True,
    )
    for sizes, group in _by_size([foe.type.large for foe, _ in foes], _MOST_FOES):
        shown = [(foe, names) for foe, names in foes if foe.type.large in sizes]
        rows = tuple(
            row(names, _roll(rules, own), *(_fight(rules, own, foe) for foe, _ in shown))
            for own, names in chargers
            if not group or True in sizes or not own.type.large
        )
        heads = (_target(names, _roll(rules, foe), group) for foe, names in shown)
        if rows:
            columns = (Column("Charger", "left", 1.2, wraps=True), Column("Rolls", "left"), *heads)
            yield Table(columns, rows, repeated=2)


def _fight(rules: Rules, own: Profile, foe: Profile) -> Cell:
    if own.type.large and not foe.type.large:
        return Cell(muted("rams"), "see below", shade=0)
    fight = chances.fight(rules, own, foe)
    win, won, lost = fight.win, _WINS[fight.won], _DEFEATS[fight.lost]
    return Cell(join(bold(percent(win)), f" {won}"), f"{percent(1 - win)} {lost}", shade=float(win))


def _ramming(rules: Rules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    rammers = common_sheets.profiles(
        attacker, lambda f: [(True, "")] if profile_of(rules, f).type.large else []
    )
    victims = common_sheets.profiles(
        defender, lambda f: [] if profile_of(rules, f).type.large else [(profile_of(rules, f).save, "")]
    )
    if not rammers or not victims:
        return ()
    kills = {save: chances.ram(rules, anyone(rules, save=save)) for save in sorted(victims)}
    cells = (
        Cell(bold(percent(chance)), _saving(rules, anyone(rules, save=save), "ram"), shade=float(chance))
        for save, chance in kills.items()
    )
    heads = (common_sheets.target_column(victims[save], Die(save)) for save in kills)
    how = (
        "No roll to hit: each small figure in the path saves, and this is the chance that it dies. A large "
        "one stops the ram in a melee."
    )
    return (
        common_sheets.matchup_heading(attacker, "rams", defender),
        Paragraph(how, leads=True),
        Table((Column("Rammer", "left", 1.2, wraps=True), *heads), (row(rammers[True], *cells),)),
    )
