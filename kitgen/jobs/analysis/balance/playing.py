"""Plays games a few at a time, here or in other processes. Each game depends on its seed alone."""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from kitgen.core.play.game import GameResult
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.batch import in_order

_AT_A_TIME_HERE = 2
_AT_A_TIME_IN_A_WORKER = 10


class _Batch(NamedTuple):
    match: Match
    seed: int
    numbers: range


def _play(batch: _Batch | None) -> list[GameResult]:
    return batch.match.play_many(batch.seed, batch.numbers) if batch else []


class Players:
    """One pool for a whole job, since a new worker must start Python and learn each table's sight lines."""

    def __init__(self, workers: int) -> None:
        self._size = _AT_A_TIME_IN_A_WORKER if workers > 1 else _AT_A_TIME_HERE
        self._waiting: deque[_Batch] = deque()
        self._played = in_order(_play, self._batches(), workers)

    def _batches(self) -> Iterator[_Batch | None]:
        """The pool reads ahead, but the next games may depend on those in hand. It gets blanks meanwhile."""
        while True:
            yield self._waiting.popleft() if self._waiting else None

    def games(self, match: Match, seed: int, count: int) -> Iterator[GameResult]:
        """In order. Read them all before asking for more."""
        every = range(count)
        self._waiting += (_Batch(match, seed, every[at : at + self._size]) for at in every[:: self._size])
        while count:
            played = next(self._played)
            count -= len(played)
            yield from played

    def close(self) -> None:
        self._played.close()


@contextmanager
def players(workers: int, games: int) -> Generator[Players, None, None]:
    """A short job is done sooner without other processes."""
    with closing(Players(min(workers, games // (4 * _AT_A_TIME_IN_A_WORKER)))) as crew:
        yield crew
