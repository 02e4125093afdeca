"""Where a unit should stand. Each place is scored by the harm it could do there, less the harm it invites."""

from bisect import bisect_left
from typing import NamedTuple

from kitgen.editions.shared.game import movement
from kitgen.editions.shared.game.forces import Forces
from kitgen.editions.shared.game.state import Game, Squad
from kitgen.editions.shared.game.victory import Victory


class Style(NamedTuple):
    caution: float
    """How much harm taken counts against harm done."""
    drive: float
    """How much it gives up now to be better placed later."""
    daring: float
    """How much a charge's gains count."""


STYLES = {"bold": Style(0.7, 1.0, 1.0), "cautious": Style(1.6, 0.5, 0.6)}
_TURNS_ASIDE = (1, 0.77 + 0.64j, 0.77 - 0.64j, 0.17 + 0.98j, 0.17 - 0.98j)
_ELBOW_ROOM = 3
_AT_THE_OBJECTIVE = 1.5
_PLACES_TRIED = 10


class Plan:
    """One unit's view of the table, at the moment that it moves."""

    def __init__(self, game: Game, squad: Squad, forces: Forces, victory: Victory, style: Style) -> None:
        self.game, self.squad, self.style, self.ground = game, squad, style, game.ground
        self._ranges, self._views = forces.ranges, forces.views
        centres = game.ground.centres
        self._here = centres[squad.heart]
        # The enemy has other targets too.
        self._caution = style.caution * min(1, 1.5 / len(game.sides[squad.side]))
        self._foes = []
        prey, best = None, 0.0
        move, turns_left = max(squad.lead.move, 0.1), game.turns - max(game.turn, 1) + 1
        for foe in game.sides[1 - squad.side]:
            ours, theirs, at = forces.prospect(squad, foe), forces.prospect(foe, squad), centres[foe.heart]
            seen = game.ground.views(foe.heart)
            self._foes.append(
                (foe.heart, at, seen, ours.fire, theirs.fire, foe.worth, foe.lead.move + 1, theirs.charge)
            )
            distance = abs(at - self._here)
            for harm, wanted, extra in (
                (ours.far, ours.stand_off, 0.0),
                (ours.near, ours.close_to, ours.near - ours.far),
            ):
                turns = max(0, distance - wanted) / move
                if turns <= turns_left and (promise := min(harm, foe.worth) / (1 + 0.3 * turns)) > best:
                    prey, best = (foe, wanted, max(0, extra) / harm), promise
        self.stake = max(best, 0.05 * squad.worth)
        """About what one turn of this unit is worth."""
        self._goal, self._near_enough, self._pull, self._urgent = self._here, 0.0, 0.0, False
        self._dealt, self._staying = self._exchange(squad.heart)
        if (errand := victory.errand(squad)) is not None:
            self._run_errand(errand, turns_left, move)
        elif prey:
            self._hunt(*prey, move, victory.can_wait(squad.side))

    def _run_errand(self, errand: complex, turns_left: int, move: float) -> None:
        distance = abs(errand - self._here)
        self._urgent = distance / move * 1.4 + 1 >= turns_left
        pull = (
            2 * self.stake + 0.6 * self.squad.worth if self._urgent else 0.5 * self.stake * self.style.drive
        )
        self._head_for(errand, _AT_THE_OBJECTIVE, pull / move)

    def _hunt(self, prey: Squad, wanted: float, gain: float, move: float, can_wait: bool) -> None:
        """`gain` is the share of the harm that it can do only by closing in."""
        idle = self._dealt < 0.2 * self.stake
        pull = self.stake * self.style.drive * (0.1 + 0.4 * idle + 1.2 * gain) * (0.3 if can_wait else 1)
        at = self.ground.centres[prey.heart]
        if idle and self.game.turn and self.ground.view(self.squad.heart, prey.heart) >= self.ground.hidden:
            wanted = min(wanted, 4)
        self._urgent = idle or gain > 0.3
        self._head_for(at, wanted, pull / move)

    def _head_for(self, goal: complex, near_enough: float, pull: float) -> None:
        ground = self.ground
        end = ground.square_at(goal)
        corner = ground.way_round(self.squad.heart, end, self.squad.lead.large)
        if corner != end and abs(goal - self._here) > near_enough:
            # Aim past the corner, so that a fast unit does not stop at it.
            heading = ground.centres[corner] - self._here
            goal = self._here + heading * max(1, (abs(goal - self._here) + 2) / abs(heading))
        self._goal, self._near_enough, self._pull = goal, near_enough, pull

    def _exchange(self, square: int) -> tuple[float, float]:
        """The harm that it could do from the square, and that less the harm it invites."""
        ground, ranges, views = self.ground, self._ranges, self._views
        at, sees = ground.centres[square], ground.views(square)
        dealt = taken = 0.0
        for heart, foe_at, seen, ours, theirs, worth, reach, charge in self._foes:
            distance = abs(foe_at - at)
            band = bisect_left(ranges, distance) * views - 1
            harm = ours[band + (sees[heart] or ground.view(square, heart) + 1)]
            if harm > dealt:
                dealt = harm if harm < worth else max(dealt, worth)
            taken += theirs[band + (seen[square] or ground.view(heart, square) + 1)]
            if distance <= reach:
                taken += charge
        taken *= self._caution
        # A unit can be killed only once, however many guns bear on it.
        return dealt, dealt - taken / (1 + taken / self.squad.worth)

    def harm_from(self, square: int) -> float:
        return self._exchange(square)[0]

    def score(self, square: int) -> float:
        return self._exchange(square)[1] - self._lag(square)

    def _lag(self, square: int) -> float:
        short = abs(self._goal - self.ground.centres[square]) - self._near_enough
        return self._pull * short if short > 0 else 0.0

    def _is_free(self, square: int) -> bool:
        ground, squad = self.ground, self.squad
        if squad.lead.large and ground.room[square]:
            return False
        at, centres = ground.centres[square], ground.centres
        for friend in self.game.sides[squad.side]:
            if (
                abs(centres[friend.heart] - at)
                < (_ELBOW_ROOM if len(friend.soldiers) > 2 < len(squad.soldiers) else 1.5)
                and friend is not squad
                and friend.soldiers[0].square >= 0
            ):
                return False
        room = ground.room[square]
        return all(abs(foe[1] - at) > 2 and not (room and ground.room[foe[0]] == room) for foe in self._foes)

    def choose(self) -> tuple[int, float]:
        """The best square to gather at this turn, and its score. It moves only for a clear gain."""
        ground, kind, start = self.ground, self.squad.lead, self.squad.heart
        staying = self._staying - self._lag(start)
        if kind.move < 1:
            return start, staying
        best, top = start, staying + 0.06 * self.stake
        in_cover, further, tried = ground.has_cover(start), [], {start}
        for post in ground.posts_near(start):
            distance = abs(ground.centres[post] - self._here)
            if distance > 2 * kind.move:
                break
            if post == start or not self._is_free(post):
                continue
            if ground.can_move(start, post, kind.move + 1, kind.slowed_move + 1.5, kind.large):
                tried.add(post)
                if (score := self.score(post) - 0.005 * self.stake * distance) > top:
                    best, top = post, score
            else:
                further.append(post)
        if in_cover and not self._urgent and self._dealt > 0.4 * self.stake:
            return best, top if best != start else staying
        for post in further[:2] if best == start and not in_cover else ():
            square = movement.stride(ground, kind, start, ground.centres[post] - self._here)
            if square not in tried and (score := (self.score(square) + self.score(post)) / 2) > top:
                best, top = square, score
        for heading in self._headings():
            square = movement.stride(ground, kind, start, heading)
            if square not in tried and self._is_free(square):
                tried.add(square)
                if (score := self.score(square) - 0.05 * self.stake) > top:
                    best, top = square, score
        return best, top if best != start else staying

    def _headings(self) -> list[complex]:
        ahead, move = self._goal - self._here, self.squad.lead.move
        if not self._pull or not ahead:
            return [move * way for way in (1, 1j, -1, -1j)]
        length = min(move, max(3, abs(ahead) - self._near_enough + 1))
        step = ahead / abs(ahead) * length
        headings = [step * turn for turn in _TURNS_ASIDE]
        return [*headings, step / 2] if length > 7 else headings

    def choose_in(self, zone: list[int], posts: list[int]) -> int:
        """Where to deploy: the best of a few places in cover, and a few in the open."""
        whim = self.game.whim
        covered = sorted((post for post in posts if self._is_free(post)), key=lambda _: whim())[
            : _PLACES_TRIED - 3
        ]
        anywhere = [zone[int(whim() * len(zone))] for _ in range(_PLACES_TRIED - len(covered))]
        places = [*covered, *(square for square in anywhere if self._is_free(square))] or anywhere
        # The enemy may yet stand anywhere, so cover is worth more than it seems.
        return max(places, key=lambda square: self.score(square) + 0.5 * self.stake * (square in covered))
