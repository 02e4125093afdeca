"""Says how another copy of an army differs from the player's own."""

from kitgen.core.words import key_as_words, list_in_words
from kitgen.editions.shared.rulebook import differences_in_play
from kitgen.jobs.plain.rosters import roster_values, unit_values
from kitgen.web.engine.armies.checking import CheckedArmy
from kitgen.web.engine.identity.ids import traits_of
from kitgen.web.engine.identity.matching import match
from kitgen.web.engine.saving.plain import Plain
from kitgen.web.engine.saving.roster_keys import UNIT, name_of

_MOST_RULES_NAMED = 5
_ARMY_KEYS = {"limit": "points limit", "notes": "notes", "points": "way of counting points"}


class Comparison:
    """Two copies of an army, compared by what they say. Their names, spelling, ids and pictures aside."""

    def __init__(self, own: CheckedArmy, other: CheckedArmy) -> None:
        self.own, self.other = own, other
        self._own_units, self._other_units = _unit_contents(own), _unit_contents(other)
        self.matched = match(
            *([traits_of(unit, UNIT) for unit in units] for units in (self._own_units, self._other_units))
        )
        """For each of the other copy's units that is surely one of the player's, its index and that one's."""

    def is_unchanged(self, other_index: int) -> bool:
        own_index = self.matched.get(other_index)
        return own_index is not None and self._own_units[own_index] == self._other_units[other_index]

    @property
    def rules_differ(self) -> bool:
        own, other = self.own.edition, self.other.edition
        if own.key != other.key or bool(self.own.rules.edition) != bool(self.other.rules.edition):
            return True
        ours, theirs = own.rules.values, other.rules.values
        return ours.get("version") != theirs.get("version") or bool(differences_in_play(ours, theirs))

    def in_words(self, *, with_rules: bool = True) -> list[str]:
        """Return what the other copy would change, a line for each thing. Empty if they say the same."""
        lines = [line for at in range(len(self._other_units)) if (line := self._unit_in_words(at))]
        kept = [self.matched[at] for at in sorted(self.matched)]
        lines += [f"Removes {_name(unit)}" for at, unit in enumerate(self._own_units) if at not in kept]
        lines += ["Changes the order of the units"] if kept != sorted(kept) else []
        if changed := self._changed_army_keys():
            lines.append(f"Changes the army's {list_in_words(changed)}")
        return [*lines, self._rules_in_words()] if with_rules and self.rules_differ else lines

    def _unit_in_words(self, at: int) -> str:
        unit = self._other_units[at]
        if at not in self.matched:
            return f"Adds {_name(unit)}"
        was = self._own_units[self.matched[at]]
        if was == unit:
            return ""
        own, other = self.own.units[self.matched[at]], self.other.units[at]
        if not (own and other):
            return f"Changes {_name(was)}"
        was, unit = was | {"count": str(own.count)}, unit | {"count": str(other.count)}
        changes = [
            f"{key_as_words(key)} from {was[key]} to {unit[key]}"
            if key != "notes" and all(isinstance(one.get(key), str) for one in (was, unit))
            else key_as_words(key)
            for key in unit | was
            if was.get(key) != unit.get(key)
        ]
        return f"Changes {_name(was)}: {list_in_words(changes)}"

    def _changed_army_keys(self) -> list[str]:
        ours, theirs = roster_values(self.own.roster), roster_values(self.other.roster)
        looks = self.own.roster.faction, self.other.roster.faction
        return [
            *(key for key in ("colour", "symbol") if getattr(looks[0], key) != getattr(looks[1], key)),
            *(words for key, words in _ARMY_KEYS.items() if ours.get(key) != theirs.get(key)),
        ]

    def _rules_in_words(self) -> str:
        own, other = self.own.edition, self.other.edition
        changes = differences_in_play(own.rules.values, other.rules.values) if own.key == other.key else []
        names = list(dict.fromkeys(_rule_name(change.path) for change in changes))
        more = [f"{len(names) - _MOST_RULES_NAMED} more"] if len(names) > _MOST_RULES_NAMED else []
        what = f", which differ in {list_in_words([*names[:_MOST_RULES_NAMED], *more])}" if names else ""
        return f"Follows the rules “{other.rules.imprint}”{what}"


def _unit_contents(checked: CheckedArmy) -> list[Plain]:
    """Return each unit's values in one spelling. Of a unit with a mistake, only the name is known."""
    return [
        {key: value for key, value in unit_values(unit).items() if key != "photo"}
        if unit
        else {"name": name_of(typed), "typed": typed}
        for unit, typed in zip(checked.units, checked.draft.units, strict=True)
    ]


def _rule_name(path: tuple[str, ...]) -> str:
    return key_as_words(f"{path[1]} ({path[0]})" if path[1:] else path[0])


def _name(unit: Plain) -> str:
    return str(unit.get("name") or "an unnamed unit")
