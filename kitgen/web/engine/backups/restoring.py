"""The operations that take in a backup's file, show what it holds, and restore it."""

from kitgen.core import limits
from kitgen.core.problems import Invalid
from kitgen.web.engine.armies.exchange import own_name
from kitgen.web.engine.backups.archive import LIMIT_IN_WORDS, read_backup
from kitgen.web.engine.backups.plan import Choice, Plan
from kitgen.web.engine.backups.record import last_backup, note_backup
from kitgen.web.engine.backups.writing import Restorer
from kitgen.web.engine.messages import (
    Arguments,
    Conflict,
    Json,
    Missing,
    Unconfirmed,
    malformed,
    problem_json,
)
from kitgen.web.engine.play.state import read_state, store
from kitgen.web.engine.rules.followers import followers_of
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of


def receive_part(session: Session, arguments: Arguments) -> Json:
    """Hold one part of a backup's file, which may be too large for one call, and return its name."""
    data = arguments.data()
    session.backup_parts.get(part := revision_of(data), lambda: data)
    return {"part": part}


def _plan_of(session: Session, arguments: Arguments) -> Plan:
    try:
        parts = [session.backup_parts.entries[part] for part in arguments.list_of("parts", str)]
    except KeyError:
        raise Missing("the editor no longer has this backup open", "Choose its file again.") from None
    if sum(map(len, parts)) > limits.UNPACKED_BYTES:
        raise Invalid(f"this is over a backup's limit of {LIMIT_IN_WORDS}", "Choose another file.")
    return Plan(session, read_backup(b"".join(parts)))


def show_backup(session: Session, arguments: Arguments) -> Json:
    """Return what a backup holds, and how each thing stands to what is here. Nothing is saved."""
    plan = _plan_of(session, arguments)
    return {
        "made_at": plan.backup.made_at,
        "made_from": plan.made_from,
        "items": [{"key": item.key, **vars(item)} for item in plan.items],
        "lost_pictures": plan.lost_pictures,
        "problems": [problem_json(problem) for problem in plan.problems],
    }


def restore_backup(session: Session, arguments: Arguments) -> Json:
    """Restore each item as `choices` says, or else by its first choice. Ask before replacing anything."""
    plan, given = _plan_of(session, arguments), arguments.optional("choices", dict) or {}
    if plan.made_from != arguments.text("made_from"):
        cause = "something here was changed in another tab or program, so nothing was restored"
        raise Conflict(cause, "Look at the list as it is now, and choose again.")
    chosen: dict[str, Choice] = {
        one.key: given.get(one.key, one.choices[0]) for one in plan.items if one.choices
    }
    if any(chosen[one.key] not in one.choices for one in plan.items if one.choices):
        raise malformed("choices")
    if (replaced := _what_is_replaced(session, plan, chosen)) and not arguments.confirmed:
        raise Unconfirmed("Replace these with what the backup has?", replaced)
    Restorer(session, plan, chosen).run()
    known = read_state(session)
    for key, value in plan.backup.choices.items():
        if key not in known:
            store(session, key, value)
    if (last := last_backup(session)) is None or last["made_at"] < plan.backup.made_at:
        note_backup(session, plan.backup.made_at, plan.source.workspace)
    return {"restored": sum(choice != "skip" for choice in chosen.values()), "history": None}


def _what_is_replaced(session: Session, plan: Plan, chosen: dict[str, Choice]) -> list[str]:
    lines = []
    for item in (one for one in plan.items if chosen.get(one.key) == "replace"):
        lines.append(f"The casualties of {item.name}" if item.kind == "ticks" else item.name)
        followers = followers_of(session, item.file) if item.kind == "rules" else []
        lines += [f"{own_name(draft)} follows those rules, and changes with them" for draft in followers]
    return lines
