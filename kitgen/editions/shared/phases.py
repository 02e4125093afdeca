"""The phases that a club adds to the turn: their keys, their checks and their order of play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kitgen.core.problems import Problems, quoted
from kitgen.core.schema.fields import Field, Record
from kitgen.core.schema.rule_tree import Catalogue, Removable, RuleTree, Tree
from kitgen.core.schema.value_types import TEXT, FreeText
from kitgen.core.words import Vocabulary, key_as_words, list_in_words

Side = Literal["before", "after"]
SIDES: tuple[Side, Side] = ("before", "after")

_NEIGHBOUR = Removable(FreeText(one_line=True, longest=80))
_PHASE = Record(
    "a phase",
    [
        Field("before", _NEIGHBOUR, "The phase that it comes just before."),
        Field("after", _NEIGHBOUR, "The phase that it comes just after."),
        Field("text", TEXT, "What happens in it.", required=True),
    ],
)
PHASES_FIELD = Field(
    "phases",
    Catalogue("phase", _PHASE, free_names=True),
    "Your own phases of the turn. Each is a text, before or after another phase.",
)


class Phase(NamedTuple):
    """One phase of the turn. One of the edition's own has no text."""

    name: str
    text: str = ""


@dataclass(frozen=True)
class Turn:
    """An edition's own phases, in order, among which a club places its own."""

    phases: tuple[str, ...]
    other_names: Mapping[Side, Mapping[str, list[str]]]
    """What else a file may call a phase, such as the part that starts it or the part that ends it."""

    def neighbour(self, added: Tree, name: str) -> tuple[Side, str | None]:
        """Return on which side of which phase an added one stands. The phase is None if there is no such."""
        side: Side = "before" if added[name].get("before") else "after"
        typed = added[name].get(side) or ""
        return side, Vocabulary("phase", added).find(typed) or self._own(side).find(typed)

    def order_of_play(self, added: Tree) -> list[Phase]:
        """Return the whole turn. Phases that ask for the same place keep the order of their file."""
        places = {name: self.neighbour(added, name) for name in added}

        def with_neighbours(phase: Phase) -> Iterator[Phase]:
            yield from beside("before", phase)
            yield phase
            yield from beside("after", phase)

        def beside(side: Side, phase: Phase) -> Iterator[Phase]:
            for name, place in places.items():
                if place == (side, phase.name):
                    yield from with_neighbours(Phase(name, added[name]["text"]))

        return [phase for name in self.phases for phase in with_neighbours(Phase(name))]

    def check(self, tree: RuleTree, problems: Problems) -> None:
        """Report each added phase that has no place in the turn."""
        added, in_circles = tree.values["phases"], set[str]()
        for name, phase in added.items():
            side, neighbour = self.neighbour(added, name)
            place = tree.place("phases", name)
            if Vocabulary("phase", self.phases).find(name):
                cause = f"the turn has a phase {quoted(name)} already"
                remedy = "Give yours another name, or add your text to the game’s phase under game_rules."
            elif phase.get("before") and phase.get("after"):
                cause = f"the phase {quoted(name)} has both 'before' and 'after'"
                remedy = "Keep one. If the other is in the rules that these extend, set it to null."
            elif not phase.get(side):
                cause = f"the phase {quoted(name)} has no place in the turn"
                remedy = f"Give it 'before' or 'after', such as 'after: {key_as_words(self.phases[-1])}'."
            elif neighbour is None:
                place = tree.place("phases", name, side)
                cause = f"{quoted(name)} comes {side} {quoted(phase[side])}, and the turn has no such phase"
                known = [*map(key_as_words, self.phases), *(other for other in added if other != name)]
                near = Vocabulary("phase", known).nearest(phase[side])
                remedy = (f"Did you mean {near}? " if near else "") + f"Name {list_in_words(known, 'or')}."
            elif name not in in_circles and (circle := self._circle_from(added, name)):
                in_circles.update(circle)
                place = tree.place("phases", name, side)
                steps = "".join(f"{one} comes {self.neighbour(added, one)[0]} " for one in circle[:1])
                steps += "".join(f"{one}, which comes {self.neighbour(added, one)[0]} " for one in circle[1:])
                cause = f"the phases go round in a circle: {steps}{name}"
                own = list_in_words(map(key_as_words, self.phases), "or")
                remedy = f"Put {quoted(name)} before or after {own}."
            else:
                continue
            problems.error(place, cause, remedy)

    def _own(self, side: Side) -> Vocabulary:
        return Vocabulary("phase", self.phases, self.other_names[side])

    def _circle_from(self, added: Tree, start: str) -> list[str]:
        """Return the phases that lead from this one back to it, or none if they do not."""
        circle = [start]
        while (onward := self.neighbour(added, circle[-1])[1]) in added and onward not in circle:
            circle.append(str(onward))
        return circle if onward == start else []
