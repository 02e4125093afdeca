"""Gathers lines of figures into units, and gives each the values that a YAML roster would."""

from collections.abc import Mapping

from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import label
from kitgen.reading.roster.counted_names import counted_name
from kitgen.reading.roster.fields import WHOLE_UNIT_KEYS
from kitgen.reading.roster.lists import split_list
from kitgen.reading.tables.columns.costs import COST_KEYS, added
from kitgen.reading.tables.contents import number_in
from kitgen.reading.tables.rows.lines import Line, Record
from kitgen.reading.tables.rows.totals import RunningTotals


def gather(lines: list[Line], problems: Problems) -> list[list[Line]]:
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
            _check_left_out(line, above, problems)
        runs.append([line])
    units: list[list[Line]] = []
    squads: dict[str, list[Line]] = {}
    for run in (part for whole in runs for part in _repeats(whole, problems)):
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
            say = problems.warn if earlier is units[-1] and not run[0].follows else problems.note
            say(cell.place, f"{quoted(cell.text)} starts again here, as another squad", remedy)
        if cell:
            squads[run[0].text("squad")] = run
        units.append(run)
    return units


def _check_left_out(line: Line, above: Line, problems: Problems) -> None:
    squad, name = above.cell("squad"), line.cell("name")
    if squad and name and above.text("name") not in ("", above.text("squad")):
        cause = (
            f"{quoted(name.text)} is read as a unit of its own, but may belong to {quoted(squad.text)} above"
        )
        problems.warn(name.place, cause, "If it does, put the squad's name on its row too.")


def _repeats(run: list[Line], problems: Problems) -> list[list[Line]]:
    """Sergeant, Trooper, Sergeant, Trooper under one name is a squad pasted twice, unless it is merged."""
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
    def __init__(self, keys: Mapping[str, Scalar], problems: Problems) -> None:
        """`keys` holds each key with its heading's place."""
        self._keys, self._problems = keys, problems
        self._paid: set[Scalar] = set()

    def unit(self, lines: list[Line]) -> tuple[Entries, RunningTotals]:
        first = lines[0]
        points = self._points(lines)
        records = [{k: cells for k, cells in line.record.items() if k not in COST_KEYS} for line in lines]
        if len(lines) == 1 and "squad" not in first.record:
            whole = records[0] | ({"points": [points]} if points else {})
            return self._entries(whole), _tally(lines, whole)
        whole = {"name": first.record.get("squad") or first.record["name"]}
        self._check_name(whole["name"][0])
        for key in WHOLE_UNIT_KEYS:
            if cells := list(dict.fromkeys(cell for record in records for cell in record.pop(key, []))):
                whole[key] = cells if key in ("special_rules", "notes") else [self._agreed(key, cells, lines)]
        whole |= {"points": [points]} if points else {}
        figures: list[Node] = [self._entries({"name": r.pop("squad", whole["name"]), **r}) for r in records]
        unit = self._entries(whole)
        unit.pairs.append((Scalar("figures", unit.place), Items(figures, unit.place)))
        return unit, _tally(lines, whole)

    def _check_name(self, squad: Scalar) -> None:
        if (found := counted_name(squad.text)) and found.clear:
            remedy = f"If there are {found.figures} such squads, put that under 'copies'."
            self._problems.warn(squad.place, f"{quoted(squad.text)} is read as the name of one squad", remedy)

    def _points(self, lines: list[Line]) -> Scalar | None:
        given = [cell for line in lines for cell in line.record.get("points") or line.record.get("total", [])]
        cells = list(dict.fromkeys(given))
        by_line = lines[-1].own_cost
        if by_line or not cells:
            unpriced = (line for line in lines if not line.record.keys() & {"points", "total"})
            cells += [
                added(ln.record["each"], number_in(ln.cell("count")) or 1)
                for ln in unpriced
                if "each" in ln.record
            ]
        if shared := [cell for cell in cells if cell in self._paid]:
            cause = f"{quoted(shared[0].text)} is merged over several units, and is counted for the first"
            self._problems.warn(shared[0].place, cause, "Give each its own points, or make them one squad.")
            cells = [Scalar("0", cell.place) if cell in shared else cell for cell in cells]
        self._paid.update(cells)
        if len(cells) < 2:
            return cells[0] if cells else None
        alike = len({cell.text for cell in cells}) == 1
        if by_line or not given or len(lines) == 1 or (not alike and (_is_loose(lines) or cells[0].guessed)):
            return added(cells)
        if alike:
            cause = (
                f"the squad's rows each say {cells[0].text} points, which is taken as the whole squad's cost"
            )
            self._problems.warn(cells[1].place, cause, _one_row("points"))
        return self._agreed("points", cells, lines)

    def _agreed(self, key: str, cells: list[Scalar], lines: list[Line]) -> Scalar:
        for cell in cells[1:]:
            fatal = not (_is_loose(lines) or cell.guessed or cells[0].guessed or key == "icon")
            check_agreed(key, cells[0], cell, _one_row(key), self._problems, fatal=fatal)
        return cells[0]

    def _entries(self, record: Record) -> Entries:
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


def _is_loose(lines: list[Line]) -> bool:
    """A squad that no column headed Squad spells out."""
    return any(line.unit or ((cell := line.cell("squad")) and cell.guessed) for line in lines)


def _one_row(key: str) -> str:
    return (
        f"Put the squad's {'total' if key == 'points' else key} on one row, and leave its other rows empty."
    )


def check_agreed(
    key: str, first: Scalar, other: Scalar, remedy: str, problems: Problems, *, fatal: bool = True
) -> None:
    if first.text.casefold() != other.text.casefold():
        cause = f"{label(key)} is {quoted(other.text)} here but {quoted(first.text)} at {first.place}"
        (problems.error if fatal else problems.warn)(other.place, cause, remedy)


def _tally(lines: list[Line], whole: Record) -> RunningTotals:
    counts = [number_in(line.cell("count")) if "count" in line.record else 1 for line in lines]
    copies = number_in(whole["copies"][0]) if "copies" in whole else 1
    points = number_in(whole["points"][0]) if "points" in whole else 0
    if copies is None or points is None or None in counts:
        return RunningTotals(None, None, None)
    figures = sum(filter(None, counts))
    return RunningTotals(figures, figures * copies, points * copies)
