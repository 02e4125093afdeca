"""The ready shapes of a new campaign."""

from typing import NamedTuple

from kitgen.web.engine.saving.plain import Plain

_SIDES = ("Red", "Blue")
_ENDINGS = {"Victory for Red": "Red", "Victory for Blue": "Blue", "An uneasy truce": ""}


class Shape(NamedTuple):
    label: str
    help: str
    battles: tuple[tuple[str, str, str, str], ...]
    """Each one's name and attacker, and where a Red and a Blue victory lead."""
    points: tuple[int, ...] = ()

    def values(self) -> dict[str, Plain]:
        """Return its sides, battles and endings as a file has them."""
        battles = [
            {"name": name, "attacker": attacker, "points": "".join(map(str, self.points[at : at + 1]))}
            | {"next": dict(zip(_SIDES, links, strict=True))}
            for at, (name, attacker, *links) in enumerate(self.battles)
        ]
        reached = {to for battle in self.battles for to in battle[2:]}
        endings = [{"name": name, "winner": winner} for name, winner in _ENDINGS.items() if name in reached]
        return {
            "sides": [{"name": name, "colour": name.lower()} for name in _SIDES],
            "battles": list(map(_filled, battles)),
            "endings": list(map(_filled, endings)),
        }


def _filled(record: Plain) -> Plain:
    return {key: value for key, value in record.items() if value}


SHAPES = {
    "ladder": Shape(
        "Ladder",
        "Five battles in a row, each larger than the last. The last decides the war.",
        (
            ("First contact", "", "The raid", "The raid"),
            ("The raid", "Red", "The reprisal", "The reprisal"),
            ("The reprisal", "Blue", "The big push", "The big push"),
            ("The big push", "Red", "The reckoning", "The reckoning"),
            ("The reckoning", "", "Victory for Red", "Victory for Blue"),
        ),
        (200, 300, 400, 500, 600),
    ),
    "tug": Shape(
        "Tug of war",
        "Five places between two capitals. Each win pushes the front one step.",
        (
            ("The border", "", "The eastern road", "The western road"),
            ("The eastern road", "Red", "The eastern capital", "The border"),
            ("The western road", "Blue", "The border", "The western capital"),
            ("The eastern capital", "Red", "Victory for Red", "The eastern road"),
            ("The western capital", "Blue", "The western road", "Victory for Blue"),
        ),
    ),
    "branching": Shape(
        "Branching",
        "Three games, each chosen by the last one’s winner, and three endings.",
        (
            ("The landing", "Red", "The breakout", "The counterattack"),
            ("The breakout", "Red", "The citadel", "The crossroads"),
            ("The counterattack", "Blue", "The crossroads", "The beachhead"),
            ("The citadel", "Red", "Victory for Red", "An uneasy truce"),
            ("The crossroads", "", "Victory for Red", "Victory for Blue"),
            ("The beachhead", "Blue", "An uneasy truce", "Victory for Blue"),
        ),
    ),
}
