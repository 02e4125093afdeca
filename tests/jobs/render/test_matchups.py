"""The matchup tables, read back from the PDF cell by cell and held against `kitgen odds`."""

import json
import math
from fractions import Fraction

import pytest
import yaml

from tests.editions.test_cards import mean_shots, tenths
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
    rounded = math.floor(100 * chance + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%" if chance else "—"


def sheets(pdf):
    """Each player's pages."""
    pages = read_pdf(pdf)
    second = next(at for at, page in enumerate(pages) if at and "DEATHZAP·MATCHUPS" in page.squashed)
    return pages[:second], pages[second:]


class Section:
    """One table of a sheet, between its heading and the next, or the foot of its page."""

    def __init__(self, pages, heading, following):
        page = next(page for page in pages if squash(heading) in page.squashed)
        start = page.squashed.index(squash(heading))
        ends = (page.squashed.find(squash(words), start) for words in (following, "An unofficial"))
        end = min(end for end in ends if end > 0)
        self.letters = [letter for letter in page.letters[start:end] if 56 < letter.top < page.height - 48]
        self.text = "".join(letter.text for letter in self.letters)

    def find(self, words):
        start = self.text.index(squash(words))
        return self.letters[start : start + len(squash(words))]

    def rows(self, units):
        return sorted(units, key=lambda unit: self.find(unit["name"])[0].top)

    def column(self, name, first_row, reach=36):
        """All that stands under a name, from the first row down."""
        head, start = self.find(name), self.text.index(first_row["name"])
        middle = (head[0].left + head[-1].right) / 2
        return "".join(
            letter.text for letter in self.letters[start:] if abs(letter.centre[0] - middle) < reach
        )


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

    def odds(kind, army, attacker, enemy, target, *more, size=1):
        sides = (
            *("--attacker", f"{army}.yaml:{attacker['name']}") * size,
            "--target",
            f"{enemy}.yaml:{target['name']}",
        )
        answer = kitgen("odds", kind, *sides, *more, *rules, "--json")
        assert answer.exit_code == 0, answer.stderr
        return {name: Fraction(chance) for name, chance in json.loads(answer.stdout)["outcomes"].items()}

    ways = zip(sheets(tmp_path / PDF), (("Blue", "Red"), ("Red", "Blue")), strict=True)
    return ways, odds, request.param != "polyhedral"


def saving(target, needed):
    return f"savedon{needed}+" if ARMOUR[target["armour"]] >= needed else "nosave"


@pytest.mark.slow
def test_every_shooting_cell_agrees_with_the_engine(game):
    ways, odds, house = game
    for page, (army, enemy) in ways:
        table = Section(page, f"{army} shoots at", "Buildings and bunkers")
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


def indoors(odds, army, firer, enemy, target):
    """The chance that the target comes to harm in a building, and in a bunker."""
    sides = army, firer, enemy, target
    siege = "destroyer" in firer["weapons"][0]
    building = odds("building", *sides) if siege else odds("shoot", *sides, "--position", "cover")
    return f"{shown(building['killed'])}/{shown(odds('shoot', *sides, '--position', 'bunker')['killed'])}"


def column_under(table, name, first_row):
    return table.column(name, {"name": squash(first_row)}, 44)


@pytest.mark.slow
def test_every_building_and_bunker_cell_agrees_with_the_engine(game):
    ways, odds, _ = game
    for page, (army, enemy) in ways:
        firers = Section(page, f"{army} shoots at", "Buildings and bunkers").rows(ARMIES[army])
        table = Section(page, "Buildings and bunkers", f"{army} charges")
        for target in (unit for unit in ARMIES[enemy] if unit["name"] not in LARGE):
            cells = "".join(indoors(odds, army, firer, enemy, target) for firer in firers)
            assert column_under(table, target["name"], firers[0]["weapons"][0].capitalize()) == cells


SPECIAL = {
    "polyhedral": {
        "Keen": {"to_hit": 1, "reroll": "hits", "melee": 1},
        "Sly": {"foe_to_hit": -1, "to_save": 1},
    },
    "might": {"Keen": {"dice": 1, "reroll": "hits", "melee": 1}, "Sly": {"foe_dice": -1}},
}


def special_game(kitgen, tmp_path, edition, keen, sly):
    """The first player's sheet, and a way to ask for the same odds."""
    rules = {"name": "Club", "extends": edition, "special_rules": SPECIAL[edition]}
    (tmp_path / "club.yaml").write_text(yaml.safe_dump(rules))
    for name, one, rule in (("Blue", keen, "Keen"), ("Red", sly, "Sly")):
        army = {"name": name, "rules": "club.yaml", "units": [{**one, "special_rules": [rule]}]}
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(army))
    made = kitgen("battle", "Blue.yaml", "Red.yaml", "--only", "matchups", "--backs", "none")
    assert made.exit_code == 0, made.stderr

    def odds(kind, *more):
        sides = "--attacker", f"Blue.yaml:{keen['name']}", "--target", f"Red.yaml:{sly['name']}"
        answer = kitgen("odds", kind, *sides, *more, "--json")
        return {name: Fraction(chance) for name, chance in json.loads(answer.stdout)["outcomes"].items()}

    return sheets(tmp_path / PDF)[0], odds


def test_cells_with_special_rules_agree_with_the_engine(kitgen, tmp_path):
    keen = unit("Scouts", "infantry", "regular", "light", "repeater")
    sly = unit("Levy", "infantry", "veteran", "medium", "small arms")
    pages, odds = special_game(kitgen, tmp_path, "polyhedral", keen, sly)
    kill = {
        place: shown(odds("shoot", "--position", place)["killed"]) for place in ("open", "cover", "bunker")
    }
    shooting = Section(pages, "Blue shoots at", "Buildings and bunkers").column("Levy", keen)
    assert shooting == f"{kill['open']}/{kill['cover']}hit4+/6+†savedon3+†"
    sheltered = column_under(Section(pages, "Buildings and bunkers", "Blue charges"), "Levy", "Repeater")
    assert sheltered == f"{kill['cover']}/{kill['bunker']}hit6+†savedon3+/1+†"
    fight = Section(pages, "Blue charges", "The odds take").column("Levy", keen)
    assert fight.startswith(f"{shown(odds('melee')['defender_killed'])}kill")


def test_might_cells_with_special_rules_agree_with_the_engine(kitgen, tmp_path):
    keen, sly = {"name": "Scouts", "might": 12}, {"name": "Levy", "might": 9}
    pages, odds = special_game(kitgen, tmp_path, "might", keen, sly)
    rolls = Section(pages, "ATTACKER", "Pins and wounds").column("Levy", keen)
    assert rolls == f"shoot4dicemelee2+†({shown(odds('melee')['killed'])})"
    means = (
        mean_shots("12,Keen", "9,Sly", place, tmp_path / "club.yaml") for place in ("open", "cover", "close")
    )
    shots = Section(pages, "Shots to kill", "The odds take")
    assert squash("in the open in cover close") in shots.text
    assert shots.column("Levy", keen) == "".join(map(tenths, means))


def test_melee_weapons_uses_and_fliers_reach_the_matchups(kitgen, tmp_path):
    weapons = {"claw": {"melee": 1, "damage": 2}, "rocket": {"save": 8, "uses": 1}}
    rules = {"extends": "polyhedral", "weapons": weapons, "special_rules": {"Wings": {"flies": True}}}
    units = [
        unit("Ripper", "infantry", "elite", "light", "claw") | {"special_rules": ["Wings"]},
        unit("Turret", "infantry", "basic", "heavy", "rocket") | {"move": 0},
    ]
    (tmp_path / "club.yaml").write_text(yaml.safe_dump(rules))
    for name in ("Blue", "Red"):
        (tmp_path / f"{name}.yaml").write_text(
            yaml.safe_dump({"name": name, "rules": "club.yaml", "units": units})
        )
    assert kitgen("battle", "Blue.yaml", "Red.yaml", "--only", "matchups", "--backs", "none").exit_code == 0
    pages = sheets(tmp_path / PDF)[0]
    assert squash("Rocket · 1 use") in Section(pages, "Blue shoots at", "Buildings and bunkers").text
    indoors_text = Section(pages, "Buildings and bunkers", "Blue charges").text
    assert "building/bunker" in indoors_text
    assert "Ripper" not in indoors_text
    chargers = Section(pages, "Blue charges", "The odds take").text.partition("Ripper·Claw")[2]
    # A D12 with 1 more loses to a D6 in 10 ways of 72, and ties in 5.
    assert chargers.startswith(squash(f"D12 +1† deals 2 wounds† {shown(Fraction(57, 67))} kill"))
    assert "Turret" not in chargers


@pytest.mark.slow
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
                    groups = (odds("melee", army, charger, enemy, foe, size=size) for size in (2, 3))
                    wins = (shown(next(iter(group.values()))) for group in groups)
                    cells += [f"{win}with{size}" for size, win in enumerate(wins, 2)]
            assert table.column(foe["name"], chargers[0]) == "".join(cells)


def test_every_ram_cell_agrees_with_the_engine(game):
    ways, odds, house = game
    for page, (army, enemy) in ways:
        table = Section(page, f"{army} rams {enemy}", "The odds take")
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
        return f"shoot{dice}{'die' if dice == 1 else 'dice'}melee{needed}+({shown((7 - needed) / 6)})"

    for page, (army, enemy) in zip(sheets(tmp_path / PDF), (("Blue", "Red"), ("Red", "Blue")), strict=True):
        table = Section(page, "ATTACKER", "Pins and wounds")
        rows = table.rows({"name": name} for name in armies[army])
        for target, might in armies[enemy].items():
            cells = "".join(cell(armies[army][row["name"]], might) for row in rows)
            assert table.column(target, rows[0]).startswith(cells)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["polyhedral", "might"])
def test_thirty_a_side_stays_readable(kitgen, tmp_path, rules):
    armies = [big_army("North", 1, rules), big_army("South", 2, rules)]
    for army in armies:
        (tmp_path / f"{army['name']}.yaml").write_text(yaml.safe_dump(army))
    assert (
        kitgen("battle", "North.yaml", "South.yaml", "--only", "matchups", "--backs", "none").exit_code == 0
    )
    pages = page_texts(tmp_path / PDF)
    assert 2 < len(pages) <= 20
    for page in pages:
        if "saved on 4+" in page or "melee 5+" in page or "% dies" in page:
            assert any(
                head in page for head in ("FIRER AND WEAPON", "WEAPON", "CHARGER", "RAMMER", "ATTACKER")
            )
    assert all(squash(unit["name"]) in squash(" ".join(pages)) for unit in armies[0]["units"])
    assert faults(tmp_path / PDF) == []


def test_equal_profiles_share_a_row(kitgen, tmp_path):
    same = [unit(name, "infantry", "elite", "light", "small arms") for name in ("Alpha", "Beta", "Gamma")]
    (tmp_path / "a.yaml").write_text(yaml.safe_dump({"name": "Blue", "units": same}))
    kitgen("battle", "a.yaml", "a.yaml", "--only", "matchups")
    page = page_texts(tmp_path / PDF)[0]
    assert page.count("% saved on 4+") == 1
    assert page.count("% kill") == 1
    assert [page.count(unit["name"]) for unit in same] == [5, 5, 5]
