"""kitgen share, the link's format, and the code on the army list."""

import base64
import json
import random
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
import zxingcpp
from hypothesis import given, settings
from PIL import ImageFilter

from kitgen.core import limits
from kitgen.core.problems import Invalid
from kitgen.jobs.links.armies import army_link, read_link
from kitgen.jobs.links.packing import pack, unpack
from kitgen.jobs.links.sites import parse_site
from kitgen.jobs.loading.armies import load_armies, load_army
from kitgen.reading.source import MemorySource
from kitgen.web.engine.links.parcel import open_parcel
from tests.editing import GUARD, photo
from tests.pdf_reading import faults, page_texts, pdf_text, render
from tests.reading.test_round_trip import rosters

ROOT = Path(__file__).parents[2]
SITE = "https://a-wargames-club.github.io/kitgen/"
SAMPLES = load_armies([ROOT / "rosters", ROOT / "rosters" / "examples"]).armies
KEPT = (ROOT / "tests" / "data" / "stored" / "link-1.txt").read_text().strip()


def noise(letters):
    return base64.b32encode(random.Random(1).randbytes(letters)).decode()[:letters]


def raw_link(data):
    return "#/link/1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def scanned(pdf, blur=0):
    """The codes on a PDF's last page, at 200 dpi."""
    page = render(pdf, len(page_texts(pdf)) - 1, 200 / 72).filter(ImageFilter.GaussianBlur(blur))
    return [code.text for code in zxingcpp.read_barcodes(page, formats=zxingcpp.BarcodeFormat.QRCode)]


@pytest.mark.parametrize("army", SAMPLES, ids=lambda army: army.folder)
def test_a_sample_fits_a_short_link_and_comes_back_whole(army):
    link = army_link(army, SITE)
    assert link.startswith(f"{SITE}#") and len(link) < 1000 and link[-1].isalnum()
    opened = open_parcel(link).checked
    assert (opened.roster, opened.edition.rules) == (army.roster, army.edition.rules)


@settings(max_examples=15)
@given(rosters())
def test_any_army_comes_back_whole(values):
    army = load_army(MemorySource(Path("a.json"), {"a.json": json.dumps(values).encode()}))
    assert open_parcel(army_link(army, SITE)).checked.roster == army.roster


def test_a_link_of_version_1_still_opens():
    opened = open_parcel(KEPT)
    roster, rules = opened.checked.roster, opened.checked.edition.rules
    warden, squad = roster.units
    assert (roster.name, roster.limit, roster.faction.colour) == ("Zoë's Watch", 750, "#0f6672")
    assert (roster.notes, opened.pictures) == ("Sworn: <b>never</b> to yield.", 1)
    assert (warden.points, warden.icon, warden.special_rules) == (120.5, "robed", ("Tough",))
    assert [(one.name, one.counts_as) for one in warden.figures[0].weapons] == [
        ("Ember", "flamer"),
        ("Sword", "melee"),
    ]
    assert (squad.copies, squad.computed) == (2, True)
    assert [(one.name, one.count) for one in squad.figures] == [("Gunner", 1), ("Гвардия", 4)]
    assert (rules.imprint, rules.values["to_hit"]["cover"]) == ("Club rules · spring", 7)
    assert "stalker_rifle" not in rules.values["weapons"]


def test_share_prints_one_line_and_says_that_photos_stay(kitgen):
    Path("me.jpg").write_bytes(photo())
    Path("guard.yaml").write_text(GUARD.replace("armour: heavy", "armour: heavy\n    photo: me.jpg"))
    result = kitgen("share", "guard.yaml", "--site", SITE)
    (link,) = result.stdout.splitlines()
    assert "1 photo will stay behind" in result.stderr
    assert not any(private in unpack(link) for private in ("me.jpg", "painted in May"))
    own = load_army("guard.yaml").roster
    assert open_parcel(link).checked.roster.units == tuple(replace(one, photo=None) for one in own.units)


def test_share_takes_a_table_other_rules_and_the_site_of_the_settings(kitgen):
    Path("levy.csv").write_text("Name,Count,Tier,Armour\nLevy,9,militia,none\n")
    Path("ours.yaml").write_text(
        "extends: polyhedral\ntiers: {militia: d4}\nspecial_rules:\n  Fast: Go #1 first\n"
        "terrain: {bog: {slows: yes, gives: cover}}\n"
    )
    assert "needs the address" in kitgen("share", "levy.csv", "--rules", "ours.yaml").stderr
    Path("kitgen.toml").write_text('site = "club.example/kit"\n')
    link = kitgen("share", "levy.csv", "--rules", "ours.yaml").stdout
    assert link.startswith("https://club.example/kit#/link/1.")
    assert open_parcel(link).checked.edition.rules == load_army("levy.csv", "ours.yaml").edition.rules


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" club.example ", "https://club.example/"),
        ("http://localhost:8000/#/army/a.yaml/units", "http://localhost:8000/"),
        ("https://zoë.example/our kit/index.html", "https://xn--zo-ija.example/our%20kit/index.html"),
    ],
)
def test_a_site_is_read_as_people_type_it(typed, site):
    assert parse_site(typed) == site


@pytest.mark.parametrize(
    "typed",
    ["our club", "site", "javascript:alert(1)", "file:///site/", "https://me:pw@a.example", "https://"],
)
def test_anything_else_is_no_site(typed):
    with pytest.raises(Invalid, match="not a web address"):
        parse_site(typed)


def test_a_link_carries_any_key_of_the_rules():
    rules = "extends: might\nstandalone: true\nphases:\n  Morale: {after: melee, text: Fall back 15 cm.}\n"
    files = {
        "a.yaml": b"rules: ours.yaml\nunits: [{name: A, might: 5, move: 15 cm}]",
        "ours.yaml": rules.encode(),
    }
    army = load_army(MemorySource(Path("a.yaml"), files))
    opened = open_parcel(army_link(army, SITE)).checked
    assert (opened.roster, opened.edition.rules.values) == (army.roster, army.edition.rules.values)


def test_a_link_survives_chats_and_mail():
    wrapped = "\r\n> ".join(KEPT[at : at + 72] for at in range(0, len(KEPT), 72))
    escaped = KEPT.replace("_", "\\_").replace("#", "%23")
    for text in (f"My list: <{KEPT}>.", f"{KEPT} see you on Friday", f"[army]({KEPT})", wrapped, escaped):
        assert unpack(text) == unpack(KEPT)


def test_a_link_that_is_cut_or_changed_anywhere_never_gives_another_army():
    start, whole = KEPT.index("/link/") + 6, unpack(KEPT)
    for end in range(start, len(KEPT) - 2):
        with pytest.raises(Invalid, match="cut short"):
            unpack(KEPT[:end])
    for at in range(start + 2, len(KEPT)):
        try:
            assert unpack(KEPT[:at] + ("B" if KEPT[at] == "q" else "q") + KEPT[at + 1 :]) == whole
        except Invalid as wrong:
            assert wrong.cause in ("this link is damaged", "this link is cut short")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (KEPT.replace("/link/1.", "/link/2."), "newer kitgen"),
        (pack({"campaign": {"campaign": "The War"}}), "newer kitgen"),
        (pack({"army": {"name": "A", "units": []}, "edition": "third"}), "newer kitgen"),
        (raw_link(b" " * 10_000_000), "would unpack to over the limit of 200,000 bytes"),
        (raw_link(noise(50_000).encode()), "over the limit of 20,000 characters"),
        (pack({"army": {"name": "A", "units": [{}] * 201}, "edition": "might"}), "limit of 200 units"),
        (pack({"army": "A", "edition": "might"}), "damaged"),
        (raw_link(b"[" * 100_000), "damaged"),
        (raw_link(b"\xff"), "damaged"),
        (raw_link(b"7"), "damaged"),
        (SITE, "no link"),
    ],
    ids=range(11),
)
def test_a_bad_link_is_refused(link, cause):
    with pytest.raises(Invalid, match=cause):
        read_link(link)


def test_an_army_past_a_limit_gets_no_link(kitgen):
    for units in (
        [{"name": "A", "might": 5}] * 201,
        [{"name": "A", "might": 5, "notes": noise(19_000) + "."}] * 11,
    ):
        Path("big.json").write_text(json.dumps({"units": units}))
        result = kitgen("share", "big.json", "--site", SITE)
        assert (result.exit_code, result.stdout) == (1, "")
        assert "limit of 200" in result.stderr and "as a file instead" in result.stderr


@pytest.mark.parametrize(
    ("roster", "more"),
    [
        ("examples/strike-team.yaml", 'measure = "cm"'),
        ("goza.yaml", 'ink = "saver"\npaper = "letter"\ntext-size = "large"'),
    ],
)
def test_the_army_list_prints_a_code_that_scans(kitgen, roster, more):
    Path("kitgen.toml").write_text(f'site = "{SITE}"\n{more}')
    kitgen("build", ROOT / "rosters" / roster, "--only", "army")
    (pdf,) = Path("output").glob("*/army.pdf")
    assert scanned(pdf) == kitgen("share", ROOT / "rosters" / roster).stdout.split()
    assert faults(pdf) == []


def test_the_longest_code_scans_out_of_focus_and_a_longer_one_is_left_out(kitgen):
    def build(letters):
        Path("a.json").write_text(json.dumps({"notes": noise(letters), "units": [{"name": "A", "might": 5}]}))
        return kitgen("build", "a.json", "--only", "army", "--site", SITE), Path("output/a/army.pdf")

    (link,) = scanned(build(1470)[1], blur=1)
    assert limits.QR_CHARACTERS - 60 < len(link) <= limits.QR_CHARACTERS
    result, pdf = build(1600)
    assert "the army list has no QR code" in result.stderr
    assert (result.exit_code, scanned(pdf)) == (0, [])


def test_only_a_site_gives_a_code_and_another_makes_the_list_out_of_date(kitgen):
    Path("guard.yaml").write_text(GUARD)
    kitgen("build", "guard.yaml", "--only", "army")
    assert "On your phone" not in pdf_text(Path("output/guard/army.pdf"))
    kitgen("build", "guard.yaml", "--only", "tracker", "--site", SITE)
    assert "Out of date" in Path("output/index.html").read_text()
