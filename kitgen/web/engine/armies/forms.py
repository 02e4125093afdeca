"""Describes the form's fields for an army, a unit and a squad's line, and fills them from a draft."""

from contextlib import suppress
from dataclasses import replace

from kitgen.core import limits
from kitgen.core.appearance.colours import INKS
from kitgen.core.appearance.factions import SYMBOLS
from kitgen.core.appearance.icons import LONG_NAMES, SILHOUETTES
from kitgen.core.edition import Edition
from kitgen.core.measure import CENTIMETRES, CM_TO_THE_INCH, measure_in_use
from kitgen.core.numbers import format_inches, format_number
from kitgen.core.problems import Invalid, Place, Problems
from kitgen.core.roster import MELEE, Unit, Weapon
from kitgen.core.schema.fields import Field, Record
from kitgen.core.schema.value_types import is_distance
from kitgen.core.schema.values import Scalar
from kitgen.core.words import (
    Vocabulary,
    capitalise_first,
    comparable_form,
    count_with_noun,
    key_as_words,
    title,
)
from kitgen.reading.roster.fields import AUTO, unit_records
from kitgen.reading.roster.lists import split_list
from kitgen.reading.roster.reader import ROSTER
from kitgen.reading.roster.weapons import UNNAMED_MELEE_WEAPON, Weapons, means_unarmed
from kitgen.web.engine.guides import edition_guide, lacking_entries, ready_texts
from kitgen.web.engine.messages import Json, choice, form_field
from kitgen.web.engine.pictures import die_svg, silhouette_svg, symbol_svg, weapon_svg
from kitgen.web.engine.saving.plain import Null, Plain, value_at

_NOWHERE = Place("")
_LIMIT_STEP = 50
_KEYS_WITH_CHOICES = ("symbol", "colour", "icon", "points")
_WEAPON_KEYS = Vocabulary(
    "key",
    ("name", "weapon", "count"),
    {"weapon": ("counts as", "type"), "count": ("qty", "quantity", "number")},
)


def colour_choices() -> list[Json]:
    return [choice(colour, capitalise_first(name), colour=colour) for name, colour in INKS.items()]


def army_fields(rules: list[Json]) -> list[Json]:
    """Return the fields of the army itself. `rules` are the choices for its Rules field."""
    colours = colour_choices()
    symbols = [choice(name, capitalise_first(name), picture=symbol_svg(name)) for name in SYMBOLS]
    auto = choice(AUTO, "Work them out", "From the exact odds, for each unit that has none of its own.")
    return [
        form_field("name", "Name", "text", "Printed on every card."),
        form_field("colour", "Colour", "colour", "For the cards' heads.", choices=colours),
        form_field("symbol", "Symbol", "choice", "Tells the army apart in black and white.", choices=symbols),
        form_field(
            "limit", "Points limit", "number", "The most that the army may cost.",
            min=0, step=_LIMIT_STEP, placeholder="None",
        ),
        form_field("rules", "Rules", "choice", "An edition, or house rules.", choices=rules, required=True),
        form_field(
            "points", "Points", "choice", "An estimate: the two posts that we work from give none.",
            choices=[auto], placeholder="Only those that I type", advanced=True,
        ),
        form_field("emblem", "Emblem", "picture", "Your own picture, in place of the symbol.", advanced=True),
        form_field("notes", "Notes", "long_text", "Printed on the army list.", advanced=True),
    ]  # fmt: skip


def as_number_field(field: Json, schema: Json) -> Json:
    """Return the field with the `min`, `max` and `step` of the value's JSON Schema.

    A distance is marked as one, and is shown in centimetres if they are in use. With any other length to the
    inch it stays in the rules' inches, since a file's "15 cm" always means six of those.
    """
    step = 1 if schema.get("type") == "integer" else "any"
    field = field | {
        "kind": "number",
        "min": schema.get("minimum"),
        "max": schema.get("maximum"),
        "step": step,
    }
    if not is_distance(schema):
        return field
    if measure_in_use() != CENTIMETRES:
        return field | {"distance": True}
    reworded = field["help"].replace("inches", "centimetres")
    return field | {"distance": True, "cm_to_the_inch": CM_TO_THE_INCH, "help": reworded}


class UnitForm:
    """The form for a unit under one set of rules: its fields, and a unit's values in them."""

    def __init__(self, edition: Edition, guide: Json | None = None) -> None:
        self.edition, self.words = edition, edition.roster_words()
        self.guide = guide or edition_guide(edition.key)
        self.record = unit_records(self.words, {})[0]
        self._weapons = Weapons(self.words)

    def line_fields(self) -> list[Json]:
        """Return the fields of one line of figures in a squad."""
        return [
            form_field("name", "Name", "text", "What the card calls it.", required=True),
            form_field(
                "count", "Figures", "number", "How many miniatures.",
                min=1, max=limits.FIGURES, step=1, placeholder="1",
            ),
            *map(self._stat_field, self.words.stats),
            self._weapons_field(),
            form_field("special_rules", "Special rules", "choices", "", choices=self._special_rule_choices()),
        ]  # fmt: skip

    def unit_fields(self) -> list[Json]:
        """Return the fields of a unit: those of a line, and those that only a whole unit has."""
        icons = [
            choice(name, capitalise_first(LONG_NAMES.get(name, name)), picture=silhouette_svg(name))
            for name in SILHOUETTES
        ]
        return [
            *self.line_fields(),
            form_field("photo", "Photo", "picture", "Of your own miniatures."),
            form_field(
                "copies", "Copies", "number", "Identical units, on cards lettered A, B.",
                min=1, max=limits.COPIES, step=1, placeholder="1", advanced=True,
            ),
            form_field(
                "points", "Points", "text",
                "For the whole unit, or such as “30 per figure”. Leave it empty to follow the Army tab.",
                advanced=True,
            ),
            form_field(
                "icon", "Silhouette", "choice", "Shown when there is no photo.",
                choices=icons, placeholder="Chosen to suit the unit", advanced=True,
            ),
            form_field("notes", "Notes", "long_text", "Printed in full on the card.", advanced=True),
        ]  # fmt: skip

    def _stat_field(self, stat: Field) -> Json:
        if "from" in self.guide["fields"][stat.key]:
            default = self.words.defaults.get(stat.key)
            usual = {"placeholder": title(default), "default": key_as_words(default)} if default else {}
            return self._field_from_guide(stat.key, "choice") | {"required": stat.required, **usual}
        field = as_number_field(self._field_from_guide(stat.key, "number"), stat.kind.schema())
        return field | {"required": stat.required, "advanced": not stat.required}

    def _field_from_guide(self, key: str, kind: str) -> Json:
        """Return a field with the label and help of editor.yaml, and the choices that the rules allow."""
        field_guide = self.guide["fields"][key]
        described = form_field(key, field_guide["label"], kind, field_guide["help"])
        if "from" not in field_guide:
            return described
        entries, helps = self.edition.rules.values[field_guide["from"]], field_guide["choices"]
        choices = [
            choice(
                key_as_words(name),
                title(name),
                helps.get(name, "From your house rules."),
                detail=_choice_detail(field_guide, entries[name]),
                **_choice_picture(field_guide, name, entries[name]),
            )
            for name in dict.fromkeys([*helps, *entries])
            if name in entries
        ]
        return described | {"choices": choices}

    def _weapons_field(self) -> Json:
        """Return the field for weapons: those in force, one that is only a name, and the ready-made ones."""
        described, field_guide = self._field_from_guide("weapons", "weapons"), self.guide["fields"]["weapons"]
        if not self.words.weapons:
            return described
        named = choice(MELEE, UNNAMED_MELEE_WEAPON, field_guide["melee_help"], picture=weapon_svg(MELEE))
        ready = (
            choice(
                key_as_words(name), title(name), field_guide["ready"][name],
                ready=True, **_choice_picture(field_guide, name, entry),
            )
            for name, entry in lacking_entries(self.edition, "weapons").items()
        )  # fmt: skip
        more = [*([] if self.words.weapons.find(MELEE) else [named]), *ready]
        return described | {"choices": [*described["choices"], *more]}

    def _special_rule_choices(self) -> list[Json]:
        """Return the special rules on offer: those in force, then the ready-made ones that are not."""
        ready = ready_texts(self.edition.key, "special_rules")
        return [
            *(choice(name, name, text) for name, text in self.edition.rules.special_rules.items()),
            *(
                choice(name, name, ready[name], ready=True)
                for name in lacking_entries(self.edition, "special_rules")
            ),
        ]

    def summary(self, unit: Unit) -> str:
        """Describe a unit in one line, such as "6 figures · Infantry, Regular · Small arms"."""
        stats = dict.fromkeys(
            self._stat_in_brief(key, figure.stats[key])
            for key in self.guide["summary"]
            for figure in unit.figures
        )
        weapons = dict.fromkeys(weapon.title for figure in unit.figures for weapon in figure.weapons)
        return " · ".join(
            filter(None, (count_with_noun(unit.count, "figure"), ", ".join(stats), ", ".join(weapons)))
        )

    def _stat_in_brief(self, key: str, value: Plain) -> str:
        field_guide = self.guide["fields"][key]
        return capitalise_first(field_guide.get("brief", "{value}").format(value=key_as_words(str(value))))

    def values(self, unit: Plain) -> Json:
        """Return a unit's values for the form, spelled as the choices are, however the file has them.

        What `shared_by_lines` finds is shown as the whole squad's.
        """
        found = self._own_values(unit)
        for key, sharers in self._sharers(found).items():
            for line in sharers:
                found[key] = found["figures"][line].pop(key)
        return found

    def shared_by_lines(self, unit: Plain) -> dict[str, list[int]]:
        """Return each stat that every line of a squad gives and the squad does not.

        With it come the indexes of the lines that have its commonest value.
        """
        return self._sharers(self._own_values(unit))

    def _sharers(self, unit: Json) -> dict[str, list[int]]:
        lines, found = unit.get("figures", []), {}
        sizes = [int(count) if (count := line.get("count", "")).isdecimal() else 1 for line in lines]
        for key in (*(stat.key for stat in self.words.stats), "weapons"):
            if lines and key not in unit and all(line.get(key) for line in lines):
                groups = ([at for at, other in enumerate(lines) if other[key] == line[key]] for line in lines)
                found[key] = max(groups, key=lambda group: sum(sizes[at] for at in group))
        return found

    def usual_values(self, values: Json, unit: Json | None = None) -> Json:
        """Return the number that each empty field of a unit, or of a line of `unit`, stands for."""
        inherited = {key: key_as_words(word) for key, word in self.words.defaults.items() if word}
        inherited |= unit or {}
        found = {}
        for key, field_guide in self.guide["fields"].items():
            with suppress(LookupError, Invalid):
                steps = [self._rules_key(step, inherited | values) for step in field_guide["usual"]]
                found[key] = inherited.get(key) or format_number(
                    value_at(self.edition.rules.values, tuple(steps))
                )
        return found

    def _rules_key(self, step: str, values: Json) -> str:
        """Return a step of a path in the rules. One such as "{type}" stands for the unit's own."""
        if not step.startswith("{"):
            return step
        key = step.strip("{}")
        return str(self.record.fields[key].kind.read(Scalar(values[key], _NOWHERE), Problems()))

    def _own_values(self, unit: Plain) -> Json:
        found = _form_values(
            unit if isinstance(unit, dict) else {"name": unit}, self.record, ("weapons", "figures")
        )
        for key, field_guide in self.guide["fields"].items():
            if key in found and key != "weapons" and "from" in field_guide:
                found[key] = _as_choice_value(self.record.fields[key], found[key])
        if "weapons" in found:
            found["weapons"] = [
                self.weapon_values(item) for item in as_list(found["weapons"]) if item is not None
            ]
            found["weapons"] = list(filter(None, found["weapons"]))
        rules = [
            name for key in ("special_rules", "figure_rules") for name in self.rule_names(found.pop(key, []))
        ]
        if rules:
            found["special_rules"] = rules
        lines = found.pop("figures", None)
        if isinstance(lines, list):
            found["figures"] = [self._own_values(line) for line in lines]
        elif isinstance(lines, str):
            found.setdefault("count", lines)
        return found

    def rule_items(self, given: Plain) -> list[Plain]:
        """Return the items of a list of special rules. A rule's own name may hold a comma."""
        return [given] if isinstance(given, str) and self.words.special_rules.find(given) else as_list(given)

    def rule_names(self, given: Plain) -> list[str]:
        """Return special rules as the form spells them, without words such as "none"."""
        known, names = self.words.special_rules, map(str, self.rule_items(given))
        return [known.find(name) or name for name in names if known.find(name) or not means_unarmed(name)]

    def _is_readable(self, weapon: str) -> bool:
        with suppress(Invalid):
            return bool(self._weapons.parse(weapon))
        return False

    def _parse_any_weapon(self, typed: str) -> Weapon:
        """Parse a weapon's text.

        One that the rules no longer list still keeps its own name and its number.
        """
        with suppress(Invalid):
            return self._weapons.parse(typed)
        counted_only = Weapons(replace(self.words, weapons=None)).parse(typed)
        name, bracket, kind = counted_only.name.rpartition(" (")
        if bracket and kind.endswith(")"):
            return Weapon(name, kind[:-1], counted_only.count)
        return replace(counted_only, weapon=counted_only.name)

    def weapon_values(self, item: Plain) -> Json | None:
        """Return a weapon's `name`, `weapon` and `count` for the form, or None for a word such as unarmed."""
        known = self.words.weapons
        if isinstance(item, dict):
            given = {
                _WEAPON_KEYS.find(key): str(value)
                for key, value in item.items()
                if not isinstance(value, Null)
            }
            if known and "weapon" not in given and self._is_readable(given.get("name", "")):
                return (self.weapon_values(given["name"]) or {}) | {"count": given.get("count", "1")}
            name, kind, count = given.get("name", ""), given.get("weapon", ""), given.get("count", "1")
        elif means_unarmed(str(item)):
            return None
        else:
            name, kind, count = "", str(item), "1"
            with suppress(Invalid):
                read = self._parse_any_weapon(kind)
                name, kind, count = read.name, read.counts_as or "", str(read.count)
        if known is None:
            mark = f" ({MELEE})" if name and comparable_form(kind) == MELEE else ""
            return {"name": (name or kind) + mark, "weapon": "", "count": count}
        kind = known.find(kind) or kind
        is_unnamed = name == kind or (name, kind, item) == (UNNAMED_MELEE_WEAPON, MELEE, MELEE)
        return {"name": "" if is_unnamed else name, "weapon": key_as_words(kind), "count": count}


def army_values(top: Plain) -> Json:
    """Return the values of the army's own fields, under the form's keys."""
    return _form_values(top, ROSTER, ("units",))


def _form_values(mapping: Plain, record: Record, lists: tuple[str, ...]) -> Json:
    """Return a mapping's known and filled keys, spelled as the form spells them.

    Only special rules and the keys in `lists` may hold more than text.
    """
    found: Json = {}
    for typed, value in mapping.items():
        key = record.names.find(typed)
        if key in (None, "id") or value == "" or (isinstance(value, Null) and key != "name"):
            continue
        if isinstance(value, str) or key in (*lists, "special_rules", "figure_rules"):
            found.setdefault(
                key, _as_choice_value(record.fields[key], value) if key in _KEYS_WITH_CHOICES else value
            )
    return found


def _as_choice_value(field: Field, typed: str) -> str:
    """Return the value of the choice that this text means, or the text itself if it means none."""
    with suppress(Invalid):
        if isinstance(read := field.kind.read(Scalar(typed, _NOWHERE), Problems()), str):
            return key_as_words(read)
    return typed


def as_list(given: Plain) -> list[Plain]:
    """Return the items of a list, which a file may give as one item, or as text with commas."""
    if given is None or isinstance(given, Null):
        return []
    if isinstance(given, str):
        return [item.text for item in split_list(Scalar(given, _NOWHERE))]
    return given if isinstance(given, list) else [given]


def _choice_picture(field_guide: Json, name: str, entry: Plain) -> Json:
    """Return a choice's `picture`, which is a die, a weapon or a silhouette, or nothing if it has none."""
    if "die" in field_guide:
        return {"picture": die_svg(entry, hollow=field_guide["die"] == "hollow")}
    if "icons" in field_guide and name not in field_guide["icons"] and entry.get(MELEE) is not None:
        return {"picture": weapon_svg(MELEE)}
    draw, names = (
        (weapon_svg, field_guide["icons"])
        if "icons" in field_guide
        else (silhouette_svg, field_guide["silhouettes"])
    )
    return {"picture": draw(names[name])} if name in names else {}


def _choice_detail(field_guide: Json, entry: Plain) -> str:
    """Return the short fact that is shown beside a choice, such as D10."""
    values = entry if isinstance(entry, dict) else {"value": entry}
    shown = {
        key: format_number(value) if isinstance(value, float) else value for key, value in values.items()
    }
    if "move" in values:
        shown["move"] = format_inches(values["move"])
    is_melee = "melee_detail" in field_guide and values.get(MELEE) is not None
    return str(field_guide["melee_detail" if is_melee else "detail"].format(**shown))
