"""Puts two armies under one set of rules, and says what keeps them from playing by it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitgen.core.problems import Invalid, KitgenError, Place, Problem, Problems, quoted
from kitgen.jobs.loading.combining.account import Account
from kitgen.jobs.loading.combining.armies import SIDES, combine, have_same_rules
from kitgen.web.engine.armies.checking import CheckedArmy, checked_army
from kitgen.web.engine.guides import edition_guide
from kitgen.web.engine.messages import Arguments, Json, choice, count_errors, malformed, problem_json
from kitgen.web.engine.session import Session

_WHOLE_ARMIES = (None, None)


@dataclass(frozen=True)
class Obstacle:
    """Why an army or a unit cannot be played, and the way out."""

    cause: str
    remedy: str
    way_out: Json
    """Either `link`, the army and tab where it is mended, or `whose`, the choices of whose rules hold."""

    def as_problem(self) -> Problem:
        return Problem(Place(""), self.cause, self.remedy)

    def as_json(self) -> Json:
        return problem_json(self.as_problem()) | self.way_out


def refuse_obstacles(obstacles: Sequence[Obstacle]) -> None:
    """Raise KitgenError if there are any."""
    if obstacles:
        raise KitgenError(obstacle.as_problem() for obstacle in obstacles)


def own_obstacles(army: str, checked: CheckedArmy, unit: int | None = None) -> list[Obstacle]:
    """Return what keeps an army, or just one of its units, from play under any rules."""
    name = checked.roster.name
    if not checked.rules.edition:
        cause = f"the rules that {name} follows are missing or have a mistake"
        return [Obstacle(cause, "Mend them, or choose other rules.", _link(army, "rules", "Open its rules"))]
    if unit is not None:
        causes = [] if checked.units[unit] else [f"the chosen unit of {name} has a mistake"]
    elif errors := count_errors(checked.problems):
        causes = [f"{name} has {'a mistake' if errors == 1 else f'{errors} mistakes'}"]
    else:
        causes = [] if checked.units else [f"{name} has no units"]
    remedy = "Mend what is marked." if checked.units else "Add one."
    return [Obstacle(cause, remedy, _link(army, "units", "Open the army")) for cause in causes]


def _link(army: str, tab: str, label: str) -> Json:
    return {"link": {"army": army, "tab": tab, "label": label}}


@dataclass(frozen=True)
class Terms:
    """Two armies under the rules that they meet by, or with what keeps them from meeting."""

    armies: Sequence[CheckedArmy]
    obstacles: Sequence[Obstacle]
    in_words: str = ""
    """The rules' name, and whose they are."""
    side: int | None = 0
    """Whose rules hold where they differ. None if nobody has said."""
    choices: Sequence[Json] = ()
    """Each side as a choice of whose rules hold, if that matters."""
    account: Account | None = None
    problems: Sequence[Problem] = ()
    """Warnings and notes."""

    def as_json(self) -> Json:
        """Return the keys by which an answer tells of its rules."""
        account = self.account
        return {
            "rules": "" if self.side is None else SIDES[self.side],
            "rules_choices": list(self.choices),
            "combined": account
            and {
                "sides": [
                    {"name": name, "adds": account.added_in_words(at)}
                    for at, name in enumerate(account.armies)
                ],
                "differences": [
                    {"rule": one.rule, "values": list(one.values)} for one in account.disagreements
                ],
            },
        }


class Pairing:
    """Two armies, each under its own rules, and the terms on which they can meet."""

    def __init__(self, session: Session, names: Sequence[str]) -> None:
        if len(names) != 2:
            raise malformed("armies")
        self._session, self._names = session, names
        self.own = [checked_army(session, name) for name in names]

    def check_editions(self) -> None:
        """Raise Invalid unless both are of one edition. That of faulty rules is only a guess."""
        if len({checked.edition.key for checked in self.own if checked.rules.edition}) > 1:
            sides = [
                f"{side.roster.name} is for the {edition_guide(side.edition.key)['label']} edition"
                for side in self.own
            ]
            raise Invalid(", and ".join(sides), "Choose two armies of one edition.")

    def terms(self, arguments: Arguments, units: Sequence[int | None] = _WHOLE_ARMIES) -> Terms:
        """Return the terms for the armies, or just these units, by a call's `rules` and `combine`.

        Raises Invalid if they are of different editions.
        """
        self.check_editions()
        whose = arguments.optional("rules", str)
        if whose and whose not in SIDES:
            raise malformed("rules")
        side = SIDES.index(whose) if whose else None
        sound = all(checked.rules.edition for checked in self.own)
        if not sound or have_same_rules(*(checked.army() for checked in self.own)):
            imprint = quoted(self.own[side or 0].edition.rules.imprint)
            return Terms(self.own, self._obstacles(self.own, units), imprint, side or 0)
        if not arguments.optional("combine", bool):
            house_rules_first = sorted((0, 1), key=lambda at: not self.own[at].has_rules_file)
            for at in house_rules_first if side is None else [side]:
                if terms := self._by_one_sides_rules(at, units):
                    return terms
        return self._combined(side, units)

    def _obstacles(self, armies: Sequence[CheckedArmy], units: Sequence[int | None]) -> list[Obstacle]:
        sides = zip(self._names, armies, units, strict=True)
        return [obstacle for side in sides for obstacle in own_obstacles(*side)]

    def _by_one_sides_rules(self, side: int, units: Sequence[int | None]) -> Terms | None:
        """Return both armies under this side's rules alone, or None if those lack something that is used."""
        owner = self.own[side]
        armies = [
            own if own is owner else checked_army(self._session, name, owner.rules)
            for name, own in zip(self._names, self.own, strict=True)
        ]
        if self._obstacles(armies, units):
            return None
        words = f"the rules of {owner.roster.name} ({quoted(owner.edition.rules.imprint)})"
        note = Problem(Place(""), f"the armies follow different rules, so both play by {words}", "", "note")
        choices = self._choices([own.roster.name for own in self.own])
        return Terms(armies, [], words, side, choices, problems=[note])

    def _combined(self, side: int | None, units: Sequence[int | None]) -> Terms:
        """Return both armies under what each one's rules add, and this side's where they differ."""
        problems = Problems()
        combined = combine([checked.army() for checked in self.own], side, problems)
        account, obstacles = combined.account, self._obstacles(self.own, units)
        assert account
        armies = [
            replace(
                own,
                edition=army.edition,
                roster=army.roster,
                units=[unit and names.unit(unit) for unit in own.units],
            )
            for own, army, names in zip(self.own, combined.armies, combined.renamings, strict=True)
        ]
        words = quoted(combined.edition.rules.imprint)
        choices = self._choices(account.armies) if account.differences else []
        if combined.is_undecided:
            return Terms(armies, [*obstacles, _question(account)], words, None, choices, account)
        if account.differences and side is not None:
            words += f", with the rules of {account.armies[side]} where they differ"
        return Terms(armies, obstacles, words, side, choices, account, list(problems))

    def _choices(self, names: Sequence[str]) -> list[Json]:
        imprints = (checked.edition.rules.imprint for checked in self.own)
        return [
            choice(side, imprint if name in imprint else f"{name}: {imprint}", f"As {name} has them.")
            for side, name, imprint in zip(SIDES, names, imprints, strict=True)
        ]


def _question(account: Account) -> Obstacle:
    """Return the obstacle that lists each difference, and asks whose rules to use."""
    remedy = ". ".join([*account.differences_in_words(), "Whose should hold?"])
    sides = zip(SIDES, account.armies, strict=True)
    answers = [choice(side, f"Use the rules of {name}", "") for side, name in sides]
    return Obstacle("the armies' rules differ", remedy, {"whose": answers})
