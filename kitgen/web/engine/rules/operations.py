"""The operations that make, open, edit and delete house rules."""

import posixpath

from kitgen.editions.registry import EDITIONS
from kitgen.web.engine.armies.changes import DraftChanger, plain_from_form
from kitgen.web.engine.armies.checking import check_draft
from kitgen.web.engine.armies.operations import editable_draft, save_changes
from kitgen.web.engine.campaigns.library import campaigns_naming
from kitgen.web.engine.guides import edition_guide
from kitgen.web.engine.messages import Arguments, Json, Unconfirmed, malformed
from kitgen.web.engine.rules.edits.applying import RulesAction
from kitgen.web.engine.rules.edits.consequences import army_line
from kitgen.web.engine.rules.files import rules_name
from kitgen.web.engine.rules.followers import extenders_of, followers_of
from kitgen.web.engine.rules.mending import mend_rules, name_even_if_broken
from kitgen.web.engine.rules.naming import is_generic, name_after, unused_name, write_new_rules
from kitgen.web.engine.rules.views import rules_view
from kitgen.web.engine.session import Session, relative_name
from kitgen.web.engine.workspace import revision_of


def create_rules(session: Session, arguments: Arguments) -> Json:
    """Write new house rules for an edition, or for an army that then follows them, and return their view."""
    if (army := arguments.optional("army", str)) is None:
        if (edition := arguments.text("edition")) not in EDITIONS:
            raise malformed("edition")
        name = _name_for(session, arguments, edition_guide(edition)["label"])
        return rules_view(session, write_new_rules(session, name, edition), arguments)
    checked = check_draft(session, editable_draft(session, army))
    extends = (checked.rules.edition and checked.rules_file) or checked.edition.key
    name = _name_for(session, arguments, checked.roster.name)
    file = write_new_rules(session, name, extends, posixpath.dirname(checked.draft.file))
    changer = DraftChanger(session, checked.draft)
    changer.put(("rules",), relative_name(checked.draft.file, file))
    changer.label = f"Make {name}"
    assert changer.draft.document
    changer.draft.document.confirm_losses(arguments)
    save_changes(session, changer)
    return rules_view(session, file, arguments)


def open_rules(session: Session, arguments: Arguments) -> Json:
    return rules_view(session, arguments.text("file"), arguments)


def delete_rules(session: Session, arguments: Arguments) -> Json:
    """Delete house rules so that they can be restored. Ask first if anything follows them."""
    file = arguments.text("file")
    name = name_even_if_broken(session, file)
    affected = [
        *(army_line(session, draft, range(len(draft.units))) for draft in followers_of(session, file)),
        *(f"{rules_name(one)}, which build on these rules" for one in extenders_of(session, file)),
        *(f"The campaign {one.name}" for one in campaigns_naming(session, file)),
    ]
    if affected and not arguments.confirmed:
        question = f"Delete {name}? These follow them, and could not be used until they have rules again."
        raise Unconfirmed(question, affected)
    session.actions.save(file, None, f"Delete {name}", restorable=True)
    return {"file": file}


def edit_rules(session: Session, arguments: Arguments) -> Json:
    """Apply a page's changes to the newest house rules, save them, and return their new view."""
    file, changes = arguments.text("file"), arguments.objects("changes")
    revision = arguments.optional("revision", str) or revision_of(session.read(file))
    session.check_revision(file, revision)
    only_verb = changes[0].text("op") if len(changes) == 1 else None
    if only_verb in ("rebase", "rewrite"):
        mend_rules(session, file, changes[0], arguments)
    else:
        action = RulesAction(session, file)
        for change in changes:
            action.apply(change)
        session.check_revision(file, revision)
        action.save(arguments, repr(changes[0].path()) if only_verb == "set" else "")
    return rules_view(session, file, arguments)


def _name_for(session: Session, arguments: Arguments, owner: str) -> str:
    """Return the name that the page gave, unless it says nothing, and then one after `owner`."""
    given = " ".join(plain_from_form(arguments.optional("name", str)).split())
    return unused_name(session, given) if given and not is_generic(given) else name_after(session, owner)
