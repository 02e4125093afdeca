"""Libraries that the site fetches only when they are first imported, and the one that it lacks."""

import importlib
import sys
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from types import ModuleType

from kitgen.web.site.runtime.waiting import Wanted


class LaterLibraries:
    """A finder for `sys.meta_path`."""

    def __init__(self, names: Iterable[str], install: Callable[[str], Awaitable[None]]) -> None:
        self._absent, self._install = set(names), install

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self._absent:
            raise Wanted(partial(self._supply, name))

    async def _supply(self, name: str) -> None:
        await self._install(name)
        self._absent.remove(name)
        importlib.invalidate_caches()


def do_without_pillow() -> None:
    """ReportLab imports it, but only uses it for pictures, which kitgen embeds by itself."""
    pillow = sys.modules["PIL"] = ModuleType("PIL")
    vars(pillow).update(Image=None, __version__="none")
