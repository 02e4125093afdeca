"""Sharing an army by a link, and keeping one that comes by a link."""

import pytest

from kitgen.jobs.links.packing import pack
from tests.editing import GUARD, Editor, Tab, change, decoded, encoded, photo, setting
from tests.jobs.test_links import KEPT, SITE, noise, scanned

CLUB = "name: Club\nextends: polyhedral\nspecial_rules: {Scout: Moves first.}\n"


def link_of(files, army="guard.yaml"):
    return Editor(files)("link.make", army=army, here=SITE)["link"]


def replacing(tab, link, **more):
    (copy,) = tab("link.read", link=link)["copies"]
    return tab.answer("link.save", link=link, replace=copy["army"], made_from=copy["made_from"], **more)


def test_the_editor_and_the_command_give_one_link_which_the_army_list_prints(kitgen, tmp_path):
    files = {"guard.yaml": GUARD + "rules: club.yaml\n", "club.yaml": CLUB, "kitgen.toml": f'site = "{SITE}"'}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    editor = Editor(files)
    made = editor("link.make", army="guard.yaml", here="http://127.0.0.1:8642/")
    assert ([made["link"]], made["site"]) == (kitgen("share", "guard.yaml").stdout.split(), SITE)
    assert scanned(decoded(editor("print.kit", army="guard.yaml", pieces=["army"]))) == [made["link"]]


def test_sharing_says_what_stays_behind_and_refuses_an_army_with_a_mistake():
    editor = Editor({"guard.yaml": GUARD + f"notes: {noise(2000)}\n"})
    editor.edit("guard.yaml", change("picture", "units", 0, "photo", name="me.jpg", data=encoded(photo())))
    made = editor("link.make", army="guard.yaml", here=SITE)
    photos, code = (one["message"] for one in made["problems"])
    assert "1 photo will stay behind" in photos and "no QR code" in code and made["code"] is None
    editor.edit("guard.yaml", setting("units", 0, "count", to="many"))
    assert editor.refusal("link.make", army="guard.yaml", here=SITE) == ("refused", "Guard has a mistake.")


def test_a_link_is_shown_and_saved_only_when_asked_and_undone_whole():
    tab = Tab("one", Editor({"club-rules.yaml": CLUB}))
    before = dict(tab.workspace.files)
    shown = tab("link.read", link=KEPT)
    assert (shown["name"], shown["pictures"], shown["copies"]) == ("Zoë's Watch", 1, [])
    assert [line["name"] for line in shown["lines"]] == ["Warden", "Gate Squad"] and len(shown["cards"]) == 2
    assert tab.workspace.files == before
    army = tab("army.open", army=tab("link.save", link=KEPT)["army"])
    assert (army["errors"], army["rules_name"], army["points"]) == (0, "Club rules · spring", shown["points"])
    assert tab("link.read", link=KEPT)["copies"][0]["changes"] == []
    tab("undo")
    assert {name: data for name, data in tab.workspace.files.items() if name[0] != "."} == before


def test_a_links_text_stays_text():
    name = '<img src=x onerror="alert(1)"> ../{{7*7}}: #1'
    editor = Editor()
    link = pack({"army": {"name": name, "units": [{"name": name, "might": "5"}]}, "edition": "might"})
    assert "<img" not in editor("link.read", link=link)["cards"][0]["faces"][0]["svg"]
    army = editor("army.open", army=editor("link.save", link=link)["army"])
    assert (army["name"], army["units"][0]["name"], "/" in army["file"]) == (name, name, False)


@pytest.mark.parametrize("more", [{"emblem": "mine.jpg"}, {"ruleset": "club.yaml"}, {"weather": "rain"}])
def test_a_link_can_name_none_of_the_players_files_nor_a_key_that_is_unknown(more):
    editor = Editor({"mine.jpg": photo(), "club.yaml": CLUB})
    link = pack({"army": {"name": "A", "units": [{"name": "B", "might": "5"}], **more}, "edition": "might"})
    assert editor.refusal("link.save", link=link)[1].startswith("The army in this link cannot be read")
    assert set(editor.workspace.files) == {"mine.jpg", "club.yaml"}


def test_a_newer_copy_replaces_only_what_differs_and_keeps_photos_and_ticks():
    tab = Tab("one", Editor({"guard.yaml": GUARD}))
    tab.edit("guard.yaml", change("picture", "units", 1, "photo", name="me.jpg", data=encoded(photo())))
    troopers = tab.ids("guard.yaml")["Troopers"]
    mark = {"unit": troopers, "line": troopers, "copy": 0, "figure": 2, "wounds": 1}
    tab("casualties.set", army="guard.yaml", changes=[{"op": "mark", **mark}])
    before = tab.text("guard.yaml")
    newer = GUARD.replace("qty: 6", "qty: 8").replace(
        "units:", "limit: 500\nunits:\n  - {name: Dog, tier: basic, armour: none}"
    )
    link = link_of({"guard.yaml": newer})
    assert tab("link.read", link=link)["copies"][0]["changes"] == [
        "Adds Dog",
        "Changes Troopers: count from 6 to 8",
        "Changes the army's points limit",
    ]
    assert "result" in replacing(tab, link)
    assert tab("link.read", link=link)["copies"][0]["changes"] == []
    text = tab.text("guard.yaml")
    assert all(
        kept in text for kept in ("# The boss.", "Elite (D12)", "qty: 8", "# two missing", "photos/me-")
    )
    assert tab.ids("guard.yaml")["Troopers"] == troopers
    assert tab("casualties.get", army="guard.yaml")["marks"] == [mark | {"pins": 0}]
    tab("undo")
    assert tab.text("guard.yaml") == before


@pytest.mark.parametrize(
    "units",
    [
        "[{name: B, might: 6}, {name: A, might: 5}]",
        "[{name: C, might: 9}]",
        "[{name: A, might: 5, figures: [{name: X}, {name: Y, count: 2}]}, {name: Squad, might: 3}]",
        "[{name: Squad, might: 4, figures: [{name: Rest, count: 4}, {name: Boss, might: 9}]}]",
        "[{name: A, tier: basic, armour: none}]",
    ],
)
def test_a_replaced_army_says_what_the_link_does_and_its_neighbour_is_untouched(units):
    neighbour = "name: Other\nunits: [{name: O, might: 2}]  # mine\n---\n"
    own = (
        "name: Guard\npoints: auto\nunits:\n- {name: A, might: 5}\n- {name: B, might: 6}\n- {name: Broken}\n"
    )
    own += "- {name: Squad, might: 4, figures: [{name: Boss, might: 7}, {name: Rest, count: 3}]}\n"
    tab, link = (
        Tab("one", Editor({"both.yaml": neighbour + own})),
        link_of({"guard.yaml": f"name: Guard\nunits: {units}"}),
    )
    assert replacing(tab, link)["result"]["army"] == "both.yaml//2"
    assert tab("link.make", army="both.yaml//2", here=SITE)["link"] == link
    assert tab.text("both.yaml").startswith(neighbour)


def test_newer_rules_change_no_other_army_and_do_not_pile_up():
    def version(text):
        return link_of({"guard.yaml": GUARD + "rules: club.yaml\n", "club.yaml": CLUB.replace("first", text)})

    tab = Tab("one", Editor())
    army = tab("link.save", link=version("first"))["army"]
    tab.edit(army, setting("name", to="Sam's lot"))
    assert replacing(tab, version("twice"))["error"]["affected"] == ["The rules “Club” move to Deleted."]
    replacing(tab, version("twice"), confirmed=True)
    (rules,) = tab("home")["rules"]
    assert (rules["name"], rules["followers"]) == ("Club", ["Sam's lot"]) and "twice" in tab.text(
        rules["file"]
    )
    tab("undo")
    assert [(one["file"], one["followers"]) for one in tab("home")["rules"]] == [("club.yaml", ["Sam's lot"])]

    tab.workspace.files["mine.yaml"] = b"rules: club.yaml\nunits: [{name: A, tier: basic, armour: none}]\n"
    assert "result" in replacing(tab, version("last"))
    assert "first" in tab.text("club.yaml") and len(tab("home")["rules"]) == 2


def test_a_copy_that_changed_since_it_was_shown_is_not_replaced():
    editor, link = Editor({"guard.yaml": GUARD}), link_of({"guard.yaml": GUARD.replace("qty: 6", "qty: 8")})
    (copy,) = editor("link.read", link=link)["copies"]
    editor.edit("guard.yaml", setting("units", 1, "count", to="7"))
    assert (
        editor.refusal("link.save", link=link, replace="guard.yaml", made_from=copy["made_from"])[0]
        == "conflict"
    )
    assert editor("army.open", army=editor("link.save", link=link)["army"])["name"] == "Guard (2)"
    assert "qty: 7" in editor.text("guard.yaml")
