"""Takes an army's figures over to the names that their tiers, weapons and so on have in merged rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from kitgen.core.roster import Figure, Roster, Unit, Weapon
from kitgen.core.schema.rule_tree import KeyPath, Tree
from kitgen.core.words import Vocabulary
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.combining.merging import prices_of

_CATALOGUE_OF_STAT = {
    kind.noun: kind.catalogue for source in EDITIONS.values() for kind in prices_of(source).kinds
}


def entries_used(roster: Roster) -> Iterator[KeyPath]:
    """Yield the path in the rules of each tier, weapon and so on that the army's figures have."""
    for figure in (figure for unit in roster.units for figure in unit.figures):
        yield from ((_CATALOGUE_OF_STAT.get(stat, ""), value) for stat, value in figure.stats.items())
        yield from (("weapons", weapon.weapon) for weapon in figure.weapons if weapon.weapon)
        yield from (("special_rules", name) for name in figure.special_rules)


@dataclass(frozen=True)
class Renaming:
    """The new names of one army's entries, by their paths in its own rules."""

    names: Mapping[KeyPath, str] = field(default_factory=dict)
    own_values: Tree = field(default_factory=dict)

    def roster(self, roster: Roster) -> Roster:
        return replace(roster, units=tuple(map(self.unit, roster.units)))

    def unit(self, unit: Unit) -> Unit:
        figures = tuple(map(self.figure, unit.figures))
        return replace(unit, figures=figures, special_rules=self._special_rules(unit.special_rules))

    def figure(self, figure: Figure) -> Figure:
        stats = {
            stat: self.names.get((_CATALOGUE_OF_STAT.get(stat, ""), value), value)
            for stat, value in figure.stats.items()
        }
        weapons, rules = tuple(map(self._weapon, figure.weapons)), self._special_rules(figure.special_rules)
        return replace(figure, stats=stats, weapons=weapons, special_rules=rules)

    def word(self, typed: str) -> str:
        """Return the new name of what the army's own rules mean by a typed word, or else the word."""
        for catalogue in _CATALOGUE_OF_STAT.values():
            known = Vocabulary(catalogue, self.own_values.get(catalogue, ())).find(typed)
            if name := self.names.get((catalogue, known or "")):
                return name
        return typed

    def _weapon(self, weapon: Weapon) -> Weapon:
        key = self.names.get(("weapons", weapon.weapon or ""))
        name = key if key and weapon.name == weapon.weapon else weapon.name
        return replace(weapon, name=name, weapon=key or weapon.weapon)

    def _special_rules(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.names.get(("special_rules", name), name) for name in names)
