"""The operations that give one unit's exact odds against another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from kitgen.core.edition import Edition
from kitgen.core.numbers import format_chance, format_tenths
from kitgen.core.problems import Invalid, Place, Problem
from kitgen.core.questions import Question
from kitgen.core.words import capitalise_first, key_as_words, list_in_words, title
from kitgen.web.engine.armies.checking import CheckedArmy, checked_army
from kitgen.web.engine.guides import edition_guide
from kitgen.web.engine.messages import Arguments, Gone, Json, choice, malformed, problem_json
from kitgen.web.engine.play.attacks import (
    Attack,
    Loadout,
    armed_with,
    best_loadouts,
    loadouts_of,
    mean,
    work_out,
)
from kitgen.web.engine.play.casualties import marks_in_play
from kitgen.web.engine.play.fighters import Fighters, pins_stop_attacks
from kitgen.web.engine.play.pairing import Pairing
from kitgen.web.engine.session import Session

_ROLES = ("attacker", "target")
_CHOOSE_ANOTHER = "Choose another unit, weapon or action."
_NO_ODDS: Json = {"about": "", "headline": "", "basis": [], "lines": [], "outcomes": []}


def odds_choices(session: Session, arguments: Arguments) -> Json:
    """Return the actions and positions that may be asked about under an army's rules."""
    edition = checked_army(session, arguments.text("army")).edition
    return {
        "actions": [
            choice(key, action_guide["label"], action_guide["help"], positions="positions" in action_guide)
            for key, action_guide in edition_guide(edition.key)["actions"].items()
        ],
        "positions": _position_choices(edition),
    }


def _position_choices(edition: Edition) -> list[Json]:
    return [choice(word, title(word)) for word in edition.positions.words]


def unit_odds(session: Session, arguments: Arguments) -> Json:
    """Return the odds of one unit's action against another, and what they were made from.

    If there can be none, the answer has `problems`, and still the choices that may lead to some.
    """
    sides = [Arguments(arguments.required(role, dict)) for role in _ROLES]
    pairing = Pairing(session, [side.text("army") for side in sides])
    pairing.check_editions()
    units = [_unit_index(checked, side) for checked, side in zip(pairing.own, sides, strict=True)]
    terms = pairing.terms(arguments, units)
    pair = terms.armies
    edition = pair[0].edition
    positions, wanted = _position_choices(edition), arguments.optional("position", str)
    answer: Json = {
        **_NO_ODDS,
        **terms.as_json(),
        "positions": positions,
        "position": next((one for one in positions if one["value"] == wanted), positions[0])["value"],
        "weapons": [],
        "weapon": "",
        "has_casualties": False,
        "problems": [obstacle.as_json() for obstacle in terms.obstacles],
    }
    if answer["problems"]:
        return answer
    fighters, marked = _fighters(session, arguments, sides, pair, units)
    key, actions = arguments.optional("action", str) or "shoot", edition_guide(edition.key)["actions"]
    if key not in actions:
        raise malformed("action")
    carried = {weapon.weapon: None for one in fighters[0].survivors for weapon in one.line.guns}
    weapons = [choice(key_as_words(one), title(one)) for one in carried if one and "weapons" in actions[key]]
    weapon = next((one["value"] for one in weapons if one["value"] == arguments.given.get("weapon")), "")
    answer |= {"weapons": weapons, "weapon": weapon, "has_casualties": marked}
    question = Question(
        key, (), (), weapon or None, answer["position"] if "positions" in actions[key] else None
    )
    try:
        odds = _odds(edition, question, actions[key], fighters)
    except Invalid as wrong:
        return answer | {"problems": [problem_json(Problem(Place(""), wrong.cause, _CHOOSE_ANOTHER))]}
    attacker, target = (f"{one.name} ({army.roster.name})" for one, army in zip(fighters, pair, strict=True))
    basis = [f"By {terms.in_words}.", *odds["basis"]]
    if marked and arguments.given.get("casualties") is False:
        basis.append("At full strength: the ticked casualties are left out.")
    return answer | odds | {"about": f"{attacker} against {target}", "basis": basis}


def _unit_index(checked: CheckedArmy, side: Arguments) -> int:
    """Return the place of the unit that a side names by its id or index. Raises Gone."""
    index = checked.draft.unit_index(side.given.get("unit"))
    if index is None:
        raise Gone(f"the chosen unit is no longer in {checked.roster.name}", "Choose another.")
    return index


def _fighters(
    session: Session,
    arguments: Arguments,
    sides: Sequence[Arguments],
    pair: Sequence[CheckedArmy],
    units: Sequence[int],
) -> tuple[list[Fighters], bool]:
    """Return the attacker and the target, and whether either has casualties, counted or not."""
    fighters, marked = [], False
    for side, checked, index in zip(sides, pair, units, strict=True):
        unit, copy = checked.units[index], side.optional("copy", int) or 0
        if not unit or not 0 <= copy < unit.copies:
            raise Gone(
                f"the chosen copy of the unit is no longer in {checked.roster.name}", "Choose another."
            )
        hurt = Fighters.of(checked, index, copy, marks_in_play(session, side.text("army"), checked))
        marked = marked or bool(hurt.losses_in_words())
        counted = arguments.given.get("casualties") is not False
        fighters.append(hurt if counted else Fighters.of(checked, index, copy, {}))
    return fighters, marked


def _odds(edition: Edition, question: Question, action: Json, whole: Sequence[Fighters]) -> Json:
    """Put the fighters into the question, and word its answer. Raises Invalid if it has none."""
    attacker, target = _taking_part(edition, action, whole)
    question = replace(question, attackers=attacker.specs(), targets=target.specs())
    basis: list[str] = []
    if "weapons" in action and not question.weapon:
        attack, weapons, basis = _best_attack(edition, question, attacker, target)
    else:
        attack, weapons = work_out(edition, question, attacker, target), question.weapon or ""
    what, *assumptions = attack.contest.describe()
    wounds = [
        f"It loses {lost} of its wounds: {format_chance(chance)}."
        for lost, chance in attack.wounds_lost.items()
        if lost and chance
    ]
    left_out = attack.contest.left_out
    headline = _headline(attack)
    return {
        "headline": capitalise_first(f"{weapons}: {headline}" if weapons else headline),
        "basis": [*basis, *_casualty_notes(edition, whole, target)],
        "lines": [
            f"{capitalise_first(what)}.",
            *assumptions,
            *wounds,
            *([f"Left out, as only text: {list_in_words(left_out)}."] if left_out else []),
        ],
        "outcomes": [
            {"label": title(name), "chance": float(chance), "text": format_chance(chance)}
            for name, chance in attack.outcomes.items()
            if chance
        ],
    }


def _taking_part(edition: Edition, action: Json, whole: Sequence[Fighters]) -> list[Fighters]:
    """Return the figures of each side that take part in an action. Raises Invalid if a side has none."""
    for side in whole:
        if not side.survivors:
            raise Invalid(f"every figure of {side.name} is ticked off as a casualty", "")
    attacker, target = whole
    if pins_stop_attacks(edition.rules) and not (attacker := attacker.unpinned()).survivors:
        raise Invalid(f"every figure left in {attacker.name} is pinned, and cannot attack", "")
    sides = zip(_ROLES, (attacker, target), strict=True)
    return [side.one_figure() if role in action.get("alone", ()) else side for role, side in sides]


def _best_attack(
    edition: Edition, question: Question, attacker: Fighters, target: Fighters
) -> tuple[Attack, str, list[str]]:
    """Return the attack with each line's best weapon, those weapons' names, and notes on the choice."""
    lines = [spec.figures[0] for spec in question.attackers]
    options = [loadouts_of(edition, question, line) for line in lines]
    loadouts, attack, compared_all = best_loadouts(
        options, lambda loadouts: work_out(edition, armed_with(question, loadouts), attacker, target)
    )
    notes = [
        f"Best for {line.name}, if in range: {_weapon_names([chosen])}, "
        f"rather than {_weapon_names([one for one in offered if one != chosen], 'or')}."
        for line, offered, chosen in zip(lines, options, loadouts, strict=True)
        if len(offered) > 1 and any(attack.worth)
    ]
    if not compared_all:
        notes.append("Not every choice of weapons could be compared, so another may be better.")
    every_weapon = [loadout for offered in options for loadout in offered]
    return attack, _weapon_names(loadouts if any(attack.worth) else every_weapon), notes


def _weapon_names(loadouts: Sequence[Loadout], joiner: str = "and") -> str:
    names = (key_as_words(str(weapon.weapon)) for loadout in loadouts for weapon in loadout)
    return list_in_words(dict.fromkeys(names), joiner)


def _casualty_notes(edition: Edition, whole: Sequence[Fighters], target: Fighters) -> Iterator[str]:
    """Say which casualties were counted, and which marks the odds could not take in."""
    if losses := [words for side in whole if (words := side.losses_in_words())]:
        yield f"Casualties are counted: {'; '.join(losses)}."
    if pins_stop_attacks(edition.rules) and whole[0].unpinned() != whole[0]:
        yield "Pinned figures do not attack."
    if len(target.survivors) > 1 and any(one.marks.wounds and not one.state for one in target.survivors):
        yield "The wounded targets are taken as unhurt, since wounds can be counted only on a lone figure."


def _headline(attack: Attack) -> str:
    """Sum up the odds in one sentence: the chance to kill, or else the likeliest outcome."""
    if not attack.kills:
        name = max(attack.outcomes, key=attack.outcomes.__getitem__)
        return f"most likely: {key_as_words(name)}, at {format_chance(attack.outcomes[name])}."
    any_killed = sum(attack.kills.values(), Fraction(0))
    if not any_killed:
        return "it cannot kill this target in one attack."
    if attack.targets == 1:
        return f"{format_chance(any_killed)} to kill it."
    average = format_tenths(mean(attack.kills))
    return f"{format_chance(any_killed)} to kill at least one, and {average} on average."
