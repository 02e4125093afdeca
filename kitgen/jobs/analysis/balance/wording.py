"""The results in plain words, for the terminal and the page alike."""

from collections.abc import Sequence

from kitgen.core.words import capital, counted
from kitgen.jobs.analysis.balance.results import FAIR, Advice, Balance, Chances, Division, UnitRecord

OUR_ESTIMATE = (
    "Points are kitgen’s own, whatever the rosters say. All of this is an estimate: real players do better "
    "and worse than these tactics."
)
UNITS_KEY = (
    "Numbers are for one unit in an average game. Earned is the enemy’s points that it destroyed, as a share "
    "of its own cost. Drawing fire and holding ground earn nothing here."
)
_LEADS = (
    (0.85, "{name} is the overwhelming favourite."),
    (0.7, "{name} is strongly favoured."),
    (0.5, "{name} is favoured."),
)


def share(value: float) -> str:
    """Only all and none are 100% and 0%."""
    rounded = int(value * 100 + 0.5)
    return {0: "<1%", 100: ">99%"}.get(rounded, f"{rounded}%") if 0 < value < 1 else f"{rounded}%"


def verdict(chances: Chances, names: Sequence[str]) -> str:
    low, high = chances.interval
    if chances.favoured is None:
        if low < FAIR[0] - 0.05 or high > FAIR[1] + 0.05:
            return "These are too few games to tell who is favoured."
        return (
            "This is a fair game." if FAIR[0] <= low and high <= FAIR[1] else "This looks like a fair game."
        )
    name = names[chances.favoured]
    if chances.is_fair:
        return f"This is a fair game, with a slight edge to {name}."
    lead = max(chances.score, 1 - chances.score)
    return next(words for least, words in _LEADS if lead >= least).format(name=name)


def counts(result: Balance) -> str:
    first, second = (army.name for army in result.armies)
    return (
        f"Of {counted(result.games, 'game')}, {first} won {result.first_wins:,} and {second} won "
        f"{result.second_wins:,}, with {counted(result.draws, 'draw')}."
    )


def score_and_range(chances: Chances, side: int = 0) -> str:
    low, high = sorted(abs(side - end) for end in chances.interval)
    return f"{share(abs(side - chances.score))} ({share(low)} to {share(high)})"


def sureness(result: Balance) -> str:
    side = leader(result)
    return (
        f"{result.armies[side].name} scores {score_and_range(result, side)}, a draw counting a half. "
        "The range allows for luck, and is right 19 times in 20. "
        f"From {share(FAIR[0])} to {share(FAIR[1])} is fair."
    )


def leader(chances: Chances) -> int:
    return int(chances.score < 0.5)


def tested(advice: Advice, result: Balance) -> str:
    side = leader(result)
    return (
        f"{capital(advice.change)}, which makes it {advice.points:,} points. In "
        f"{counted(advice.games, 'fresh game')}, {result.armies[side].name} then scored "
        f"{score_and_range(advice, side)}.{'' if advice.is_fair else ' That is nearer, but not yet fair.'}"
    )


def no_advice(result: Balance) -> str:
    """Why there is none; empty if there is some, or it was not asked for."""
    if result.advice or not result.advice_sought:
        return ""
    if result.favoured is None and not result.is_fair:
        return "Play more games before you change anything."
    if result.is_fair:
        return "Nothing needs changing."
    return (
        "No change of numbers that was tried made it more even. Look for a unit that the other army cannot "
        "harm, or change the scenario."
    )


def unit_name(unit: UnitRecord) -> str:
    return f"{unit.name} ({unit.copies} units)" if unit.copies > 1 else unit.name


def fair_pairings(division: Division) -> str:
    fair = sum(pairing.is_fair for pairing in division.pairings)
    return f"Fair pairings, from {share(FAIR[0])} to {share(FAIR[1])}: {fair} of {len(division.pairings)}."


def margin(division: Division) -> str:
    widest = max(high - low for low, high in (pairing.interval for pairing in division.pairings)) / 2
    return f"By luck, a score may be out by up to {share(widest)}."
