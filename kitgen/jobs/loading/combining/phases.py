"""Keeps each added phase beside the phase that it names, when several sides' rules are merged."""

from collections.abc import Mapping

from kitgen.core.edition import RulesInForce
from kitgen.core.schema.rule_tree import KeyPath, Tree
from kitgen.editions.shared.phases import SIDES
from kitgen.editions.shared.rulebook import Rulebook


def with_exact_neighbours(rules: RulesInForce) -> Tree:
    """Return the rules' values, with each phase's neighbour under its real name, however it was typed."""
    assert isinstance(rules, Rulebook)
    added = rules.values["phases"]
    places = {name: rules.turn.neighbour(added, name) for name in added}
    phases = {
        name: {side: neighbour, "text": added[name]["text"]} for name, (side, neighbour) in places.items()
    }
    return rules.values | {"phases": phases}


def neighbour_of(phase: Tree) -> tuple[str, str]:
    """Return "before" or "after", and the name of the phase that this one stands beside."""
    return next((side, phase[side]) for side in SIDES if side in phase)


def beside_new_name(phase: Tree, new_names: Mapping[KeyPath, str]) -> Tree:
    """Return a phase that names its neighbour as the merged rules do."""
    side, neighbour = neighbour_of(phase)
    return phase | {side: new_names.get(("phases", neighbour), neighbour)}
