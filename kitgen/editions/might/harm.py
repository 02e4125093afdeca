"""What one Might figure should kill of another, from the exact odds of each shot and blow."""

from functools import lru_cache
from typing import NamedTuple

from kitgen.core.roster import Figure
from kitgen.editions.might import chances
from kitgen.editions.might.profile import Profile, profile_of
from kitgen.editions.might.rules.effects import MightEffects
from kitgen.editions.might.rules.model import FRESH, MightRules, State
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.harm import POSITIONS, Body, Clash, ExpectedHarm

_WOUNDS_THAT_TELL = 0.5
"""Wounds count for less than their share of a kill, since many wounded figures outlast the game."""
_WOUNDS_THAT_TELL_AT_LAST = 0.25
"""The same in the last turn, when only a shot that follows at once can finish the figure."""
_PIN_AS_A_WOUND = 0.3
"""A pin costs its victim a turn, but is then taken off."""
_REMEMBERED = 4096


class ShotHarm(NamedTuple):
    """The share of a figure that one shot should take, in each situation."""

    open: float
    cover: float
    close: float


class MightHarm(ExpectedHarm[Profile]):
    """Expected harm in the Might edition."""

    def __init__(self, rules: MightRules) -> None:
        self.rules = rules
        self._shots = lru_cache(_REMEMBERED)(self._work_out_shot)
        self._blows = lru_cache(_REMEMBERED)(self._work_out_blow)

    def build(self, figure: Figure) -> Profile:
        return profile_of(self.rules, figure)

    def body(self, build: Profile) -> Body:
        return Body(build.move, build.move, False, build.wounds(self.rules), build.effects.flies)

    def ranges(self, firer: Profile) -> set[float]:
        return {self.rules.close_range}

    def shooting(self, firer: Profile, target: Profile, distance: float) -> list[float]:
        shot = self.shot(firer, target, FRESH)
        exposed = shot.close if distance <= self.rules.close_range else shot.open
        return [exposed, *[shot.cover] * (len(POSITIONS) - 1), *[0.0] * len(POSITIONS)]

    def shot(self, firer: Profile, target: Profile, markers: State, last_turn: bool = False) -> ShotHarm:
        """Return what one shot should take of a figure that has these markers."""
        band = chances.band_of(self.rules, firer.might, target.might)
        return self._shots(band, _as_firer(firer.effects), _as_target(target.effects), markers, last_turn)

    def _work_out_shot(
        self, band: str, own: MightEffects, foe: MightEffects, before: State, last_turn: bool
    ) -> ShotHarm:
        rules, telling = self.rules, _WOUNDS_THAT_TELL_AT_LAST if last_turn else _WOUNDS_THAT_TELL

        def spent(markers: State | None) -> float:
            if markers is None:
                return 1
            pins = _PIN_AS_A_WOUND * markers.pins / max(1, rules.pins_per_wound - 1)
            return telling * (markers.wounds + pins) / (foe.wounds or rules.wounds_to_kill)

        def gain(situation: str) -> float:
            spread = chances.shot_spread(rules, band, situation, before, own, foe)
            return sum(
                float(chance) * max(0, spent(after) - spent(before)) for after, chance in spread.items()
            )

        return ShotHarm(*map(gain, ShotHarm._fields))

    def clash(self, attacker: Profile, defender: Profile) -> Clash:
        band = chances.band_of(self.rules, attacker.might, defender.might)
        return Clash(self._blows(band, attacker.effects), 0)

    def _work_out_blow(self, band: str, own: MightEffects) -> float:
        return float(chances.melee_throw(self.rules, band, own).chance)


@lru_cache(_REMEMBERED)
def _as_firer(effects: MightEffects) -> MightEffects:
    return effects.keep_only("dice", "ignores_cover", "reroll hits")


@lru_cache(_REMEMBERED)
def _as_target(effects: MightEffects) -> MightEffects:
    return effects.keep_only("foe_dice", "wounds")


@cached_by_rules
def expected_harm(rules: MightRules) -> MightHarm:
    return MightHarm(rules)
