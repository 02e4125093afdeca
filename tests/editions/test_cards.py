"""Cards, read back from the PDF and held against the engine."""

from dataclasses import replace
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


def test_a_might_back_carries_its_units_own_odds():
    rules, back = IRREGULARS.with_name("abilities-might.yaml"), faces(IRREGULARS, "Reed Stalkers")[1]
    foes = ("5", "9", "10", "19", "20")
    for state, position in product(("fresh", "wounded"), ("open", "cover", "close")):
        kills = (
            compute("shoot", "10,Marksman", f"{foe},{state}", position=position, rules=rules) for foe in foes
        )
        assert position.title() + "".join(shown(odds["killed"]) for odds in kills) in back
    fights = (compute("melee", "17,Duellist", foe, rules=rules) for foe in ("8", "16", "17", "33", "34"))
    assert "Melee†" + "".join(shown(odds["killed"]) for odds in fights) in faces(IRREGULARS, "Mother Sefa")[1]


def test_a_front_has_what_a_player_rolls():
    front, back = faces(JENDARI, "Jendari Rangers")
    assert_says(
        front,
        "Jendari Rangers 5 elite infantry FIRES IN STEP 2 ATTACK D12 SAVE D12 MOVE 6″ 3″ rough",
        "Hits on 4+ · cover 6+ SHOTS SAVED ON Repeater D3×D3 4+ Grenade 1 4+",
        "Range 12″ · blast 2″ · harms large · buildings at 6″ A figure fires one weapon a turn (R",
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
        "any range (R5)",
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
        ("type: vehicle, icon: flyer", "flyer"),
    ],
)
def test_a_silhouette_follows_from_the_unit(tmp_path, unit, silhouette):
    name = "" if "name" in unit else "name: A, "
    army = load_army(roster(tmp_path, f"{{{name}tier: basic, armour: light, {unit}}}"))
    assert cards_of(army, ONE_A_PAGE)[0].front.silhouette == silhouette


@pytest.mark.parametrize("path", sorted((ROOT / "rosters").glob("*.yaml")), ids=lambda path: path.stem)
def test_every_sample_unit_fits_a_poker_card_turned_on_its_side(path):
    options = replace(ONE_A_PAGE, card_size=ONE_A_PAGE.card_size[::-1])
    cards = cards_of(load_army(path), options, ())
    assert cards_pdf(cards, "Test", options).pages == 2 * len(cards)
