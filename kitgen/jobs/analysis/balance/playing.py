"""Plays games a few at a time, here or in other processes. Each game depends on its seed alone."""

import pickle
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from typing import NamedTuple, cast

from kitgen.core.play.game import GameResult
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.batch import map_in_order

_AT_A_TIME = 2
_WORTH_A_WORKER = 40
"""The games that repay starting one."""


class _Batch(NamedTuple):
    match: Match | bytes
    """Pickled, if it may go to another process."""
    seed: int
    numbers: range


@lru_cache(maxsize=1)
def _unpickled(match: bytes) -> Match:
    """Return the match, and keep it for this process's next batch with all that it has worked out."""
    return cast(Match, pickle.loads(match))


def _play_batch(batch: _Batch | None) -> list[GameResult]:
    if not batch:
        return []
    match = _unpickled(batch.match) if isinstance(batch.match, bytes) else batch.match
    return match.play_many(batch.seed, batch.numbers)


class GamePool:
    """Plays the games of a whole job, with the same workers throughout.

    A new worker is slow to start, and must work out each table's sight lines again.
    """

    def __init__(self, workers: int) -> None:
        self._has_workers = workers > 1
        self._waiting: deque[_Batch] = deque()
        self._played = map_in_order(_play_batch, self._batches(), workers, some_here=True)

    def _batches(self) -> Iterator[_Batch | None]:
        """Yield the waiting batches for ever, and None while there are none.

        The pool reads ahead, but which games come next may depend on those in hand.
        """
        while True:
            yield self._waiting.popleft() if self._waiting else None

    def games(self, match: Match, seed: int, count: int) -> Iterator[GameResult]:
        """Play `count` games of a match, and yield them in order. Read them all before asking for more."""
        every, sent = range(count), pickle.dumps(match) if self._has_workers else match
        self._waiting += (_Batch(sent, seed, every[at : at + _AT_A_TIME]) for at in every[::_AT_A_TIME])
        while count:
            played = next(self._played)
            count -= len(played)
            yield from played

    def close(self) -> None:
        self._played.close()


@contextmanager
def open_pool(workers: int, games: int) -> Generator[GamePool, None, None]:
    """Yield a pool with up to `workers` processes. A short job gets fewer, and is done sooner for that."""
    with closing(GamePool(min(workers, games // _WORTH_A_WORKER))) as pool:
        yield pool
