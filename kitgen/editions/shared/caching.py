"""Remembers results for the rules in use, and forgets those of rules that have been edited since."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from kitgen.core.measure import measure_in_use
from kitgen.editions.shared.rulebook import Rulebook

Book = TypeVar("Book", bound=Rulebook)
Others = ParamSpec("Others")
Result = TypeVar("Result")

_RECENT_RULES = 4
_RESULTS_EACH = 4096


def cached_by_rules(
    function: Callable[Concatenate[Book, Others], Result],
) -> Callable[Concatenate[Book, Others], Result]:
    """Cache a function's results apart for each of the few most recent sets of rules.

    The rules must be its first argument, and its other arguments must be hashable. Results are kept apart
    by the measure in use too, since they may have distances in words.
    """

    @wraps(function)
    def cached(rules: Book, /, *arguments: Others.args, **named: Others.kwargs) -> Result:
        caches = _caches_for(rules)
        if function not in caches:
            caches[function] = lru_cache(_RESULTS_EACH)(partial(_whatever_the_measure, function, rules))
        result: Result = caches[function](measure_in_use(), *arguments, **named)
        return result

    return cached


def _whatever_the_measure(
    function: Callable[..., Result], rules: Rulebook, _measure: object, /, *arguments: object, **named: object
) -> Result:
    return function(rules, *arguments, **named)


@lru_cache(maxsize=_RECENT_RULES)
def _caches_for(rules: Rulebook) -> dict[object, Callable[..., Any]]:
    """Return the cached functions of these rules.

    They are dropped together when the rules fall out of use.
    """
    return {}
