"""The polyhedral edition, bound to its rules."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

from kitgen.core.edition import Content, Edition, EditionSource, Harm, RosterWords
from kitgen.core.numbers import format_inches
from kitgen.core.play.campaign.rules import Promotion
from kitgen.core.play.game import Games, Pairing
from kitgen.core.points import Prices
from kitgen.core.problems import Problems, quoted
from kitgen.core.questions import Contest, Firefight, FirefightOutcome, Question
from kitgen.core.rolling import Dice
from kitgen.core.roster import Figure, Roster
from kitgen.core.schema.rule_tree import RuleTree, Tree
from kitgen.core.words import Vocabulary
from kitgen.editions.polyhedral import cases, parse_question
from kitgen.editions.polyhedral.content.facade import PolyhedralContent
from kitgen.editions.polyhedral.content.handout.changes import example_cases
from kitgen.editions.polyhedral.contests import PolyhedralContest
from kitgen.editions.polyhedral.export import odds_tables
from kitgen.editions.polyhedral.game.games import PolyhedralGames
from kitgen.editions.polyhedral.harm import expected_harm
from kitgen.editions.polyhedral.points.prices import prices
from kitgen.editions.polyhedral.profile import likeness
from kitgen.editions.polyhedral.promotion import check_top_tier, promotion
from kitgen.editions.polyhedral.resolver import firefight
from kitgen.editions.polyhedral.roster_words import STAT_NAMES, ProfileWords
from kitgen.editions.polyhedral.rules import rulings
from kitgen.editions.polyhedral.rules.model import OUR_SUGGESTIONS, PolyhedralRules
from kitgen.editions.polyhedral.rules.schema import PHASES, SHAPE
from kitgen.editions.polyhedral.rules.traits import WeaponRule
from kitgen.editions.shared.figure_harm import FigureHarm
from kitgen.editions.shared.headings import MOVE_HINTS
from kitgen.editions.shared.own_terrain import check_own_terrain
from kitgen.editions.shared.rulebook import built_in_values


class Polyhedral:
    """The polyhedral edition under one set of rules."""

    key = "polyhedral"

    def __init__(self, rules: PolyhedralRules) -> None:
        self.rules = rules
        self._words = ProfileWords(rules)

    @property
    def positions(self) -> Vocabulary:
        return self._words.positions

    def roster_words(self) -> RosterWords:
        return self._words.for_rosters()

    def content(self) -> Content:
        return PolyhedralContent(self.rules)

    def contest(self, question: Question) -> Contest:
        action = parse_question.action_for(self._words, question)
        return PolyhedralContest(self.rules, action, parse_question.text_only_rules(self._words, question))

    def printed_cases(self, rosters: Sequence[Roster] = ()) -> list[Contest]:
        printed = [(self.rules, action) for action in cases.printed_cases(self.rules, rosters)]
        return [PolyhedralContest(*case) for case in dict.fromkeys([*printed, *example_cases(self.rules)])]

    def likeness(self, figure: Figure) -> Hashable:
        return likeness(self.rules, figure)

    def prices(self) -> Prices:
        return prices(self.rules)

    def harm(self) -> Harm:
        return FigureHarm(expected_harm(self.rules))

    def promotion(self) -> Promotion:
        return promotion(self.rules)

    def export(self) -> dict[str, list[dict[str, Any]]]:
        return odds_tables(self.rules)

    def firefight(self, fight: Firefight, dice: Dice) -> FirefightOutcome:
        return firefight.play_firefight(self.rules, fight, dice)

    def firefight_assumptions(self) -> list[str]:
        return firefight.assumptions(self.rules)

    def games(self, pairing: Pairing) -> Games:
        return PolyhedralGames(self.rules, self.prices(), pairing)


def _check_and_bind(tree: RuleTree, edition_values: Tree, problems: Problems) -> Edition:
    """Report what no single key can show to be wrong, and return the edition under these rules."""
    for key in ("tiers", "armour", "types", "weapons"):
        if not tree.values[key]:
            problems.error(tree.place(key), f"no {key} are left", "Keep at least one.")
    PolyhedralRules.turn.check(tree, problems)
    rules = PolyhedralRules(tree.values, edition_values)
    if rules.weapons and not rules.guns:
        problems.error(tree.place("weapons"), "only melee weapons are left", "Keep at least one that shoots.")
    for weapon in rules.weapons.values():
        _check_rerolls(weapon, tree, problems)
        _check_ranges(weapon, tree, problems)
    check_top_tier(rules, tree, problems)
    check_own_terrain(tree, rules.own_covers, problems)
    return Polyhedral(rules)


def _check_ranges(weapon: WeaponRule, tree: RuleTree, problems: Problems) -> None:
    """Warn of a weapon that no target is both near enough and far enough for."""
    if weapon.range is not None and weapon.min_range > weapon.range:
        least, most = format_inches(weapon.min_range), format_inches(weapon.range)
        cause = f"{quoted(weapon.key)} can never fire: its min_range of {least} is over its range of {most}"
        place = tree.place("weapons", weapon.key, "min_range")
        problems.warn(place, cause, "Lower min_range, or raise range.")


def _check_rerolls(weapon: WeaponRule, tree: RuleTree, problems: Problems) -> None:
    """Report a re-roll of a roll that the weapon never makes."""
    if weapon.is_melee and "hits" in weapon.rerolls:
        cause, remedy = "is a melee weapon, so it has no hits to re-roll", "Re-roll melee in place of hits."
    elif not weapon.is_melee and "melee" in weapon.rerolls:
        cause = "shoots, so it has no melee roll to re-roll"
        remedy = "Re-roll hits, or make it a melee weapon with 'melee: 0'."
    else:
        return
    problems.error(tree.place("weapons", weapon.key, "rerolls"), f"{quoted(weapon.key)} {cause}", remedy)


SOURCE = EditionSource(
    key=Polyhedral.key,
    folder=Path(__file__).parent,
    shape=SHAPE,
    stat_names=STAT_NAMES,
    stat_hints={
        "type": "class, category, typ, art, tipo, classe, klasse, soort, тип",
        "tier": "rank, level, grade, stufe, rang, qualität, niveau, qualité, nivel, calidad, livello, "
        "poziom, уровень, ранг",
        "armour": "arm, sv, rüstung, panzerung, armure, armadura, armatura, pantser, pancerz, броня",
        "move": MOVE_HINTS,
    },
    signature="tier",
    actions=("shoot", "melee", "ram", "building"),
    built_in=built_in_values(rulings.NAMES, OUR_SUGGESTIONS, PHASES),
    bind=_check_and_bind,
)
