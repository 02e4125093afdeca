"""Gathers lines of figures into units, and gives each the values that a YAML roster would."""

from collections.abc import Mapping

from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import key_as_words
from kitgen.reading.roster.counted_names import split_counted_name
from kitgen.reading.roster.fields import PER_FIGURE, WHOLE_UNIT_KEYS
from kitgen.reading.roster.lists import split_list
from kitgen.reading.tables.columns.costs import COST_KEYS, sum_cells
from kitgen.reading.tables.contents import number_in
from kitgen.reading.tables.rows.lines import Line, RowRecord
from kitgen.reading.tables.rows.totals import RunningTotals


def group_into_units(lines: list[Line], problems: Problems) -> list[list[Line]]:
    """Group an army's lines into units: the lines of one squad together, and each other line alone."""
    runs: list[list[Line]] = []
    for line in lines:
        above = runs[-1][-1] if runs else None
        same_squad = (
            above and line.follows and line.text("squad") and line.text("squad") == above.text("squad")
        )
        if runs and (line.unit or same_squad):
            runs[-1].append(line)
            continue
        if above and line.follows and len(runs[-1]) == 1 and not line.text("squad"):
            _warn_if_left_out_of_squad(line, above, problems)
        runs.append([line])
    units: list[list[Line]] = []
    squads: dict[str, list[Line]] = {}
    for run in (part for whole in runs for part in _split_repeated_squads(whole, problems)):
        cell, earlier = run[0].cell("squad"), squads.get(run[0].text("squad"))
        if cell and earlier and run[0].text("name") not in (line.text("name") for line in earlier[:500]):
            if earlier is not units[-1]:
                cause = f"this row joins the squad {quoted(cell.text)} further up"
                problems.warn(cell.place, cause, "Move it there, or give this squad a name of its own.")
            earlier += run
            continue
        if cell and earlier:
            remedy = "To have them on one card, put their rows together."
            # With only an empty row between, it may as well be more of the same squad.
            report = problems.warn if earlier is units[-1] and not run[0].follows else problems.note
            report(cell.place, f"{quoted(cell.text)} starts again here, as another squad", remedy)
        if cell:
            squads[run[0].text("squad")] = run
        units.append(run)
    return units


def _warn_if_left_out_of_squad(line: Line, above: Line, problems: Problems) -> None:
    """Warn of a line that may belong to the one-line squad above it."""
    squad, name = above.cell("squad"), line.cell("name")
    if squad and name and above.text("name") not in ("", above.text("squad")):
        cause = (
            f"{quoted(name.text)} is read as a unit of its own, but may belong to {quoted(squad.text)} above"
        )
        problems.warn(name.place, cause, "If it does, put the squad's name on its row too.")


def _split_repeated_squads(run: list[Line], problems: Problems) -> list[list[Line]]:
    """Split a run of lines into several squads where its names repeat, unless one merged cell names it.

    Sergeant, Trooper, Sergeant, Trooper under one name is a squad pasted twice.
    """
    names, first = [line.text("name") for line in run], run[0].cell("squad")
    if not first or names[0] not in names[1:] or first is run[-1].cell("squad"):
        return [run]
    size = names.index(names[0], 1)
    if size == 1 or names != names[:size] * (len(names) // size):
        return [run]
    cause = f"the rows of {quoted(first.text)} repeat, and are read as {len(names) // size} squads"
    problems.warn(run[size].row.first.place, cause, "Name each squad apart, or add up the rows of one.")
    return [run[at : at + size] for at in range(0, len(run), size)]


class UnitWriter:
    """Turns the lines of each of an army's units into the values that a YAML roster would give."""

    def __init__(self, keys: Mapping[str, Scalar], problems: Problems) -> None:
        """`keys` holds each key with its heading's place."""
        self._keys, self._problems = keys, problems
        self._costs_counted: set[Scalar] = set()

    def unit(self, lines: list[Line]) -> tuple[Entries, RunningTotals]:
        """Return the values of the unit that these lines make, and its totals of figures and points."""
        first = lines[0]
        points = self._unit_points(lines)
        records = [{k: cells for k, cells in line.record.items() if k not in COST_KEYS} for line in lines]
        if len(lines) == 1 and "squad" not in first.record:
            whole = records[0] | ({"points": [points]} if points else {})
            return self._to_entries(whole | _price_per_figure(first, points)), _unit_totals(lines, whole)
        whole = {"name": first.record.get("squad") or first.record["name"]}
        self._warn_of_count_in_squad_name(whole["name"][0])
        for key in WHOLE_UNIT_KEYS:
            if cells := list(dict.fromkeys(cell for record in records for cell in record.pop(key, []))):
                whole[key] = (
                    cells if key in ("special_rules", "notes") else [self._agreed_value(key, cells, lines)]
                )
        whole |= {"points": [points]} if points else {}
        figures: list[Node] = [
            self._to_entries({"name": r.pop("squad", whole["name"]), **r}) for r in records
        ]
        unit = self._to_entries(whole)
        unit.pairs.append((Scalar("figures", unit.place), Items(figures, unit.place)))
        return unit, _unit_totals(lines, whole)

    def _warn_of_count_in_squad_name(self, squad: Scalar) -> None:
        if (found := split_counted_name(squad.text)) and found.clear:
            remedy = f"If there are {found.figures} such squads, put that under 'copies'."
            self._problems.warn(squad.place, f"{quoted(squad.text)} is read as the name of one squad", remedy)

    def _unit_points(self, lines: list[Line]) -> Scalar | None:
        """Return a cell with the unit's points: the one cost that its lines give, or the sum of theirs."""
        given = [cell for line in lines for cell in line.record.get("points") or line.record.get("total", [])]
        cells = list(dict.fromkeys(given))
        by_line = lines[-1].own_cost
        if by_line or not cells:
            unpriced = (line for line in lines if not line.record.keys() & {"points", "total"})
            cells += [
                sum_cells(line.record["each"], number_in(line.cell("count")) or 1)
                for line in unpriced
                if "each" in line.record
            ]
        if shared := [cell for cell in cells if cell in self._costs_counted]:
            cause = f"{quoted(shared[0].text)} is merged over several units, and is counted for the first"
            self._problems.warn(shared[0].place, cause, "Give each its own points, or make them one squad.")
            cells = [Scalar("0", cell.place) if cell in shared else cell for cell in cells]
        self._costs_counted.update(cells)
        if len(cells) < 2:
            return cells[0] if cells else None
        alike = len({cell.text for cell in cells}) == 1
        if (
            by_line
            or not given
            or len(lines) == 1
            or (not alike and (_is_inferred_squad(lines) or cells[0].guessed))
        ):
            return sum_cells(cells)
        if alike:
            cause = (
                f"the squad's rows each say {cells[0].text} points, which is taken as the whole squad's cost"
            )
            self._problems.warn(cells[1].place, cause, _remedy_to_use_one_row("points"))
        return self._agreed_value("points", cells, lines)

    def _agreed_value(self, key: str, cells: list[Scalar], lines: list[Line]) -> Scalar:
        """Return the first of a squad's cells for a whole-unit field, and report any other that differs."""
        for cell in cells[1:]:
            fatal = not (_is_inferred_squad(lines) or cell.guessed or cells[0].guessed or key == "icon")
            check_agreed(key, cells[0], cell, _remedy_to_use_one_row(key), self._problems, fatal=fatal)
        return cells[0]

    def _to_entries(self, record: RowRecord) -> Entries:
        """Return a record as keys and values, with several cells for one field made into one value."""
        place = (record.get("name") or next(iter(record.values())))[0].place
        pairs: list[tuple[Scalar, Node]] = []
        for key, cells in record.items():
            value: Node = cells[0]
            if len(cells) > 1 and key == "notes":
                value = Scalar("\n".join(dict.fromkeys(cell.text for cell in cells)), cells[0].place)
            elif len(cells) > 1:
                items: list[Node] = [item for cell in cells if not cell.broken for item in split_list(cell)]
                value = Items(items, cells[0].place)
            pairs.append((self._keys.get(key) or Scalar(key, place), value))
        return Entries(pairs, place, from_table=True)


def _price_per_figure(line: Line, points: Scalar | None) -> RowRecord:
    """Return a row's points as the cost of one figure, if they are just that times its count."""
    cells, figures = line.record.get("each", []), number_in(line.cell("count")) or 1
    each = number_in(cells[0]) if len(cells) == 1 else None
    if not each or not 0 < each * figures < 10**7 or each * figures != number_in(points):
        return {}
    return {"points": [Scalar(f"{cells[0].text} {PER_FIGURE}", cells[0].place)]}


def _is_inferred_squad(lines: list[Line]) -> bool:
    """Whether the squad was inferred from the layout, and no column headed Squad spells it out."""
    return any(line.unit or ((cell := line.cell("squad")) and cell.guessed) for line in lines)


def _remedy_to_use_one_row(key: str) -> str:
    return (
        f"Put the squad's {'total' if key == 'points' else key} on one row, and leave its other rows empty."
    )


def check_agreed(
    key: str, first: Scalar, other: Scalar, remedy: str, problems: Problems, *, fatal: bool = True
) -> None:
    """Report two cells that should say the same and do not: as an error, or a warning if not `fatal`."""
    if first.text.casefold() != other.text.casefold():
        cause = f"{key_as_words(key)} is {quoted(other.text)} here but {quoted(first.text)} at {first.place}"
        report = problems.error if fatal else problems.warn
        report(other.place, cause, remedy)


def _unit_totals(lines: list[Line], whole: RowRecord) -> RunningTotals:
    counts = [number_in(line.cell("count")) if "count" in line.record else 1 for line in lines]
    copies = number_in(whole["copies"][0]) if "copies" in whole else 1
    points = number_in(whole["points"][0]) if "points" in whole else 0
    if copies is None or points is None or None in counts:
        return RunningTotals(None, None, None)
    figures = sum(filter(None, counts))
    return RunningTotals(figures, figures * copies, points * copies)
