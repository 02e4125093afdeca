"""What each kind of terrain does, as a briefing suggests it. Simulated games treat it the same way."""

from collections.abc import Iterable, Iterator

from kitgen.core.document.text import Text, bold, join
from kitgen.core.edition import RulesInForce, TerrainRules
from kitgen.core.numbers import format_inches
from kitgen.core.play.battlefield import USUAL_KINDS, Battlefield, Terrain, TerrainKind
from kitgen.core.play.terrain_names import kind_name
from kitgen.core.words import capitalise_first, key_as_words, list_in_words
from kitgen.editions.shared.game.ground import BEHIND_A_WALL


def cover_name(piece: Terrain) -> str:
    """Return the name of the cover that a piece gives, or "" if it gives what is usual for its kind."""
    return "no cover" if piece.cover == "open" else key_as_words(piece.cover)


def terrain_effect_lines(rules: RulesInForce, wording: TerrainRules, field: Battlefield | None) -> list[Text]:
    """Return a line on what each kind of terrain on the map does. With no map, list all that do anything.

    Kinds that do the same share a line.
    """
    names: dict[str, list[str]] = {}
    for kind in (*USUAL_KINDS, *rules.own_terrain):
        pieces = [piece for piece in field.terrain if piece.kind == kind.name] if field else []
        sentences = [
            *_standing_sentences(kind, rules, wording),
            *_sight_sentences(kind),
            *_movement_sentences(kind, wording, field),
            *_unusual_cover_sentences(pieces),
        ]
        if pieces or (sentences and not field):
            plain = "Figures cross it at full speed." if kind.slows else "No effect of its own."
            names.setdefault(" ".join(sentences) or plain, []).append(kind_name(kind.name))
    return [join(bold(f"{capitalise_first(list_in_words(some))}. "), words) for words, some in names.items()]


def _cover_in_words(cover: str) -> str:
    name = "no cover" if cover == "open" else key_as_words(cover)
    return name if "cover" in name.lower() else f"{name} cover"


def _standing_sentences(kind: TerrainKind, rules: RulesInForce, wording: TerrainRules) -> Iterator[str]:
    """Yield who may stand in this kind of terrain, and in what cover."""
    gives = kind.name if kind.name in rules.own_covers else kind.gives
    cover = capitalise_first(_cover_in_words(gives))
    if kind.name in wording.indoors:
        yield wording.indoors[kind.name]
    elif kind.name == "wall":
        yield f"{cover} within {format_inches(BEHIND_A_WALL)} behind it. Any figure may cross it."
    elif kind.impassable:
        yield "No figure may stand in it, and only fliers cross it."
    elif gives != "open":
        yield f"{cover} for figures in it."
    elif kind.name == "hill":
        yield "It gives no cover, and no view over other terrain."


def _unusual_cover_sentences(pieces: Iterable[Terrain]) -> Iterable[str]:
    """Return a sentence on each of the pieces that gives other cover than is usual."""
    return dict.fromkeys(
        f"{piece.name or 'One, marked in the map’s key,'} gives {_cover_in_words(piece.cover)}."
        for piece in pieces
        if piece.cover
    )


def _sight_sentences(kind: TerrainKind) -> Iterator[str]:
    if kind.impassable:
        yield "Nothing is seen through it." if kind.hides else "It does not block sight."
    elif kind.name == "hill":
        yield "Figures see on to it and from it, but not across it."
    elif kind.hides:
        yield "Figures see into and out of it, but not through it."


def _movement_sentences(kind: TerrainKind, wording: TerrainRules, field: Battlefield | None) -> Iterator[str]:
    if kind.slows and wording.slowing and not kind.impassable:
        yield wording.slowing
        if kind.name == "river" and (not field or _has_a_ford(field)):
            yield "A road over it is a ford, where it does not slow them."


def _has_a_ford(field: Battlefield) -> bool:
    rivers, roads = ([one.area for one in field.terrain if one.kind == kind] for kind in ("river", "road"))
    return any(river.overlaps(road) for river in rivers for road in roads)
