"""Works out one game as the player fills it in: what may be lost, what returns, and what can be bought."""

import math
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import replace

from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.chart import DRAW
from kitgen.core.play.campaign.naming import line_keys
from kitgen.core.problems import Invalid
from kitgen.web.engine.armies.changes import plain_from_form
from kitgen.web.engine.campaigns.fielding import Member, army_key, fighting_armies, members
from kitgen.web.engine.campaigns.reading import Reading
from kitgen.web.engine.campaigns.results.entry import Numbers, fresh_entry, written_entry
from kitgen.web.engine.keyed.item_ids import ItemIds
from kitgen.web.engine.messages import Arguments, Gone, malformed
from kitgen.web.engine.saving.plain import Plain
from kitgen.web.engine.session import Session

_NUMBERS = ("fought", "lost", "recovered", "bought", "joined")


class ResultForm:
    """The result at one place, or the next, with the player's changes held to what is possible."""

    def __init__(self, session: Session, reading: Reading, ids: ItemIds, game: int, given: Arguments) -> None:
        if not reading.loaded or game > reading.sound:
            raise Invalid("the campaign has a mistake before this game", "Mend that first.")
        self.reading, self.game, self.side_ids = reading, game, ids["sides"]
        self.is_new = game == len(reading.results)
        self.war = war = reading.before(game)
        if not war.campaign.current.links:
            remedy = "" if self.is_new else "Remove this result, or mend an earlier one."
            raise Invalid(f"the campaign has ended with “{war.campaign.current.name}”", remedy)
        self.members = [list(members(reading, war, at)) for at in range(len(war.armies))]
        chosen = given.list_of("armies", str)
        if self.is_new:
            self.opened = fresh_entry(session, reading, war, chosen)
        else:
            self.opened = written_entry(reading, war, game, self.side_ids)
        self.entry = entry = deepcopy(self.opened)
        entry.armies = fighting_armies(
            reading, war, [*chosen, *(army_key(reading, at) for at in entry.armies)]
        )
        self._take(given)
        self._limit_losses()
        after, self.errors = reading.war_after([*reading.results[:game], self.values(reinforced=False)])
        self.after = after or war
        """The war before this game's reinforcements."""
        self.survivors = [list(members(reading, self.after, at)) for at in range(len(war.armies))]
        self._limit_reinforcements()

    def _take(self, given: Arguments) -> None:
        for key in ("winner", "rolled_by", "date", "notes"):
            if key in given.given:
                setattr(self.entry, key, plain_from_form(given.text(key)))
        if self.entry.winner not in ("", DRAW, *self.side_ids):
            raise Gone("the sides were changed elsewhere first", "Choose the winner again.")
        known = {key for own in self.members for one in own for key in (one.key, *one.line_keys)}
        for key in _NUMBERS:
            numbers = given.optional(key, dict) or {}
            if not all(isinstance(count, int) and count >= 0 for count in numbers.values()):
                raise malformed(key)
            if any(count and own not in known for own, count in numbers.items()):
                raise Gone("a unit of this result has left its army meanwhile", "Fill the result in again.")
            getattr(self.entry, key).update(numbers)

    def fighters(self) -> list[Member]:
        return [one for at in self.entry.armies for one in self.members[at] if one.state.figures]

    def most_lost(self, one: Member) -> list[int]:
        return [min(left, self.entry.fought.get(one.key, 0)) for left in one.state.left]

    def _limit_losses(self) -> None:
        entry, units = self.entry, self.fighters()
        entry.fought = _within(entry.fought, ((one.key, one.state.figures) for one in units))
        lines = (pair for one in units for pair in zip(one.line_keys, self.most_lost(one), strict=True))
        entry.lost = _within(entry.lost, lines)
        entry.recovered = _within(entry.recovered, entry.lost.items() if entry.rolled_by == "players" else ())

    def may_join(self, one: Member) -> bool:
        """Whether a unit can be a reinforcement: it has never fought, and joins in no later game."""
        is_unused = one.state.has_joined and not one.state.record
        return bool(self.opened.joined.get(one.key) or is_unused) and not self.entry.fought.get(one.key)

    def _limit_reinforcements(self) -> None:
        entry, everyone = self.entry, [one for own in self.members for one in own]
        entry.joined = _within(entry.joined, ((one.key, 1) for one in everyone if self.may_join(one)))
        present = (one for own in self.survivors for one in own if one.state.has_joined)
        short = (pair for one in present for pair in zip(one.line_keys, one.state.missing, strict=True))
        entry.bought = _within(entry.bought, short)

    def returned(self) -> Numbers:
        """Return the lost figures that come back, whoever rolls."""
        return {
            key: now - was + self.entry.lost[key]
            for at in self.entry.armies
            for before, after in zip(self.members[at], self.survivors[at], strict=True)
            for key, was, now in zip(before.line_keys, before.state.left, after.state.left, strict=True)
            if key in self.entry.lost and not self.errors
        }

    def costs(self, at: int, one: Member) -> tuple[float, ...]:
        """Return what one figure of each line costs to buy back: its price before this game."""
        return self.war.armies[at].figure_costs(one.state)

    def worth(self, at: int) -> float:
        """Return an army's points as its roster lists them, without the units that join now."""
        units = (
            replace(one.state, has_joined=False) if one.key in self.entry.joined else one.state
            for one in self.members[at]
        )
        return replace(self.war.armies[at], units=tuple(units)).worth

    def armies_of(self, side: int) -> list[int]:
        return [at for at, army in enumerate(self.war.armies) if army.side == self.war.campaign.sides[side]]

    def budget(self, side: int) -> tuple[float, int]:
        """Return what a side spends on reinforcements, and what it may."""
        entry, own, costs = self.entry, self.armies_of(side), []
        for at, one in ((army, one) for army in own for one in self.members[army]):
            if one.key in entry.joined:
                costs.append(self.war.armies[at].points_of(one.state.listed))
            elif any(counts := [entry.bought.get(key, 0) for key in one.line_keys]):
                costs += (count * cost for count, cost in zip(counts, self.costs(at, one), strict=True))
        has_lost = entry.winner not in ("", DRAW, self.side_ids[side])
        allowed = self.war.rules.allowance(self.worth(own[0]), lost=has_lost) if own else 0
        return round(math.fsum(costs), 2), allowed

    def by_army(self, armies: Iterable[int], said: Callable[[Member], Plain]) -> dict[str, Plain]:
        """Return what is said of each unit of these armies, as the file writes it."""
        return {
            self.war.armies[at].name: {
                one.state.key: value for one in self.members[at] if one.state.key and (value := said(one))
            }
            for at in armies
        }

    def values(self, *, reinforced: bool = True) -> dict[str, Plain]:
        """Return the result as its file should have it. A key that says nothing is left out."""
        entry, war, outline = self.entry, self.war, self.reading.outline
        is_decided, everyone = entry.winner in self.side_ids, range(len(war.armies))
        # An army with a unit that cannot be named is left out, and so counts as all there.
        nameable = [at for at in entry.armies if all(one.state.key for one in self.members[at])]
        lost = _filled(self.by_army(entry.armies, lambda one: figures_in(entry.lost, one)))
        if not self.is_new and self.game < self.reading.sound and entry.lost == self.opened.lost:
            lost = outline.results[self.game].written("lost")  # kitgen's rolls go by its order.
        values = {
            "battle": war.campaign.current.name,
            "winner": outline.short_name(self.side_ids.index(entry.winner)) if is_decided else DRAW,
            "date": entry.date,
            "notes": entry.notes,
            "armies": [war.armies[at].name for at in entry.armies],
            "fought": self.by_army(nameable, lambda one: str(entry.fought.get(one.key, ""))),
            "lost": lost,
        }
        if entry.rolled_by == "players" and lost:
            values["recovered"] = self.by_army(entry.armies, lambda one: figures_in(entry.recovered, one))
        if reinforced and (entry.bought or entry.joined):
            values["reinforced"] = _filled(
                self.by_army(
                    everyone, lambda one: "new" if one.key in entry.joined else figures_in(entry.bought, one)
                )
            )
            values["worth"] = {
                war.armies[at].name: format_number(self.worth(at)).replace(",", "") for at in everyone
            }
        return {key: value for key, value in values.items() if value}


def figures_in(numbers: Numbers, one: Member) -> Plain:
    """Return a unit's figures as a result writes them: by line where lines can be named. Empty for none."""
    counts = [numbers.get(key, 0) for key in one.line_keys]
    if names := line_keys(one.state.listed):
        return {name: str(count) for name, count in zip(names, counts, strict=True) if count}
    return str(sum(counts) or "")


def _filled(armies: dict[str, Plain]) -> dict[str, Plain]:
    return {name: units for name, units in armies.items() if units}


def _within(numbers: Numbers, limits: Iterable[tuple[str, int]]) -> Numbers:
    return {key: count for key, most in limits if (count := min(numbers.get(key, 0), most))}
