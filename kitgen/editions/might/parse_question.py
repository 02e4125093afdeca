"""Turns a user's question into an attack."""

import re
from collections import Counter
from collections.abc import Iterable

from kitgen.core.problems import Invalid, option
from kitgen.core.questions import FighterSpec, Question, check_question_size
from kitgen.core.roster import Figure
from kitgen.core.words import Vocabulary
from kitgen.editions.might.profile import (
    ACTIONS,
    MIGHT,
    Attack,
    Fighter,
    Profile,
    effects_of,
    might_of,
)
from kitgen.editions.might.rules.model import FRESH, SITUATIONS, MightRules, State

POSITION_WORDS = Vocabulary("position", SITUATIONS, {"open": ["in the open"], "cover": ["in cover"]})


def action_for(rules: MightRules, question: Question) -> Attack:
    """Return the attack that a question asks about. Raises Invalid if it makes no sense under these rules."""
    if question.action not in ACTIONS:
        raise Invalid(f"the Might edition has no {question.action} attack", "Ask about shoot or melee.")
    if question.action == "melee" and question.position:
        raise Invalid("range and cover play no part in melee", f"Leave out {option('position')}.")
    attackers, targets = (
        _read_fighters(rules, question.attackers, "attacker"),
        _read_fighters(rules, question.targets, "target"),
    )
    check_question_size(len(attackers), [len(targets)])
    situation = POSITION_WORDS.choose(question.position or "open") if question.action == "shoot" else None
    return Attack(attackers, targets, situation)


def _read_fighters(rules: MightRules, specs: tuple[FighterSpec, ...], role: str) -> tuple[Fighter, ...]:
    """Return one side's fighters one by one, numbered where they share a name."""
    if not specs:
        raise Invalid(f"no {role} is given", f"Add {option(role)} with its Might, such as 12.")
    fighters: list[tuple[str, Profile, State]] = []
    for spec in specs:
        count, words = spec.count_and_words()
        mights, specials, markers = _classify_words(rules, words)
        if len(mights) != (0 if spec.figures else 1):
            raise Invalid(f"the {role} needs exactly one Might", "Write it like 12, or 12,pinned,x3.")
        if count and len(spec.figures) > 1:
            raise Invalid("a count cannot apply to a mixed squad", "Name one of its lines instead.")
        for figure in spec.figures or [Figure(role.title(), 1, {"might": MIGHT.parse(mights[0])})]:
            profile = Profile(might_of(figure), effects=effects_of(rules, (*figure.special_rules, *specials)))
            fighters += [(figure.name, profile, _read_state(rules, profile, markers))] * (
                count or figure.count
            )
    totals, seen = Counter(name for name, _, _ in fighters), Counter[str]()
    named = []
    for name, profile, state in fighters:
        seen[name] += 1
        named.append(Fighter(profile, f"{name} {seen[name]}" if totals[name] > 1 else name, state))
    return tuple(named)


def text_only_rules(rules: MightRules, question: Question) -> tuple[str, ...]:
    """Return the special rules of the question's fighters that change no dice."""
    names = []
    for spec in (*question.attackers, *question.targets):
        names += [name for figure in spec.figures for name in figure.special_rules]
        names += _classify_words(rules, spec.count_and_words()[1])[1]
    return rules.text_only_rules(names)


def _classify_words(rules: MightRules, words: list[str]) -> tuple[list[str], list[str], list[str]]:
    """Sort typed words into Mights, special rules, and the rest, which should name markers."""
    mights, specials, markers = [], [], []
    known, states = Vocabulary("special rule", rules.effects), _state_vocabulary(rules.states)
    for word in words:
        if number := re.fullmatch(r"(?:might ?)?(-?[0-9.]+)", word, re.I):
            mights.append(number[1])
        elif not states.find(word) and (special := known.find(word)):
            specials.append(special)
        else:
            markers.append(word)
    return mights, specials, markers


def _state_vocabulary(states: Iterable[State], others: Iterable[str] = ()) -> Vocabulary:
    names = [*(state.name for state in states), *others]
    return Vocabulary(
        "word" if others else "state", names, {"wounded_pinned": ["pinned wounded", "wounded and pinned"]}
    )


def _read_state(rules: MightRules, profile: Profile, words: list[str]) -> State:
    """Return the state that the words name, or fresh if there are none."""
    states, typed = (
        {state.name: state for state in rules.states_below(profile.wounds(rules))},
        " ".join(words),
    )
    if name := _state_vocabulary(states.values()).find(typed or FRESH.name):
        return states[name]
    raise _state_vocabulary(states.values(), rules.effects).unknown(typed)
