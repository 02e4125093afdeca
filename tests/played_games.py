"""Matches written out in a test, and a referee who checks a record with geometry of its own."""

import math
from collections import Counter
from pathlib import Path

from kitgen.core.play.battlefield import Area
from kitgen.core.play.game import Fell, Fight, Hurt, Moved, Rallied, Shot, TurnStage
from kitgen.core.resources import shipped_folder
from kitgen.jobs.analysis.games import load_match
from kitgen.reading.source import MemorySource

ROSTERS = shipped_folder("rosters")
RELEASED = Path(__file__).parent / "data" / "release-1" / "rosters"
SOLID = ("building", "bunker")
TOUCHING = 1.5


def army(name, *units, rules="polyhedral"):
    return f"name: {name}\nrules: {rules}\nunits:\n" + "".join(f"  - {{{unit}}}\n" for unit in units)


def match_of(first, second, scenario=None, rules=None):
    """Each argument is a file's text."""
    texts = {"a.yaml": first, "b.yaml": second, "scenario.yaml": scenario, "rules.yaml": rules}
    files = {name: text.encode() for name, text in texts.items() if text}
    a, b, terms, house = (MemorySource(Path(name), files) if name in files else None for name in texts)
    return load_match(a, b, scenario=terms, rules=house)


def sample(name):
    """The released armies, so that tuning today's samples changes no seeded game, and today's scenarios."""
    return ((ROSTERS if "/" in name else RELEASED) / f"{name}.yaml").read_text("utf-8")


def score(match, games):
    return sum(result.score for result in match.play_many(1, range(games))) / games


def touches(area, start, end):
    """By clipping the line to the rectangle."""
    enters, leaves = 0, 1
    for origin, target, least, most in (
        (start[0], end[0], area.x, area.east),
        (start[1], end[1], area.y, area.north),
    ):
        if origin == target:
            if not least <= origin <= most:
                return False
        else:
            near, far = sorted((edge - origin) / (target - origin) for edge in (least, most))
            enters, leaves = max(enters, near), min(leaves, far)
    return enters <= leaves + 1e-12


def meets(piece, start, end):
    """A slanting wall is turned until it lies flat, and the line with it."""
    if piece.kind != "wall":
        return touches(piece.area, start, end)
    return touches(
        Area(0, 0, from_wall(piece, piece.ends[1])[0], 0), from_wall(piece, start), from_wall(piece, end)
    )


def from_wall(wall, point):
    """How far along a wall a point is, and how far aside, both times the wall's length so as to be exact."""
    (x, y), (to_x, to_y) = wall.ends
    across, up = point[0] - x, point[1] - y
    return across * (to_x - x) + up * (to_y - y), up * (to_x - x) - across * (to_y - y)


def points_along(start, end, steps):
    return [
        tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        for step in range(steps + 1)
    ]


class Referee:
    """Replays a record, and fails at the first thing that the rules forbid."""

    def __init__(self, match, result):
        self.rules, self.result, self.record = match.edition.rules, result, result.record
        self.might = match.edition.key == "might"
        self.models, self.terrain = self.record.figures, self.record.field.terrain
        self.lines = [
            match.armies[m.side].units[result.sides[m.side].units[m.unit].row].figures[m.line]
            for m in self.models
        ]
        self.at, self.kind_of = {}, self.record.field.kind_of
        self.twists = match.scenario.twists if match.scenario else ()
        self.pins, self.seen, self.used = Counter(), Counter(), Counter()

    def check(self):
        """Returns a count of the kinds of thing that happened."""
        self.set_up(0)
        for turn in self.record.turns:
            self.set_up(turn.number)
            self.in_force = [twist for twist in self.twists if twist.from_turn <= turn.number]
            self.moved, self.rallied, self.fired, self.stages = set(), set(), {}, []
            for event in turn.events:
                getattr(self, f"on_{type(event).__name__.lower()}")(event)
            assert self.at == turn.standing
            assert len(set(self.at.values())) == len(self.at)
            assert self.stages[0].number == turn.first or any(model.arrives for model in self.models)
        for side, outcome in enumerate(self.result.sides):
            left = [m for n, m in enumerate(self.models) if n in self.at or m.arrives > self.result.turns]
            assert outcome.figures - outcome.lost == sum(model.side == side for model in left)
            assert sum(unit.killed for unit in outcome.units) == self.result.sides[1 - side].lost
        return self.seen

    def set_up(self, turn):
        for number, at in self.record.set_up_in(turn).items():
            assert self.record.field.zones[self.models[number].side != self.result.attacker].area.holds(*at)
            assert not any(self.kind_of(piece).impassable and piece.area.holds(*at) for piece in self.terrain)
            self.at[number] = at
            self.seen["arrived"] += bool(turn)

    def on_road(self, point):
        roads = (piece.area for piece in self.terrain if piece.kind == "road")
        return any(road.holds(*(math.floor(one) + 0.5 for one in point)) for road in roads)

    def slows(self, piece, start, end):
        """A river does not, where a road crosses it."""
        if piece.kind == "river":
            return any(piece.area.holds(*at) and not self.on_road(at) for at in points_along(start, end, 50))
        return self.kind_of(piece).slows

    def kind(self, figure):
        return self.rules.types[self.lines[figure].stats["type"]]

    def move_of(self, figure):
        line = self.lines[figure]
        usual = self.rules.move if self.might else self.kind(figure).move
        extra = sum(self.rules.effects[name].get("move", 0) for name in line.special_rules)
        return (usual if line.stats["move"] is None else line.stats["move"]) + extra

    def on_turnstage(self, event: TurnStage):
        steps = [stage.number for stage in self.stages if stage.kind == "step"]
        assert not steps or (event.kind == "step" and event.number < steps[-1])
        self.stages.append(event)
        self.removing = False

    def on_moved(self, event: Moved):
        figure, start, end, manner = event
        distance, field = math.dist(start, end), self.record.field
        assert start == self.at[figure]
        assert 0 < end[0] < field.width
        assert 0 < end[1] < field.depth
        crossed = [piece for piece in self.terrain if meets(piece, start, end)]
        assert not any(self.kind_of(piece).impassable and piece.area.holds(*end) for piece in self.terrain)
        bonus = sum(twist.road_bonus for twist in self.in_force)
        bonus *= all(map(self.on_road, points_along(start, end, 2)))
        if any(self.rules.effects[name].get("flies") for name in self.lines[figure].special_rules):
            assert not any(piece.kind in SOLID and piece.area.holds(*end) for piece in crossed)
            self.seen["flew over"] += bool(crossed)
            crossed, bonus = [], 0
        if manner == "falls back":
            assert distance <= self.rules.push_back + 0.5
        elif manner != "steps aside":
            assert self.stages[-1].kind != "step"
            assert self.stages[-1].number == self.models[figure].side
            assert figure not in self.moved | self.rallied
            assert not self.pins[figure]
            self.moved.add(figure)
            rough = any(self.slows(piece, start, end) for piece in crossed)
            share = self.rules.rough_share if not self.might and rough and self.kind(figure).slowed else 1
            assert distance <= self.move_of(figure) * share + bonus + 1e-9
            assert not any(self.kind_of(piece).impassable for piece in crossed)
            self.seen["sped"] += distance > self.move_of(figure)
            assert manner == "moves" or (manner == "rams") == self.models[figure].large
            for piece in (piece for piece in crossed if piece.kind in SOLID):
                assert not self.models[figure].large
                assert piece.area.holds(*start) or piece.area.holds(*end)
        if manner == "moves":
            foes = (
                at for other, at in self.at.items() if self.models[other].side != self.models[figure].side
            )
            assert all(math.dist(end, at) > TOUCHING for at in foes)
        self.at[figure] = end
        self.seen[manner] += 1

    def view(self, start, end):
        """Whether the target is in sight, and its position."""
        crossed = [piece for piece in self.terrain if meets(piece, start, end)]
        visible = not any(
            self.kind_of(piece).hides and not (piece.area.holds(*start) or piece.area.holds(*end))
            for piece in crossed
        )
        visible &= all(math.dist(start, end) <= twist.sight for twist in self.in_force if twist.sight)
        for piece in sorted(self.terrain, key=lambda piece: piece.kind not in SOLID):
            gives = piece.kind if piece.kind in SOLID else piece.cover or self.kind_of(piece).gives
            if piece.area.holds(*end) and piece.kind != "wall" and gives != "open":
                return visible, gives
        for wall in (piece for piece in crossed if piece.kind == "wall"):
            (along, aside), length = from_wall(wall, end), math.dist(*wall.ends)
            if 0 <= along <= length**2 + 1e-9 and abs(aside) <= 2 * length:
                return visible, "wall" if not self.might and "wall" in self.rules.to_hit else "cover"
        return visible, "cover" if any(twist.all_in_cover for twist in self.in_force) else "open"

    def on_shot(self, event: Shot):
        start, end = self.at[event.figure], self.at[event.target]
        (visible, position), distance = self.view(start, end), math.dist(start, end)
        assert self.models[event.figure].side != self.models[event.target].side
        self.seen[event.position] += 1
        if self.might:
            self.attack_once(event.figure)
            exposed = "close" if distance <= self.rules.close_range else "open"
            assert visible
            assert event.position == (exposed if position == "open" else "cover")
            return
        weapon, line = self.rules.weapons[event.weapon], self.lines[event.figure]
        assert self.stages[-1] == ("step", self.rules.tiers[line.stats["tier"]])
        assert not self.removing, "the dead are removed only when a step ends"
        assert visible or weapon.indirect
        assert weapon.min_range <= distance <= (weapon.range or math.inf)
        assert weapon.harms_large or not self.models[event.target].large
        if event.position in SOLID and weapon.attacks_buildings:
            assert distance <= (weapon.building_range or math.inf)
        if position == "building":
            allowed = {"building"} if weapon.attacks_buildings else set()
            assert event.position in allowed | (set() if allowed and weapon.blast else {"cover"})
        else:
            assert event.position == ("cover" if position == "open" and not visible else position)
        fired = self.fired.setdefault(event.figure, [])
        if event.shared:
            assert self.models[event.target].unit == self.models[fired[-1].target].unit
        else:
            fired.append(event)
            self.used[event.figure, event.weapon] += 1
        carried = sum(one.count for one in line.weapons if one.weapon == event.weapon)
        assert sum(shot.weapon == event.weapon for shot in fired) <= carried
        assert self.used[event.figure, event.weapon] <= (weapon.uses or math.inf) * carried
        self.seen["limited"] += bool(weapon.uses)
        assert len(fired) == 1 or self.kind(event.figure).fires_all
        self.seen["unseen"] += not visible

    def attack_once(self, figure):
        assert self.stages[-1].number == self.models[figure].side
        assert figure not in self.fired
        assert figure not in self.rallied
        assert not self.pins[figure]
        self.fired[figure] = []

    def on_fight(self, event: Fight):
        for attacker in event.attackers:
            assert math.dist(self.at[attacker], self.at[event.defender]) <= TOUCHING
            assert self.models[attacker].side != self.models[event.defender].side
            assert self.models[event.defender].large or not self.models[attacker].large
            if self.might:
                self.attack_once(attacker)
        self.seen["melee"] += 1

    def on_hurt(self, event: Hurt):
        assert event.figure in self.at
        self.pins[event.figure] = event.pins
        self.seen["hurt"] += 1

    def on_rallied(self, event: Rallied):
        assert self.pins[event.figure]
        self.pins[event.figure] -= 1
        self.rallied.add(event.figure)
        self.seen["rallied"] += 1

    def on_fell(self, event: Fell):
        assert self.models[event.figure].side != self.models[event.by].side
        del self.at[event.figure]
        self.removing = True
