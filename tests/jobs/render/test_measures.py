"""Pages in centimetres, or in any other length to the inch."""

import json
import re
from ctypes import c_float
from itertools import pairwise

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

import kitgen as api
from kitgen.core.distances import measure_as_typed, parse_measure
from kitgen.core.resources import shipped_folder
from kitgen.jobs.render.kit import PIECES
from tests.editing import GUARD, Editor, card_words, setting
from tests.pdf_reading import MM, faults, page_texts, pdf_text

SAMPLES = shipped_folder("rosters")
EXAMPLES = SAMPLES / "examples"
AN_INCH = re.compile(r".{0,30}(?:″|\binch).{0,30}", re.IGNORECASE)
IN_CM = ("--measure", "cm")
GAMES = {
    "polyhedral": ("strike-team.yaml", "road-to-cabolt.yaml"),
    "might": ("gozan-irregulars.yaml", "harkovian-foothold.yaml"),
}


def printed(kitgen, tmp_path, *arguments):
    """The text of each PDF that a command writes, by the file's stem."""
    result = kitgen(*arguments, "-o", "out")
    assert result.exit_code == 0, result.stderr
    return {path.stem: pdf_text(path) for path in (tmp_path / "out").rglob("*.pdf")}


@pytest.mark.parametrize("edition", GAMES)
def test_no_inch_is_left_on_any_kind_of_page(kitgen, tmp_path, edition):
    army, scenario = (EXAMPLES / name for name in GAMES[edition])
    kit = ("build", army, "--only", ",".join(PIECES), "--typesetter", "reportlab")
    for command in (
        kit,
        ("battle", army, army, "--scenario", scenario),
        ("balance", army, army, "--games", 2, "--no-advice", "--workers", 1, "--seed", 1),
        ("campaign", EXAMPLES / "invasion-of-goza.yaml"),
        ("calibrate",),
    ):
        pages = printed(kitgen, tmp_path, *command, *IN_CM)
    assert set(pages) == {*PIECES, "battle", "balance", "campaign", "calibration"}
    assert {stem: found for stem, text in pages.items() if (found := AN_INCH.findall(text))} == {}
    assert all("15 cm" in pages[stem] for stem in ("cards", "army", "reference", "handout", "battle"))
    assert "Bases are 2.5 cm wide" in pages["balance"]
    assert faults(tmp_path / "out/battle.pdf") == []


def test_the_web_handout_and_a_league_are_in_centimetres_but_json_is_not(kitgen, tmp_path):
    assert kitgen("handout", "--html", "--rules", EXAMPLES / "abilities.yaml", *IN_CM).exit_code == 0
    page = re.sub(r"(?s)<style.*?</style>", "", (tmp_path / "output/handout.html").read_text("utf-8"))
    assert (AN_INCH.findall(page), "a ruler in centimetres" in page) == ([], True)
    (tmp_path / "club").mkdir()
    for name in "ABC":
        (tmp_path / f"club/{name}.yaml").write_text(f"name: {name}\nunits: [{{name: Men, might: 8}}]")
    league = api.balance(tmp_path / "club", games=2, seed=1, output=tmp_path, measure="1cm")
    text = pdf_text(tmp_path / "balance.pdf")
    assert (AN_INCH.findall(text), "Bases are 1 cm wide" in text) == ([], True)
    assert "Bases are 1″ wide" in " ".join(league.as_json()["assumptions"])


def test_each_build_has_its_own_measure_and_a_users_text_stays_as_typed(kitgen, tmp_path):
    notes = "Leaps 3″."
    unit = (
        f"{{name: Men, count: 9, tier: elite, armour: light, weapons: [grenade, repeater], notes: {notes}}}"
    )
    (tmp_path / "army.yaml").write_text(f"name: Army\nunits: [{unit}]", "utf-8")
    for measure, distances in (
        ("inches", {"6″", "3″", "12″", "2″"}),
        ("cm", {"15 cm", "7.5 cm", "30 cm", "5 cm", "3″"}),
        ("1cm", {"6 cm", "3 cm", "12 cm", "2 cm", "5 cm", "3″"}),
        ("inches", {"6″", "3″", "12″", "2″"}),
    ):
        pages = printed(kitgen, tmp_path, "build", "army.yaml", "--only", "cards", "--measure", measure)
        assert set(re.findall(r"[\d.]+(?:″| cm)", pages["cards"])) == distances


def test_a_piece_in_another_measure_is_out_of_date(kitgen):
    army = SAMPLES / "goza.yaml"
    kitgen("build", army, "--only", "tokens", *IN_CM)
    assert "tokens.pdf" not in "".join(kitgen("build", army, "--only", "army", *IN_CM)[1:])
    assert "tokens.pdf" in "".join(kitgen("build", army, "--only", "army")[1:])


def shapes(path, page):
    """Each line and shape on a page, as (left, width, height) in mm."""
    document = pypdfium2.PdfDocument(path)
    found = []
    for shape in document[page].get_objects([pdfium.FPDF_PAGEOBJ_PATH]):
        x, y, points = c_float(), c_float(), []
        for index in range(pdfium.FPDFPath_CountSegments(shape)):
            pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(shape, index), x, y)
            points.append(shape.get_matrix().on_point(x.value, y.value))
        across, up = zip(*points, strict=True)
        found.append(
            tuple(round(n / MM, 1) for n in (min(across), max(across) - min(across), max(up) - min(up)))
        )
    document.close()
    return found


@pytest.mark.parametrize(
    ("measure", "ring", "strip", "step", "bar"),
    [
        ("inches", 101.6, 152.4, 25.4, 50.8),
        ("cm", 100, 150, 10, 50),
        ("1cm", 40, 150, 10, 50),
        ("4cm", 160, 150, 10, 50),
        ("0.5in", 50.8, 152.4, 25.4, 50.8),
    ],
)
def test_rings_rulers_and_scale_bars_are_true_to_size(kitgen, tmp_path, measure, ring, strip, step, bar):
    army = SAMPLES / "house-baronor.yaml"
    kitgen("build", army, "--only", "tokens", "--backs", "none", "--measure", measure)
    (path,) = tmp_path.rglob("tokens.pdf")
    drawn = [shape for page in range(len(page_texts(path))) for shape in shapes(path, page)]
    assert {(ring, ring), (strip, 13), (bar, 0)} <= {shape[1:] for shape in drawn}
    marks = sorted({left for left, *size in drawn if size == [0, 13]})
    assert len(marks) == round(strip / step) - 1
    assert [b - a for a, b in pairwise(marks)] == pytest.approx([step] * (len(marks) - 1), abs=0.11)
    assert faults(path) == []


def test_a_map_is_numbered_in_the_measure(kitgen, tmp_path):
    army, scenario = (EXAMPLES / name for name in GAMES["might"])
    arguments = ("battle", army, army, "--scenario", scenario, "--only", "briefing", *IN_CM)
    text = printed(kitgen, tmp_path, *arguments)["battle"]
    for words in (
        "120 cm by 90 cm",
        "0 15 30 45 60 75 90 105 120",
        "CM FROM THE",
        "Mill (building) 17.5 52.5 15 × 12.5",
    ):
        assert words in text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Centimetres", "cm"),
        ("25 mm", "cm"),
        ("2,5cm", "cm"),
        ("INCH", "inches"),
        ('1"', "inches"),
        ("10mm", "1cm"),
    ],
)
def test_a_measure_is_read_as_people_type_it(typed, meant):
    assert measure_as_typed(parse_measure(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "is no length"),
        ("-1cm", "is no length"),
        ("2", "has no unit"),
        ("1mm", "too short"),
        ("1m", "too long"),
        ("cubits", "is not a measure"),
    ],
)
def test_a_wrong_measure_gets_its_place_and_remedy(kitgen, tmp_path, typed, cause):
    result = kitgen("handout", f"--measure={typed}")
    assert result.exit_code == 2
    assert all(words in " ".join(result.stderr.split()) for words in ("--measure", cause, "such as 1cm"))
    (tmp_path / "kitgen.toml").write_text(f'paper = "a4"\nmeasure = "{typed}"')
    assert re.search(f"kitgen.toml:2: .*{cause}.*such as 1cm", kitgen("handout").stderr, re.DOTALL)


def test_the_editor_follows_the_settings_and_then_the_players_choice():
    editor = Editor({"guard.yaml": GUARD, "kitgen.toml": 'measure = "1.5cm"'})
    (field,) = (one for one in editor("print.form", army="guard.yaml")["options"] if one["key"] == "measure")
    assert field["value"] == field["choices"][-1]["value"] == "1.5cm"
    for chosen, move in (({}, "9\xa0cm"), ({"measure": "cm"}, "15\xa0cm"), ({"measure": "inches"}, "6″")):
        (card,) = editor("army.cards", army="guard.yaml", units=[0], **chosen)["cards"]
        assert move in "".join(card_words(card)[0])
        assert f"within {move} of opposite" in str(
            editor("table.reference", army="guard.yaml", **chosen)
        ).replace("\\xa0", "\xa0")
    refused = editor.refusal("print.kit", army="guard.yaml", options={"measure": "0"})
    assert "is no length" in refused[1]


def test_the_editors_previews_and_forms_follow_the_chosen_measure_or_else_the_settings():
    club = "{extends: polyhedral, special_rules: {Quick: {move: 2}}}"
    editor = Editor({"guard.yaml": GUARD, "club.yaml": club, "kitgen.toml": 'measure = "1cm"'})
    editor.edit("guard.yaml", setting("rules", to="club.yaml"))

    def shown():
        army = editor("army.open", army="guard.yaml", card=0)
        rules = editor("rules.open", file="club.yaml", army="guard.yaml")
        assert card_words(rules["card"]) == card_words(army["card"])
        (move,) = (field for field in army["form"]["unit"] if field["key"] == "move")
        forms = json.dumps([army["form"]["unit"], rules["sections"]], ensure_ascii=False)
        return " ".join(" ".join(card_words(army["card"])[0]).split()), move.get("cm_to_the_inch"), forms

    card, scale, _ = shown()
    assert "6 cm" in card and scale is None
    editor("state.set", key="print", value={"measure": "cm"})
    card, scale, forms = shown()
    assert "15 cm" in card and scale == 2.5
    assert "Moves 5\u00a0cm further" in forms and "″" not in forms and "inches" not in forms
    rules = editor.edit_rules("club.yaml", setting("suggested", "deploy", to="15 cm"))
    assert not any(one["changed"] for part in rules["sections"] for one in part["fields"])
    editor("state.set", key="print", value={"measure": "inches"})
    card, scale, forms = shown()
    assert "6″" in card and "Moves 2″ further" in forms and "\u00a0cm" not in forms
