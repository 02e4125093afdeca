"""A list that kitgen writes reads back as the same units, whatever their names hold."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.core.problems import Problems
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.army_text import army_text
from kitgen.reading.source import MemorySource

ROSTERS = Path(__file__).parents[3] / "rosters"
PIECES = [
    *(
        "Scouts",
        "Guard",
        "Troops",
        "HQ",
        "Vehicles",
        "Total",
        "Note",
        "Rules",
        "Army",
        "I",
        "you",
        "Five",
        "军",
        "é",
    ),
    *(
        "hero",
        "heavy",
        "armour",
        "Beasts",
        "repeater",
        "Sword",
        "melee",
        "none",
        "Scout",
        "Might",
        "M20",
        "d10",
    ),
    *(
        "5",
        "5x",
        "x5",
        "120pts",
        "1.",
        "1,000",
        "10:30",
        "with",
        "and",
        "each",
        "🔥",
        ":skull:",
        "[b]",
        "<br>",
        "[quote]",
    ),
    *",;:|()[]{}\"'“”*_~`#>-+=•/\\.?&@\t\n\x1b",
    *("**", "~~", " - ", "```", "\u200d", "\u202e", " ", " ", " "),
]
TEXTS = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).flatmap(
        lambda pieces: st.sampled_from([" ".join(pieces), "".join(pieces)])
    )
    | st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=8)
).map(lambda text: text if text.strip().strip("\u200b\ufeff\u2060") else "A")
HOUSE = {
    "polyhedral": {
        "tiers": {"militia": "d4", "light": "d6"},
        "weapons": {"heavy": {"shots": 2}, "power_sword": {"melee": 2}},
        "special_rules": {"Scout": "Text.", "Hit, and Run (2)": "Text.", "Repeater": "Text."},
    },
    "might": {"special_rules": {"Scout": "Text.", "Hit, and Run (2)": "Text.", "Repeater": "Text."}},
}
STATS = {
    "polyhedral": {
        "type": st.sampled_from(["infantry", "beast", "vehicle", "heavy vehicle"]),
        "tier": st.sampled_from(["hero", "veteran", "militia", "light"]),
        "armour": st.sampled_from(["none", "light", "heavy", "very heavy"]),
    },
    "might": {"might": st.integers(1, 999)},
}
KINDS = {
    "polyhedral": ["repeater", "destroyer", "heavy", "power sword", "melee"],
    "might": ["melee", "other"],
}


@st.composite
def armies(draw):
    edition = draw(st.sampled_from(list(HOUSE)))
    rules = st.lists(st.sampled_from(list(HOUSE[edition]["special_rules"])), max_size=2)
    weapon = st.fixed_dictionaries(
        {"weapon": st.sampled_from(KINDS[edition]), "count": st.integers(1, 3)}, optional={"name": TEXTS}
    )
    line = {
        "name": TEXTS,
        "count": st.integers(1, 40),
        "weapons": st.lists(weapon, max_size=3),
        **STATS[edition],
    }
    more = {"move": st.sampled_from([0, 7.5, 0.125]), "special_rules": rules}
    whole = {
        "copies": st.integers(1, 3),
        "points": st.sampled_from([0, 12.5, "1.2550", 1500]),
        "notes": TEXTS,
        "icon": st.just("sniper"),
        "special_rules": rules,
    }
    lines = st.lists(st.fixed_dictionaries(line, optional=more), min_size=1, max_size=3)
    unit = st.fixed_dictionaries(line, optional=more | whole) | st.fixed_dictionaries(
        {"name": TEXTS, "figures": lines}, optional=whole
    )
    top = {"name": TEXTS, "rules": st.just("club.json"), "units": st.lists(unit, min_size=1, max_size=3)}
    return edition, draw(st.fixed_dictionaries(top, optional={"limit": st.just(1500), "notes": TEXTS}))


@settings(max_examples=80)
@given(armies())
def test_a_written_list_reads_back_the_same(drawn):
    edition, top = drawn
    files = {"club.json": json.dumps({"extends": edition, **HOUSE[edition]}).encode()}
    army = load_army(MemorySource(Path("a.json"), files | {"a.json": json.dumps(top).encode()}))
    text = "\n".join(army_text(army.roster, army.edition, army.rules_named))
    assert all(line.isprintable() for line in text.split("\n"))
    back = load_army(MemorySource(Path("b.txt"), files | {"b.txt": text.encode()}))
    assert back.roster == army.roster, text


@pytest.mark.parametrize(
    "path", [*sorted(ROSTERS.glob("*.yaml")), ROSTERS / "examples" / "strike-team.yaml"], ids=lambda p: p.stem
)
def test_a_sample_needs_no_quotes_and_reads_back_without_a_word(path, kitgen):
    text = kitgen("list", path).stdout
    files = {"a.txt": text.encode(), "abilities.yaml": (ROSTERS / "examples" / "abilities.yaml").read_bytes()}
    back = load_army(MemorySource(Path("a.txt"), files), problems=(problems := Problems()))
    assert (back.roster.units, list(problems), '"' in text) == (load_army(path).roster.units, [], False)


def test_the_list_has_the_total_the_limit_and_the_rules_name(kitgen):
    Path("club.yaml").write_text("name: Club rules\nextends: polyhedral\n")
    Path("a.txt").write_text(
        "Watch - 400 pts\n2x Scouts [5] veteran light repeater 90pts\nGuard, 60 pts\n  1 Boss, hero, none\n"
        "  3 Men, basic, none, Pike (melee)\n  Note: Loyal."
    )
    assert kitgen("list", "a.txt", "--rules", Path("club.yaml").resolve()).stdout.splitlines() == [
        "Watch",
        "Rules: Club rules (club.yaml)",
        "",
        "• 2x Scouts (5 figures) [90 pts each]: veteran, light armour, repeater",
        "• Guard (4 figures) [60 pts]: no armour",
        "   Note: Loyal.",
        "   - 1x Boss: hero",
        "   - 3x Men: basic, Pike (melee)",
        "",
        "Total: 240 of 400 points",
    ]
