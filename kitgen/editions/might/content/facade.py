"""Gathers the Might pieces behind the Content protocol."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from kitgen.core.document.blocks import Block, Card, Sheet
from kitgen.core.document.text import Text
from kitgen.core.edition import ScenarioTerms, TerrainRules
from kitgen.core.problems import Problem
from kitgen.core.roster import Roster, Unit
from kitgen.editions.might.content import armies, matchups, odds_sheet, reference, tokens, wording
from kitgen.editions.might.content.cards.back import card_back
from kitgen.editions.might.content.cards.front import card_front
from kitgen.editions.might.content.handout.sections import handout
from kitgen.editions.might.points.prices import prices
from kitgen.editions.might.rules.model import MightRules
from kitgen.editions.shared import rule_text
from kitgen.editions.shared.cards.assembly import CardDesign, unit_cards
from kitgen.editions.shared.cards.tick_boxes import UnitBoxes
from kitgen.editions.shared.casualty_log import casualty_log


@dataclass(frozen=True)
class MightContent:
    """Everything that the Might edition prints under these rules."""

    rules: MightRules

    def cards(self, roster: Roster, unit: Unit, *, backs: bool, together: bool = False) -> list[Card]:
        design = CardDesign(
            partial(card_front, self.rules, unit),
            partial(card_back, self.rules, unit) if backs else None,
            UnitBoxes(partial(wording.box_labels, self.rules)),
        )
        return unit_cards(self.rules, roster, unit, design, together=together)

    def army(self, roster: Roster) -> Sheet:
        return armies.army_list(self.rules, roster)

    def tracker(self, rosters: Sequence[Roster], turns: int | None = None) -> Sheet:
        log = self.casualty_log(rosters[0], on_points=self.rules.suggests_points) if len(rosters) == 1 else ()
        return armies.turn_tracker(self.rules, rosters, turns or self.rules.turns, log)

    def reference(self, special_rules: Sequence[str] = (), terms: ScenarioTerms | None = None) -> Sheet:
        return reference.quick_reference(
            self.rules, lambda roster, unit: self.cards(roster, unit, backs=False)[0], special_rules, terms
        )

    def handout(self) -> Sheet:
        return handout(self.rules, self)

    def odds(self) -> Sheet:
        return odds_sheet.odds_sheet(self.rules)

    def tokens(self, units: int = 0) -> Sheet:
        return tokens.token_sheet(self.rules, units)

    def force_summary(self, roster: Roster) -> Block:
        return armies.force_table(roster)

    def special_rules(self, names: Iterable[str]) -> list[Text]:
        return rule_text.special_rule_texts(self.rules, tuple(names))

    def terrain(self) -> TerrainRules:
        inside = "Any figure but a flier goes in, even a tank, by any side and as many as fit. Cover inside."
        return TerrainRules(dict.fromkeys(("building", "bunker"), inside))

    def casualty_log(self, roster: Roster, *, on_points: bool = False) -> tuple[Block, ...]:
        boxes, key = partial(wording.box_labels, self.rules), "P pinned · W wounded · D dead"
        return casualty_log(roster, boxes, prices(self.rules) if on_points else None, key)

    def dice_to_bring(self, rosters: Sequence[Roster]) -> tuple[Block, ...]:
        return armies.dice_to_bring(self.rules, rosters)

    def matchups(self, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
        return matchups.matchups(self.rules, attacker, defender)

    def unkillable_warnings(self, attacker: Roster, defender: Roster) -> list[Problem]:
        return matchups.unkillable_warnings(self.rules, attacker, defender)
