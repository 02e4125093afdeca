"""Making, opening, editing and deleting armies."""

import posixpath

from kitgen.core.edition import Edition
from kitgen.core.problems import Invalid
from kitgen.editions.registry import EDITIONS
from kitgen.reading.roster.fields import AUTO
from kitgen.web.engine.armies.changes import Changer, typed_value
from kitgen.web.engine.armies.checking import Checked, check, checked_army, rules_in_force
from kitgen.web.engine.armies.drafts import Draft, draft_named, drafts_in, drafts_of
from kitgen.web.engine.armies.exchange import adopt
from kitgen.web.engine.armies.views import army_view, card_of, read_only
from kitgen.web.engine.guides import ready_rules
from kitgen.web.engine.messages import Arguments, Json, malformed
from kitgen.web.engine.rules.files import add_ready_rules, shared_rules
from kitgen.web.engine.saving.documents import PIECES
from kitgen.web.engine.saving.history import Origin
from kitgen.web.engine.saving.plain import as_yaml
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.session import Session, naming
from kitgen.web.engine.workspace import revision_of


def create(session: Session, arguments: Arguments) -> Json:
    if sample := arguments.optional("sample", str):
        holder, name = session.holder(sample)
        draft = draft_named(holder, name)
        # A sample's own points would not follow what the player changes.
        units = [{key: value for key, value in unit.items() if key != "points"} for unit in draft.units]
        top = {key: value for key, value in draft.top.items() if key != "units"}
        file = adopt(session, holder, Draft(name, name, {**top, "points": AUTO, "units": units}))
    else:
        edition = arguments.text("edition")
        if edition not in EDITIONS:
            raise malformed("edition")
        name = typed_value(arguments.optional("name", str)) or "My Army"
        file = session.free_name(name)
        top = {"format": "1", "name": name, "rules": edition, "points": AUTO, "units": []}
        session.workspace.write(file, as_yaml(top).encode())
    return army_view(session, checked_army(session, file), arguments.optional("card", int))


def open_army(session: Session, arguments: Arguments) -> Json:
    holder, name = session.holder(arguments.text("army"))
    view = army_view(holder, checked_army(holder, name), arguments.optional("card", int))
    sample = {"army": arguments.text("army"), "read_only": "This is a sample. Make a copy to change it."}
    return view if holder is session else view | sample


def editable(session: Session, army: str) -> Draft:
    draft = draft_named(session, army)
    if reason := read_only(draft):
        raise Invalid("this army cannot be changed here", reason)
    return draft


def save(session: Session, changer: Changer, typing: str = "") -> None:
    assert changer.draft.document
    session.history.save(changer.draft.file, changer.draft.document.data, changer.label, typing)


def edit(session: Session, arguments: Arguments) -> Json:
    with session.units.editing(), PIECES.editing():
        return _edit(session, arguments)


def _edit(session: Session, arguments: Arguments) -> Json:
    draft, changes = editable(session, arguments.text("army")), arguments.each("changes")
    rules, edition = rules_in_force(session, draft)
    changer = Changer(session, draft, edition.key)
    session.check_revision(draft.file, arguments.text("revision"))
    for change in changes:
        changer.make(change)
    if rules.edition:
        _take_ready_rules(session, rules.file, edition, changer, changes)
    typed = len(changes) == 1 and changes[0].text("op") == "set"
    session.check_revision(draft.file, arguments.text("revision"))
    save(session, changer, repr((draft.army, changes[0].path())) if typed else "")
    after, focus = check(session, changer.draft), changer.focus
    if arguments.given.get("card") == "focus":
        card = int(focus[1]) if focus else None
    else:
        card = arguments.optional("card", int)
    view = army_view(session, after, card, with_form=after.edition.rules != edition.rules)
    if "form" not in view and all(change.text("op") == "set" for change in changes):
        view["units"] = _without_old_pictures(view["units"], changes)
    return view | {"focus": focus and list(focus)}


def _without_old_pictures(rows: list[Json], changes: list[Arguments]) -> list[Json]:
    """They would be most of the answer to each keystroke."""
    edited = {tuple(change.path()[:2]) for change in changes}
    if edited & {("units",), ("rules",), ("points",)}:
        return rows
    return [
        row | {"picture": None} if row["ok"] and ("units", number) not in edited else row
        for number, row in enumerate(rows)
    ]


def _take_ready_rules(
    session: Session, rules_file: str | None, edition: Edition, changer: Changer, changes: list[Arguments]
) -> None:
    file = changer.draft.file
    chosen = [
        name
        for change in changes
        if change.path()[-1] == "special_rules"
        for name in change.listed("value", str)
        if not edition.roster_words().special_rules.find(name) and name in ready_rules(edition.key)
    ]
    if chosen:
        rules = rules_file or shared_rules(session, edition.key, posixpath.dirname(file))
        add_ready_rules(session, rules, edition.key, chosen)
        if not rules_file:
            label = changer.label
            changer.set(("rules",), naming(file, rules))
            changer.label = label


def cards(session: Session, arguments: Arguments) -> Json:
    checked = checked_army(session, arguments.text("army"))
    numbers = arguments.listed("units", int) or range(len(checked.units))
    return {"cards": [card for number in numbers if (card := card_of(checked, number))]}


def copy(session: Session, arguments: Arguments) -> Json:
    holder, name = session.holder(arguments.text("army"))
    checked = checked_army(holder, name)
    if not checked.draft.top:
        raise Invalid("this army cannot be copied", read_only(checked.draft))
    file = adopt(session, holder, checked.draft, f"{checked.roster.name} (copy)" if holder is session else "")
    return army_view(session, checked_army(session, file), arguments.optional("card", int))


def delete(session: Session, arguments: Arguments) -> Json:
    draft = editable(session, arguments.text("army"))
    assert draft.document
    name = check(session, draft).roster.name
    if len(draft.document.tops()) == 1:
        session.history.save(draft.file, None, f"Delete {name}")
        return {"file": draft.file}
    rest = draft.document.after(TextEdit("drop", draft.path))
    # The others may be edited meanwhile, so it waits as a deleted file of its own.
    file = session.free_name(name, folder=posixpath.dirname(draft.file))
    origin = Origin(draft.file, revision_of(rest.data), name, _namesakes(session, drafts_of(rest), name))
    session.history.keep_deleted(file, as_yaml(draft.top).encode(), f"Delete {name}", origin)
    session.history.save(draft.file, rest.data, f"Delete {name}")
    return {"file": file}


def _namesakes(session: Session, drafts: list[Draft], name: str) -> int:
    return sum(check(session, draft).roster.name == name for draft in drafts)


def is_back(session: Session, origin: Origin | None) -> bool:
    """Whether an army that was deleted from a file of several is in it again, as after an undo."""
    if origin is None or not session.workspace.has(origin.file):
        return False
    return _namesakes(session, drafts_in(session, origin.file), origin.name) > origin.namesakes


def all_armies(session: Session, files: list[str]) -> list[Checked]:
    """In subfolders, what cannot be read is passed over, since they may hold anything."""
    drafts = (draft for file in files for draft in drafts_in(session, file))
    return [
        check(session, draft) for draft in drafts if draft.top or (draft.problems and "/" not in draft.file)
    ]
