"""The turn tracker, for one army or for both sides of a battle."""

from collections.abc import Iterator, Sequence
from functools import partial

from kitgen.core.document.blocks import Band, Block, Cell, Column, Heading, Room, Row, Sheet, Table, row
from kitgen.core.document.text import SPECIAL_MARK, Die, Span, Text, bold, join
from kitgen.core.roster import Roster
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.profile import as_firer, profile_of
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import common_sheets, phase_text, ruling_mark


def turn_tracker(
    rules: PolyhedralRules, rosters: Sequence[Roster], turns: int, log: Sequence[Block]
) -> Sheet:
    """Return the sheet for ticking off each turn's phases and firing steps, over any casualty log."""
    boxes, roomy = [""] * turns, 2.0
    removing = Span("Then remove casualties", tone="accent")
    rolling = join(
        "Roll a ", Die(rules.roll_off), ". Higher moves first.", ruling_mark.ruling(rules, "roll_off")
    )
    moving = f"Declare joint attacks. Move{', ram' if rules.has_ram else ''} and fight."

    def phase_row(name: Text, text: Text) -> Row:
        return row(name, *[text] * len(rosters), *boxes, height=roomy * 0.8)

    shooting: list[Row | Band] = [
        Band(
            bold("Shoot"),
            f"Both sides fire in each step. Hit on {wording.plain_hit_needed(rules, 'open')}+, "
            f"or {wording.plain_hit_needed(rules, 'cover')}+ in cover.",
        ),
    ]
    for step, die in enumerate(rules.steps, 1):
        name = Cell(join(bold(f"Step {step}  "), Die(die)), wording.tier_names(rules, die))
        firing = common_sheets.name_cells(rosters, partial(_units_in_step, rules, die))
        shooting.append(row(name, *firing, *boxes, height=roomy))
        shooting.append(Row(row("", *[removing] * len(rosters), *boxes).cells, nested=True))
    own: dict[str, Sequence[Row | Band]] = {
        "roll_off": [phase_row(bold("Roll off"), rolling)],
        "movement": [phase_row(bold("Move"), moving)],
        "shooting": shooting,
    }
    rows: list[Row | Band] = []
    for phase in rules.order_of_play:
        rows += own.get(phase.name) or [
            phase_row(phase_text.phase_name(rules, phase), phase_text.reminder(phase))
        ]
    columns = (
        Column("Phase", "left"),
        *common_sheets.army_columns(rosters, "Who acts"),
        *common_sheets.turn_columns(turns),
    )
    advice = f"Move a marker down the steps, or tick them off. {ruling_mark.key_for(rolling)}"
    blocks: list[Block] = [
        common_sheets.turn_track(turns),
        Heading("Each turn, in order", aside=advice.rstrip()),
        Table(columns, tuple(rows), repeated=1 + len(rosters)),
    ]
    if log:
        blocks += [Heading("Casualty log"), *log]
    return common_sheets.tracker_sheet(rules, rosters, (*blocks, Room()))


def _units_in_step(rules: PolyhedralRules, die: int, roster: Roster) -> Iterator[Text]:
    """Yield the name of each unit with figures that fire in this die's step, and their shooting rules."""
    for fielded, unit in roster.fielded():
        # A copy's letter stays with its name.
        name = "\u00a0".join(fielded.rsplit(" ", 1)) if unit.copies > 1 else fielded
        firing = [figure for figure in unit.figures if figure.guns and profile_of(rules, figure).die == die]
        aims = [(figure, as_firer(rules, profile_of(rules, figure)).effects.rule_names) for figure in firing]
        marks = (
            f" {SPECIAL_MARK}{rule}"
            + ("" if all(rule in names for _, names in aims) else f" ({figure.name})")
            for figure, own in aims
            for rule in own
        )
        remark = "".join(dict.fromkeys(marks))
        if len(firing) == len(unit.figures):
            yield join(bold(name), f"\u00a0×{unit.count}" if unit.count > 1 else "", remark)
        elif firing:
            lines = ", ".join(
                figure.name + (f"\u00a0×{figure.count}" if figure.count > 1 else "") for figure in firing
            )
            yield join(bold(name), f": {lines}", remark)
