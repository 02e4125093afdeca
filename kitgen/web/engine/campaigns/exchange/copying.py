"""Copies a campaign into another workspace, with its armies, rules, pictures and scenarios."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from kitgen.core.play.campaign.naming import UnitNames, line_keys
from kitgen.core.problems import Invalid, KitgenError
from kitgen.core.words import comparable_form
from kitgen.jobs.loading.rules import edition_named
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft, rules_in_force
from kitgen.web.engine.armies.comparing import Comparison
from kitgen.web.engine.armies.drafts import Draft
from kitgen.web.engine.armies.exchange import Copier, army_names, distinct_name, own_name
from kitgen.web.engine.campaigns.edits.mentions import reworded, with_armies_renamed
from kitgen.web.engine.campaigns.library import army_in, army_named, campaigns_naming, free_name
from kitgen.web.engine.campaigns.outline import Mention, Outline, mentions_under, split_roster_path
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.scenarios.library import keep_once, scenario_document
from kitgen.web.engine.session import LoadedRules, Session, relative_name

_NUMBERS = re.compile(r"( \([0-9]+\))+$")


def first_name(name: str) -> str:
    """Return a name for comparing, without the numbers that it got where it was taken."""
    return comparable_form(_NUMBERS.sub("", name))


def with_name(document: Document, name: str) -> Document:
    changer = Changer(document, {})
    changer.put_keys(Outline(document).top, {"name": name})
    return changer.document


class CampaignCopier:
    """Copies one campaign of `source`. Given the player's `own` copy of it, it brings that up to date."""

    def __init__(
        self, session: Session, source: Session, outline: Outline, copier: Copier, own: Outline | None = None
    ) -> None:
        self._session, self._source, self._copier = session, source, copier
        self._outline, self._own = outline, own

    def armies(self) -> Iterator[tuple[Mention, Draft | None, Draft | None]]:
        """Yield each roster's path, with the army that came, and the one in `own` that it stands for."""
        own, rosters = self._own, self._own.rosters() if self._own else []
        local = [
            (side, draft)
            for side, one in rosters
            if own and (draft := army_named(self._session, own, one.text))
        ]
        for side, mention in self._outline.rosters():
            path, picked = split_roster_path(mention.text)
            found = self._copier.find(self._outline.file, path)
            came = army_in(self._source, found, picked) if found else None
            fits = [pair for pair in local if pair[0] == side and _is_same_army(pair[1], came, path)]
            fits.sort(key=lambda pair: not came or own_name(pair[1]) != own_name(came))
            local = [pair for pair in local if pair not in fits[:1]]
            yield mention, came, fits[0][1] if fits else None

    def scenarios(self) -> Iterator[tuple[Mention, Document | None]]:
        for mention in self._outline.scenarios():
            document, found = None, self._copier.find(self._outline.file, mention.text)
            with suppress(KitgenError, Invalid):
                document = scenario_document(self._source, found) if found else None
            yield mention, document

    def copy(self, label: str) -> str:
        """Write the campaign and all that it names, and return its file."""
        session, outline, own = self._session, self._outline, self._own
        files: list[tuple[Mention, str]] = []
        names: dict[str, str] = {}
        for mention, came, local in list(self.armies()):
            if came:
                file, names[own_name(came)] = self._copy_army(came, local, label)
            else:
                file = local.file if local else self._copier.left_out(mention.text)
            files.append((mention, file))
        for mention, scenario in self.scenarios():
            files.append(
                (mention, keep_once(session, scenario, label)[0] if scenario else self._lacking(mention))
            )
        files += (
            (one, self._copy_rules(one))
            for one in mentions_under(outline.top, "rules")
            if not edition_named(one.text)
        )
        name = own.name if own else free_name(session, outline.name)
        file = own.file if own else session.free_name(name, posixpath.splitext(outline.file)[1])
        document = reworded(outline.document, [(one, relative_name(file, to)) for one, to in files])
        document = with_name(with_armies_renamed(Outline(document), names), name)
        if own:
            session.actions.save(file, replace(document, file=file).data, label)
        else:
            session.actions.create(file, document.data, label)
        return file

    def _lacking(self, mention: Mention) -> str:
        """Return the file for a path whose own did not come: the one that `own` has there, if any."""
        own, name = self._own, posixpath.basename(mention.text)
        kept = (
            (own.file_named(one.text) for one in own.paths() if posixpath.basename(one.text) == name)
            if own
            else ()
        )
        return next(iter(kept), None) or self._copier.left_out(mention.text)

    def _copy_rules(self, mention: Mention) -> str:
        if not (found := self._copier.find(self._outline.file, mention.text)):
            return self._lacking(mention)
        if self._own and self._own.top.text("rules"):
            theirs = self._source.rules(f"./{found}")
            self._reuse_rules(theirs, self._session.rules(self._own.top.text("rules"), self._own.file))
        return self._copier.copy_rules(found)

    def _reuse_rules(self, theirs: LoadedRules, ours: LoadedRules) -> None:
        """Have an update keep to the player's own file of rules, if it says the same."""
        if (
            theirs.file
            and ours.file
            and theirs.edition
            and ours.edition
            and (theirs.edition.rules.values | {"name": ""} == ours.edition.rules.values | {"name": ""})
        ):
            self._copier.copied |= dict.fromkeys(theirs.files, ours.file)

    def can_replace(self, local: Draft) -> bool:
        """Whether an update may go into an army's own file. If not, it comes as a new army."""
        is_alone = bool(local.document) and len(local.file_ids) == 1 and not local.file.endswith(".json")
        return is_alone and "/" not in local.file and len(campaigns_naming(self._session, local.file)) == 1

    def army_changes(self, came: Draft, local: Draft) -> list[str]:
        """Say how an army that came differs from the player's own. If it does not, theirs is left alone."""
        pair = check_draft(self._session, local, priced=False), check_draft(self._source, came, priced=False)
        changes = Comparison(*pair).in_words()
        if not changes and _names_in_results(pair[0]) != _names_in_results(pair[1]):
            return ["Adds ids to its units"]
        return changes

    def _copy_army(self, came: Draft, local: Draft | None, label: str) -> tuple[str, str]:
        """Return the file and the name of an army's copy."""
        session = self._session
        if local and not self.army_changes(came, local):
            return local.file, own_name(local)
        if not (local and self.can_replace(local)):
            name = distinct_name(own_name(came), army_names(session))
            return self._copier.copy_army(came, name), name
        self._reuse_rules(rules_in_force(self._source, came)[0], rules_in_force(session, local)[0])
        copy = self._copier.copy_army(came, own_name(local))
        data = session.read(copy)
        session.actions.save(copy, None, label)
        session.actions.save(local.file, data, label)
        return local.file, own_name(local)


def _names_in_results(army: CheckedArmy) -> list[tuple[str, ...]]:
    return [(unit.key, *line_keys(unit.listed)) for unit in UnitNames(army.roster).fresh_units()]


def _is_same_army(local: Draft, came: Draft | None, path: str) -> bool:
    if came and first_name(own_name(came)) == first_name(own_name(local)):
        return True
    return posixpath.basename(path) == posixpath.basename(local.file)
