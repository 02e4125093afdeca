"""Finds the sides, battles, endings and results in a campaign's file, whatever its faults."""

import posixpath
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.core.play.campaign.chart import DRAW
from kitgen.core.problems import quoted
from kitgen.core.schema.fields import Record
from kitgen.core.words import Vocabulary
from kitgen.jobs.loading.roster_files import FILE_AND_NAME
from kitgen.reading.campaign.fields import BATTLE, CAMPAIGN, ENDING, RESULT, SIDE
from kitgen.web.engine.keyed.item_ids import Likenesses
from kitgen.web.engine.keyed.parts import Part, text_of
from kitgen.web.engine.messages import Missing
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.saving.roster_keys import file_kind_of
from kitgen.web.engine.session import resolve_name

_OUTCOME_KEYS = ("battle", "winner", "date", "notes")


class Mention(NamedTuple):
    """One place where the file names something."""

    path: KeyPath
    text: str
    is_key: bool = False
    value: Plain = None
    """What is written under it, if it is a key."""


def name_of(part: Part) -> str:
    """Return the name of a side, battle or ending, which may be all that is written of it."""
    return " ".join((part.value if isinstance(part.value, str) else part.text("name")).split())


def mentions_in(path: KeyPath, value: Plain) -> Iterator[Mention]:
    """Yield the names in a value: itself, a list's items, or a mapping's keys."""
    if isinstance(value, dict):
        yield from (Mention((*path, key), key, True, item) for key, item in value.items())
    elif isinstance(value, list):
        yield from (one for at, item in enumerate(value) for one in mentions_in((*path, at), item))
    elif text_of(value):
        yield Mention(path, value)


def mentions_under(part: Part, key: str) -> list[Mention]:
    return list(mentions_in(part.path_to(key), part.written(key)))


def split_roster_path(typed: str) -> tuple[str, str]:
    """Return a roster's path, and the name that picks one army of several there, or empty text."""
    pick = FILE_AND_NAME.fullmatch(typed)
    return (pick[1], pick[2]) if pick else (typed, "")


class Outline:
    """A campaign's records. Raises Missing for a file of another kind."""

    def __init__(self, document: Document) -> None:
        if len(document.values) != 1 or file_kind_of(document.values[0]) != "campaign":
            raise Missing(f"{quoted(document.file)} holds no campaign", "Choose another file.")
        self.document, self.file, self.top = document, document.file, Part((0,), document.values[0], CAMPAIGN)
        self.sides, self.battles = self._listed("sides", SIDE), self._listed("battles", BATTLE)
        self.endings = self._listed("endings", ENDING)
        self.short_forms: dict[int, str] = {}
        """By its place in `results`, the key of each that is written as "battle: winner"."""
        self.results: list[Part] = []
        for item in self._listed("results", RESULT):
            self._add_results(item)
        self.stages = [*self.battles, *self.endings]
        self._stage_names = Vocabulary("stage", filter(None, map(name_of, self.stages)))
        shorts = {name_of(side): [side.text("short") or name_of(side)] for side in self.sides}
        self._side_names = Vocabulary("side", [*shorts, DRAW], shorts)

    def _listed(self, key: str, record: Record) -> list[Part]:
        path, written = self.top.path_to(key), self.top.written(key)
        if isinstance(written, list):
            parts = [Part((*path, at), item, record) for at, item in enumerate(written)]
        else:
            parts = [Part(path, written, record)]
        return [part for part in parts if part.is_given]

    def _add_results(self, item: Part) -> None:
        if not item.keys or any(RESULT.names.find(key) in _OUTCOME_KEYS for key in item.keys):
            return self.results.append(item)
        for at, (key, value) in enumerate(item.keys.items()):
            if at and RESULT.names.find(key) and not isinstance(value, str):
                self.results[-1].keys[key] = value
            else:
                self.short_forms[len(self.results)] = key
                self.results.append(Part(item.path, {"battle": key, "winner": value}, RESULT))
        return None

    @property
    def name(self) -> str:
        return name_of(self.top) or posixpath.splitext(posixpath.basename(self.file))[0]

    @property
    def lists(self) -> dict[str, list[Part]]:
        return {
            "sides": self.sides,
            "battles": self.battles,
            "endings": self.endings,
            "results": self.results,
        }

    def likenesses(self) -> Likenesses:
        def likeness(part: Part) -> dict[str, Plain]:
            return part.keys | {"name": part.text("battle") if part.record is RESULT else name_of(part)}

        return {key: list(map(likeness, parts)) for key, parts in self.lists.items()}

    def stage_at(self, typed: str) -> int | None:
        """Return the place in `stages` of the battle or ending that a name means."""
        return _place_of(self._stage_names.find(typed), self.stages)

    def side_at(self, typed: str) -> int | None:
        return _place_of(self._side_names.find(typed), self.sides)

    def is_draw(self, typed: str) -> bool:
        return self._side_names.find(typed) == DRAW

    def short_name(self, side: int) -> str:
        return self.sides[side].text("short") or name_of(self.sides[side])

    def links(self, battle: Part) -> dict[int | None, Mention]:
        """Return a battle's links by the place of the side that wins, with None for a draw."""
        return {
            side: link
            for link in mentions_under(battle, "next")
            if (side := self.side_at(link.text)) is not None or self.is_draw(link.text)
        }

    def outcome_of(self, game: int) -> tuple[Mention, Mention]:
        """Return where a result names its battle, and its winner."""
        part = self.results[game]
        if (key := self.short_forms.get(game)) is not None:
            return Mention((*part.path, key), key, True), Mention((*part.path, key), part.text("winner"))
        battle, winner = (Mention(part.path_to(one), part.text(one)) for one in ("battle", "winner"))
        return battle, winner

    def rosters(self) -> list[tuple[int, Mention]]:
        """Return each roster's path, after the place of its side."""
        return [(at, one) for at, side in enumerate(self.sides) for one in mentions_under(side, "armies")]

    def scenarios(self) -> list[Mention]:
        return [one for battle in self.battles for one in mentions_under(battle, "scenario")]

    def paths(self) -> list[Mention]:
        """Return every path that it holds: of its rosters, scenarios and rules."""
        return [*(one for _, one in self.rosters()), *self.scenarios(), *mentions_under(self.top, "rules")]

    def file_named(self, typed: str) -> str:
        return resolve_name(self.file, split_roster_path(typed)[0])


def _place_of(name: str | None, parts: Sequence[Part]) -> int | None:
    return next((at for at, part in enumerate(parts) if name_of(part) == name), None)
