"""The search for even terms. Most games here are tosses of a coin whose true chance is known."""

import math
import random
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from kitgen.core.problems import Problems
from kitgen.core.resources import shipped_folder
from kitgen.core.rolling import seed_for
from kitgen.jobs.analysis.games import load_match
from kitgen.jobs.scenarios.draft import draw_draft
from kitgen.jobs.scenarios.evening.fairness import fairness_of
from kitgen.jobs.scenarios.evening.ladder import ladder_from
from kitgen.jobs.scenarios.evening.search import Effort, find_even_terms
from kitgen.jobs.scenarios.making import ScenarioJob, ScenarioRequest, missions
from kitgen.jobs.scenarios.request import read_request
from kitgen.jobs.scenarios.terms import usual_terms
from kitgen.jobs.scenarios.writing import scenario_text
from kitgen.reading.scenario import read_scenario


@pytest.fixture(scope="module")
def match():
    return load_match(shipped_folder("rosters") / "goza.yaml", shipped_folder("rosters") / "harkovia.yaml")


@dataclass
class Coin:
    chance: float

    def play_many(self, seed, numbers):
        tosses = (random.Random(seed_for(seed, number)).random() for number in numbers)
        return [SimpleNamespace(winner=int(toss >= self.chance)) for toss in tosses]


def starts_for(match, seed, mission, terrain=""):
    draft = draw_draft(
        read_request(ScenarioRequest(seed, mission, terrain=terrain)), match.armies, slows=False
    )
    return [usual_terms(draft, match.armies), usual_terms(draft, match.armies[::-1])]


def steps_between(usual, terms):
    """Return the steps by which the terms help the attacker, less those by which they help the defender."""

    def help_for(role, one):
        return one.cover[role] - one.lateness[role] + one.stage.zones[role].depth / 2

    return sum(way * (help_for(role, terms) - help_for(role, usual)) for role, way in ((0, 1), (1, -1)))


def search(match, seed, log_odds, extra=lambda terms: 0, mission="frontline"):
    """Return what a search finds, and its true score, where `log_odds(way round, steps)` is the truth."""
    starts = starts_for(match, seed, mission)

    def coin(terms):
        way = int(terms.sides != match.armies)
        return Coin(1 / (1 + math.exp(-log_odds(way, steps_between(starts[way], terms)) - extra(terms))))

    steps = find_even_terms(match.edition, starts, coin, Effort(), 1)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value, coin(end.value.terms).chance


def test_the_search_finds_fair_terms_and_reports_them_without_flattery(match):
    chance, results = random.Random(1), []
    for seed in range(15):
        lean, slope = chance.uniform(-1.5, 1.5), chance.uniform(0.2, 0.6)
        results.append(search(match, seed, lambda _, rung, lean=lean, slope=slope: lean + slope * rung))
    assert sum(0.4 <= truth <= 0.6 for _, truth in results) >= 14
    assert (
        sum(found.chances.interval[0] <= truth <= found.chances.interval[1] for found, truth in results) >= 13
    )
    assert sum(found.guess.low <= truth <= found.guess.high for found, truth in results) >= 13
    assert max(found.trials for found, _ in results) <= Effort().trials


@pytest.mark.parametrize("seed", range(5))
def test_a_step_that_puts_the_goal_out_of_reach_is_not_taken_for_an_even_game(match, seed):
    found, truth = search(match, seed, lambda _, rung: 2 + 0.4 * rung if rung >= -3 else -20)
    assert truth > 0.5
    assert found.guess.score == pytest.approx(truth, abs=0.2)


@pytest.mark.parametrize("seed", range(5))
def test_milder_steps_are_found_where_one_leaps_from_too_little_help_to_too_much(match, seed):
    # The ladder's third step holds the defender back, and goes from 31% to 89%.
    _, truth = search(
        match, seed, lambda _, steps: 0.4 * steps - 1.6, lambda terms: 2.5 * any(terms.lateness), "meeting"
    )
    assert 0.4 <= truth <= 0.6


def test_the_other_army_attacks_if_nothing_else_will_do(match):
    found, truth = search(match, 1, lambda way, rung: 0.4 * rung + (1 if way else 9))
    assert found.terms.sides == match.armies[::-1]
    assert 0.4 <= truth <= 0.6
    assert fairness_of(found, ("A", "B"), 1).chances.second_wins == found.chances.first_wins
    assert fairness_of(found, ("A", "B"), 1).guess.low == 1 - found.guess.high


@pytest.mark.parametrize("lead", [1.5, 6])
def test_it_says_so_when_no_table_evens_the_armies(match, lead):
    found, _ = search(match, 1, lambda way, rung: -lead if way else lead)
    for told in (found, replace(found, chances=None)):
        fairness = fairness_of(told, ("A", "B"), int(found.terms.sides != match.armies))
        assert not fairness.is_even
        assert (
            fairness.verdict
            == "No table that kitgen tried can even these armies: the nearest still favours A."
        )


@pytest.mark.parametrize("mission", missions())
def test_every_rung_is_another_file_that_reads_with_no_warning(match, mission, tmp_path):
    ladder, path, problems = ladder_from(starts_for(match, 3, mission)[0]), tmp_path / "s.yaml", Problems()
    texts = {scenario_text(terms) for terms in ladder.values()}
    assert len(texts) == len(ladder)
    assert min(ladder) <= -5 < 5 <= max(ladder)
    for text in sorted(texts)[::3]:
        path.write_text(text, encoding="utf-8")
        problems.add(*replace(match, scenario=read_scenario(path, problems)).problems())
    assert list(problems) == []


def test_a_player_who_lists_terrain_is_given_no_barricades(match):
    ladder = ladder_from(starts_for(match, 1, "assault", "2 woods")[0])
    assert not any("wall" in scenario_text(terms) for terms in ladder.values())


@pytest.mark.slow
def test_real_games_fill_in_the_result_step_by_step(match):
    job = ScenarioJob(ScenarioRequest(1, "raid", table="2x2"), match, attacker=1, effort=Effort(20, 6))
    steps = list(job.steps())
    assert (steps[19], steps[-1]) == (("Trying tables", 20, 20), ("Checking the table", 6, 6))
    assert job.result.scenario.attacker.text == "Harkovia"
    assert f"# {job.result.fairness.verdict}" in job.result.text
    assert "against Harkovia in 6 fresh games" in job.result.text
