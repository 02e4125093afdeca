"""The keys of a polyhedral rules file."""

from kitgen.core.dice import parse_expression
from kitgen.core.schema.fields import Field, Record, Word
from kitgen.core.schema.rule_tree import Catalogue, Removable, Subkind
from kitgen.core.schema.value_types import (
    DICE,
    DIE,
    DISTANCE,
    FLAG,
    PERCENT,
    distance,
    number,
    whole_number,
)
from kitgen.editions.polyhedral.rules.effects import FIGURE_KEYS, WEAPON_FIELDS
from kitgen.editions.polyhedral.rules.priced_traits import TRAIT_KINDS
from kitgen.editions.shared.effects import special_rule_type
from kitgen.editions.shared.rulebook import ROLL, rules_shape, uniform_record

PHASES = ("movement", "melee", "shooting")
_BONUS = whole_number(-100, 100)
_REACH = Removable(distance(0.1, 1000))

_TYPE = Record(
    "a type",
    [
        Field("move", DISTANCE, "Its move, in inches.", required=True),
        Field("melee", _BONUS, "Added to its melee roll.", ("melee bonus", "bonus")),
        Field("large", FLAG, "It may ram, and only some weapons harm it."),
        Field("slowed", FLAG, "Obstacles and rough ground shorten its move."),
        Field("pushes", FLAG, "A smaller figure that it beats falls back unharmed."),
        Field("fires_all", FLAG, "It fires every gun in a phase. The default is the same as large."),
    ],
    {
        key.key: f"It is an effect: put '{key.key}: {{value}}' in a rule under special_rules."
        for key in FIGURE_KEYS
    },
)
_WEAPON = Record(
    "a weapon",
    [
        Field("shots", DICE, "A number or dice, such as 2d3."),
        Field("save", ROLL, "What the target needs to save."),
        Field("range", _REACH, "In inches. Without one it reaches whatever it sees."),
        Field("blast", _REACH, "A hit outdoors also hits every enemy this near."),
        Field("harms_large", FLAG, "It can kill large figures."),
        Field("attacks_buildings", FLAG, "It can hit a building, and so everyone inside."),
        Field("building_range", _REACH, "How near it must be to attack a building."),
        *WEAPON_FIELDS,
    ],
    {
        key.key: f"It is a figure's effect: put '{key.key}: {{value}}' in a rule under special_rules."
        for key in FIGURE_KEYS
    },
)
_SPECIAL_RULE = special_rule_type(
    FIGURE_KEYS,
    {key: f"It belongs to a weapon: put '{key}: {{value}}' in one under weapons." for key in _WEAPON.fields},
)
_NEW_TYPE = {"melee": 0, "large": False, "slowed": False, "pushes": False}
_NEW_WEAPON = {"shots": parse_expression("1"), "save": 4, "harms_large": False, "attacks_buildings": False}
_MELEE_WEAPON = Subkind("melee weapon", ("melee", "damage", "rerolls"))
_TO_HIT = Catalogue(
    "kind of cover",
    ROLL,
    fixed={"open": "In the open.", "cover": "In cover.", "building": "A building or bunker."},
    reserved={
        "bunker": "A bunker is hit as a building is, or one occupant as in cover. Its save is under saves.",
        "in the open": "Write open.",
    },
)
_SAVES = uniform_record(
    "saves", ROLL, bunker="In a bunker.", building="In a building that is hit.", ram="Against a ram."
)
_MOVEMENT = uniform_record(
    "movement", number(0, 1), rough_share="The share of its move that a slowed type keeps."
)
_MELEE = Record(
    "melee",
    [
        Field("joint_bonus", _BONUS, "Added for each figure after the first."),
        Field("push_back", DISTANCE, "How far a pushed figure falls back."),
    ],
)

SHAPE = rules_shape(
    [
        Field("tiers", Catalogue("tier", DIE), "Each tier's die. Bigger dice fire first."),
        Field("armour", Catalogue("armour", DIE), "Each armour's save die."),
        Field("types", Catalogue("type", _TYPE, _NEW_TYPE), "The kinds of figure."),
        Field("weapons", Catalogue("weapon", _WEAPON, _NEW_WEAPON, subkind=_MELEE_WEAPON), "The weapons."),
        Field("to_hit", _TO_HIT, "The rolls needed to hit. A new name is a new kind of cover."),
        Field("saves", _SAVES, "The saves that no weapon sets."),
        Field("movement", _MOVEMENT, "Rough ground."),
        Field("melee", _MELEE, "Joint attacks and pushes."),
    ],
    _SPECIAL_RULE,
    PHASES,
    promotion=Field("top_tier", Word(str, {"type": "string"}), "The best tier that a promotion can give."),
    priced=TRAIT_KINDS,
    muster=[
        Field(
            "large",
            Removable(PERCENT),
            "The percentage of an army’s limit that its large figures may take.",
            ("large figures",),
        )
    ],
)
