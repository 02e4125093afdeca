"""What people call the kinds of terrain and of cover."""

from collections.abc import Iterable

from kitgen.core.play.battlefield import TERRAIN
from kitgen.core.words import Vocabulary, key_as_words

OTHER_NAMES = {
    "wood": ("forest", "trees", "jungle"),
    "rough": ("rough ground", "marsh", "swamp", "rubble"),
    "wall": ("hedge", "fence", "barricade"),
    # Files of release 2 mean a building by "ruin".
    "building": ("house", "ruin"),
    "bunker": ("pillbox",),
    "road": ("track", "bridge", "ford"),
    "river": ("stream", "brook", "creek"),
    "crater": ("shell hole", "foxhole"),
    "impassable": ("impassable ground", "impassible", "lake", "pond", "cliff", "chasm"),
}


def terrain_words(own_kinds: Iterable[str] = ()) -> Vocabulary:
    """Return the kinds of terrain. A club's own kind takes its name from any usual kind that has it too."""
    own = Vocabulary("kind of terrain", own_kinds)
    others = {kind: [name for name in names if not own.find(name)] for kind, names in OTHER_NAMES.items()}
    return Vocabulary(own.noun, (*TERRAIN, *own.words), others)


def cover_words(own_covers: Iterable[str] = ()) -> Vocabulary:
    """Return the kinds of cover that terrain may give, of which "open" is none."""
    return Vocabulary("kind of cover", ("open", "cover", *own_covers), {"open": ["none", "no cover"]})


def kind_name(kind: str) -> str:
    """Return a kind of terrain's name, as it is printed."""
    return f"{kind} ground" if kind in ("rough", "impassable") else key_as_words(kind)
