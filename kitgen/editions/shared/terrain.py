"""What each kind of terrain does, as a briefing suggests it. Simulated games treat it the same way."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kitgen.core.document.text import Text, bold, join
from kitgen.core.edition import TerrainRules
from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import TERRAIN, Battlefield, Terrain
from kitgen.core.problems import Invalid, Problems
from kitgen.core.words import Vocabulary, capitalise_first, key_as_words
from kitgen.editions.shared.game.ground import BEHIND_A_WALL

_SLOW = ("wood", "rough", "wall", "building", "bunker")
_OPAQUE = ("wood", "building", "bunker")


def with_known_covers(field: Battlefield, own_covers: tuple[str, ...]) -> Battlefield:
    """Return the map with each kind of cover spelt as the rules spell it.

    Raises KitgenError for a kind that the rules lack.
    """
    known = Vocabulary("kind of cover", ("open", "cover", *own_covers), {"open": ["none"]})
    problems, terrain = Problems(), []
    for piece in field.terrain:
        try:
            terrain.append(replace(piece, cover=known.choose(piece.cover)) if piece.cover else piece)
        except Invalid as wrong:
            problems.error(piece.place, wrong.cause, wrong.remedy)
    problems.raise_errors()
    return replace(field, terrain=tuple(terrain))


def kind_name(kind: str) -> str:
    """Return a kind of terrain's name, as it is printed."""
    return "rough ground" if kind == "rough" else kind


def cover_name(piece: Terrain) -> str:
    """Return the name of the cover that a piece gives, or "" if it gives what is usual for its kind."""
    return "no cover" if piece.cover == "open" else key_as_words(piece.cover)


def terrain_effect_lines(rules: TerrainRules, field: Battlefield | None) -> list[Text]:
    """Return a line on what each kind of terrain on the map does. With no map, list all that do anything."""
    kinds = [kind for kind in TERRAIN if not field or any(piece.kind == kind for piece in field.terrain)]
    descriptions = {
        kind: " ".join((*_effect_sentences(rules, kind), *_unusual_cover_sentences(field, kind)))
        for kind in kinds
    }
    return [
        join(bold(f"{capitalise_first(kind_name(kind))}. "), words or "No effect of its own.")
        for kind, words in descriptions.items()
        if words or field
    ]


def _unusual_cover_sentences(field: Battlefield | None, kind: str) -> Iterable[str]:
    """Return a sentence on each piece of this kind that gives other cover than is usual."""
    pieces = [piece for piece in field.terrain if piece.kind == kind and piece.cover] if field else []
    return dict.fromkeys(
        f"{piece.name or 'One, marked in the map’s key,'} gives {_cover_in_words(piece)}." for piece in pieces
    )


def _cover_in_words(piece: Terrain) -> str:
    name = cover_name(piece)
    return name if "cover" in name else f"{name} cover"


def _effect_sentences(rules: TerrainRules, kind: str) -> Iterator[str]:
    cover = f"{capitalise_first(kind_name(kind))} cover" if kind in rules.own_covers else "Cover"
    if kind in rules.indoors:
        yield rules.indoors[kind]
    elif kind == "wall":
        yield f"{cover} within {format_inches(BEHIND_A_WALL)} behind it. Any figure may cross it."
    elif kind == "wood" or kind in rules.own_covers:
        yield f"{cover} for figures in it."
    elif kind == "hill":
        yield "It gives no cover, and no view over other terrain."
    if kind == "hill":
        yield "Figures see on to it and from it, but not across it."
    elif kind in _OPAQUE:
        yield "Figures see into and out of it, but not through it."
    if kind in _SLOW and rules.slowing:
        yield rules.slowing
