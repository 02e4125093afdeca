"""The headings that kitgen's columns go by."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from kitgen.core.schema.values import Scalar
from kitgen.core.words import Vocabulary
from kitgen.reading.roster.fields import KEY_ALIASES, UNIT_KEYS
from kitgen.reading.tables.usual_words import PRIVATE_COLUMN, HeadingHints

ARMY_COLUMNS = {"faction": "name", "army_notes": "notes"} | {
    key: key for key in ("colour", "rules", "emblem", "symbol", "format")
}
"""The columns that describe the whole army, each with its key in a roster."""
LIST_COLUMNS = ("weapons", "special_rules", "figure_rules")
"""The keys that may take several columns, such as Weapon 1 and Weapon 2."""
_TABLE_NAMES = {
    "faction": ("army", "roster", "force", "side", "faction name", "army name"),
    "army_notes": ("faction notes",),
    "squad": ("squad name", "mixed squad"),
    "count": (*KEY_ALIASES["count"], "figures", "figs"),
    "format": (),
}
_NUMBERED = re.compile(r"(.+?)[ _#-]*[0-9]{1,2}")
_WITH_REMARK = re.compile(r"(.+?) ?[(\[](.+)[)\]]")
_UNIT_OF_MEASURE = re.compile(
    r" ?\((?:in|inch|inches|[\"″”]|pts|optional|die|s)\)$|(?: in)?[ _(（\[]+[cm]m[)）\]]?$", re.IGNORECASE
)


class Headings:
    """The column names of every edition together, since a table says which edition it is only later."""

    def __init__(
        self,
        stat_names: Mapping[str, Sequence[str]],
        stat_hints: Iterable[tuple[str, str]],
        signatures: Collection[str],
    ) -> None:
        names = {key: KEY_ALIASES.get(key, ()) for key in (*UNIT_KEYS, *ARMY_COLUMNS)} | _TABLE_NAMES
        self._names = Vocabulary("column", [*names, *stat_names], {**names, **stat_names})
        self.key = lru_cache(maxsize=4096)(self._find_key)
        self._stat_hints = tuple(stat_hints)
        self.hints = lru_cache(maxsize=1024)(self._find_hints)
        self.stats = tuple(stat_names)
        self.signatures = signatures
        """The stats that each mark a roster as one edition's."""

    @cached_property
    def _usual_words(self) -> HeadingHints:
        return HeadingHints(self._stat_hints)

    def _find_key(self, typed: str) -> str | None:
        """Return the key that a heading is one of kitgen's names for, or None."""
        if len(typed) > 60:
            return None
        if key := self._names.find(_UNIT_OF_MEASURE.sub("", typed)):
            return key
        numbered = _NUMBERED.fullmatch(" ".join(typed.strip('"').split()))
        key = self._names.find(numbered[1]) if numbered else None
        return key if key in LIST_COLUMNS else None

    def _find_hints(self, typed: str) -> tuple[str, ...]:
        """Return the keys that a heading which is not kitgen's may stand for."""
        if keys := self._usual_words.keys_for(typed):
            return keys
        remarked = _WITH_REMARK.fullmatch(" ".join(typed[:100].split()))
        if not remarked or PRIVATE_COLUMN.search(remarked[2]):
            return ()
        key = self.key(remarked[1])
        keys = (key,) if key else self._usual_words.keys_for(remarked[1])
        return tuple(key for key in keys if key in ("name", "count", "weapons", *self.stats))

    def meanings(self, typed: str) -> tuple[str, ...]:
        """Return a heading's key, or else the keys that it may stand for."""
        return (key,) if (key := self.key(typed)) else self.hints(typed)

    def count_headings(self, texts: Iterable[str]) -> int:
        """Count the different headings among these texts."""
        return len({self.meanings(text.strip()) for text in texts} - {()})

    def are_unit_headings(self, cells: Iterable[Scalar]) -> bool:
        """Whether these cells could head a list of units: they name the unit and a stat."""
        keys = {self.key(cell.text) for cell in cells if not cell.text[0].isdigit()}
        return not keys.isdisjoint(("name", "squad")) and not keys.isdisjoint(self.stats)

    def meant_by_typo(self, typed: str) -> str | None:
        """Return the heading that was meant, if this is one with a typo."""
        if self.meanings(typed) or len(typed) > 60 or "weapon" in typed.casefold():
            return None
        numbered = _NUMBERED.fullmatch(typed)
        return self._names.nearest(numbered[1] if numbered else typed, 0.75)
