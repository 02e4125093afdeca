from kitgen.web.engine.recent import Recent
from kitgen.web.engine.saving.documents import PIECES
from tests.editing import GUARD, Editor, setting


def test_an_edit_drops_only_what_edits_made_and_no_longer_ask_for():
    recent = Recent(10)
    recent.get("opened", list)
    for keys in (["R", "other"], ["Ra", "other"], ["Ran", "other"]):
        with recent.editing():
            for key in keys:
                recent.get(key, list)
    assert set(recent.kept) == {"opened", "Ran", "other"}


def test_typing_leaves_nothing_behind():
    editor = Editor({"guard.yaml": GUARD})

    def kept_after(names):
        for name in names:
            editor.edit("guard.yaml", setting("units", 0, "name", to=name), card=0)
        return str([*PIECES.kept, *editor.engine._session.units.kept])

    assert "Halftyped" in kept_after(["Halftyped"])
    assert "Halftyped" not in kept_after(["Second", "Third"])
