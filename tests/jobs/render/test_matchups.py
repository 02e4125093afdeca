"""The matchup tables, read back from the PDF cell by cell and held against `kitgen odds`."""

import json
import math
from fractions import Fraction

import pytest
import yaml

from tests.jobs.large_games import big_army
from tests.pdf_reading import faults, page_texts, read_pdf, squash

PDF = "output/battle.pdf"
LARGE = {"Wyrm", "Tank", "Buggy"}
SAVES = {"small arms": 4, "repeater": 4, "destroyer": 6, "heavy destroyer": 8}
ARMOUR = {"none": 4, "light": 6, "medium": 8, "heavy": 10, "very heavy": 12}


def unit(name, kind, tier, armour, weapon):
    return {"name": name, "type": kind, "tier": tier, "armour": armour, "weapons": [weapon]}


ARMIES = {
    "Blue": [
        unit("Scouts", "infantry", "elite", "medium", "repeater"),
        unit("Hounds", "beast", "basic", "none", "small arms"),
        unit("Wyrm", "monster", "veteran", "heavy", "destroyer"),
        unit("Buggy", "vehicle", "regular", "light", "destroyer"),
    ],
    "Red": [
        unit("Levy", "infantry", "basic", "light", "small arms"),
        unit("Paladin", "infantry", "hero", "very heavy", "destroyer"),
        unit("Tank", "heavy vehicle", "regular", "very heavy", "heavy destroyer"),
    ],
}
HOUSE = {
    "name": "Club",
    "extends": "polyhedral",
    "to_hit": {"open": 3, "cover": 7},
    "saves": {"ram": 5},
    "types": {"beast": {"melee": 3}},
    "weapons": {"repeater": {"shots": "2d3"}, "destroyer": {"save": 7}},
}


def shown(chance):
    return f"{math.floor(100 * chance + Fraction(1, 2))}%" if chance else "—"


class Section:
    """One table of a page, between its heading and the next."""

    def __init__(self, page, heading, following):
        start = page.squashed.index(squash(heading))
        end = page.squashed.index(squash(following), start)
        self.text, self.letters = page.squashed[start:end], page.letters[start:end]

    def find(self, words):
        start = self.text.index(squash(words))
        return self.letters[start : start + len(squash(words))]

    def rows(self, units):
        return sorted(units, key=lambda unit: self.find(unit["name"])[0].top)

    def column(self, name, first_row):
        """All that stands under a name, from the first row down."""
        head, start = self.find(name), self.text.index(first_row["name"])
        middle = (head[0].left + head[-1].right) / 2
        return "".join(letter.text for letter in self.letters[start:] if abs(letter.centre[0] - middle) < 36)


@pytest.fixture(params=["polyhedral", "club.yaml"])
def game(request, kitgen, tmp_path):
    (tmp_path / "club.yaml").write_text(yaml.safe_dump(HOUSE))
    for name, units in ARMIES.items():
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump({"name": name, "units": units}))
    rules = ("--rules", request.param)
    assert (
        kitgen("battle", "Blue.yaml", "Red.yaml", "--only", "matchups", "--backs", "none", *rules).exit_code
        == 0
    )

    def odds(kind, army, attacker, enemy, target, *more):
        sides = (
            "--attacker",
            f"{army}.yaml:{attacker['name']}",
            "--target",
            f"{enemy}.yaml:{target['name']}",
        )
        answer = kitgen("odds", kind, *sides, *more, *rules, "--json")
        assert answer.exit_code == 0, answer.stderr
        return {name: Fraction(chance) for name, chance in json.loads(answer.stdout)["outcomes"].items()}

    ways = zip(read_pdf(tmp_path / PDF), (("Blue", "Red"), ("Red", "Blue")), strict=True)
    return ways, odds, request.param != "polyhedral"


def saving(target, needed):
    return f"saves{needed}+" if ARMOUR[target["armour"]] >= needed else "nosave"


def test_every_shooting_cell_agrees_with_the_engine(game):
    ways, odds, house = game
    for page, (army, enemy) in ways:
        table = Section(page, f"{army} shoots at", f"{army} charges")
        firers = table.rows(ARMIES[army])
        assert table.text.count("3+/7+" if house else "4+/6+") == len(firers)
        for target in ARMIES[enemy]:
            cells = []
            for firer in firers:
                weapon = firer["weapons"][0]
                if target["name"] in LARGE and "destroyer" not in weapon:
                    cells.append("—cannotharm")
                    continue
                chances = (
                    shown(odds("shoot", army, firer, enemy, target, "--position", position)["killed"])
                    for position in ("open", "cover")
                )
                needed = 7 if house and weapon == "destroyer" else SAVES[weapon]
                cells.append("/".join(chances) + saving(target, needed))
            assert table.column(target["name"], firers[0]) == "".join(cells)


def test_every_melee_cell_agrees_with_the_engine(game):
    ways, odds, _ = game
    words = {
        "defender_killed": "kill",
        "defender_pushed": "push",
        "attackers_killed": "dies",
        "attackers_pushed": "pushed",
    }
    for page, (army, enemy) in ways:
        table = Section(page, f"{army} charges", f"{army} rams {enemy}")
        chargers = table.rows(ARMIES[army])
        for foe in ARMIES[enemy]:
            cells = []
            for charger in chargers:
                if charger["name"] in LARGE and foe["name"] not in LARGE:
                    cells.append("ramsseebelow")
                else:
                    outcomes = odds("melee", army, charger, enemy, foe)
                    cells += [
                        shown(outcomes[name]) + word for name, word in words.items() if name in outcomes
                    ]
            assert table.column(foe["name"], chargers[0]) == "".join(cells)


def test_every_ram_cell_agrees_with_the_engine(game):
    ways, odds, house = game
    for page, (army, enemy) in ways:
        table = Section(page, f"{army} rams {enemy}", "NOTES")
        rammers = table.rows(unit for unit in ARMIES[army] if unit["name"] in LARGE)
        for victim in (unit for unit in ARMIES[enemy] if unit["name"] not in LARGE):
            chance = odds("ram", army, rammers[0], enemy, victim)["killed"]
            assert table.column(victim["name"], rammers[0]) == shown(chance) + saving(
                victim, 5 if house else 4
            )


def test_every_might_cell_has_the_dice_and_the_melee_roll(kitgen, tmp_path):
    armies = {"Blue": {"Scouts": 4, "Hounds": 8, "Wyrm": 16}, "Red": {"Levy": 5, "Paladin": 8, "Tank": 15}}
    for name, mights in armies.items():
        units = [{"name": unit, "might": might} for unit, might in mights.items()]
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump({"name": name, "units": units}))
    assert kitgen("battle", "Blue.yaml", "Red.yaml", "--only", "matchups", "--backs", "none").exit_code == 0

    def cell(own, other):
        dice = 1 + (2 * own > other) + (own >= other) + (own > other) + (own >= 2 * other)
        answer = kitgen("odds", "melee", "--rules", "might", "--attacker", own, "--target", other, "--json")
        needed = 7 - 6 * Fraction(json.loads(answer.stdout)["outcomes"]["killed"])
        return f"{dice}{'die' if dice == 1 else 'dice'}melee{needed}+"

    for page, (army, enemy) in zip(read_pdf(tmp_path / PDF), (("Blue", "Red"), ("Red", "Blue")), strict=True):
        table = Section(page, "ATTACKER", "NOTES")
        rows = table.rows({"name": name} for name in armies[army])
        for target, might in armies[enemy].items():
            cells = "".join(cell(armies[army][row["name"]], might) for row in rows)
            assert table.column(target, rows[0]).startswith(cells)


@pytest.mark.parametrize("rules", ["polyhedral", "might"])
def test_thirty_a_side_stays_readable(kitgen, tmp_path, rules):
    armies = [big_army("North", 1, rules), big_army("South", 2, rules)]
    for army in armies:
        (tmp_path / f"{army['name']}.yaml").write_text(yaml.safe_dump(army))
    assert (
        kitgen("battle", "North.yaml", "South.yaml", "--only", "matchups", "--backs", "none").exit_code == 0
    )
    pages = page_texts(tmp_path / PDF)
    assert 2 < len(pages) <= 12
    for page in pages:
        if "saves 4+" in page or "melee 5+" in page or "% dies" in page:
            assert any(head in page for head in ("FIRER AND WEAPON", "CHARGER", "RAMMER", "ATTACKER"))
    assert all(squash(unit["name"]) in squash(" ".join(pages)) for unit in armies[0]["units"])
    assert faults(tmp_path / PDF) == []


def test_equal_profiles_share_a_row(kitgen, tmp_path):
    same = [unit(name, "infantry", "elite", "light", "small arms") for name in ("Alpha", "Beta", "Gamma")]
    (tmp_path / "a.yaml").write_text(yaml.safe_dump({"name": "Blue", "units": same}))
    kitgen("battle", "a.yaml", "a.yaml", "--only", "matchups")
    page = page_texts(tmp_path / PDF)[0]
    assert page.count("saves 4+") == 1
    assert page.count("% kill") == 1
    assert [page.count(unit["name"]) for unit in same] == [4, 4, 4]
