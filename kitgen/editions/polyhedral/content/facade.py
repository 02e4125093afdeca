"""Gathers the polyhedral pieces behind the Content protocol."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from kitgen.core.document.blocks import Block, Card, Sheet
from kitgen.core.document.text import Text
from kitgen.core.edition import ScenarioTerms, TerrainRules
from kitgen.core.problems import Problem
from kitgen.core.roster import Roster, Unit
from kitgen.editions.polyhedral.content import (
    army,
    matchups,
    odds_sheet,
    reference,
    terrain,
    tokens,
    tracker,
    wording,
)
from kitgen.editions.polyhedral.content.cards import back as card_back
from kitgen.editions.polyhedral.content.cards import front as card_front
from kitgen.editions.polyhedral.content.cards.weapons import use_boxes
from kitgen.editions.polyhedral.content.handout import sections
from kitgen.editions.polyhedral.points.prices import prices
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.cards.assembly import CardDesign, unit_cards
from kitgen.editions.shared.cards.tick_boxes import UnitBoxes
from kitgen.editions.shared.casualty_log import casualty_log


@dataclass(frozen=True)
class PolyhedralContent:
    """Everything that the polyhedral edition prints under these rules."""

    rules: PolyhedralRules

    def cards(self, roster: Roster, unit: Unit, *, backs: bool, together: bool = False) -> list[Card]:
        design = CardDesign(
            partial(card_front.card_front, self.rules, unit),
            partial(card_back.card_back, self.rules, unit) if backs else None,
            UnitBoxes(partial(wording.wound_boxes, self.rules), use_boxes(self.rules, unit)),
        )
        return unit_cards(self.rules, roster, unit, design, together=together)

    def army(self, roster: Roster) -> Sheet:
        return army.army_list(self.rules, roster)

    def tracker(self, rosters: Sequence[Roster], turns: int | None = None) -> Sheet:
        log = self.casualty_log(rosters[0], on_points=self.rules.suggests_points) if len(rosters) == 1 else ()
        return tracker.turn_tracker(self.rules, rosters, turns or self.rules.turns, log)

    def reference(self, special_rules: Sequence[str] = (), terms: ScenarioTerms | None = None) -> Sheet:
        return reference.quick_reference(
            self.rules, lambda roster, unit: self.cards(roster, unit, backs=False)[0], special_rules, terms
        )

    def handout(self) -> Sheet:
        return sections.handout(self.rules, self)

    def odds(self) -> Sheet:
        return odds_sheet.odds_sheet(self.rules)

    def tokens(self, units: int = 0) -> Sheet:
        return tokens.token_sheet(self.rules, units)

    def force_summary(self, roster: Roster) -> Block:
        return army.force_table(self.rules, roster)

    def special_rules(self, names: Iterable[str]) -> list[Text]:
        return rule_text.special_rule_texts(self.rules, tuple(names))

    def terrain(self) -> TerrainRules:
        return terrain.terrain_rules(self.rules)

    def casualty_log(self, roster: Roster, *, on_points: bool = False) -> tuple[Block, ...]:
        return casualty_log(
            roster, partial(wording.wound_boxes, self.rules), prices(self.rules) if on_points else None
        )

    def dice_to_bring(self, rosters: Sequence[Roster]) -> tuple[Block, ...]:
        return army.dice_to_bring(self.rules, rosters)

    def matchups(self, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
        return matchups.matchups(self.rules, attacker, defender)

    def unkillable_warnings(self, attacker: Roster, defender: Roster) -> list[Problem]:
        return matchups.unkillable_warnings(self.rules, attacker, defender)
