"""Gives each figure of a team its own square near the place that the team chose."""

from collections.abc import Container, Iterator
from itertools import islice

from kitgen.core.play.battlefield import Area
from kitgen.editions.shared.game.commander.objectives.errands import Errand
from kitgen.editions.shared.game.commander.places import stride, turned
from kitgen.editions.shared.game.commander.plan import Plan
from kitgen.editions.shared.game.ground import TOUCHING
from kitgen.editions.shared.game.referee import Barred, Move
from kitgen.editions.shared.game.state import Game, Soldier

_SWERVES_IN_DEGREES = (0, 30, -30, 60, -60)
_FANNING_IN_DEGREES = (0, 25, -25)
_SQUARES_EACH = 1.5
_SPACED_SQUARES_EACH = 3
"""The squares that are rated for each figure: usually, and when it must spread out."""
_SPARE_SQUARES = 2
_APART = 6
_SQUARES_OF_AN_OBJECTIVE = 57
"""Those within four inches."""
_COVER_IS_WORTH_INCHES = 2


class Formation:
    """The squares round a post, best first."""

    def __init__(self, plan: Plan, post: int, barred: Barred) -> None:
        self._plan, self._post, self._barred = plan, post, barred
        self._game, self._ground = plan.game, plan.ground
        self._way = plan.ground.centres[post] - plan.ground.centres[plan.team.heart]
        self._presses_on = plan.is_hurrying and bool(self._way) and len(plan.team.soldiers) > 1
        self._squares = self._ranked()

    def _ranked(self) -> list[int]:
        plan, ground, team, occupant = self._plan, self._ground, self._plan.team, self._game.occupant
        # A team that has left cover on purpose must not hang back in it.
        has_left = self._post != team.heart and not ground.screens[self._post] & team.front
        squares = ground.formation(self._post, 0 if has_left else team.front)
        size = len(team.soldiers)
        if size == 1:
            return [self._post, *squares]
        if self._presses_on and self._game.turn:
            return []  # Each figure finds its own square.
        own = [soldier.square for soldier in team.soldiers]
        blast, feared = plan.exchange.blast_feared(self._post)
        stays = self._game.turn and self._post == team.heart
        if not (feared or plan.is_hurrying or stays or (self._game.turn and not plan.exchange.is_guessing)):
            return list(squares)
        if self._post == team.heart and not feared and not plan.is_late:
            ratings = plan.rate_for_figures(self._post, own)
            if max(ratings) - min(ratings) <= plan.weights.effort * plan.stake:
                return own
        free = (square for square in squares if square not in occupant or square in own)
        each = _SPACED_SQUARES_EACH if feared else _SQUARES_EACH
        near = list(islice(free, int(size * each) + _SPARE_SQUARES))
        if stays:
            # One that stands a little apart need not come in, if its place is as good.
            there = ground.centres[self._post]
            near += [one for one in own if one not in near and abs(ground.centres[one] - there) <= _APART]
        step = plan.weights.cohesion * plan.stake / (len(near) or 1)
        # In a team that stays, a figure never moves just for a neater place.
        staying = plan.weights.effort * plan.stake + (step * len(near) if self._post == team.heart else 0)
        ratings = plan.rate_for_figures(self._post, near)
        rating = {
            square: ratings[rank] - step * rank + (staying if square in own else 0)
            for rank, square in enumerate(near)
        }
        spaced = self._spaced(rating, blast, plan.weights.spreading * feared) if feared else []
        return [*spaced, *sorted(rating, key=rating.__getitem__, reverse=True)]

    def _spaced(self, rating: dict[int, float], blast: float, loss: float) -> list[int]:
        """Take a square for each figure. Each takes `loss` from those that one blast would catch with it."""
        spaced, centres, rooms = [], self._ground.centres, self._ground.room
        for _ in range(min(len(self._plan.team.soldiers), len(rating))):
            spaced.append(best := max(rating, key=rating.__getitem__))
            del rating[best]
            at, room = centres[best], rooms[best]
            for square in rating:
                if rooms[square] == room and (room or abs(centres[square] - at) <= blast):
                    rating[square] -= loss
        return spaced

    def moves(self, movers: list[Soldier]) -> Iterator[Move]:
        """Yield the figures' moves. One that is well placed stays, and one far off follows on."""
        ground, there, errand = self._ground, self._ground.centres[self._post], self._plan.errand
        if errand and not errand.moves_left:
            too_far: list[Soldier] = []
            yield from self._take_the_objective(movers, errand, too_far)
            movers = too_far
        if self._presses_on:
            yield from self._press_on(movers)
            return
        good = self._squares[: len(self._plan.team.soldiers)]
        # Those with furthest to go have least choice.
        for soldier in sorted(movers, key=lambda soldier: -abs(soldier.at - there)):
            if soldier.square in good:
                continue
            at, body = soldier.at, soldier.kind.body
            reach = ground.longest_move(soldier.square, body)
            for square in self._squares:
                if square == soldier.square:
                    break
                if (
                    abs(ground.centres[square] - at) <= reach
                    and square not in self._barred
                    and ground.can_move(soldier.square, square, body)
                ):
                    yield Move(soldier, square)
                    break
            else:
                yield from self._follow(soldier)

    def _take_the_objective(
        self, movers: list[Soldier], errand: Errand, too_far: list[Soldier]
    ) -> Iterator[Move]:
        """Yield moves that put each figure where it counts. Those that cannot get there join `too_far`."""
        ground, centres = self._ground, self._ground.centres
        near = islice(ground.around(errand.square), _SQUARES_OF_AN_OBJECTIVE)
        squares = list(dict.fromkeys([*(one.square for one in movers), *near]))
        squares = [square for square in squares if errand.counts(centres[square])]
        rating = dict(zip(squares, self._plan.rate_for_figures(self._post, squares), strict=True))
        squares.sort(key=rating.__getitem__, reverse=True)
        for soldier in sorted(movers, key=lambda soldier: -abs(soldier.at - centres[errand.square])):
            start, body = soldier.square, soldier.kind.body
            for square in squares:
                if square == start:
                    break
                if ground.can_move(start, square, body) and square not in self._barred:
                    yield Move(soldier, square)
                    break
            else:
                too_far.append(soldier)

    def _press_on(self, movers: list[Soldier]) -> Iterator[Move]:
        """Yield moves that take each figure as far on as it can safely get, the foremost first."""
        plan, ground, way = self._plan, self._ground, self._way
        goal, there = plan.goal(), ground.centres[self._post]
        assert goal is not None
        blast, feared = plan.exchange.blast_feared(self._post)
        crowding, placed = plan.weights.spreading * feared, list[complex]()
        for soldier in sorted(movers, key=lambda soldier: abs(soldier.at - goal)):
            body, start = soldier.kind.body, soldier.square
            bend = ground.way_round(start, ground.square_at(goal), body)[0]
            ahead = ground.centres[bend] - soldier.at
            along = way * ground.longest_move(start, body) / abs(way)
            headings = [
                there - soldier.at,
                ahead,
                *(turned(along, degrees) for degrees in _FANNING_IN_DEGREES),
            ]
            squares = list(dict.fromkeys(stride(ground, body, start, one, self._barred) for one in headings))
            ratings = plan.rate_for_figures(self._post, squares)
            for number, square in enumerate(squares) if crowding else ():
                ratings[number] -= crowding * sum(
                    [abs(ground.centres[square] - at) <= blast for at in placed]
                )
            best = squares[ratings.index(max(ratings))]
            placed.append(ground.centres[best])
            if best != start:
                yield Move(soldier, best)

    def _follow(self, soldier: Soldier) -> Iterator[Move]:
        ground, body = self._ground, soldier.kind.body
        heading = ground.centres[ground.way_round(soldier.square, self._post, body)[0]] - soldier.at
        for degrees in _SWERVES_IN_DEGREES:
            square = stride(ground, body, soldier.square, turned(heading, degrees), self._barred)
            if abs(soldier.at + heading - ground.centres[square]) < abs(heading):
                yield Move(soldier, square)
                return

    def deployment(self, zone: list[int]) -> list[Move]:
        """Return the orders that set the team up here, or as near as there is room."""
        ground, team, allowed = self._ground, self._plan.team, set(zone)
        there = ground.centres[self._post]

        def choices() -> Iterator[int]:
            yield from (square for square in self._squares if square in allowed)
            yield from sorted(zone, key=lambda square: abs(ground.centres[square] - there))
            # The zone may be all indoors, or overrun by the time that reserves arrive.
            table = ground.standing_room(Area(0, 0, ground.width, ground.depth))
            yield from sorted(table, key=lambda square: abs(ground.centres[square] - there))

        squares: dict[int, None] = {}
        for indoors, barred in (
            (not team.lead.body.stays_outdoors, self._barred),
            (True, self._game.occupant),
        ):
            for square in choices():
                if square not in barred and (indoors or not ground.room[square]):
                    squares[square] = None
                    if len(squares) == len(team.soldiers):
                        return [Move(*placed) for placed in zip(team.soldiers, squares, strict=True)]
        raise AssertionError("A scenario's zones have room for its armies.")


def contact(game: Game, soldier: Soldier, target: Soldier, taken: Container[int] = ()) -> int | None:
    """Return a square from which the figure can fight the target: the nearest, in cover if there is one."""
    ground, at = game.ground, soldier.at
    if abs(target.at - at) <= TOUCHING:
        return soldier.square
    free = [
        square for square in ground.ring(target.square) if square not in game.occupant and square not in taken
    ]
    free.sort(
        key=lambda square: (
            abs(ground.centres[square] - at) - (_COVER_IS_WORTH_INCHES if ground.shelter[square] else 0)
        )
    )
    return next(
        (square for square in free if ground.can_move(soldier.square, square, soldier.kind.body)), None
    )
