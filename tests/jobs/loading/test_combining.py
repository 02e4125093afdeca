"""Armies that meet play by what each one's house rules add, and are asked where those differ."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kitgen as library
from kitgen.core.appearance.factions import make_faction
from kitgen.core.problems import KitgenError, Place, Problems
from kitgen.core.roster import Figure, Roster, Unit, Weapon
from kitgen.editions.polyhedral.content.cards.pictures import silhouette
from kitgen.jobs.loading.armies import Army, load_army
from kitgen.jobs.loading.combining.armies import combine, under_one_rules
from tests.house_rules import edition_of, might_effects, polyhedral_effects
from tests.pdf_reading import pdf_text, squash

STATS = {"polyhedral": "tier: regular, armour: light, weapons: [small arms]", "might": "might: 8"}
FEW = ("--games", 2, "--seed", 1, "--json")

pytestmark = pytest.mark.usefixtures("kitgen")


def army(name, rules=None, unit="", edition="polyhedral", file=None, more=""):
    """Write an army of one unit, with any house rules beside it, and return its file's name."""
    file = file or name.lower()
    if rules is not None:
        extends = "" if "extends" in rules else f"extends: {edition}\n"
        Path(f"{file}-rules.yaml").write_text(f"name: {file} rules\n{extends}{rules}", encoding="utf-8")
    stats = unit if "tier:" in unit else f"{STATS[edition]}, {unit}"
    follows = edition if rules is None else f"{file}-rules.yaml"
    Path(f"{file}.yaml").write_text(
        f"name: {json.dumps(name)}\nrules: {follows}\npoints: auto\n{more}\n"
        f"units: [{{name: Line, count: 3, {stats}}}]",
        encoding="utf-8",
    )
    return f"{file}.yaml"


def met(*files, whose=None, problems=None):
    return under_one_rules([load_army(file) for file in files], whose, problems or Problems())


def refusal(*files, whose=None):
    with pytest.raises(KitgenError) as raised:
        met(*files, whose=whose)
    return [problem.cause for problem in raised.value.problems]


def line(one):
    return one.roster.units[0].figures[0]


def tough_pair(edition="polyhedral"):
    unit = "special_rules: [Tough]"
    return (
        army("Red", "special_rules: {Tough: {wounds: 3}}\nprices: {Tough: 5}", unit, edition),
        army("Blue", "special_rules: {tough: {melee: 2}}", unit, edition),
    )


@pytest.mark.parametrize("edition", STATS)
def test_two_friends_who_each_added_a_rule_get_a_pack_that_says_whose(kitgen, edition):
    red = army("Red", "special_rules: {Tough: {wounds: 3}, Idle: x}", "special_rules: [Tough]", edition)
    blue = army("Blue", "special_rules: {Scout: Moves first.}", "special_rules: [Scout]", edition)
    result = kitgen("battle", red, blue, "--only", "briefing")
    assert result.exit_code == 0
    assert "the rules of Blue add the special rule Scout" in result.stderr
    text = squash(pdf_text(Path("output/battle.pdf")))
    for words in (
        "red rules Special rule: Tough",
        "blue rules Special rule: Scout",
        "blue rules + red rules",
    ):
        assert squash(words) in text
    assert "Idle" not in text


@pytest.mark.parametrize("edition", STATS)
def test_one_name_with_two_meanings_keeps_both_in_points_odds_and_rolls(edition):
    files = tough_pair(edition)
    red, blue = met(*files).armies
    assert (line(red).special_rules, line(blue).special_rules) == (("Tough (Red)",), ("tough (Blue)",))
    assert [red.roster.points, blue.roster.points] == [load_army(file).roster.points for file in files]
    Path("one.yaml").write_text(f"extends: {edition}\nspecial_rules: {{A: {{wounds: 3}}, B: {{melee: 2}}}}")
    stat = "regular" if edition == "polyhedral" else "8"
    by_name = ("melee", "blue.yaml:Line,x1", "red.yaml:Line,x1")
    by_hand = ("melee", f"{stat},B", f"{stat},A")
    assert library.compute(*by_name) == library.compute(*by_hand, rules="one.yaml")
    assert library.compute(*by_name) != library.compute(*by_name, rules="red-rules.yaml")
    for seed in range(5):
        rolled = library.roll(*by_name, seed=seed)
        assert rolled.outcome == library.roll(*by_hand, rules="one.yaml", seed=seed).outcome


def test_every_kind_of_trait_is_told_apart_and_keeps_its_picture():
    unit = "tier: levy, armour: shell, type: strider, weapons: [lance, Torch (lance), maul]"
    rules = "tiers: {{levy: d{0}}}\narmour: {{shell: d{0}}}\ntypes: {{strider: {{move: {0}, large: true}}}}\n"
    files = (
        army("Dragons", rules.format(4) + "weapons: {lance: {save: 7}, maul: {melee: 1}}", unit),
        army("Blue", rules.format(8) + "weapons: {Lance: {melee: 2}, maul: {melee: 3}}", unit),
    )
    combined = met(*files)
    ours, theirs = map(line, combined.armies)
    assert [one.title for one in ours.weapons] == ["Lance (Dragons)", "Torch", "Maul (Dragons)"]
    assert (len(ours.guns), len(theirs.guns), theirs.stats["tier"]) == (2, 0, "levy (Blue)")
    for own, moved in zip(map(load_army, files), combined.armies, strict=True):
        assert moved.edition.likeness(line(moved)) == own.edition.likeness(line(own))
        pictures = {silhouette(one.edition.rules, one.roster.units[0], line(one)) for one in (own, moved)}
        assert len(pictures) == 1


def test_words_in_a_question_have_the_meaning_of_the_fighters_own_army():
    unit = "tier: regular, armour: light, weapons: [small arms, flamer]"
    army("Red", "weapons: {flamer: {shots: 3}}\nspecial_rules: {Aim: {to_hit: 1}}", unit)
    army("Blue", "weapons: {flamer: {shots: 2}}\nspecial_rules: {Aim: {to_hit: 3}}", unit)
    for ours, theirs in (("red", "blue"), ("blue", "red")):
        asked = library.compute("shoot", f"{ours}.yaml:Line,aim", f"{theirs}.yaml:Line", weapon="flamers")
        alone = library.compute("shoot", f"{ours}.yaml:Line,aim", "light,x3", weapon="flamer")
        assert asked == alone


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("{Jump Pack: {move: 3}}", "{jump-pack: {move: 3, melee: 0}}"),
        ("{Jump Pack: It leaps.}", '{JUMP PACK: {text: "It  leaps."}}'),
    ],
)
def test_one_meaning_in_two_spellings_is_one_rule(ours, theirs):
    unit = "special_rules: [jump pack]"
    combined = met(army("A", f"special_rules: {ours}", unit), army("B", f"special_rules: {theirs}", unit))
    assert list(combined.edition.rules.special_rules) == ["Jump Pack"]
    assert [line(one).special_rules for one in combined.armies] == [("Jump Pack",)] * 2


def test_game_rules_and_kinds_of_cover_are_added():
    combined = met(
        army("Red", "game_rules: {shooting: {Night: Dark., Fog: Thick.}}\nto_hit: {wall: 8}"),
        army("Blue", "game_rules: {shooting: {night: Dim.}}\nto_hit: {Wall: 8, trench: 7}"),
    )
    values = combined.edition.rules.values
    assert values["game_rules"]["shooting"] == {
        "night (Blue)": "Dim.",
        "Night (Red)": "Dark.",
        "Fog": "Thick.",
    }
    assert combined.edition.rules.covers == ["cover", "Wall", "trench"]
    assert combined.account.added_by(1) == {"kind of cover": "trench", "game rule": "night (Blue)"}


@pytest.mark.parametrize(
    ("edition", "rules", "listed"),
    [
        ("polyhedral", "to_hit: {cover: 7}", "To hit: cover is 7+ for Red, but 6+"),
        ("polyhedral", "tiers: {hero: d12}", "Tiers: hero is D12 for Red, but D20"),
        ("polyhedral", "armour: {none: null}", "Armour: none is removed for Red, but D4"),
        ("polyhedral", "types: {beast: {large: true}}", "Beast: large is yes for Red, but no"),
        ("polyhedral", "weapons: {grenade: {range: null}}", "Grenade: range is none for Red, but 12″"),
        ("polyhedral", "weapons: {repeater: {shots: 2d3}}", "Repeater: shots is 2D3 for Red, but D3×D3"),
        (
            "polyhedral",
            "weapons: {repeater: {rerolls: [hits]}}",
            "Repeater: rerolls is hits for Red, but none",
        ),
        ("polyhedral", "weapons: {repeater: null}", "Repeater is removed for Red, but kept"),
        ("polyhedral", "prices: {small arms: x2}", "The price of small arms is ×2 for Red, but usual"),
        ("polyhedral", "muster: null", "Muster: large is none for Red, but 40%"),
        ("polyhedral", "rulings: {cover: Half.}", "Rulings: cover is “Half.” for Red, but usual"),
        ("might", "suggestions: {victory: null}", "Suggestions: victory is removed for Red, but usual"),
        ("might", "suggested: {turns: 8}", "Suggested: turns is 8 for Red, but 6"),
        ("might", "die: d8", "Die is D8 for Red, but D6"),
        ("might", "injuries: ladder", "Injuries is “ladder” for Red, but “markers”"),
    ],
)
def test_a_shared_rule_is_listed_and_the_answer_settles_it(edition, rules, listed):
    files = army("Red", rules, edition=edition), army("Blue", edition=edition)
    assert refusal(*files) == [f"{listed} for Blue", "Red and Blue differ on 1 shared rule"]
    red, blue = map(load_army, files)
    for whose, own in (("first", red), ("second", blue), ("RED", red), ("Blue", blue)):
        combined = met(*files, whose=whose)
        assert combined.edition.rules == own.edition.rules
        assert {one.roster.points for one in combined.armies} == {own.roster.points}


def test_an_added_cover_or_an_added_rules_price_is_shared_if_both_have_it():
    rules = "to_hit: {{wall: {0}}}\nspecial_rules: {{Scout: Early.}}\nprices: {{Scout: {0}}}"
    assert refusal(army("Red", rules.format(8)), army("Blue", rules.format(9)))[:2] == [
        "To hit: wall is 8+ for Red, but 9+ for Blue",
        "The price of Scout is +8 for Red, but +9 for Blue",
    ]


def test_what_the_chosen_rules_remove_stays_for_the_army_that_has_it():
    problems = Problems()
    red = army("Red", "weapons: {repeater: null, grenade: null}")
    blue = army("Blue", None, "tier: regular, armour: light, weapons: [repeater]")
    weapons = met(red, blue, whose="first", problems=problems).edition.rules.weapons
    assert ("repeater" in weapons, "grenade" in weapons) == (True, False)
    assert any("for this game remove the weapon 'repeater'" in one.cause for one in problems)


def test_the_chosen_prices_may_break_a_limit():
    problems = Problems()
    met(
        army("Red", "prices: {small arms: 9}"), army("Blue", more="limit: 35"), whose="Red", problems=problems
    )
    assert any(
        one.cause.startswith("Blue, by the rules for this game: the army costs 57") for one in problems
    )


def test_rules_that_hold_all_of_the_others_are_used_under_their_own_name():
    red = army("Red", "to_hit: {cover: 7}\nspecial_rules: {Tough: {wounds: 3}}")
    blue = army("Blue", "extends: red-rules.yaml\nspecial_rules: {Scout: Early.}")
    combined = met(red, blue)
    assert combined.edition.rules == load_army(blue).edition.rules
    assert [combined.account.added_by(side) for side in (0, 1)] == [{}, {"special rule": "Scout"}]
    green = army("Green", "special_rules: {Scout: Early.}")
    assert met(army("Plain"), green).edition.rules.imprint == "green rules"


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        (("Red", "Red"), ["Red 1", "Red 2"]),
        (("Red!", "red"), ["Red 1", "red 2"]),
        (("The Jendari Collective", "**[[Blue]], <b>"), ["TJC", "Bb"]),
        (("Red Guard", "Royal Grenadiers"), ["Red Guard", "RG"]),
        (("Red Guard", "Blues"), ["Red Guard", "Blues"]),
        (("???", "Kleinkriegsgesellschaft"), ["Army", "Kleinkriegsg"]),
    ],
)
def test_any_two_names_tell_the_meanings_apart(names, tags):
    files = [
        army(name, f"special_rules: {{Tough: {{wounds: {at}}}}}", "special_rules: [Tough]", file=f"army{at}")
        for at, name in enumerate(names, 2)
    ]
    assert [line(one).special_rules for one in met(*files).armies] == [(f"Tough ({tag})",) for tag in tags]


def test_a_new_name_never_takes_one_that_is_there():
    red = army("Red", "special_rules: {Tough: One., Tough (Red): Two.}")
    rules = met(red, army("Blue", "special_rules: {Tough: Three.}")).edition.rules.special_rules
    assert rules == {"Tough (Blue)": "Three.", "Tough (Red 2)": "One.", "Tough (Red)": "Two."}


def test_the_order_of_the_armies_changes_no_game():
    files = tough_pair()
    one, other = (library.balance(*pair, games=6, seed=1, advice=False) for pair in (files, files[::-1]))
    assert (one.first_wins, one.draws, one.rules) == (other.second_wins, other.draws, other.rules)


@pytest.mark.parametrize(
    "command",
    [
        ("battle", "red.yaml", "blue.yaml", "--only", "briefing"),
        ("balance", "red.yaml", "blue.yaml", "--no-advice", *FEW),
        ("roll", "game", "red.yaml", "blue.yaml"),
        ("roll", "firefight", "red.yaml", "blue.yaml"),
        ("roll", "shoot", "--attacker", "red.yaml:Line", "--target", "blue.yaml:Line"),
        ("odds", "shoot", "--attacker", "red.yaml:Line", "--target", "blue.yaml:Line"),
    ],
    ids=lambda command: " ".join(command[:2]),
)
def test_every_command_asks_and_takes_the_answer(kitgen, command):
    army("Red", "to_hit: {open: 3}\nspecial_rules: {Tough: {wounds: 2}}", "special_rules: [Tough]")
    army("Blue", "special_rules: {Scout: Early.}", "special_rules: [Scout]")
    asked = kitgen(*command)
    assert asked.exit_code == 1
    assert "Add --whose first for Red, or --whose second for Blue" in asked.stderr
    assert "'Green' names none of the armies" in kitgen(*command, "--whose", "Green").stderr
    answered = kitgen(*command, "--whose", "second")
    assert (answered.exit_code, "the rules of Blue hold" in answered.stderr) == (0, True)
    if command[0] == "battle":
        text = squash(pdf_text(Path("output/battle.pdf")))
        assert squash("the rules of Blue hold (the others are in brackets). To hit: open 4+ (3+)") in text


def test_a_league_combines_rules_if_no_two_are_the_same_or_if_asked(kitgen):
    files = [*tough_pair("might"), army("Green", edition="might")]
    assert len(json.loads(kitgen("balance", *files, *FEW).stdout)["pairings"]) == 3
    files.append(army("Grey", edition="might"))
    apart = kitgen("balance", *files, *FEW)
    assert (len(json.loads(apart.stdout)["pairings"]), "add --whose" in apart.stderr) == (1, True)
    assert len(json.loads(kitgen("balance", *files, *FEW, "--whose", "Grey").stdout)["pairings"]) == 6


def turn_of(combined):
    return [phase.name for phase in combined.edition.rules.order_of_play]


@pytest.mark.parametrize(("edition", "last"), [("polyhedral", "shooting"), ("might", "activation")])
def test_each_sides_phases_keep_their_places(edition, last):
    rules = "phases: {{Morale: {{{0}, text: Test.}}, Rally: {{after: morale, text: Up.}}, {1}}}"
    red = army("Red", rules.format(f"after: {last}", "Dawn: {before: roll off, text: Sun.}"), "", edition)
    blue = army("Blue", rules.format("after: roll off", "dawn: {before: Roll-off, text: Sun.}"), "", edition)
    turn = turn_of(met(red, blue))
    assert turn[:4] == ["dawn", "roll_off", "Morale (Blue)", "Rally (Blue)"]
    assert turn[-3:] == [last, "Morale (Red)", "Rally (Red)"]


def test_a_phase_does_not_move_to_the_other_sides_namesake_of_its_neighbour():
    red = army("Red", "phases: {Shoot: {before: roll off, text: Early.}}")
    blue = army("Blue", "phases: {Morale: {after: shoot, text: Test.}}")
    assert turn_of(met(red, blue)) == ["Shoot", "roll_off", "movement", "shooting", "Morale"]


def test_combined_rules_stand_alone_if_both_do_or_if_they_are_one_sides(kitgen):
    red = army("Red", "standalone: true\nphases: {Morale: {after: Shoot, text: Test.}}")
    blue = army("Blue", "standalone: true\nspecial_rules: {Scout: Early.}")
    green = army("Green", "special_rules: {Scout: Early.}")
    for other, game in ((army("Plain"), "red rules"), (blue, "blue rules + red rules"), (green, "Deathzap")):
        assert {met(*pair).edition.rules.game for pair in ((red, other), (other, red))} == {game}
    assert kitgen("battle", red, blue, "--only", "briefing").exit_code == 0
    assert squash("Phase: Morale") in squash(pdf_text(Path("output/battle.pdf")))


def test_the_briefing_gives_a_difference_in_the_packs_measure(kitgen):
    files = army("Red", "weapons: {grenade: {range: 8}}"), army("Blue")
    assert kitgen("battle", *files, "--whose", "Red", "--measure", "cm", "--only", "briefing").exit_code == 0
    assert squash("Grenade: range 20 cm (30 cm)") in squash(pdf_text(Path("output/battle.pdf")))


def _army_with_everything(name, edition):
    values = edition.rules.values
    stats = {"might": 8, "move": None}
    if edition.key == "polyhedral":
        tables = {"tier": "tiers", "armour": "armour", "type": "types"}
        stats = {stat: list(values[table])[-1] for stat, table in tables.items()} | {"move": None}
    weapons = tuple(Weapon(key, key, melee="melee" in one) for key, one in values.get("weapons", {}).items())
    unit = Unit("Line", (Figure("Line", 1, stats, weapons, tuple(values["special_rules"])),), Place(name))
    return Army(Roster(name, (unit,), make_faction(name), Place(name)), edition, Path(name), name)


@settings(max_examples=20)
@given(st.one_of(*(st.tuples(rules, rules) for rules in (polyhedral_effects, might_effects))))
def test_any_two_rules_combine_alike_in_either_order_and_keep_each_figures_effects(pair):
    armies = [_army_with_everything(name, edition_of(rules)) for name, rules in zip("AB", pair, strict=True)]
    one, other = combine(armies, 1, Problems()), combine(armies[::-1], 0, Problems())
    assert one.edition.rules.values == other.edition.rules.values or one.account is None
    for own, moved in zip(armies, one.armies, strict=True):
        before, after = (
            each.edition.rules.combined_effects(line(each).special_rules) for each in (own, moved)
        )
        assert before | {"sources": ()} == after | {"sources": ()}
        assert moved.edition.likeness(line(moved))
    assert one.edition.likeness(line(one.armies[1])) == armies[1].edition.likeness(line(armies[1]))
