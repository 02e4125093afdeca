"""Settles which rules a roster follows, and loads each set of them once."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from kitgen.core.edition import Edition, RosterWords
from kitgen.core.problems import KitgenError, Place, Problems, option
from kitgen.core.schema.fields import Values
from kitgen.core.schema.values import Scalar
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.rules import DEFAULT_EDITION, edition_named, is_meant_as_rules, load_rules
from kitgen.reading.roster.reader import stats_used
from kitgen.reading.source import FileArgument, Source, source_of
from kitgen.reading.tables.headings import Headings

STAT_HEADINGS = Headings(
    {key: names for source in EDITIONS.values() for key, names in source.stat_names.items()},
    [hint for source in EDITIONS.values() for hint in source.stat_hints.items()],
    [source.signature for source in EDITIONS.values()],
)
"""The headings by which a table's columns of stats are known, in every edition."""


class RulesChooser:
    """Finds the rules for each roster of a run. `override` replaces whatever they name."""

    def __init__(self, override: FileArgument | None, problems: Problems, touched: set[Path]) -> None:
        self._override, self._problems, self._touched = override, problems, touched
        self._editions: dict[tuple[FileArgument, Source | None], tuple[Edition | None, Problems]] = {}

    def edition(self, top: Values, roster: Source) -> Edition | None:
        """Return a roster's rules, or report why they cannot be loaded and return None.

        They are the override, else the rules that it names, else the edition that its stats suggest.
        """
        if self._override is not None:
            return self._load_and_report(self._override)
        if "rules" in top:
            return self._load_and_report(top["rules"], roster, top.places["rules"])
        if not top.lacks("rules"):
            return None
        return self._load_and_report(_edition_suggested_by(stats_used(top.get("units"), STAT_HEADINGS)))

    def file(self, top: Values, roster: Source) -> Source | None:
        """Return the house-rules file that `edition` has loaded, or None for an edition's own rules."""
        named = top.get("rules") if self._override is None else self._override
        if named is None or (not isinstance(named, Source) and edition_named(str(named))):
            return None
        return roster.beside(str(named)) if self._override is None else source_of(named)

    def peek(self, named: Scalar | None, stats: Collection[str], roster: Source) -> Edition:
        """Return the rules as `edition` does, but report nothing, and use an edition if they are bad."""
        found = None
        if self._override is not None:
            found, _ = self._load_once(self._override)
        elif named:
            found, _ = self._load_once(named.text, roster, named.place)
        return found or self._load_once(_edition_suggested_by(stats))[0] or load_rules()

    def _load_and_report(
        self, rules: FileArgument, beside: Source | None = None, place: Place | None = None
    ) -> Edition | None:
        edition, problems = self._load_once(rules, beside, place)
        self._problems.add(*problems)
        return edition

    def _load_once(
        self, rules: FileArgument, beside: Source | None = None, place: Place | None = None
    ) -> tuple[Edition | None, Problems]:
        """Return the rules, or None if they are bad, with their problems. The answer is remembered."""
        folder = replace(beside, path=beside.path.parent) if beside and rules not in EDITIONS else None
        key = rules, folder
        if key not in self._editions:
            problems, edition = Problems(), None
            try:
                edition = load_rules(rules, problems, beside=beside, place=place, touched=self._touched)
            except KitgenError as error:
                problems.add(*error.problems)
                # A wrong name is tried again, so that each roster that gives it has its own line reported.
                if any(problem.place == place for problem in error.problems):
                    return None, problems
            self._editions[key] = edition, problems
        return self._editions[key]


def _edition_suggested_by(stats: Collection[str]) -> str:
    """Return the one edition whose telltale stat is among these, or else the default."""
    signed = [key for key, source in EDITIONS.items() if source.signature in stats]
    return signed[0] if len(signed) == 1 else DEFAULT_EDITION


@dataclass(frozen=True)
class TableRules:
    """What the reader of one file's tables may ask about the rules."""

    chooser: RulesChooser
    roster: Source

    def words(self, named: Scalar | None, stats: Collection[str]) -> RosterWords:
        """Return the stats and weapons of the rules that a table names, or that its stats suggest."""
        return self.chooser.peek(named, stats, self.roster).roster_words()

    def names_rules(self, typed: str) -> bool:
        """Whether a cell's text is meant as the name of some rules."""
        return is_meant_as_rules(typed, self.roster)


def other_editions_stats(edition: Edition) -> dict[str, str]:
    """Return the stats that only other editions have, each with what to tell a roster that gives it."""
    own = EDITIONS[edition.key].stat_names
    return {
        key: f"It belongs to the {source.key} edition, and this roster follows the {edition.key} one: "
        f"delete it, or write 'rules: {source.key}' at the top (in a table, add a 'rules' column). "
        f"{option('rules')} overrides that."
        for source in EDITIONS.values()
        for key in source.stat_names
        if key not in own
    }
