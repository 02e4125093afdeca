"""Gathers the Might pieces behind the Content protocol."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kitgen.core.document.blocks import Block, Card, Sheet
from kitgen.core.document.drawings import Marker
from kitgen.core.document.text import Text
from kitgen.core.problems import Problem
from kitgen.core.roster import Roster, Unit
from kitgen.editions.might.content import armies, cards, odds_sheet, reference
from kitgen.editions.might.content.handout.sections import handout
from kitgen.editions.might.rules.model import Rules
from kitgen.editions.shared import common_sheets, rule_text
from kitgen.editions.shared.cards import unit_cards


@dataclass(frozen=True)
class MightContent:
    rules: Rules

    def cards(self, roster: Roster, unit: Unit, *, backs: bool) -> list[Card]:
        back = cards.back(self.rules, unit) if backs else None
        return unit_cards(self.rules, roster, unit, cards.front(self.rules, unit), back)

    def army(self, roster: Roster) -> Sheet:
        return armies.army(self.rules, roster)

    def tracker(self, rosters: Sequence[Roster], turns: int | None = None) -> Sheet:
        return armies.tracker(self.rules, rosters, turns or self.rules.turns)

    def reference(self) -> Sheet:
        return reference.reference(self.rules)

    def handout(self) -> Sheet:
        return handout(self.rules, self)

    def odds(self) -> Sheet:
        return odds_sheet.odds_sheet(self.rules)

    def tokens(self) -> Sheet:
        markers = (
            Marker("Turn", "▶", strong=True),
            Marker("Goes first", "1st", strong=True),
            Marker("Acted", "✓", count=14, quiet=True),
            Marker("Pinned", "P", count=16),
            Marker("Wounded", "W", strong=True, count=16),
        )
        rulers = common_sheets.rulers(max(self.rules.move, self.rules.close_range))
        return common_sheets.tokens_sheet(self.rules, markers, rulers)

    def force(self, roster: Roster) -> Block:
        return armies.force(roster)

    def special_rules(self, names: Iterable[str]) -> list[Text]:
        return [rule_text.special_rule(self.rules, name) for name in names]

    def casualty_log(self, roster: Roster) -> tuple[Block, ...]:
        return armies.casualty_log(self.rules, roster)

    def dice_to_bring(self, rosters: Sequence[Roster]) -> tuple[Block, ...]:
        return armies.dice_to_bring(self.rules, rosters)

    def matchups(self, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
        return armies.matchups(self.rules, attacker, defender)

    def blind_spots(self, attacker: Roster, defender: Roster) -> list[Problem]:
        return armies.blind_spots(self.rules, attacker, defender)
