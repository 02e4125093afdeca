"""The army list, and the dice that an army needs."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kitgen.core.document.blocks import Block, Column, Columns, Heading, Sheet, Table, bullets, row
from kitgen.core.document.text import Die, Text, bold, join, prose
from kitgen.core.numbers import inches, signed
from kitgen.core.roster import Figure, Roster
from kitgen.core.words import label, title
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.profile import profile_of
from kitgen.editions.polyhedral.rules.effects import RECOVERY_DIE
from kitgen.editions.polyhedral.rules.model import Rules
from kitgen.editions.shared import common_sheets, rule_text

_HANDFUL = 10


def army(rules: Rules, roster: Roster) -> Sheet:
    def stats(figure: Figure) -> tuple[Text, ...]:
        profile = profile_of(rules, figure)
        return (
            f"{title(figure.stats['tier'])} {label(profile.type.key)}",
            _marked(inches(profile.move), profile.effects.move),
            Die(profile.die),
            _marked(wording.bonus(rules, profile), profile.effects.melee),
            str(rules.step(profile.die)),
            join(
                Die(profile.save, hollow=True),
                _marked(f" {signed(profile.effects.to_save)}", 1) if profile.effects.to_save else "",
            ),
            common_sheets.armament(figure),
        )

    columns = (
        Column("Tier and type", "left", 1, wraps=True),
        Column("Move", grow=0.3),
        Column("Attack", "left", 0.3),
        Column("Melee", grow=0.3),
        Column("Step", grow=0.3),
        Column("Save", "left", 0.3),
        Column("Weapons", "left", 2, wraps=True),
    )
    more = (*_in_this_army(rules, roster), *dice_to_bring(rules, [roster]))
    return common_sheets.army_sheet(rules, roster, common_sheets.army_table(roster, columns, stats), more)


def _marked(shown: str, effect: float) -> Text:
    return rule_text.special(shown) if effect else shown


def _in_this_army(rules: Rules, roster: Roster) -> tuple[Block, ...]:
    figures = [figure for unit in roster.units for figure in unit.figures]
    carried = {weapon.weapon for figure in figures for weapon in figure.weapons}
    weapons = [weapon for key, weapon in rules.weapons.items() if key in carried]
    kinds = [kind for key, kind in rules.types.items() if any(f.stats["type"] == key for f in figures)]
    large = wording.type_names(kind for kind in kinds if kind.large)
    slowed = wording.type_names(kind for kind in kinds if kind.slowed)
    own_names = dict.fromkeys(
        (w.name, str(w.weapon)) for f in figures for w in f.weapons if w.name != w.weapon
    )
    reminders = bullets(
        prose(f"**Rough ground** cuts the move of {slowed} to {wording.rough_share(rules)}.")
        if slowed
        else "",
        prose(f"**Large** ({large}): may ram, and only a weapon that harms large can shoot it.")
        if large
        else "",
        wording.push_rule(rules) if any(kind.pushes for kind in kinds) else "",
        *(join(bold(name), f" counts as {label(key)}.") for name, key in own_names),
    )
    table = (Heading("Weapons"), wording.weapons_table(rules, weapons)) if weapons else ()
    return (Columns(table, (Heading("Remember"), *reminders) if reminders else (), 0.56),)


def force(rules: Rules, roster: Roster) -> Table:
    rows = []
    for unit in roster.units:
        for figure in unit.figures:
            profile = profile_of(rules, figure)
            rows.append(
                row(
                    common_sheets.force_name(unit, figure),
                    str(figure.count),
                    Die(profile.die),
                    Die(profile.save, hollow=True),
                )
            )
    columns = (
        Column("Unit", "left", 1, wraps=True),
        Column("Figs"),
        Column("Attack", "left"),
        Column("Save", "left"),
    )
    return Table(columns, tuple(rows))


def dice_to_bring(rules: Rules, rosters: Sequence[Roster]) -> tuple[Block, ...]:
    needs: Counter[int] = Counter({rules.roll_off: len(rosters)})
    uses: dict[int, list[str]] = defaultdict(list)
    for unit in (unit for roster in rosters for unit in roster.units):
        attacks: Counter[int] = Counter()
        saves: Counter[int] = Counter()
        for figure in unit.figures:
            profile = profile_of(rules, figure)
            shots = [rules.weapons[str(weapon.weapon)].shots for weapon in figure.weapons]
            attacks[profile.die] += figure.count * max((expression.most for expression in shots), default=1)
            saves[profile.save] += figure.count
            uses[profile.die].append("Attack")
            uses[profile.save].append("Save")
            if profile.effects.recovers:
                needs |= Counter([RECOVERY_DIE])
                uses[RECOVERY_DIE].append("recovery")
            for expression in shots:
                for_shots = Counter(6 if sides == 3 else sides for sides in expression.dice)
                needs |= for_shots
                for sides in for_shots:
                    uses[sides].append("shots")
        needs |= attacks | saves
    uses[rules.roll_off].append("roll-off")
    handfuls = {sides: min(count, _HANDFUL) for sides, count in needs.items()}
    aside = f"Enough to roll for a unit at once, up to {_HANDFUL}. One of each will do."
    return common_sheets.dice_row(handfuls, {sides: sorted(names) for sides, names in uses.items()}, aside)
