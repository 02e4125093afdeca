"""Checks a rules file, and words each problem for the form's field that it is about."""

import json
from copy import deepcopy
from dataclasses import replace

from kitgen.core.edition import Edition
from kitgen.core.problems import Invalid, Place, Problem, Problems
from kitgen.core.schema.rule_tree import Catalogue, RuleTree
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import comparable_form
from kitgen.editions.registry import EDITIONS
from kitgen.reading.roster.melee_names import is_melee_mark
from kitgen.reading.roster.weapons import means_unarmed
from kitgen.web.engine.messages import Json, problem_json
from kitgen.web.engine.rules.form import PRICES, RulesForm
from kitgen.web.engine.rules.notes import RulePath
from kitgen.web.engine.rules.price_form import PriceForm
from kitgen.web.engine.saving.plain import Null, Plain


def refuse_unfit_name(form: RulesForm, path: RulePath, name: str) -> None:
    """Raise Invalid if no entry of the catalogue at this path can have this name."""
    catalogue = form.kind_at(path)
    assert isinstance(catalogue, Catalogue)
    if not name:
        raise Invalid(f"a {catalogue.noun} needs a name", "Type one.")
    if path[0] in ("weapons", "special_rules") and means_unarmed(name):
        raise Invalid(f"“{name}” would be read as no {catalogue.noun} at all", "Choose another name.")
    if path[0] == "weapons" and is_melee_mark(name):
        raise Invalid(f"“{name}” stands for any melee weapon that is only a name", "Choose another name.")
    problems = Problems()
    catalogue.read(_node_with_paths({name: {}}, ()), problems)
    for problem in problems.only_errors():
        if problem.place.line and problem.cause.startswith("unknown key"):
            raise Invalid(f"“{name}” is too like a name that the game needs", "Choose another name.")
        if problem.place.line:
            raise Invalid(problem.cause, problem.remedy)


def _node_with_paths(value: Plain, path: RulePath) -> Node:
    """Turn plain values into nodes for the reader, each with its path as its place.

    The place's `line` is 1 for a key, and 0 for a value.
    """
    place = Place("", 0, json.dumps(path))
    if isinstance(value, dict):
        keys = (Scalar(key, Place("", 1, json.dumps((*path, key)))) for key in value)
        return Entries([(key, _node_with_paths(value[key.text], (*path, key.text))) for key in keys], place)
    if isinstance(value, list):
        return Items([_node_with_paths(item, path) for item in value], place)
    return Scalar(str(value), place, isinstance(value, Null))


def with_values_laid_over(edition: Edition, values: Plain, problems: Problems) -> Edition | None:
    """Return the edition with a rules file's values laid over it, or None if they have a mistake."""
    source, tree = EDITIONS[edition.key], RuleTree(deepcopy(edition.rules.values))
    tree.lay_over(source.shape, _node_with_paths(values, ()), problems)
    changed = None if problems.errors else source.bind(tree, edition.rules.edition_values, problems)
    return None if problems.errors else changed


def check_rules(form: RulesForm, sections: list[Json]) -> list[Json]:
    """Return the file's problems, each with the path of the field that it is about."""
    found = Problems()
    with_values_laid_over(form.parent, form.file_values, found)
    paths = _field_paths(form, sections) if list(found) else {}
    return [_rules_problem_json(problem, paths) for problem in found]


def _field_paths(form: RulesForm, sections: list[Json]) -> dict[RulePath, RulePath]:
    """Return the form's paths, each by the path as the file spells it, squashed."""
    sections = [section for section in sections if section["path"] != [PRICES]]
    parts = [*sections, *(entry for section in sections for entry in section.get("entries", ()))]
    form_paths = (tuple(one["path"]) for part in parts for one in (part, *part["fields"]))
    paths = {form.written_path(path): path for path in form_paths}
    paths |= {written: (PRICES, *trait) for trait, written in PriceForm(form).written_paths.items()}
    return {tuple(map(comparable_form, written)): path for written, path in paths.items()}


def _rules_problem_json(problem: Problem, paths: dict[RulePath, RulePath]) -> Json:
    """Return a problem as the form shows it.

    One that has no field gets a fix that removes its key. `paths` maps each path as the file spells it,
    squashed, to the form's path.
    """
    written = json.loads(problem.place.cell or "[]")
    path = paths.get(tuple(map(comparable_form, written)))
    cause = (
        problem.cause.split(": ", min(2, len(written)))[-1]
        if path and not problem.place.line
        else problem.cause
    )
    answer = problem_json(
        replace(problem, cause=cause, remedy=problem.remedy.replace(", or delete the line", "")), path or ()
    )
    if not path and written:
        answer["fix"] = {"label": f"Remove “{written[-1]}”", "changes": [{"op": "discard", "path": written}]}
    return answer
