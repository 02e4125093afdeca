"""Random house rules, for property tests."""

import json
import tempfile
from pathlib import Path

from hypothesis import strategies as st

from kitgen.jobs.loading.rules import load_rules

TIERS = ("hero", "elite", "veteran", "regular", "basic")
ARMOUR = ("none", "light", "medium", "heavy", "very_heavy")
TYPES = ("infantry", "beast", "monster", "vehicle", "heavy_vehicle")
WEAPONS = ("small_arms", "repeater", "grenade", "stalker_rifle", "destroyer", "heavy_destroyer")
BANDS = ("half_or_less", "less", "equal", "more", "double_or_more")

_DIE = st.sampled_from(["d2", "d3", "d4", "d6", "d7", "d8", "d10", "d12", "d20", "d30"])
_ROLL = st.integers(1, 13)
_REACH = st.sampled_from([None, 0.5, 2, 8, 24])
_SHOTS = st.sampled_from(["1", "2", "3", "d2", "d6", "2d3", "d6+1", "d3-1", "d3xd3", "2xd4"])


def _some(**keys):
    return st.fixed_dictionaries({}, optional=keys)


def _catalogue(known, added, entry):
    """Entries changed, removed and added. One that is known always stays."""
    return st.sampled_from(known).flatmap(
        lambda kept: _some(
            **{key: entry if key == kept else st.none() | entry for key in known},
            **dict.fromkeys(added, entry),
        )
    )


def _texts(ruling):
    text = st.just("Some **words** of <b>our</b> [[own]].")
    return {
        "special_rules": _some(Scout=text),
        "game_rules": _some(movement=_some(Run=text), melee=_some(Shove=text), shooting=_some(Smoke=text)),
        "rulings": _some(**{ruling: st.none() | text}),
        "suggestions": _some(victory=st.none() | text, set_up=st.none() | text),
        "suggested": _some(turns=st.integers(1, 30), deploy=st.integers(0, 24), roll_off=_DIE),
    }


_TYPE = st.fixed_dictionaries(
    {"move": st.integers(0, 24)},
    optional={
        "melee": st.integers(-3, 12),
        **dict.fromkeys(("large", "slowed", "pushes", "fires_all"), st.booleans()),
    },
)
_WEAPON = _some(
    shots=_SHOTS,
    save=_ROLL,
    **dict.fromkeys(("range", "blast", "building_range"), _REACH),
    **dict.fromkeys(("harms_large", "attacks_buildings"), st.booleans()),
)
_POLYHEDRAL = _some(
    tiers=_catalogue(TIERS, ("militia", "demigod"), _DIE),
    armour=_catalogue(ARMOUR, ("force_field",), _DIE),
    types=_catalogue(TYPES, ("walker",), _TYPE),
    weapons=_catalogue(WEAPONS, ("flamer", "mortar"), _WEAPON),
    to_hit=_some(open=_ROLL, cover=_ROLL, building=_ROLL),
    saves=_some(bunker=_ROLL, building=_ROLL, ram=_ROLL),
    movement=_some(rough_share=st.sampled_from([0, 0.25, 1])),
    melee=_some(joint_bonus=st.integers(-1, 3), push_back=st.integers(0, 3)),
    **_texts("cover"),
)
_MIGHT = _some(
    die=_DIE,
    dice=_some(**dict.fromkeys(BANDS, st.integers(0, 8))),
    ratio=st.integers(2, 10),
    success=_some(open=_ROLL, cover=_ROLL, close=_ROLL),
    close=_some(range=st.integers(0, 12), extra_dice=st.integers(0, 3)),
    results=st.sets(st.integers(1, 7), min_size=3, max_size=3).map(
        lambda needs: dict(zip(("pin", "wound", "kill"), sorted(needs), strict=True))
    ),
    markers=_some(pins_per_wound=st.integers(1, 3), wounds_to_kill=st.integers(1, 3)),
    melee_kill=_ROLL,
    injuries=st.sampled_from(["markers", "ladder"]),
    **_texts("injuries"),
)

polyhedral_rules = _POLYHEDRAL.map(lambda changes: {"extends": "polyhedral", **changes})
might_rules = _MIGHT.map(lambda changes: {"extends": "might", **changes})
any_rules = polyhedral_rules | might_rules


_BONUS, _WOUNDS = st.integers(-3, 3), st.integers(1, 4)


def _rerolls(*rolls):
    return st.lists(st.sampled_from(rolls), unique=True)


_SHARED_EFFECTS = {
    "ignores_cover": st.booleans(),
    "wounds": _WOUNDS,
    "melee": _BONUS,
    "move": _BONUS,
    "flies": st.booleans(),
}
_POLYHEDRAL_EFFECTS = _some(
    **_SHARED_EFFECTS,
    **dict.fromkeys(("to_hit", "foe_to_hit", "to_save"), _BONUS),
    rerolls=_rerolls("hits", "saves", "melee"),
    recovers=st.integers(2, 6),
)
_MIGHT_EFFECTS = _some(**_SHARED_EFFECTS, dice=_BONUS, foe_dice=_BONUS, rerolls=_rerolls("hits", "melee"))
_SPECIAL_WEAPON = _some(
    shots=_SHOTS,
    blast=_REACH,
    to_hit=_BONUS,
    damage=_WOUNDS,
    rerolls=_rerolls("hits"),
    min_range=st.integers(0, 12),
    uses=st.integers(1, 3),
    **dict.fromkeys(("ignores_cover", "indirect", "harms_large", "attacks_buildings"), st.booleans()),
)
_MELEE_WEAPON = st.fixed_dictionaries(
    {"melee": _BONUS}, optional={"damage": _WOUNDS, "rerolls": _rerolls("melee")}
)
SPECIALS = ("Aim", "Bold", "Cunning")


def _with_effects(rules, effects, **more):
    added = st.fixed_dictionaries(
        {"special_rules": st.fixed_dictionaries(dict.fromkeys(SPECIALS, effects)), **more}
    )
    return st.builds(lambda house, extra: house | extra, rules, added)


polyhedral_effects = _with_effects(
    polyhedral_rules,
    _POLYHEDRAL_EFFECTS,
    weapons=st.fixed_dictionaries(
        {"lance": _SPECIAL_WEAPON, "grenade": _SPECIAL_WEAPON, "maul": _MELEE_WEAPON}
    ),
    to_hit=_some(wall=_ROLL),
)
might_effects = _with_effects(might_rules, _MIGHT_EFFECTS)
any_effects = polyhedral_effects | might_effects


def edition_of(house_rules):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "house.yaml")
        path.write_text(json.dumps(house_rules), encoding="utf-8")
        return load_rules(path)
