"""The kinds of terrain that a club adds: their keys, their checks, and what they make of a map."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.core.edition import RulesInForce
from kitgen.core.play.battlefield import TERRAIN, Battlefield, Terrain, TerrainKind
from kitgen.core.play.terrain_names import OTHER_NAMES, cover_words, terrain_words
from kitgen.core.problems import Invalid, Problems, quoted
from kitgen.core.schema.fields import Field, Record, Word
from kitgen.core.schema.rule_tree import Catalogue, RuleTree, Tree
from kitgen.core.schema.value_types import FLAG
from kitgen.core.words import Vocabulary, key_as_words

NO_COVER = "none"
_USUAL_COVERS = Vocabulary(
    "kind of cover",
    (NO_COVER, "cover"),
    {NO_COVER: ("open", "no cover", "nothing", "no", "false"), "cover": ("yes", "true")},
)
GIVES = Word(lambda typed: _USUAL_COVERS.find(typed) or typed, {"type": "string"})
_KIND = Record(
    "a kind of terrain",
    [
        Field("slows", FLAG, "It slows the figures that rough ground does.", ("slow",)),
        Field("hides", FLAG, "Figures see into and out of it, but not through it.", ("blocks sight",)),
        Field("gives", GIVES, "The cover for figures in it: none, cover, or a kind of your own.", ("cover",)),
        Field("impassable", FLAG, "No figure stands in it, and only fliers cross it."),
    ],
)
TERRAIN_FIELD = Field(
    "terrain",
    Catalogue(
        "kind of terrain", _KIND, {"slows": False, "hides": False, "gives": NO_COVER, "impassable": False}
    ),
    "Your own kinds of terrain, for scenarios’ maps.",
)
# A map's reader places a wall by its ends before any rules are known, so a wall keeps all of its names.
_TAKEN_NAMES = Vocabulary("name", (*TERRAIN, "open", "cover"), {"wall": OTHER_NAMES["wall"]})


def own_kinds(added: Tree, own_covers: Sequence[str]) -> tuple[TerrainKind, ...]:
    """Return the kinds under a rules file's `terrain`. One that has a kind of cover's name gives that."""
    covers = cover_words(own_covers)
    return tuple(
        TerrainKind(name, **kind | {"gives": covers.find(name) or covers.find(kind["gives"]) or "open"})
        for name, kind in added.items()
    )


def check_own_terrain(tree: RuleTree, own_covers: Sequence[str], problems: Problems) -> None:
    """Report each added kind whose name is taken, or whose cover the rules lack."""
    covers = cover_words(own_covers)
    for name, kind in tree.values["terrain"].items():
        place, gives, namesake = tree.place("terrain", name, "gives"), kind["gives"], covers.find(name)
        if taken := _TAKEN_NAMES.find(name):
            cause = f"{quoted(name)} already means {'a wall' if taken == 'wall' else 'something'} on a map"
            remedy = f"Give your kind a name of its own, such as 'dense {key_as_words(name)}'."
            problems.error(tree.place("terrain", name), cause, remedy)
        elif not covers.find(gives):
            wrong = covers.unknown(gives)
            problems.error(place, wrong.cause, wrong.remedy)
        elif namesake and covers.find(gives) not in ("open", namesake):
            cause = f"{quoted(name)} is a kind of cover too, so the terrain gives that"
            problems.error(place, cause, "Remove 'gives', or rename one of the two.")


def own_kind_in_brief(kind: Tree) -> str:
    """List what one kind under `terrain` does, such as "slows, gives cover"."""
    traits = {
        "impassable": kind["impassable"],
        "slows": kind["slows"],
        "blocks sight": kind["hides"],
        f"gives {key_as_words(kind['gives'])}": kind["gives"] != NO_COVER,
    }
    return ", ".join(words for words, holds in traits.items() if holds) or "no effect"


def map_under_rules(field: Battlefield, rules: RulesInForce) -> Battlefield:
    """Return the map with the club's own kinds, and with each kind and cover spelt as the rules spell it.

    A map goes through this before it is drawn or played on. Raises KitgenError for what the rules lack.
    """
    kinds, covers = terrain_words(kind.name for kind in rules.own_terrain), cover_words(rules.own_covers)
    problems, terrain = Problems(), []
    for piece in field.terrain:
        try:
            kind = _kind_of(piece, kinds)
            terrain.append(replace(piece, kind=kind, cover=piece.cover and covers.choose(piece.cover)))
        except Invalid as wrong:
            problems.error(piece.place, wrong.cause, wrong.remedy)
    problems.raise_errors()
    used = {piece.kind for piece in terrain}
    own = tuple(kind for kind in rules.own_terrain if kind.name in used)
    return replace(field, terrain=tuple(terrain), own_kinds=own)


def _kind_of(piece: Terrain, kinds: Vocabulary) -> str:
    typed = piece.typed_kind or piece.kind
    if kind := kinds.find(typed):
        return kind
    wrong = kinds.unknown(typed)
    raise Invalid(wrong.cause, f"{wrong.remedy} House rules may add more, under terrain.")
