"""Works out which units a change to the rules would reach, for the question that comes before it."""

from collections.abc import Iterable, Mapping

from kitgen.core.edition import Edition
from kitgen.core.words import Vocabulary, list_in_words
from kitgen.web.engine.armies.checking import check_draft, rules_in_force
from kitgen.web.engine.armies.drafts import Draft, documents_of_kind
from kitgen.web.engine.rules.files import rule_key_as_typed, top_level_text
from kitgen.web.engine.rules.followers import followers_of
from kitgen.web.engine.saving.plain import Plain
from kitgen.web.engine.saving.roster_keys import name_of
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import MemoryWorkspace


def edition_for(session: Session, draft: Draft, standard: Edition) -> Edition:
    """Return the rules that an army follows, or `standard` while those have a mistake."""
    return rules_in_force(session, draft)[0].edition or standard


def army_line(session: Session, draft: Draft, numbers: Iterable[int] = ()) -> str:
    """Name an army and some of its units, as in "Guard: Captain and Troopers"."""
    army = check_draft(session, draft, priced=False).roster.name
    units = [name_of(draft.units[number]) or "Unnamed unit" for number in sorted(set(numbers))]
    return f"{army}: {list_in_words(units)}" if units else army


def scenarios_with_piece(session: Session, key: str, name: str) -> list[str]:
    """Return the title of each scenario with a piece of terrain whose `key`, kind or cover, is this name."""
    spellings = Vocabulary(key, [name])

    def names_it(value: Plain) -> bool:
        if not isinstance(value, dict):
            return isinstance(value, list) and any(map(names_it, value))
        typed = value.get(rule_key_as_typed(value, key))
        return bool(isinstance(typed, str) and spellings.find(typed)) or names_it(list(value.values()))

    scenarios = documents_of_kind(session, "scenario")
    return [top_level_text(one, "scenario") for one in scenarios if names_it(one.values)]


def broken_units(session: Session, file: str, changed: Mapping[str, bytes]) -> dict[str, set[int]]:
    """Return, by army, the units that are sound now and would have a mistake under the changed files."""
    broken = {}
    for draft in followers_of(session, file):
        before = check_draft(session, draft, priced=False)
        chain = {name: data for name, data in before.rules.files.items() if data is not None}
        rules = Session(MemoryWorkspace(chain | dict(changed))).rules(draft.text("rules"), draft.file)
        after = check_draft(session, draft, rules, priced=False)
        pairs = enumerate(zip(before.units, after.units, strict=True))
        broken[draft.army] = {number for number, (was, unit) in pairs if was and not unit}
    return broken
