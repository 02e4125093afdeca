"""Seeded dice, rolled one at a time."""

import hashlib
import random
from dataclasses import dataclass


@dataclass(frozen=True)
class Roll:
    """One die as it fell, and what came of it."""

    sides: int
    face: int
    text: str


class Dice:
    """Rolls dice and, if `telling`, keeps the story. Callers skip building sentences when it is not."""

    def __init__(self, seed: int, *, telling: bool = True) -> None:
        # Only random() promises the same sequence in every Python version.
        self._random = random.Random(seed).random
        self.telling = telling
        self.rolls: list[Roll] = []
        self.story: list[str] = []

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def tell(self, sides: int, face: int, meaning: str, who: str = "") -> None:
        text = f"{who}{': ' if who else ''}D{sides} rolls {face}{meaning}"
        self.rolls.append(Roll(sides, face, text))
        self.story.append(f"  {text}")

    def say(self, sentence: str) -> None:
        self.story.append(sentence)

    def test(self, sides: int, needed: int, passed: str, failed: str, who: str = "") -> bool:
        face = self.roll(sides)
        if self.telling:
            self.tell(sides, face, f", needs {needed}+: {passed if face >= needed else failed}", who)
        return face >= needed


def seed_for(seed: int, case: int) -> int:
    """A seed of its own for each case, so that no result depends on which worker rolled it."""
    return int.from_bytes(hashlib.sha256(f"{seed}/{case}".encode()).digest()[:8], "big")
