"""Adds games up as they come, so that any number of them takes little memory."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from kitgen.core.play.game import GameResult
from kitgen.core.play.scoring import unit_points
from kitgen.core.points import unit_cost
from kitgen.jobs.analysis.balance import wording
from kitgen.jobs.analysis.balance.mirror import is_mirror
from kitgen.jobs.analysis.balance.results import ArmyRecord, Balance, Chances, UnitRecord
from kitgen.jobs.analysis.games import Match

_TENTHS = 10


def chances_of(match: Match, winners: Iterable[int | None]) -> Chances:
    """Count a match's wins and draws, from each game's winning side, which is None for a draw."""
    won = Counter(winners)
    return Chances(won[0], won[1], won[None], is_mirror(match))


def assumptions_of(match: Match) -> tuple[str, ...]:
    """Return what a report on this match takes for granted, as sentences."""
    return *match.assumptions(), wording.OUR_ESTIMATE


class Tally:
    """The running totals of one match's games."""

    def __init__(self, match: Match) -> None:
        self._match, prices = match, match.edition.prices()
        self._costs = [[unit_cost(prices, unit) for unit in army.units] for army in match.armies]
        self._games: list[tuple[int | None, tuple[int, int], int]] = []
        """Each game's winner, losses and seed."""
        self._lost = Counter[tuple[int, int]]()
        """The figures lost, by side and by the unit's row in its roster."""
        self._kills = [[Counter[int]() for _ in army.units] for army in match.armies]
        """The figures killed, by side and by the killer's row, and then by the victim's row."""

    def add(self, game: GameResult) -> None:
        self._games.append((game.winner, (game.sides[0].lost, game.sides[1].lost), game.seed))
        for side, result in enumerate(game.sides):
            for unit in result.units:
                self._lost[side, unit.row] += unit.lost
                for victim, count in zip(game.sides[1 - side].units, unit.kills, strict=True):
                    if count:
                        self._kills[side][unit.row][victim.row] += count

    def balance(self, seed: int, names: Sequence[str]) -> Balance:
        """Return the result of the games so far, with the armies under these names."""
        chances = chances_of(self._match, (winner for winner, _, _ in self._games))
        armies = self._army_record(0, names[0]), self._army_record(1, names[1])
        return Balance(
            chances.first_wins,
            chances.second_wins,
            chances.draws,
            chances.mirror,
            seed=seed,
            rules=self._match.edition.rules.imprint,
            armies=armies,
            units=tuple(unit for side in (0, 1) for unit in self._unit_records(side, names[side])),
            typical_seed=self._typical_seed(armies),
            assumptions=assumptions_of(self._match),
            verdict=wording.verdict(chances, names),
        )

    def _army_record(self, side: int, name: str) -> ArmyRecord:
        roster, lost = self._match.armies[side], [losses[side] for _, losses, _ in self._games]
        tenths = Counter(min(_TENTHS - 1, _TENTHS * count // roster.figure_count) for count in lost)
        points = sum(cost * unit.copies for cost, unit in zip(self._costs[side], roster.units, strict=True))
        losses = tuple(tenths[tenth] for tenth in range(_TENTHS))
        return ArmyRecord(name, points, roster.figure_count, sum(lost) / len(lost), losses)

    def _unit_records(self, side: int, army: str) -> Iterator[UnitRecord]:
        foes = self._match.armies[1 - side].units
        # A game says whose figure a unit killed, but not of which line, so a squad's count for their mean.
        each = [unit_points(self._match.edition.prices(), foe) / foe.count for foe in foes]
        for row, unit in enumerate(self._match.armies[side].units):
            outings, kills = len(self._games) * unit.copies, self._kills[side][row]
            yield UnitRecord(
                side,
                army,
                unit.name,
                unit.copies,
                self._costs[side][row],
                unit.count,
                self._lost[side, row] / outings,
                kills.total() / outings,
                sum(each[victim] * count for victim, count in sorted(kills.items())) / outings,
                unit.points or self._costs[side][row],
            )

    def _typical_seed(self, armies: Sequence[ArmyRecord]) -> int:
        """Return the seed of the game with the usual winner and the losses nearest to the mean."""
        ((usual, _),) = Counter(winner for winner, _, _ in self._games).most_common(1)
        return min(
            (
                sum(abs(count - army.lost) / army.figures for count, army in zip(lost, armies, strict=True)),
                seed,
            )
            for winner, lost, seed in self._games
            if winner == usual
        )[1]
