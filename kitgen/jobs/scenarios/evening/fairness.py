"""What the trial games found, as plain data and in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kitgen.core.numbers import format_inches
from kitgen.core.words import count_with_noun
from kitgen.jobs.analysis.balance.results import FAIR, Chances, Finding
from kitgen.jobs.analysis.balance.wording import format_percent, format_score
from kitgen.jobs.scenarios.evening.estimate import Guess
from kitgen.jobs.scenarios.evening.search import Found
from kitgen.jobs.scenarios.terms import Terms, usual_terms

_PROBABLE = 0.8


@dataclass(frozen=True)
class Fairness:
    """How even a scenario is for two armies. Any fresh games decide that, and otherwise the trials."""

    names: tuple[str, str]
    """The armies, in the order in which they were given."""
    chances: Chances | None
    """How any fresh games on the finished scenario went for the first of them."""
    guess: Guess
    """Its score, as the trials suggest it."""
    trials: int
    """The games that were played to choose the scenario's terms."""
    changes: tuple[str, ...]
    """What was done to even it, in sentences."""
    gave_up: bool

    @property
    def is_even(self) -> bool:
        return self.chances.is_fair if self.chances else FAIR[0] <= round(self.guess.score, 2) <= FAIR[1]

    @property
    def verdict(self) -> str:
        """Say in a sentence whether the game is even."""
        chances = self.chances
        if self.is_even and chances:
            return "This is an even game." if chances.finding is Finding.FAIR else "This game is about even."
        if self.is_even:
            if self.guess.chance_fair >= _PROBABLE:
                return "This game is probably even."
            return "This game may be even, but its trial games leave some doubt."
        stronger = self.names[(chances or self.guess).score < 0.5]
        if self.gave_up and (not chances or chances.finding is Finding.UNFAIR):
            return f"No table that kitgen tried can even these armies: the nearest still favours {stronger}."
        return f"This is the most even table that kitgen found, but it leans towards {stronger}."

    def lines(self) -> list[str]:
        """Return the verdict, the score with its margin, the changes, and what to do if it is not even."""
        remedy = (
            "Check the armies’ balance for advice on their sizes."
            if self.gave_up
            else "Try another scenario."
        )
        return [self.verdict, self._score_in_words(), *self.changes, *([] if self.is_even else [remedy])]

    def _score_in_words(self) -> str:
        first, second = self.names
        if not self.chances:
            score, low, high = map(format_percent, (self.guess.score, self.guess.low, self.guess.high))
            return (
                f"From {self.trials} trial games, {first} should score about {score} against {second}, and "
                f"most likely from {low} to {high}. Check the balance to test that in fresh games."
            )
        low, high = map(format_percent, self.chances.interval)
        return (
            f"{first} scored {format_score(self.chances)} against {second} in "
            f"{self.chances.games} fresh games. The true score is from {low} to {high}, 19 times in 20."
        )

    def as_json(self) -> dict[str, Any]:
        guessed = {"games": 0, "score": self.guess.score, "interval": [self.guess.low, self.guess.high]}
        counts = self.chances.chances_json() if self.chances else guessed
        counts.pop("mirror", None)
        told = {"even": self.is_even, "verdict": self.verdict, "changes": list(self.changes)}
        return {"armies": list(self.names), **counts, "trials": self.trials, **told}


def fairness_of(found: Found, names: tuple[str, str], attacker: int) -> Fairness:
    """Return what a search found, for armies of these names. `attacker` is the place of one of them."""
    won = found.chances
    chances = Chances(won.second_wins, won.first_wins, won.draws) if won and attacker else won
    guess = found.guess.for_the_enemy() if attacker else found.guess
    changes = tuple(_changes(found.terms, (names[attacker], names[1 - attacker])))
    return Fairness(names, chances, guess, found.trials, changes, found.gave_up)


def _changes(terms: Terms, names: tuple[str, str]) -> Iterator[str]:
    usual = usual_terms(terms.draft, terms.sides)
    for role, name in enumerate(names):
        zone, before = terms.stage.zones[role], usual.stage.zones[role]
        if deeper := zone.width + zone.depth - before.width - before.depth:
            way = "deeper" if deeper > 0 else "shallower"
            yield f"Made the zone of {name} {format_inches(abs(deeper))} {way}."
        if (walls := len(terms.barricades(role)) - len(usual.barricades(role))) > 0:
            yield f"Gave {name} {count_with_noun(walls, 'barricade')}."
        if terms.lateness[role] != usual.lateness[role]:
            reserves, units = terms.reserves(role), count_with_noun(terms.late_units(role) or 0, "unit")
            if reserves:
                yield f"Held {units} of {name} back until turn {reserves.turn}."
            else:
                yield f"Let all of {name} start on the table."
    if terms.turns != usual.turns:
        yield f"Made the game {terms.turns} turns long, not {usual.turns}."
    if terms.through != usual.through:
        yield f"Made a breakthrough take {count_with_noun(terms.through, 'unit')}, not {usual.through}."
