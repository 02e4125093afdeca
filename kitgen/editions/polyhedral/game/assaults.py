"""Finds the charges and rams that a team could make, and what each should gain."""

from collections.abc import Iterator

from kitgen.editions.polyhedral.game import areas
from kitgen.editions.polyhedral.game.gunnery import Armoury
from kitgen.editions.polyhedral.game.orders import Charge, Ram
from kitgen.editions.polyhedral.harm import Armed, blows_to_kill
from kitgen.editions.shared.game.commander.formation import contact
from kitgen.editions.shared.game.commander.outlook import Outlook
from kitgen.editions.shared.game.commander.places import stride
from kitgen.editions.shared.game.ground import TOUCHING
from kitgen.editions.shared.game.referee import Move
from kitgen.editions.shared.game.state import Game, Soldier

_LARGEST_GROUP = 6
_RAMS_TRIED = 6
_FOLLOW_THROUGH = 3
"""How far a ram goes past its target, in inches, unless it goes as far as it can."""


class Assaults:
    """One side's charges and rams."""

    def __init__(self, game: Game, armoury: Armoury, outlook: Outlook[Armed]) -> None:
        self._game, self._armoury, self._outlook = game, armoury, outlook

    def _blow(self, winner: Soldier, loser: Soldier) -> float:
        """Return what one won melee is worth."""
        profile = self._armoury.profiles[winner.kind.number]
        return self._outlook.worth[loser.kind] / blows_to_kill(profile, loser.wounds)

    def _gain(self, group: list[Soldier], target: Soldier) -> float:
        clash = self._armoury.fight(group[0].kind, target.kind, len(group))
        risked = sum([self._blow(target, one) for one in group])
        return clash.defenders * self._blow(group[0], target) - clash.attackers * risked

    def chance_to_kill(self, charge: Charge) -> float:
        leader, target = charge.group[0].soldier, charge.target
        wins = self._armoury.fight(leader.kind, target.kind, len(charge.group)).defenders
        return wins if blows_to_kill(self._armoury.profiles[leader.kind.number], target.wounds) == 1 else 0

    def charges(self, chargers: list[Soldier], foes: list[Soldier]) -> list[tuple[float, Charge]]:
        """Return charges that pay, the richest target first, each by the size of group that gains most."""
        solo, lead, here = self._outlook.charge, chargers[0].kind, chargers[0].at
        free, taken, charges = list(chargers), set[int](), []
        targets = sorted(foes, key=lambda foe: (-solo(lead, foe.kind), abs(foe.at - here)))
        for passed, target in enumerate(targets):
            near = [one for one in free if abs(one.at - target.at) <= one.kind.body.move + TOUCHING]
            near.sort(key=lambda one: (-solo(one.kind, target.kind), abs(one.at - target.at)))
            share_out = len(targets) - passed >= len(free)
            if not near or not (size := self._best_size(near[:_LARGEST_GROUP], target, share_out)):
                continue
            group: list[Move] = []
            for soldier in near:
                claimed = taken.union(square for _, square in group)
                if (
                    len(group) < size
                    and (square := contact(self._game, soldier, target, claimed)) is not None
                ):
                    group.append(Move(soldier, square))
            if group and (gain := self._gain([one for one, _ in group], target)) > 0:
                charges.append((gain, Charge(tuple(group), target)))
                taken.update(square for _, square in group)
                free = [one for one in free if all(one is not member for member, _ in group)]
        return charges

    def _best_size(self, near: list[Soldier], target: Soldier, share_out: bool) -> int:
        """Return how many should charge, or 0. With targets to `share_out`, each must earn its place."""
        gains = [
            self._gain(near[:size], target) / (size if share_out else 1) for size in range(1, len(near) + 1)
        ]
        return gains.index(max(gains)) + 1 if max(gains) > 0 else 0

    def rams(self, rammer: Soldier, foes: list[Soldier]) -> Iterator[tuple[float, Ram]]:
        """Yield rams through the best targets. None runs over a friend."""
        game, ground, body, solo = self._game, self._game.ground, rammer.kind.body, self._outlook.charge
        targets = [
            foe
            for foe in foes
            if foe.wounds
            and solo(rammer.kind, foe.kind) > 0
            and not ground.room[foe.square]
            and abs(foe.at - rammer.at) <= body.move + (TOUCHING if foe.kind.body.large else 0)
        ]
        if not targets:
            return
        targets.sort(key=lambda foe: (-solo(rammer.kind, foe.kind), abs(foe.at - rammer.at)))
        reach, worth = body.move + areas.RAM_WIDTH, self._outlook.worth
        near = [
            one for one in game.occupant.values() if abs(one.at - rammer.at) <= reach and one is not rammer
        ]
        for ram in dict.fromkeys(self._lines(rammer, targets[:: max(1, len(targets) // _RAMS_TRIED)])):
            path = areas.in_the_path(
                ground, rammer, ram.square, (one for one in near if one is not ram.stopped_by)
            )
            if not any(one.kind.body.large or one.squad.side == rammer.squad.side for one in path):
                gain = sum(self._armoury.run_over(one.kind) * worth[one.kind] / one.wounds for one in path)
                gain += self._gain([rammer], ram.stopped_by) if ram.stopped_by else 0
                if gain > 0:
                    yield gain, ram

    def _lines(self, rammer: Soldier, targets: list[Soldier]) -> Iterator[Ram]:
        game, body = self._game, rammer.kind.body
        for target in targets[:_RAMS_TRIED]:
            ahead = target.at - rammer.at
            if not target.kind.body.large:
                for length in (abs(ahead) + _FOLLOW_THROUGH, body.move):
                    heading = ahead * length / abs(ahead)
                    yield Ram(rammer, stride(game.ground, body, rammer.square, heading, game.occupant))
            elif (square := contact(game, rammer, target)) is not None:
                yield Ram(rammer, square, target)
