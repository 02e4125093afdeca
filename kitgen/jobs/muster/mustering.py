"""Musters a force for a player: refuses what cannot be met, and says how the force came out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kitgen.core.muster import QuotaUse, muster_of
from kitgen.core.numbers import format_number
from kitgen.core.problems import Place, Problem, Problems, option, quoted, refusal
from kitgen.core.roster import Roster, Unit
from kitgen.core.words import list_in_words
from kitgen.jobs.loading.armies import Army, load_army
from kitgen.jobs.loading.auto_points import check_limit, check_muster
from kitgen.jobs.loading.combining.armies import under_one_rules
from kitgen.jobs.muster.picking import force_of, pick_offers, units_of
from kitgen.jobs.muster.stock import NEAR_PERCENT, Offer, Stock, cost_of
from kitgen.jobs.muster.threats import Threat, threats_to
from kitgen.reading.source import FileArgument

_MOST_NAMES = 4


class Pick(NamedTuple):
    """A unit of the force, and the collection's unit that it was taken from, with its position there."""

    unit: Unit
    owned: Unit
    row: int

    @property
    def is_thinned(self) -> bool:
        return self.unit.count < self.owned.count


class Answer(NamedTuple):
    """Some of the enemy's units that need an answer, and the force's units that are one."""

    to: tuple[str, ...]
    units: tuple[str, ...]
    owned: bool
    """Whether the collection has any answer to them."""
    close: bool
    """Whether it has none but close combat."""

    @property
    def in_words(self) -> str:
        if self.units and self.close:
            return (
                f"the collection has no answer to {_some(self.to)} but close combat, by {_some(self.units)}"
            )
        if self.units:
            return f"against {_some(self.to)}, the force has {_some(self.units)}"
        if self.owned:
            return f"the collection's answer to {_some(self.to)} does not fit these points"
        return f"the collection has no answer to {_some(self.to)}"


@dataclass(frozen=True)
class Muster:
    """A force, and what a player should know of it."""

    collection: Army
    force: Roster
    picks: tuple[Pick, ...]
    seed: int
    is_full: bool
    """Whether it is within 5% of its points."""
    enemy: str | None
    answers: tuple[Answer, ...]

    @property
    def quotas(self) -> list[QuotaUse]:
        return muster_of(self.collection.edition.prices(), self.force)

    def remarks(self) -> Iterator[Problem]:
        """Yield a warning for each aim that the force misses, and a note of how it meets the others."""
        place, force = self.collection.roster.place, self.force
        if not self.is_full:
            short = format_number((force.limit or 0) - (force.points or 0))
            answering = " that answers the enemy" if any(one.units for one in self.answers) else ""
            cause = f"the force is {short} points short, and no nearer legal one{answering} was found"
            yield Problem(place, cause, self._why_short(), "warning")
        for pick in self.picks:
            if pick.is_thinned:
                size = f"{pick.unit.count} of its {pick.owned.count} figures"
                why = f"come within {NEAR_PERCENT}% of the points"
                why += " and answer the enemy" * any(one.units for one in self.answers)
                yield Problem(
                    place, f"{pick.unit.name} has {size}, since whole units cannot {why}", "", "note"
                )
        for answer in self.answers:
            yield Problem(
                place, answer.in_words, "", "note" if answer.units and not answer.close else "warning"
            )
        if self.enemy and not self.answers:
            yield Problem(place, f"{self.enemy} has no figures that need a special answer", "", "note")
        if any(pick.owned.points is None for pick in self.picks):
            yield Problem(place, "units that had no points have kitgen's estimate", "", "note")

    def _why_short(self) -> str:
        figures = [line for unit in self.collection.roster.units for line in unit.figures]
        quotas = self.collection.edition.prices().muster
        held = [quota.in_words for quota in quotas if any(map(quota.covers, figures))]
        return "Try other points" + (f": {list_in_words(held)}." if held else ", or add smaller units.")

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.force.name,
            "seed": self.seed,
            "limit": self.force.limit,
            "total": round(self.force.points or 0, 2),
            "full": self.is_full,
            "units": [
                {
                    "name": pick.unit.name,
                    "copies": pick.unit.copies,
                    "owned": pick.owned.copies,
                    "figures": pick.unit.count,
                    "points": pick.unit.points,
                    "thinned": pick.is_thinned,
                }
                for pick in self.picks
            ],
            "enemy": self.enemy,
            "answers": [answer._asdict() for answer in self.answers],
        }


def load_collection(path: FileArgument, rules: FileArgument | None, problems: Problems) -> Army:
    """Load a roster as a collection, which need not keep to its own limit. Raises KitgenError."""
    found, of_limit = Problems(), Problems()
    army = load_army(path, rules, found)
    check_limit(army.roster, army.roster.place, of_limit)
    check_muster(army.roster, army.edition, army.roster.place, of_limit)
    problems.add(*(one for one in found if one.cause not in {other.cause for other in of_limit}))
    return army


def muster(collection: Army, points: float, seed: int, enemy: Army | None = None) -> Muster:
    """Pick a force. Raises KitgenError if the collection is too small, or the points are too few."""
    roster, threats = collection.roster, _threats(collection, enemy) if enemy else ()
    stock = Stock(roster, collection.edition, points, threats)
    _check_size(stock, roster)
    if not (offers := pick_offers(stock, seed)):
        raise refusal(Place(option("points")), *_why_nothing_fits(stock, collection))
    picks = tuple(Pick(unit, roster.units[offer.row], offer.row) for offer, unit in units_of(offers))
    return Muster(
        collection,
        force_of(offers, roster, points),
        picks,
        seed,
        cost_of(offers) >= stock.least,
        enemy.roster.name if enemy else None,
        _answers(stock, offers),
    )


def _threats(collection: Army, enemy: Army) -> tuple[Threat, ...]:
    """Judge the enemy under both armies' rules, and the collection's where they differ."""
    met = under_one_rules([collection, enemy], 0, Problems())
    return threats_to(met.armies[0].roster, met.armies[1].roster, met.edition)


def _check_size(stock: Stock, roster: Roster) -> None:
    if (whole := sum(offer.cost * offer.unit.copies for offer in stock.units)) < stock.least:
        worth, wanted = format_number(whole / 100), format_number(stock.most / 100)
        cause = f"all of {quoted(roster.name)} comes to {worth} points, too few for a force of {wanted}"
        remedy = f"Ask for {worth} or fewer, or give each unit as many copies as you own."
        raise refusal(Place(option("points")), cause, remedy)


def _why_nothing_fits(stock: Stock, collection: Army) -> tuple[str, str]:
    """Return the cause and the remedy."""
    whole = min(stock.units, key=lambda offer: offer.cost)
    cause = f"{format_number(stock.most / 100)} points are too few for any unit"
    cheapest = f"the cheapest, {quoted(whole.unit.name)}, costs {format_number(whole.cost / 100)}"
    if whole.cost > stock.most:
        return f"{cause}: {cheapest}", "Ask for more points."
    quotas = list_in_words(quota.in_words for quota in collection.edition.prices().muster)
    return (
        f"{cause}: {cheapest}, and {quotas}",
        "Ask for more points, or change the muster in your house rules.",
    )


def _answers(stock: Stock, offers: Sequence[Offer]) -> tuple[Answer, ...]:
    """Return the answer to each threat, the strongest unit first. Threats with the same answer share one."""
    found: dict[tuple[frozenset[str], bool, bool], Answer] = {}
    for at, threat in enumerate(stock.threats):
        able = sorted(
            (pair for pair in units_of(offers) if pair[0].kills[at]), key=lambda one: -one[0].kills[at]
        )
        units = tuple(dict.fromkeys(unit.name for _, unit in able))
        owned = any(offer.kills[at] for offer in stock.units)
        key = frozenset(units), owned, threat.close
        earlier = found.get(key, Answer((), units, owned, owned and threat.close))
        found[key] = earlier._replace(to=tuple(dict.fromkeys(earlier.to + threat.names)))
    return tuple(found.values())


def _some(names: Sequence[str]) -> str:
    return list_in_words([*names[: _MOST_NAMES - 1], "others"] if len(names) > _MOST_NAMES else names)
