"""Rolls every case that a kit can print, and holds the counts against the exact odds."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from kitgen.core.edition import Edition
from kitgen.core.problems import Invalid, Place
from kitgen.core.questions import Contest
from kitgen.core.rolling import seed_for
from kitgen.kits import statistics
from kitgen.kits.rolls import tally

FALSE_ALARMS = Fraction(1, 1000)
"""The greatest share of runs that may fail though nothing is wrong."""
_MOST_WORKERS = 61  # Windows allows no more.
_ROLLS_PER_TASK = 50_000

_worker_cases: list[Contest] = []
"""Filled once in each worker process, so that a task is only a few numbers."""


@dataclass(frozen=True)
class Finding:
    """The outcome of one case whose count is the hardest to put down to luck."""

    case: str
    outcome: str
    chance: Fraction
    seen: int
    p_value: float


@dataclass(frozen=True)
class Verdict:
    seed: int
    trials: int
    findings: tuple[Finding, ...]
    """One for each case, worst first."""
    comparisons: int

    @property
    def threshold(self) -> float:
        """Bonferroni's correction: the allowance for false alarms, shared among the comparisons."""
        return float(FALSE_ALARMS / max(self.comparisons, 1))

    def fails(self, finding: Finding) -> bool:
        return finding.p_value <= self.threshold

    @property
    def mismatches(self) -> int:
        return sum(map(self.fails, self.findings))

    @property
    def passed(self) -> bool:
        return not self.mismatches

    def smallest_error(self, chance: Fraction = Fraction(1, 2)) -> Fraction:
        """The least gap between a rate and its odds that fails. It is widest at an even chance."""
        return statistics.smallest_failing_gap(self.trials, chance, self.threshold)


class Verification:
    """One run. It is set up first, so that a caller can show how many cases lie ahead."""

    def __init__(self, edition: Edition, seed: int, trials: int = statistics.FEWEST_TRIALS) -> None:
        try:
            self.cases = edition.printed_cases()
        except Invalid as wrong:
            raise wrong.at(Place("--rules")) from None
        self._seed, self._trials = seed, trials

    def run(self, workers: int = 1, advance: Callable[[], object] = lambda: None) -> Verdict:
        findings, comparisons = [], 0
        for case, counts in zip(self.cases, self._counts(workers), strict=True):
            finding, made = judge(case, counts)
            findings.append(finding)
            comparisons += made
            advance()
        findings.sort(key=lambda finding: (finding.p_value, finding.chance != 0))
        return Verdict(self._seed, self._trials, tuple(findings), comparisons)

    def _counts(self, workers: int) -> Iterator[Counter[str]]:
        tasks = [(index, seed_for(self._seed, index), self._trials) for index in range(len(self.cases))]
        if workers == 1:
            yield from (tally(self.cases[index], seed, trials) for index, seed, trials in tasks)
            return
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        pool = ProcessPoolExecutor(
            min(workers, _MOST_WORKERS), get_context("spawn"), _start_worker, (self.cases,)
        )
        try:
            yield from pool.map(_tally_task, tasks, chunksize=max(_ROLLS_PER_TASK // self._trials, 1))
        finally:
            pool.shutdown(cancel_futures=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def judge(case: Contest, counts: Counter[str]) -> tuple[Finding, int]:
    """The case's worst outcome, and how many comparisons could have failed by luck."""
    odds, trials = case.odds(), counts.total()
    # An outcome that the odds do not even name is impossible too.
    chances = dict.fromkeys(counts, Fraction(0)) | odds
    tested = {name: statistics.p_value(counts[name], trials, chance) for name, chance in chances.items()}
    worst = min(tested, key=lambda name: (tested[name], chances[name] != 0))
    uncertain = sum(0 < chance < 1 for chance in odds.values())
    finding = Finding(case.describe()[0], worst, chances[worst], counts[worst], tested[worst])
    # Two outcomes mirror each other, so they are one comparison.
    return finding, 1 if uncertain == 2 else uncertain


def _start_worker(cases: list[Contest]) -> None:
    # Ctrl-C reaches every process. The parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_cases[:] = cases


def _tally_task(task: tuple[int, int, int]) -> Counter[str]:
    index, seed, trials = task
    return tally(_worker_cases[index], seed, trials)
