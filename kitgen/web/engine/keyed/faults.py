"""Puts a reader's problems at the fields that they are about, with a way to mend a wrong key."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from kitgen.core.problems import Problem
from kitgen.web.engine.keyed.parts import Part, path_of
from kitgen.web.engine.messages import Json, problem_json
from kitgen.web.engine.saving.plain import KeyPath


def placed_problems(
    problems: Iterable[Problem], parts: Mapping[KeyPath, Part], others: Mapping[KeyPath, KeyPath]
) -> list[Json]:
    """Return problems, whose places come from `node_of`, each with the path that a page knows it by.

    `parts` are the file's records by those paths. `others` maps any more written paths to the page's.
    """
    shown = {
        part.path_to(key): (*path, key) for path, part in parts.items() for key in part.record.fields
    } | {part.path: path for path, part in parts.items()}
    shown |= others
    owners = {part.path: (path, part) for path, part in parts.items()}
    found = []
    for problem in problems:
        written = path_of(problem.place)
        starts = (written[:length] for length in range(len(written), 0, -1))
        path = next((shown[start] for start in starts if start in shown), ())
        cause = problem.cause.removeprefix(f"{path[-1]}: ") if path else problem.cause
        answer = problem_json(replace(problem, cause=cause), path)
        if written and written not in shown and written[:-1] in owners and isinstance(written[-1], str):
            answer["fix"] = _key_fix(*owners[written[:-1]], written[-1])
        found.append(answer)
    return found


def _key_fix(path: KeyPath, part: Part, key: str) -> Json:
    """Return the fix for a key that its record lacks: the key that was meant, or else to remove it."""
    change, meant = {"op": "mend", "path": [*path, key]}, part.record.names.nearest(key)
    if meant and part.written(meant) is None:
        return {"label": f"Change it to “{meant}”", "changes": [change | {"to": meant}]}
    return {"label": f"Remove “{key}”", "changes": [change]}
