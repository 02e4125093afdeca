"""The polyhedral rules as data. The odds and the resolver share this, and nothing else."""

from kitgen.core.schema.rule_tree import Tree
from kitgen.editions.polyhedral.rules import rulings
from kitgen.editions.polyhedral.rules.effects import FIGURE_KEYS
from kitgen.editions.polyhedral.rules.priced_traits import TRAIT_KINDS
from kitgen.editions.polyhedral.rules.traits import FigureType, WeaponRule
from kitgen.editions.shared.phases import Turn
from kitgen.editions.shared.rulebook import SUGGESTIONS, Rulebook

OUR_SUGGESTIONS = (*SUGGESTIONS, "declaring", "paths")


class PolyhedralRules(Rulebook):
    """The polyhedral rules in force, with each number under a name of its own."""

    effect_keys = FIGURE_KEYS
    turn = Turn(
        ("roll_off", "movement", "shooting"),
        {
            "before": {"movement": ["move"], "shooting": ["shoot"]},
            "after": {"movement": ["move", "melee"], "shooting": ["shoot"]},
        },
    )
    trait_kinds = TRAIT_KINDS

    def __init__(self, values: Tree, edition_values: Tree) -> None:
        super().__init__(values, edition_values)
        self.tiers: dict[str, int] = dict(sorted(values["tiers"].items(), key=lambda tier: -tier[1]))
        self.armour: dict[str, int] = dict(sorted(values["armour"].items(), key=lambda armour: armour[1]))
        self.types = {
            key: FigureType(key, **{"fires_all": traits["large"], **traits})
            for key, traits in values["types"].items()
        }
        self.weapons = {key: WeaponRule.from_traits(key, traits) for key, traits in values["weapons"].items()}
        self.guns = {key: weapon for key, weapon in self.weapons.items() if not weapon.is_melee}
        self.melee_weapons = {key: weapon for key, weapon in self.weapons.items() if weapon.is_melee}
        self.to_hit: dict[str, int] = values["to_hit"]
        self.covers = [key for key in self.to_hit if key not in ("open", "building")]
        """Cover, and any other kinds of it that house rules add."""
        self.own_covers = tuple(cover for cover in self.covers if cover != "cover")
        self.large_stay_outside = bool(self.types_where(large=True))
        self.positions = ("open", *self.covers, "bunker")
        self.saves: dict[str, int] = values["saves"]
        self.rough_share: float = values["movement"]["rough_share"]
        self.joint_bonus: int = values["melee"]["joint_bonus"]
        self.push_back: float = values["melee"]["push_back"]
        self.steps = list(dict.fromkeys(self.tiers.values()))
        """The die of each firing step, in order."""
        self.has_ram = len({kind.large for kind in self.types.values()}) > 1
        """Whether there are both large figures to ram with and small ones to be rammed."""
        self.has_building_attacks = any(weapon.attacks_buildings for weapon in self.guns.values())
        self.has_wounds = any("wounds" in effects for effects in self.effects.values())
        """Whether any special rule sets a figure's wounds."""
        self.save_dice = list(dict.fromkeys(self.armour.values()))
        self.melee_types = {kind.melee_traits: kind for kind in self.types.values()}
        """One type for each way of fighting."""
        self.plain_types = {
            large: next(
                iter(self.types_where(large=large)), FigureType("figure", 0, 0, large, False, False, False)
            )
            for large in (False, True)
        }
        """A small type under False and a large one under True. One is made up if house rules leave none."""

    def our_rulings(self) -> dict[str, str]:
        return rulings.word_rulings(
            self.types.values(),
            self.guns,
            building_to_hit=self.to_hit["building"],
            bunker_save=self.saves["bunker"],
            roll_off=self.roll_off,
            has_ram=self.has_ram,
            has_building_attacks=self.has_building_attacks,
            has_wounds=self.has_wounds,
            has_melee_weapons=bool(self.melee_weapons),
        )

    def our_suggestions(self, turns: int) -> dict[str, str]:
        return super().our_suggestions(turns) | {
            "declaring": "In each step, both sides declare a target for every gun before rolling. Share out "
            "several shots once you know how many. A joint attack may mix units.",
            "paths": "A ram’s path is as wide as its base. Measure a blast from the centre of the figure "
            "hit: it reaches any base that it touches, but not indoors.",
        }

    def step_of(self, die: int) -> int:
        """Return the number of the step in which figures with this die fire."""
        return self.steps.index(die) + 1

    def types_where(self, *, large: bool) -> list[FigureType]:
        """Return the large types, or the small ones."""
        return [kind for kind in self.types.values() if kind.large == large]
