"""Says which armies and units fight a campaign's battle, by the ids that the pages know them by."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen.core.play.campaign.forces import ArmyState, UnitState
from kitgen.core.play.campaign.replay import War
from kitgen.core.problems import Invalid, KitgenError, Problems
from kitgen.jobs.campaign.fielding import Choices, Engagement, next_engagement
from kitgen.jobs.campaign.loading import LoadedCampaign
from kitgen.web.engine.campaigns.reading import Reading
from kitgen.web.engine.play.casualties import line_ids
from kitgen.web.engine.play.state import read_state, store
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of


class Member(NamedTuple):
    """One copy of a unit in a campaign's army."""

    state: UnitState
    place: int
    """The unit's place in its roster."""
    copy: int
    unit_id: str
    line_ids: list[str]
    key: str
    """What the pages call it."""

    @property
    def line_keys(self) -> list[str]:
        return [f"{self.key}|{line}" for line in self.line_ids]


def army_key(reading: Reading, at: int) -> str:
    """Return what the pages call the war's army at this place. One roster may serve both sides."""
    return f"{reading.outline.rosters()[at][0]}:{reading.drafts[at].army}"


def members(reading: Reading, war: War, at: int) -> Iterator[Member]:
    """Yield the units of the war's army at this place."""
    army, ids, start = war.armies[at], reading.drafts[at].ids.inner, army_key(reading, at)
    states = iter(army.units)
    for index, unit in enumerate(army.roster.units):
        is_known = len(ids) == len(army.roster.units)
        own, lines = (ids[index].id, line_ids(ids[index])) if is_known else (str(index), [])
        if len(lines) != len(unit.figures):
            lines = [str(line) for line in range(len(unit.figures))]
        for copy in range(unit.copies):
            yield Member(next(states), index, copy, own, lines, f"{start}|{own}|{copy}")


def place_of(war: War, army: ArmyState) -> int:
    return [one.name for one in war.armies].index(army.name)


def fighting_armies(reading: Reading, war: War, chosen: Sequence[str]) -> list[int]:
    """Return the place of each side's army for the next battle: as chosen, or else in turn."""
    keys, places = [army_key(reading, at) for at in range(len(war.armies))], []
    for side in war.campaign.sides:
        picked = [
            keys.index(key) for key in chosen if key in keys and war.armies[keys.index(key)].side == side
        ]
        places += [*picked, *(place_of(war, one) for one in war.candidates(war.campaign.current, side))][:1]
    return places


def chosen_armies(session: Session, reading: Reading) -> list[str]:
    """Return the armies that the players chose for the next game, the latest first."""
    stored = read_state(session).get(f"campaign:{reading.outline.file}")
    is_current = isinstance(stored, dict) and stored.get("game") == len(reading.results)
    return list(stored.get("armies", ())) if stored and is_current else []


def choose_army(session: Session, reading: Reading, key: str) -> None:
    armies = list(dict.fromkeys([key, *chosen_armies(session, reading)]))
    store(session, f"campaign:{reading.outline.file}", {"game": len(reading.results), "armies": armies})


def next_made_from(session: Session, reading: Reading) -> str:
    """Return text that changes whenever the next battle may have."""
    return revision_of(repr((reading.made_from, chosen_armies(session, reading))).encode(errors="replace"))


def sound_campaign(reading: Reading) -> LoadedCampaign:
    """Return the campaign with all its results played back. Refuse one that cannot be."""
    if not reading.loaded or reading.sound < len(reading.results):
        raise Invalid("this campaign has a mistake", "Mend it first.")
    return reading.loaded


def next_choices(session: Session, reading: Reading) -> Choices:
    war = sound_campaign(reading).war
    return Choices(
        [war.armies[at].name for at in fighting_armies(reading, war, chosen_armies(session, reading))]
    )


def engagement_at(reading: Reading, war: War, choices: Choices) -> Engagement:
    """Return the battle that follows this state of the war. Raises KitgenError if it cannot be fought."""

    def engage() -> Engagement | KitgenError:
        assert reading.loaded
        try:
            return next_engagement(replace(reading.loaded, war=war), choices, Problems())
        except KitgenError as error:
            return error

    found: Engagement | KitgenError = reading.cache.get((len(war.games), *choices.armies), engage)
    if isinstance(found, KitgenError):
        raise KitgenError(found.problems)
    return found


def next_battle(session: Session, reading: Reading) -> Engagement:
    """Return the battle that is to be fought now. Raises Invalid or KitgenError."""
    war = sound_campaign(reading).war
    if not war.campaign.current.links:
        raise Invalid("the campaign has ended", "")
    return engagement_at(reading, war, next_choices(session, reading))
