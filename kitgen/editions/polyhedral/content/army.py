"""The army list, and the dice that an army needs."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kitgen.core.document.blocks import Block, Column, Columns, Heading, Sheet, Table, bullets, row
from kitgen.core.document.text import SPECIAL_MARK, Die, Text, bold, join, prose
from kitgen.core.numbers import format_inches, format_signed
from kitgen.core.roster import Figure, Roster
from kitgen.core.words import key_as_words, title
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.points.prices import prices
from kitgen.editions.polyhedral.profile import guns_of, profile_of
from kitgen.editions.polyhedral.rules.effects import RECOVERY_DIE
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import common_sheets, rule_text

_HANDFUL = 10


def army_list(rules: PolyhedralRules, roster: Roster) -> Sheet:
    """Return the sheet that lists an army's units, with their weapons and the dice to bring."""

    def stat_cells(figure: Figure) -> tuple[Text, ...]:
        profile = profile_of(rules, figure)
        return (
            f"{title(figure.stats['tier'])} {key_as_words(profile.type.key)}",
            _special_if(format_inches(profile.move), profile.effects.move),
            Die(profile.die),
            _special_if(wording.melee_bonus_text(rules, profile), profile.effects.melee),
            str(rules.step_of(profile.die)),
            join(
                Die(profile.save, hollow=True),
                _special_if(f" {format_signed(profile.effects.to_save)}", 1)
                if profile.effects.to_save
                else "",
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
    more = (*_weapons_and_reminders(rules, roster), *dice_to_bring(rules, [roster]))
    return common_sheets.army_sheet(
        rules, prices(rules), roster, common_sheets.army_table(roster, columns, stat_cells), more
    )


def _special_if(text: str, effect: float) -> Text:
    """Return the text, marked as a special rule's doing if `effect` is not 0."""
    return rule_text.special_span(text) if effect else text


def _weapons_and_reminders(rules: PolyhedralRules, roster: Roster) -> tuple[Block, ...]:
    """Return the table of the weapons that this army carries, beside the rules that matter to its types."""
    figures = [figure for unit in roster.units for figure in unit.figures]
    carried = {weapon.weapon for figure in figures for weapon in figure.weapons}
    weapons = [weapon for key, weapon in rules.guns.items() if key in carried]
    blades = [weapon for key, weapon in rules.melee_weapons.items() if key in carried]
    kinds = [kind for key, kind in rules.types.items() if any(f.stats["type"] == key for f in figures)]
    large = wording.type_names(kind for kind in kinds if kind.large)
    walking = {profile.type for figure in figures if (profile := profile_of(rules, figure)).slowed}
    slowed = wording.type_names(kind for kind in kinds if kind in walking)
    own_names = dict.fromkeys(
        (w.name, w.weapon) for f in figures for w in f.weapons if w.weapon and w.name != w.weapon
    )
    reminders = bullets(
        prose(f"**Rough ground** cuts the move of {slowed} to {wording.rough_share_markup(rules)}.")
        if slowed
        else "",
        prose(f"**Large** ({large}): may ram, and only a weapon that harms large can shoot it.")
        if large
        else "",
        wording.push_rule(rules) if any(kind.pushes for kind in kinds) else "",
        join(wording.melee_weapons_rule(rules), f" Numbers marked {SPECIAL_MARK} include it.")
        if blades
        else "",
        wording.uses_rule(weapons),
        *(join(bold(name), f" counts as {key_as_words(key)}.") for name, key in own_names),
    )
    tables = (
        *([wording.weapons_table(rules, weapons)] if weapons else []),
        *wording.melee_weapons_tables(rules, blades),
    )
    table: tuple[Block, ...] = (Heading("Weapons"), *tables) if tables else ()
    return (Columns(table, (Heading("Remember"), *reminders) if reminders else (), 0.56),)


def force_table(rules: PolyhedralRules, roster: Roster) -> Table:
    """Return an army in brief: each line's name, number of figures and dice."""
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


def dice_to_bring(rules: PolyhedralRules, rosters: Sequence[Roster]) -> tuple[Block, ...]:
    """Return the section on which dice these armies need, and how many."""
    needs: Counter[int] = Counter({rules.roll_off: len(rosters)})
    uses: dict[int, list[str]] = defaultdict(list)
    for unit in (unit for roster in rosters for unit in roster.units):
        attacks: Counter[int] = Counter()
        saves: Counter[int] = Counter()
        for figure in unit.figures:
            profile = profile_of(rules, figure)
            shots = [gun.shots for _, gun in guns_of(rules, figure.weapons)]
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
