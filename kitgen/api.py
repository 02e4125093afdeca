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
from kitgen.jobs.analysis.questions import Odds, ParsedQuestion, parse_question
from kitgen.jobs.loading.armies import Army, load_armies
from kitgen.jobs.output.results import Build

File = str | os.PathLike[str]


@contextmanager
def _errors_with_flags() -> Iterator[None]:
    """Spell the options in a KitgenError as flags, so that it reads just as the command's message does."""
    try:
        yield
    except KitgenError as error:
        raise KitgenError(with_flags(error.problems)) from None


@_errors_with_flags()
def load(path: File, *, rules: File | None = None) -> list[Army]:
    """Return the armies in a roster file, a folder, or FILE:Name. `rules` overrides their own."""
    loaded = load_armies([os.fspath(path)], _path_text(rules))
    loaded.raise_errors()
    return loaded.armies


def points(path: File, *, rules: File | None = None) -> list[ArmyCost]:
    """Return what each army at `path` costs by kitgen's estimate, unit by unit."""
    return [army_cost(army.roster, army.edition) for army in load(path, rules=rules)]


@_errors_with_flags()
def balance(
    *paths: File,
    scenario: File | None = None,
    games: int = limits.USUAL_GAMES,
    seed: int | None = None,
    rules: File | None = None,
    whose: str | None = None,
    advice: bool = True,
    workers: int = 1,
    output: File | None = None,
    measure: str | None = None,
) -> Balance | League:
    """Play two armies against each other, or every army in a folder against every other.

    With `output` it also writes balance.pdf in that folder, with distances in `measure`, such as "cm".
    """
    from kitgen.jobs.analysis.balance.loading import load_balance_job

    job = load_balance_job(
        _as_texts(paths),
        Problems(),
        scenario=_path_text(scenario),
        rules=_path_text(rules),
        whose=whose,
        games=games,
        seed=seed,
        advice=advice,
    )
    if output is not None:
        from kitgen.jobs.analysis.balance import report

        print_options = report.load_print_options(job, {"measure": measure}, Problems())
    for _ in job.steps(workers):
        pass
    if output is not None:
        report.write_balance(job, print_options, Path(output))
    return job.result


@_errors_with_flags()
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
    """Write a kit for each roster. `options` are the print options, such as paper="letter".

    A bad roster does not stop the others: their kits are written before KitgenError is raised.
    """
    from kitgen.jobs.build import build_kits

    result = build_kits(
        _as_texts(paths),
        Path(output),
        rules=_path_text(rules),
        only=_as_texts(only),
        units=_as_texts(units),
        flags=options,
        workers=workers,
    )
    if not result.succeeded:
        raise KitgenError(result.problems)
    result.problems = with_flags(result.problems)
    return result


@_errors_with_flags()
def compute(
    action: str,
    attacker: str | Iterable[str] = (),
    target: str | Iterable[str] = (),
    *,
    weapon: str | None = None,
    position: str | None = None,
    rules: File | None = None,
    whose: str | None = None,
) -> Odds:
    """Return the exact chance of each outcome of an action: shoot, melee, ram or building.

    Attackers and targets are written as on the command line, such as "elite,x3" or "army.yaml:Rangers".
    """
    return _read_question(action, attacker, target, weapon, position, rules, whose).odds()


@_errors_with_flags()
def roll(
    action: str,
    attacker: str | Iterable[str] = (),
    target: str | Iterable[str] = (),
    *,
    weapon: str | None = None,
    position: str | None = None,
    rules: File | None = None,
    whose: str | None = None,
    seed: int | None = None,
) -> rolls.Rolled:
    """Settle an action with dice. Without a seed one is picked, and the result holds it."""
    asked = _read_question(action, attacker, target, weapon, position, rules, whose)
    return rolls.roll_once(asked.contest, rolls.chosen_seed(seed))


def _read_question(
    action: str,
    attacker: str | Iterable[str],
    target: str | Iterable[str],
    weapon: str | None,
    position: str | None,
    rules: File | None,
    whose: str | None,
) -> ParsedQuestion:
    attackers, targets = _as_texts(attacker), _as_texts(target)
    return parse_question(
        action, attackers, targets, weapon=weapon, position=position, rules=_path_text(rules), whose=whose
    )


def _path_text(path: File | None) -> str | None:
    return None if path is None else os.fspath(path)


def _as_texts(given: File | Iterable[File]) -> list[str]:
    """Return one path or name, or any number of them, as a list of strings."""
    return [os.fspath(one) for one in ([given] if isinstance(given, str | os.PathLike) else given)]
