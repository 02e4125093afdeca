"""The story and terms of one game."""

from collections.abc import Iterator
from dataclasses import dataclass

from kitgen.core.problems import Place


@dataclass(frozen=True, slots=True)
class Clause:
    """One objective, step of the set-up or special rule."""

    name: str
    """Printed in bold before the text; may be empty."""
    text: str
    place: Place


@dataclass(frozen=True)
class Scenario:
    title: Clause
    story: tuple[Clause, ...] = ()
    objectives: tuple[Clause, ...] = ()
    set_up: tuple[Clause, ...] = ()
    special_rules: tuple[Clause, ...] = ()
    turns: int | None = None

    def texts(self) -> Iterator[tuple[Place, str, str]]:
        """All that will be printed, each with its place and its owner."""
        for clause in (self.title, *self.story, *self.objectives, *self.set_up, *self.special_rules):
            yield clause.place, self.title.text, f"{clause.name} {clause.text}"
