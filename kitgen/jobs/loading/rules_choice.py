"""Settles which rules a roster follows, and loads each set of them once."""

from dataclasses import replace
from pathlib import Path

from kitgen.core.edition import Edition
from kitgen.core.problems import KitgenError, Place, Problems, option
from kitgen.core.schema.fields import Values
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.rules import DEFAULT, load_rules
from kitgen.reading.roster.reader import stats_used
from kitgen.reading.source import Named, Source
from kitgen.reading.tables.headings import Headings

HEADINGS = Headings({key: names for source in EDITIONS.values() for key, names in source.stat_names.items()})


class RulesChooser:
    def __init__(self, override: Named | None, problems: Problems, touched: set[Path]) -> None:
        self._override, self._problems, self._touched = override, problems, touched
        self._editions: dict[tuple[Named, Source | None], Edition | None] = {}

    def edition(self, top: Values, roster: Source) -> Edition | None:
        """The override, else the rules that the roster names, else the edition that its stats show."""
        if self._override is not None:
            return self._load(self._override)
        if "rules" in top:
            return self._load(top["rules"], roster, top.places["rules"])
        if not top.lacks("rules"):
            return None
        used = stats_used(top.get("units"), HEADINGS)
        signed = [key for key, source in EDITIONS.items() if source.signature in used]
        return self._load(signed[0] if len(signed) == 1 else DEFAULT)

    def _load(self, rules: Named, beside: Source | None = None, place: Place | None = None) -> Edition | None:
        folder = replace(beside, path=beside.path.parent) if beside and rules not in EDITIONS else None
        key = rules, folder
        if key not in self._editions:
            problems = Problems()
            try:
                self._editions[key] = load_rules(
                    rules, problems, beside=beside, place=place, touched=self._touched
                )
            except KitgenError as error:
                problems.add(*error.problems)
                # A wrong name is tried again, so that each roster that gives it has its own line reported.
                if all(problem.place != place for problem in error.problems):
                    self._editions[key] = None
            self._problems.add(*problems)
        return self._editions.get(key)


def foreign_keys(edition: Edition) -> dict[str, str]:
    """The other editions' stats, each with what to tell a roster that gives it."""
    own = EDITIONS[edition.key].stat_names
    return {
        key: f"It belongs to the {source.key} edition, and this roster follows the {edition.key} one: "
        f"delete it, or write 'rules: {source.key}' at the top (in a table, add a 'rules' column). "
        f"{option('rules')} overrides that."
        for source in EDITIONS.values()
        for key in source.stat_names
        if key not in own
    }
