"""The parts of cards and sheets that are the same in every edition."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from kitgen.core.document.blocks import (
    Balanced,
    Block,
    Cell,
    Column,
    Heading,
    Paragraph,
    Room,
    Row,
    Sheet,
    Stat,
    StatRow,
    Table,
    row,
)
from kitgen.core.document.drawings import Marker, Markers, Ruler
from kitgen.core.document.text import Badge, Die, Text, Ticks, bold, join, join_with, muted
from kitgen.core.edition import RulesInForce
from kitgen.core.measure import measure_in_use
from kitgen.core.numbers import format_number
from kitgen.core.points import Prices
from kitgen.core.problems import Problem
from kitgen.core.roster import Figure, Roster, Unit
from kitgen.core.words import count_with_noun
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.points_notes import points_notes
from kitgen.editions.shared.rulebook import Rulebook

Key = TypeVar("Key", bound=Hashable)

_SHORT_LIST = 4
_SHORT_LABEL = 24
_RULER_LENGTHS = {"inches": 6, "centimetres": 15}
_MOST_RULERS = 4
_TOKENS_IN_A_ROW = 9
_MOST_TOKENS = 198


def under_rules(rules: RulesInForce, sheet: Sheet) -> Sheet:
    """Return a sheet with the game's name before its kicker, and the rules' imprint at its foot."""
    kicker = " · ".join(filter(None, (rules.game, sheet.kicker)))
    return replace(sheet, kicker=kicker, imprint=rules.imprint, standalone=rules.standalone)


def armament(figure: Figure) -> str:
    """Return the figure's weapons in words, or "Unarmed"."""
    titles = (weapon.title + ("" if weapon.weapon else weapon.kind_in_brackets) for weapon in figure.weapons)
    return ", ".join(titles) or "Unarmed"


def army_totals(roster: Roster) -> str:
    """Return an army's size in one line: its units, its figures and any points."""
    units = count_with_noun(roster.unit_count, "unit")
    points = "" if roster.points is None else f" · {roster.points_in_words}"
    return f"{units} · {count_with_noun(roster.figure_count, 'figure')}{points}"


def army_table(roster: Roster, columns: Sequence[Column], stats: Callable[[Figure], Sequence[Text]]) -> Table:
    """Return the table of an army's units.

    The edition's own `columns`, filled by `stats`, stand between a unit's figures and its points.
    """
    priced = roster.points is not None
    price_column = [Column("Pts", "right", 0.3)] if priced else []
    no_price = [""] if priced else []
    rows: list[Row] = []
    for unit in roster.units:
        price = ["" if unit.points is None else format_number(unit.points)] if priced else []
        specials = _rule_names(unit.all_special_rules if is_single_line(unit) else unit.special_rules)
        name, note = join(bold(unit.name), _copies_note(unit)), join(specials, unit.notes) or ""
        if is_single_line(unit):
            rows.append(row(name, str(unit.count), *stats(unit.figures[0]), *price, note=note))
            continue
        rows.append(row(name, str(unit.count), *[""] * len(columns), *price, note=note))
        rows += [
            Row(
                row(line.name, muted(str(line.count)), *stats(line), *no_price).cells,
                _rule_names(unit.rules_of(line)),
                nested=True,
            )
            for line in unit.figures
        ]
    ends = (Column("Unit", "left", 2, wraps=True), Column("Figs", grow=0.3))
    return Table((*ends, *columns, *price_column), tuple(rows))


def _rule_names(names: Sequence[str]) -> Text:
    return bold(f"{', '.join(names)}. ") if names else ""


def special_rules_in(*rosters: Roster) -> list[str]:
    """Return the names of the special rules that these armies use, each once."""
    return list(
        dict.fromkeys(name for roster in rosters for unit in roster.units for name in unit.all_special_rules)
    )


def _copies_note(unit: Unit) -> Text:
    return muted(f" ({unit.copies}\u00a0units)") if unit.copies > 1 else ""


def is_single_line(unit: Unit) -> bool:
    """Whether the unit is just one line of figures, with no name of its own for that line."""
    return len(unit.figures) == 1 and unit.figures[0].name == unit.name


def line_name(name: str, unit: Unit, figure: Figure) -> str:
    """Return the unit's `name`, followed by the line's if the unit has named lines."""
    return name if is_single_line(unit) else f"{name}: {figure.name}"


def army_sheet(rules: Rulebook, prices: Prices, roster: Roster, table: Table, more: Iterable[Block]) -> Sheet:
    """Return the army list: notes, the table of units, their special rules, and then the edition's `more`."""
    used = special_rules_in(roster)
    specials: tuple[Block, ...] = (
        rule_text.special_rules_heading(rules, used),
        Balanced(rule_text.special_rule_paragraphs(rules, used)),
        *rule_text.odds_caveat(rules, used),
    )
    blocks: tuple[Block, ...] = (
        *((Paragraph(roster.notes),) if roster.notes else ()),
        Heading("Units", aside=f"Total: {army_totals(roster)}"),
        table,
        *points_notes(rules, prices, roster),
        *(specials if used else ()),
        *more,
        Room(),
    )
    return under_rules(rules, Sheet("Army list", roster.name, "", blocks, roster.faction, pages=1))


def dice_row(needs: Mapping[int, int], uses: Mapping[int, Iterable[str]], aside: str) -> tuple[Block, ...]:
    """Return the "Dice to bring" section. `needs` says how many and `uses` what for, by a die's sides."""
    stats = [
        Stat(
            "",
            Die(sides),
            join(
                bold(count_with_noun(needs[sides], "die", "dice")),
                "\n",
                ", ".join(dict.fromkeys(uses[sides])),
            ),
        )
        for sides in sorted(needs)
    ]
    return Heading("Dice to bring", aside=aside), StatRow(tuple(stats))


def turn_columns(turns: int) -> tuple[Column, ...]:
    """Return a column of tick boxes for each turn."""
    return tuple(Column(bold(str(turn)), group="Turn", even=True, boxed=True) for turn in range(1, turns + 1))


def turn_track(turns: int) -> Markers:
    """Return a row of numbered spaces to move the turn marker along."""
    return Markers(tuple(Marker("Turn", str(turn)) for turn in range(1, turns + 1)), track=True)


def name_cells(rosters: Sequence[Roster], names: Callable[[Roster], Iterable[Text]]) -> list[Cell]:
    """Return a cell for each army, listing what `names` gives for it."""
    cells, nobody = [], "Nobody" if len(rosters) > 1 else "None of yours, but the enemy may fire"
    for roster in rosters:
        found = list(names(roster))
        # Two armies' columns are too narrow for two names on a line, so running on would only split them.
        one_to_a_line = len(found) <= _SHORT_LIST or len(rosters) > 1
        # Their names wrap too, so a dot shows where each begins.
        dot = "•\u00a0" if len(rosters) > 1 and len(found) > 1 else ""
        dotted = [join(dot, name) for name in found]
        listed = join_with(dotted, "\n" if one_to_a_line else muted("\u00a0· "))
        cells.append(army_cell(listed, roster, rosters) if listed else Cell(muted(nobody)))
    return cells


def army_cell(text: Text, roster: Roster, rosters: Sequence[Roster]) -> Cell:
    """Return a cell that takes its army's colour if two armies share the table."""
    return Cell(text, side=roster.faction if len(rosters) > 1 else None)


def army_columns(rosters: Sequence[Roster], head: str) -> tuple[Column, ...]:
    """Return a column for each army, headed by its badge and name. A lone army's is headed by `head`."""
    heads = [join(Badge(r.faction), " ", bold(r.name)) if len(rosters) > 1 else head for r in rosters]
    return tuple(Column(head, "left", 1, wraps=True) for head in heads)


def tracker_sheet(rules: Rulebook, rosters: Sequence[Roster], blocks: Iterable[Block]) -> Sheet:
    """Return the turn tracker's sheet, around an edition's own blocks."""
    faction = rosters[0].faction if len(rosters) == 1 else None
    names = " against ".join(roster.name for roster in rosters)
    return under_rules(
        rules, Sheet("Turn tracker", names, "", tuple(blocks), faction, pages=1, one_sided=True)
    )


def tick_boxes(unit: Unit, boxes: Callable[[Figure], tuple[str, ...]]) -> Text:
    """Return a unit's tick boxes, with each line's name before its own."""
    lines = (
        join("" if is_single_line(unit) else box_label(figure.name), Ticks(figure.count, boxes(figure)))
        for figure in unit.figures
    )
    return join_with(lines, "   ")


def box_label(name: str) -> Text:
    """Return the words before some tick boxes. A short label stays on one line with the first of them."""
    return muted((name.replace(" ", "\u00a0") if len(name) <= _SHORT_LABEL else name) + "\u00a0")


def token_count(units: int) -> int:
    """Return how many tokens to print: one for each unit, in whole rows, and at least two rows."""
    return min(_MOST_TOKENS, max(2, math.ceil(units / _TOKENS_IN_A_ROW)) * _TOKENS_IN_A_ROW)


def rulers(longest: float, back: str) -> tuple[Block, ...]:
    """Return a heading and the ruler strips that measure `longest`, with `back` printed on their backs."""
    measure = measure_in_use()
    length = _RULER_LENGTHS[measure.unit]
    count = max(2, min(_MOST_RULERS, math.ceil(longest * measure.length / length)))
    strips = [Ruler(index * length, length, index < count - 1, back) for index in range(count)]
    return Heading("Rulers", aside="Glue each on to the tab of the one before, or use them apart."), *strips


def tokens_sheet(rules: Rulebook, pieces: Iterable[Block]) -> Sheet:
    """Return the sheet of `pieces` to cut out, which start with markers."""
    blocks = (Heading("Markers", aside="Print on card, and cut from this side."), *pieces)
    return under_rules(rules, Sheet("", "Tokens and measures", "", blocks, true_size=True))


def group_alike(roster: Roster, keys: Callable[[Figure], Iterable[tuple[Key, str]]]) -> dict[Key, Text]:
    """Group the figures that play alike, and return each group's names by its key.

    `keys` gives the groups that a figure is in, each with any weapon to name after the figure.
    """
    groups: dict[Key, dict[Text, None]] = {}
    for unit in roster.units:
        found = [list(keys(figure)) for figure in unit.figures]
        for figure, own in zip(unit.figures, found, strict=True):
            for key, weapon in own:
                whole_unit = all((key, weapon) in other for other in found)
                name = bold(unit.name if whole_unit else line_name(unit.name, unit, figure))
                groups.setdefault(key, {})[join(name, muted(f"\u00a0· {weapon}") if weapon else "")] = None
    return {key: join_with(names, (muted(","), "\n")) for key, names in groups.items()}


def matchup_heading(attacker: Roster, verb: str, defender: Roster) -> Heading:
    """Return a heading such as "Goza attacks Harkovia", with each army's badge."""
    return Heading(
        join(
            Badge(attacker.faction), f" {attacker.name} {verb} ", Badge(defender.faction), f" {defender.name}"
        )
    )


def target_column(names: Text, detail: Text) -> Column:
    """Return a matchup table's column for one kind of target."""
    return Column(join(names, "\n", detail), grow=1, even=True, wraps=True)


def warning_paragraphs(spots: Iterable[Problem]) -> list[Paragraph]:
    """Return a paragraph for each warning of a unit that the enemy cannot harm."""
    return [Paragraph(join(bold("Warning. "), f"{spot.cause}. {spot.remedy}")) for spot in spots]


def force_name(unit: Unit, figure: Figure) -> Text:
    """Return a line's name for the brief army list, with the number of copies of its unit."""
    return join(line_name(unit.name, unit, figure), _copies_note(unit))
