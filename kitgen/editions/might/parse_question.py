"""Turns a user's question into an attack."""

import re
from collections import Counter

from kitgen.core.problems import Invalid, option
from kitgen.core.questions import Question, Spec, check_size
from kitgen.core.words import Vocabulary
from kitgen.editions.might.profile import ACTIONS, MIGHT, Attack, Fighter, Profile, profile_of
from kitgen.editions.might.rules.model import SITUATIONS, Rules, State

POSITION_WORDS = Vocabulary("position", SITUATIONS, {"open": ["in the open"], "cover": ["in cover"]})


def pose(rules: Rules, question: Question) -> Attack:
    if question.action not in ACTIONS:
        raise Invalid(f"the Might edition has no {question.action} attack", "Ask about shoot or melee.")
    if question.action == "melee" and question.position:
        raise Invalid("range and cover play no part in melee", f"Leave out {option('position')}.")
    attackers, targets = (
        _fighters(rules, question.attackers, "attacker"),
        _fighters(rules, question.targets, "target"),
    )
    check_size(len(attackers), [len(targets)])
    situation = POSITION_WORDS.choose(question.position or "open") if question.action == "shoot" else None
    return Attack(attackers, targets, situation)


def _fighters(rules: Rules, specs: tuple[Spec, ...], role: str) -> tuple[Fighter, ...]:
    if not specs:
        raise Invalid(f"no {role} is given", f"Add {option(role)} with its Might, such as 12.")
    fighters: list[tuple[str, Profile, State]] = []
    for spec in specs:
        count, words = spec.count_and_words()
        numbers = [
            match[1] for word in words if (match := re.fullmatch(r"(?:might ?)?(-?[0-9.]+)", word, re.I))
        ]
        state = _state(rules, [word for word in words if not re.search("[0-9]", word) or not numbers])
        if len(numbers) + bool(spec.figures) != 1 or len(numbers) < sum(
            bool(re.search("[0-9]", w)) for w in words
        ):
            raise Invalid(f"the {role} needs exactly one Might", "Write it like 12, or 12,pinned,x3.")
        if count and len(spec.figures) > 1:
            raise Invalid("a count cannot apply to a mixed squad", "Name one of its lines instead.")
        lines = [(figure.name, profile_of(rules, figure), figure.count) for figure in spec.figures]
        for name, profile, usual in lines or [(role.title(), Profile(MIGHT.parse(numbers[0])), 1)]:
            fighters += [(name, profile, state)] * (count or usual)
    totals, seen = Counter(name for name, _, _ in fighters), Counter[str]()
    named = []
    for name, profile, state in fighters:
        seen[name] += 1
        named.append(Fighter(profile, f"{name} {seen[name]}" if totals[name] > 1 else name, state))
    return tuple(named)


def _state(rules: Rules, words: list[str]) -> State:
    states = {state.name: state for state in rules.states}
    known = Vocabulary("state", states, {"wounded_pinned": ["pinned wounded", "wounded and pinned"]})
    return states[known.choose(" ".join(words))] if words else State()
