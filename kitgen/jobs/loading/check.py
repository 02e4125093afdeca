"""Checks any file that is named: a roster, house rules, a scenario or a campaign."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kitgen.core.problems import KitgenError, Problems
from kitgen.jobs.campaign.loading import load_campaign
from kitgen.jobs.loading.armies import LoadedArmies, load_armies
from kitgen.jobs.loading.rules import load_rules
from kitgen.reading.documents import FileKind
from kitgen.reading.scenario import read_scenario

_READERS: dict[FileKind, Callable[[Path, Problems], object]] = {
    "house-rules": load_rules,
    "scenario": read_scenario,
    "campaign": load_campaign,
}


def check_files(paths: Sequence[str | Path], rules: str | Path | None = None) -> LoadedArmies:
    """Load any kind of file and gather its problems.

    Only those without errors stay in the result's `others`.
    """
    loaded = load_armies(paths, rules, allow_others=True)
    problems = Problems()
    problems.add(*loaded.problems)
    for path, kind in list(loaded.others.items()):
        try:
            _READERS[kind](path, problems)
        except KitgenError as error:
            problems.add(*error.problems)
            loaded.failed.append(str(path))
            del loaded.others[path]
    loaded.problems = list(problems)
    return loaded
