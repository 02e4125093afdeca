"""An army as its file has it, whether or not it is finished."""

from dataclasses import dataclass, replace
from functools import cache

from kitgen.core.problems import Invalid, KitgenError, Place, Problem, Problems, quoted
from kitgen.core.roster import Figure, Unit
from kitgen.core.schema.fields import key_names
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import Vocabulary, label
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.armies import load_armies
from kitgen.jobs.loading.rules import load_rules
from kitgen.jobs.loading.rules_choice import HEADINGS, RulesChooser, TableRules
from kitgen.reading.documents import FileKind, kind_of, read_documents
from kitgen.reading.files import ROSTER_SUFFIXES, TABLE_SUFFIXES
from kitgen.reading.roster.fields import AUTO, unit_records
from kitgen.reading.roster.reader import ROSTER, roster_name
from kitgen.web.engine.messages import Missing
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, Plain, at, plain_of
from kitgen.web.engine.session import Session

_SEPARATOR = "//"
"""Between a file and the number of one of its armies. No file's name holds it."""


@dataclass(frozen=True)
class Draft:
    army: str
    file: str
    top: dict[str, Plain]
    """Under the keys that its writer used."""
    document: Document | None = None
    """None for a spreadsheet, and for a file that cannot be parsed."""
    path: KeyPath = ()
    problems: tuple[Problem, ...] = ()
    """Those of reading the file."""

    def value(self, key: str) -> Plain:
        return self.top.get(spelling(self.top, key, ROSTER.names))

    def text(self, key: str) -> str:
        value = self.value(key)
        return value if isinstance(value, str) else ""

    @property
    def units(self) -> list[Plain]:
        units = self.value("units")
        return units if isinstance(units, list) else []


def spelling(mapping: Plain, key: str, names: Vocabulary) -> str:
    """How the mapping writes this key, or would."""
    return key if key in mapping else next((own for own in mapping if names.find(own) == key), key)


@cache
def unit_keys() -> Vocabulary:
    """Those of every edition."""
    records = (unit_records(load_rules(key).roster_words(), {})[0] for key in EDITIONS)
    return key_names(field for record in records for field in record.fields.values())


def is_table(file: str) -> bool:
    return file.lower().endswith((*TABLE_SUFFIXES, ".txt"))


def listed_files(session: Session) -> list[str]:
    return [
        name
        for name in session.workspace.names()
        if name.lower().endswith(ROSTER_SUFFIXES)
        and not any(part.startswith((".", "~$")) for part in name.split("/"))
    ]


def kind_of_values(top: Plain) -> FileKind | None:
    """None for YAML or JSON that is none of kitgen's."""
    if not isinstance(top, dict):
        return None
    nowhere = Place("")
    kind = kind_of(Entries([(Scalar(key, nowhere), Scalar("", nowhere)) for key in top], nowhere))
    return None if kind == "roster" and spelling(top, "units", ROSTER.names) not in top else kind


def drafts_in(session: Session, file: str) -> list[Draft]:
    try:
        data = session.read(file)
        if is_table(file):
            found = session.tables.get((file, data), lambda: _from_table(session, file))
        else:
            found = drafts_of(Document.of(file, data))
    except KitgenError as error:
        return [Draft(file, file, {}, problems=error.problems)]
    except Missing:
        raise
    except Invalid as wrong:
        return [Draft(file, file, {}, problems=wrong.at(Place(file)).problems)]
    return found


def drafts_of(document: Document) -> list[Draft]:
    tops = [(path, at(document.values, path)) for path in document.tops()]
    file = document.file
    return _numbered(
        [Draft(file, file, top, document, path) for path, top in tops if kind_of_values(top) == "roster"]
    )


def _numbered(drafts: list[Draft]) -> list[Draft]:
    return [
        replace(draft, army=f"{draft.file}{_SEPARATOR}{number}") if number > 1 else draft
        for number, draft in enumerate(drafts, 1)
    ]


def draft_named(session: Session, army: str) -> Draft:
    for draft in drafts_in(session, army.partition(_SEPARATOR)[0]):
        if draft.army == army:
            return draft
    raise Missing(f"there is no army {quoted(army)}", "It may have been deleted or moved.")


def _from_table(session: Session, file: str) -> list[Draft]:
    """A sheet that reads cleanly gives its units as understood, and any other as typed."""
    source, met = session.source(file), Problems()
    documents = read_documents(source, HEADINGS, TableRules(RulesChooser(None, met, set()), source), met)
    loaded = load_armies([source])
    good = {army.roster.name: army for army in loaded.armies}
    remarks = tuple(
        problem for problem in loaded.problems if problem.severity != "error" or problem in set(met)
    )
    drafts = []
    for document in documents:
        name = roster_name(document, source.path)
        top = {**_typed(document, ROSTER.names), "name": name}
        if army := good.get(name):
            top["units"] = [_unit_values(unit) for unit in army.roster.units]
            top.setdefault("rules", army.edition.key)
        units = top.pop("units", [])
        drafts.append(Draft(file, file, {"name": name, **top, "units": units}, problems=remarks))
    return _numbered(drafts) or [Draft(file, file, {}, problems=tuple(loaded.problems))]


def _typed(node: Node, names: Vocabulary) -> Plain:
    """Without empty cells, and the columns that were set aside."""
    if isinstance(node, Items):
        return [_typed(item, unit_keys()) for item in node.items]
    if isinstance(node, Scalar):
        return plain_of(node)
    pairs = (
        (names.find(key.text), _typed(value, unit_keys()) if key.text != "weapons" else plain_of(value))
        for key, value in node.pairs
    )
    return {key: value for key, value in pairs if key and value}


def _unit_values(unit: Unit) -> dict[str, Plain]:
    first, *others = unit.figures
    if others or first.name != unit.name or unit.rules_of(first):
        body: dict[str, Plain] = {
            "figures": [
                _filled(
                    {"name": line.name, **_figure_values(line), "special_rules": list(unit.rules_of(line))}
                )
                for line in unit.figures
            ]
        }
    else:
        body = _figure_values(first)
    whole = {
        "copies": str(unit.copies) if unit.copies > 1 else "",
        "points": AUTO if unit.computed else "" if unit.points is None else str(unit.points),
        "special_rules": list(unit.special_rules),
        "photo": unit.photo.typed if unit.photo else "",
        "icon": unit.icon,
        "notes": unit.notes,
    }
    return _filled({"name": unit.name, **body, **whole})


def _figure_values(figure: Figure) -> dict[str, Plain]:
    stats = {key: label(str(value)) for key, value in figure.stats.items() if value is not None}
    weapons = [
        written_weapon("" if one.name == one.weapon else one.name, label(one.weapon or ""), str(one.count))
        for one in figure.weapons
    ]
    return {"count": str(figure.count), **stats, "weapons": weapons}


def _filled(values: dict[str, Plain]) -> dict[str, Plain]:
    return {key: value for key, value in values.items() if value}


def written_weapon(name: str, weapon: str, count: str) -> Plain:
    """As short as can be read back unchanged."""
    word = name or weapon
    if count in ("", "1") and not (name and weapon) and (not word or word.replace(" ", "").isalpha()):
        return word
    return _filled({"name": name, "weapon": weapon, "count": "" if count == "1" else count})
