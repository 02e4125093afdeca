"""Loads as much of a campaign as holds together, so that one with faults still shows how it stands."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from kitgen.core.play.campaign.chart import Campaign, reachable_from
from kitgen.core.play.campaign.forces import ArmyState
from kitgen.core.play.campaign.naming import line_keys
from kitgen.core.play.campaign.replay import War, replay
from kitgen.core.problems import KitgenError, Place, Problem, Problems
from kitgen.core.roster import Roster
from kitgen.jobs.campaign.loading import LoadedCampaign, load_campaign
from kitgen.reading.campaign.reader import read_campaign
from kitgen.reading.source import MemorySource
from kitgen.web.engine.armies.drafts import Draft
from kitgen.web.engine.campaigns.library import army_named
from kitgen.web.engine.campaigns.outline import Outline
from kitgen.web.engine.importing.scratch import ScratchWorkspace
from kitgen.web.engine.keyed.parts import text_of
from kitgen.web.engine.recent import RecentCache
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import Null, Plain
from kitgen.web.engine.scanning import scan
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import WorkspaceFiles, revision_of


def reading_of(session: Session, document: Document) -> "Reading":
    """Return a campaign's reading, which is kept until any file changes."""
    others = tuple(item for item in scan(session.workspace).items() if item[1].contents != "campaign")
    key = document.file, document.text, others
    return session.campaign_cache.get(key, lambda: Reading(session, Outline(document), others))


class Reading:
    """A campaign with the battles that can be reached, and its results up to the first faulty one."""

    def __init__(self, session: Session, outline: Outline, other_files: object) -> None:
        self._session, self.outline = session, outline
        self.results = [part.value for part in outline.results]
        self.faults: list[Problem] = []
        """Those of all but its results."""
        self.result_faults: list[Problem] = []
        """Those of the first result that is not `sound`."""
        self.chart: Campaign | None = None
        self.loaded: LoadedCampaign | None = None
        self.sound = 0
        """How many results could be played back."""
        self.cache = RecentCache(16)
        """For what is worked out from it."""
        top = outline.top
        whole = {key: value for key, value in top.keys.items() if key != top.path_to("results")[-1]}
        whole[str(top.path_to("name")[-1])] = outline.name
        self._plan, found = whole | _reached_stages(outline), Problems()
        try:
            read_campaign(self._source(whole), found)
        except KitgenError as error:
            found.add(*error.problems)
        try:
            self.chart = self._longest_chart()
            key = outline.file, json.dumps(self._plan), other_files
            self._bare, warnings = session.campaign_cache.get(key, self._load_without_results)
            found.add(*warnings)
            self._play_back()
        except KitgenError as error:
            found.add(*error.problems)
        self.faults = self._placed(found)

    def _source(self, values: Plain) -> MemorySource:
        """Return these values as a file beside the campaign's own."""
        scratch, name = ScratchWorkspace(self._session.workspace), f"{self.outline.file}.json"
        scratch.write(name, json.dumps(_with_nulls(values)).encode())
        return MemorySource(Path(name), WorkspaceFiles(scratch))

    def _placed(self, problems: Problems) -> list[Problem]:
        """Return each problem once, with a place only if it is in another file."""
        own = Path(f"{self.outline.file}.json")
        found = (replace(one, place=Place("")) if Path(one.place.file) == own else one for one in problems)
        return list({(one.place, one.cause): one for one in found}.values())

    def _chart_with(self, results: Sequence[Plain], problems: Problems) -> Campaign:
        return read_campaign(self._source(self._plan | {"results": list(results)}), problems)

    def _longest_chart(self) -> Campaign:
        with suppress(KitgenError):
            return self._chart_with(self.results, Problems())
        chart, too_many = self._chart_with([], Problems()), len(self.results)
        while too_many - len(chart.results) > 1:
            middle = (too_many + len(chart.results)) // 2
            try:
                chart = self._chart_with(self.results[:middle], Problems())
            except KitgenError:
                too_many = middle
        return chart

    def _load_without_results(self) -> tuple[LoadedCampaign, Problems]:
        warnings = Problems()
        return load_campaign(self._source(self._plan), warnings), warnings

    @cached_property
    def drafts(self) -> list[Draft]:
        """The draft of each of the war's armies. Read it only if the campaign is loaded."""
        paths = self.outline.rosters()
        return [army_named(self._session, self.outline, one.text) or Draft("", "", {}) for _, one in paths]

    def _play_back(self) -> None:
        assert self.chart
        war = self._replayed(self.chart, Problems())
        self.sound = len(war.games)
        if self.sound < len(self.results):
            self.result_faults = self.war_after(self.results[: self.sound + 1])[1]
            self.chart = replace(self.chart, results=self.chart.results[: self.sound])
        self.loaded = replace(self._bare, war=replace(war, campaign=self.chart))

    def _replayed(self, campaign: Campaign, problems: Problems) -> War:
        bare = self._bare.war
        rosters = [
            (campaign.sides[bare.campaign.sides.index(army.side)], _nameable(army, draft), army.edition)
            for army, draft in zip(bare.armies, self.drafts, strict=True)
        ]
        return replay(campaign, rosters, bare.rules, problems)

    def war_after(self, results: Sequence[Plain]) -> tuple[War | None, list[Problem]]:
        """Return the war after these results in place of its own, or else None and their errors."""
        found = Problems()
        try:
            war = self._replayed(self._chart_with(results, found), found)
            found.raise_errors()
        except KitgenError as error:
            found.add(*error.problems)
            return None, [one for one in self._placed(found) if one.severity == "error"]
        return war, []

    def before(self, game: int) -> War:
        """Return the war before the result at this place, which must be no later than `sound`."""
        assert self.loaded
        now = self.loaded.war
        if game == self.sound:
            return now
        then = self._replayed(replace(now.campaign, results=now.campaign.results[:game]), Problems())
        return replace(then, armies=tuple(map(_without_later_recruits, then.armies, now.armies)))

    @cached_property
    def made_from(self) -> str:
        """Text that changes when the campaign, its armies, their rules or its scenarios do."""
        loaded, parts = self.loaded, [self.outline.top.value]
        if loaded:
            parts += [loaded.scenarios, [(one.roster, one.edition.rules.values) for one in loaded.sources]]
        return revision_of(repr(parts).encode(errors="replace"))


def _without_later_recruits(then: ArmyState, now: ArmyState) -> ArmyState:
    def has_joined(record: Sequence[Plain]) -> bool:
        return any(service.joined for service in record)

    units = (
        replace(was, left=(0,) * len(was.left), has_joined=False, record=(), experience=0, promotions=0)
        if has_joined(unit.record) and not has_joined(was.record)
        else was
        for was, unit in zip(then.units, now.units, strict=True)
    )
    return replace(then, units=tuple(units))


def _nameable(army: ArmyState, draft: Draft) -> Roster:
    """Return an army's roster with the ids that a result would give its namesakes, where it can take any."""
    if not draft.document or len(draft.ids.inner) != len(army.roster.units):
        return army.roster
    nameless, units = {id(unit.listed) for unit in army.units if not unit.key}, []
    for unit, ids in zip(army.roster.units, draft.ids.inner, strict=True):
        lines = unit.figures
        if len(lines) == len(ids.inner) > 1 and not line_keys(unit):
            lines = tuple(
                replace(line, id=line.id or own.id) for line, own in zip(lines, ids.inner, strict=True)
            )
        units.append(replace(unit, figures=lines, id=unit.id or (ids.id if id(unit) in nameless else "")))
    return replace(army.roster, units=tuple(units))


def _reached_stages(outline: Outline) -> dict[str, Plain]:
    """Return the lists of battles and endings, by their keys as typed, as far as they can be reached."""

    def onward(at: int) -> list[int]:
        links = outline.links(outline.stages[at]).values() if at < len(outline.battles) else ()
        return [to for link in links if (to := outline.stage_at(text_of(link.value))) is not None]

    reached = {outline.stages[at].path for at in reachable_from([0] if outline.battles else [], onward)}
    return {
        str(outline.top.path_to(key)[-1]): [part.value for part in outline.lists[key] if part.path in reached]
        for key in ("battles", "endings")
    }


def _with_nulls(value: Plain) -> Plain:
    if isinstance(value, dict):
        return {key: _with_nulls(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_with_nulls, value))
    return None if isinstance(value, Null) and not text_of(value) else value
