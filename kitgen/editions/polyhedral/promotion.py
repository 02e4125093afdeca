"""What a promotion gives in a campaign: the next tier."""

from dataclasses import replace

from kitgen.core.play.campaign.rules import KEY, Promotion
from kitgen.core.problems import Problems
from kitgen.core.roster import Figure
from kitgen.core.schema.rule_tree import RuleTree
from kitgen.core.words import Vocabulary, key_as_words
from kitgen.editions.polyhedral.rules.model import PolyhedralRules


def promotion(rules: PolyhedralRules) -> Promotion:
    """Return the step to the tier with the next bigger die, as far as the rules' top tier."""
    tiers, top = rules.tiers, _top_tier(rules)
    within_reach = [tier for tier in tiers if top and tiers[tier] <= tiers[top]]

    def apply(figure: Figure) -> Figure:
        better = [tier for tier in within_reach if tiers[tier] > tiers[figure.stats["tier"]]]
        if not better:
            return figure
        return replace(figure, stats={**figure.stats, "tier": min(better, key=tiers.__getitem__)})

    words = f"the next tier, up to {key_as_words(top)}" if top else ""
    return Promotion(apply, words, lambda figure: key_as_words(figure.stats["tier"]))


def _top_tier(rules: PolyhedralRules) -> str | None:
    """Return the best tier that can be earned. If house rules remove ours, the best with no bigger a die."""
    named = rules.values[KEY]["top_tier"]
    if named is None:
        return None
    ours = rules.edition_values
    most = ours["tiers"][ours[KEY]["top_tier"]]
    stand_in = next((tier for tier, die in rules.tiers.items() if die <= most), None)
    return Vocabulary("tier", rules.tiers).find(named) or stand_in


def check_top_tier(rules: PolyhedralRules, tree: RuleTree, problems: Problems) -> None:
    """Report a `top_tier` of the house rules' own that is no tier."""
    named, tiers = rules.values[KEY]["top_tier"], Vocabulary("tier", rules.tiers)
    if named not in (None, rules.edition_values[KEY]["top_tier"]) and not tiers.find(named):
        wrong = tiers.unknown(named)
        problems.error(tree.place(KEY, "top_tier"), f"top_tier: {wrong.cause}", wrong.remedy)
