"""What passes between a page and the engine: arguments, problems and downloads."""

import base64
import binascii
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from kitgen.core.problems import Invalid, Problem
from kitgen.core.words import capitalise_first, key_as_words
from kitgen.web.engine.saving.plain import KeyPath

Json = dict[str, Any]
T = TypeVar("T")
_RELOAD = "Reload the page."


class Conflict(Invalid):
    """Raised when a file has changed since the page last saw it."""


class Missing(Invalid):
    """Raised when the file, army or job that a page asks for is not there."""


class Gone(Invalid):
    """Raised when the unit, line or weapon that a change was aimed at is not surely there any more."""


class Repeated(Invalid):
    """Raised when a page sends a call again because it never heard that the first was saved."""


class Unconfirmed(Invalid):
    """Raised to put a question to the player first. The page may send the call again as `confirmed`."""

    def __init__(self, question: str, affected: Sequence[str] = ()) -> None:
        super().__init__(question, "")
        self.affected = list(affected)
        """The units, armies or comments that the action would change."""


class Arguments:
    """The arguments of a page's call. Each method reads one, and refuses it if it is of the wrong type."""

    def __init__(self, given: object) -> None:
        if not isinstance(given, Mapping):
            raise malformed("arguments")
        self.given = given

    @property
    def confirmed(self) -> bool:
        """Whether the player has agreed to what an `Unconfirmed` asked."""
        return self.given.get("confirmed") is True

    def optional(self, key: str, kind: type[T]) -> T | None:
        return None if self.given.get(key) is None else self.required(key, kind)

    def required(self, key: str, kind: type[T]) -> T:
        value = self.given.get(key)
        if not isinstance(value, kind):
            raise malformed(key)
        return value

    def text(self, key: str) -> str:
        return self.required(key, str)

    def list_of(self, key: str, kind: type[T]) -> list[T]:
        """Return a list argument whose items are all of this type. A missing list is empty."""
        items = self.optional(key, list) or []
        if not all(isinstance(item, kind) for item in items):
            raise malformed(key)
        return items

    def objects(self, key: str) -> list["Arguments"]:
        """Return a list of JSON objects, each as arguments of its own."""
        return [Arguments(item) for item in self.list_of(key, dict)]

    def data(self, key: str = "data") -> bytes:
        """Return the bytes of an argument that was sent as base64."""
        try:
            return base64.b64decode(self.text(key), validate=True)
        except (binascii.Error, ValueError):
            raise malformed(key) from None

    def path(self) -> KeyPath:
        """Return the `path` argument: the keys and indexes that lead to a value in a file."""
        steps = self.required("path", list)
        if not steps or not all(isinstance(step, str | int) for step in steps):
            raise malformed("path")
        return tuple(steps)


def malformed(key: str) -> Invalid:
    """Return the error to raise for an argument that is missing or wrong."""
    return Invalid(f"the request's '{key}' is missing or wrong", _RELOAD)


def problem_json(problem: Problem, path: KeyPath | None = None) -> Json:
    """Return a problem as a page shows it: at the field that `path` names, or else with its file and line."""
    problem = problem.spelled(lambda name: f"“{capitalise_first(key_as_words(name))}”")
    return {
        "severity": problem.severity,
        "message": f"{capitalise_first(problem.cause)}.",
        "remedy": problem.remedy,
        "path": None if path is None else list(path),
        "place": str(problem.place) if path is None else "",
    }


def count_errors(problems: list[Json]) -> int:
    return sum(problem["severity"] == "error" for problem in problems)


def download(name: str, kind: str, data: bytes) -> Json:
    """Return a file for the page to save. `kind` is its media type."""
    return {"name": name, "type": kind, "data": base64.b64encode(data).decode()}


def choice(value: str, name: str, help: str = "", **more: Any) -> Json:
    """Return one of the values that a field offers, with its label and help."""
    return {"value": value, "label": name, "help": help, **more}


def form_field(key: str, name: str, kind: str, help: str = "", **more: Any) -> Json:
    """Return the description of one input of a form.

    `kind` is `text`, `long_text`, `number`, `price`, `flag` ("true" or "false"), `choice`, `choices` (a
    list), `colour` (a choice or any hex colour), `picture` or `weapons`. A weapon's `weapon` is one of the
    choices, if there are any, and its `name` is the player's own. A value that the rules no longer offer is
    still shown. With `cm_to_the_inch`, a page shows a `distance` in centimetres.
    """
    return {
        "key": key,
        "label": name,
        "help": help,
        "kind": kind,
        "required": False,
        "advanced": False,
        **more,
    }
