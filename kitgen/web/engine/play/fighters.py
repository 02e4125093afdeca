"""Turns one copy of a unit, with its casualties, into one side of a question of odds."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from kitgen.core.edition import RulesInForce
from kitgen.core.questions import FighterSpec
from kitgen.core.roster import Figure
from kitgen.core.words import count_with_noun, list_in_words
from kitgen.web.engine.armies.checking import CheckedArmy
from kitgen.web.engine.play.casualties import FigureKey, Game, Marks, RulesWithPins, line_ids


@dataclass(frozen=True)
class Survivor:
    """One figure that is still on the table."""

    line: Figure
    marks: Marks
    wounds_left: int
    state: str
    """The word for its marks in a question, or empty if the rules have none."""


@dataclass(frozen=True)
class Fighters:
    """What is left of one copy of a unit, or the part of that which takes part in an action."""

    name: str
    full_strength: int
    survivors: tuple[Survivor, ...]

    @classmethod
    def of(cls, checked: CheckedArmy, index: int, copy: int, game: Game) -> Self:
        unit, ids, rules = checked.units[index], checked.draft.ids.inner[index], checked.edition.rules
        assert unit
        survivors = (
            _survivor(rules, line, game.get(FigureKey(ids.id, line_id, copy, figure), Marks()))
            for line, line_id in zip(unit.figures, line_ids(ids), strict=False)
            for figure in range(line.count)
        )
        return cls(f"{unit.name} {unit.letters[copy]}".rstrip(), unit.count, tuple(filter(None, survivors)))

    def unpinned(self) -> Self:
        return replace(self, survivors=tuple(one for one in self.survivors if not one.marks.pins))

    def one_figure(self) -> Self:
        """Return the first figure of the line that has the most left."""
        sizes = Counter(id(one.line) for one in self.survivors)
        return replace(self, survivors=(max(self.survivors, key=lambda one: sizes[id(one.line)]),))

    def specs(self) -> tuple[FighterSpec, ...]:
        """Return the figures in their order, with one spec for each run that is alike."""
        runs = (list(run) for _, run in groupby(self.survivors, lambda one: (id(one.line), one.state)))
        return tuple(
            FighterSpec((run[0].state,) if run[0].state else (), (replace(run[0].line, count=len(run)),))
            for run in runs
        )

    def losses_in_words(self) -> str:
        """Return such as "Rangers A: 3 of 5 left, with 1 wound", or nothing for a unit without marks."""
        totals = {
            "wound": sum(one.marks.wounds for one in self.survivors),
            "pin": sum(one.marks.pins for one in self.survivors),
        }
        marks = list_in_words(count_with_noun(total, noun) for noun, total in totals.items() if total)
        if len(self.survivors) == self.full_strength:
            return marks and f"{self.name} has {marks}"
        left = f"{self.name} has {len(self.survivors)} of {self.full_strength} figures left"
        return f"{left}, with {marks}" if marks else left


def pins_stop_attacks(rules: RulesInForce) -> bool:
    """Whether a pinned figure cannot attack. That is our suggestion, which house rules may replace."""
    return isinstance(rules, RulesWithPins) and rules.values["suggestions"].get("activation") == ""


def lethal_wounds(rules: RulesInForce, line: Figure) -> int:
    """Return how many wounds kill one of these figures."""
    usual = rules.wounds_to_kill if isinstance(rules, RulesWithPins) else 1
    return int(rules.combined_effects(line.special_rules).get("wounds") or usual)


def _survivor(rules: RulesInForce, line: Figure, marks: Marks) -> Survivor | None:
    """Return a figure with the marks that these rules allow it, or None if they have killed it."""
    lethal = lethal_wounds(rules, line)
    if marks.wounds >= lethal:
        return None
    if not isinstance(rules, RulesWithPins):
        return Survivor(line, Marks(marks.wounds), lethal - marks.wounds, "")
    states = (
        one for one in rules.states_below(lethal) if one.wounds == marks.wounds and one.pins <= marks.pins
    )
    state = max(states, key=lambda one: one.pins)
    return Survivor(line, Marks(state.wounds, state.pins), lethal - marks.wounds, state.name)
