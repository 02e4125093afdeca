"""An edition's expected harm as one number, for two figures of a roster."""

from typing import Generic

from kitgen.core.roster import Figure
from kitgen.editions.shared.harm import OPEN, Build, ExpectedHarm

_USUAL_RANGE = 12
_TURNS_TO_A_CHARGE = 2


class FigureHarm(Generic[Build]):
    """What figures should do to each other on open ground."""

    def __init__(self, harm: ExpectedHarm[Build]) -> None:
        self._harm = harm

    def is_large(self, figure: Figure) -> bool:
        return self._harm.body(self._harm.build(figure)).large

    def kills_a_turn(self, attacker: Figure, target: Figure) -> float:
        """Return the better of its shooting and its charge. A charge counts only if it is likely to wound."""
        harm = self._harm
        own, foe = harm.build(attacker), harm.build(target)
        shooting = harm.shooting(own, foe, _USUAL_RANGE)[OPEN] or max(
            (harm.shooting(own, foe, reach)[OPEN] for reach in harm.ranges(own)), default=0.0
        )
        charge = harm.clash(own, foe).defenders
        wounds = harm.body(foe).wounds if harm.body(foe).large else 1
        return max(shooting, charge / _TURNS_TO_A_CHARGE if charge * wounds > 0.5 else 0)
