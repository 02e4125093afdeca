"""The library. Nothing here prints or exits; bad input raises KitgenError, with every problem found."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from kitgen.cli.flags import with_flags
from kitgen.core import limits
from kitgen.core.problems import KitgenError, Problems
from kitgen.jobs.analysis import rolls
from kitgen.jobs.analysis.balance.results import Balance, League
from kitgen.jobs.analysis.costs import ArmyCost, army_cost
from kitgen.jobs.analysis.questions import Asked, Odds, ask
from kitgen.jobs.loading.armies import Army, load_armies
from kitgen.jobs.output.results import Build

File = str | os.PathLike[str]


@contextmanager
def _naming_flags() -> Iterator[None]:
    """The library's problems read just as the command's do."""
    try:
        yield
    except KitgenError as error:
        raise KitgenError(with_flags(error.problems)) from None


@_naming_flags()
def load(path: File, *, rules: File | None = None) -> list[Army]:
    """The armies in a roster file, a folder, or FILE:Name. `rules` overrides their own."""
    loaded = load_armies([os.fspath(path)], _name(rules))
    loaded.raise_errors()
    return loaded.armies


def points(path: File, *, rules: File | None = None) -> list[ArmyCost]:
    """What each army at `path` costs by kitgen's estimate, unit by unit."""
    return [army_cost(army.roster, army.edition) for army in load(path, rules=rules)]


@_naming_flags()
def balance(
    *paths: File,
    scenario: File | None = None,
    games: int = limits.USUAL_GAMES,
    seed: int | None = None,
    rules: File | None = None,
    advice: bool = True,
    workers: int = 1,
    output: File | None = None,
) -> Balance | League:
    """Plays two armies against each other, or every army in a folder against every other.

    With `output` it also writes balance.pdf in that folder.
    """
    from kitgen.jobs.analysis.balance.loading import load_job

    job = load_job(
        _several(paths),
        Problems(),
        scenario=_name(scenario),
        rules=_name(rules),
        games=games,
        seed=seed,
        advice=advice,
    )
    for _ in job.steps(workers):
        pass
    if output is not None:
        from kitgen.jobs.analysis.balance.report import print_options, write_balance

        write_balance(job, print_options(job, {}, Problems()), Path(output))
    return job.result


@_naming_flags()
def build(
    paths: File | Iterable[File],
    output: File = "output",
    *,
    rules: File | None = None,
    only: str | Iterable[str] = (),
    units: str | Iterable[str] = (),
    workers: int = 1,
    **options: object,
) -> Build:
    """Writes a kit for each roster. `options` are the print options, such as paper="letter".

    A bad roster does not stop the others: their kits are written before KitgenError is raised.
    """
    from kitgen.jobs.build import build_kits

    result = build_kits(
        _several(paths),
        Path(output),
        rules=_name(rules),
        only=_several(only),
        units=_several(units),
        flags=options,
        workers=workers,
    )
    if not result.succeeded:
        raise KitgenError(result.problems)
    result.problems = with_flags(result.problems)
    return result


@_naming_flags()
def compute(
    action: str,
    attacker: str | Iterable[str] = (),
    target: str | Iterable[str] = (),
    *,
    weapon: str | None = None,
    position: str | None = None,
    rules: File | None = None,
) -> Odds:
    """The exact chance of each outcome of shoot, melee, ram or building. Fighters are SPECs, as typed."""
    return _asked(action, attacker, target, weapon, position, rules).odds()


@_naming_flags()
def roll(
    action: str,
    attacker: str | Iterable[str] = (),
    target: str | Iterable[str] = (),
    *,
    weapon: str | None = None,
    position: str | None = None,
    rules: File | None = None,
    seed: int | None = None,
) -> rolls.Rolled:
    """Settles the action with dice. Without a seed one is picked, and the result holds it."""
    asked = _asked(action, attacker, target, weapon, position, rules)
    return rolls.roll_once(asked.contest, rolls.chosen_seed(seed))


def _asked(
    action: str,
    attacker: str | Iterable[str],
    target: str | Iterable[str],
    weapon: str | None,
    position: str | None,
    rules: File | None,
) -> Asked:
    attackers, targets = _several(attacker), _several(target)
    return ask(action, attackers, targets, weapon=weapon, position=position, rules=_name(rules))


def _name(rules: File | None) -> str | None:
    return None if rules is None else os.fspath(rules)


def _several(given: File | Iterable[File]) -> list[str]:
    return [os.fspath(one) for one in ([given] if isinstance(given, str | os.PathLike) else given)]
