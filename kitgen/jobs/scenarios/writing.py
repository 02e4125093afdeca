"""Writes a made-up scenario as the text of an ordinary scenario file."""

import math
import textwrap
from collections.abc import Iterator, Sequence

import yaml

from kitgen.core.play.battlefield import ROLES, Area, Battlefield, Terrain
from kitgen.core.words import capitalise_first, comparable_form
from kitgen.jobs.scenarios.catalogue.entries import Effects
from kitgen.jobs.scenarios.layout.turning import battlefield_of
from kitgen.jobs.scenarios.terms import Terms

_LINE = 104
_LATE_RULES = ("Delayed on the march", "Slow to muster")
"""What each role's reserves are called, where the mission gives it none."""


def scenario_text(terms: Terms, remarks: Sequence[str] = ()) -> str:
    """Return the file's text, with `remarks` as a comment at its top."""
    draft, names = terms.draft, _army_names(terms)
    head: dict[str, object] = {"scenario": draft.title, "turns": terms.turns}
    head |= dict(zip(ROLES, names, strict=True)) if names else {}
    head |= {"win_by": draft.mission.win_by} | ({"units_through": terms.through} if terms.through else {})
    rules = [f"  {_pair(name, dict(effects))}" for name, effects in _special_rules(terms)]
    sections = (
        [f"# {line}" for remark in remarks for line in _wrapped(remark)],
        [_pair(key, value) for key, value in head.items()],
        ["story: >", *(f"  {line}" for line in _wrapped(_story(terms, names)))],
        ["set_up:", *(f"  - {yaml_line(step)}" for step in _set_up(terms, names))],
        ["special_rules:", *rules] if rules else [],
        list(_map_lines(_battlefield(terms))),
    )
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"


def yaml_line(value: object) -> str:
    """Write a value on one line. PyYAML quotes whatever would not be read back as it is."""
    listed = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=math.inf
    )
    return listed.strip()[1:-1]


def _pair(key: str, value: object) -> str:
    return f"{yaml_line(key)}: {yaml_line(value)}"


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(" ".join(text.split()), _LINE, break_long_words=False, break_on_hyphens=False)


def _army_names(terms: Terms) -> tuple[str, str] | None:
    """Return the attacker's name and the defender's, if there are armies and their names tell them apart."""
    if not terms.sides:
        return None
    attacker, defender = (" ".join(army.name.split()) for army in terms.sides)
    return None if comparable_form(attacker) == comparable_form(defender) else (attacker, defender)


def _story(terms: Terms, names: tuple[str, str] | None) -> str:
    draft = terms.draft
    attacker, defender = names or (f"the {role}" for role in ROLES)
    story = draft.mission.story if names else draft.mission.story_without_armies or draft.mission.story
    opening = story.format(
        attacker=attacker,
        Attacker=attacker if names else capitalise_first(attacker),
        defender=defender,
        place=draft.place,
    )
    # The landscape's words might speak of terrain that the player lacks.
    scene = draft.landscape.scene if draft.wishes.owned is None else ""
    return f"{opening} {scene} {draft.twist.story if draft.twist else ''}"


def _set_up(terms: Terms, names: tuple[str, str] | None) -> list[str]:
    table = "Set the table up as on the map."
    if names:
        return [table, f"Deploy {names[1]} first and then {names[0]}. Each has its zone on the map."]
    if terms.draft.mission.sides_alike:
        return [table, "Roll off. The winner picks a zone and starts. Deploy a unit each in turn."]
    return [table, "Roll off. The winner chooses to attack or to defend. The defender deploys first."]


def _special_rules(terms: Terms) -> Iterator[tuple[str, Effects]]:
    mission, twist = terms.draft.mission, terms.draft.twist
    yield from mission.rules.items()
    names = [
        mission.late[role][1] if role in mission.late else _LATE_RULES[at] for at, role in enumerate(ROLES)
    ]
    shared = names[0] == names[1] and terms.reserves(0) == terms.reserves(1)
    for at, role in enumerate(ROLES[:1] if shared else ROLES):
        if reserves := terms.reserves(at):
            side = {} if shared else {"side": role}
            # Two rules cannot have one name.
            name = _LATE_RULES[at] if at and names[0] == names[1] else names[at]
            yield name, {"reserves": f"{reserves.percent}%", **side, "from_turn": reserves.turn}
    if twist:
        yield twist.name, twist.effects


def _battlefield(terms: Terms) -> Battlefield:
    draft = terms.draft
    pieces = (*draft.plot.pieces, *terms.barricades(0), *terms.barricades(1))
    return battlefield_of(
        terms.stage, pieces, draft.marker_names, width=draft.wishes.table[0], mirrored=draft.mirrored
    )


def _map_lines(field: Battlefield) -> Iterator[str]:
    yield "# A place is [inches from the west edge, inches from the south edge]. `at` is a south-west corner."
    yield "map:"
    yield f"  {_pair('size', _inches(field.width, field.depth))}"
    yield "  zones:"
    for role, zone in zip(ROLES, field.zones, strict=True):
        yield f"    {_pair(role, _zone(zone.area, field))}"
    if field.goal:
        yield f"  {_pair('goal', _zone(field.goal.area, field))}"
    markers = [{"name": marker.name, "at": _inches(*marker.at)} for marker in field.markers]
    for key, items in (("markers", markers), ("terrain", list(map(_piece, field.terrain)))):
        if items:
            yield f"  {key}:"
            yield from (f"    - {yaml_line(item)}" for item in items)


def _inches(*measures: float) -> list[int]:
    return [int(measure) for measure in measures]


def _rectangle(area: Area) -> dict[str, object]:
    return {"at": _inches(area.x, area.y), "size": _inches(area.width, area.depth)}


def _zone(area: Area, field: Battlefield) -> dict[str, object]:
    """Give a zone by its edge if it runs the whole length of one."""
    if area.width == field.width and (not area.y or area.north == field.depth):
        return {"edge": "north" if area.y else "south", "depth": int(area.depth)}
    if area.depth == field.depth and (not area.x or area.east == field.width):
        return {"edge": "east" if area.x else "west", "depth": int(area.width)}
    return _rectangle(area)


def _piece(piece: Terrain) -> dict[str, object]:
    what: dict[str, object] = {"kind": piece.kind, "name": piece.name} if piece.name else {"kind": piece.kind}
    if piece.kind == "wall":
        return what | {"from": _inches(*piece.ends[0]), "to": _inches(*piece.ends[1])}
    return what | _rectangle(piece.area)
