"""What passes between a page and the engine: arguments, problems and downloads."""

import base64
import binascii
from collections.abc import Mapping
from typing import Any, TypeVar

from kitgen.core.problems import Invalid, Problem
from kitgen.core.words import capital, label
from kitgen.web.engine.saving.plain import KeyPath

Json = dict[str, Any]
T = TypeVar("T")
_RELOAD = "Reload the page."


class Conflict(Invalid):
    """The file is no longer as the page last saw it."""


class Missing(Invalid):
    """What the page asks for is not there."""


class Arguments:
    """JSON from a page, with its types checked as it is read."""

    def __init__(self, given: object) -> None:
        if not isinstance(given, Mapping):
            raise malformed("arguments")
        self.given = given

    def optional(self, key: str, kind: type[T]) -> T | None:
        return None if self.given.get(key) is None else self.needed(key, kind)

    def needed(self, key: str, kind: type[T]) -> T:
        value = self.given.get(key)
        if not isinstance(value, kind):
            raise malformed(key)
        return value

    def text(self, key: str) -> str:
        return self.needed(key, str)

    def listed(self, key: str, kind: type[T]) -> list[T]:
        items = self.optional(key, list) or []
        if not all(isinstance(item, kind) for item in items):
            raise malformed(key)
        return items

    def each(self, key: str) -> list["Arguments"]:
        return [Arguments(item) for item in self.listed(key, dict)]

    def data(self, key: str = "data") -> bytes:
        try:
            return base64.b64decode(self.text(key), validate=True)
        except (binascii.Error, ValueError):
            raise malformed(key) from None

    def path(self) -> KeyPath:
        steps = self.needed("path", list)
        if not steps or not all(isinstance(step, str | int) for step in steps):
            raise malformed("path")
        return tuple(steps)


def malformed(key: str) -> Invalid:
    return Invalid(f"the request's '{key}' is missing or wrong", _RELOAD)


def problem_json(problem: Problem, path: KeyPath | None = None) -> Json:
    problem = problem.spelled(lambda name: f"“{capital(label(name))}”")
    return {
        "severity": problem.severity,
        "message": f"{capital(problem.cause)}.",
        "remedy": problem.remedy,
        "path": None if path is None else list(path),
        "place": str(problem.place) if path is None else "",
    }


def count_errors(problems: list[Json]) -> int:
    return sum(problem["severity"] == "error" for problem in problems)


def download(name: str, kind: str, data: bytes) -> Json:
    return {"name": name, "type": kind, "data": base64.b64encode(data).decode()}


def choice(value: str, name: str, help: str = "", **more: Any) -> Json:
    return {"value": value, "label": name, "help": help, **more}


def form_field(key: str, name: str, kind: str, help: str = "", **more: Any) -> Json:
    return {
        "key": key,
        "label": name,
        "help": help,
        "kind": kind,
        "required": False,
        "advanced": False,
        **more,
    }
