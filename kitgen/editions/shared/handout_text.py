"""What the handouts of all editions say alike."""

from collections.abc import Mapping, Sequence
from typing import Any

from kitgen.core.appearance.factions import make_faction
from kitgen.core.document.blocks import Block, Card, CardPicture, Columns, Heading, Paragraph, Sheet, bullets
from kitgen.core.document.text import HOUSE_MARK, SPECIAL_MARK, Span, Text, bold, join, prose
from kitgen.core.edition import Content
from kitgen.core.measure import measure_in_use
from kitgen.core.problems import Place
from kitgen.core.roster import Figure, Roster, Unit, Weapon
from kitgen.editions.shared import rule_text, ruling_mark
from kitgen.editions.shared.common_sheets import under_rules
from kitgen.editions.shared.rulebook import Rulebook

_MOST_PAGES = 4
_KEY_SHARE = 0.62


def handout_sheet(rules: Rulebook, blocks: Sequence[Block], thanks: str = "") -> Sheet:
    """Return the handout's sheet: an edition's blocks, and then the credit to the game's author."""
    game = "a hobbyist’s science-fiction skirmish game, published at deathzap.co.uk."
    credit = (
        f"{rules.game} is based on Deathzap, {game}"
        if rules.standalone
        else f"Deathzap is {game} This is an unofficial play aid, in our own words."
    )
    last = Paragraph(f"{credit} {thanks}".rstrip(), small=True)
    return under_rules(rules, Sheet("", "How to play", "", (*blocks, last), flowing=True, pages=_MOST_PAGES))


def opening(rules: Rulebook) -> str:
    """Return the handout's first words, as plain text, up to the dice that a player needs."""
    setting = ruling_mark.unless_standalone(rules, "science-fiction ")
    return (
        f"{rules.game} is a quick {setting}skirmish for two players. You need some figures, some terrain, "
        f"a ruler in {measure_in_use().unit} and"
    )


def whose_rules_note(rules: Rulebook) -> tuple[Paragraph, ...]:
    """Return a note on how to tell the author's rules from ours and the house's, if pages tell them apart."""
    if rules.standalone:
        return ()
    ours = join(ruling_mark.ours(rules), " marks our ruling, and all are listed at the end. ")
    house = join(" ", rule_text.house_span("This"), " is a house rule.") if rules.changes else ""
    text = join(
        bold("Whose rule is it?"),
        " The author’s, unless it is marked. ",
        ours if rules.ruling_numbers else "",
        "Rulings and suggestions are this aid’s own.",
        house,
    )
    return (Paragraph(text, small=True),)


def points_and_morale(rules: Rulebook) -> tuple[Paragraph, ...]:
    """Return the paragraphs on points and on morale, neither of which the game has."""
    unless = ", unless a house rule says otherwise" if rule_text.has_text_rules(rules) else ""
    points = (
        "**Points** are optional. For a fair game, give both sides the same total. kitgen suggests "
        "a cost for each unit, and can test whether two armies are even."
    )
    if rules.suggests_points:
        points += " The casualty log gives every figure’s points, even in an army that lists none."
    morale = f"**Morale.** There is none, and we add none: figures fight on until killed{unless}."
    # A club's own game may well have morale.
    return tuple(
        Paragraph(prose(text)) for text in (points, ruling_mark.unless_standalone(rules, morale)) if text
    )


def suggestions_heading(rules: Rulebook, name: str, silent_on: str) -> Heading:
    """Return the heading over our suggestions. `silent_on` lists what the author does not give."""
    if rules.standalone:
        return Heading(name)
    replaced = any(change.path[0] in ("suggestions", "suggested") for change in rules.changes)
    whose = f"so these are ours, or with {HOUSE_MARK} the house’s" if replaced else "so we suggest these"
    return Heading(name, aside=f"The author gives no {silent_on}, {whose}.")


def sample_card(content: Content, stats: Mapping[str, Any], weapons: Sequence[Weapon]) -> Card:
    """Return the real card of a made-up squad with these stats and weapons."""
    name, army = "Line Troopers", "Your army"
    unit = Unit(name, (Figure(name, 5, stats, tuple(weapons)),), Place(""))
    roster = Roster(army, (unit,), make_faction(army, "#1d4f91", "star"), Place(""))
    return content.cards(roster, unit, backs=False)[0]


def reading_a_card(rules: Rulebook, card: Card, *parts: Text) -> tuple[Block, ...]:
    """Return the section that shows a sample card beside `parts`, which explain it."""
    house = join(", and ", rule_text.house_span(""), " one that a house rule changed")
    marks = join(
        Span(SPECIAL_MARK, bold=True, tone="house"),
        " marks a number that already includes a special rule",
        "" if rules.standalone else house,
        ".",
    )
    picture = CardPicture(
        card, f"A sample card, for {card.title}: {card.front.subtitle}. The list explains its parts."
    )
    back = prose("**The back** gives the unit’s own chances, so you can pick a target without doing sums.")
    return Heading("Reading a unit card"), Columns(bullets(*parts, back, marks), (picture,), _KEY_SHARE)
