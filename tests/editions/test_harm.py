"""Expected harm, against odds worked out by hand."""

import pytest

from kitgen.editions.might import harm as might
from kitgen.editions.might.rules.model import FRESH, State
from kitgen.editions.polyhedral import harm as polyhedral
from kitgen.editions.shared.harm import BUILDING, BUNKER, COVER, OPEN
from tests.benchmarks.games.armies import Sort, edition_of, infantry

RIFLEMAN = infantry("regular", "light", "small_arms")
TANK = Sort("vehicle", "regular", "heavy", ("destroyer", "small_arms", "small_arms"))


def harm_and_builds(*sorts):
    module, key = (might, "might") if sorts[0].might else (polyhedral, "polyhedral")
    harm = module.expected_harm(edition_of(key).rules)
    return harm, *(harm.build(sort.figure()) for sort in sorts)


def shooting(firer, target, distance=20):
    harm, *builds = harm_and_builds(firer, target)
    return harm.shooting(*builds, distance)


def clash(attacker, defender):
    harm, *builds = harm_and_builds(attacker, defender)
    return harm.clash(*builds)


def test_a_rifle_kills_by_the_chance_to_hit_and_to_beat_the_save():
    kills = shooting(RIFLEMAN, RIFLEMAN)
    seen = [kills[position] for position in (OPEN, COVER, BUILDING, BUNKER)]
    assert seen == pytest.approx([5 / 8 / 2, 3 / 8 / 2, 3 / 8 / 2, 3 / 8 / 6])
    assert not any(kills[len(kills) // 2 :])


def test_infantry_fire_their_best_weapon_and_large_figures_every_gun():
    both = infantry("regular", "light", "destroyer", "small_arms")
    assert shooting(both, RIFLEMAN)[OPEN] == pytest.approx(5 / 8 * 5 / 6)
    assert shooting(TANK, RIFLEMAN)[OPEN] == pytest.approx(5 / 8 * (5 / 6 + 1 / 2 + 1 / 2))


def test_only_some_guns_harm_a_large_figure_and_each_wound_is_a_share_of_a_figure():
    assert not any(shooting(RIFLEMAN, TANK))
    assert shooting(TANK, TANK._replace(rules=("Tough",)))[OPEN] == pytest.approx(5 / 8 * 1 / 2 / 3)
    lancer = infantry("regular", "light", "lance")
    assert shooting(lancer, TANK._replace(rules=("Tough",)), 18)[OPEN] == pytest.approx(5 / 8 * 6 / 10 / 2)


def test_a_grenade_keeps_to_its_ranges_and_catches_several_small_figures_but_one_large():
    grenadier = infantry("regular", "light", "grenade")
    near, middle, far = (shooting(grenadier, RIFLEMAN, distance) for distance in (6, 12, 12.1))
    assert (near[BUILDING], middle[BUILDING], max(far)) == (pytest.approx(3 * 5 / 8 / 2), 0, 0)
    assert 3 < middle[OPEN] / (5 / 8 / 2) < 4
    assert shooting(grenadier, TANK, 12)[OPEN] == pytest.approx(5 / 8 * 3 / 10)


def test_a_mortar_fires_unseen_as_at_cover_but_not_up_close():
    mortar = infantry("regular", "light", "mortar")
    kills = shooting(mortar, RIFLEMAN)
    assert kills[len(kills) // 2 + OPEN] == kills[COVER] > 0
    assert not any(shooting(mortar, RIFLEMAN, 11))


def test_a_charge_risks_the_charger_unless_its_target_only_pushes_and_a_ram_risks_nothing():
    assert clash(RIFLEMAN, RIFLEMAN) == pytest.approx((1 / 2, 1 / 2))
    assert clash(RIFLEMAN, TANK) == pytest.approx((15 / 58, 0))
    assert clash(TANK, RIFLEMAN) == pytest.approx((2 * 1 / 2, 0))


def test_a_melee_weapon_adds_its_bonus_and_its_damage_counts_against_several_wounds():
    sworded, clawed = (infantry("regular", "light", weapon) for weapon in ("power_sword", "great_claw"))
    assert clash(sworded, RIFLEMAN).defenders == pytest.approx(43 / 58)
    hardy = RIFLEMAN._replace(rules=("Hardy",))
    assert clash(sworded, hardy).defenders == pytest.approx(43 / 58 / 2)
    assert clash(clawed, hardy).defenders == clash(clawed, RIFLEMAN).defenders


def test_might_blows_and_shots_go_by_the_band():
    weak, strong = Sort(might=5), Sort(might=10)
    assert [
        clash(*pair).defenders for pair in ((strong, weak), (weak, weak), (weak, strong))
    ] == pytest.approx([5 / 6, 3 / 6, 1 / 6])
    far, close = shooting(weak, strong), shooting(weak, strong, 6)
    assert far[OPEN] == pytest.approx(2 * far[COVER])
    assert close[OPEN] > far[OPEN] > 0 == far[-1]


def test_a_shot_at_a_figure_that_is_nearly_dead_is_worth_more():
    harm, one = harm_and_builds(Sort(might=10))
    assert harm.shot(one, one, State(1, 1)).cover > 2 * harm.shot(one, one, FRESH).cover
