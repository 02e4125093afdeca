"""The engine never waits, while a browser does nothing at once. So a call is broken off, and made again."""

from collections.abc import Awaitable, Callable


class Wanted(KeyboardInterrupt):
    """Something that the browser must first supply. It is an interruption, so that nothing catches it."""

    def __init__(self, supply: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self.supply = supply
