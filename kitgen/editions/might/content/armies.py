"""The pieces that list an army: its army list, the tracker, and its matchups."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from kitgen.core.document.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Columns,
    Heading,
    Panel,
    Paragraph,
    Room,
    Row,
    Sheet,
    Table,
    row,
)
from kitgen.core.document.text import SPECIAL_MARK, Die, Text, bold, join, muted
from kitgen.core.numbers import inches
from kitgen.core.problems import Problem, quoted
from kitgen.core.roster import Figure, Roster, Unit
from kitgen.core.words import counted
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.profile import Profile, might_of, profile_of
from kitgen.editions.might.rules.model import SITUATIONS, Rules, State
from kitgen.editions.shared import common_sheets, rule_text

_ROOMY_UNITS = 15
_TURNS_SIDE_BY_SIDE = 8


def army(rules: Rules, roster: Roster) -> Sheet:
    def stats(figure: Figure) -> tuple[Text, ...]:
        ranges = (
            wording.might_range(rules, might_of(figure), band) or muted("—") for band in wording.BEST_FIRST
        )
        weapons = common_sheets.armament(figure) if figure.weapons else ""
        profile = profile_of(rules, figure)
        move = rule_text.special(inches(profile.move)) if profile.effects.move else inches(profile.move)
        return bold(str(profile.might)), move, *ranges, weapons

    bands = (
        Column(
            wording.dice(chances.dice(rules, band)),
            grow=0.3,
            group="Against a target of Might"
            + ", before special rules" * bool(common_sheets.special_rules_in(roster)),
            even=True,
        )
        for band in wording.BEST_FIRST
    )
    columns = (
        Column("Might", grow=0.3),
        Column("Move", grow=0.3),
        *bands,
        Column("Weapons", "left", 2, wraps=True),
    )
    shooting = (Heading("Shooting"), wording.success_table(rules))
    more = (
        Columns(shooting, (Heading("Pins and wounds"), wording.results_table(rules)), 0.42),
        *dice_to_bring(rules, [roster]),
    )
    return common_sheets.army_sheet(rules, roster, common_sheets.army_table(roster, columns, stats), more)


def force(roster: Roster) -> Table:
    rows = (
        row(common_sheets.force_name(unit, figure), str(figure.count), bold(str(might_of(figure))))
        for unit in roster.units
        for figure in unit.figures
    )
    return Table((Column("Unit", "left", 1, wraps=True), Column("Figs"), Column("Might")), tuple(rows))


def dice_to_bring(rules: Rules, rosters: Sequence[Roster]) -> tuple[Block, ...]:
    extra = max(
        0, *(profile_of(rules, f).effects.dice for r in rosters for unit in r.units for f in unit.figures)
    )
    needs = {rules.roll_off: len(rosters)} | {
        rules.die: max(len(rosters), max(rules.dice.values()) + rules.close_dice + extra)
    }
    uses: dict[int, list[str]] = {sides: [] for sides in needs}
    uses[rules.die] += ["shooting", "melee"]
    uses[rules.roll_off].append("roll-off")
    return common_sheets.dice_row(needs, uses, "Enough for the largest single attack.")


def tracker(rules: Rules, rosters: Sequence[Roster], turns: int) -> Sheet:
    def named(name: str, unit: Unit) -> Text:
        mights = "/".join(map(str, dict.fromkeys(map(might_of, unit.figures))))
        specials = "".join(f" {SPECIAL_MARK}{rule}" for rule in unit.all_special_rules if rules.effects[rule])
        return join(bold(name), f"\u00a0×{unit.count}", muted(f"  Might\u00a0{mights}"), specials)

    boxes: tuple[Text, ...] = ("",) * turns
    rolling = join(bold("Roll-off. "), "Roll a ", Die(rules.roll_off), ".")
    rows: list[Row | Band] = [
        row(*(rolling, *boxes) * len(rosters), height=1.6),
        Band(bold("Activate"), "One unit each in turn, in any order. Tick it when it has acted."),
    ]
    sides = [
        [common_sheets.sided(named(*fielded), roster, rosters) for fielded in roster.fielded()]
        for roster in rosters
    ]
    height = 1.5 if max(map(len, sides)) <= _ROOMY_UNITS else 0
    rows += [
        row(*(cell for unit in pair for cell in (unit or "", *boxes)), height=height)
        for pair in zip_longest(*sides)
    ]
    columns = (
        column
        for army in common_sheets.army_columns(rosters, "Who acts")
        for column in (army, *common_sheets.turn_columns(turns))
    )
    tables = [Table(tuple(columns), tuple(rows))]
    if len(rosters) > 1 and turns > _TURNS_SIDE_BY_SIDE:
        tables = [_one_side(tables[0], side * (turns + 1), turns + 1) for side in range(len(rosters))]
    blocks: list[Block] = [
        common_sheets.turn_track(turns),
        Heading("Each turn", aside="Our suggested order of play"),
        *rule_text.suggestions(rules, ("activation",)),
        *tables,
    ]
    if len(rosters) == 1:
        log = casualty_log(rules, rosters[0])
        blocks += [Heading("Casualty log"), *log]
    return common_sheets.tracker_sheet(rules, rosters, (*blocks, Room()))


def casualty_log(rules: Rules, roster: Roster) -> tuple[Block, ...]:
    return common_sheets.casualty_log(roster, partial(wording.boxes, rules), "P pinned · W wounded · D dead")


def _one_side(table: Table, start: int, count: int) -> Table:
    rows = (replace(r, cells=r.cells[start : start + count]) if isinstance(r, Row) else r for r in table.rows)
    return Table(table.columns[start : start + count], tuple(rows))


def matchups(rules: Rules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    def alike(roster: Roster, *effects: str) -> list[tuple[Profile, Text]]:
        def key(figure: Figure) -> list[tuple[Profile, str]]:
            return [(Profile(might_of(figure), effects=profile_of(rules, figure).effects.only(*effects)), "")]

        return sorted(common_sheets.profiles(roster, key).items(), key=lambda found: found[0].might)

    firers = alike(attacker, "dice", "ignores_cover", "melee", "reroll hits", "reroll melee")
    targets = alike(defender, "foe_dice", "wounds")

    def cell(own: Profile, foe: Profile) -> Cell:
        band = chances.band_of(rules, own.might, foe.might)
        dice = chances.dice(rules, band, own.effects, foe.effects)
        shooting = rule_text.special(wording.dice(dice), marked=dice != chances.dice(rules, band))
        melee = (
            f"melee {wording.melee_roll(rules, band, own.effects)}{SPECIAL_MARK * bool(own.effects.melee)}"
        )
        return Cell(shooting, melee, min(1, dice / (max(rules.dice.values()) + 1)))

    columns = [common_sheets.target_column(names, muted(_about(rules, foe))) for foe, names in targets]
    rows = (
        row(Cell(names, _about(rules, own)), *(cell(own, foe) for foe, _ in targets)) for own, names in firers
    )
    needed = {situation: chances.success(rules, situation) for situation in SITUATIONS}
    how = (
        f"The dice to shoot with, and the roll that kills in melee. Success is {needed['open']}+ in the "
        f"open and {needed['cover']}+ in cover; within {inches(rules.close_range)} in the open it is "
        f"{needed['close']}+, with {wording.dice(rules.close_dice)} more."
    )
    return (
        common_sheets.matchup_heading(attacker, "attacks", defender),
        Paragraph(how, leads=True),
        Table((Column("Attacker", "left", 1.2, wraps=True), *columns), tuple(rows)),
        *common_sheets.warnings(blind_spots(rules, attacker, defender)),
        Panel(
            "The chance to kill a fresh figure" + ", with no special rules" * bool(rules.effects),
            (wording.kills_table(rules),),
        ),
        *rule_text.odds_caveat(rules, common_sheets.special_rules_in(attacker, defender)),
    )


def _about(rules: Rules, profile: Profile) -> str:
    """Its Might, and what its special rules do that no cell shows."""
    effects = profile.effects
    found = (
        f"cover {chances.success(rules, 'cover', effects)}+" * effects.ignores_cover,
        "re-rolls misses" * ("hits" in effects.rerolls),
        "re-rolls melee" * ("melee" in effects.rerolls),
        f"{counted(effects.wounds, 'wound')} to kill" * bool(effects.wounds),
    )
    return ", ".join((f"Might {profile.might}", *(words + SPECIAL_MARK for words in found if words)))


def blind_spots(rules: Rules, attacker: Roster, defender: Roster) -> list[Problem]:
    """Only house rules can put a figure beyond all shooting."""
    mights = {might_of(figure) for unit in attacker.units for figure in unit.figures}

    def in_danger(target: int) -> bool:
        bands = {chances.band_of(rules, might, target) for might in mights}
        return any(chances.expected_attacks(rules, band, s, State()) for band in bands for s in SITUATIONS)

    cause = "{} cannot kill {} by shooting"
    return [
        Problem(unit.place, cause.format(attacker.name, quoted(unit.name)), "Try melee.", "warning")
        for unit in defender.units
        if not all(in_danger(might_of(figure)) for figure in unit.figures)
    ]
