"""The story and terms of one game."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import HOLDING_RANGE, ROLES, Battlefield
from kitgen.core.play.table_checks import standing_room
from kitgen.core.play.twist_words import Cast, twist_in_words
from kitgen.core.play.twists import Twist
from kitgen.core.problems import Place, Problem, quoted
from kitgen.core.roster import Roster
from kitgen.core.words import comparable_form, count_with_noun

VICTORIES = ("losses", "points", "markers", "breakthrough")
WIN_ON_LOSSES = "The side that has lost the smaller share of its figures wins. Equal shares draw."
WIN_ON_POINTS = "The side that has destroyed the larger share of the enemy’s points wins. Equal shares draw."
_ROOM_FOR_A_FIGURE = 2
"""The square inches that a figure needs in its zone."""


@dataclass(frozen=True, slots=True)
class Clause:
    """One objective, step of the set-up or special rule."""

    name: str
    """Printed in bold before the text; may be empty."""
    text: str
    place: Place
    twist: Twist | None = None
    """A special rule's effects, if it is more than text."""


def _as_sentence(text: str) -> str:
    """Return a text with a full stop, if it ends in a word, so that more can follow it."""
    text = text.rstrip()
    return f"{text}." if text[-1:].isalnum() else text


@dataclass(frozen=True)
class Scenario:
    """A scenario file, read and checked."""

    title: Clause
    story: tuple[Clause, ...] = ()
    objectives: tuple[Clause, ...] = ()
    set_up: tuple[Clause, ...] = ()
    special_rules: tuple[Clause, ...] = ()
    turns: int | None = None
    map: Battlefield | None = None
    attacker: Clause | None = None
    """Its text is an army's name."""
    defender: Clause | None = None
    win_by: str | None = None
    """One of VICTORIES. Where the file names none, losses decide."""
    units_through: int | None = None
    """How many units make a breakthrough."""

    def printed_texts(self) -> Iterator[tuple[Place, str, str]]:
        """Yield each of the user's texts that will be printed, after its place and the name it belongs to."""
        for clause in (self.title, *self.story, *self.objectives, *self.set_up, *self.special_rules):
            yield clause.place, self.title.text, f"{clause.name} {clause.text}"
        if self.map:
            for piece in self.map.terrain:
                yield piece.place, self.title.text, f"{piece.name} {piece.cover}"
            for marker in self.map.markers:
                yield marker.place, self.title.text, marker.name

    def attacker_index(self, armies: Sequence[Roster]) -> int | None:
        """Return the index of the army that attacks, or None if the names do not settle it."""
        votes = {
            side if role == 0 else 1 - side
            for role, role_holder in enumerate((self.attacker, self.defender))
            for side, army in enumerate(armies)
            if role_holder and comparable_form(role_holder.text) == comparable_form(army.name)
        }
        return votes.pop() if len(votes) == 1 else None

    @property
    def twists(self) -> tuple[Twist, ...]:
        return tuple(clause.twist for clause in self.special_rules if clause.twist)

    @property
    def has_roles(self) -> bool:
        """Whether it may matter who attacks: the scenario says who does, or has terms that could."""
        rules = (rule for rule in self.special_rules if rule.text or not rule.twist)
        own_words = (*self.story, *self.objectives, *self.set_up, *rules)
        return bool(self.attacker or self.defender or own_words or self._has_one_sided_terms)

    @property
    def _has_one_sided_terms(self) -> bool:
        return self.win_by == "breakthrough" or any(twist.first_move or twist.side for twist in self.twists)

    def _cast(self, armies: Sequence[Roster]) -> Cast:
        attacking = self.attacker_index(armies)
        if attacking is None:
            return dict.fromkeys(ROLES, armies)
        return {"attacker": [armies[attacking]], "defender": [armies[1 - attacking]]}

    def special_rules_to_print(self, armies: Sequence[Roster] = ()) -> tuple[Clause, ...]:
        """Return the special rules, each with its effects in words after any text of its own.

        Given the two armies, the words name them and count their reserves.
        """
        cast = self._cast(armies)
        return tuple(
            replace(rule, text=f"{_as_sentence(rule.text)} {twist_in_words(rule.twist, cast)}".lstrip())
            if rule.twist
            else rule
            for rule in self.special_rules
        )

    def units_needed(self, attacker: Roster) -> int:
        """Return how many units make a breakthrough: a third of the army, unless the scenario says."""
        return self.units_through or math.ceil(attacker.unit_count / 3)

    def victory_in_words(self) -> str:
        """Say how the game is won. Empty if the scenario has no `win_by`."""
        if self.win_by == "losses":
            return WIN_ON_LOSSES
        if self.win_by == "points":
            return WIN_ON_POINTS
        if self.win_by == "markers":
            return (
                "An objective is held by the side with more figures "
                f"within {format_inches(HOLDING_RANGE)} of its centre. Whoever holds more at the end wins. "
                "If that is even, the smaller share of figures lost wins. Destroying the enemy wins at once."
            )
        if self.win_by == "breakthrough":
            units = (
                count_with_noun(self.units_through, "unit") if self.units_through else "a third of its units"
            )
            goal = "the goal" if self.map and self.map.goal else "the defender’s zone"
            return (
                f"The attacker wins by ending a turn with {units} in {goal}, or by destroying the defender. "
                "Otherwise the defender wins."
            )
        return ""

    def objectives_to_print(self) -> tuple[Clause, ...]:
        """Return the objectives to print: the scenario's own, or else its `win_by` in words."""
        words = self.victory_in_words()
        return self.objectives or ((Clause("", words, self.title.place),) if words else ())

    def set_up_steps(self) -> tuple[Clause, ...]:
        """Return the steps of the set-up.

        With a map and no steps of its own, one step points at the map, which the rules' suggestion might
        contradict.
        """
        if self.set_up or not self.map:
            return self.set_up
        first = (
            "The defender deploys first."
            if self.attacker or self.defender
            else "Roll off: the winner picks a zone and starts to deploy, a unit each in turn."
        )
        return (Clause("", f"Set the table up as on the map. {first}", self.title.place),)

    def role_choice_steps(self, armies: Sequence[Roster]) -> tuple[Clause, ...]:
        """Return a first step in which players choose roles, if neither names nor a map's zones give them."""
        has_roles_to_fill = self.attacker or self.defender or (self._has_one_sided_terms and not self.map)
        if not has_roles_to_fill or self.attacker_index(armies) is not None:
            return ()
        attack, defend = (
            f", as {role_holder.text}" if role_holder else ""
            for role_holder in (self.attacker, self.defender)
        )
        comma = "," if attack else ""
        words = f"Roll off. The winner chooses to attack{attack}{comma} or to defend{defend}."
        return (Clause("", words, self.title.place),)

    def problems_with(self, armies: Sequence[Roster]) -> list[Problem]:
        """Return the errors and warnings that arise when these two armies play the scenario."""
        attacking, found = self.attacker_index(armies), []
        role_holder = self.attacker or self.defender
        if (
            role_holder
            and attacking is None
            and comparable_form(armies[0].name) != comparable_form(armies[1].name)
        ):
            cause = f"neither army is {quoted(role_holder.text)}, so either may attack"
            remedy = f"To settle it, write 'attacker: {armies[0].name}' or 'attacker: {armies[1].name}'."
            found.append(Problem(role_holder.place, cause, remedy, "warning"))
        for side, army in enumerate(armies):
            roles = (0, 1) if attacking is None else (0 if side == attacking else 1,)
            for role in roles:
                found += [*self._zone_room_errors(role, army), *self._reserves_problems(ROLES[role], army)]
            if 0 in roles and self.win_by == "breakthrough" and self.units_needed(army) > army.unit_count:
                cause = (
                    f"a breakthrough takes {count_with_noun(self.units_needed(army), 'unit')}, "
                    f"and {army.name} has {army.unit_count}"
                )
                found.append(Problem(self.title.place, cause, "Lower units_through.", "warning"))
        return found

    def _reserves_problems(self, role: str, army: Roster) -> Iterator[Problem]:
        """Yield a problem for each rule whose share of this army comes to no unit, or to its last."""
        units, waiting = count_with_noun(army.unit_count, "unit"), 0
        for rule in self.special_rules:
            if rule.twist and rule.twist.reserves and rule.twist.side in (role, None):
                kept = rule.twist.units_in_reserve(army.unit_count)
                waiting += kept
                if not kept:
                    cause = f"{army.name} has {units}, so {quoted(rule.name)} keeps none in reserve"
                    yield Problem(rule.place, cause, "Raise the share, or field more units.", "warning")
                elif waiting >= army.unit_count:
                    cause = f"{army.name} has {units}, so after {quoted(rule.name)} none is left to deploy"
                    yield Problem(rule.place, cause, "Lower the share, or field more units.")

    def _zone_room_errors(self, role: int, army: Roster) -> Iterator[Problem]:
        """Yield an error if this role's zone has no room for the army."""
        if self.map:
            zone = self.map.zones[role]
            room = standing_room(self.map, zone.area) // _ROOM_FOR_A_FIGURE
            if room < army.figure_count:
                is_clear = room == len(zone.area.squares()) // _ROOM_FOR_A_FIGURE
                aside = "" if is_clear else " besides its impassable ground"
                yield Problem(
                    zone.place,
                    f"the {ROLES[role]}'s zone has room for {count_with_noun(room, 'figure')}, "
                    f"and {army.name} has {army.figure_count:,}",
                    f"Make it at least {army.figure_count * _ROOM_FOR_A_FIGURE:,} square inches{aside}, "
                    "or field fewer figures.",
                )
