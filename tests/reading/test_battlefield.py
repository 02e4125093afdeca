import pytest

from kitgen.core.play.battlefield import Area
from kitgen.core.problems import KitgenError, Problems
from kitgen.reading.scenario import read_scenario


@pytest.fixture
def read(tmp_path):
    def run(*lines, top=""):
        text = "scenario: Dusk\nmap:\n  size: [48, 36]\n" + "".join(f"  {line}\n" for line in lines) + top
        (tmp_path / "s.yaml").write_text(text, encoding="utf-8")
        return read_scenario(tmp_path / "s.yaml", Problems())

    return run


def test_a_size_is_enough(read):
    assert [zone.area for zone in read().map.zones] == [Area(0, 0, 48, 6), Area(0, 30, 48, 6)]


def test_pieces_zones_and_markers(read):
    field = read(
        "terrain:",
        "- {kind: Forest, at: [4, 10], size: 8 x 6″}",
        "- {kind: wall, from: [20, 12], to: [20, 4]}",
        "zones: {attacker: {edge: east, depth: 8}, defender: {at: [0, 0], size: [10, 10]}}",
        "markers: [{name: Well, at: [24, 18.5]}]",
    ).map
    assert [(p.kind, *p.area) for p in field.terrain] == [("wood", 4, 10, 8, 6), ("wall", 20, 4, 0, 8)]
    assert [zone.area for zone in field.zones] == [Area(40, 0, 8, 36), Area(0, 0, 10, 10)]
    assert (field.markers[0].name, field.markers[0].at) == ("Well", (24, 18.5))


@pytest.mark.parametrize(
    ("line", "cause", "remedy"),
    [
        ("terrain: [{kind: wood, at: [44, 1], size: [7, 4]}]", "3″ off the east edge", "Move it 3″ west"),
        ("terrain: [{kind: wall, from: [1, 30], to: [1, 40]}]", "4″ off the north edge", "Move it 4″ south"),
        ("terrain: [{kind: wood, at: [-2, 1], size: [7, 4]}]", "is negative", "from 0"),
        ("terrain: [{kind: wall, from: [1, 1], to: [1, 1]}]", "has no length", "two ends"),
        ("terrain: [{kind: wall, at: [1, 1], size: [5, 1]}]", "cannot be placed with 'at'", "from: [4, 10]"),
        ("terrain: [{kind: hill, at: [1, 1]}]", "has no 'size'", "size: [8, 6]"),
        ("terrain: [{kind: hill, at: [1], size: [2, 2]}]", "not two numbers", "[12, 8]"),
        ("terrain: [{kind: wal, from: [1, 1], to: [2, 2]}]", "unknown kind", "Did you mean wall?"),
        ("markers: [{at: [50, 1]}]", "the marker is 2″ off", "Move it 2″ west"),
        ("zones: {attacker: {edge: south, depth: 31}, defender: {edge: north}}", "overlap", "smaller"),
        ("zones: {attacker: {edge: south, depth: 40}, defender: {edge: north}}", "4″ off", "smaller"),
        ("zones: {attacker: {edge: south}}", "no defender", "edge: north"),
    ],
)
def test_a_fault_has_its_line_and_remedy(read, line, cause, remedy):
    with pytest.raises(KitgenError) as caught:
        read(line)
    (problem,) = caught.value.problems
    assert (problem.place.line, cause in problem.cause, remedy in problem.remedy) == (4, True, True)


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ("win_by: markers", "the map has none"),
        ("units_through: 2", "only in a breakthrough"),
        ("attacker: Red\ndefender: red", "both attacks and defends"),
    ],
)
def test_terms_that_cannot_be_played(read, top, cause):
    with pytest.raises(KitgenError, match=cause):
        read(top=top)


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("river", "river"),
        ("Stream", "river"),
        ("craters", "crater"),
        ("ruins", "ruins"),
        ("ruin", "building"),
        ("rubble", "rough"),
        ("lake", "impassable"),
        ("cliffs", "impassable"),
    ],
)
def test_other_names_for_the_kinds(read, typed, kind):
    assert read(f"terrain: [{{kind: {typed}, at: [1, 9], size: [4, 4]}}]").map.terrain[0].kind == kind


@pytest.mark.parametrize("ends", [((2, 3), (8, 9)), ((2, 9), (8, 3)), ((2, 3), (8, 3)), ((2, 3), (2, 9))])
def test_a_wall_keeps_its_ends_whichever_is_typed_first(read, ends):
    walls = (f"- {{kind: wall, from: {list(one)}, to: {list(other)}}}" for one, other in (ends, ends[::-1]))
    assert [wall.ends for wall in read("terrain:", *walls).map.terrain] == [ends, ends]
