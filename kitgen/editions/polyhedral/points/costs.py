"""What a polyhedral figure costs, measured against the usual foes.

They have the edition's own tiers, armour, types and weapons, with the numbers of the rules in force. So
adding a weapon or a special rule changes no other price. Where house rules remove one, the likest stands in.
"""

from collections.abc import Callable

from kitgen.core.roster import Figure
from kitgen.editions.polyhedral.harm import Armed, expected_harm
from kitgen.editions.polyhedral.points.fitted import CONSTANTS
from kitgen.editions.polyhedral.points.patterns import STANDARD, Pattern, likest, standard
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.pricing.law import LawOfCosts
from kitgen.editions.shared.pricing.yardstick import Yardstick

_FOES_IN_A_HUNDRED = {
    STANDARD: 14,
    Pattern("infantry", "basic", "none", ("small_arms",)): 9,
    Pattern("infantry", "basic", "medium", ("small_arms",)): 8,
    Pattern("infantry", "regular", "medium", ("small_arms",)): 9,
    Pattern("infantry", "regular", "light", ("repeater",)): 3,
    Pattern("infantry", "regular", "medium", ("destroyer",)): 4,
    Pattern("infantry", "veteran", "medium", ("small_arms", "grenade")): 11,
    Pattern("infantry", "veteran", "heavy", ("small_arms",)): 12,
    Pattern("infantry", "veteran", "very_heavy", ("destroyer",)): 4,
    Pattern("infantry", "veteran", "heavy", ("heavy_destroyer",)): 3,
    Pattern("infantry", "elite", "heavy", ("small_arms", "grenade")): 5,
    Pattern("infantry", "elite", "very_heavy", ("repeater",)): 3,
    Pattern("infantry", "elite", "light", ("stalker_rifle",)): 3,
    Pattern("infantry", "hero", "heavy", ("repeater",)): 1,
    Pattern("beast", "veteran", "light"): 6,
    Pattern("monster", "elite", "heavy", ("destroyer",)): 1,
    Pattern("vehicle", "regular", "heavy", ("destroyer", "repeater")): 2,
    Pattern("heavy_vehicle", "regular", "very_heavy", ("heavy_destroyer", "repeater")): 2,
}


def yardstick(rules: PolyhedralRules) -> Yardstick[Armed]:
    harm, own = expected_harm(rules), rules.unchanged()
    foes = [
        (harm.build(likest(rules, own, foe).figure()), count) for foe, count in _FOES_IN_A_HUNDRED.items()
    ]
    return Yardstick(harm, rules.turns, harm.build(standard(rules).figure()), foes)


@cached_by_rules
def estimate(rules: PolyhedralRules) -> Callable[[Figure], float]:
    """Return the function that costs one figure under these rules, before a club's own prices."""
    return LawOfCosts(yardstick(rules), CONSTANTS).cost
