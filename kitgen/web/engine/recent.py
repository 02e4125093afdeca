"""A cache for an editor that runs for hours."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")


class Recent:
    """Keeps the results that were last asked for."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.kept: dict[Hashable, Any] = {}
        self._asked: set[int] | None = None
        """During an edit, the ids of the results that it has asked for."""
        self._passing: list[tuple[Hashable, Any]] = []
        """What edits have made, and every edit since has asked for."""

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        value: T = self.kept.pop(key, self)
        if value is self:
            value = make()
            if self._asked is not None:
                self._passing.append((key, value))
        self.kept[key] = value
        if self._asked is not None:
            self._asked.add(id(value))
        if len(self.kept) > self._size:
            del self.kept[next(iter(self.kept))]
        return value

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Drops what earlier edits made and this one has no use for, such as a half-typed name."""
        asked: set[int] = set()
        self._asked = asked
        try:
            yield
        finally:
            self._asked = None
            for key, value in self._passing:
                if id(value) not in asked:
                    self.kept.pop(key, None)
            self._passing = [(key, value) for key, value in self._passing if id(value) in asked]
