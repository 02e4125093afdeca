"""Loads a campaign with the rules, armies and scenarios that it names, from the disk or from memory.

loaded = load_campaign(MemorySource(Path("war.yaml"), files), problems)
loaded.war.armies                     # each as it stands, with its units' records
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from kitgen.core import limits
from kitgen.core.edition import Edition
from kitgen.core.play.campaign.chart import Campaign, Side
from kitgen.core.play.campaign.entries import Named
from kitgen.core.play.campaign.forces import ArmyState
from kitgen.core.play.campaign.replay import War, replay
from kitgen.core.play.campaign.rules import KEY, CampaignRules
from kitgen.core.play.scenario import Scenario
from kitgen.core.problems import Invalid, KitgenError, Place, Problems, quoted, refusal
from kitgen.core.schema.rule_tree import RuleTree
from kitgen.core.schema.values import Entries
from kitgen.core.words import comparable_form, list_in_words
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.armies import Army, load_armies, load_army
from kitgen.jobs.loading.combining.armies import combine
from kitgen.jobs.loading.outside_files import is_outside
from kitgen.jobs.loading.roster_files import FILE_AND_NAME
from kitgen.jobs.loading.rules import DEFAULT_EDITION, load_rules
from kitgen.reading.campaign.reader import read_campaign
from kitgen.reading.scenario import read_scenario
from kitgen.reading.source import FileArgument, Source, source_of

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class LoadedCampaign:
    """A campaign as it stands, with all that its file names."""

    war: War
    edition: Edition
    """The campaign's own rules, or else its armies'."""
    sources: tuple[Army, ...]
    """Each of the war's armies as it was loaded."""
    scenarios: Mapping[str, Scenario]
    """By the name of each battle that has a scenario's file."""
    files: frozenset[Path]
    """The campaign's file, and the rules, rosters and scenarios that it names."""

    def source_of(self, army: ArmyState) -> Army:
        return self.sources[[one.name for one in self.war.armies].index(army.name)]


def load_campaign(
    named: FileArgument, problems: Problems, rules: FileArgument | None = None, *, mending: bool = False
) -> LoadedCampaign:
    """Load a campaign and play its results back. `rules` overrides its own and its armies'.

    Raises KitgenError with all that is wrong; warnings go to `problems`. When `mending`, so do errors in what
    results say of the armies, which then stand as they did before the first such result.
    """
    source, found = source_of(named), Problems()
    campaign, files = read_campaign(source, found), {source.path}
    own = None
    if rules is not None:
        own = load_rules(rules, found, touched=files)
    elif campaign.rules:
        own = load_rules(campaign.rules, found, beside=source, place=campaign.rules_place, touched=files)
    reader = _NamedFiles(source, files, found)
    listed = [(side, path, reader.army(path, rules)) for side in campaign.sides for path in side.armies]
    scenarios = {one.name: reader.scenario(one.scenario) for one in campaign.battles if one.scenario}
    armies = [(side, path, army) for side, path, army in listed if army]
    _check_armies(campaign, armies, own, found)
    found.raise_errors()

    sources = [_under(own, army, found) if own else army for _, _, army in armies]
    edition = own or _leading_rules(campaign, sources, found)
    rosters = [
        (side, army.roster, _with_campaign_rules(army.edition, edition))
        for (side, _, _), army in zip(armies, sources, strict=True)
    ]
    if rosters:
        _warn_of_half_changed_rules(edition, campaign.rules_place, found)
    war = replay(campaign, rosters, CampaignRules.of(edition.rules.values), found)
    if not mending:
        found.raise_errors()
    problems.add(*found)
    by_battle = {name: scenario for name, scenario in scenarios.items() if scenario}
    return LoadedCampaign(war, edition, tuple(sources), by_battle, frozenset(files))


@dataclass(frozen=True)
class _NamedFiles:
    """Reads the files that a campaign names. One that is bad is reported, and gives None."""

    campaign: Source
    touched: set[Path]
    problems: Problems

    def scenario(self, path: Named) -> Scenario | None:
        return self._read("scenario", path, lambda file: read_scenario(file, self.problems))

    def army(self, path: Named, rules: FileArgument | None) -> Army | None:
        """Load the army at FILE or FILE:Name."""
        pick = FILE_AND_NAME.fullmatch(path.text)
        if not pick:
            return self._read("roster", path, lambda file: load_army(file, rules, self.problems))

        def picked(file: Source) -> Army:
            loaded = load_armies([file], rules)
            for army in loaded.armies:
                if comparable_form(army.roster.name) == comparable_form(pick[2]):
                    return army
            loaded.raise_errors()
            names = list_in_words(quoted(army.roster.name) for army in loaded.armies[:20])
            raise refusal(
                path.place, f"{pick[1]} has no roster named {quoted(pick[2])}", f"It holds {names}."
            )

        return self._read("roster", Named(pick[1], path.place), picked)

    def _read(self, noun: str, path: Named, read: Callable[[Source], Loaded]) -> Loaded | None:
        try:
            file = self.campaign.beside(path.text)
        except Invalid as wrong:
            self.problems.error(path.place, wrong.cause, wrong.remedy)
            return None
        self.touched.add(file.path)
        try:
            if not file.exists():
                remedy = f"{file.missing_file_remedy()} It is relative to {self.campaign.path.name}."
                raise refusal(path.place, f"there is no {noun} file {quoted(path.text)}", remedy)
            return read(file)
        except KitgenError as error:
            # Campaigns pass between players, so no message may quote a file from outside this one's folder.
            if is_outside(file, self.campaign.real_folder()):
                remedy = (
                    "Check its path from this file. If it is yours, 'kitgen check' on it says what is wrong."
                )
                self.problems.error(path.place, f"no {noun} can be read from {quoted(path.text)}", remedy)
            else:
                self.problems.add(*error.problems)
            return None


def _check_armies(
    campaign: Campaign, armies: list[tuple[Side, Named, Army]], own: Edition | None, problems: Problems
) -> None:
    """Report an army that is too large, of another edition, or listed twice for its side."""
    seen = set()
    for side, path, army in armies:
        name, first = army.roster.name, armies[0][2]
        if army.edition.key != (own or first.edition).key:
            other = "the campaign's rules are" if own else f"{first.roster.name} is"
            cause = f"{name} is for the {army.edition.key} edition, and {other} for the other"
            problems.error(path.place, cause, "Keep to one edition in a campaign.")
        if army.roster.unit_count > limits.CAMPAIGN_UNITS:
            cause = f"{name} is over a campaign's limit of {limits.CAMPAIGN_UNITS} units in an army"
            problems.error(path.place, cause, "Split it into several armies.")
        if (side, comparable_form(name)) in seen:
            cause = f"{side.faction.name} has two armies called {quoted(name)}"
            problems.error(path.place, cause, "Give each roster a name of its own.")
        seen.add((side, comparable_form(name)))
    if armies and len(campaign.results) > limits.CAMPAIGN_GAMES:
        cause = f"a campaign with armies has a limit of {limits.CAMPAIGN_GAMES} results"
        problems.error(campaign.results[limits.CAMPAIGN_GAMES].place, cause, "Start a new campaign.")


def _under(rules: Edition, army: Army, problems: Problems) -> Army:
    """Return an army under the campaign's rules, with whatever its own house rules add to them."""
    organiser = replace(army, roster=replace(army.roster, name="Campaign", units=()), edition=rules)
    return combine([organiser, army], 0, problems).armies[1]


def _leading_rules(campaign: Campaign, armies: list[Army], problems: Problems) -> Edition:
    """Return the rules for a campaign that names none: the first army's that change `campaign`, if any do."""
    changing = [
        army for army in armies if army.edition.rules.values[KEY] != army.edition.rules.edition_values[KEY]
    ]
    for other in changing[1:]:
        if other.edition.rules.values[KEY] != changing[0].edition.rules.values[KEY]:
            first = changing[0].roster.name
            cause = (
                f"{first} and {other.roster.name} have different rules under 'campaign', so the first's hold"
            )
            problems.warn(campaign.place, cause, "To settle it, name the club's rules here with 'rules:'.")
    if changing or len({army.edition.rules for army in armies}) == 1:
        return (changing or armies)[0].edition
    return load_rules(armies[0].edition.key if armies else DEFAULT_EDITION)


def _warn_of_half_changed_rules(edition: Edition, place: Place, problems: Problems) -> None:
    """Warn where house rules have raised a rule past its bonus, which they left as it was."""
    rules, ours = CampaignRules.of(edition.rules.values), CampaignRules.of(edition.rules.edition_values)
    usual, winners = (rules.roll_to_recover(won=won) or 0 for won in (False, True))
    if winners > usual and rules.winner_recovery == ours.winner_recovery:
        cause = f"by these rules a lost figure returns on {usual}+, but the winner's only on {winners}+"
        problems.warn(place, cause, "Change 'winner_recovery' too, or switch it off.")
    share, losers = (rules.percent_to_spend(lost=lost) for lost in (False, True))
    if losers < share and rules.loser_reinforcement == ours.loser_reinforcement:
        cause = f"by these rules a side may spend {share:g}%, but only {losers:g}% if it lost"
        problems.warn(place, cause, "Change 'loser_reinforcement' too, or switch it off.")


def _with_campaign_rules(edition: Edition, leading: Edition) -> Edition:
    """Return an army's rules with the campaign's own under `campaign`, so that all are promoted alike."""
    rules, wanted = edition.rules, leading.rules.values[KEY]
    if rules.values[KEY] == wanted:
        return edition
    source, tree = EDITIONS[edition.key], RuleTree(rules.values | {KEY: wanted})
    # This gives the tree a place. A top tier that these rules lack is no fault here: ours stands in for it.
    tree.lay_over(source.shape, Entries([], Place("")), Problems())
    return source.bind(tree, rules.edition_values, Problems())
