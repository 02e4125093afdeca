import pytest
import yaml

from kitgen.core.problems import KitgenError
from kitgen.core.resources import shipped_folder
from kitgen.jobs.battle import build_battle
from tests.jobs.large_games import big_army
from tests.pdf_reading import faults, page_texts, pdf_text, read_pdf, squash, structure

ROSTERS = shipped_folder("rosters")
JENDARI, BARONOR = ROSTERS / "jendari-collective.yaml", ROSTERS / "house-baronor.yaml"
GOZA, HARKOVIA = ROSTERS / "goza.yaml", ROSTERS / "harkovia.yaml"
CABOLT = ROSTERS / "examples" / "road-to-cabolt.yaml"
RIFLES = "name: Militia\n{}units:\n  - {{name: Rifles, tier: basic, armour: none, weapons: [small arms]}}\n"


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "output" / "battle.pdf"


def bookmarks(pdf):
    reader = structure(pdf)
    tops = (item for item in reader.outline if not isinstance(item, list))
    return {item.title: reader.get_destination_page_number(item) for item in tops}


@pytest.mark.slow
@pytest.mark.parametrize("armies", [(JENDARI, BARONOR), (GOZA, HARKOVIA)], ids=["polyhedral", "might"])
def test_the_pack_has_every_part_and_starts_with_the_cards(kitgen, pdf, armies):
    result = kitgen("battle", *armies, "--typesetter", "reportlab")
    assert (result.exit_code, result.stderr) == (0, "")
    assert f"({len(page_texts(pdf))} pages" in result.stdout
    starts = bookmarks(pdf)
    names = [name.partition(":")[0] for name in starts]
    assert names == [
        "Cards",
        "Tokens",
        "Briefing",
        "Casualty log",
        "Reference",
        "Matchups",
        "Matchups",
        "Suggested table",
        "Turn tracker",
    ]
    assert starts["Turn tracker"] == starts["Suggested table"] + 1
    assert starts["Suggested table"] % 2 == 0
    assert starts["Cards"] == 0
    lying_flat = [
        page for name, page in starts.items() if name.startswith(("Reference", "Matchups", "Tokens"))
    ]
    assert all(page % 2 == 0 for page in lying_flat)
    assert faults(pdf) == []


def test_the_briefing_tells_the_scenario_and_sets_the_forces_side_by_side(kitgen, pdf):
    assert kitgen("battle", JENDARI, BARONOR, "--scenario", CABOLT, "--only", "briefing").exit_code == 0
    front, page = read_pdf(pdf)
    for words in (
        "The Road to Cabolt", "the siege begins tomorrow", "House Baronor: Win if the", "48″ by 48″",
        "Turn limit: 6 turns.", "Dawn attack: The attacker (Jendari", "Dice to bring",
    ):  # fmt: skip
        assert squash(words) in front.squashed + page.squashed
    left, right = front.find("Jendari Rangers")[0], front.find("Baronor Guards")[0]
    assert left.left < page.width / 2 < right.left
    assert left.top == pytest.approx(right.top, abs=3)


def test_a_turn_limit_reaches_the_tracker_and_the_suggested_set_up(kitgen, tmp_path, pdf):
    (tmp_path / "long.yaml").write_text("scenario: The long day\nturns: 11\n")
    kitgen("battle", JENDARI, BARONOR, "--scenario", "long.yaml", "--only", "briefing,tracker")
    text = squash(pdf_text(pdf))
    assert "Turnlimit:11turns" in text
    assert "play11turns" in text
    assert "TURN11" in text
    assert "TURN12" not in text


def test_one_tracker_has_each_army_in_its_own_column_and_step(kitgen, pdf):
    kitgen("battle", JENDARI, BARONOR, "--only", "tracker")
    (page,) = read_pdf(pdf)
    rangers, sniper, knights = (page.find(name)[0] for name in ("Jendari Rangers", "Sharpshooter", "Knights"))
    assert rangers.left < sniper.left
    assert page.find("Solar Raider Chieftain")[0].top < min(rangers.top, sniper.top)
    assert max(rangers.top, sniper.top) < knights.top


def test_a_crowded_tracker_keeps_each_name_on_one_line(kitgen, tmp_path, pdf):
    army = big_army("North", 1)
    (tmp_path / "north.yaml").write_text(yaml.safe_dump(army))
    kitgen("battle", "north.yaml", "north.yaml", "--only", "tracker", "--paper", "letter")
    (page,) = read_pdf(pdf)
    names = [page.find(unit["name"]) for unit in army["units"]]
    assert all(name[-1].left > name[0].left and name[-1].top < name[0].bottom for name in names)


def test_the_log_has_every_copy_and_a_result_box(kitgen, pdf):
    kitgen("battle", JENDARI, BARONOR, "--only", "log")
    (page,) = page_texts(pdf)
    assert all(
        words in page for words in ("Baronor Guards A", "Baronor Guards B", "Tigers", "Result", "A draw")
    )


def test_an_army_may_face_itself(kitgen, pdf):
    assert kitgen("battle", GOZA, GOZA, "--only", "cards,matchups", "--backs", "none").exit_code == 0
    *cards, first, _, second, _ = page_texts(pdf)
    assert " ".join(cards).count("Sun Strider") == 2
    assert "Goza 1 against Goza 2" in first
    assert "Goza 2 against Goza 1" in second


def test_a_unit_that_no_weapon_harms_is_a_warning_on_screen_and_on_paper(kitgen, tmp_path, pdf):
    (tmp_path / "militia.yaml").write_text(RIFLES.format(""))
    result = kitgen("battle", "militia.yaml", BARONOR, "--only", "briefing,matchups")
    warning = "Militia has no weapon that harms 'Baronor Battle Tank'"
    assert result.exit_code == 0
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"{BARONOR}:")
    assert f"warning: {warning}" in line
    assert squash(pdf_text(pdf)).count(squash(warning)) == 2


def test_different_editions_are_refused(kitgen, pdf):
    result = kitgen("battle", JENDARI, GOZA)
    assert result.exit_code == 1
    assert "polyhedral edition and one for the might edition" in result.stderr
    assert not pdf.parent.exists()


def test_different_house_rules_are_refused_until_the_option_settles_it(kitgen, tmp_path, pdf):
    (tmp_path / "club.yaml").write_text("name: Club\nextends: polyhedral\nto_hit: {cover: 7}\n")
    (tmp_path / "militia.yaml").write_text(RIFLES.format("rules: club.yaml\n"))
    refused = kitgen("battle", JENDARI, "militia.yaml")
    assert refused.exit_code == 1
    assert "To hit: cover is 6+ for Jendari Collective, but 7+ for " in refused.stderr
    assert "--rules" in refused.stderr
    assert (
        kitgen("battle", JENDARI, "militia.yaml", "--rules", "club.yaml", "--only", "matchups").exit_code == 0
    )
    assert "4+/7+" in squash(pdf_text(pdf))


def test_rules_that_differ_only_in_name_are_the_same(kitgen, tmp_path):
    (tmp_path / "club.yaml").write_text("name: Club\nextends: polyhedral\n")
    (tmp_path / "militia.yaml").write_text(RIFLES.format("rules: club.yaml\n"))
    assert kitgen("battle", JENDARI, "militia.yaml", "--only", "log").exit_code == 0


def test_the_faults_of_all_three_files_are_reported_together(kitgen, tmp_path):
    (tmp_path / "a.yaml").write_text("units:\n  - {name: Rifles, tier: elit, armour: none}\n")
    (tmp_path / "s.yaml").write_text("scenario: Dusk\nturns: 0\n")
    result = kitgen("battle", "a.yaml", "missing.yaml", "--scenario", "s.yaml")
    assert result.exit_code == 1
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [
        "a.yaml:2",
        "missing.yaml",
        "s.yaml:2",
    ]


def test_an_unknown_part_is_refused(kitgen, tmp_path):
    assert kitgen("battle", GOZA, HARKOVIA, "--only", "odds").exit_code == 2
    with pytest.raises(KitgenError, match="unknown part 'odds'"):
        build_battle(GOZA, HARKOVIA, tmp_path, only=["odds"])


def test_print_options_apply_and_the_bytes_repeat(kitgen, pdf):
    arguments = ("battle", JENDARI, BARONOR, "--only", "matchups", "--paper", "letter", "--backs", "none")
    kitgen(*arguments)
    first = pdf.read_bytes()
    assert [(page.width, page.height) for page in read_pdf(pdf)] == [(612, 792)] * 4
    kitgen(*arguments)
    assert pdf.read_bytes() == first


def test_a_long_scenario_is_printed_in_full_and_as_typed(kitgen, tmp_path, pdf):
    objectives = "".join(
        f"  - Take <b>hill</b> {n} and **hold** it against all comers.\n" for n in range(120)
    )
    (tmp_path / "s.yaml").write_text(f"scenario: 東 Ridge\nobjectives:\n{objectives}", encoding="utf-8")
    result = kitgen("battle", GOZA, HARKOVIA, "--scenario", "s.yaml", "--only", "briefing")
    assert "s.yaml:1: warning: no font has" in result.stderr
    text = squash(pdf_text(pdf))
    assert all(f"<b>hill</b>{n}and**hold**" in text for n in range(120))
    assert faults(pdf) == []


def test_replacing_the_pack_of_another_game_is_said(kitgen, pdf):
    def said(*arguments):
        return kitgen("battle", *arguments, "--only", "log").stderr

    pdf.parent.mkdir()
    pdf.write_bytes(b"%PDF damaged")
    assert said(GOZA, HARKOVIA) == said(HARKOVIA, GOZA) == ""
    assert "replaces the pack for 'Harkovia against Goza'. " in said(JENDARI, BARONOR)
    assert said(JENDARI, BARONOR, "--scenario", CABOLT) == said(BARONOR, JENDARI, "--scenario", CABOLT) == ""
    other = said(JENDARI, JENDARI, "--scenario", CABOLT)
    assert "'House Baronor against Jendari Collective' in 'The Road to Cabolt'" in other
    assert "--output" in other


def test_a_pack_takes_an_order_in_which_what_is_in_use_starts_a_sheet(kitgen, pdf):
    assert kitgen("battle", JENDARI, BARONOR, "--scenario", CABOLT).exit_code == 0
    starts = bookmarks(pdf)
    assert all(page % 2 == 0 for name, page in starts.items() if name.startswith(("Reference", "Matchups")))
