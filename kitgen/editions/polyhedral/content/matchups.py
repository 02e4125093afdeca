"""What each unit of one army needs against each unit of another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from kitgen.core.document.blocks import Block, Cell, Column, Heading, NewPage, Paragraph, Table, row
from kitgen.core.document.text import SPECIAL_MARK, Die, Text, bold, join, muted, prose
from kitgen.core.numbers import format_chance, format_inches, format_signed
from kitgen.core.problems import Problem, quoted
from kitgen.core.roster import Figure, Roster
from kitgen.core.words import count_with_noun, key_as_words, list_in_words, title
from kitgen.editions.polyhedral import cases, chances
from kitgen.editions.polyhedral.actions import BUILDING
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.wording import roll_markup
from kitgen.editions.polyhedral.profile import (
    Profile,
    as_combatant,
    as_firer,
    as_target,
    generic_profile,
    melee_weapon_of,
    profile_of,
)
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.polyhedral.rules.traits import WeaponRule
from kitgen.editions.shared import common_sheets, rule_text, ruling_mark

_POSITIONS = ("open", "cover")
_INDOORS = (BUILDING, "bunker")
_WIN_WORDS = {"killed": "kill", "wounded": "wound", "pushed": "push"}
_DEFEAT_WORDS = {"killed": "dies", "wounded": "wounded", "pushed": "pushed"}
_ROWS_ON_ONE_SIDE = 7
_MOST_TARGETS = 6
_MOST_FOES = 7
"""With more columns than these, the small and the large targets each get a table."""


def matchups(rules: PolyhedralRules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    """Return the tables of the attacker's chances to shoot, charge and ram each kind of defender."""
    rows = len(_firer_groups(rules, attacker)) + len(_combatant_groups(rules, attacker))
    return (
        *_shooting_section(rules, attacker, defender),
        *common_sheets.warning_paragraphs(unkillable_warnings(rules, attacker, defender)),
        *_indoors_section(rules, attacker, defender),
        *([NewPage()] if rows > _ROWS_ON_ONE_SIDE else []),
        *_melee_section(rules, attacker, defender),
        *_ram_section(rules, attacker, defender),
        *rule_text.odds_caveat(rules, common_sheets.special_rules_in(attacker, defender)),
    )


def unkillable_warnings(rules: PolyhedralRules, attacker: Roster, defender: Roster) -> list[Problem]:
    """Warn of units, or lines of them, that no weapon of the attacker can harm."""
    figures = (figure for unit in attacker.units for figure in unit.figures)
    guns = {(profile_of(rules, f), rules.weapons[str(w.weapon)]) for f in figures for w in f.guns}

    def in_danger(target: Profile) -> bool:
        return any(
            chances.harm_odds(rules, firer, weapon, target, position).wound
            for firer, weapon in guns
            for position in _POSITIONS
        )

    spots = []
    for unit in defender.units:
        safe = [figure for figure in unit.figures if not in_danger(profile_of(rules, figure))]
        whole = len(safe) == len(unit.figures)
        for name in (
            [unit.name] if whole else [common_sheets.line_name(unit.name, unit, figure) for figure in safe]
        ):
            cause = f"{attacker.name} has no weapon that harms {quoted(name)}"
            spots.append(Problem(unit.place, cause, "Only close combat can kill it.", "warning"))
    return spots


def _split_by_size(sizes: Sequence[bool], most: int) -> list[tuple[set[bool], str]]:
    """Split targets into a table of small ones and a table of large, if there are more than `most`.

    `sizes` has True for each large target. Each table is returned as the sizes in it, and its heading.
    """
    if len(sizes) <= most or len(set(sizes)) == 1:
        return [(set(sizes), "")]
    return [({False}, "Small targets"), ({True}, "Large targets")]


def _grouped_target_column(names: Text, detail: Text, group: str) -> Column:
    return replace(common_sheets.target_column(names, detail), group=group)


def _save_caption(rules: PolyhedralRules, target: Profile, against: WeaponRule | str) -> str:
    save = chances.save_throw(rules, target, against)
    mark = SPECIAL_MARK if target.effects.to_save else ""
    return f"saved on {save.needed}+{mark}" if save.chance else "no save"


def _firer_groups(rules: PolyhedralRules, attacker: Roster) -> list[tuple[tuple[Profile, str], Text]]:
    """Return each pair of a firer and a weapon's key in the army, with its units' names, best die first."""

    def guns(figure: Figure) -> list[tuple[tuple[Profile, str], str]]:
        firer = as_firer(rules, profile_of(rules, figure))
        return [((firer, str(w.weapon)), "" if w.name == w.weapon else w.name) for w in figure.guns]

    return sorted(common_sheets.group_alike(attacker, guns).items(), key=lambda firer: -firer[0][0].die)


def _shooting_section(rules: PolyhedralRules, attacker: Roster, defender: Roster) -> Iterator[Block]:
    firers, targets = _firer_groups(rules, attacker), _target_groups(rules, defender)
    yield common_sheets.matchup_heading(attacker, "shoots at", defender)
    if not firers:
        yield Paragraph("This army has no weapons.")
        return
    how = "Each cell has the chance that one weapon kills one figure, and below it the save needed."
    if any(target.effects.wounds > 1 for target in targets):
        how += " Against a figure with several wounds, the pair is the chance to take at least one."
    yield Paragraph(how, leads=True)
    for sizes, group in _split_by_size([target.type.large for target in targets], _MOST_TARGETS):
        shown = [target for target in targets if target.type.large in sizes]
        rows = tuple(
            row(
                *_firer_cells(rules, names, firer, rules.weapons[key]),
                *(_shot_cell(rules, firer, rules.weapons[key], target) for target in shown),
            )
            for (firer, key), names in firers
            if not group or False in sizes or rules.weapons[key].harms_large
        )
        heads = (
            _grouped_target_column(targets[target], _defence_caption(target, _POSITIONS), group)
            for target in shown
        )
        if rows and len(rows) < len(firers):
            yield Heading("Only these weapons can harm the large targets", minor=True)
        if rows:
            columns = (
                Column("Firer and weapon", "left", 1.2, wraps=True),
                Column(f"To hit\n{' / '.join(_POSITIONS)}", "left"),
                *heads,
            )
            yield Table(columns, rows, repeated=2)


def _indoors_section(rules: PolyhedralRules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    """Return the table for shots at figures in buildings and bunkers, which no large one or flier enters.

    Its rows are those of the shooting table, without the names, so that the two fit one side.
    """
    targets = _target_groups(rules, defender, lambda own: not own.type.large and not own.effects.flies)
    guns = [(firer, rules.weapons[key]) for (firer, key), _ in _firer_groups(rules, attacker)]
    if not guns or not targets:
        return ()

    def cells(firer: Profile, weapon: WeaponRule) -> Iterator[Cell]:
        hits = (
            chances.hit_throw(rules, firer, place, weapon)
            for place in (_position_in_a_building(weapon), "bunker")
        )
        plain = chances.hit_throw(rules, generic_profile(rules, die=firer.die), "bunker", weapon).needed
        rolls = [hit.needed for hit in hits]
        shown = " / ".join(f"{needed}+" for needed in dict.fromkeys(rolls))
        whom = "all foes inside" if weapon.attacks_buildings else "one occupant"
        within = f", within {format_inches(weapon.building_range)}" if weapon.building_range else ""
        again = rule_text.special_span(" re-rolls") if "hits" in firer.effects.rerolls else ""
        specials = (rule_text.special_span(f" {title(name)}") for name in firer.effects.rule_names)
        yield Cell(join(bold(title(weapon.key)), muted(f" {whom}{within}"), *specials))
        yield Cell(
            join(Die(firer.die), " ", shown if rolls[1] == plain else rule_text.special_span(shown), again)
        )
        yield from (_indoors_cell(rules, firer, weapon, target) for target in targets)

    heads = (
        common_sheets.target_column(names, _defence_caption(target, _INDOORS))
        for target, names in targets.items()
    )
    columns = (Column("Weapon", "left", 1.2, wraps=True), Column("To hit", "left"), *heads)
    building = (
        f"A hit on a whole building is saved on {roll_markup(rules, 'saves', 'building')}. "
        if rules.has_building_attacks
        else ""
    )
    either = list_in_words(
        dict.fromkeys(key_as_words(w.key) for _, w in guns if w.attacks_buildings and not w.blast), "or"
    )
    occupant = "One occupant of a building is shot as in cover, with the weapon’s usual save."
    choice = f" A {either} may do that too: see cover, above." if either else ""
    how = rule_text.join_sentences(
        join(
            prose(f"The same indoors, shot from outside. {building}"),
            prose(f"In a bunker any hit is saved on {roll_markup(rules, 'saves', 'bunker')}."),
        ),
        ruling_mark.sentence_if_ours(rules, "bunkers", "Friends in a bunker save too.")
        if rules.has_building_attacks
        else "",
        ruling_mark.sentence_if_ours(rules, "cover", occupant + choice),
    )
    heading = Heading("Buildings and bunkers", aside=ruling_mark.key_for(how))
    rows = tuple(row(*cells(*gun)) for gun in guns)
    return heading, Paragraph(how, leads=True), Table(columns, rows, repeated=2)


def _position_in_a_building(weapon: WeaponRule) -> str:
    """Return the position that a figure in a building counts as being in, against this weapon."""
    return BUILDING if weapon.attacks_buildings else "cover"


def _indoors_cell(rules: PolyhedralRules, firer: Profile, weapon: WeaponRule, target: Profile) -> Cell:
    places = _position_in_a_building(weapon), "bunker"
    building, bunker = (chances.harm_odds(rules, firer, weapon, target, place).wound for place in places)
    rolls = (chances.hit_throw(rules, firer, place, weapon, target).needed for place in places)
    harder = f"hit {' / '.join(f'{needed}+' for needed in dict.fromkeys(rolls))}{SPECIAL_MARK}"
    notes = [harder] if target.effects.foe_to_hit and not weapon.attacks_buildings else []
    if target.effects.to_save:
        threats = (BUILDING if weapon.attacks_buildings else weapon), "bunker"
        saves = (f"{chances.save_throw(rules, target, threat).needed}+" for threat in threats)
        notes.append(f"saved on {' / '.join(saves)}{SPECIAL_MARK}")
    pair = join(bold(format_chance(building)), f" / {format_chance(bunker)}")
    return Cell(pair, "\n".join(notes), shade=float(building))


def _target_groups(
    rules: PolyhedralRules, roster: Roster, wanted: Callable[[Profile], bool] = lambda _: True
) -> dict[Profile, Text]:
    """Return each kind of target among the `wanted` figures with its units' names, small before large."""

    def kinds(figure: Figure) -> list[tuple[Profile, str]]:
        profile = profile_of(rules, figure)
        return [(as_target(rules, profile), "")] if wanted(profile) else []

    targets = common_sheets.group_alike(roster, kinds)
    return dict(sorted(targets.items(), key=lambda target: (target[0].type.large, target[0].save)))


def _pair_label(positions: Sequence[str]) -> Text:
    """Return the line that says what the two numbers in each cell below it are."""
    return join("\n", bold(positions[0]), f"\u00a0/\u00a0{positions[1]}") if positions else ""


def _defence_caption(target: Profile, positions: Sequence[str] = ()) -> Text:
    return join(
        Die(target.save, hollow=True),
        muted(" large") if target.type.large else "",
        _special_lines(wording.defence_phrases(target.effects)),
        _pair_label(positions),
    )


def _special_lines(words: Sequence[str]) -> Text:
    """Return each phrase on a line of its own, marked as a special rule's doing."""
    return join(*(join("\n", rule_text.special_span(each)) for each in words))


def _open_and_cover_rolls(
    rules: PolyhedralRules, firer: Profile, weapon: WeaponRule, target: Profile | None = None
) -> str:
    return " / ".join(
        f"{chances.hit_throw(rules, firer, position, weapon, target).needed}+" for position in _POSITIONS
    )


def _firer_cells(
    rules: PolyhedralRules, names: Text, firer: Profile, weapon: WeaponRule
) -> tuple[Cell, Cell]:
    about = (
        title(weapon.key),
        f"{weapon.shots} shots" if weapon.shots.most > 1 else "",
        format_inches(weapon.range) if weapon.range else "",
        f"blast {format_inches(weapon.blast)}" if weapon.blast else "",
        count_with_noun(weapon.uses, "use") if weapon.uses else "",
        *wording.weapon_effects(weapon),
    )
    rolls = _open_and_cover_rolls(rules, firer, weapon)
    own = rolls != _open_and_cover_rolls(rules, generic_profile(rules, die=firer.die), weapon)
    again = f", re-rolls{SPECIAL_MARK}" if "hits" in firer.effects.rerolls else ""
    hit = Cell(
        join(Die(firer.die), " ", rule_text.special_span(rolls) if own else rolls),
        f"step {rules.step_of(firer.die)}{again}",
    )
    return Cell(names, " · ".join(filter(None, about))), hit


def _shot_cell(rules: PolyhedralRules, firer: Profile, weapon: WeaponRule, target: Profile) -> Cell:
    in_open, in_cover = (chances.harm_odds(rules, firer, weapon, target, position) for position in _POSITIONS)
    if not in_open.wound and not in_cover.wound:
        return Cell("—", "cannot harm", shade=0)
    lines = [_save_caption(rules, target, weapon)]
    if target.effects.foe_to_hit:
        lines.insert(0, f"hit {_open_and_cover_rolls(rules, firer, weapon, target)}{SPECIAL_MARK}")
    if target.effects.wounds > 1 and in_open.kill:
        lines.append(f"kill {format_chance(in_open.kill)} / {format_chance(in_cover.kill)}")
    pair = join(bold(format_chance(in_open.wound)), f" / {format_chance(in_cover.wound)}")
    return Cell(pair, "\n".join(lines), shade=float(in_open.wound))


def _combatant_groups(
    rules: PolyhedralRules, roster: Roster, *, charging: bool = False
) -> list[tuple[Profile, Text]]:
    """Return each way of fighting in the army, with its units' names. Types that fight alike share one.

    With `charging`, figures that cannot move are left out, and a melee weapon of the rules is named.
    """

    def ways(figure: Figure) -> list[tuple[Profile, str]]:
        profile, wielded = profile_of(rules, figure), melee_weapon_of(rules, figure.weapons)
        weapon = replace(wielded[0], count=1).title if charging and wielded and wielded[0].weapon else ""
        return [(as_combatant(rules, profile), weapon)] if profile.move or not charging else []

    found = common_sheets.group_alike(roster, ways)
    return sorted(
        found.items(), key=lambda one: (one[0].type.large, one[0].type.melee, one[0].die, one[0].type.pushes)
    )


def _melee_roll_caption(rules: PolyhedralRules, combatant: Profile) -> Text:
    bonus, effects = chances.melee_bonus(rules, combatant), combatant.effects
    plus: Text = f" {format_signed(bonus)}" if bonus else ""
    if effects.melee:
        plus = rule_text.special_span(f" {format_signed(bonus)}")
    reroll = ["best of two"] if "melee" in effects.rerolls else []
    damage = [f"deals {effects.melee_damage} wounds"] if effects.melee_damage > 1 else []
    defence = wording.defence_phrases(effects)
    if damage and effects.wounds > 1:
        defence[0] = f"has {defence[0]}"
    return join(Die(combatant.die), plus, _special_lines(reroll + damage + defence))


def _melee_section(rules: PolyhedralRules, attacker: Roster, defender: Roster) -> Iterator[Block]:
    chargers, foes = _combatant_groups(rules, attacker, charging=True), _combatant_groups(rules, defender)
    yield common_sheets.matchup_heading(attacker, "charges", defender)
    if not chargers:
        yield Paragraph("This army cannot move.")
        return
    yield Paragraph(
        "Each side rolls its Attack die, and the higher total wins. Each cell has one charger’s chances, and "
        "then the chance that a joint attack by two or three figures wins.",
        leads=True,
    )
    for sizes, group in _split_by_size([foe.type.large for foe, _ in foes], _MOST_FOES):
        shown = [(foe, names) for foe, names in foes if foe.type.large in sizes]
        rows = tuple(
            row(names, _melee_roll_caption(rules, own), *(_melee_cell(rules, own, foe) for foe, _ in shown))
            for own, names in chargers
            if not group or True in sizes or not own.type.large
        )
        heads = (
            _grouped_target_column(names, _melee_roll_caption(rules, foe), group) for foe, names in shown
        )
        if rows:
            columns = (Column("Charger", "left", 1.2, wraps=True), Column("Rolls", "left"), *heads)
            yield Table(columns, rows, repeated=2)


def _melee_cell(rules: PolyhedralRules, own: Profile, foe: Profile) -> Cell:
    if own.type.large and not foe.type.large:
        return Cell(muted("rams"), "see below", shade=0)
    fight = chances.melee_odds(rules, own, foe)
    win, won, lost = fight.win, _WIN_WORDS[fight.won], _DEFEAT_WORDS[fight.lost]
    joint = "\n".join(
        f"{format_chance(chances.melee_odds(rules, own, foe, size).win)} with {size}"
        for size in cases.JOINT_SIZES
    )
    under = f"{format_chance(1 - win)} {lost}\n{joint}"
    return Cell(join(bold(format_chance(win)), f" {won}"), under, shade=float(win))


def _ram_section(rules: PolyhedralRules, attacker: Roster, defender: Roster) -> tuple[Block, ...]:
    rammers = common_sheets.group_alike(
        attacker, lambda f: [("large", "")] if (own := profile_of(rules, f)).type.large and own.move else []
    )
    victims = _target_groups(rules, defender, lambda own: not own.type.large)
    if not rammers or not victims:
        return ()
    harms = {victim: chances.ram_chance(rules, victim) for victim in victims}
    cells = (
        Cell(
            join(bold(format_chance(chance)), " wound" if victim.effects.wounds > 1 else ""),
            _save_caption(rules, victim, "ram"),
            shade=float(chance),
        )
        for victim, chance in harms.items()
    )
    heads = (
        common_sheets.target_column(names, _defence_caption(victim)) for victim, names in victims.items()
    )
    how = (
        "No roll to hit: each small figure in the path saves, and this is the chance that it dies. A large "
        "one stops the ram in a melee."
    )
    return (
        common_sheets.matchup_heading(attacker, "rams", defender),
        Paragraph(how, leads=True),
        Table((Column("Rammer", "left", 1.2, wraps=True), *heads), (row(rammers["large"], *cells),)),
    )
