"""What the form holds of one game, and where that comes from: Play's ticks, or a result in the file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from kitgen.core.play.campaign.aftermath import commonest_first
from kitgen.core.play.campaign.chart import DRAW
from kitgen.core.play.campaign.entries import UnitEntry
from kitgen.core.play.campaign.naming import UnitNames, armies_called, find_line
from kitgen.core.play.campaign.replay import War
from kitgen.core.problems import Invalid, KitgenError
from kitgen.jobs.campaign.fielding import Choices
from kitgen.web.engine.armies.checking import check_draft
from kitgen.web.engine.campaigns.fielding import (
    Member,
    army_key,
    chosen_armies,
    engagement_at,
    fighting_armies,
    members,
)
from kitgen.web.engine.campaigns.outline import mentions_under
from kitgen.web.engine.campaigns.reading import Reading
from kitgen.web.engine.keyed.parts import Part
from kitgen.web.engine.play.casualties import marks_in_play
from kitgen.web.engine.play.fighters import lethal_wounds
from kitgen.web.engine.session import Session

Numbers = dict[str, int]


@dataclass
class Entry:
    """One game. Its numbers are by the keys of units, or of their lines."""

    armies: list[int]
    """The place of each army that fought."""
    winner: str = ""
    """A side's id, or draw. Empty until it is chosen."""
    rolled_by: str = "kitgen"
    date: str = ""
    notes: str = ""
    fought: Numbers = field(default_factory=dict)
    lost: Numbers = field(default_factory=dict)
    recovered: Numbers = field(default_factory=dict)
    bought: Numbers = field(default_factory=dict)
    joined: Numbers = field(default_factory=dict)


def fresh_entry(session: Session, reading: Reading, war: War, chosen: Sequence[str]) -> Entry:
    """Return the next game with the units of its pack, and the losses that were ticked in Play."""
    entry = Entry(fighting_armies(reading, war, [*chosen, *chosen_armies(session, reading)]))
    entry.fought = _fielded(reading, war, entry.armies)
    for at in entry.armies:
        draft, rules = reading.drafts[at], war.armies[at].edition.rules
        marks = marks_in_play(session, draft.army, check_draft(session, draft, priced=False))
        for one in members(reading, war, at):
            for key, line_id, line in zip(one.line_keys, one.line_ids, one.state.listed.figures, strict=True):
                own = (
                    mark for figure, mark in marks.items() if figure[:3] == (one.unit_id, line_id, one.copy)
                )
                if dead := sum(mark.wounds >= lethal_wounds(rules, line) for mark in own):
                    entry.lost[key] = dead
                    entry.fought[one.key] = entry.fought.get(one.key) or one.state.figures
    return entry


def _fielded(reading: Reading, war: War, armies: Sequence[int]) -> Numbers:
    """Return the figures of each unit in the battle's pack, or if there can be none, all that they have."""
    with suppress(KitgenError):
        met = engagement_at(reading, war, Choices([war.armies[at].name for at in armies]))
        brought = {
            id(state): unit.count
            for force in met.forces
            for state, unit in zip(force.units, force.roster.units, strict=True)
        }
        return {
            one.key: brought.get(id(state), 0)
            for at, force in zip(armies, met.forces, strict=True)
            for one, state in zip(members(reading, war, at), force.army.units, strict=True)
        }
    return {one.key: one.state.figures for at in armies for one in members(reading, war, at)}


def written_entry(reading: Reading, war: War, game: int, side_ids: Sequence[str]) -> Entry:
    """Return a result of the file, without whatever it names that is not there. `war` is as before it."""
    outline, part = reading.outline, reading.outline.results[game]
    named = [
        army_key(reading, found[0])
        for key in ("armies", "fought", "lost")
        for one in mentions_under(part, key)
        if len(found := _armies_called(war, one.text)) == 1
    ]
    side = outline.side_at(part.text("winner"))
    entry = Entry(
        fighting_armies(reading, war, named),
        side_ids[side] if side is not None else DRAW if outline.is_draw(part.text("winner")) else "",
        "kitgen" if part.read("recovered") is None else "players",
        part.text("date"),
        part.text("notes"),
    )
    listed = {at for one in mentions_under(part, "fought") for at in _armies_called(war, one.text)}
    for at in range(len(war.armies)):
        entry.fought |= {
            one.key: 0 if at in listed else one.state.figures for one in members(reading, war, at)
        }

    def claims(key: str) -> Iterator[tuple[Member, UnitEntry]]:
        return _claims(reading, war, part, key, entry.armies)

    for one, claim in claims("fought"):
        entry.fought[one.key] = one.state.figures if claim.figures is None else claim.figures
    for one, claim in claims("lost"):
        entry.lost |= _by_line(one, claim, one.state.brought(entry.fought[one.key]), rarest_first=False)
    for one, claim in claims("recovered"):
        entry.recovered |= _by_line(one, claim, [entry.lost.get(key, 0) for key in one.line_keys])
    after = reading.before(game + 1) if game < reading.sound else None
    for one, claim in claims("reinforced"):
        if claim.is_new:
            entry.joined[one.key] = 1
        else:
            entry.bought |= _by_line(one, claim, _short_of(reading, after, one, entry))
    return entry


def _short_of(reading: Reading, after: War | None, one: Member, entry: Entry) -> list[int]:
    """Return how many figures each line may have had bought back."""
    short = [
        missing + entry.lost.get(key, 0) - entry.recovered.get(key, 0)
        for key, missing in zip(one.line_keys, one.state.missing, strict=True)
    ]
    later = (own for at in range(len(after.armies)) for own in members(reading, after, at)) if after else ()
    still = next((own.state.missing for own in later if own.key == one.key), [0] * len(short))
    return [max(0, was - now) for was, now in zip(short, still, strict=True)]


def _armies_called(war: War, typed: str) -> list[int]:
    with suppress(Invalid):
        return armies_called(war.armies, typed)
    return []


def _claims(
    reading: Reading, war: War, part: Part, key: str, fighting: Sequence[int]
) -> Iterator[tuple[Member, UnitEntry]]:
    gone = [(at, one.units) for one in war.campaign.disbanded for at in _armies_called(war, one.army.text)]
    for army in part.read(key) or ():
        for at in sorted(_armies_called(war, army.army.text), key=lambda at: at not in fighting)[:1]:
            own = list(members(reading, war, at))
            left = (unit.unit.text for owner, units in gone if owner == at for unit in units)
            names, present = UnitNames(war.armies[at].roster, left), [one.state.has_joined for one in own]
            for claim in (one for one in army.units if not names.is_disbanded(one.unit.text)):
                with suppress(Invalid):
                    yield own[names.find(claim.unit.text, present.__getitem__)], claim


def _by_line(one: Member, claim: UnitEntry, most: Sequence[int], *, rarest_first: bool = True) -> Numbers:
    """Return a claim's figures for each line. One number is shared out as the replay shares it."""
    found = {}
    for line, count in claim.lines:
        with suppress(Invalid):
            found[one.line_keys[find_line(one.state.listed, line.text)]] = count
    if not claim.lines:
        wanted = sum(most) if claim.figures is None else claim.figures
        for at in commonest_first(one.state)[:: -1 if rarest_first else 1]:
            found[one.line_keys[at]] = min(most[at], wanted - sum(found.values()))
    return {key: count for key, count in found.items() if count}
