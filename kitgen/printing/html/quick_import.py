"""Half of WeasyPrint's import goes on code that it seldom calls, and on libraries that cannot be there."""

import ctypes.util
import importlib
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

_SELDOM_CALLED = ("fontTools.subset", "fontTools.varLib.instancer")
_OTHER_SYSTEMS_NAME = re.compile(r"^lib|-\d$")


class _Deferred(ModuleType):
    """Stands for a module whose functions and classes are only ever called."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *given, **named: getattr(importlib.import_module(self.__name__), name)(*given, **named)


@contextmanager
def font_tools_deferred() -> Iterator[None]:
    """What imports them meanwhile gets the real ones at its first call. Nothing else is affected."""
    stand_ins = {name: _Deferred(name) for name in _SELDOM_CALLED if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]


@contextmanager
def linux_names_only() -> Iterator[None]:
    """WeasyPrint tries Windows' names for each library first, and Linux runs a compiler to seek each one."""
    find = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None if _OTHER_SYSTEMS_NAME.search(name) else find(name)
    try:
        yield
    finally:
        ctypes.util.find_library = find
