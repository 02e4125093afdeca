"""The numbers on cards and sheets, read back from the PDFs and held against the engine's export."""

import math
from fractions import Fraction
from pathlib import Path

from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.rules import load_rules
from kitgen.printing.cards.deck import cards_pdf
from kitgen.printing.options import PrintOptions
from kitgen.printing.sheets.typeset import sheet_pdf
from tests.armies import cards_of
from tests.pdf_reading import read_pdf, squash

ROSTERS = Path(__file__).parents[2] / "rosters"
ARMOUR = ("none", "light", "medium", "heavy", "very_heavy")
TIERS = ("basic", "regular", "veteran", "elite", "hero")
BANDS = ("double_or_more", "more", "equal", "less", "half_or_less")
HOUSE = """
name: Club
version: spring
extends: polyhedral
to_hit: {cover: 7}
saves: {bunker: 3}
weapons: {repeater: {shots: 2d3}, grenade: {blast: 1.5}, stalker_rifle: null}
rulings: {cover: Any terrain gives cover.}
"""


def shown(chance):
    """Written apart from the product's own rounding."""
    chance = Fraction(chance)
    rounded = math.floor(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%" if chance else "—"


def lookup(table, value):
    index = {}

    def find(**keys):
        names = tuple(keys)
        if names not in index:
            index[names] = {tuple(row[name] for name in names): row[value] for row in table}
        return shown(index[names][tuple(keys.values())])

    return find


def faces(path, unit):
    options = PrintOptions(one_per_page=True)
    pdf = cards_pdf(cards_of(load_army(path), options, (unit,)), "Test", options).data
    return [page.squashed for page in read_pdf(pdf)]


def letters(sheet):
    return "".join(
        page.squashed for page in read_pdf(sheet_pdf(sheet, PrintOptions(typesetter="reportlab")).data)
    )


def test_the_odds_sheet_is_the_engines():
    edition = load_rules("polyhedral")
    export, text = edition.export(), letters(edition.content().odds())
    shoot, win = lookup(export["shooting"], "kill"), lookup(export["melee"], "win")
    for weapon in dict.fromkeys(row["weapon"] for row in export["shooting"]):
        section = text[text.index(squash(weapon.replace("_", " ").capitalize())) :]
        for tier in TIERS:
            cells = (
                shoot(tier=tier, weapon=weapon, target="infantry", position=position, armour=armour)
                for position in ("open", "cover", "bunker")
                for armour in ARMOUR
            )
            assert section[section.index(tier.title()) :].startswith(tier.title() + "".join(cells))
    for kind, size in (("infantry", 1), ("infantry", 4), ("beast", 2), ("monster", 3)):
        section = text[text.index(f"{size}×{kind}") :]
        for tier in TIERS:
            cells = (
                win(
                    attacker_tier=tier,
                    attacker_type=kind,
                    attackers=size,
                    defender_type=foe,
                    defender_tier=other,
                )
                for foe in ("infantry", "beast", "monster")
                for other in TIERS
            )
            assert section[section.index(tier.title()) :].startswith(tier.title() + "".join(cells))
    building, ram = lookup(export["building"], "kill"), lookup(export["ram"], "kill")
    for tier in TIERS:
        assert (
            tier.title() + "".join(building(tier=tier, armour=a) for a in ARMOUR)
            in text[text.index("Buildings") :]
        )
    assert "Killed" + "".join(ram(armour=armour) for armour in ARMOUR) in text
    assert squash("Exactly 11% 22% 22% 11% 22% 11% At least 100% 89% 67% 44% 33% 11%") in text
    # A hero hits on 17 faces of 20, and two D4 saves both hold one time in 16.
    assert "Hero" + shown(Fraction(17, 20) * Fraction(15, 16)) in text[text.index("Grenadeblast") :]


def test_the_might_odds_sheet_is_the_engines():
    edition = load_rules("might")
    rows, text = edition.export()["shooting"], letters(edition.content().odds())
    states = ("fresh", "pinned", "wounded", "wounded_pinned", "killed")
    for before in states[:-1]:
        for band in BANDS:
            cells = (
                shown(row[state])
                for row in rows
                if (row["before"], row["band"]) == (before, band)
                for state in states
            )
            assert squash(band.replace("_", " ").capitalize()) + "".join(cells) in text
    # One die in the open pins one time in three, and four pins kill.
    assert "Halforless12.0" in text


def test_house_rules_reach_every_piece(tmp_path):
    (tmp_path / "club.yaml").write_text(HOUSE)
    (tmp_path / "army.yaml").write_text(
        "rules: club.yaml\nunits: [{name: A, tier: d8, armour: d8, weapons: repeater}]"
    )
    content = load_rules(tmp_path / "club.yaml").content()
    front = faces(tmp_path / "army.yaml", "A")[0]
    assert all(
        squash(words) in front for words in ("cover 7+*", "Repeater 2D3*", "Saves 3+ 75%", "Club · spring")
    )
    assert "talker" not in front
    reference, handout = letters(content.reference()), letters(content.handout())
    for words in (
        "7+* in cover",
        "2D3*",
        "Removed: stalker rifle",
        "Any terrain gives cover.",
        "take no account",
    ):
        assert squash(words) in reference
    assert squash("needing 7+") in handout
    # 3 faces of 8 hit in cover, then 2 of 8; 3 of 8 fail the save.
    assert squash("6+ 7+ D8 small arms kills a D8 save in cover 14% 9%") in handout


def test_the_tracker_puts_each_figure_in_its_step():
    army = load_army(ROSTERS / "jendari-collective.yaml")
    steps = letters(army.edition.content().tracker([army.roster])).split("Thenremovecasualties")
    assert len(steps) == 6
    assert squash("Jendari Rangers ×3 Great Dragon") in steps[1]
    assert squash("Rin Empire Squad A: Sergeant") in steps[2]
    assert squash("Rin Empire Squad B: Troopers ×5") in steps[3]


def test_pages_do_not_teach_what_house_rules_removed(tmp_path):
    (tmp_path / "rules.yaml").write_text(
        "extends: polyhedral\nrulings: null\ntypes: {monster: null, vehicle: null, heavy_vehicle: null}\n"
        "weapons: {grenade: null, destroyer: null, heavy_destroyer: null}"
    )
    content = load_rules(tmp_path / "rules.yaml").content()
    taught = (
        "Our rulings",
        "marks our ruling",
        "Ram.",
        "may ram",
        "Buildings.",
        "Against large targets",
        "Blast.",
    )
    taught += ("HARMS LARGE", "cannot harm large")
    for rules, expected in ((content, []), (load_rules("polyhedral").content(), list(taught))):
        text = "".join(map(letters, (rules.reference(), rules.handout(), rules.odds())))
        assert [words for words in taught if squash(words) in text] == expected
