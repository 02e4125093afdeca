"""Every part that a kit or a battle pack can hold, and how each becomes a PDF in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kitgen.core.document.blocks import Card, Sheet
from kitgen.core.edition import Content, Edition
from kitgen.core.measure import measuring
from kitgen.core.play.scenario import Scenario
from kitgen.core.roster import Roster
from kitgen.core.words import comparable_form
from kitgen.editions.shared.common_sheets import token_count
from kitgen.jobs.loading.combining.account import Account
from kitgen.jobs.render.battle_sheets import Battle
from kitgen.jobs.render.link_code import with_link_code
from kitgen.printing.options import Printed, PrintOptions


@dataclass(frozen=True)
class Request:
    """What to print: no roster for the rules alone, one for a kit, and two for a battle."""

    edition: Edition
    options: PrintOptions
    rosters: tuple[Roster, ...] = ()
    scenario: Scenario | None = None
    units: tuple[str, ...] = ()
    """The only units to make cards for, if any are named."""
    unit_indexes: tuple[int, ...] = ()
    """The same by their places in the roster, which tell namesakes apart."""
    special_rules: tuple[str, ...] = ()
    """The names of the armies' special rules, in a request made by `without_armies`."""
    unit_count: int = 0
    """How many units need a token, in a request made by `without_armies`."""
    whose_rules: Account | None = None
    """Whose each house rule is, in a battle between armies whose own rules differ."""
    link: str = ""
    """The army's link, if its army list is to have a QR code."""

    @property
    def content(self) -> Content:
        """What makes the edition's cards and sheets."""
        return self.edition.content()

    @property
    def rules_in_use(self) -> tuple[str, ...]:
        """The names of the special rules that any of the armies' units has."""
        lists = (unit.all_special_rules for roster in self.rosters for unit in roster.units)
        return self.special_rules or tuple(dict.fromkeys(name for names in lists for name in names))

    @property
    def units_in_play(self) -> int:
        return self.unit_count or sum(roster.unit_count for roster in self.rosters)

    def without_armies(self, part: str) -> "Request":
        """Return this request with only what a `rules_only` part needs to know of the armies.

        Armies that would get the same pages then give equal requests, so the part is rendered once.
        """
        return Request(
            self.edition,
            self.options,
            special_rules=self.rules_in_use if part == "reference" else (),
            unit_count=token_count(self.units_in_play) if part == "tokens" else 0,
        )

    @property
    def battle(self) -> Battle:
        """The two rosters as opponents. Only a battle's request has two."""
        first, second = self.rosters
        return Battle(self.edition, (first, second), self.scenario, self.whose_rules)


@dataclass(frozen=True)
class Part:
    """One part of a kit or a battle pack: its title, and how to make its sheets."""

    title: str
    make_sheets: Callable[[Request], Sequence[Sheet]] | None
    """None for the cards, which are not sheets."""
    rules_only: bool = False
    """Whether it is the same for most armies, so that a build of many can render it once."""

    def sheets(self, request: Request) -> Sequence[Sheet]:
        """Return this part's sheets, worded in the request's measure. The cards have none."""
        with measuring(request.options.measure):
            return self.make_sheets(request) if self.make_sheets else ()


def _army_sheets(request: Request) -> list[Sheet]:
    sheet = request.content.army(request.rosters[0])
    return [with_link_code(sheet, request.link, request.rosters[0]) if request.link else sheet]


def _reference_sheets(request: Request) -> list[Sheet]:
    terms = request.battle.terms() if request.scenario else None
    return [request.content.reference(request.rules_in_use, terms)]


def _tracker_sheets(request: Request) -> list[Sheet]:
    return [
        request.battle.tracker() if len(request.rosters) > 1 else request.content.tracker(request.rosters)
    ]


def _token_sheets(request: Request) -> list[Sheet]:
    sheet = request.content.tokens(request.units_in_play)
    return [request.battle.with_map_markers(sheet) if request.scenario else sheet]


PARTS = {
    "cards": Part("Cards", None),
    "army": Part("Army list", _army_sheets),
    "briefing": Part(
        "Briefing", lambda request: [request.battle.briefing(), *request.battle.suggested_table()]
    ),
    "log": Part("Casualty log", lambda request: [request.battle.log()]),
    "matchups": Part("Matchups", lambda request: request.battle.matchups()),
    "tracker": Part("Turn tracker", _tracker_sheets),
    "reference": Part("Reference", _reference_sheets, rules_only=True),
    "odds": Part("Odds", lambda request: [request.content.odds()], rules_only=True),
    "tokens": Part("Tokens", _token_sheets, rules_only=True),
    "handout": Part("Rules handout", lambda request: [request.content.handout()], rules_only=True),
}


def render_part(name: str, request: Request) -> list[Printed]:
    """Render the part of this name, as a PDF for each of its sheets. Only a battle's parts have several."""
    if name == "cards":
        return [render_deck(cards_of(request), request)]
    # Spares ReportLab's PDF writer and pypdf for the editor's screens, which use the parts but print nothing.
    from kitgen.printing.sheets.typeset import sheet_pdf  # noqa: PLC0415

    return [sheet_pdf(sheet, request.options) for sheet in PARTS[name].sheets(request)]


def render_deck(cards: Sequence[Card], request: Request) -> Printed:
    """Render cards as one PDF, with the armies' names as its title."""
    # Spares ReportLab's PDF writer for the editor's screens.
    from kitgen.printing.cards.deck import cards_pdf  # noqa: PLC0415

    names = [roster.name for roster in request.rosters]
    return cards_pdf(
        cards, " against ".join(names) if len(names) > 1 else f"{names[0]}: cards", request.options
    )


def cards_of(request: Request) -> list[Card]:
    """Return the wanted units' cards as one deck, so that a second army fills the first one's last sheet."""
    content, wanted, cards = request.content, request.units, []
    backs, together = request.options.backs != "none", request.options.copies == "together"
    for roster in request.rosters:
        for index, unit in enumerate(roster.units):
            if request.unit_indexes and index not in request.unit_indexes:
                continue
            letters = [
                letter
                for letter in unit.letters
                if not wanted or any(picks_card(typed, unit.name, letter) for typed in wanted)
            ]
            if letters:
                with measuring(request.options.measure):
                    made = content.cards(roster, unit, backs=backs, together=together)
                cards += made if together else [card for card in made if card.letter in letters]
    return cards


def picks_card(typed: str, name: str, letter: str) -> bool:
    """Whether `typed` picks this copy of a unit.

    The name picks all copies, and with a letter just that one.
    """
    return comparable_form(typed) in (comparable_form(name), comparable_form(name + letter))
