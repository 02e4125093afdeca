"""What the trial games found, as plain data and in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kitgen.core.numbers import format_inches
from kitgen.core.words import count_with_noun
from kitgen.jobs.analysis.balance.results import Chances, Finding
from kitgen.jobs.analysis.balance.wording import format_percent, format_score
from kitgen.jobs.scenarios.evening.search import Found
from kitgen.jobs.scenarios.terms import Terms, usual_terms


@dataclass(frozen=True)
class Fairness:
    """How even a scenario is for two armies."""

    names: tuple[str, str]
    """The armies, in the order in which they were given."""
    chances: Chances
    """How fresh games on the finished scenario went for the first of them."""
    trials: int
    """The games that were played before those, to choose its terms."""
    changes: tuple[str, ...]
    """What was done to even it, in sentences."""
    gave_up: bool

    @property
    def is_even(self) -> bool:
        return self.chances.is_fair

    @property
    def verdict(self) -> str:
        """Say in a sentence whether the game is even."""
        stronger = self.names[self.chances.score < 0.5]
        if self.is_even:
            return (
                "This is an even game."
                if self.chances.finding is Finding.FAIR
                else "This game is about even."
            )
        if self.chances.finding is Finding.UNFAIR and self.gave_up:
            return f"No table that kitgen tried can even these armies: the nearest still favours {stronger}."
        return f"This is the most even table that kitgen found, but it leans towards {stronger}."

    def lines(self) -> list[str]:
        """Return the verdict, the score with its margin, the changes, and what to do if it is not even."""
        low, high = map(format_percent, self.chances.interval)
        score = (
            f"{self.names[0]} scored {format_score(self.chances)} against {self.names[1]} in "
            f"{self.chances.games} fresh games. The true score is from {low} to {high}, 19 times in 20."
        )
        remedy = (
            "Check the armies’ balance for advice on their sizes."
            if self.gave_up
            else "Try another scenario."
        )
        return [self.verdict, score, *self.changes, *([] if self.is_even else [remedy])]

    def as_json(self) -> dict[str, Any]:
        counts = {key: value for key, value in self.chances.chances_json().items() if key != "mirror"}
        told = {"even": self.is_even, "verdict": self.verdict, "changes": list(self.changes)}
        return {"armies": list(self.names), **counts, "trials": self.trials, **told}


def fairness_of(found: Found, names: tuple[str, str], attacker: int) -> Fairness:
    """Return what a search found, for armies of these names. `attacker` is the place of one of them."""
    won = found.chances
    chances = Chances(won.second_wins, won.first_wins, won.draws) if attacker else won
    changes = tuple(_changes(found.terms, (names[attacker], names[1 - attacker])))
    return Fairness(names, chances, found.trials, changes, found.gave_up)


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
