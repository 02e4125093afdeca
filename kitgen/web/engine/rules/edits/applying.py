"""Applies a page's changes to house rules, with all that must change with them."""

from collections import defaultdict

from kitgen.core.problems import Invalid
from kitgen.core.schema.rule_tree import Catalogue
from kitgen.core.schema.value_types import DIE
from kitgen.core.words import Vocabulary, comparable_form, key_as_words
from kitgen.editions.shared.traits import Trait
from kitgen.web.engine.armies.changes import plain_from_form, refuse_unseen_value
from kitgen.web.engine.armies.drafts import Draft
from kitgen.web.engine.messages import Arguments, Unconfirmed, malformed
from kitgen.web.engine.rules.edits.consequences import (
    army_line,
    broken_units,
    edition_for,
    scenarios_with_piece,
)
from kitgen.web.engine.rules.edits.entries import RulesChanger
from kitgen.web.engine.rules.edits.family import RulesFamily
from kitgen.web.engine.rules.edits.prices import bring_back_price, note_price, set_price, trait_at
from kitgen.web.engine.rules.edits.respelling import with_values
from kitgen.web.engine.rules.files import rules_name
from kitgen.web.engine.rules.followers import followers_of
from kitgen.web.engine.rules.form import COVERS, PRICES, TERRAIN
from kitgen.web.engine.rules.mentions import Mention, MentionFinder
from kitgen.web.engine.rules.naming import LONGEST_NAME, taken_names
from kitgen.web.engine.rules.notes import RulePath
from kitgen.web.engine.rules.price_form import PriceForm
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import value_at
from kitgen.web.engine.session import Session


class RulesAction:
    """One action on a set of house rules. Nothing is written until `save`, which may first ask."""

    def __init__(self, session: Session, file: str) -> None:
        self._session, self._file = session, file
        self._family = RulesFamily(session, file)
        self._own = self._family.own
        self._rosters: dict[str, tuple[Draft, Document]] = {}
        """Each changed file of armies: one of its drafts, for their ids, and its new contents."""
        self._label = ""
        self._consequence = "These units would be left with a mistake."
        self._reached: dict[str, set[int]] = defaultdict(set)
        """The units that the action reaches, by army."""
        self._remarks: list[str] = []
        self._may_break_units = False

    def apply(self, change: Arguments) -> None:
        """Make one change. docs/editor-api.md lists the kinds."""
        try:
            self._apply(change.text("op"), tuple(map(str, change.path())), change)
        except LookupError:
            raise malformed("path") from None

    def save(self, arguments: Arguments, typing: str) -> None:
        """Save every changed file. Raises Unconfirmed first if the player has something to agree to."""
        changers = self._family.changers()
        documents = [*(one for _, one in self._rosters.values()), *(one.document for one in changers)]
        if not arguments.confirmed and (affected := self._affected()):
            # One answer covers the whole call, so the question must name any losses too.
            losses = [loss for document in documents for loss in document.losses]
            raise Unconfirmed(f"{self._label}? {self._consequence}", [*affected, *losses])
        for document in documents:
            document.confirm_losses(arguments)
        for draft, document in self._rosters.values():
            self._session.actions.save(draft.file, document.data, self._label, ids=draft.file_ids)
        for changer in changers:
            changer.form.notes.save(self._session, self._label)
            self._session.actions.save(changer.document.file, changer.document.data, self._label, typing)

    def _apply(self, verb: str, path: RulePath, change: Arguments) -> None:
        own = self._own
        if verb == "discard":
            own.write(path, None)
            self._label = f"Remove “{key_as_words(path[-1])}”"
            return
        if path[0] == PRICES:
            self._change_price(verb, path, change)
            return
        path = own.require_entry(path, even_removed=verb in ("restore", "reset") and self._is_entry(path))
        thing = own.form.describe(path)
        if verb == "set":
            refuse_unseen_value(own.form.shown_value(path), change)
            own.set(path, plain_from_form(change.given.get("value")))
            self._label = f"Change {thing}"
        elif verb in ("include", "exclude"):
            own.tick(path, change.text("value"), wanted=verb == "include")
            self._label = f"Change {thing}"
        elif verb == "add":
            with self._family.prices_following():
                own.add(path, name := _typed_name(change))
            self._label = f"Add {name}"
        elif verb == "rename" and path == ("name",):
            self._rename_set(_typed_name(change))
        elif verb == "rename" and self._is_removable(path):
            self._rename_entry(path, _typed_name(change))
        elif verb == "remove":
            self._remove(path)
        elif self._is_entry(path) and (verb == "restore" or (verb == "reset" and own.form.is_removed(path))):
            with self._family.prices_following():
                own.bring_back(path)
            bring_back_price(own, path)
            self._label = f"Bring back {thing}"
        elif verb == "reset":
            with self._family.prices_following():
                own.put(path, None)
            self._label = f"Reset {thing}"
        else:
            raise malformed("op")
        # Of all that is typed, only a die can break a unit, which may give its tier or armour by the die.
        is_typed = verb in ("set", "include", "exclude") and own.form.kind_at(path) is not DIE
        self._may_break_units |= not is_typed and verb != "rename"

    def _change_price(self, verb: str, path: RulePath, change: Arguments) -> None:
        prices = PriceForm(self._own.form)
        trait = trait_at(prices, path)
        value = (
            prices.standard_value(trait) if verb == "reset" else plain_from_form(change.given.get("value"))
        )
        if verb not in ("set", "reset") or not isinstance(value, str):
            raise malformed("op")
        if verb == "set":
            refuse_unseen_value(prices.shown_value(trait), change)
        set_price(self._own, trait, value)
        self._label = f"{'Change' if verb == 'set' else 'Reset'} the price of {prices.label(trait)}"

    def _is_entry(self, path: RulePath) -> bool:
        return self._own.form.entry_path(path) == path

    def _is_removable(self, path: RulePath) -> bool:
        catalogue = self._own.form.kind_at(path[:-1])
        return isinstance(catalogue, Catalogue) and not catalogue.closed and path[-1] not in catalogue.fixed

    def _rename_set(self, name: str) -> None:
        if not 0 < len(name) <= LONGEST_NAME:
            raise Invalid(f"a name needs from 1 to {LONGEST_NAME} letters", "Choose another name.")
        if comparable_form(name) in taken_names(self._session, but=self._file):
            raise Invalid(f"other house rules are called “{name}”", "Choose another name.")
        self._label = f"Rename {rules_name(self._own.document)} to {name}"
        self._own.put(("name",), name)

    def _remove(self, path: RulePath) -> None:
        self._label = f"Remove {self._own.form.describe(path)}"
        if self._is_entry(path):
            for draft in followers_of(self._session, self._file):
                self._note_mentions(draft, path)
            self._consequence = "These use it, and would need another choice."
            self._note_scenarios(path)
            note_price(self._own, path)
        with self._family.prices_following():
            self._own.remove(path)

    def _rename_entry(self, path: RulePath, typed: str) -> None:
        old = self._own.form.entry_label(path)
        if typed in (old, path[-1]):
            return
        with self._family.prices_following() as renamed:
            name = self._own.rename(path, typed)
            renamed[Trait(*path[-2:])] = Trait(path[-2], name)
            for extender in self._family.extenders():
                self._rename_in_extender(extender, path, name)
            for changer in (self._own, *self._family.extenders()):
                changer.follow_renamed(path, name)
        self._label = f"Rename {old} to {typed}"
        self._consequence = "These use it, and will take the new name."
        for draft in followers_of(self._session, self._file):
            shown_name = name if path[0] == "special_rules" else key_as_words(name)
            mentions = self._note_mentions(draft, path, shown_name)
            if mentions and draft.document:
                self._carry(draft, mentions)
            elif mentions:
                self._leave_behind(draft)
        self._note_scenarios(path)

    def _note_scenarios(self, path: RulePath) -> None:
        """List the scenarios that use a kind of cover or terrain. They follow no one set, so stay as is."""
        if path[0] in (COVERS, TERRAIN):
            key, noun = ("cover", "cover") if path[0] == COVERS else ("kind", "terrain")
            titles = scenarios_with_piece(self._session, key, path[-1])
            self._remarks += [f"Not changed: the scenario {one}, which uses this {noun}." for one in titles]

    def _rename_in_extender(self, changer: RulesChanger, path: RulePath, name: str) -> None:
        """Have rules that extend these keep what they say of the entry. Refuse if they use its new name."""
        document = changer.document
        written = changer.form.written_value(path[:-1])
        names = Vocabulary("name", written if isinstance(written, dict) else ())
        if names.find(name) not in (None, names.find(path[-1])):
            cause = f"{rules_name(document)}, which build on these rules, have a “{name}” already"
            raise Invalid(cause, "Choose another name.")
        if names.find(path[-1]):
            changer.rename_key(path, name)
            changer.form.notes.move(path, (*path[:-1], name))
            self._remarks.append(f"{rules_name(document)}, which build on these rules")

    def _note_mentions(self, draft: Draft, path: RulePath, new_name: str = "") -> list[Mention]:
        """Return where an army uses an entry, and count those units as reached."""
        edition = edition_for(self._session, draft, self._own.form.parent)
        top = (
            value_at(self._rosters[draft.file][1].values, draft.path)
            if draft.file in self._rosters
            else draft.top
        )
        mentions = MentionFinder(edition, path[0], path[-1], new_name).in_army(top)
        self._reached[draft.army] |= {int(at[1]) for at, _ in mentions}
        return mentions

    def _carry(self, draft: Draft, mentions: list[Mention]) -> None:
        assert draft.document
        _, document = self._rosters.get(draft.file, (draft, draft.document))
        values = {(*draft.path, *path): value for path, value in mentions}
        self._rosters[draft.file] = draft, with_values(document, values)

    def _leave_behind(self, draft: Draft) -> None:
        units = army_line(self._session, draft, self._reached.pop(draft.army))
        self._remarks.append(f"Not changed: {units}. That army is a spreadsheet, so change the name there.")

    def _affected(self) -> list[str]:
        """Return a line for each army that the action reaches, and for whatever else it does."""
        if self._may_break_units:
            changed = {one.document.file: one.document.data for one in self._family.changers()}
            for army, numbers in broken_units(self._session, self._file, changed).items():
                self._reached[army] |= numbers
        drafts = followers_of(self._session, self._file) if any(self._reached.values()) else []
        lines = (
            army_line(self._session, one, self._reached[one.army])
            for one in drafts
            if self._reached[one.army]
        )
        repriced = (f"{name}, which build on these rules" for name in self._family.repriced)
        return [*lines, *dict.fromkeys([*self._remarks, *repriced])]


def _typed_name(change: Arguments) -> str:
    return " ".join(plain_from_form(change.text("name")).split())
