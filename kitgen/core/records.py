"""Dataclasses that are never changed, and are quick to define and to make.

A frozen dataclass compiles six methods as it is defined, which adds a sixth to a short command.
A record compiles one, and leaves it to the type checker to forbid changes.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

Kind = TypeVar("Kind", bound=type)


@overload
def record(kind: Kind, /) -> Kind: ...


@overload
def record(
    *, eq: bool = True, slots: bool = False, weakref_slot: bool = False, kw_only: bool = False
) -> Callable[[Kind], Kind]: ...


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(kind: type | None = None, /, *, eq: bool = True, **options: bool) -> Any:
    """With `eq`, records are compared and hashed by value, and otherwise by identity."""

    def made(plain: type) -> type:
        plain.__doc__ = plain.__doc__ or plain.__name__  # Or dataclass would work out a signature for it.
        result: Any = dataclass(plain, eq=False, repr=False, **options)
        result.__repr__ = _spelled
        if eq:
            _compare_by_value(result)
        return result  # type: ignore[no-any-return]

    return made(kind) if kind else made


def _compare_by_value(kind: Any) -> None:
    compared = _getter(each.name for each in fields(kind) if each.compare)
    hashed = _getter(each.name for each in fields(kind) if (each.compare if each.hash is None else each.hash))

    def equal(one: object, other: object) -> object:
        return compared(one) == compared(other) if type(one) is type(other) else NotImplemented

    kind.__eq__, kind.__hash__ = equal, lambda one: hash(hashed(one))


def _getter(names: Iterable[str]) -> Callable[[object], object]:
    listed = list(names)
    return attrgetter(*listed) if listed else type


def _spelled(one: Any) -> str:
    shown = (f"{each.name}={getattr(one, each.name)!r}" for each in fields(one) if each.repr)
    return f"{type(one).__qualname__}({', '.join(shown)})"
