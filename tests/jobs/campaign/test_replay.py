import re

import pytest

from kitgen.core.problems import Problems
from kitgen.jobs.loading.combining.armies import under_one_rules
from tests.jobs.campaign.wars import BLUE, FIRST_RESULT, RED, WAR, WITH_ALLIES, errors, load, units

FORD, TOWN = "battle: Ford, winner: Red", "battle: Town, winner: Red"
DRAWN = "battle: Ford, winner: draw"
KNIGHTS_FALL = f"{FORD}, lost: {{Reds: {{Knights: 3}}}}, recovered: {{Reds: {{Knights: 1}}}}"
LEVY_FALLS = "lost: {Blues: {Levy: 20}}"
MIGHT = "name: {}\nunits: [{{name: {}, count: 4, might: 9}}]"


def club(rules, edition="polyhedral"):
    return {"more": "rules: club.yaml\n", "club": f"extends: {edition}\n{rules}"}


def test_losses_recoveries_and_experience_are_played_back():
    now = units(KNIGHTS_FALL)
    assert [(now[name].figures, now[name].experience) for name in ("Knights", "Levy")] == [(2, 2), (20, 1)]


def test_only_units_that_fought_and_have_a_figure_left_gain_experience():
    now = units(
        f"{FORD}, fought: {{Red: [Knights, Guards B]}}, lost: {{Red: {{Knights: all}}}}, recovered: {{}}"
    )
    assert [now[name].experience for name in ("Knights", "Guards A", "Guards B", "Champion")] == [0, 0, 2, 0]


def test_experience_is_traded_for_tiers_up_to_elite():
    reds = load(*[FORD, TOWN] * 2, DRAWN).war.armies[0]
    tiers = {
        unit.name: (reds.as_it_stands(unit).figures[0].stats["tier"], unit.experience) for unit in reds.units
    }
    assert tiers == {
        "Knights": ("elite", 5),
        "Guards A": ("elite", 1),
        "Guards B": ("elite", 1),
        "Champion": ("hero", 9),
    }
    assert reds.points > reds.worth == 300


@pytest.mark.parametrize(
    ("rules", "might"), [("", 11), ("campaign: {might_gained: 5}", 14), ("campaign: null", 9)]
)
def test_might_is_gained(rules, might):
    armies = {"red": MIGHT.format("Reds", "Band"), "blue": MIGHT.format("Blues", "Mob")}
    reds = load(FORD, TOWN, **armies, **club(rules, "might")).war.armies[0]
    assert reds.roster_of(reds.units).units[0].figures[0].stats["might"] == might


@pytest.mark.parametrize(
    ("lost", "left"), [("2", (1, 3)), ("6", (0, 0)), ("{Gunner: 1, troopers: 1}", (0, 4)), ("", (1, 5))]
)
def test_a_squad_loses_the_figures_named_or_else_its_commonest(lost, left):
    now = units(f"{FORD}, lost: {{Reds: {{Guards B: {lost}}}}}, recovered: none")
    assert (now["Guards A"].left, now["Guards B"].left) == ((1, 5), left)


@pytest.mark.parametrize(("winner", "needed"), [("Red", 4), ("Blue", 3), ("draw", 4)])
def test_kitgen_rolls_for_each_lost_figure(winner, needed):
    levy = units(f"battle: Ford, winner: {winner}, {LEVY_FALLS}")["Levy"]
    dice = levy.record[0].dice
    assert (len(dice), levy.figures) == (20, sum(face >= needed for face in dice))
    assert {3, 4} <= set(dice) <= {1, 2, 3, 4, 5, 6}


def test_rolls_depend_only_on_the_seed_and_the_result():
    def dice(*before, name="Levy", **files):
        return units(*before, f"{FORD}, {LEVY_FALLS.replace('Levy', name)}", **files)[name].record[-1].dice

    head, levy, scouts = BLUE.rsplit("  - ", 2)
    assert dice() == dice(DRAWN) == dice(blue=f"{head}  - {scouts}  - {levy}")
    assert dice() == dice(name="Militia", blue=BLUE.replace("Levy", "Militia"))
    assert dice() != dice(more="seed: 7\n")


@pytest.mark.parametrize("lost", ["Scouts: 0, Levy: 20", "Scouts: 3, Levy: 20", "Levy: 20, Scouts: 3"])
def test_tidying_a_result_or_mending_another_unit_rolls_nothing_anew(lost):
    assert units(f"{FORD}, lost: {{Blues: {{{lost}}}}}")["Levy"] == units(f"{FORD}, {LEVY_FALLS}")["Levy"]


def test_units_with_equal_losses_roll_their_own_dice():
    now = units(f"{FORD}, lost: {{Reds: {{Guards A: 5, Guards B: 5}}, Blues: {{Levy: 5}}}}")
    assert len({now[name].record[0].dice for name in ("Guards A", "Guards B", "Levy")}) == 3


def test_a_wiped_out_army_is_reinforced_and_plays_on():
    wiped = f"{FORD}, lost: {{Blues: {{Levy: 20, Scouts: 5}}}}, recovered: {{}}"
    wiped += ", reinforced: {Blues: {Levy: 6}}"
    war = load(wiped, f"{TOWN}, lost: {{Blues: {{Levy: 2}}}}, recovered: {{}}").war
    assert [(unit.figures, unit.experience) for unit in war.armies[1].units] == [(4, 1), (0, 0)]
    assert list(war.games[0].spending.values()) == [(0, 30), (60, 120)]


def test_a_recruit_has_no_past_and_does_not_raise_the_allowance():
    blue = BLUE + "  - {name: Dogs, count: 2, tier: basic, armour: none, points: 50}\n"
    war = load(FORD, f"{TOWN}, reinforced: {{Blue: {{Dogs: new}}}}", DRAWN, blue=blue).war
    assert (war.armies[1].units[2].experience, war.armies[1].worth) == (1, 300)
    assert list(war.games[1].spending.values())[1] == (50, 120)


def test_a_bare_name_keeps_its_meaning_when_a_second_copy_joins():
    red = RED.replace("points: 80", "points: 20, copies: 2")
    now = units(KNIGHTS_FALL, f"{TOWN}, reinforced: {{Reds: {{Knights B: new}}}}", red=red)
    assert (now["Knights A"].figures, now["Knights B"].figures) == (2, 4)


def test_old_reinforcements_stand_when_prices_change():
    result = (
        f"{FORD}, {LEVY_FALLS}, recovered: {{}}, reinforced: {{Blues: {{Levy: 6}}}}, worth: {{Blues: 300}}"
    )
    assert units(result, blue=BLUE.replace("200", "800"))["Levy"].figures == 6
    assert "10 over the 120 allowed" in errors(result.replace("Levy: 6", "Levy: 13"))[0].cause


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ("lost: {Reds: {Knights: 3}}", "'Knights' cannot lose 3 figures: it had 2 by then"),
        ("lost: {Reds: {Guards A: {Gunner: 2}}}", "cannot lose 2 of its 'Gunner': it had 1"),
        ("lost: {Reds: {Guards A: {Cook: 1}}}", "no figure called 'Cook'. Write 'Gunner' or 'Troopers'"),
        ("lost: {Reds: {Guards: 1}}", "2 copies of 'Guards'. Say which: 'Guards A' or 'Guards B'"),
        ("lost: {Reds: {Knight: 1}}", "game 2, 'Town': Reds has no unit 'Knight'. Did you mean 'Knights'"),
        ("lost: {Reds: {Knights A: 1}}", "has no unit 'Knights A'"),
        ("lost: {Reds: {Knights: 1, knights: 1}}", "'Knights' is given twice"),
        ("lost: {Reds: {Knights: 1}, Red Army: {Champion: 1}}", "Reds is given twice"),
        ("lost: {Rads: {Knights: 1}}", "unknown army 'Rads'. Did you mean Reds"),
        ("lost: {Knights: 1}", "with the army's name first"),
        ("lost: {Reds: {Knights: -1}}", "negative"),
        ("lost: {Reds: {Knights: new}}", "'Knights'.*number"),
        ("lost: {Reds: [Knights]}", "needs names with their values"),
        ("fought: {Reds: [Champion]}, lost: {Reds: {Knights: 1}}", "did not fight, so it cannot have losses"),
        (
            "lost: {Reds: {Knights: 1}}, recovered: {Reds: {Knights: 2}}",
            "cannot recover 2 figures: it lost 1",
        ),
        ("reinforced: {Reds: {Knights: 3}}", "cannot buy back 3 figures: it was 2 short"),
        ("reinforced: {Reds: {Knights: 2}}", r"Red Army spends \d+ points.* over the 30 allowed"),
        ("reinforced: {Reds: {Dogs: new}}", "If it is new, add it to red.yaml"),
        ("armies: [Reds, Reds]", "both armies of Red Army"),
    ],
)
def test_what_cannot_be_is_one_error_at_its_line(said, message):
    (error,) = errors(KNIGHTS_FALL, f"{TOWN}, {said}")
    assert (error.place.file, error.place.line) == ("war.yaml", FIRST_RESULT + 1)
    assert re.search(message, str(error)), error
    assert error.remedy


def test_while_mending_the_armies_stand_as_before_the_faulty_result():
    problems = Problems()
    war = load(
        KNIGHTS_FALL, f"{TOWN}, lost: {{Reds: {{Knights: 4}}}}", FORD, problems=problems, mending=True
    ).war
    assert (problems.errors, len(war.games), war.armies[0].units[0].figures) == (1, 1, 2)


def test_history_follows_an_id_when_names_are_swapped():
    red = RED.replace("name: Knights", "id: k1, name: X").replace("name: Champion", "name: Knights")
    now = units(KNIGHTS_FALL.replace("Knights", "k1"), red=red.replace("name: X", "name: Champion"))
    assert (now["Champion"].figures, now["Champion"].key, now["Knights"].figures) == (2, "k1", 1)


def test_names_swapped_without_ids_are_noticed_by_the_figures_that_fought():
    red, problems = RED.replace("Knights", "X").replace("Champion", "Knights"), Problems()
    load(
        f"{FORD}, fought: {{Reds: {{Knights: 4, Champion: 1}}}}",
        red=red.replace("X", "Champion"),
        problems=problems,
    )
    assert "'Knights' fought with 4 figures, but had 1" in str(*problems)


def test_every_result_that_names_a_renamed_unit_is_reported_and_each_remedy_works():
    results = KNIGHTS_FALL, f"{TOWN}, lost: {{Reds: {{Knights: 1, Guards A: 5}}}}"
    red = RED.replace("name: Knights", "name: Paladins")
    assert {error.place.line for error in errors(*results, red=red)} == {FIRST_RESULT, FIRST_RESULT + 1}
    before = units(*results)
    assert (
        units(*results, red=red.replace("name: Pal", "id: Knights, name: Pal"))["Paladins"].record
        == before["Knights"].record
    )
    after = units(*results, red=red, more="disbanded: {Reds: [Knights]}")
    assert (after["Paladins"].figures, after["Guards A"].record) == (4, before["Guards A"].record)


@pytest.mark.parametrize(
    ("first", "twin", "typed"), [("", "name: Knights", "Knights"), ("id: k, ", "id: k, name: Copy", "k")]
)
def test_twins_are_never_guessed_between(first, twin, typed):
    red = (
        RED.replace("name: Knights", f"{first}name: Knights") + f"  - {{{twin}, tier: basic, armour: none}}\n"
    )
    (error,) = errors(f"{FORD}, lost: {{Reds: {{{typed}: 1}}}}", red=red)
    assert "could be any of 2 units (red.yaml: 3 and 12)" in error.cause


def test_a_side_with_several_armies_says_which_fought_and_they_take_turns():
    assert "Blue Army has 2 armies" in errors(FORD, war=WITH_ALLIES)[0].cause
    assert (
        "Greens did not fight"
        in errors(f"{FORD}, armies: [Blues], lost: {{Greens: {{Levy: 1}}}}", war=WITH_ALLIES)[0].cause
    )
    war = load(f"{FORD}, {LEVY_FALLS}", war=WITH_ALLIES).war
    assert [army.games for army in war.armies] == [(1,), (1,), ()]
    assert [army.name for army in war.candidates(war.campaign.current, war.campaign.sides[1])] == [
        "Greens",
        "Blues",
    ]


def test_in_a_club_of_four_each_player_meets_both_foes():
    files = {
        "war": WITH_ALLIES.replace("red.yaml", "red.yaml, pink.yaml"),
        "pink": RED.replace("Reds", "Pinks"),
    }
    pairs = []
    for _ in range(4):
        war = load(*(f"{DRAWN}, armies: [{pair}]" for pair in pairs), **files).war
        due = (war.candidates(war.campaign.current, side)[0] for side in war.campaign.sides)
        pairs.append(", ".join(army.name for army in due))
    assert pairs == ["Reds, Blues", "Pinks, Greens", "Reds, Greens", "Pinks, Blues"]


def test_an_army_may_face_itself():
    war = load(
        f"{FORD}, lost: {{Blue: {{Knights: 4}}}}, recovered: {{}}", war=WAR.replace("blue.yaml", "red.yaml")
    ).war
    assert [(army.name, army.figures) for army in war.armies] == [("Reds (Red)", 17), ("Reds (Blue)", 13)]


def test_the_short_form_takes_losses_and_a_battle_may_be_called_lost():
    assert units("Ford: Red, lost: {Reds: {Knights: 1}}, recovered: {}")["Knights"].figures == 3
    assert load("Ford: Red, Lost: Blue", war=WAR.replace("Town", "Lost")).war.campaign.current.name == "Peace"


@pytest.mark.parametrize(
    ("rules", "figures", "experience"),
    [
        ("{recovery: 1, experience: 3}", 20, 3),
        ("{recovery: off}", 0, 0),
        ("{recovery: 1, experience: null}", 20, 0),
        ("null", 0, 0),
    ],
)
def test_house_rules_change_the_numbers_or_switch_them_off(rules, figures, experience):
    levy = units(f"{FORD}, {LEVY_FALLS}", **club(f"campaign: {rules}"))["Levy"]
    assert (levy.figures, levy.experience) == (figures, experience)


def test_the_top_tier_is_a_house_rule_and_outlives_its_removal():
    def tier(rules):
        reds = load(*[FORD, TOWN] * 2, **club(rules)).war.armies[0]
        return reds.as_it_stands(reds.units[0]).figures[0].stats["tier"]

    assert tier("campaign: {top_tier: Hero}") == "hero"
    assert tier("tiers: {elite: null, crack: d12}") == "crack"
    assert "unknown tier 'heor'" in errors(**club("campaign: {top_tier: heor}"))[0].cause


def test_one_armys_campaign_rules_hold_for_all_and_raise_no_question_in_a_battle():
    rules = "extends: polyhedral\ncampaign: {promotion: 1, top_tier: hero}"
    loaded, problems = load(FORD, blue=f"rules: own.yaml\n{BLUE}", own=rules), Problems()
    reds = loaded.war.armies[0]
    assert reds.as_it_stands(reds.units[0]).figures[0].stats["tier"] == "hero"
    assert not under_one_rules(loaded.sources, None, problems).is_undecided


def test_the_campaigns_rules_hold_and_an_army_keeps_what_its_own_add():
    own = "extends: polyhedral\nto_hit: {cover: 5}\nweapons: {sling: {save: 2}}"
    blue = "rules: own.yaml\n" + BLUE.replace("small arms", "sling")
    values = load(blue=blue, own=own, **club("to_hit: {cover: 7}")).sources[1].edition.rules.values
    assert (values["to_hit"]["cover"], values["weapons"]["sling"]["save"]) == (7, 2)


@pytest.mark.parametrize(
    ("armies", "message"),
    [
        ("blew.yaml", "no roster file 'blew.yaml'. Did you mean blue.yaml"),
        ("../blue.yaml", "no roster can be read from '../blue.yaml'"),
        ("blue.yaml, blue.yaml", "two armies called 'Blues'"),
        ("'both.yaml:Pinks'", "It holds 'Blues' and 'Reds'"),
        ("old.yaml", "Keep to one edition"),
    ],
)
def test_a_wrong_army_is_reported_where_it_is_named(armies, message):
    files = {"both": f"{BLUE}---\n{RED}", "old": MIGHT.format("Old", "Band")}
    (error,) = errors(war=WAR.replace("blue.yaml", armies), **files)
    assert (error.place.line, message in str(error)) == (3, True), error
    assert load(war=WAR.replace("blue.yaml", "'both.yaml:blues'"), **files).war.armies[1].name == "Blues"


def test_a_squad_that_rests_some_figures_can_lose_only_those_that_fought():
    fought = f"{FORD}, fought: {{Reds: {{Guards A: 3}}}}, recovered: {{}}, lost: {{Reds: {{Guards A: 3}}}}"
    assert units(fought)["Guards A"].left == (0, 3)
    assert "it fought with 3" in errors(fought.removesuffix("3}}") + "4}}")[0].cause


def test_figures_are_bought_at_their_price_before_that_battles_promotion():
    result = f"{TOWN}, lost: {{Reds: {{Knights: 1}}}}, recovered: {{}}, reinforced: {{Reds: {{Knights: 1}}}}"
    war = load(FORD, result).war
    assert (war.armies[0].units[0].promotions, war.games[1].spending[war.campaign.sides[0]].spent) == (1, 20)


def told(*results, **files):
    problems = Problems()
    load(*results, problems=problems, **files)
    return [(problem.severity, problem.cause) for problem in problems]


def test_a_roster_that_has_grown_since_the_last_game_is_noticed():
    blue = BLUE + "  - {name: Dogs, count: 2, tier: basic, armour: none, points: 50}\n"
    result, cause = f"{FORD}, worth: {{Blues: 300}}", "game 1, 'Ford': the roster of Blues had 300 points"
    assert told(result, blue=blue) == [("note", f"{cause}, and now has 350")]
    assert told(
        f"{result}, {LEVY_FALLS}, recovered: {{}}, reinforced: {{Blues: {{Levy: 20}}}}", blue=blue
    ) == [("warning", f"{cause}, and now has 350, so spending 200 of 120 is let pass")]
    assert told(f"{result}, reinforced: {{Blues: {{Dogs: new}}}}", blue=blue) == []
    assert told(result, TOWN, blue=blue) == []


@pytest.mark.parametrize(
    ("rules", "warnings"),
    [
        ("recovery: 2", ["a lost figure returns on 2+, but the winner's only on 3+"]),
        ("reinforcement: 50%", ["a side may spend 50%, but only 40% if it lost"]),
        ("winner_recovery: 5, loser_reinforcement: 5%", []),
        ("recovery: 2, winner_recovery: off, reinforcement: 50%, loser_reinforcement: off", []),
    ],
)
def test_a_rule_that_is_raised_past_its_bonus_is_a_warning(rules, warnings):
    assert told(**club(f"campaign: {{{rules}}}")) == [
        ("warning", f"by these rules {one}") for one in warnings
    ]


@pytest.mark.parametrize(
    ("files", "remedy"),
    [
        ({"more": "campaign: {recovery: 5}"}, "name it here as 'rules: club.yaml'"),
        ({"more": "Rules: {campaign: {recovery: 5}}"}, "name it here as 'rules: club.yaml'"),
        (club("campaign: off"), "write 'campaign: null' to switch them all off"),
    ],
)
def test_rules_in_the_wrong_form_are_shown_the_right_one(files, remedy):
    (error,) = errors(FORD, **files)
    assert remedy in error.remedy


def test_an_army_may_go_by_its_file_but_only_a_side_wins():
    assert load(f"{FORD}, armies: [red.yaml, Green.yaml]", war=WITH_ALLIES).war.games[0].armies == (0, 2)
    assert "Name the side" in errors("battle: Ford, winner: Greens", war=WITH_ALLIES)[0].remedy


@pytest.mark.parametrize("said", ["", "All"])
def test_a_whole_army_fought_unless_units_are_listed(said):
    assert units(f"{FORD}, fought: {{Blues: {said}}}") == units(FORD)


def test_a_figure_that_never_fell_may_leave_its_squad():
    result = f"{FORD}, lost: {{Reds: {{Guards A: {{Cook: 0, Troopers: 1}}}}}}, recovered: {{}}"
    assert units(result)["Guards A"].left == (1, 4)
