import json

import pytest

CERTAIN = "extends: polyhedral\nto_hit: {open: 1, cover: 99, building: 1}\nsaves: {bunker: 99}\n"
CERTAIN += "weapons: {small_arms: {save: 99}, grenade: {save: 99}}"


@pytest.fixture
def fight(kitgen, tmp_path):
    """Under rules where every shot in the open kills, and none in cover. Gives the survivors of each side."""
    (tmp_path / "certain.yaml").write_text(CERTAIN)

    def play(first, second, *options):
        for name, unit in (("a", first), ("b", second)):
            unit = {"name": name, "tier": "regular", "armour": "light", "weapons": ["small arms"], **unit}
            (tmp_path / f"{name}.json").write_text(json.dumps({"rules": "certain.yaml", "units": [unit]}))
        result = json.loads(kitgen("roll", "firefight", "a.json", "b.json", "--json", *options).stdout)
        return [sum(side["survivors"].values()) for side in result["sides"]], result["outcome"]

    return play


@pytest.mark.parametrize("seed", range(4))
def test_a_figure_killed_in_its_own_step_still_fires(fight, seed):
    assert fight({}, {}, "--seed", seed) == ([0, 0], "draw")


@pytest.mark.parametrize("seed", range(4))
def test_a_figure_killed_in_an_earlier_step_does_not_fire(fight, seed):
    assert fight({}, {"tier": "elite"}, "--seed", seed) == ([0, 1], "second_wins")


def test_tiers_with_equal_dice_share_a_step(fight, tmp_path):
    (tmp_path / "certain.yaml").write_text(CERTAIN + "\ntiers: {elite: d8}")
    assert fight({}, {"tier": "elite"})[0] == [0, 0]


def test_each_side_has_its_own_position(fight):
    assert fight({}, {}, "--position", "cover", "--position", "open")[0] == [1, 0]
    assert fight({}, {}, "--position", "open,cover")[0] == [0, 1]
    assert fight({}, {}, "--position", "cover")[0] == [1, 1]


@pytest.mark.parametrize(
    ("weapons", "kind", "turns", "killed"),
    [
        ("rocket", "infantry", 5, 2),
        ("2x rocket", "infantry", 5, 4),
        ("2x rocket", "vehicle", 1, 2),
        ("rocket, small arms", "infantry", 5, 5),
        ("Pike (melee), small arms", "infantry", 3, 3),
        ("Pike (melee)", "infantry", 3, 0),
    ],
)
def test_each_gun_fires_while_it_has_a_use_left(fight, tmp_path, weapons, kind, turns, killed):
    (tmp_path / "certain.yaml").write_text(CERTAIN.removesuffix("}") + ", rocket: {save: 99, uses: 2}}")
    survivors, _ = fight({"weapons": weapons, "type": kind}, {"count": 9, "weapons": []}, "--turns", turns)
    assert survivors == [1, 9 - killed]


def test_a_weapon_out_of_range_does_not_fire(fight):
    assert fight({"weapons": ["grenade"]}, {"weapons": []}, "--range", "12")[0] == [1, 0]
    assert fight({"weapons": ["grenade"]}, {"weapons": []}, "--range", "12.5")[0] == [1, 1]


def test_a_grenade_near_enough_clears_a_bunker(fight):
    sides = {"weapons": ["grenade"]}, {"weapons": [], "count": 4}
    assert fight(*sides, "--position", "bunker", "--range", "6", "--turns", "1")[0] == [1, 0]
    assert fight(*sides, "--position", "bunker", "--range", "7")[0] == [1, 4]


def test_infantry_fire_one_weapon_and_large_figures_all(fight):
    guns, crowd = {"weapons": ["3x small arms"]}, {"weapons": [], "count": 9}
    assert fight(guns, crowd, "--turns", "2")[0] == [1, 7]
    assert fight(guns | {"type": "vehicle"}, crowd, "--turns", "2")[0] == [1, 3]


def test_a_pinned_might_figure_gives_up_its_shot(kitgen, tmp_path):
    (tmp_path / "pins.yaml").write_text("extends: might\ndice: {equal: 1}\nsuccess: {open: 1}")
    (tmp_path / "a.yaml").write_text("rules: pins.yaml\nunits: [{name: Scout, might: 5}]")
    told = kitgen("roll", "firefight", "a.yaml", "a.yaml", "--turns", "1").stdout
    assert (told.count("Scout shoots"), told.count("Scout removes its pin")) == (1, 1)


@pytest.mark.parametrize(
    ("distance", "position", "dice", "needed"),
    [(6, "open", 4, 4), (6.5, "open", 3, 5), (1, "open", 4, 4), (1, "cover", 3, 6)],
)
def test_a_might_target_is_close_only_within_range_and_in_the_open(
    kitgen, tmp_path, distance, position, dice, needed
):
    (tmp_path / "a.yaml").write_text("units: [{name: Scout, might: 5}]")
    options = "--turns", 1, "--range", distance, "--position", position, "--seed", 1
    first_attack = kitgen("roll", "firefight", "a.yaml", "a.yaml", *options).stdout.split("Scout shoots")[1]
    assert (first_attack.count("needs"), first_attack.count(f"needs {needed}+")) == (dice, dice)


def test_the_winner_has_lost_the_smaller_share_not_the_fewer_figures(fight):
    few, many = {"count": 4}, {"figures": [{"name": "Gun", "count": 2}, {"name": "Mob", "count": 8}]}
    many["figures"][1]["weapons"] = []
    # Losing 2 of 4 is worse than losing 4 of 10.
    assert fight(few, many, "--turns", 1) == ([2, 6], "second_wins")
    assert fight(many, few, "--turns", 1) == ([6, 2], "first_wins")


def test_the_winner_need_not_have_more_figures_left(fight):
    sides = {"count": 2}, {"count": 10, "weapons": []}
    assert fight(*sides, "--turns", 1) == ([2, 8], "first_wins")
    assert fight(*reversed(sides), "--turns", 1) == ([8, 2], "second_wins")
