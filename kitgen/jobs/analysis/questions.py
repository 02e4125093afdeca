"""Turns what the user typed about one action into a contest: fighters by their stats, or from a roster."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from kitgen.core.edition import Edition
from kitgen.core.problems import Invalid, Place, Problems, option, quoted, refusal
from kitgen.core.questions import Contest, FighterSpec, Outcomes, Question
from kitgen.core.roster import Figure
from kitgen.core.words import Vocabulary, comparable_form
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.armies import Army, load_armies
from kitgen.jobs.loading.combining.armies import under_one_rules
from kitgen.jobs.loading.combining.renaming import Renaming
from kitgen.jobs.loading.rules import DEFAULT_EDITION, load_rules
from kitgen.reading.files import ROSTER_SUFFIXES, TEXT_SUFFIXES

_ACTIONS = Vocabulary(
    "action", dict.fromkeys(action for source in EDITIONS.values() for action in source.actions)
)
_LONGEST_SPEC = 2_000


class Odds(dict[str, Fraction]):
    """The chance of each outcome."""

    def __init__(self, outcomes: Outcomes, wounds: dict[int, Fraction], left_out: tuple[str, ...]) -> None:
        super().__init__(outcomes)
        self.wounds = wounds
        """For one target with several wounds: the chance that it loses each number of them."""
        self.left_out = left_out
        """The fighters' special rules that are only text."""


@dataclass(frozen=True)
class ParsedQuestion:
    """One action as its edition has understood it, ready to give odds or be rolled."""

    edition: Edition
    contest: Contest
    place: Place

    def odds(self) -> Odds:
        """Return the exact odds, or raise KitgenError if they cannot be worked out."""
        try:
            return Odds(self.contest.odds(), self.contest.wounds(), self.contest.left_out)
        except Invalid as wrong:
            raise wrong.at(self.place) from None


def parse_question(
    action: str,
    attackers: Sequence[str],
    targets: Sequence[str],
    *,
    weapon: str | None = None,
    position: str | None = None,
    rules: str | Path | None = None,
    whose: str | None = None,
    problems: Problems | None = None,
) -> ParsedQuestion:
    """Read an action's attackers, targets, weapon and position as the user typed them.

    Without `rules`, a roster that a fighter comes from brings its own. Those of several are combined, and
    `whose` names the army whose rules hold where they differ.
    """
    problems = Problems() if problems is None else problems
    reader, place = _SpecReader(rules, problems), Place(action)
    attacking = tuple(reader.read(typed, Place(option("attacker"))) for typed in attackers)
    attacked = tuple(reader.read(typed, Place(option("target"))) for typed in targets)
    armies = {id(army): army for _, army in (*attacking, *attacked) if army}
    if armies:
        combined = under_one_rules(list(armies.values()), whose, problems)
        edition, renamings = combined.edition, dict(zip(armies, combined.renamings, strict=True))
    else:
        edition, renamings = load_rules(rules or DEFAULT_EDITION, problems), {}
    specs = [
        tuple(_renamed(spec, renamings[id(army)]) if army else spec for spec, army in side)
        for side in (attacking, attacked)
    ]
    if weapon and (owner := next((army for _, army in attacking if army), None)):
        weapon = renamings[id(owner)].word(weapon)
    try:
        question = Question(_ACTIONS.choose(action), specs[0], specs[1], weapon, position)
        return ParsedQuestion(edition, edition.contest(question), place)
    except Invalid as wrong:
        raise wrong.at(place) from None


def _renamed(spec: FighterSpec, renaming: Renaming) -> FighterSpec:
    """Return a roster's fighter under combined rules. Words after its name keep its own rules' meaning."""
    return FighterSpec(tuple(map(renaming.word, spec.words)), tuple(map(renaming.figure, spec.figures)))


def split_off_file(typed: str) -> tuple[str | None, str]:
    """Split "FILE:Unit" into the file and the rest, or give None and the whole if no file starts it.

    A drive letter's colon stays in the file.
    """
    for colon in re.finditer(":|$", typed):
        file = typed[: colon.start()].strip()
        is_roster = file.lower().endswith((*ROSTER_SUFFIXES, *TEXT_SUFFIXES, ".zip"))
        # Unlike Path.is_file, this never raises for a name that the system cannot hold.
        if is_roster or (colon[0] and os.path.isfile(file)):  # noqa: PTH113
            return file, typed[colon.end() :]
    return None, typed


@dataclass(frozen=True)
class _Candidate:
    """What a user may name in a roster: a unit, or one line of a mixed squad."""

    army: Army
    path: tuple[str, ...]
    """The roster's name, the unit's, and for a line its own."""
    figures: tuple[Figure, ...]


class _SpecReader:
    """Reads fighters as typed, by their stats or as FILE:Unit, and loads each file once."""

    def __init__(self, rules: str | Path | None, problems: Problems) -> None:
        self._rules, self._problems = rules, problems
        self._files: dict[str, list[_Candidate]] = {}

    def read(self, typed: str, place: Place) -> tuple[FighterSpec, Army | None]:
        """Return a fighter, and the army that it comes from, if any."""
        if len(typed) > _LONGEST_SPEC:
            raise refusal(place, f"this is over the limit of {_LONGEST_SPEC:,} characters", "Shorten it.")
        file, rest = split_off_file(typed)
        if file is None and ":" in typed:
            remedy = "Write FILE:Unit with the file's ending, such as army.yaml:Rangers."
            raise refusal(place, f"{quoted(typed)} does not start with a roster file", remedy)
        if file is None:
            return FighterSpec(_tidy_words(typed.split(","))), None
        try:
            choice, words = _match_name(self._candidates_in_file(file), rest)
        except Invalid as wrong:
            raise wrong.at(Place(file)) from None
        return FighterSpec(words, choice.figures), choice.army

    def _candidates_in_file(self, file: str) -> list[_Candidate]:
        if file not in self._files:
            loaded = load_armies([file], self._rules)
            loaded.raise_errors()
            self._problems.add(*loaded.problems)
            self._files[file] = [choice for army in loaded.armies for choice in _candidates_in_army(army)]
        return self._files[file]


def _tidy_words(parts: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(part.split()) for part in parts)))


def _candidates_in_army(army: Army) -> Iterator[_Candidate]:
    for unit in army.roster.units:
        for name in dict.fromkeys(
            [unit.name, *(f"{unit.name} {letter}".rstrip() for letter in unit.letters)]
        ):
            yield _Candidate(army, (army.roster.name, name), unit.figures)
        for figure in unit.figures:
            if figure.name != unit.name:
                yield _Candidate(army, (army.roster.name, unit.name, figure.name), (figure,))


def _match_name(choices: list[_Candidate], typed: str) -> tuple[_Candidate, tuple[str, ...]]:
    """Return the candidate that `typed` starts by naming, and the words that follow the name.

    A name may hold commas itself, so the longest that fits is taken.
    """
    named: dict[str, list[_Candidate]] = {}
    for choice in choices:
        for start in range(len(choice.path)):
            named.setdefault(comparable_form(":".join(choice.path[start:])), []).append(choice)
    parts = typed.split(",")
    for end in range(len(parts), 0, -1):
        name = ",".join(parts[:end])
        if fitting := named.get(comparable_form(name)):
            return _single_match(fitting, name), _tidy_words(parts[end:])
    known = Vocabulary("unit", dict.fromkeys(choice.path[-1] for choice in choices))
    if not parts[0].strip():
        raise Invalid("no unit is named", f"Add a colon and one of: {known.known_words_text()}.")
    near = known.nearest(parts[0])
    hint = f"Did you mean {near}? " if near else ""
    raise Invalid(f"there is no unit {quoted(parts[0])}", f"{hint}Known: {known.known_words_text()}.")


def _single_match(fitting: list[_Candidate], name: str) -> _Candidate:
    """Return which is meant of the candidates that fit a name, or raise Invalid if that is unclear."""
    as_typed = [choice for choice in fitting if choice.path[-1] == name.strip()] or fitting
    first, *others = [choice for choice in as_typed if len(choice.path) == 2] or as_typed
    if all(other.army is first.army and other.figures == first.figures for other in others):
        return first
    paths = dict.fromkeys(quoted(":".join(choice.path)) for choice in (first, *others[:5]))
    remedy = f"Write one of {', '.join(paths)}." if len(paths) > 1 else "Give each a name of its own."
    raise Invalid(f"{quoted(name)} fits more than one unit or line", remedy)
