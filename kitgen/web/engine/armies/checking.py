"""Checks a draft under its rules, and words each problem for the form's field that it is about."""

import posixpath
from dataclasses import dataclass, replace
from pathlib import Path

from kitgen.core.edition import Edition
from kitgen.core.problems import Place, Problem, Problems, quoted
from kitgen.core.roster import Roster, Unit
from kitgen.core.words import key_as_words
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.armies import Army
from kitgen.jobs.loading.auto_points import check_limit, check_muster
from kitgen.jobs.loading.rules import DEFAULT_EDITION
from kitgen.jobs.loading.rules_choice import STAT_HEADINGS
from kitgen.reading.roster.reader import ROSTER, stats_used
from kitgen.reading.source import MemorySource
from kitgen.web.engine.armies.draft_reader import EMPTY_ENTRY, OTHER_LETTERS_REMEDY, DraftReader, path_node
from kitgen.web.engine.armies.drafts import Draft, draft_named, is_left_out
from kitgen.web.engine.armies.file_remarks import file_remarks
from kitgen.web.engine.guides import edition_guide
from kitgen.web.engine.messages import Json, problem_json
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.saving.roster_keys import unit_keys
from kitgen.web.engine.session import LoadedRules, Session

_MUSTER = ("muster",)
"""The path of a warning about the muster. No field has it, so it stands above the list of units."""
_CHOOSE_REMEDY = "Choose another, or add it to the house rules."
_PICTURE_REMEDY = "Choose the picture again, or remove it."
_REMEDIES = {
    ("error", "special_rules"): _CHOOSE_REMEDY,
    ("error", "weapons"): "Choose what each weapon counts as, and check its number.",
    ("error", "photo"): _PICTURE_REMEDY,
    ("error", "emblem"): _PICTURE_REMEDY,
    ("error", "colour"): "Choose a colour.",
    ("warning", "name"): "Give its number of figures.",
}
"""The form's remedies, by severity and key. The reader's own are for someone who edits the file."""


@dataclass(frozen=True)
class CheckedArmy:
    """A draft, with the rules that it follows, the units that could be read, and its problems."""

    draft: Draft
    rules: LoadedRules
    edition: Edition
    """The rules in force: the army's, or if those are faulty, its edition's own."""
    roster: Roster
    """The army, with only the units that have no errors."""
    units: list[Unit | None]
    """One for each unit of the draft: None if it has an error."""
    problems: list[Json]
    uncounted: int = 0
    """How many units have a mistake, in an army that counts points."""
    unfinished_points: float = 0
    """What those units cost at least."""

    @property
    def points(self) -> float | None:
        """The army's cost, or with `uncounted` units the least that it can be."""
        return (self.roster.points or 0) + self.unfinished_points if self.uncounted else self.roster.points

    @property
    def breaks_muster(self) -> bool:
        """Whether it spends more on some figures than the muster allows."""
        return any(one["path"] == list(_MUSTER) and one["severity"] == "warning" for one in self.problems)

    @property
    def rules_file(self) -> str | None:
        return self.rules.file

    @property
    def has_rules_file(self) -> bool:
        """Whether the house rules that it follows are there, sound or not."""
        return self.rules.files.get(self.rules_file or "") is not None

    def army(self) -> Army:
        """Return the army for printing or playing, once `play.pairing.own_obstacles` has found none."""
        files = {name: data for name, data in self.rules.files.items() if data is not None}
        rules = MemorySource(Path(self.rules_file), files) if self.rules_file else None
        return Army(self.roster, self.edition, Path(self.draft.file), "", rules_file=rules)


def checked_army(session: Session, army: str, rules: LoadedRules | None = None) -> CheckedArmy:
    """Find the army or sample that a page names, and check it. `rules` overrides the army's own."""
    holder, name = session.locate(army)
    return check_draft(holder, draft_named(holder, name), rules)


def rules_in_force(
    session: Session, draft: Draft, rules: LoadedRules | None = None
) -> tuple[LoadedRules, Edition]:
    """Return the draft's rules as they loaded, and the edition to read the draft by.

    If those rules are faulty, that is the unchanged edition whose stats the units have.
    """
    rules = rules or session.rules(draft.text("rules") or _edition_from_stats(session, draft), draft.file)
    edition = rules.edition or session.rules(_edition_from_stats(session, draft)).edition
    assert edition
    return rules, edition


def check_draft(
    session: Session, draft: Draft, rules: LoadedRules | None = None, *, priced: bool = True
) -> CheckedArmy:
    """Read a draft's units, cost them, and collect every problem.

    `rules` overrides the army's own. `priced=False` skips the points, which take most of the time under new
    rules.
    """
    rules, edition = rules_in_force(session, draft, rules)
    reader = DraftReader(session, draft, edition, priced)
    roster, located = reader.read_army_keys()
    units: list[Unit | None] = []
    unfinished_points = 0.0
    for number, values in enumerate(draft.units):
        # Under other rules than its own, a unit would show faults that it does not have.
        unit, found = reader.read_unit(values) if rules.edition else (None, [])
        units.append(unit)
        if found and not unit and priced:
            unfinished_points += reader.least_points(values, found)
        located += [(("units", number, *path), problem) for path, problem in found]
    roster = replace(roster, units=tuple(filter(None, units)))
    if all(units):
        limit_problems = Problems()
        check_limit(roster, roster.place, limit_problems)
        remedy = "Give every unit its points, or have them worked out."
        unpriced = roster.priced_count < roster.unit_count
        located += [(("limit",), replace(one, remedy=remedy) if unpriced else one) for one in limit_problems]
    muster_problems = Problems()
    check_muster(roster, edition, roster.place, muster_problems)
    located += [(_MUSTER, problem) for problem in muster_problems]
    counts_points = reader.auto_points or roster.limit is not None or roster.points is not None
    uncounted = units.count(None) if counts_points or unfinished_points else 0
    problems = [
        *map(problem_json, draft.problems),
        *(_army_problem_json(path, problem) for path, problem in located),
        *(file_remarks(session, draft) if priced else ()),
    ]
    checked = CheckedArmy(draft, rules, edition, roster, units, problems, uncounted, unfinished_points)
    return checked if rules.edition else replace(checked, problems=[_rules_problem(checked), *problems])


def _rules_problem(checked: CheckedArmy) -> Json:
    """Return the problem of an army whose house rules cannot be loaded, with where to mend it."""
    if checked.has_rules_file:
        cause, remedy = "this army's house rules have a mistake", "Mend them, or choose other rules."
    elif is_left_out(typed := checked.draft.text("rules")):
        cause = f"this army's house rules, {quoted(posixpath.basename(typed))}, did not come with it"
        remedy = "Import them, or choose other rules."
    else:
        cause, remedy = "this army's house rules are missing", "Bring them back, or choose other rules."
    mend = {"kind": "rules", "file": checked.rules_file if checked.has_rules_file else None}
    return problem_json(Problem(Place(""), cause, remedy), ("rules",)) | {"mend": mend}


def _edition_from_stats(session: Session, draft: Draft) -> str:
    """Return the key of the edition whose stats the units have, or the default if that is unclear."""
    used = {stat for unit in draft.units for stat in _stats_used_by(session, unit)}
    matching = [key for key, source in EDITIONS.items() if source.signature in used]
    return matching[0] if len(matching) == 1 else DEFAULT_EDITION


def _stats_used_by(session: Session, unit: Plain) -> list[str]:
    """Return the stats that a unit gives. They are cached, since every keystroke asks this of every unit."""
    return session.unit_cache.get(
        ("stats", repr(unit)), lambda: list(stats_used(path_node([unit], (), None), STAT_HEADINGS))
    )


def _army_problem_json(path: KeyPath, problem: Problem) -> Json:
    """Return a problem as the form shows it, with a remedy that makes sense there."""
    key = str(path[-1]) if path else ""
    has_choices = any("from" in edition_guide(edition)["fields"].get(key, ()) for edition in EDITIONS)
    remedy = problem.remedy
    if remedy != OTHER_LETTERS_REMEDY:
        usual = _CHOOSE_REMEDY if has_choices and remedy and key != "weapons" else remedy
        remedy = _REMEDIES.get((problem.severity, key), usual)
    answer = problem_json(replace(problem, cause=problem.cause.removeprefix(f"{key}: "), remedy=remedy), path)
    if len(path) == 2 and problem.cause == EMPTY_ENTRY:
        answer["fix"] = {"label": "Remove it", "changes": [{"op": "remove", "path": list(path)}]}
    elif path == ("units",):
        answer["remedy"] = ""
        answer["fix"] = {"label": "Make them a list", "changes": [{"op": "relist", "path": list(path)}]}
    elif problem.place.line:
        # The key itself is wrong. No field shows it, so the page needs another way to mend it.
        answer["remedy"] = ""
        answer["fix"] = _rename_fix(path) or {
            "label": f"Remove “{key}”",
            "changes": [{"op": "set", "path": list(path), "value": None}],
        }
    return answer


def _rename_fix(path: KeyPath) -> Json | None:
    """Return a fix that corrects a misspelt key and keeps its value, or None if no key is like it."""
    names = unit_keys() if len(path) > 1 else ROSTER.names
    meant = None if names.find(str(path[-1])) else names.nearest(str(path[-1]))
    change = {"op": "rename", "path": list(path), "to": meant}
    return {"label": f"Read it as “{key_as_words(meant)}”", "changes": [change]} if meant else None
