"""The editor reads what follows a # as the command line does."""

import pytest

from kitgen.core.problems import Place
from kitgen.core.schema.fields import Record
from kitgen.core.schema.rule_tree import Catalogue, Removable, TextOrRecord
from kitgen.core.schema.value_types import FreeText
from kitgen.core.schema.values import Scalar
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.armies import load_armies
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.plain.cut_text import cut_off_part
from kitgen.reading.roster.fields import unit_records
from kitgen.reading.roster.reader import ROSTER
from kitgen.reading.roster.weapons import Weapons
from kitgen.web.engine.saving.plain import as_yaml, parse_plain
from tests.editing import Editor, Tab, change, setting

ROSTER_TEXT = """\
name: Guard #1
rules: polyhedral #2nd printing
colour: #1d4f91 # blue
units:
  - name: Squad #2 # the red one
    count: 5 #2 still unpainted
    tier: regular #1 choice
    armour: light
    weapons: small arms
"""


def fields_below(kind, keys):
    """Yield the keys that lead to each single value, in every spelling, and whether it is free text."""
    if isinstance(kind, Record):
        for field in kind.fields.values():
            for key in (field.key, *field.aliases):
                yield from fields_below(field.kind, (*keys, key))
    elif isinstance(kind, Catalogue):
        for name in ("name", "text", "notes", *kind.fixed):
            yield from fields_below(kind.entry, (*keys, name))
    elif isinstance(kind, TextOrRecord):
        yield keys, True
        yield from fields_below(kind.record, keys)
    elif isinstance(kind, Removable):
        yield from fields_below(kind.kind, keys)
    else:
        yield keys, isinstance(kind, FreeText | Weapons)


@pytest.mark.parametrize("edition", EDITIONS)
def test_just_the_fields_of_free_text_get_their_number_back(edition):
    unit = unit_records(load_rules(edition).roster_words(), {})[0]
    scalar = Scalar("Word", Place(""), comment="#2")
    for record, above, in_rules in (
        (ROSTER, (), False),
        (unit, ("units",), False),
        (EDITIONS[edition].shape, (), True),
    ):
        for keys, is_text in fields_below(record, above):
            assert cut_off_part(scalar, keys, in_rules=in_rules) == ("#2" if is_text else ""), keys


def as_checked(text):
    """Return what the command line makes of a roster, or None if it has an error."""
    loaded = load_armies([Editor({"a.yaml": text}).engine._session.source("a.yaml")])
    return [
        (
            army.roster.name,
            army.roster.faction,
            [(unit.name, unit.notes, unit.figures) for unit in army.roster.units],
        )
        for army in loaded.armies
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("Squad #2", "#2 Squad"),
        ("Squad #2", "null #2"),
        ("Squad #2", "Squad #blue"),
        ("Squad #2", "'Squad' #2"),
        ("5 #2 still unpainted", "#123"),
        ("#1d4f91", "#1d4f9"),
        ("#1d4f91", "red #123456"),
        ("small arms", "#2 to come"),
        ("small arms", "none #2 to come"),
        ("small arms", "small arms, Gun #2 (repeater)"),
        ("small arms", "small arms, Gun #2, old (repeater)"),
        ("small arms", "\n      - name: Gun #2\n        weapon: repeater #3\n        count: 2 #4"),
        ("armour: light", "armour: light\n    description: #abc"),
    ],
)
def test_the_editors_values_make_the_army_that_the_command_line_reads(old, new):
    text = ROSTER_TEXT.replace(old, new)
    assert as_checked(as_yaml(parse_plain(text)[0])) == as_checked(text)
    assert bool(as_checked(text)) == (new != "#1d4f9")


def test_a_comment_that_starts_with_a_number_survives_edits_and_copy():
    tab = Tab("a", Editor({"a.yaml": ROSTER_TEXT}))
    army = tab.edit("a.yaml", change("copy", "units", 0), setting("units", 0, "count", to="6"))
    assert (army["errors"], [unit["figures"] for unit in army["units"]]) == (0, [6, 5])
    for line in ("count: 6 #2 still unpainted\n", "count: 5 #2 still unpainted\n"):
        assert line in tab.text("a.yaml")
    assert tab.text("a.yaml").count("# the red one") == 2


def test_a_new_name_does_not_run_on_into_a_comment():
    tab = Tab("a", Editor({"a.yaml": ROSTER_TEXT.replace("small arms", "none #2 to come")}))
    tab.edit("a.yaml", setting("units", 0, "weapons", to="repeater"))
    assert tab.text("a.yaml").endswith('weapons: "repeater" #2 to come\n')
