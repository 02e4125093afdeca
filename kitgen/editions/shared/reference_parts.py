"""What the quick reference has in every edition: this game's terms, and most of its back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from kitgen.core.appearance.factions import make_faction
from kitgen.core.document.blocks import (
    Balanced,
    Block,
    Card,
    CardPicture,
    Columns,
    Heading,
    NewPage,
    Panel,
    Paragraph,
    Sheet,
)
from kitgen.core.document.text import HOUSE_MARK, SPECIAL_MARK, Span, Text, bold, join, join_with
from kitgen.core.edition import ScenarioTerms
from kitgen.core.problems import Place
from kitgen.core.roster import Figure, Roster, Unit
from kitgen.editions.shared import rule_text, ruling_mark
from kitgen.editions.shared.common_sheets import under_rules
from kitgen.editions.shared.rulebook import Rulebook

CardMaker = Callable[[Roster, Unit], Card]
_SMALLEST_TYPE_SIZE = 9
_LONGEST_BRIEF_SET_UP = 240
"""In letters."""
_PICTURE_SHARE = 0.36
_SUGGESTIONS_ON_THE_BACK = ("units", "measuring", "contact", "declaring", "paths")


def game_panel(rules: Rulebook, terms: ScenarioTerms | None) -> tuple[Block, ...]:
    """Return a panel on the game's set-up and victory: the scenario's terms, or else our suggestions."""
    if terms:
        set_up = [join(bold("Set-up. "), join_with(terms.set_up, " "))] if _has_brief_set_up(terms) else []
        return (Panel("This battle", tuple(map(Paragraph, (*set_up, *terms.in_play)))),)
    suggested = rule_text.suggestion_paragraphs(rules, ("set_up", "victory"))
    name = ruling_mark.unless_standalone(rules, "Our suggested game", "The game")
    return (Panel(name, suggested),) if suggested else ()


def _has_brief_set_up(terms: ScenarioTerms) -> bool:
    """Whether the scenario has a set-up that is short enough for the front. A longer one goes on the back."""
    return (
        0 < sum(len(part) for part in join(*terms.set_up) if isinstance(part, str)) <= _LONGEST_BRIEF_SET_UP
    )


def card_key(
    rules: Rulebook, card: CardMaker, figure: Figure, parts: Sequence[Text], below: Iterable[Block]
) -> Columns:
    """Return a sample card for `figure`, beside `parts`, which explain it from the top down."""
    unit, side = Unit(figure.name, (figure,), Place("")), make_faction("Your army", "#46505e", "star")
    picture = CardPicture(card(Roster(side.name, (unit,), side, Place("")), unit), "A sample unit’s card")
    whose = join(
        ", ",
        Span(HOUSE_MARK, bold=True, tone="house"),
        " is a house rule, and ",
        ruling_mark.ours(rules),
        " is our ruling or suggestion",
    )
    special = join(Span(SPECIAL_MARK, bold=True, tone="house"), " includes a special rule")
    marks = join(bold("Marks. "), special, "" if rules.standalone else whose, ".")
    words = (*(Paragraph(text, "•") for text in (*parts, marks)), *below)
    return Columns((picture,), words, _PICTURE_SHARE)


def reference_sheet(
    rules: Rulebook,
    front: Iterable[Block],
    key: Columns,
    specials: Sequence[str],
    terms: ScenarioTerms | None,
) -> Sheet:
    """Return the quick reference: an edition's `front`, and a back with the card's key and the rulings."""
    set_up = (
        tuple(Paragraph(text, "•") for text in terms.set_up) if terms and not _has_brief_set_up(terms) else ()
    )
    has_house_marks = any(change.path[0] not in ("special_rules", "terrain") for change in rules.changes)
    suggested = rule_text.suggestion_paragraphs(rules, _SUGGESTIONS_ON_THE_BACK)
    # Special rules need the room below, and at smaller type there is some beside the card.
    heading = Heading("In play" if rules.standalone else "Suggestions: not the author’s", minor=True)
    below = Heading("Suggestions", aside="Not the author’s: they settle what comes up in play.")
    beside: tuple[Block, ...] = (heading, *suggested) if specials and suggested else ()
    blocks = (
        *front,
        NewPage(),
        Heading("Reading a card"),
        replace(key, right=(*key.right, *beside)),
        *rule_text.rulings_section(rules),
        *rule_text.two_column_section(
            Heading("In play") if rules.standalone else below, () if beside else suggested
        ),
        *rule_text.two_column_section(
            rule_text.special_rules_heading(rules, specials),
            rule_text.special_rule_paragraphs(rules, specials),
        ),
        *((Heading("Setting up this battle"), Balanced(set_up)) if set_up else ()),
        *(rule_text.house_legend(rules) if has_house_marks else ()),
    )
    sheet = Sheet("", "Quick reference", "", blocks, pages=2, one_sided=True, smallest=_SMALLEST_TYPE_SIZE)
    return under_rules(rules, sheet)
