"""Seeded choices that are the same on every machine and in every Python."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from kitgen.core.rolling import Dice, seed_for

Option = TypeVar("Option")


class Chance:
    """Makes the choices about one topic, so that fixing the mission, say, changes no other choice."""

    def __init__(self, seed: int, topic: str) -> None:
        self._dice = Dice(seed_for(seed, int.from_bytes(topic.encode(), "big")), keeps_story=False)

    def between(self, least: int, most: int) -> int:
        return least + self._dice.roll(max(1, most - least + 1)) - 1

    def one_in(self, count: int) -> bool:
        return self._dice.roll(count) == 1

    def pick(self, options: Sequence[Option]) -> Option:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, options: Iterable[Option]) -> list[Option]:
        left = list(options)
        return [left.pop(self.between(0, last)) for last in reversed(range(len(left)))]
