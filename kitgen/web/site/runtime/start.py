"""What the Web Worker calls first."""

import gc
import sys
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from kitgen.web.site.runtime.libraries import LaterLibraries, do_without_pillow

_SELDOM = 50_000
"""Allocations between collections. Python's own 2,000 would slow the imports and every card."""


def start(canvas: Any, later: Iterable[str], install: Callable[[str], Awaitable[None]]) -> object:
    gc.set_threshold(_SELDOM)
    do_without_pillow()
    sys.meta_path.insert(0, LaterLibraries(later, install))
    from kitgen.web.site.runtime.browser_engine import BrowserEngine

    return BrowserEngine(canvas)
