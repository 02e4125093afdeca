"""Asks for the stats that the units of a typed list lack, as those from another game do."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from kitgen.web.engine.armies.changes import plain_from_form
from kitgen.web.engine.armies.drafts import Draft
from kitgen.web.engine.armies.views import unit_form
from kitgen.web.engine.messages import Arguments, Json
from kitgen.web.engine.session import LoadedRules, Session


class _Lacking(NamedTuple):
    key: str
    """Its name, and which of that name it is. An answer then keeps to it while other lines are edited."""
    fields: list[str]


class StatsAsked:
    """The units that lack a stat which every figure needs. Each is offered a type and a weapon too."""

    def __init__(self, session: Session, draft: Draft, rules: LoadedRules) -> None:
        assert rules.edition
        form = unit_form(session, rules, rules.edition)
        required = [stat.key for stat in form.words.stats if stat.required]
        offered = [*required, *form.words.defaults, *(["weapons"] if form.words.weapons else [])]
        fields = {field["key"]: field for field in form.line_fields()}
        self._fields = [_without_ready_choices(fields[key]) for key in dict.fromkeys(offered)]
        self._draft, self._units, names = draft, dict[int, _Lacking](), Counter[str]()
        for at, unit in enumerate(draft.units):
            names[unit["name"]] += 1
            lines = unit.get("figures") or [{}]
            lacked = [key for key in offered if any(key not in unit | line for line in lines)]
            if not set(lacked).isdisjoint(required):
                self._units[at] = _Lacking(f"{names[unit['name']]} {unit['name']}", lacked)

    def answered(self, answers: Mapping[str, object]) -> Draft:
        """Return the draft with the player's answers, which are by each unit's key and then by field."""
        units = list(self._draft.units)
        for at, (key, fields) in self._units.items():
            given = Arguments(answers.get(key, {})).given
            values = {field: plain_from_form(given[field]) for field in fields if given.get(field)}
            units[at] = units[at] | values | ({"weapons": [values["weapons"]]} if "weapons" in values else {})
        return replace(self._draft, top=self._draft.top | {"units": units})

    def covers(self, problem: Json) -> bool:
        """Whether a saved army's problem only says that one of these stats is still lacking."""
        path = problem["path"] or []
        lacking = self._units.get(path[1]) if len(path) > 2 else None
        return bool(lacking and path[-1] in lacking.fields and not problem["remedy"])

    def as_json(self) -> Json | None:
        units = [
            {
                "key": key,
                "fields": fields,
                "name": self._draft.units[at]["name"],
                "count": _count(self._draft.units[at]),
            }
            for at, (key, fields) in self._units.items()
        ]
        return {"fields": self._fields, "units": units} if units else None


def _count(unit: Json) -> int:
    counts = (line.get("count", "1") for line in unit.get("figures") or [unit])
    return sum(int(count) for count in counts if count.isdecimal())


def _without_ready_choices(field: Json) -> Json:
    """Return a field without the choices that would have to be added to house rules first."""
    if "choices" not in field:
        return field
    return field | {"choices": [{**one, "picture": None} for one in field["choices"] if not one.get("ready")]}
