"""The traits that a rules file gives to a type of figure and to a weapon."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from kitgen.core.dice import DiceExpression, parse_expression


@dataclass(frozen=True)
class FigureType:
    """A type of figure, such as infantry or vehicle."""

    key: str
    move: float
    melee: int
    large: bool
    slowed: bool
    pushes: bool
    fires_all: bool

    @property
    def melee_traits(self) -> tuple[int, bool, bool]:
        """The traits that matter in melee. Types that share them fight alike."""
        return self.melee, self.large, self.pushes


@dataclass(frozen=True)
class WeaponRule:
    """What a weapon does, as the rules file gives it."""

    key: str
    shots: DiceExpression
    save: int
    harms_large: bool
    attacks_buildings: bool
    range: float | None = None
    blast: float | None = None
    building_range: float | None = None
    to_hit: int = 0
    ignores_cover: bool = False
    rerolls: tuple[str, ...] = ()
    damage: int = 1
    min_range: float = 0
    indirect: bool = False
    uses: int | None = None
    """In how many phases of a game it fires; None for all of them."""
    melee: int | None = None
    """A melee weapon's bonus; None for a gun. Only `damage` and `rerolls` matter beside it."""

    @staticmethod
    def from_traits(key: str, traits: Mapping[str, Any]) -> "WeaponRule":
        """Return the weapon that an entry of a rules file describes."""
        given = {trait: value for trait, value in traits.items() if value is not None}
        return replace(NAMED_MELEE_WEAPON, key=key, **given) if "melee" in given else WeaponRule(key, **given)

    @property
    def is_melee(self) -> bool:
        """Whether it is a melee weapon, which does not shoot."""
        return self.melee is not None


NAMED_MELEE_WEAPON = WeaponRule(
    "melee", parse_expression("1"), 0, harms_large=False, attacks_buildings=False, melee=0
)
"""The rule of a melee weapon that is only a name, such as "Sword (melee)"."""
