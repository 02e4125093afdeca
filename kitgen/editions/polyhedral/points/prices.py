"""What a polyhedral figure pays for, and the price list."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from kitgen.core.numbers import format_inches
from kitgen.core.points import PriceTable, Quota
from kitgen.core.roster import Figure
from kitgen.core.words import key_as_words
from kitgen.editions.polyhedral.points.costs import estimate
from kitgen.editions.polyhedral.points.patterns import standard
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.priced_traits import armour_in_words
from kitgen.editions.shared.caching import cached_by_rules
from kitgen.editions.shared.price_list import ExplainedPrices, Step, with_stats


class PolyhedralPrices(ExplainedPrices):
    """The costs of polyhedral figures under one set of rules."""

    def __init__(self, rules: PolyhedralRules) -> None:
        self._rules, self._plain = rules, standard(rules)
        kind, tier, armour, (weapon,) = self._plain
        gear = f"{armour_in_words(armour)} and {key_as_words(weapon)}"
        self.standard = f"{key_as_words(tier)} {key_as_words(kind)} with {gear}"
        super().__init__(rules, self._plain.figure())
        percent = rules.values["muster"]["large"]
        if percent is not None and rules.types_where(large=True):
            self.muster = (Quota("large", percent, self._is_large),)

    def model(self) -> Callable[[Figure], float]:
        return estimate(self._rules)

    def _is_large(self, figure: Figure) -> bool:
        return self._rules.types[figure.stats["type"]].large

    def steps(self, figure: Figure) -> Iterator[Step]:
        stats, step = figure.stats, self._standard
        for stat, reason in (
            ("tier", f"{key_as_words(stats['tier'])} tier"),
            ("armour", armour_in_words(stats["armour"])),
            ("type", key_as_words(stats["type"])),
            ("move", f"move {format_inches(stats['move'] or 0)}"),
        ):
            step = with_stats(step, **{stat: stats[stat]})
            yield reason, step
        yield _armament(figure), replace(step, weapons=figure.weapons)

    def price_list(self) -> list[PriceTable]:
        """Return the standard figure's cost at each tier, with each armour, weapon, type and special rule."""
        rules, plain = self._rules, self._plain
        kind, armour, weapon = (
            key_as_words(plain.type),
            armour_in_words(plain.armour),
            key_as_words(plain.weapons[0]),
        )
        armoured = {armour_in_words(key): plain._replace(armour=key).figure() for key in rules.armour}
        armed = {"unarmed": plain._replace(weapons=()).figure()}
        armed |= {key_as_words(key): plain._replace(weapons=(key,)).figure() for key in rules.guns}
        typed = {key_as_words(key): plain._replace(type=key).figure() for key in rules.types}
        tables = [
            self._table(f"Armour, for {kind} with {weapon}", "Armour", armoured),
            self._table(f"Weapons, for {kind} with {armour}", "Weapon", armed),
            self._table(f"Types, with {armour} and {weapon}", "Type", typed),
        ]
        if ruled := {name: replace(self._standard, special_rules=(name,)) for name in self.priced_rules}:
            tables.append(self._table(f"Special rules, for {kind} with {armour} and {weapon}", "Rule", ruled))
        return tables

    def _table(self, title: str, heading: str, figures: dict[str, Figure]) -> PriceTable:
        tiers = self._rules.tiers
        rows = {
            name: tuple(self.cost(with_stats(figure, tier=tier)) for tier in tiers)
            for name, figure in figures.items()
        }
        return PriceTable(title, (heading, *map(key_as_words, tiers)), rows)


def _armament(figure: Figure) -> str:
    names = ((f"{w.count}× " if w.count > 1 else "") + key_as_words(str(w.weapon)) for w in figure.weapons)
    return " and ".join(names) or "unarmed"


@cached_by_rules
def prices(rules: PolyhedralRules) -> PolyhedralPrices:
    """Return the prices under these rules."""
    return PolyhedralPrices(rules)
