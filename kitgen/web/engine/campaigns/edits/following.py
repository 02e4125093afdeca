"""Keeps each unit's history its own when its army is edited, and asks before a result would break."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from kitgen.core.play.campaign.naming import UnitNames, find_line
from kitgen.core.problems import Invalid, quoted
from kitgen.core.roster import Unit
from kitgen.core.words import comparable_form
from kitgen.web.engine.armies.changes import DraftChanger
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft
from kitgen.web.engine.armies.drafts import Draft
from kitgen.web.engine.armies.exchange import own_name
from kitgen.web.engine.campaigns.edits.consequences import breakages
from kitgen.web.engine.campaigns.edits.mentions import UNIT_KEYS, reworded, with_armies_renamed
from kitgen.web.engine.campaigns.library import army_named, campaigns_naming
from kitgen.web.engine.campaigns.outline import Mention, Outline, mentions_in, mentions_under
from kitgen.web.engine.campaigns.reading import reading_of
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.messages import Arguments, Unconfirmed
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath
from kitgen.web.engine.saving.roster_keys import name_of
from kitgen.web.engine.session import Session


@contextmanager
def guarding_results(session: Session, arguments: Arguments, file: str) -> Iterator[None]:
    """Raise Unconfirmed if this block's changes to a roster break a campaign's results.

    The call's changes are then taken back, so only a call from a tab is guarded.
    """
    is_guarded = not arguments.confirmed and "tab" in arguments.given
    campaigns = [one for one in campaigns_naming(session, file) if one.results] if is_guarded else []
    before = [reading_of(session, one.document) for one in campaigns]
    yield
    for was in before:
        now = reading_of(session, session.document(was.outline.file))
        # An army that is half typed cannot be loaded, and says so itself.
        if now.loaded and (broken := breakages(was, now)):
            raise Unconfirmed(f"This would leave a mistake in the campaign {was.outline.name}.", broken)


def follow_army(session: Session, before: Draft, army: DraftChanger, arguments: Arguments) -> None:
    """Save each campaign of an army as an edit to that army needs it. Units may get ids in `army`."""
    for outline in campaigns_naming(session, before.file):
        armies = [(side, army_named(session, outline, path.text)) for side, path in outline.rosters()]
        own = [side for side, draft in armies if draft and draft.army == before.army]
        if not own:
            continue
        others = [own_name(draft) for _, draft in armies if draft and draft.army != before.army]
        follower = _Follower(outline, check_draft(session, before, priced=False), army)
        follower.follow_units(session, own[0], others)
        if follower.disbanded and not arguments.confirmed:
            question = (
                f"Results of {outline.name} name these. Their records go with them, and to no other unit."
            )
            raise Unconfirmed(question, list(dict.fromkeys(follower.disbanded.values())))
        document, old, new = follower.document(), own_name(before), own_name(army.draft)
        if old != new:
            if comparable_form(new) in map(comparable_form, others):
                raise Invalid(f"{outline.name} has another army called {quoted(new)}", "Choose another name.")
            document = with_armies_renamed(Outline(document), {old: new})
        if document.text != outline.document.text:
            document.confirm_losses(arguments)
            session.actions.save(outline.file, document.data, army.label)


class _Follower:
    """Follows one army's units through one edit, for one campaign."""

    def __init__(self, outline: Outline, before: CheckedArmy, army: DraftChanger) -> None:
        self._outline, self._before, self._army = outline, before, army
        self._name = own_name(before.draft)
        self._changes: list[tuple[Mention, str]] = []
        self.disbanded: dict[str, str] = {}
        """The name of each unit that is gone, by what results call it."""

    def follow_units(self, session: Session, side: int, others: Sequence[str]) -> None:
        before, after = self._before, check_draft(session, self._army.draft, priced=False)
        gone = [one.text for own in self._own_entries() for one in mentions_in(own.path, own.value)]
        names = UnitNames(before.roster, gone)
        copies = [
            (at, unit, copy) for at, unit in enumerate(before.units) if unit for copy in range(unit.copies)
        ]
        for mention in self._unit_mentions(side, others):
            with suppress(Invalid):
                if not names.is_disbanded(mention.text):
                    self._follow(mention, *copies[names.find(mention.text)], after)

    def _own_entries(self) -> list[Mention]:
        entries = mentions_under(self._outline.top, "disbanded")
        return [one for one in entries if comparable_form(one.text) == comparable_form(self._name)]

    def _unit_mentions(self, side: int, others: Sequence[str]) -> Iterator[Mention]:
        outline, name, rivals = self._outline, comparable_form(self._name), set(map(comparable_form, others))
        is_alone = sum(own == side for own, _ in outline.rosters()) == 1
        for result in outline.results:
            fought = is_alone or name in (
                comparable_form(one.text) for one in mentions_under(result, "armies")
            )
            for entry in (one for key in UNIT_KEYS for one in mentions_under(result, key)):
                form = comparable_form(entry.text)
                if form == name or (fought and form not in rivals and outline.side_at(entry.text) == side):
                    yield from mentions_in(entry.path, entry.value)

    def _follow(self, mention: Mention, at: int, unit: Unit, copy: int, after: CheckedArmy) -> None:
        ids = self._before.draft.ids.inner[at]
        place = after.draft.ids.place_of(ids.id)
        letters = now.letters if place is not None and (now := after.units[place]) else unit.letters
        if place is None or copy >= len(letters):
            self.disbanded[mention.text] = f"{unit.name} {unit.letters[copy]}".rstrip()
            return
        path: KeyPath = ("units", place)
        if not self._is_still_called(path, unit.name) or letters[copy] != unit.letters[copy]:
            self._changes.append((mention, f"{self._id_at(path, unit.name)} {letters[copy]}".rstrip()))
        lines = mentions_in(mention.path, mention.value) if isinstance(mention.value, dict) else ()
        for line in lines if len(ids.inner) == len(unit.figures) else ():
            was = find_line(unit, line.text)
            if (own := after.draft.ids.inner[place].place_of(ids.inner[was].id)) is not None:
                line_path, name = (*path, "figures", own), unit.figures[was].name
                if not self._is_still_called(line_path, name):
                    self._changes.append((line, self._id_at(line_path, name)))

    def _is_still_called(self, path: KeyPath, name: str) -> bool:
        """Whether the unit or line at a path has this name, and no other beside it has."""
        names = [comparable_form(name_of(one)) for one in self._army.value_at(path[:-1])]
        return names[int(path[-1])] == comparable_form(name) and names.count(comparable_form(name)) == 1

    def _id_at(self, path: KeyPath, old_name: str) -> str:
        """Return a unit's or line's id. One that has none takes its old name, which results call it by."""
        self._army.write_id(path, old_name)
        return str(self._army.value_at((*path, "id")))

    def document(self) -> Document:
        """Return the campaign with its mentions in step, and the units that are gone disbanded."""
        changer = Changer(reworded(self._outline.document, self._changes), {})
        own = self._own_entries()
        path = own[0].path if own else (*self._outline.top.path_to("disbanded"), self._name)
        for text in self.disbanded:
            changer.append(path, text)
        return changer.document
