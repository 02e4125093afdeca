"""Distances that a file gives with their unit."""

import pytest

import kitgen
from kitgen.core.problems import KitgenError, Problems
from kitgen.jobs.loading.rules import load_rules
from kitgen.reading.scenario import read_scenario


def written(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / name


def move_in(path):
    return kitgen.load(path)[0].roster.units[0].figures[0].stats["move"]


@pytest.mark.parametrize(
    ("typed", "inches"),
    [
        ("15 cm", 6),
        ("15CM", 6),
        ("22,5\xa0cm", 9),
        ("16 centimetres", 6.4),
        ("150mm", 6),
        ("6 in", 6),
        ("1 ft", 12),
    ],
)
def test_a_move_may_have_its_unit(tmp_path, typed, inches):
    assert move_in(written(tmp_path, "a.yaml", f"units:\n- name: Men\n  might: 8\n  move: {typed}")) == inches


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Move (cm)", "15"),
        ("Move in cm", "15"),
        ("move_mm", "150"),
        ("Move （cm）", "15"),
        ("Move (cm)", "6 in"),
        ("Move", "15 cm"),
        ("Bewegung [cm]", "15"),
    ],
)
def test_a_column_may_give_the_unit_in_its_heading(tmp_path, heading, cell):
    assert move_in(written(tmp_path, "a.csv", f"name,might,{heading}\nMen,8,{cell}\n")) == 6


@pytest.mark.parametrize(
    "rules",
    [
        "extends: polyhedral\ntypes: {{beast: {{move: {0}}}}}\nmelee: {{push_back: {0}}}\n"
        "suggested: {{deploy: {0}}}\n"
        "weapons: {{gun: {{range: {0}, blast: {0}, building_range: {0}, min_range: {0}}}}}\n"
        "special_rules: {{Slow: {{move: -{0}}}}}",
        "extends: might\nclose: {{range: {0}}}\nsuggested: {{move: {0}}}",
    ],
)
def test_every_distance_in_the_rules_may_have_its_unit(tmp_path, rules):
    metric, plain = (load_rules(written(tmp_path, "r.yaml", rules.format(one))).rules for one in ("20 cm", 8))
    assert metric == plain


def test_a_map_may_be_in_centimetres(tmp_path):
    text = (
        "scenario: S\nmap:\n  size: 120 x 90 cm\n  markers: [{at: [60 cm, 0.45 m]}]\n"
        "  terrain: [{kind: wood, at: [10, 25 cm], size: [20cm, 15cm]}]\n"
        "  zones: {attacker: {edge: south, depth: 20 cm}, defender: {edge: north}}"
    )
    field = read_scenario(written(tmp_path, "s.yaml", text), Problems()).map
    assert (field.width, field.depth, field.markers[0].at) == (48, 36, (24, 18))
    assert (field.terrain[0].area, field.zones[0].area.depth) == ((4, 10, 8, 6), 8)


@pytest.mark.parametrize(
    ("size", "message"),
    [
        ("122 x 90 cm", "not a multiple of 2.5.cm.*Write 122.5.cm"),
        ("10 x 90 cm", "too short.*from 30.cm to 360.cm"),
    ],
)
def test_a_wrong_distance_is_explained_in_its_own_unit(tmp_path, size, message):
    with pytest.raises(KitgenError, match=f"(?s)s.yaml:2.*{message}"):
        read_scenario(written(tmp_path, "s.yaml", f"scenario: S\nmap: {{size: {size}}}"), Problems())
