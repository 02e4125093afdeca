"""Works out an attack on a target that may be hurt already, and finds the best weapons for it."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import product

from kitgen.core.edition import Edition
from kitgen.core.problems import Invalid
from kitgen.core.questions import Contest, FighterSpec, Outcomes, Question, kills_outcome, kills_outcomes
from kitgen.core.roster import Figure, Weapon
from kitgen.web.engine.play.fighters import Fighters

_MOST_COMBINATIONS = 32
"""Past this many ways to arm a squad, its lines choose one after another."""

Loadout = tuple[Weapon, ...]
"""The weapons that one line fires."""


@dataclass(frozen=True)
class Attack:
    """A question with its answer."""

    contest: Contest
    outcomes: Outcomes
    wounds_lost: dict[int, Fraction]
    """Empty unless the target is one figure with several wounds."""
    targets: int

    @property
    def kills(self) -> dict[int, Fraction]:
        """The chance of each number of kills from one up. Empty if the outcomes are not kills."""
        names = {count: kills_outcome(count, self.targets) for count in range(1, self.targets + 1)}
        return {count: self.outcomes[name] for count, name in names.items() if name in self.outcomes}

    @property
    def worth(self) -> tuple[Fraction, ...]:
        """What makes one weapon better: more kills on average, then a surer kill, then more wounds."""
        return mean(self.kills), sum(self.kills.values(), Fraction(0)), mean(self.wounds_lost)


def mean(spread: dict[int, Fraction]) -> Fraction:
    return sum((count * chance for count, chance in spread.items()), Fraction(0))


def work_out(edition: Edition, question: Question, attacker: Fighters, target: Fighters) -> Attack:
    """Answer a question, with the wounds that a lone figure has taken counted against it."""
    contest = edition.contest(question)
    outcomes, lost = contest.odds(), contest.wounds()
    if lost:
        left = target.survivors[0].wounds_left
        killed = sum((chance for wounds, chance in lost.items() if wounds >= left), Fraction(0))
        lost = {wounds: chance for wounds, chance in lost.items() if wounds < left} | {left: killed}
        outcomes = kills_outcomes({0: 1 - killed, 1: killed}, 1)
    for loser, side in (("attackers", attacker), ("defender", target)):
        if len(side.survivors) == 1 and side.survivors[0].wounds_left <= contest.melee_damage(loser):
            outcomes = {
                name.replace(f"{loser}_wounded", f"{loser}_killed"): chance
                for name, chance in outcomes.items()
            }
    return Attack(contest, outcomes, lost, len(target.survivors))


def loadouts_of(edition: Edition, question: Question, line: Figure) -> list[Loadout]:
    """Return what a line may fire in this action: any one weapon, or all at once if its type can."""
    one_target = FighterSpec((), (replace(question.targets[0].figures[0], count=1),))

    def contest(weapons: Loadout) -> Contest | None:
        firer = FighterSpec((), (replace(line, count=1, weapons=weapons),))
        with suppress(Invalid):
            return edition.contest(replace(question, attackers=(firer,), targets=(one_target,)))
        return None

    usable = tuple(weapon for weapon in line.guns if contest((weapon,)))
    if not usable or contest(usable) != contest(usable[:1]):
        return [usable]
    return [(weapon,) for weapon in {weapon.weapon: weapon for weapon in usable}.values()]


def armed_with(question: Question, loadouts: Sequence[Loadout]) -> Question:
    """Return the question with each of the attacker's lines firing only its loadout."""
    specs = (
        replace(spec, figures=(replace(spec.figures[0], weapons=loadout),))
        for spec, loadout in zip(question.attackers, loadouts, strict=True)
    )
    return replace(question, attackers=tuple(specs))


def best_loadouts(
    options: Sequence[Sequence[Loadout]], attack_with: Callable[[Sequence[Loadout]], Attack]
) -> tuple[tuple[Loadout, ...], Attack, bool]:
    """Return the best loadout for each line, their attack, and whether every way could be compared.

    Of equals the first wins. Raises Invalid if no way can be worked out.
    """
    failures: list[Invalid] = []

    @cache
    def attempt(loadouts: tuple[Loadout, ...]) -> Attack | None:
        try:
            return attack_with(loadouts)
        except Invalid as wrong:
            failures.append(wrong)
            return None

    def worth(loadouts: tuple[Loadout, ...]) -> tuple[Fraction, ...]:
        return attack.worth if (attack := attempt(loadouts)) else ()

    every_way = math.prod(map(len, options)) <= _MOST_COMBINATIONS
    if every_way:
        best = max(product(*options), key=worth)
    else:
        best = tuple(line[0] for line in options)
        for at, line in enumerate(options):
            best = max(((*best[:at], loadout, *best[at + 1 :]) for loadout in line), key=worth)
    if not (found := attempt(best)):
        raise failures[0]
    return best, found, every_way and not failures
