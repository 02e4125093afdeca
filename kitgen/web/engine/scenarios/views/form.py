"""Describes the fields of a scenario's screen."""

from kitgen.core import limits
from kitgen.core.edition import TerrainRules
from kitgen.core.measure import CENTIMETRES, CM_TO_THE_INCH, measure_in_use
from kitgen.core.play.battlefield import USUAL_KINDS, TerrainKind
from kitgen.core.play.terrain_names import kind_name
from kitgen.core.schema.fields import Record
from kitgen.core.words import capitalise_first, key_as_words, list_in_words
from kitgen.reading.scenario import SCENARIO
from kitgen.reading.twists import SPECIAL_RULE
from kitgen.web.engine.armies.forms import as_number_field
from kitgen.web.engine.messages import Json, choice, form_field
from kitgen.web.engine.scenarios.views.sides import Sides

_USUAL_SIZES = {
    "wall": (8, 0),
    "building": (6, 4),
    "bunker": (4, 3),
    "road": (4, limits.TABLE_INCHES),
    "river": (limits.TABLE_INCHES, 4),
    "crater": (4, 4),
    "ruins": (6, 5),
}
_ANY_OTHER_SIZE = (8, 6)
_READY_RULES = (
    ("Dawn attack", "One side goes first.", {"first_move": "attacker"}),
    ("Night", "Nothing is seen far off.", {"sight": "18"}),
    ("Dusk", "Every target is in cover.", {"all_in_cover": "true", "from_turn": "5"}),
    ("Paved road", "Roads are faster.", {"road_bonus": "3"}),
    ("Relief column", "Some units come late.", {"reserves": "33%", "side": "defender", "from_turn": "3"}),
)
"""A special rule for each effect, whose own key comes first."""
_SIDES = [choice("attacker", "The attacker"), choice("defender", "The defender")]


def _number(record: Record, key: str, label: str, help: str = "", **more: str) -> Json:
    return as_number_field(form_field(key, label, "number", help, **more), record.fields[key].kind.schema())


def _mission_fields() -> list[Json]:
    victories = [
        choice("", "Not said"),
        choice("losses", "Fewer figures lost"),
        choice("points", "More points destroyed"),
        choice("markers", "Holding objectives"),
        choice("breakthrough", "Breaking through"),
    ]
    return [
        form_field("scenario", "Title", "text", required=True),
        form_field("story", "Story", "long_text"),
        form_field("attacker", "Attacker", "choice"),
        form_field("defender", "Defender", "choice"),
        form_field("win_by", "Victory", "choice", choices=victories),
        _number(SCENARIO, "turns", "Turns"),
        _number(SCENARIO, "units_through", "Units to get through", "Left empty, a third of them."),
    ]


def _effect_fields() -> list[Json]:
    shares = {"25%": "A quarter", "33%": "A third", "50%": "Half", "67%": "Two thirds"}
    return [
        form_field("first_move", "First move", "choice", choices=_SIDES),
        _number(SPECIAL_RULE, "sight", "Limit of sight"),
        form_field("all_in_cover", "All in cover", "flag"),
        _number(SPECIAL_RULE, "road_bonus", "Road bonus") | {"min": 1},
        form_field("reserves", "Reserves", "choice", choices=[choice(*share) for share in shares.items()]),
        form_field("side", "Who keeps them", "choice", choices=[choice("", "Both sides"), *_SIDES]),
        _number(SPECIAL_RULE, "from_turn", "From turn"),
    ]


def _kind_choice(kind: TerrainKind, ground: TerrainRules) -> Json:
    effects = {
        "slows": kind.slows and ground.slowing,
        "blocks sight": kind.hides,
        "gives cover": kind.gives != "open",
        "shelters figures": kind.name in ground.indoors,
        "stops all but fliers": kind.impassable,
    }
    does = list_in_words(words for words, holds in effects.items() if holds) or "open ground"
    size = _USUAL_SIZES.get(kind.name, _ANY_OTHER_SIZE)
    return choice(kind.name, capitalise_first(kind_name(kind.name)), f"{capitalise_first(does)}.", size=size)


def scenario_form(sides: Sides) -> Json:
    """Return the screen's fields and limits, in the measure that is in use."""
    ground = sides.edition.content().terrain()
    covers = [choice("", "As usual"), choice("none", "None"), choice("cover", "Cover")]
    return {
        "mission": _mission_fields(),
        "effects": _effect_fields(),
        "ready_rules": [
            choice(next(iter(values)), name, help, values=values) for name, help, values in _READY_RULES
        ],
        "kinds": [_kind_choice(kind, ground) for kind in (*USUAL_KINDS, *sides.edition.rules.own_terrain)],
        "covers": [
            *covers,
            *(choice(own, capitalise_first(key_as_words(own))) for own in sides.edition.rules.own_covers),
        ],
        "most": {"terrain": limits.TERRAIN, "markers": limits.MARKERS, "table": limits.TABLE_INCHES},
        "cm_to_the_inch": CM_TO_THE_INCH if measure_in_use() == CENTIMETRES else None,
    }
