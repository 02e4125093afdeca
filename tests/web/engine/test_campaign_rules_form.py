"""The rules under `campaign`, as the editor changes them."""

import pytest

from tests.editing import Editor, Tab, change, setting
from tests.web.engine.test_rules_form import fields_of

RECOVERY, SHARE = ("campaign", "recovery"), ("campaign", "reinforcement")


@pytest.mark.parametrize("edition", ["polyhedral", "might"])
def test_a_rule_is_changed_switched_off_and_reset(edition):
    club = f"name: Club\nextends: {edition}\n"
    tab = Tab("one", Editor({"club.yaml": club}))
    rules = tab.edit_rules("club.yaml", setting(*RECOVERY, to=""), setting(*SHARE, to="15"))
    assert (rules["problems"], fields_of(rules)[RECOVERY]["changed"]) == ([], True)
    assert "recovery: null" in tab.text("club.yaml")
    assert "reinforcement: 15%" in tab.text("club.yaml")
    tab.edit_rules("club.yaml", change("reset", *RECOVERY), change("reset", *SHARE))
    assert tab.text("club.yaml") == club


@pytest.mark.parametrize("off", ["null", "{recovery: off}"])
def test_a_rule_that_is_off_shows_empty_and_can_be_set(off):
    tab = Tab("one", Editor({"club.yaml": f"extends: polyhedral\ncampaign: {off}\n"}))
    assert fields_of(tab("rules.open", file="club.yaml"))[RECOVERY]["value"] == ""
    fields = fields_of(tab.edit_rules("club.yaml", setting(*RECOVERY, to="5")))
    assert (fields[RECOVERY]["value"], fields[SHARE]["value"]) == ("5", "" if off == "null" else "10")
