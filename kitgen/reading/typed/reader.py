"""Reads a typed list into the values that a YAML roster would give."""

from collections.abc import Collection
from dataclasses import dataclass, field

from kitgen.core import limits
from kitgen.core.problems import Place, Problems
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.reading.tables.contents import RulesLookup
from kitgen.reading.typed.army_lines import rules_named
from kitgen.reading.typed.markup import TextLine, text_lines
from kitgen.reading.typed.outline import ListOutline
from kitgen.reading.typed.statements import StatementReader
from kitgen.reading.typed.terms import ListTerms
from kitgen.reading.typed.units import EntryWriter

_LINES_JUDGED = 100
_EXAMPLE = "Give each unit a line, such as '5x Scouts, veteran, light armour, repeater'."


@dataclass(slots=True, eq=False)
class TypedList(Entries):
    """The values of a typed list."""

    remarks: dict[int, str] = field(default_factory=dict)
    """By number, what became of the lines that may have given no value and no message."""


def read_typed_list(
    text: str, file: str, signatures: Collection[str], lookup: RulesLookup, problems: Problems
) -> TypedList:
    """Return a list's values. `signatures` are the stats that each mark an edition. Raises KitgenError."""
    lines = text_lines(text, file, problems)
    naming = ((line, rules_named(line, lookup)) for line in (*lines[:_LINES_JUDGED], *lines[-3:]))
    line, named = next(((line, named) for line, named in naming if named), (None, None))
    terms = _likeliest_terms(lines[:_LINES_JUDGED], named, signatures, lookup)
    found = list_from_lines([other for other in lines if other is not line], Place(file), terms, problems)
    if named:
        found.pairs.insert(0, (Scalar("rules", named.place), named))
    return found


def list_from_lines(lines: list[TextLine], whole: Place, terms: ListTerms, problems: Problems) -> TypedList:
    """Return the values of a list whose rules are known. Its `faults` say so if it has no units."""
    own, remarks = Problems(), dict[int, str]()
    outline = ListOutline(terms, own)
    outline.read(_unwrapped(lines, terms, remarks))
    writer = EntryWriter(terms, own)
    units = [writer.unit(entry) for entry in outline.units]
    if units:
        outline.army.settle([cost for _, cost in units])
    else:
        own = Problems()
        own.error(whole, "no units were found", _EXAMPLE)
    problems.add(*own)
    place = lines[0].place if lines else whole
    values: dict[str, Node] = {**outline.army.values, "units": Items([unit for unit, _ in units], place)}
    pairs = [(Scalar(key, value.place), value) for key, value in values.items()]
    entries = (one for unit in outline.units for one in (unit, *unit.members))
    remarks |= {place.line: "More of the unit above" for one in entries for _, place in one.terms}
    remarks |= dict.fromkeys(outline.army.note_lines, "More of the army's notes")
    remarks |= dict.fromkeys(outline.army.total_lines, "A total, checked against the units")
    return TypedList(pairs, place, faults=own.only_errors(), remarks=remarks)


def _likeliest_terms(
    lines: list[TextLine], named: Scalar | None, signatures: Collection[str], lookup: RulesLookup
) -> ListTerms:
    """Return the terms of the rules that a list names, or else of the edition whose stats it has."""
    best, most = None, 0
    for signature in signatures:
        terms = ListTerms(lookup.words(named, [signature]))
        reader = StatementReader(terms)
        found = sum(bool(reader.read(line.text).of(*terms.required[:1])) for line in lines)
        if not best or found > most:
            best, most = terms, found
        if 2 * most > len(lines):
            break
    assert best
    return best


def _unwrapped(lines: list[TextLine], terms: ListTerms, remarks: dict[int, str]) -> list[TextLine]:
    """Join the lines that were broken inside brackets or inside a term, such as "small arms"."""
    joined: list[TextLine] = []
    for line in lines:
        may_go_on = joined and not (line.bullet or line.after_gap or line.heading)
        if (
            may_go_on
            and len(joined[-1].text) < limits.CHARACTERS
            and _goes_on(joined[-1].text, line.text, terms)
        ):
            joined[-1].text += f" {line.text}"
            remarks[line.place.line] = "More of the line above"
        else:
            joined.append(line)
    return joined


def _goes_on(above: str, below: str, terms: ListTerms) -> bool:
    if any(above.count(a) > above.count(b) and below.count(b) > below.count(a) for a, b in ("()", "[]")):
        return True
    ends, starts = above.split()[-2:], [word.rstrip(",.;)]") for word in below.split()[:2]]
    if ends[-1] in ("with", "and", "&"):
        return True
    if not ends[-1][-1].isalnum() or starts[0].endswith(":") or not starts[0]:
        return False
    if below[0].isdigit():
        key = terms.labels.find(ends[-1]) or ""
        return key in terms.stats and terms.is_number(key)
    # A line may end in "heavy", with "Destroyer" on the next.
    if not below[0].islower() and terms.term(starts[0]):
        return False
    spans = (" ".join((*ends[at:], *starts[:end])).lstrip("([") for at in (-1, -2) for end in (1, 2))
    return any(term.kind != "times" for span in spans if (term := terms.term(span)))
