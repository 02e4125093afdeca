"""Changes a scenario's table: its size, and what stands where."""

import math

from kitgen.core import limits
from kitgen.core.distances import split_unit
from kitgen.core.measure import CM_TO_THE_INCH
from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import ROLES, Spot
from kitgen.core.problems import Invalid, Problems
from kitgen.core.words import Vocabulary, capitalise_first
from kitgen.web.engine.armies.changes import plain_from_form, refuse_unseen_value
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.keyed.parts import Part, node_of
from kitgen.web.engine.messages import Arguments, Gone, Json, Unconfirmed, malformed
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.scenarios.views.outline import Outline, Thing
from kitgen.web.engine.scenarios.views.places import (
    USUAL_ZONE_DEPTH,
    Position,
    Shape,
    area_of,
    kept_on_table,
    strip,
    tidy,
)

MOST = {"terrain": (limits.TERRAIN, "pieces of terrain"), "markers": (limits.MARKERS, "objectives")}
_PLACING_KEYS = ("edge", "depth", "at", "size", "from", "to")
_VERBS = {"move": "Move", "resize": "Resize", "turn": "Turn"}
_STRETCHING = ("road", "river", "wall")
"""The kinds that join others, and so stretch with the table."""
_CHANGED_FIRST = "Look at it as it is now."


def _numbers(given: object, count: int) -> Position:
    if not isinstance(given, list) or len(given) != count:
        raise malformed("value")
    if not all(isinstance(number, int | float) and math.isfinite(number) for number in given):
        raise malformed("value")
    return tidy(given)


def _written(*inches: float, metric: bool) -> list[str]:
    if metric:
        return [f"{number}cm" for number in tidy([number * CM_TO_THE_INCH for number in inches])]
    return [str(number) for number in tidy(inches)]


def _is_metric(*parts: Part) -> bool:
    """Whether any of these writes its place or size in centimetres, or another metric unit."""
    texts = (part.text(key) for part in parts for key in _PLACING_KEYS if key in part.record.fields)
    return any(split_unit(text)[1] in ("mm", "cm", "m") for text in texts)


def _place_keys(place: Position, shape: Shape, *, metric: bool) -> dict[str, Plain]:
    """Return a place as the keys of a file."""
    if shape == "line":
        return {"from": _written(*place[:2], metric=metric), "to": _written(*place[2:], metric=metric)}
    area = area_of(place)
    at = {"at": _written(area.x, area.y, metric=metric)}
    return at if shape == "spot" else at | {"size": _written(area.width, area.depth, metric=metric)}


def _edge_keys(place: Position, table: Spot, *, metric: bool) -> dict[str, Plain] | None:
    """Return a zone as an edge and a depth, or None if it does not run along a whole edge."""
    area = area_of(place)
    depths = {"south": area.depth, "north": area.depth, "west": area.width, "east": area.width}
    edges = (edge for edge, depth in depths.items() if strip(edge, depth, table) == place)
    return next(({"edge": edge, "depth": _written(depths[edge], metric=metric)[0]} for edge in edges), None)


class TableChanger:
    """Makes one change to the table of a scenario's outline."""

    def __init__(self, changer: Changer, outline: Outline) -> None:
        self._changer, self._outline = changer, outline

    @property
    def _table(self) -> Spot:
        if self._outline.table is None:
            raise Gone("the map has no size", "Choose the table’s size first.")
        return self._outline.table

    def _thing(self, path: KeyPath) -> Thing:
        if (thing := self._outline.things_by_path(self._changer.ids).get(path[:2])) is None:
            raise Gone("it was deleted or changed elsewhere first", _CHANGED_FIRST)
        return thing

    def _given_place(self, given: object, shape: Shape) -> Position:
        place = kept_on_table(_numbers(given, 2 if shape == "spot" else 4), self._table)
        area = area_of(place)
        if (shape == "area" and min(area[2:]) < 1) or (shape == "line" and not any(area[2:])):
            raise Invalid("that is too small", f"Make it at least {format_inches(1)}.")
        return place

    def add(self, listed: str, change: Arguments) -> None:
        """Add a piece, a marker or the goal. Its `value` is as the view gives one."""
        given = Arguments(change.required("value", dict)).given
        if listed == "zones":
            if "goal" in self._outline.zones:
                raise Gone("the map has a goal already", _CHANGED_FIRST)
            place = self._given_place(given.get("place"), "area")
            self._put_place(self._outline.zone_part("goal"), place, "area", self._table)
            self._changer.label = "Add the goal"
            return
        most, noun = MOST[listed]
        if len(self._outline.things[listed]) >= most:
            raise Invalid(f"a map has at most {most} {noun}", "Delete one first.")
        keys = ("name",) if listed == "markers" else ("kind", "name", "cover")
        item = {key: text for key in keys if (text := plain_from_form(given.get(key)))}
        shape: Shape = "spot" if listed == "markers" else "line" if item.get("kind") == "wall" else "area"
        place = self._given_place(given.get("place"), shape)
        item |= _place_keys(place, shape, metric=_is_metric(self._outline.map))
        self._changer.append(self._outline.map.path_to(listed), item)
        self._changer.note_added(listed, change)
        self._changer.label = f"Add {Outline(self._changer.document).things[listed][-1].called}"

    def remove(self, path: KeyPath) -> None:
        """Delete a piece, a marker or the goal."""
        thing, listed = self._thing(path), str(path[0])
        if listed != "zones":
            self._changer.remove(thing.part.path, self._outline.map.path_to(listed))
            self._changer.ids[listed].remove(str(path[1]))
        elif path[1] in ROLES:
            raise Invalid("each side needs its zone", "Move or resize it.")
        else:
            self._changer.put(thing.part.path, None)
        self._changer.label = f"Delete {thing.called}"

    def set(self, path: KeyPath, change: Arguments) -> None:
        """Set a thing's place, or its name, kind or cover."""
        thing, key = self._thing(path), str(path[2])
        if isinstance(thing.part.value, str) and "kind" in thing.fields:
            self._changer.put(thing.part.path, {"kind": thing.part.value})
        if key == "place":
            self._move(thing, change)
            return
        if key not in thing.fields:
            raise malformed("path")
        # The page may have shown a kind as a club's own, which is spelled as it is typed.
        if key != "kind" or not Vocabulary(key, [str(change.given.get("was"))]).find(thing.part.text(key)):
            refuse_unseen_value(thing.fields[key], change)
        value = plain_from_form(change.given.get("value")) or None
        self._changer.put(thing.part.path_to(key), value)
        if key == "kind":
            self._suit_to_kind(thing, value)
        self._changer.label = f"Change the {key} of {thing.noun if key == 'name' else thing.called}"

    def _move(self, thing: Thing, change: Arguments) -> None:
        place = self._given_place(change.given.get("value"), thing.shape)
        if "was" in change.given and thing.place not in (change.given["was"], place):
            raise Gone(f"{thing.called} was moved elsewhere first", f"It stays there. {_CHANGED_FIRST}")
        if not self._outline.map.part("zones").is_given and thing.part.path[:-1] == self._zones_path:
            # A file gives both zones or neither.
            for role in ROLES:
                zone = self._outline.zones[role]
                self._put_place(zone.part, zone.place or place, "area", self._table)
            thing = next(
                one for one in Outline(self._changer.document).zones.values() if one.noun == thing.noun
            )
        self._put_place(thing.part, place, thing.shape, self._table)
        self._changer.label = f"{_VERBS.get(change.optional('how', str) or '', 'Move')} {thing.called}"

    @property
    def _zones_path(self) -> KeyPath:
        return self._outline.map.path_to("zones")

    def _put_place(self, part: Part, place: Position, shape: Shape, table: Spot) -> None:
        """Write a place. A key that says the right thing already stays as it was typed."""
        may_be_strip = "edge" in part.record.fields and part.written("at") is None
        metric = _is_metric(part, self._outline.map)
        wanted = (may_be_strip and _edge_keys(place, table, metric=metric)) or _place_keys(
            place, shape, metric=metric
        )
        as_wanted = Part(part.path, wanted, part.record)
        keys: Json = {
            key: wanted.get(key)
            for key in _PLACING_KEYS
            if key in part.record.fields and (key not in wanted or part.read(key) != as_wanted.read(key))
        }
        self._changer.put_keys(part, keys)

    def _suit_to_kind(self, thing: Thing, kind: str | None) -> None:
        """Give a piece the shape of its new kind, and no cover if that has rules of its own."""
        if kind in ("building", "bunker"):
            self._changer.put(thing.part.path_to("cover"), None)
        if not thing.place or (kind == "wall") == (thing.shape == "line"):
            return
        area = area_of(thing.place)
        x, y = map(round, area.centre)
        if kind != "wall":
            place = [area.x, area.y, area.x + max(area.width, 2), area.y + max(area.depth, 2)]
        else:
            place = [area.x, y, area.east, y] if area.width >= area.depth else [x, area.y, x, area.north]
        shape: Shape = "line" if kind == "wall" else "area"
        self._put_place(thing.part, kept_on_table(place, self._table), shape, self._table)

    def set_size(self, change: Arguments, arguments: Arguments) -> None:
        """Give the scenario a map, or another size of table. Ask first if things would move."""
        outline, old = self._outline, self._outline.table
        typed = _written(*_numbers(change.given.get("value"), 2), metric=_is_metric(outline.map))
        new = outline.map.record.fields["size"].kind.read(node_of(typed), Problems())
        if "was" in change.given and (old and list(old)) not in (change.given["was"], list(new)):
            raise Gone("the table’s size was changed elsewhere first", _CHANGED_FIRST)
        moves = [
            (thing, place)
            for thing in outline.things_by_path(self._changer.ids).values()
            if old and thing.place and thing.part.is_given and not _follows_its_edge(thing, new)
            if (place := _on_other_table(thing, thing.place, old, new)) != thing.place
        ]
        if moves and not arguments.confirmed:
            size = " by ".join(map(format_inches, new))
            question = f"Make the table {size}? These will move, so that the layout still fills it."
            raise Unconfirmed(question, list(dict.fromkeys(capitalise_first(one.called) for one, _ in moves)))
        if outline.map.is_given:
            self._changer.put(outline.map.path_to("size"), typed)
        else:
            depth = _written(min(USUAL_ZONE_DEPTH, new[1] // 3), metric=False)[0]
            zones = {
                role: {"edge": edge, "depth": depth}
                for role, edge in zip(ROLES, ("south", "north"), strict=True)
            }
            self._changer.put(outline.map.path, {"size": typed, "zones": zones})
        for thing, place in moves:
            self._put_place(thing.part, place, thing.shape, new)
        self._changer.label = "Resize the table" if outline.map.is_given else "Add a map"


def _follows_its_edge(thing: Thing, table: Spot) -> bool:
    """Whether it is a zone along an edge, which is right as it stands on a table of this size."""
    if "edge" not in thing.part.record.fields or not (edge := thing.part.read("edge")):
        return False
    return bool(2 * (thing.part.read("depth") or USUAL_ZONE_DEPTH) < table[edge in ("south", "north")])


def _on_other_table(thing: Thing, place: Position, old: Spot, new: Spot) -> Position:
    """Return where a thing goes on a table of another size. A model keeps its own size."""
    stretches = not thing.fields or thing.fields.get("kind") in _STRETCHING
    moved = list(place)
    for axis, (before, after) in enumerate(zip(old, new, strict=True)):
        along = place[axis::2]
        if before == after:
            continue
        if stretches or thing.shape == "spot":
            scaled = [float(round(number * after / before)) for number in along]
            if len(set(scaled)) < len(set(along)):
                scaled[along.index(max(along))] += 1
            moved[axis::2] = scaled
        else:
            length = along[1] - along[0]
            start = round((along[0] + length / 2) * after / before - length / 2)
            moved[axis::2] = [start, start + length]
    return kept_on_table(moved, new)
