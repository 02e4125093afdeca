"""Says what played games take for granted."""

from kitgen.core.numbers import format_inches
from kitgen.core.play.game import Pairing
from kitgen.core.play.scenario import WIN_ON_LOSSES, WIN_ON_POINTS, Scenario
from kitgen.core.words import count_with_noun, list_in_words
from kitgen.editions.shared.game import varied_terrain
from kitgen.editions.shared.game.ground import BEHIND_A_WALL
from kitgen.editions.shared.rulebook import Rulebook


def assumptions(rules: Rulebook, pairing: Pairing, turns: int, width: int, own: list[str]) -> list[str]:
    """Return the assumptions as sentences, with the edition's `own`. `width` is a table's without a map."""
    style, unplayed = list_in_words(dict.fromkeys(pairing.tactics), "against"), _unplayed(rules, pairing)
    return [
        _table_in_words(pairing, width),
        f"A game lasts up to {count_with_noun(turns, 'turn')}. {_victory_in_words(pairing.scenario)}",
        f"Both sides play {style} tactics: they use cover, close to their best range, charge when that pays, "
        "take objectives in time, and press when they are losing.",
        "Woods, hills and buildings block sight through them. Woods, craters, ruins and buildings give "
        f"cover, as does a wall within {format_inches(BEHIND_A_WALL)} of the target.",
        f"Bases are {format_inches(1)} wide, move in straight lines, and block neither sight nor movement. "
        "Fliers land after each move, and use cover like anyone else.",
        *own,
        *([f"These rules are only text, and are not played: {list_in_words(unplayed)}."] if unplayed else []),
    ]


def _unplayed(rules: Rulebook, pairing: Pairing) -> list[str]:
    specials = (name for army in pairing.armies for unit in army.units for name in unit.all_special_rules)
    clauses = pairing.scenario.special_rules if pairing.scenario else ()
    return [
        *rules.text_only_rules(specials),
        *(clause.name or clause.text for clause in clauses if not clause.twist),
        *(f"the text of {clause.name}" for clause in clauses if clause.twist and clause.text),
        *(name for phase in rules.values["game_rules"].values() for name in phase),
        *(f"the {phase.name} phase" for phase in rules.order_of_play if phase.text),
    ]


def _table_in_words(pairing: Pairing, width: int) -> str:
    scenario = pairing.scenario
    attacker = scenario.attacker_index(pairing.armies) if scenario else None
    if attacker is not None:
        roles = f"{pairing.armies[attacker].name} attacks, and deploys second."
    elif scenario and (scenario.map or scenario.win_by == "breakthrough"):
        roles = "Each army is the attacker in about half of the games."
    else:
        roles = "The sides take turns to deploy a unit."
    if scenario and scenario.map:
        return f"The table is the scenario's map. {roles}"
    return (
        f"The table is {format_inches(width)} by {format_inches(varied_terrain.DEPTH)}, with one of "
        f"{varied_terrain.TABLES} layouts of terrain that are the same for both sides. {roles}"
    )


def _victory_in_words(scenario: Scenario | None) -> str:
    if scenario is None:
        return WIN_ON_POINTS
    words = scenario.victory_in_words() or WIN_ON_LOSSES
    unplayed = scenario.objectives and not scenario.win_by
    return f"{words} The scenario's objectives are only text, since it has no win_by." if unplayed else words
