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

    def shooting(self, attacker: Figure, target: Figure) -> float:
        harm = self._harm
        own, foe = harm.build(attacker), harm.build(target)
        return harm.shooting(own, foe, _USUAL_RANGE)[OPEN] or max(
            (harm.shooting(own, foe, reach)[OPEN] for reach in harm.ranges(own)), default=0.0
        )

    def charging(self, attacker: Figure, target: Figure) -> float:
        harm, foe = self._harm, self._harm.build(target)
        kills = harm.clash(harm.build(attacker), foe).defenders
        return kills / _TURNS_TO_A_CHARGE if kills * harm.body(foe).wounds > 0.5 else 0
