"""Cards, read back from the PDF and held against the engine."""

import math
import re
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import product
from pathlib import Path

import pytest

from kitgen import compute
from kitgen.jobs.loading.armies import load_army
from kitgen.printing.cards.deck import cards_pdf
from kitgen.printing.options import PrintOptions
from tests.armies import cards_of
from tests.editions.test_printed_numbers import shown
from tests.pdf_reading import read_pdf, squash

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/data/release-1/rosters"
JENDARI, BARONOR, GOZA = (
    RELEASED / f"{name}.yaml" for name in ("jendari-collective", "house-baronor", "goza")
)
STRIKE_TEAM, IRREGULARS = (
    ROOT / f"rosters/examples/{name}.yaml" for name in ("strike-team", "gozan-irregulars")
)
ARMOUR = ("none", "light", "medium", "heavy", "very heavy")
TIERS = ("basic", "regular", "veteran", "elite", "hero")
ONE_A_PAGE = PrintOptions(one_per_page=True)


def pages(path, *units):
    return read_pdf(cards_pdf(cards_of(load_army(path), ONE_A_PAGE, units), "Test", ONE_A_PAGE).data)


def faces(path, unit):
    return [page.squashed for page in pages(path, unit)]


def assert_says(face, *phrases):
    assert [phrase for phrase in phrases if squash(phrase) not in face] == []


def roster(tmp_path, units, rules=""):
    (tmp_path / "club.yaml").write_text(f"extends: polyhedral\n{rules}")
    (tmp_path / "army.yaml").write_text(f"rules: club.yaml\nunits: [{units}]")
    return tmp_path / "army.yaml"


@pytest.mark.parametrize("path", [JENDARI, STRIKE_TEAM], ids=lambda path: path.stem)
def test_a_back_carries_its_units_own_odds(path):
    army = load_army(path)
    rules = STRIKE_TEAM.with_name("abilities.yaml") if path == STRIKE_TEAM else None
    for unit in army.roster.units[::2]:
        back = faces(path, unit.name)[1]
        for line in unit.figures:
            own = ",".join((line.stats["tier"], line.stats["type"], *line.special_rules))
            for weapon, position in product(line.weapons, ("open", "cover", "bunker")):
                kills = (
                    compute("shoot", own, armour, weapon=weapon.weapon, position=position, rules=rules)
                    for armour in ARMOUR
                )
                assert position.title() + "".join(shown(odds["killed"]) for odds in kills) in back
            fights = (compute("melee", own, f"{tier},monster", rules=rules) for tier in TIERS)
            assert "Foe+4" + "".join(shown(odds["defender_killed"]) for odds in fights) in back


def tenths(mean):
    return f"{math.floor(mean * 10 + Fraction(1, 2)) / 10:.1f}"


def mean_shots(attacker, target, position, rules):
    """The sum of the chances to outlive each number of shots, which soon comes to nothing."""
    alive = [1]
    while alive[-1] > 1e-4:
        odds = compute("shoot", f"{attacker},x{len(alive)}", target, position=position, rules=rules)
        alive.append(1 - odds["killed"])
    return sum(alive)


def test_a_might_back_carries_its_units_own_odds():
    rules, back = IRREGULARS.with_name("abilities-might.yaml"), faces(IRREGULARS, "Reed Stalkers")[1]
    (unit,) = (unit for unit in load_army(IRREGULARS).roster.units if unit.name == "Reed Stalkers")
    foes, count = ("5", "9", "10", "19", "20"), unit.count
    volley, shot = (
        back[back.index(f"All{count}shoot†") : back.index("Oneshot")],
        back[back.index("Oneshot") :],
    )
    for position in ("open", "cover", "close"):
        ask = partial(compute, "shoot", position=position, rules=rules)
        spreads = (ask(f"10,Marksman,x{count}", f"{foe},x{count}") for foe in foes)
        means = (sum(dead * chance for dead, chance in enumerate(each.values())) for each in spreads)
        cells = (tenths(mean).replace("0.0", "<0.1") if mean else "—" for mean in means)
        assert position.title() + "".join(cells) in volley
        assert position.title() + "".join(shown(1 - ask("10,Marksman", foe)["fresh"]) for foe in foes) in shot


def test_a_lone_might_figures_back_has_shots_to_kill_both_ways():
    rules, back = IRREGULARS.with_name("abilities-might.yaml"), faces(IRREGULARS, "Mother Sefa")[1]
    foes = ("8", "16", "17", "33", "34")
    shooting, under_fire = back[: back.index("Oneshot")], back[back.index("Underfire†") :]
    assert "Close" + "".join(tenths(mean_shots("17", foe, "close", rules)) for foe in foes) in shooting
    assert (
        "Close" + "".join(tenths(mean_shots(foe, "17,Tough", "close", rules)) for foe in foes) in under_fire
    )
    ours = (compute("melee", "17,Duellist", foe, rules=rules)["killed"] for foe in foes)
    theirs = (compute("melee", foe, "17", rules=rules)["killed"] for foe in foes)
    assert_says(back, f"It attacks† {''.join(map(shown, ours))} Foe attacks {''.join(map(shown, theirs))}")


def test_a_front_has_what_a_player_rolls():
    front, back = faces(JENDARI, "Jendari Rangers")
    assert_says(
        front,
        "Jendari Rangers 5 elite infantry FIRES IN STEP 2 ATTACK D12 SAVE D12 MOVE 6″ 3″ rough",
        "Hits on 4+ · cover 6+ SHOTS SAVED ON Repeater D3×D3 4+ Grenade 1 4+",
        "Range 12″ · blast 2″ · harms large · buildings at 6″ A figure fires one weapon a turn.°",
        "Saves 2+ 92% 4+ 75% 6+ 58% 8+ 42% Jendari Collective",
        "150 pts",
    )
    assert_says(
        back,
        "Repeater cannot harm large",
        "Grenade Open",
        "Building 56% 38% 28% 23% 19%",
        "Bunker: saved on 2+. Building: each foe inside, saved on 4+.",
    )


def test_cards_say_what_cannot_happen():
    front, back = faces(BARONOR, "Baronor Battle Tank")
    assert_says(
        front, "+4 melee", "Large: immune to guns that don’t harm large", "only pushes a small foe 1″"
    )
    assert_says(back, "only pushes a small foe 1″", "Ram small 75% 50% 38% 30% 25%")
    assert_says(faces(BARONOR, "Caerdonian Levy")[0], "6+ 17% 8+ none")


def test_a_back_says_which_melees_its_unit_cannot_start(tmp_path):
    back = faces(JENDARI, "Great Dragon")[1]
    assert_says(back, "Foe +0 charges", "It fights a small foe only if charged.")
    assert back.count("charges") == 1
    assert "charge" not in faces(JENDARI, "Jendari Rangers")[1]
    turret = "{name: A, type: vehicle, move: 0, tier: regular, armour: heavy, weapons: [destroyer]}"
    front, back = faces(roster(tmp_path, turret), "A")
    assert back.count("charges") == 3
    assert "ram" not in (front + back).lower()


@pytest.mark.parametrize("path", [JENDARI, GOZA], ids=lambda path: path.stem)
def test_a_card_marks_our_rulings_without_numbers_and_has_the_key(path):
    printed = [page.squashed for page in pages(path)]
    assert not any(re.search(r"\(R\d|\(ours", face) for face in printed)
    marked = ["°" in front for front in printed[::2]]
    assert any(marked)
    assert [squash("° Our ruling, not the author’s.") in back for back in printed[1::2]] == marked


@pytest.mark.parametrize(("ruling", "ending"), [("Any one.", "a turn.* Saves"), ("null", "a turn. Saves")])
def test_a_ruling_that_the_house_replaced_or_removed_is_not_marked_as_ours(tmp_path, ruling, ending):
    unit = "{name: A, tier: elite, armour: light, weapons: [repeater, grenade]}"
    front, back = faces(roster(tmp_path, unit, f"rulings: {{weapons_per_phase: {ruling}}}"), "A")
    assert_says(front, ending)
    assert "°" not in front + back


SHELF = """
weapons:
  power_sword: {melee: 2}
  great_claw: {melee: 1, damage: 2, rerolls: [melee]}
  rocket: {save: 8, uses: 3}
special_rules: {Wings: {flies: true}}
"""


def shelf_faces(tmp_path, keys):
    return faces(roster(tmp_path, f"{{name: A, tier: regular, armour: light, {keys}}}", SHELF), "A")


def test_a_figure_with_only_a_sword_shows_it(tmp_path):
    front, _ = shelf_faces(tmp_path, "weapons: [Sabre (melee)]")
    assert_says(front, "MELEE ONLY", "Sabre melee")
    assert "Unarmed" not in front
    (tmp_path / "might.yaml").write_text("units: [{name: A, might: 9, weapons: [Pistol, Sabre (melee)]}]")
    assert_says(faces(tmp_path / "might.yaml", "A")[0], "Pistol, Sabre (melee)")


def test_a_melee_weapon_shows_its_effects_and_counts_in_the_odds(tmp_path):
    front, back = shelf_faces(tmp_path, "weapons: [great claw]")
    assert_says(
        front, "+1† melee", "†Great claw melee +1 Included in Attack · deals 2 wounds · best of two dice"
    )
    fights = (
        compute("melee", f"{tmp_path}/army.yaml:A", tier, rules=tmp_path / "club.yaml") for tier in TIERS
    )
    assert "Foe+0" + "".join(shown(odds["defender_killed"]) for odds in fights) in back


def test_a_lesser_melee_weapon_promises_nothing(tmp_path):
    front, _ = shelf_faces(tmp_path, "weapons: [great claw, power sword]")
    assert_says(front, "+2† melee", "Great claw melee A spare, not used")
    assert "wounds" not in front


def test_each_gun_that_runs_out_has_a_box_for_each_use(tmp_path):
    front, _ = shelf_faces(tmp_path, "count: 2, weapons: [2x rocket]")
    assert_says(front, "3 uses", "Rocket uses")
    assert front.count("123") == 4


def test_a_flier_is_not_slowed(tmp_path):
    front, _ = shelf_faces(tmp_path, "special_rules: [Wings]")
    assert_says(front, "MOVE 6″ flies†")
    assert "rough" not in front


def test_a_squad_shows_who_differs_and_who_carries_what(tmp_path):
    assert_says(
        faces(JENDARI, "Rin Empire Squad")[0], "FIRES IN STEPS 3, 4", "ATTACK D8", "Sergeant veteran D10 3"
    )
    lines = (
        "{name: Spotter, weapons: [Long gun (stalker rifle)]}, {name: Gunner, weapons: [Long gun (repeater)]}"
    )
    front = faces(
        roster(tmp_path, f"{{name: Pickets, tier: regular, armour: light, figures: [{lines}]}}"), "Pickets"
    )[0]
    assert_says(
        front, "Long gun 1 6+ Spotter only · Stalker rifle", "Long gun D3×D3 4+ Gunner only · Repeater"
    )


def test_the_numbers_to_roll_include_special_rules_and_are_marked():
    ghost, back = faces(STRIKE_TEAM, "Ghost")
    assert_says(ghost, "Hits on 4+ · cover 4+† · wall 4+†", "†Marksman. Ignores cover.", "Scout. May move")
    assert_says(back, "These odds leave out Scout.")
    commander, back = faces(STRIKE_TEAM, "Commander Ilse Dray")
    assert_says(commander, "+1† melee", "8+ 30% 1 2 3")
    assert "leaveout" not in back
    assert_says(faces(STRIKE_TEAM, "Sky Lancers")[0], "MOVE 9″†", "4+ 86%†", "a failed save costs 2 wounds")
    assert_says(faces(STRIKE_TEAM, "Aegis Walker")[0], "6+→5+† 60%")
    assert_says(faces(IRREGULARS, "Mother Sefa")[0], "3† wounds kill", "PWWD")
    assert_says(faces(IRREGULARS, "River Band")[0], "Gunner 6† 5† 4† 3† 2†", "Rapid Fire (Gunner)")


def test_a_card_marks_what_house_rules_changed(tmp_path):
    rules = (
        "to_hit: {cover: 7}\ntiers: {elite: d20}\n"
        "types: {infantry: {move: 5}}\nweapons: {repeater: {save: 5}}"
    )
    front = faces(roster(tmp_path, "{name: A, tier: elite, armour: light, weapons: [repeater]}", rules), "A")[
        0
    ]
    assert_says(
        front, "ATTACK* D20 SAVE D6 MOVE 5″*", "Hits on 4+ · cover 7+*", "Repeater D3×D3 5+*", "*club"
    )


def test_a_might_card_does_the_comparing_and_keeps_melee_apart():
    front = faces(GOZA, "Hill Scouts")[0]
    assert_says(
        front,
        "1–5 6–10 11 12–21 22 up",
        "5 dice 4 dice 3 dice 2 dice 1 die MELEE 1 D6 kills on 2+ 3+ 4+ 5+ 6+",
        "any range°",
    )
    assert front.count("PWD") == 4


def test_a_might_card_gives_no_range_where_the_house_has_its_own(tmp_path):
    (tmp_path / "club.yaml").write_text("extends: might\nrulings: {range: 24 inches.}")
    (tmp_path / "army.yaml").write_text("rules: club.yaml\nunits: [{name: Scouts, might: 9}]")
    front = faces(tmp_path / "army.yaml", "Scouts")[0]
    assert_says(front, "5+ in the open")
    assert "range" not in front


@pytest.mark.parametrize(
    "path", [*sorted((ROOT / "rosters").glob("*.yaml")), STRIKE_TEAM, IRREGULARS], ids=lambda path: path.stem
)
def test_every_sample_unit_fits_one_card_at_7_points_with_its_strip_in_one_place(path):
    printed = pages(path)
    assert len(printed) == 2 * load_army(path).roster.unit_count
    assert min(letter.size for page in printed for letter in page.letters) >= 6.99
    moves = {round(page.letters[page.squashed.index("MOVE")].top, 1) for page in printed[::2]}
    assert len(moves) == 1


@pytest.mark.parametrize(
    ("unit", "silhouette"),
    [
        ("type: heavy vehicle", "tank"),
        ("type: monster", "monster"),
        ("type: monster, name: Old Dragon", "dragon"),
        ("weapons: [stalker rifle]", "sniper"),
        ("weapons: [small arms], count: 9", "squad"),
        ("weapons: [small arms], count: 9, name: Dragon Guard", "squad"),
        ("weapons: [Pike (melee)]", "spearman"),
        ("weapons: [Longbow (small arms)]", "archer"),
        ("name: Hedge Wizard", "robed"),
        ("name: Necromancer", "robed"),
        ("name: Knight Rider", "rider"),
        ("name: Mounted Archers", "cavalry"),
        ("type: vehicle, icon: flyer", "flyer"),
    ],
)
def test_a_silhouette_follows_from_the_unit(tmp_path, unit, silhouette):
    name = "" if "name" in unit else "name: A, "
    army = load_army(roster(tmp_path, f"{{{name}tier: basic, armour: light, {unit}}}"))
    assert cards_of(army, ONE_A_PAGE)[0].front.silhouette == silhouette


@pytest.mark.parametrize(
    ("unit", "silhouette"),
    [
        ("weapons: [sword, shield]", "swordsman"),
        ("weapons: [rifle, sword], count: 2", "trooper"),
        ("weapons: [lance], special_rules: [Mounted]", "cavalry"),
        ("weapons: [rifle], special_rules: [Winged]", "flier"),
    ],
)
def test_a_might_silhouette_follows_weapons_and_special_rules(tmp_path, unit, silhouette):
    rules = "{extends: might, special_rules: {Mounted: {move: 4}, Winged: {flies: true}}}"
    (tmp_path / "club.yaml").write_text(rules)
    (tmp_path / "a.yaml").write_text(f"{{rules: club.yaml, units: [{{name: A, might: 9, {unit}}}]}}")
    assert cards_of(load_army(tmp_path / "a.yaml"), ONE_A_PAGE)[0].front.silhouette == silhouette


@pytest.mark.parametrize("path", sorted((ROOT / "rosters").glob("*.yaml")), ids=lambda path: path.stem)
def test_every_sample_unit_fits_a_poker_card_turned_on_its_side(path):
    options = replace(ONE_A_PAGE, card_size=ONE_A_PAGE.card_size[::-1])
    cards = cards_of(load_army(path), options, ())
    assert cards_pdf(cards, "Test", options).pages == 2 * len(cards)
