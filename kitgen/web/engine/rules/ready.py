"""Adds a ready-made special rule or weapon to an army's house rules when a unit is given it."""

import posixpath

from kitgen.core.edition import Edition
from kitgen.core.problems import Invalid
from kitgen.core.words import Vocabulary, title
from kitgen.editions.shared.traits import Trait
from kitgen.web.engine.armies.changes import DraftChanger
from kitgen.web.engine.armies.checking import check_draft
from kitgen.web.engine.armies.drafts import Draft, draft_named
from kitgen.web.engine.guides import READY_CATALOGUES, lacking_entries, ready_entries
from kitgen.web.engine.messages import Arguments
from kitgen.web.engine.rules.edits.entries import RulesChanger
from kitgen.web.engine.rules.edits.prices import follow_entries
from kitgen.web.engine.rules.files import rule_key_as_typed, rules_document, rules_name
from kitgen.web.engine.rules.followers import extenders_of, followers_of
from kitgen.web.engine.rules.form import form_for
from kitgen.web.engine.rules.mentions import MentionFinder
from kitgen.web.engine.rules.naming import name_after, write_new_rules
from kitgen.web.engine.rules.price_form import PriceForm
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import Null, Plain
from kitgen.web.engine.session import Session, relative_name


def add_chosen_ready_rules(
    session: Session,
    rules_file: str | None,
    edition: Edition,
    changer: DraftChanger,
    changes: list[Arguments],
    arguments: Arguments,
) -> None:
    """Add to the army's house rules any ready-made special rules and weapons that the changes give a unit.

    The army gets a set of its own if it has none, or if adding to its set would change another army.
    """
    catalogues = [
        one
        for one in READY_CATALOGUES
        if any(change.path()[-1] == one or change.given.get("profile") for change in changes)
    ]
    if not catalogues:
        return
    draft = changer.draft
    chosen = _newly_given(edition, catalogues, draft_named(session, draft.army), draft)
    if not chosen:
        return
    if rules_file:
        _refuse_removed(rules_document(session, rules_file), chosen)
    if not rules_file or any(_would_do_more(session, rules_file, edition, draft, one) for one in chosen):
        name = name_after(session, check_draft(session, draft, priced=False).roster.name)
        rules_file = write_new_rules(session, name, rules_file or edition.key, posixpath.dirname(draft.file))
        changer.put(("rules",), relative_name(draft.file, rules_file))
    document = _with_ready_rules(session, rules_document(session, rules_file), chosen)
    document.confirm_losses(arguments)
    session.actions.save(rules_file, document.data, changer.label)


def _with_ready_rules(session: Session, document: Document, chosen: list[Trait]) -> Document:
    """Return house rules with these ready entries added, and each price still naming what it did."""
    rules = RulesChanger(document, form_for(session, document))
    before = PriceForm(rules.form)
    for catalogue, name in chosen:
        rules.write((catalogue, name), ready_entries(rules.form.parent.key, catalogue)[name])
    follow_entries(rules, before, PriceForm(rules.form), {})
    return rules.document


def _newly_given(edition: Edition, catalogues: list[str], before: Draft, after: Draft) -> list[Trait]:
    """Return the ready entries that the rules in force lack, and that more units have than before."""
    finders = {
        Trait(catalogue, name): MentionFinder(edition, catalogue, name)
        for catalogue in catalogues
        for name in lacking_entries(edition, catalogue)
    }
    return [
        entry for entry, one in finders.items() if len(one.in_army(after.top)) > len(one.in_army(before.top))
    ]


def _written_entries(document: Document, catalogue: str) -> Plain:
    top = document.values[0]
    return top.get(rule_key_as_typed(top, catalogue))


def _writes_entry(document: Document, entry: Trait) -> bool:
    """Whether a rules file itself says anything of this entry, if only to remove it."""
    written = _written_entries(document, entry.catalogue)
    return isinstance(written, dict) and Vocabulary("rule", written).find(entry.key) is not None


def _refuse_removed(document: Document, chosen: list[Trait]) -> None:
    for entry in chosen:
        if _writes_entry(document, entry):
            cause = f"“{title(entry.key)}” was removed from {rules_name(document)}, or renamed"
            raise Invalid(cause, "Bring it back on the Rules tab first.")


def _would_do_more(session: Session, file: str, edition: Edition, draft: Draft, entry: Trait) -> bool:
    """Whether adding an entry to this file would change other armies or rules, or revive what it removes."""
    if isinstance(_written_entries(rules_document(session, file), entry.catalogue), Null):
        return True
    finder = MentionFinder(edition, *entry)
    others = (other for other in followers_of(session, file) if other.army != draft.army)
    return any(finder.in_army(other.top) for other in others) or any(
        _writes_entry(document, entry) for document in extenders_of(session, file)
    )
