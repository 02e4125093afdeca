"""The prices are those of the last fit, and still hold against the lists that it found."""

import re

import pytest

from kitgen.core.points import PRICE_LIST_VERSION
from tests.benchmarks.games import kept
from tests.benchmarks.games.arena import Bout, play, shipped_constants
from tests.benchmarks.games.armies import EDITIONS, edition_of

editions = pytest.mark.parametrize("key", EDITIONS)
COST = re.compile(r" *\d+\.\d\d")


@editions
def test_the_whole_price_list_is_the_one_that_its_version_names(key):
    """If this fails, cards in clubs are out of date: raise PRICE_LIST_VERSION, and fit again."""
    now = kept.price_list_text(edition_of(key).prices())
    then = (kept.KEPT / f"{key}-{PRICE_LIST_VERSION}.txt").read_text("utf-8")
    assert COST.sub("", now) == COST.sub("", then)
    costs = [list(map(float, COST.findall(text))) for text in (now, then)]
    assert costs[0] == pytest.approx(costs[1], abs=0.011)


@pytest.mark.slow
@editions
def test_the_first_bargains_that_the_fit_found_are_bargains_no_longer(key):
    """At the fit's starting prices, these won most games. The benchmark plays the whole pool."""
    bouts = [Bout(parts, f"test {game}") for game, parts in enumerate(kept.pool_of(key)[:4] * 80)]
    assert sum(play(key, shipped_constants(key), bout).score for bout in bouts) / len(bouts) < 0.7
