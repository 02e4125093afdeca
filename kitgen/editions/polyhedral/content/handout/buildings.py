"""The handout's section on shooting at figures indoors, where up to three saves could seem to apply."""

from kitgen.core.document.blocks import Block, Columns, Heading, Panel, Paragraph, bullets
from kitgen.core.document.drawings import Arrow, Caption, Diagram, Miniature, Slab
from kitgen.core.document.text import Text, join, prose
from kitgen.core.words import capitalise_first
from kitgen.editions.polyhedral import chances
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.content.handout import examples
from kitgen.editions.polyhedral.content.wording import roll_markup
from kitgen.editions.polyhedral.profile import generic_profile
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared import rule_text


def buildings_section(rules: PolyhedralRules, text_share: float) -> tuple[Block, ...]:
    """Return the rules for buildings and bunkers, beside an example.

    The text takes `text_share` of the width.
    """
    text = bullets(
        _building_bullet(rules),
        _occupant_bullet(rules),
        _bunker_save_bullet(rules),
        _bunker_hit_bullet(rules),
    )
    return Heading("Buildings and bunkers"), Columns(text, _building_example(rules), text_share)


def _building_bullet(rules: PolyhedralRules) -> Text:
    if not rules.has_building_attacks:
        return ""
    return prose(
        f"**At a building.** A {wording.building_weapons(rules)} hits it on "
        f"{roll_markup(rules, 'to_hit', 'building')}. Every enemy inside, or in that one section of a big "
        f"building, then saves on {roll_markup(rules, 'saves', 'building')}. **This replaces the "
        "weapon’s own number.**"
    )


def _occupant_bullet(rules: PolyhedralRules) -> Text:
    ours = (
        f"Any gun may shoot at one that it can see, hitting on {roll_markup(rules, 'to_hit', 'cover')} as in "
        "cover and saved on the weapon’s own number"
    )
    lobs = any(weapon.blast and weapon.attacks_buildings for weapon in rules.guns.values())
    ours += "; but a weapon with a blast must attack the building." if lobs else "."
    ruling = rule_text.ruling_or_pointer(rules, "cover", ours)
    return join(prose("**At one occupant.** "), ruling) if ruling else ""


def _bunker_save_bullet(rules: PolyhedralRules) -> Text:
    return prose(
        f"**In a bunker,** a figure **shot from outside** saves on "
        f"{roll_markup(rules, 'saves', 'bunker')} against anything, in place of any other number. "
        "Against a shooter who is inside too, it saves as usual."
    )


def _bunker_hit_bullet(rules: PolyhedralRules) -> Text:
    ours = (
        f"A weapon that attacks buildings hits it on {roll_markup(rules, 'to_hit', 'building')}, and "
        "everyone in it saves; others shoot at one occupant, as in cover."
        if rules.has_building_attacks
        else "Shoot at one occupant, as in cover."
    )
    ruling = rule_text.ruling_or_pointer(rules, "bunkers", ours)
    return join(prose("**At a bunker.** "), ruling) if ruling else ""


def _building_example(rules: PolyhedralRules) -> tuple[Block, ...]:
    able = [weapon for weapon in rules.guns.values() if weapon.attacks_buildings]
    if not able:
        return ()
    weapon = next((weapon for weapon in able if weapon.save != rules.saves["building"]), able[0])
    target = generic_profile(rules, save=examples.middling_armour(rules)[1])
    inside, bunkered, own = (
        chances.save_throw(rules, target, by).needed for by in ("building", "bunker", weapon)
    )
    to_hit, name = wording.plain_hit_needed(rules, "building"), examples.weapon_with_article(weapon)
    shapes = (
        Miniature(11, 17, 20, "heavy", "friend"),
        Arrow(25, 15, 53, 15),
        Caption(39, 9, f"hits on {to_hit}+", 28),
        Slab(76, 15, 44, 28, "area"),
        Miniature(66, 17, 20, "trooper", "foe"),
        Miniature(86, 17, 20, "trooper", "foe"),
        Caption(76, 34, f"each saves on {inside}+", 46),
    )
    description = (
        f"A figure fires at a building and hits on {to_hit}+. The two enemies inside each save on {inside}+."
    )
    instead = f", not on the weapon’s {own}+" if own != inside else ""
    text = (
        f"{capitalise_first(name)} hits a building. "
        f"Both figures in it save on {inside}+{instead}. In a bunker they "
        f"would save on {bunkered}+."
    )
    return (Panel("Example: a building", (Diagram(37, shapes, description), Paragraph(text))),)
