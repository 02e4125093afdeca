"""What terrain means in this edition, for a briefing."""

from kitgen.core.edition import TerrainRules
from kitgen.core.numbers import format_inches
from kitgen.core.words import capitalise_first
from kitgen.editions.polyhedral.content import wording
from kitgen.editions.polyhedral.rules.model import PolyhedralRules
from kitgen.editions.shared.game.ground import SECTION


def terrain_rules(rules: PolyhedralRules) -> TerrainRules:
    """Return what a briefing should say of buildings and of rough ground."""
    enter = "Only small figures go in" if rules.large_stay_outside else "Figures go in"
    inside = f"{enter}, by any side and as many as fit."
    slowed = wording.type_names(kind for kind in rules.types.values() if kind.slowed)
    share = wording.rough_share_text(rules)
    sections = (
        f" Split it into equal sections of up to {format_inches(SECTION)}."
        if rules.has_building_attacks
        else ""
    )
    return TerrainRules(
        {"building": inside + sections, "bunker": inside},
        f"{capitalise_first(slowed)} that touch it go {share} as far." if slowed else "",
    )
