"""Records the wounds and pins of an army's figures, by the ids of their units and lines.

The marks of a unit that is gone are kept, so that they return with it after an undo. `earlier` has the
last 5 games that were cleared, and `points` what one figure of each line counts for, by unit.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, runtime_checkable

from kitgen.core.play.scoring import figure_points
from kitgen.core.problems import Invalid, KitgenError
from kitgen.web.engine.armies.changes import DraftChanger
from kitgen.web.engine.armies.checking import CheckedArmy, checked_army
from kitgen.web.engine.armies.drafts import Draft, draft_named
from kitgen.web.engine.armies.views import why_read_only
from kitgen.web.engine.identity.ids import Ids, traits_of
from kitgen.web.engine.messages import Arguments, Json, Missing, malformed
from kitgen.web.engine.play.state import read_state, store
from kitgen.web.engine.saving.roster_keys import UNIT
from kitgen.web.engine.session import SAMPLE_PREFIX, Session
from kitgen.web.engine.undo.reversing import Overtaken

_GAMES_KEPT = 5
_CHANGES_REMEMBERED = 500
_LABELS = {"mark": "Mark a figure", "clear": "New game", "bring_back": "Bring back the last game"}


class FigureKey(NamedTuple):
    """One figure on the table: the ids of its unit and line, and which copy and figure it is, from 0."""

    unit: str
    line: str
    copy: int
    figure: int


class Marks(NamedTuple):
    wounds: int = 0
    pins: int = 0


Game = dict[FigureKey, Marks]


class NamedMarks(Protocol):
    """Wounds and pins, with the word for them in a question of odds."""

    @property
    def wounds(self) -> int: ...
    @property
    def pins(self) -> int: ...
    @property
    def name(self) -> str: ...


@runtime_checkable
class RulesWithPins(Protocol):
    """Rules under which a figure gathers pins as well as wounds."""

    pins_per_wound: int
    wounds_to_kill: int
    ladder: bool
    """Whether a wound replaces a pin, so that no figure has both."""

    def states_below(self, wounds: int) -> Sequence[NamedMarks]:
        """Return the marks that a figure can have and live, if this many wounds kill it."""


@dataclass
class _Record:
    """An army's marks in this game and the last few."""

    game: Game = field(default_factory=dict)
    earlier: list[Game] = field(default_factory=list)
    """The games that were cleared, the latest last."""
    changes_made: list[str] = field(default_factory=list)
    """The ids of the latest changes, since a page that got no answer sends them again."""

    def apply(self, change: Arguments) -> None:
        verb = change.text("op")
        if verb == "mark":
            key = _figure_key(change)
            given = {name: _count(change, name) for name in Marks._fields if name in change.given}
            self.game[key] = self.game.get(key, Marks())._replace(**given)
            if not any(self.game[key]):
                del self.game[key]
        elif verb == "clear":
            if self.game:
                self.earlier, self.game = [*self.earlier, self.game][-_GAMES_KEPT:], {}
        elif verb == "bring_back":
            if self.earlier:
                replaced, self.game = self.game, self.earlier.pop()
                self.earlier = [replaced, *self.earlier] if replaced else self.earlier
        else:
            raise malformed("op")

    def games_json(self) -> Json:
        return {"marks": _game_json(self.game), "earlier": [_game_json(game) for game in self.earlier]}


def get_casualties(session: Session, arguments: Arguments) -> Json:
    """Return an army's marks in this game and earlier ones, its rules on pins, and its figures' points."""
    army = arguments.text("army")
    checked = checked_army(session, army)
    migrate_casualties(session, army, checked)
    rules = checked.edition.rules
    pins = (
        {"per_wound": rules.pins_per_wound, "ladder": rules.ladder}
        if isinstance(rules, RulesWithPins)
        else None
    )
    prices, units = checked.edition.prices(), zip(checked.units, checked.draft.ids.inner, strict=False)
    points = {ids.id: list(figure_points(prices, unit)) for unit, ids in units if unit}
    return _read_record(session, army, checked).games_json() | {"pins": pins, "points": points}


def set_casualties(session: Session, arguments: Arguments) -> Json:
    """Mark figures, start a new game or bring the last back. A change whose `id` is known is skipped."""
    army, checked = arguments.text("army"), None
    with suppress(Missing):  # It may yet be restored.
        checked = checked_army(session, army)
    record, marked = _read_record(session, army, checked), set()
    before, label = deepcopy(record), ""
    for change in arguments.objects("changes"):
        change_id = change.optional("id", str)
        if change_id in record.changes_made:
            continue
        record.apply(change)
        label = _LABELS[change.text("op")]
        record.changes_made += [change_id] if change_id else []
        if change.text("op") == "mark":
            marked.add(_figure_key(change))
    _store_as_action(session, army, before, record, label)
    present = {key for key in marked if checked and _is_in_army(key, checked.draft)}
    if checked and not army.startswith(SAMPLE_PREFIX):
        _write_ids(session, checked.draft, present)
    return record.games_json() | {"gone": present != marked, "history": None}


def take_back_ticks(session: Session, way_back: Json, label: str) -> None:
    """Undo or redo one change to casualties. Raises Overtaken if its figures have been marked again since."""
    before = _read_record(session, way_back["army"], None)
    record, then, now = deepcopy(before), _game_from(way_back["then"]), _game_from(way_back["now"])
    for key in then:
        if record.game.get(key, Marks()) not in (then[key], now[key]):
            raise Overtaken
    record.game = {key: marks for key, marks in (record.game | then).items() if any(marks)}
    if way_back["earlier"] and record.games_json()["earlier"] == way_back["earlier"]["now"]:
        record.earlier = [*map(_game_from, way_back["earlier"]["then"])]
    _store_as_action(session, way_back["army"], before, record, label)
    if other_army := way_back.get("also"):
        take_back_ticks(session, other_army, label)


def _store_as_action(session: Session, army: str, before: _Record, after: _Record, label: str) -> None:
    _store_record(session, army, after)
    changed = [key for key in before.game | after.game if before.game.get(key) != after.game.get(key)]
    then, now = (_game_json({key: one.game.get(key, Marks()) for key in changed}) for one in (before, after))
    earlier = None
    if before.earlier != after.earlier:
        earlier = {"then": before.games_json()["earlier"], "now": after.games_json()["earlier"]}
    if changed or earlier:
        session.actions.note_ticks(label, {"army": army, "then": then, "now": now, "earlier": earlier})


def marks_in_play(session: Session, army: str, checked: CheckedArmy) -> Game:
    """Return the marks on an army's figures in the game being played."""
    return _read_record(session, army, checked).game


def games_by_place(session: Session, checked: CheckedArmy) -> list[list[list[int]]]:
    """Return an army's marked games, the one being played last, in a form that needs no ids.

    A mark is the places of its unit, line, copy and figure, and then its wounds and pins.
    """
    record = _read_record(session, checked.draft.army, checked)
    places = _places_by_id(checked.draft)
    games = [
        sorted(
            [*places[key[:2]], key.copy, key.figure, *marks]
            for key, marks in game.items()
            if key[:2] in places
        )
        for game in (*record.earlier, record.game)
    ]
    return games if any(games) else []


def put_games_by_place(session: Session, draft: Draft, games: list[list[list[int]]]) -> None:
    """Give an army the games of `games_by_place`. The game that it was playing can be brought back."""
    ids = {place: own for own, place in _places_by_id(draft).items()}
    *earlier, game = (
        {
            FigureKey(*ids[unit, line], copy, figure): Marks(wounds, pins)
            for unit, line, copy, figure, wounds, pins in marks
            if (unit, line) in ids
        }
        for marks in games
    )
    record = _read_record(session, draft.army, None)
    own = [*record.earlier, record.game]
    kept = [one for one in (*(one for one in earlier if one not in own), *own) if one and one != game]
    _store_record(session, draft.army, _Record(game, kept[-_GAMES_KEPT:], record.changes_made))


def _places_by_id(draft: Draft) -> dict[tuple[str, str], tuple[int, int]]:
    return {
        (unit.id, line): (unit_at, line_at)
        for unit_at, unit in enumerate(draft.ids.inner)
        for line_at, line in enumerate(line_ids(unit))
    }


def migrate_casualties(session: Session, army: str, checked: CheckedArmy) -> None:
    """Give an army the ticks that an earlier kitgen kept by name, or that it had in another file."""
    state = read_state(session)
    if _key(army) in state or not checked.units:
        return
    with suppress(Invalid):  # An army in a read-only folder must still open.
        if _key_by_names(army) in state:
            _store_record(session, army, _read_record(session, army, checked))
        elif others := _armies_ticked_on_same_units(session, state, checked.draft):
            # While the other is there this is a copy, which starts with no ticks.
            gone = (_read_record(session, one, None) for one in others if not _exists(session, one))
            _store_record(session, army, next(gone, _Record()))


def _armies_ticked_on_same_units(session: Session, state: Json, draft: Draft) -> list[str]:
    written = {str(unit["id"]) for unit in draft.units if isinstance(unit, dict) and "id" in unit}
    armies = (key.removeprefix(_key("")) for key in state if written and key.startswith(_key("")))
    return [one for one in armies if written & {key.unit for key in _read_record(session, one, None).game}]


def _exists(session: Session, army: str) -> bool:
    with suppress(Missing):
        return bool(draft_named(*session.locate(army)))
    return False


def follow_dissolved_squads(session: Session, before: Draft, after: Draft) -> None:
    """Give a squad's last line's marks to the plain unit that an edit has made of it."""
    plain = {unit.id for unit in after.ids.inner if not unit.inner}
    lines = {
        unit.id: unit.inner[0].id for unit in before.ids.inner if unit.id in plain and len(unit.inner) == 1
    }
    if not lines or not (record := _read_record(session, after.army, None)).game:
        return
    # The line's own marks stay, for an undo.
    others = {
        key: marks for key, marks in record.game.items() if not (key.unit in lines and key.line == key.unit)
    }
    record.game = others | {
        key._replace(line=key.unit): marks
        for key, marks in record.game.items()
        if lines.get(key.unit) == key.line
    }
    _store_record(session, after.army, record)


def line_ids(unit: Ids) -> list[str]:
    """Return the ids of a unit's lines. A plain unit's one line has the unit's id."""
    return [line.id for line in unit.inner or (unit,)]


def _key(army: str) -> str:
    return f"marks:{army}"


def _key_by_names(army: str) -> str:
    return f"casualties:{army}"


def _read_record(session: Session, army: str, checked: CheckedArmy | None) -> _Record:
    """Return an army's record, or failing that what an earlier kitgen kept. A damaged one counts as empty."""
    state = read_state(session)
    with suppress(Invalid, KeyError, TypeError):
        stored = state[_key(army)]
        return _Record(
            _game_from(stored["marks"]), [*map(_game_from, stored["earlier"])], [*stored["changes_made"]]
        )
    by_names = state.get(_key_by_names(army))
    return _Record(_game_from_names(by_names, checked) if checked and isinstance(by_names, dict) else {})


def _store_record(session: Session, army: str, record: _Record) -> None:
    store(
        session,
        _key(army),
        record.games_json() | {"changes_made": record.changes_made[-_CHANGES_REMEMBERED:]},
    )


def _game_json(game: Game) -> list[Json]:
    return [key._asdict() | marks._asdict() for key, marks in game.items()]


def _game_from(stored: list[Json]) -> Game:
    entries = map(Arguments, stored)
    return {_figure_key(entry): Marks(_count(entry, "wounds"), _count(entry, "pins")) for entry in entries}


def _game_from_names(wounds_by_key: Json, checked: CheckedArmy) -> Game:
    """Read wounds whose keys are `[unit's name, earlier namesakes, copy, line's index, figure]` as JSON."""
    namesakes: dict[str, list[Ids]] = {}
    for unit, typed, ids in zip(checked.units, checked.draft.units, checked.draft.ids.inner, strict=False):
        namesakes.setdefault(unit.name if unit else traits_of(typed, UNIT).name, []).append(ids)
    game = {}
    for key, wounds in wounds_by_key.items():
        with suppress(ValueError, LookupError, TypeError):
            name, twin, copy, line, figure = json.loads(key)
            ids = namesakes[name][twin]
            game[FigureKey(ids.id, line_ids(ids)[line], int(copy), int(figure))] = Marks(int(wounds))
    return game


def _figure_key(given: Arguments) -> FigureKey:
    return FigureKey(given.text("unit"), given.text("line"), _count(given, "copy"), _count(given, "figure"))


def _count(given: Arguments, name: str) -> int:
    if (count := given.required(name, int)) < 0:
        raise malformed(name)
    return count


def _is_in_army(key: FigureKey, draft: Draft) -> bool:
    index = draft.unit_index(key.unit)
    return index is not None and key.line in line_ids(draft.ids.inner[index])


def _write_ids(session: Session, draft: Draft, figures: set[FigureKey]) -> None:
    """Put the ids of these figures' units and lines in the file.

    The file is left alone if it would lose anything or cannot be written: the engine's own ids then serve.
    """
    if why_read_only(draft) or not draft.document:
        return
    changer = DraftChanger(session, draft)
    with suppress(Invalid, KitgenError):
        for unit, line in sorted({(key.unit, key.line) for key in figures}):
            path = changer.indexed(("units", unit))
            changer.write_id(path)
            if draft.ids.inner[int(path[1])].inner:
                changer.write_id(changer.indexed((*path, "figures", line)))
        document = changer.draft.document
        if document and not document.losses and document.text != draft.document.text:
            session.actions.save_unnoticed(draft.file, document.data, changer.draft.ids_to_save)
