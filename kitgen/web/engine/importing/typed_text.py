"""Reads pasted text by the rules that the player chooses, and says what each line gave."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from kitgen.core.problems import KitgenError, Place, Problems
from kitgen.core.schema.values import Entries, Items, Node, Scalar
from kitgen.core.words import key_as_words
from kitgen.editions.registry import EDITIONS
from kitgen.reading.files import decode_text
from kitgen.reading.plain_text import units_of
from kitgen.reading.roster.reader import roster_name
from kitgen.reading.source import FileArgument
from kitgen.reading.typed.reader import TypedList
from kitgen.web.engine.armies.checking import rules_in_force
from kitgen.web.engine.armies.drafts import Draft, drafts_in_file, unchecked_rosters
from kitgen.web.engine.messages import Arguments, Json
from kitgen.web.engine.rules.files import rules_files
from kitgen.web.engine.session import LoadedRules, Session

_NAMES = ("Army", "Unit", "In that squad")
_LABELS = {"count": "figures", "notes": "note", "figure_rules": "special rules"}


class TypedText:
    """A typed list or a table, in one file of an upload."""

    def __init__(self, session: Session, upload: Session, file: str, arguments: Arguments) -> None:
        self._session, self._upload, self._file = session, upload, file
        chosen = Arguments((arguments.optional("choices", dict) or {}).get(file, {})).optional("rules", str)
        self._chosen = chosen or arguments.optional("rules", str)

    @cached_property
    def _rules(self) -> FileArgument | None:
        """The chosen rules. A list's words are read by them, so they are needed before it is saved."""
        if not self._chosen or self._chosen in EDITIONS:
            return self._chosen or None
        is_saved = any(
            one["file"] == self._chosen and not one["errors"] for one in rules_files(self._session)
        )
        return self._session.source(self._chosen) if is_saved else None

    def rules_in_force(self, draft: Draft) -> LoadedRules:
        """Return the rules that the text was read by."""
        chosen = self._session.rules(self._chosen) if self._chosen and self._rules else None
        return LoadedRules(rules_in_force(self._upload, draft, chosen)[1], (), {})

    @cached_property
    def drafts(self) -> list[Draft]:
        return drafts_in_file(self._upload, self._file, rules=self._rules)

    @cached_property
    def _rosters(self) -> list[Entries]:
        with suppress(KitgenError):  # The drafts hold the reason.
            return unchecked_rosters(self._upload, self._file, self._rules, Problems())
        return []

    @property
    def is_list(self) -> bool:
        return any(isinstance(roster, TypedList) for roster in self._rosters)

    def lines_read(self, draft: Draft) -> list[Json]:
        """Return each line with the values that it gave. Of several armies, each has only its own lines."""
        source = self._upload.source(self._file)
        roster = next(one for one in self._rosters if roster_name(one, source.path) == draft.text("name"))
        values: dict[int, dict[str, list[str]]] = {}
        for line, label, text in _values_in(roster, 0):
            values.setdefault(line, {}).setdefault(label, []).append(text)
        remarks = roster.remarks if isinstance(roster, TypedList) else _heading_rows(roster)
        return [
            {
                "line": number,
                "text": text.rstrip(),
                "values": [
                    {"label": label, "text": ", ".join(all_)}
                    for label, all_ in values.get(number, {}).items()
                ],
                "remark": remarks.get(number, ""),
            }
            for number, text in enumerate(decode_text(source.read(), Place(""), Problems()).split("\n"), 1)
            if text.strip() and (number in values or len(self._rosters) == 1)
        ]


def _heading_rows(table: Entries) -> dict[int, str]:
    """Return a remark for the lines of a table's headings, which are where its keys stand."""
    units = (unit for unit in units_of(table) if isinstance(unit, Entries))
    return {key.place.line: "Headings" for unit in units for key, _ in unit.pairs}


def _values_in(thing: Node, depth: int) -> Iterator[tuple[int, str, str]]:
    """Yield the line, label and text of each value of an army, a unit or a squad's line."""
    for key, value in thing.pairs if isinstance(thing, Entries) else ():
        label = _NAMES[depth] if key.text == "name" else key_as_words(_LABELS.get(key.text, key.text))
        if isinstance(value, Items) and not value.items:
            yield value.place.line, label, "none"
        for item in value.items if isinstance(value, Items) else [value]:
            if key.text in ("units", "figures") and isinstance(item, Entries):
                yield from _values_in(item, depth + 1)
            else:
                yield (
                    item.place.line,
                    label,
                    item.text if isinstance(item, Scalar) else _weapon_in_words(item),
                )


def _weapon_in_words(weapon: Node) -> str:
    pairs = weapon.pairs if isinstance(weapon, Entries) else []
    given = {key.text: value.text for key, value in pairs if isinstance(value, Scalar)}
    count, name, kind = (given.get(key, "") for key in ("count", "name", "weapon"))
    return (f"{count}× " if count not in ("", "1") else "") + (
        f"{name} ({kind})" if name and kind else name or kind
    )
