import os

import pytest

from kitgen.core.problems import Invalid
from kitgen.web.server.folder import FolderWorkspace
from tests.editing import GUARD, Editor, change, encoded, error_paths, photo, setting


@pytest.fixture
def inside(tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "rules.yaml").write_text("name: Private\nextends: polyhedral\n")
    (tmp_path / "outside" / "army.yaml").write_text(GUARD)
    (tmp_path / "inside").mkdir()
    (tmp_path / "inside" / "guard.yaml").write_text(GUARD)
    return tmp_path / "inside"


@pytest.fixture
def editor(inside):
    return Editor(workspace=FolderWorkspace(inside))


def link(path, target):
    try:
        path.symlink_to(target, target.is_dir())
    except OSError:
        pytest.skip("links cannot be made here")


@pytest.mark.parametrize(
    "rules", ["../outside/rules.yaml", "..\\outside\\rules.yaml", "{outside}/rules.yaml"]
)
def test_rules_outside_the_folder_are_not_read(editor, inside, rules):
    army = editor.edit("guard.yaml", setting("rules", to=rules.format(outside=inside.parent / "outside")))
    assert (error_paths(army), "Private" in str(army)) == ([["rules"]], False)


def test_links_that_lead_out_are_neither_read_nor_written(editor, inside):
    outside = inside.parent / "outside"
    link(inside / "linked.yaml", outside / "army.yaml")
    link(inside / "photos", outside)
    assert [army["file"] for army in editor("home")["armies"]] == ["guard.yaml"]
    for name in ("linked.yaml", "photos/army.yaml", "../outside/army.yaml", str(outside / "army.yaml")):
        assert editor.refusal("army.open", army=name)[0] == "missing"
    picture = change("picture", "units", 0, "photo", name="me.jpg", data=encoded(photo()))
    asked = {"army": "guard.yaml", "revision": editor("revisions")["revisions"]["guard.yaml"]}
    assert "outside the editor's folder" in editor.refusal("army.edit", **asked, changes=[picture])[1]
    link(inside / ".kitgen", outside)
    assert "outside the editor's folder" in editor.refusal("army.delete", army="guard.yaml")[1]
    assert sorted(path.name for path in outside.iterdir()) == ["army.yaml", "rules.yaml"]


def test_a_new_army_does_not_take_the_name_of_a_link_that_leads_out(editor, inside):
    link(inside / "new.yaml", inside.parent / "outside" / "army.yaml")
    editor.engine.call("army.create", {"edition": "might", "name": "New"})
    assert (inside.parent / "outside" / "army.yaml").read_text() == GUARD


def test_a_font_outside_the_folder_is_not_read(editor, inside):
    (inside / "kitgen.toml").write_text('font = ["../outside/army.yaml"]\n')
    assert "in the editor's folder" in editor.refusal("print.kit", army="guard.yaml")[1]


def test_a_spreadsheet_is_never_written_or_deleted(inside):
    (inside / "army.XLSX").write_bytes(b"cells")
    workspace = FolderWorkspace(inside)
    for attempt in (lambda: workspace.write("army.XLSX", b""), lambda: workspace.delete("army.XLSX")):
        with pytest.raises(Invalid, match="spreadsheet"):
            attempt()
    assert (inside / "army.XLSX").read_bytes() == b"cells"


def test_a_save_that_fails_leaves_the_old_file_and_no_litter(inside, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Invalid, match="No space"):
        FolderWorkspace(inside).write("guard.yaml", b"new")
    assert [path.read_text() for path in inside.iterdir()] == [GUARD]


def test_another_programs_change_is_noticed_even_at_the_same_size(editor, inside):
    seen = editor("army.open", army="guard.yaml")["revision"]
    (inside / "guard.yaml").write_text(GUARD.replace("qty: 6", "qty: 7"))
    assert editor("revisions")["revisions"]["guard.yaml"] != seen
    assert (
        editor.refusal("army.edit", army="guard.yaml", revision=seen, changes=[setting("name", to="A")])[0]
        == "conflict"
    )
    assert editor("army.open", army="guard.yaml")["figures"] == 8


def test_a_new_army_replaces_nothing_in_a_folder_too_large_to_list(editor, inside, monkeypatch):
    monkeypatch.setattr("kitgen.web.server.folder._MOST_FILES", 0)
    assert editor("army.create", edition="might", name="Guard")["file"] == "guard-2.yaml"
    assert (inside / "guard.yaml").read_text() == GUARD
