"""Words, text and squads in a YAML roster."""

import pytest
from PIL import Image

from tests.roster_writing import armies_in, messages, units_in, written


@pytest.fixture
def roster(tmp_path):
    def write(top="", **keys):
        unit = {"name": "A", "tier": "elite", "armour": "light", **keys}
        lines = "".join(f"    {key}: {value}\n" for key, value in unit.items())
        return written(tmp_path / "army" / "a.yaml", f"{top}\nunits:\n  -\n{lines}")

    return write


@pytest.mark.parametrize(
    "name", ["no", "on", "010", "1:30", "2024-13-45", "null", "1.10", "Squad #2", "#1 Squad", "a<b>"]
)
def test_a_name_stays_as_typed(roster, name):
    assert units_in(roster(name=name))[0]["name"] == name


def test_a_cut_name_is_pointed_out(roster):
    assert "'#blue' is read as a comment" in messages(roster(name="Squad #blue"), "warning")[0]
    assert not messages(roster(name="Squad  # the blue one"), "warning")


@pytest.mark.parametrize("typed", ["#1D4F91", "#1d4f91  # ours", '"#1d4f91"', "“#1d4f91”", "1d4f91", "Blue"])
def test_colours(roster, typed):
    assert armies_in(roster(f"color: {typed}"))[0]["colour"] == "#1d4f91"


@pytest.mark.parametrize(
    ("key", "typed", "read"),
    [
        ("tier", "Veterans", "veteran"),
        ("tier", "D20", "hero"),
        ("tier", "Elite (d12)", "elite"),
        ("tier", "“heroes”", "hero"),
        ("armour", "Very-Heavy armor", "very_heavy"),
        ("type", "HeavyVehicles", "heavy_vehicle"),
        ("count", "010", 10),
        ("count", "５", 5),
        ("move", "7,5 in", 7.5),
        ("move", "1.2E+01", 12),
    ],
)
def test_words_as_people_type_them(roster, key, typed, read):
    assert units_in(roster(**{key: typed}))[0]["figures"][0][key] == read


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [
        *(
            (typed, "repeater", 2)
            for typed in ("2x repeater", "repeater x2", "2 Repeaters", "repeater, repeater")
        ),
        ("Gun (repeater) x2", "Gun", 2),
        ("“2x Gun (repeater)”", "Gun", 2),
        ("88 Flak (repeater)", "88 Flak", 1),
        ("{name: Gun, weapon: repeater, count: 3}", "Gun", 3),
    ],
)
def test_weapons(roster, typed, name, count):
    (line,) = units_in(roster(weapons=f"[{typed}]"))[0]["figures"]
    assert line["weapons"] == [{"name": name, "weapon": "repeater", "count": count}]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"weapons": "Rifle"}, "'Rifle (small arms)'"),
        ({"tier": "elite (d8)"}, "elite is D12"),
        ({"armour": "d20"}, "no armour rolls 'd20'"),
        ({"count": "2.5"}, "not a whole number"),
        ({"might": "4"}, "write 'rules: might'"),
        ({"count": "3", "figures": "[{name: B}]"}, "count is 3, but the figures add up to 1"),
        ({"figures": "[{name: B, points: 5}]"}, "belongs to the whole unit"),
        ({"special_rules": "[Scout]"}, "Define it under special_rules"),
        ({"notes": "!!python/name:os.system x"}, "is read as a YAML tag"),
        ({"notes": "Orders: hold"}, "in quotes"),
        ({"photo": "missing.png"}, "there is no picture"),
        ({"photo": "a.yaml"}, "not a JPEG, PNG or WebP"),
        ({"photo": "file:///a.png"}, "not a file on this computer"),
    ],
)
def test_nothing_is_guessed(roster, keys, words):
    (message,) = messages(roster(**keys))
    assert words in message


def test_a_die_that_fits_two_tiers(roster, tmp_path):
    written(tmp_path / "club.yaml", "extends: polyhedral\ntiers: {militia: d6}")
    assert "'d6' fits basic and militia" in messages(roster("rules: ../club.yaml", tier="d6"))[0]


def test_a_squads_lines_inherit_and_a_list_replaces(roster):
    lines = "[{name: B, tier: hero}, {name: C, count: 2, weapons: []}, {name: D, weapons: [repeater]}]"
    (unit,) = units_in(roster(weapons="[grenade]", figures=lines))
    read = [(f["count"], f["tier"], [weapon["name"] for weapon in f["weapons"]]) for f in unit["figures"]]
    assert read == [(1, "hero", ["grenade"]), (2, "elite", []), (1, "elite", ["repeater"])]


def test_a_picture_must_lie_in_the_rosters_folder_tree(roster, tmp_path):
    inside, outside = tmp_path / "army" / "photos" / "a.png", tmp_path / "b.png"
    inside.parent.mkdir(parents=True)
    for path in (inside, outside):
        Image.new("RGB", (8, 8)).save(path)
    assert not messages(roster(photo=r"photos\a.png"))
    for typed in ("../b.png", outside):
        assert "outside the roster's folder" in messages(roster(photo=typed))[0]
    try:
        (inside.parent / "link.png").symlink_to(outside)
    except OSError:
        pytest.skip("this system does not let tests make links")
    assert "outside the roster's folder" in messages(roster(photo="photos/link.png"))[0]


@pytest.mark.parametrize("joiner", [" and ", " & ", "/", " with "])
def test_joined_weapons_are_to_be_separated(roster, joiner):
    (message,) = messages(roster(weapons=f"2x small arms{joiner}grenades"))
    assert message.endswith("Separate weapons with commas: '2x small arms, grenades'.")


def test_a_weapon_swallowed_by_an_own_name_is_pointed_out(roster):
    (message,) = messages(roster(weapons="grenades and Rifle (small arms)"), "warning")
    assert message.endswith("commas: 'grenades, Rifle (small arms)'.")
    assert not messages(roster(weapons="Smith & Wesson (small arms)"), "warning")


@pytest.mark.parametrize("typed", ["n/a", "N/A"])
def test_not_applicable_is_unarmed(roster, typed):
    assert units_in(roster(weapons=typed))[0]["figures"][0]["weapons"] == []


@pytest.mark.parametrize(
    ("count", "weapons", "warned"),
    [
        (10, "9x small arms, 1x repeater", True),
        (10, "9x small arms, repeater, grenade", True),
        (5, "5x small arms", True),
        (2, "small arms, grenade", False),
        (2, "2x repeater, destroyer", False),
        (1, "repeater, 2x grenade", False),
        (5, "2x repeater", False),
    ],
)
def test_weapons_counted_for_the_whole_unit(roster, count, weapons, warned):
    for size in ({"count": count}, {"figures": f"[{{name: B, count: {count}}}]"}):
        warnings = messages(roster(weapons=weapons, **size), "warning")
        assert ["per figure" in one and "mixed squad" in one for one in warnings] == [True] * warned


def test_a_roster_without_units_is_shown_how_to_list_them(tmp_path):
    (message,) = messages(written(tmp_path / "a.yaml", "name: A"))
    assert message.endswith("has no units. Write 'units:', and below it start each unit with '- name: ...'.")
