"""The squads that players really field each fit one poker card, and copies can share one."""

import json
from itertools import product

import pytest

from kitgen import build
from kitgen.core.measure import CENTIMETRES
from kitgen.jobs.loading.armies import load_army
from kitgen.printing.cards.deck import cards_pdf
from kitgen.printing.options import PrintOptions
from tests.armies import cards_of
from tests.pdf_reading import faults, page_texts, read_pdf, squash

RULES = {
    "polyhedral": {
        "weapons": {"power_sword": {"melee": 2}, "rocket": {"save": 8, "uses": 2}},
        "special_rules": {"Stealthy": {"foe_to_hit": -1}, "Duellist": {"melee": 1, "rerolls": ["melee"]}},
    },
    "might": {
        "special_rules": {
            "Stealthy": {"foe_dice": -1},
            "Duellist": {"rerolls": ["melee"]},
            "Rapid Fire": {"dice": 1},
        }
    },
}
LEADERS = {
    "grenade": {"tier": "veteran", "weapons": ["small arms", "grenade"]},
    "repeater": {"tier": "veteran", "armour": "heavy", "weapons": ["repeater"]},
    "sword": {"tier": "veteran", "weapons": ["small arms", "grenade", "power sword"]},
    "duellist": {"tier": "elite", "weapons": ["small arms", "grenade"], "special_rules": ["Duellist"]},
}
SPECIALISTS = {
    "nobody": [],
    "gunner": [{"name": "Gunner", "weapons": ["repeater"]}],
    "both": [{"name": "Gunner", "weapons": ["repeater"]}, {"name": "Heavy", "weapons": ["destroyer"]}],
}


def polyhedral_squads():
    for (leader, own), (who, specialists), rules in product(
        LEADERS.items(), SPECIALISTS.items(), ([], ["Stealthy"])
    ):
        yield {
            "name": " ".join((leader, who, *rules)),
            "tier": "regular",
            "armour": "medium",
            "weapons": ["small arms"],
            "special_rules": rules,
            "figures": [
                {"name": "Sergeant", **own},
                *specialists,
                {"name": "Troopers", "count": 9 - len(specialists)},
            ],
        }


def might_squads():
    leaders = {
        "pistol": {"might": 12, "weapons": ["Pistol", "Sabre (melee)"]},
        "duellist": {"might": 14, "weapons": ["Pistol"], "special_rules": ["Duellist"]},
    }
    gunner = {"name": "Gunner", "weapons": ["Machine gun"], "special_rules": ["Rapid Fire"]}
    teams = {
        "nobody": [],
        "gunner": [gunner],
        "both": [gunner, {"name": "Heavy", "might": 11, "weapons": ["Launcher"]}],
    }
    for (leader, own), (who, specialists), rules in product(
        leaders.items(), teams.items(), ([], ["Stealthy"])
    ):
        yield {
            "name": " ".join((leader, who, *rules)),
            "might": 9,
            "weapons": ["Rifles"],
            "special_rules": rules,
            "figures": [
                {"name": "Sergeant", **own},
                *specialists,
                {"name": "Troopers", "count": 9 - len(specialists)},
            ],
        }


def printed(tmp_path, edition, units, **options):
    (tmp_path / "club.json").write_text(json.dumps({"extends": edition, **RULES[edition]}))
    (tmp_path / "army.json").write_text(json.dumps({"rules": "club.json", "units": units}))
    options = PrintOptions(one_per_page=True, **options)
    return cards_pdf(cards_of(load_army(tmp_path / "army.json"), options), "Test", options).data


@pytest.mark.parametrize(("edition", "squads"), [("polyhedral", polyhedral_squads), ("might", might_squads)])
def test_a_common_squad_fits_one_card_with_all_that_is_needed_to_play(tmp_path, edition, squads):
    units = list(squads())
    pages = read_pdf(printed(tmp_path, edition, units))
    assert len(pages) == 2 * len(units)
    for unit, front in zip(units, pages[::2], strict=True):
        lines = unit["figures"][:-1]
        listed = (
            word
            for one in (unit, *lines)
            for key in ("weapons", "special_rules")
            for word in one.get(key, ())
        )
        words = (*listed, *(line["name"] for line in lines))
        body = front.squashed[front.squashed.index("MOVE") :].lower()
        assert [word for word in words if squash(word).lower() not in body and word != "Rifles"] == []
    # Only the leader with a rule of his own, in a squad with another and two specialists, needs smaller type.
    small = [at for at, page in enumerate(pages) if min(letter.size for letter in page.letters) < 6.99]
    assert small == [len(pages) - 2]


@pytest.mark.parametrize(("edition", "squads"), [("polyhedral", polyhedral_squads), ("might", might_squads)])
def test_a_common_squad_fits_one_card_in_centimetres_too(tmp_path, edition, squads):
    units = list(squads())
    pages = page_texts(printed(tmp_path, edition, units, measure=CENTIMETRES))
    assert len(pages) == 2 * len(units)
    # Most are made again in a briefer form, long after their first.
    assert "15 cm" in pages[0] and "″" not in "".join(pages)


def test_a_sergeant_with_a_grenade_keeps_the_saves_and_his_own_odds(tmp_path):
    front, back = read_pdf(printed(tmp_path, "polyhedral", [next(polyhedral_squads())]))
    for words in ("Grenade (Sergeant) 4+ Range 12″", "Sergeant: D10, step 3.", "Saves 2+ 88%"):
        assert squash(words) in front.squashed
    # A D10 hits on 7 faces, 5 in cover, and a D4 fails a 4+ on 3 and a bunker's 2+ on 1.
    assert squash("Grenade Sergeant open cover bunker 53% 38% 18%") in back.squashed
    assert squash("Small arms cannot harm large") in back.squashed


MONSTERS = {"name": "Horror", "type": "monster", "tier": "elite", "armour": "heavy", "weapons": ["rocket"]}


def test_copies_can_share_one_card_with_boxes_for_each(tmp_path):
    units = [MONSTERS | {"copies": 6, "points": 90}]
    assert len(read_pdf(printed(tmp_path, "polyhedral", units))) == 12
    data = printed(tmp_path, "polyhedral", units, copies="together")
    front, _ = read_pdf(data)
    for words in ("A–F", "6×90", *(f"{letter} Rocket 1 2" for letter in "ABCDEF")):
        assert squash(words) in front.squashed
    assert faults(data) == []


def test_many_copies_lose_no_boxes(tmp_path):
    data = printed(
        tmp_path, "might", [{"name": "Mob", "might": 5, "count": 5, "copies": 30}], copies="together"
    )
    pages = read_pdf(data)
    assert len(pages) < 12
    assert sum(page.squashed.count("PWD") for page in pages) == 150
    assert faults(data) == []


def test_copies_keep_their_own_cards_if_sharing_saves_none(tmp_path):
    *_, crowded = might_squads()
    fronts = read_pdf(printed(tmp_path, "might", [crowded | {"copies": 2}], copies="together"))[::2]
    assert [front.squashed.count("PWD") for front in fronts] == [10, 10]
    assert "Continued" not in fronts[1].squashed


def test_the_option_reaches_the_commands_the_settings_and_the_api(kitgen, tmp_path):
    (tmp_path / "army.yaml").write_text(
        json.dumps({"name": "Army", "units": [{"name": "Mob", "might": 5, "copies": 6}]})
    )
    cards = ("--only", "cards", "--one-per-page")
    assert kitgen("battle", "army.yaml", "army.yaml", *cards, "--copies", "together").exit_code == 0
    assert len(read_pdf(tmp_path / "output/battle.pdf")) == 4
    (tmp_path / "kitgen.toml").write_text('copies = "together"')
    for more, pages in ((("--unit", "Mob B"), 2), (("--copies", "apart"), 12)):
        assert kitgen("build", "army.yaml", *cards, *more).exit_code == 0
        assert len(read_pdf(tmp_path / "output/army/cards.pdf")) == pages
    (kit,) = build("army.yaml", "by-api", only=["cards"], one_per_page=True, copies="apart").kits
    assert len(read_pdf(kit.folder / "cards.pdf")) == 12
    refused = kitgen("build", "army.yaml", "--copies", "3")
    assert refused.exit_code
    assert all(word in refused.stderr for word in ("--copies", "apart", "together"))
