"""The Might edition, bound to its rules."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

from kitgen.core.edition import Content, Edition, EditionSource, Harm, RosterWords
from kitgen.core.play.campaign.rules import Promotion
from kitgen.core.play.game import Games, Pairing
from kitgen.core.points import Prices
from kitgen.core.problems import Problems
from kitgen.core.questions import Contest, Firefight, FirefightOutcome, Question
from kitgen.core.rolling import Dice
from kitgen.core.roster import Figure, Roster
from kitgen.core.schema.rule_tree import RuleTree, Tree
from kitgen.core.words import Vocabulary
from kitgen.editions.might import cases, contests, export, parse_question, profile
from kitgen.editions.might.content.facade import MightContent
from kitgen.editions.might.content.handout.changes import example_cases
from kitgen.editions.might.game.games import MightGames
from kitgen.editions.might.harm import expected_harm
from kitgen.editions.might.parse_question import POSITION_WORDS
from kitgen.editions.might.points.prices import prices
from kitgen.editions.might.resolver import firefight
from kitgen.editions.might.rules import rulings
from kitgen.editions.might.rules.model import OUR_SUGGESTIONS, MightRules
from kitgen.editions.might.rules.schema import PHASES, SHAPE
from kitgen.editions.shared.figure_harm import FigureHarm
from kitgen.editions.shared.headings import MOVE_HINTS
from kitgen.editions.shared.own_terrain import check_own_terrain
from kitgen.editions.shared.rulebook import built_in_values


class Might:
    """The Might edition under one set of rules."""

    key = "might"

    def __init__(self, rules: MightRules) -> None:
        self.rules = rules

    @property
    def positions(self) -> Vocabulary:
        return POSITION_WORDS

    def roster_words(self) -> RosterWords:
        return profile.roster_words(self.rules)

    def content(self) -> Content:
        return MightContent(self.rules)

    def contest(self, question: Question) -> Contest:
        attack = parse_question.action_for(self.rules, question)
        return contests.MightContest(self.rules, attack, parse_question.text_only_rules(self.rules, question))

    def printed_cases(self, rosters: Sequence[Roster] = ()) -> list[Contest]:
        printed = [(self.rules, attack) for attack in cases.printed_cases(self.rules, rosters)]
        return [
            contests.MightContest(*case) for case in dict.fromkeys([*printed, *example_cases(self.rules)])
        ]

    def likeness(self, figure: Figure) -> Hashable:
        return profile.profile_of(self.rules, figure)

    def prices(self) -> Prices:
        return prices(self.rules)

    def harm(self) -> Harm:
        return FigureHarm(expected_harm(self.rules))

    def promotion(self) -> Promotion:
        return profile.promotion(self.rules)

    def export(self) -> dict[str, list[dict[str, Any]]]:
        return export.odds_tables(self.rules)

    def firefight(self, fight: Firefight, dice: Dice) -> FirefightOutcome:
        return firefight.play_firefight(self.rules, fight, dice)

    def firefight_assumptions(self) -> list[str]:
        return firefight.assumptions(self.rules)

    def games(self, pairing: Pairing) -> Games:
        return MightGames(self.rules, self.prices(), pairing)


def _check_and_bind(tree: RuleTree, edition_values: Tree, problems: Problems) -> Edition:
    """Report what no single key can show to be wrong, and return the edition under these rules."""
    results = tree.values["results"]
    if not results["pin"] < results["wound"] < results["kill"]:
        cause = "results: a pin, a wound and a kill take {pin}, {wound} and {kill} successes".format(
            **results
        )
        problems.error(tree.place("results"), cause, "Make each take more than the one before.")
    MightRules.turn.check(tree, problems)
    check_own_terrain(tree, (), problems)
    for name, kind in tree.values["terrain"].items():
        if kind["slows"]:
            problems.note(tree.place("terrain", name, "slows"), "no terrain slows a figure in this edition")
    return Might(MightRules(tree.values, edition_values))


SOURCE = EditionSource(
    key=Might.key,
    folder=Path(__file__).parent,
    shape=SHAPE,
    stat_names=profile.STAT_NAMES,
    stat_hints={
        "might": "macht, stärke, puissance, poder, potenza, moc, мощь, сила, power, strength",
        "move": MOVE_HINTS,
    },
    signature="might",
    actions=profile.ACTIONS,
    built_in=built_in_values(rulings.NAMES, OUR_SUGGESTIONS, PHASES),
    bind=_check_and_bind,
)
