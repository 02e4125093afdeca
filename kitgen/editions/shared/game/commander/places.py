"""Lists the few places that are worth rating for a team, and picks the best."""

import cmath
import math
from collections.abc import Container, Iterator
from itertools import islice

from kitgen.editions.shared.game.commander.exchange import Trade
from kitgen.editions.shared.game.commander.plan import Plan
from kitgen.editions.shared.game.commander.routes import nearest_point, pace_of
from kitgen.editions.shared.game.commander.teams import Team
from kitgen.editions.shared.game.ground import TOUCHING, Ground
from kitgen.editions.shared.game.state import OFF_THE_TABLE
from kitgen.editions.shared.harm import BUNKER, OPEN, Body

_VEERS, _WIDE_VEERS, _ALL_VEERS = (45, -45), (65, -65), (45, -45, 90, -90)
"""The degrees by which a move is tried to either side of its goal.

A team with no target veers wide. One that is hurrying, or could have a far better target, tries them all.
Any other goes straight on, if the enemy has yet to move.
"""
_SIDESTEPS_IN_DEGREES = (90, -90)
"""Tried by a team that must get out of a charge's reach."""
_EVERY_WAY = range(0, 360, 45)
"""In degrees. Tried by a team that has no target."""
_STEP_BACK = 0.75
"""How much shorter a move is tried, in inches, when the longer one is not allowed."""
_LONG_MOVE = 7
"""Half of a move longer than this is tried as well, and so are hiding places on the way."""
_HIDING_PLACES_TRIED = 2
_DEPLOYMENTS_TRIED = 3
_THREATENED = 0.2
"""A team looks for a way out when it invites this share of a turn's harm."""
_MUCH_THE_SAME = 0.3
"""A team that chose to stay looks again only when its exchange of fire has worsened by this share."""


def turned(heading: complex, degrees: float) -> complex:
    return heading * cmath.rect(1, math.radians(degrees))


def stride(ground: Ground, body: Body, start: int, heading: complex, barred: Container[int] = ()) -> int:
    """Return the furthest square along `heading`, and no further than its length, that one move reaches."""
    length = abs(heading)
    origin, distance = ground.centres[start], min(length, ground.longest_move(start, body))
    while distance >= 1:
        square = ground.square_at(origin + heading * (distance / length))
        if square not in barred and ground.can_move(start, square, body):
            return square
        distance -= _STEP_BACK
    return start


class Places:
    """Where one team might go."""

    def __init__(self, plan: Plan, friends: list[Team], foes: list[Team]) -> None:
        self._plan, self._ground, self._team = plan, plan.ground, plan.team
        self._here = plan.ground.centres[plan.team.heart]
        self._friends = [
            friend
            for friend in friends
            if friend is not plan.team and friend.soldiers[0].square != OFF_THE_TABLE
        ]
        self._foes = foes
        self._taken: Container[int] = plan.game.occupant if len(plan.team.soldiers) == 1 else ()
        """A lone figure needs the very square that it chooses."""

    def best_move(self) -> tuple[int, float]:
        """Return the best square to gather round this turn, and its rating. It moves only for a gain."""
        plan, team, start = self._plan, self._team, self._team.heart
        best, top = start, plan.rate(start) - self._crowding(start)
        now, weights = plan.trade_at(start), plan.weights
        effort = (weights.idle_effort if plan.hunt and not now.dealt else weights.effort) * plan.stake
        if team.lead.body.move < 1 or self._is_settled(now):
            team.came_from = None
            return best, top
        for square in dict.fromkeys(self._candidates(now)):
            # The rest is counted only where it could matter, since it can only lower a rating.
            if square != start and (rating := plan.rate(square, top + effort) - effort) > top:
                rating -= self._overflow(square) + self._crowding(square) + self._turning_back(square)
                if rating > top:
                    best, top = square, rating
        team.stayed_for, team.came_from = (
            ((now.dealt, now.taken), None) if best == start else (None, self._here)
        )
        return best, top

    def _turning_back(self, square: int) -> float:
        """Return what a place loses because the team has only just left it."""
        plan, left = self._plan, self._team.came_from
        if left is None or abs(self._ground.centres[square] - left) > abs(self._here - left) / 2:
            return 0
        return plan.weights.turning_back * plan.stake

    def _is_settled(self, now: Trade) -> bool:
        """Whether the team has a target, and no cause to look for a better place."""
        plan, team = self._plan, self._team
        if plan.errand or not now.dealt:
            return False
        if (
            plan.exchange.is_guessing
            and now.dealt >= plan.stake
            and self._ground.screens[team.heart] & team.front
            and not plan.exchange.may_be_charged(team.heart)
        ):
            return True
        if not team.stayed_for:
            return False
        dealt, taken = team.stayed_for
        return now.dealt >= dealt * (1 - _MUCH_THE_SAME) and now.taken <= taken * (1 + _MUCH_THE_SAME)

    def _candidates(self, now: Trade) -> Iterator[int]:
        plan, ground, team, body = self._plan, self._ground, self._team, self._team.lead.body
        threatened, in_cover = now.taken > _THREATENED * plan.stake, ground.screens[team.heart] & team.front
        if threatened or not now.dealt:
            # The figures need not all reach the post itself.
            posts = (
                post
                for post in ground.posts_near(team.heart)
                if ground.screens[post] & team.front
                and post != team.heart
                and post not in self._taken
                and ground.can_move(team.heart, post, body, leeway=1)
            )
            yield from islice(posts, 1)
        if not now.dealt and plan.game.turn > 1:
            yield from self._steps_into_view()
        ahead = (goal - self._here) if (goal := plan.goal()) is not None else 0j
        if ahead:
            end = ground.square_at(self._here + ahead)
            if (bend := ground.way_round(team.heart, end, body)[0]) != end:
                yield from self._steps_round(bend)
            if (by_road := ground.longest_move(team.heart, body)) > body.move:
                ways = (by_road * way for way in (1, 1j, -1, -1j) if (ahead / way).real > 0)
                yield from (stride(ground, body, team.heart, way) for way in ways)
            ahead *= min(1, body.move / abs(ahead))
            yield from (self._step(turned(ahead, degrees)) for degrees in (0, *self._veers(now)))
        if not plan.danger:
            return
        towards = plan.danger / abs(plan.danger)
        if threatened:
            away = -towards * pace_of(body)
            if plan.exchange.may_be_charged(team.heart):
                yield from (self._step(turned(away, degrees)) for degrees in (0, *_SIDESTEPS_IN_DEGREES))
            elif not in_cover:
                yield self._step(away)
            if not (in_cover and now.dealt > now.taken):
                yield self._step_to_the_nearest(self._hiding_places(towards), self._here)
        if abs(ahead) > _LONG_MOVE:
            yield self._step(ahead / 2)
            yield self._step_to_the_nearest(self._hiding_places(towards), self._here + ahead)

    def _steps_into_view(self) -> Iterator[int]:
        """Yield whole moves, in any direction, that bring in sight an enemy that the team could shoot."""
        ground, heart, body = self._ground, self._team.heart, self._team.lead.body
        hidden = [
            foe.team.heart
            for foe in self._plan.exchange.foes
            if foe.ours.approaches[OPEN] and ground.view(foe.team.heart, heart) >= ground.hidden
        ]
        for degrees in _EVERY_WAY if hidden else ():
            square = stride(ground, body, heart, turned(body.move, degrees), self._taken)
            if any(ground.view(foe, square) < ground.hidden for foe in hidden):
                yield square

    def _veers(self, now: Trade) -> tuple[int, ...]:
        plan = self._plan
        if plan.is_hurrying or 0 < now.dealt < plan.stake:
            return _ALL_VEERS
        if plan.exchange.is_guessing and not (plan.hunt and plan.hunt.vantage is not None):
            return ()
        return _VEERS if now.dealt else _WIDE_VEERS

    def _steps_round(self, bend: int) -> Iterator[int]:
        """Yield moves towards a bend in the way: as far as it, and on past it if it is near."""
        ground, team = self._ground, self._team
        heading = ground.centres[bend] - self._here
        yield stride(ground, team.lead.body, team.heart, heading)
        if abs(heading) < team.lead.body.move:
            yield self._step(heading * team.lead.body.move / abs(heading))

    def _hiding_places(self, towards_danger: complex) -> list[complex]:
        """Return the points behind the pieces that block sight."""
        across, up, radius = abs(towards_danger.real) / 2, abs(towards_danger.imag) / 2, self._team.radius
        return [
            middle - towards_danger * (across * width + up * depth + radius)
            for middle, width, depth in self._ground.sight_blockers
        ]

    def _step_to_the_nearest(self, places: list[complex], to: complex) -> int:
        place = min(places, key=lambda place: abs(place - to), default=self._here)
        return stride(self._ground, self._team.lead.body, self._team.heart, place - self._here, self._taken)

    def _step(self, heading: complex) -> int:
        """Return where a move that way ends: in cover, if there is any just there."""
        ground, team = self._ground, self._team
        square = stride(ground, team.lead.body, team.heart, heading, self._taken)
        if self._plan.is_hurrying and (ground.screens[team.heart] or not self._plan.is_late):
            return square
        least = abs(ground.centres[square] - self._here) - 1
        for near in ground.cover_near(square):
            if (
                ground.screens[near] & team.front
                and near not in self._taken
                and abs(ground.centres[near] - self._here) >= least
                and ground.can_move(team.heart, near, team.lead.body)
            ):
                return near
        return square

    def _overflow(self, post: int, bonus: float = 0, zone: Container[int] | None = None) -> float:
        """Return what a new place loses, with any bonus for its cover, if that has no room for the team."""
        plan, ground, team, occupant = self._plan, self._ground, self._team, self._plan.game.occupant
        shelter, screens, front, own = ground.shelter, ground.screens, team.front, team.soldiers
        if not screens[post] & front or (len(own) == 1 and post not in occupant):
            return 0
        free = (
            square
            for square in ground.formation(post, front)
            if (square not in occupant or occupant[square] in own) and (zone is None or square in zone)
        )
        left_out = [
            square
            for square in islice(free, len(own))
            if shelter[square] < shelter[post] or not screens[square] & front
        ]
        if not left_out:
            return 0
        loss = max(0, plan.rate(post) - plan.rate(left_out[len(left_out) // 2])) + bonus
        return loss * len(left_out) / len(own)

    def _crowding(self, square: int) -> float:
        """Return what a place loses because others are there already."""
        ground, team = self._ground, self._team
        at, room, overlap = ground.centres[square], ground.room[square], 0.0
        for foe in self._foes if square != team.heart else ():
            if abs(ground.centres[foe.heart] - at) <= TOUCHING or (room and ground.room[foe.heart] == room):
                return math.inf
        for friend in self._friends:
            if (apart := abs(ground.centres[friend.heart] - at) / (team.radius + friend.radius + 1)) < 1:
                overlap += 1 - apart
        return overlap * self._plan.weights.crowding * self._plan.stake

    def best_deployment(self, zone: list[int], posts: list[int]) -> int:
        """Return where to deploy: the best of a few places in cover, and a few anywhere."""
        plan, ground, team, whim = self._plan, self._ground, self._team, self._plan.game.whim
        usable = [
            post
            for post in posts
            if ground.screens[post] & team.front and not (team.lead.body.stays_outdoors and ground.room[post])
        ]
        allowed, manned = set(zone), {ground.room[friend.heart] for friend in self._friends}
        usable.sort(key=lambda post: (ground.shelter[post] != BUNKER or ground.room[post] in manned, whim()))
        usable = usable[:_DEPLOYMENTS_TRIED]
        if plan.danger:
            hidden = map(ground.square_at, self._hiding_places(plan.danger / abs(plan.danger)))
            in_the_zone = (square for square in hidden if square in allowed and not ground.room[square])
            usable += islice(in_the_zone, _HIDING_PLACES_TRIED)
        # A zone may be all impassable.
        zone = zone or [team.heart]
        anywhere = [zone[int(whim() * len(zone))] for _ in range(_DEPLOYMENTS_TRIED - len(usable) + 1)]
        if (goal := plan.goal()) is not None:
            anywhere += self._head_starts(zone, goal, usable)
        best, top = [*usable, *anywhere][0], -math.inf
        for square in (*usable, *anywhere):
            # The enemy may yet stand anywhere, so cover is worth more than it seems.
            bonus = plan.stake / 2 if square in usable and not plan.is_hurrying else 0
            if (rating := plan.rate(square, top - bonus) + bonus) > top:
                rating -= self._overflow(square, bonus, allowed) + self._crowding(square)
                if rating > top:
                    best, top = square, rating
        return best

    def _head_starts(self, zone: list[int], goal: complex, posts: list[int]) -> list[int]:
        """Return the squares from which the team would reach its goal soonest, if it has cause to."""
        ground, starts = self._ground, []
        if self._plan.is_hurrying:
            area = ground.field.zones[self._team.soldiers[0].squad.side].area
            ahead_of_posts = (ground.centres[post].real + 1j * goal.imag for post in posts)
            foremost = (ground.square_at(nearest_point(area, at, 0.5)) for at in (goal, *ahead_of_posts))
            starts += [square for square in foremost if square in zone]
        if ground.road_bonus and (road := ground.roads.intersection(zone)):
            starts.append(min(sorted(road), key=lambda square: abs(ground.centres[square] - goal)))
        return starts
