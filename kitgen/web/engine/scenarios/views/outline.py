"""Finds the pieces, markers, zones and clauses in a scenario file's plain values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from kitgen.core.play.battlefield import ROLES, Spot
from kitgen.core.play.terrain_names import kind_name, terrain_words
from kitgen.reading.scenario import SCENARIO
from kitgen.reading.twists import EFFECTS, SPECIAL_RULE
from kitgen.web.engine.keyed.item_ids import ItemIds, Likenesses
from kitgen.web.engine.keyed.parts import Part, text_of
from kitgen.web.engine.messages import Json
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.scenarios.views.places import USUAL_ZONE_DEPTH, Position, Shape, place_of, strip

CLAUSE_LISTS = ("story", "objectives", "set_up", "special_rules")
TYPED_FIELDS = ("scenario", "turns", "attacker", "defender", "units_through")
ZONES = {"attacker": "the attacker’s zone", "defender": "the defender’s zone", "goal": "the goal"}
_USUAL_KINDS = terrain_words()
RULE_CHOICES = ("first_move", "all_in_cover", "side")


@dataclass(frozen=True)
class Thing:
    """A piece of terrain, a marker or a zone."""

    part: Part
    shape: Shape
    place: Position | None
    """None if the file's numbers are missing or wrong."""
    noun: str
    fields: Json
    """Its `kind`, `name` and `cover`, as far as it has them."""

    @property
    def called(self) -> str:
        """Its name within a sentence."""
        return self.fields.get("name") or self.noun

    @property
    def values(self) -> Json:
        return {**self.fields, "shape": self.shape, "place": self.place}


@dataclass(frozen=True)
class WrittenClause:
    """A paragraph of the story, an objective, a step of the set-up or a special rule."""

    path: KeyPath
    """That of its value, so it ends with its name if it has one."""
    name: str
    value: Plain
    is_named: bool

    @property
    def rule(self) -> Part:
        """Its effects, if it is a special rule."""
        return Part(self.path, self.value, SPECIAL_RULE)

    @property
    def values(self) -> Json:
        if not isinstance(self.value, dict):
            return {"name": self.name, "text": text_of(self.value)}
        rule = self.rule
        shown = {
            key: rule.chosen(key) if key in RULE_CHOICES else rule.text(key) for key in SPECIAL_RULE.fields
        }
        given = {
            key: text
            for key, text in shown.items()
            if text or (key in EFFECTS and rule.written(key) is not None)
        }
        return {"name": self.name, "text": ""} | given


def _clauses_in(value: Plain, path: KeyPath) -> Iterator[WrittenClause]:
    if isinstance(value, dict):
        yield from (WrittenClause((*path, name), name, item, True) for name, item in value.items())
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from _clauses_in(item, (*path, at))
    elif text_of(value) or isinstance(path[-1], int):
        yield WrittenClause(path, "", value, False)


class Outline:
    """What a scenario's document holds."""

    def __init__(self, document: Document) -> None:
        self.top = Part((0,), document.values[0], SCENARIO)
        self.map = self.top.part("map")
        self.table: Spot | None = self.map.read("size")

    @property
    def has_plain_story(self) -> bool:
        """Whether the story is one text, and so a field. Otherwise it is a list of clauses."""
        return not isinstance(self.top.written("story"), dict | list)

    @cached_property
    def clauses(self) -> dict[str, list[WrittenClause]]:
        found = {key: list(_clauses_in(self.top.written(key), self.top.path_to(key))) for key in CLAUSE_LISTS}
        return found | {"story": []} if self.has_plain_story else found

    @cached_property
    def things(self) -> dict[str, list[Thing]]:
        """The terrain and the markers."""
        markers = [
            Thing(
                part, "spot", place_of(part, "spot", self.table), "the objective", {"name": part.text("name")}
            )
            for part in self.map.parts("markers")
        ]
        return {"terrain": list(map(self._piece, self.map.parts("terrain"))), "markers": markers}

    def _piece(self, part: Part) -> Thing:
        typed = part.text("kind") or text_of(part.value)
        kind = _USUAL_KINDS.find(typed) or typed
        is_unknown_line = not _USUAL_KINDS.find(typed) and part.written("from") is not None
        shape: Shape = "line" if kind == "wall" or is_unknown_line else "area"
        fields = {"kind": kind, "name": part.text("name"), "cover": part.text("cover")}
        return Thing(
            part, shape, place_of(part, shape, self.table), f"the {kind_name(kind) or 'piece'}", fields
        )

    def zone_part(self, zone: str) -> Part:
        return self.map.part("goal") if zone == "goal" else self.map.part("zones").part(zone)

    @cached_property
    def zones(self) -> dict[str, Thing]:
        """Both sides' zones, written or not, and the goal if there is one."""
        found = {}
        for zone, noun in ZONES.items() if self.map.is_given else ():
            part = self.zone_part(zone)
            place = place_of(part, "area", self.table)
            if zone in ROLES and self.table and not self.map.part("zones").is_given:
                edge = "south" if zone == ROLES[0] else "north"
                place = strip(edge, min(USUAL_ZONE_DEPTH, self.table[1] / 3), self.table)
            if zone in ROLES or part.is_given:
                found[zone] = Thing(part, "area", place, noun, {})
        return found

    def things_by_path(self, ids: ItemIds) -> dict[KeyPath, Thing]:
        """Return all that is on the table, by the paths that a page knows."""
        listed: dict[KeyPath, Thing] = {
            (key, own): thing
            for key, things in self.things.items()
            for own, thing in zip(ids[key], things, strict=True)
        }
        return listed | {("zones", zone): thing for zone, thing in self.zones.items()}

    def parts_by_path(self, ids: ItemIds) -> dict[KeyPath, Part]:
        """Return every record of the file, by the path that a page knows."""
        parts: dict[KeyPath, Part] = {(): self.top, ("map",): self.map, ("zones",): self.map.part("zones")}
        for own, clause in zip(ids["special_rules"], self.clauses["special_rules"], strict=True):
            parts["special_rules", own] = clause.rule
        return parts | {path: thing.part for path, thing in self.things_by_path(ids).items()}

    def likenesses(self) -> Likenesses:
        """Return what each list's items are recognised by. A piece's kind counts as part of its name."""
        things = {
            key: [{"name": f"{one.noun} {one.called}", "place": one.place} for one in listed]
            for key, listed in self.things.items()
        }
        return things | {key: [one.values for one in listed] for key, listed in self.clauses.items()}

    def values(self, ids: ItemIds) -> Json:
        """Return what the screen's fields show. Each item of a list has its `id`."""
        lists: dict[str, Sequence[Thing | WrittenClause]] = {**self.things, **self.clauses}
        values: Json = {
            key: [{"id": own, **item.values} for own, item in zip(ids[key], items, strict=True)]
            for key, items in lists.items()
        }
        values["zones"] = [{"id": zone, **thing.values} for zone, thing in self.zones.items()]
        values["map"] = {"size": self.table and list(self.table)} if self.map.is_given else None
        typed = (*TYPED_FIELDS, "story") if self.has_plain_story else TYPED_FIELDS
        return values | {key: self.top.text(key) for key in typed} | {"win_by": self.top.chosen("win_by")}
