"""Saves what an upload holds, and reports it.

A roster names a file that did not come as `not-included/NAME`, so that it can take no local namesake.
The report's `mended` lists the saved armies that lacked an uploaded file.
"""

from dataclasses import replace

from kitgen.core.problems import KitgenError, Place, Problem, Problems, quoted
from kitgen.core.words import list_in_words
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.links.scenarios import needs_note
from kitgen.jobs.loading.auto_points import LIMIT_UNCHECKED
from kitgen.jobs.loading.rules import LONGEST_CHAIN, edition_named
from kitgen.reading.scenario import read_scenario
from kitgen.web.engine.armies.changes import DraftChanger
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft, checked_army
from kitgen.web.engine.armies.drafts import Draft, documents_of_kind, draft_named
from kitgen.web.engine.armies.exchange import (
    Copier,
    FileFinder,
    army_names,
    base_name,
    distinct_name,
    own_name,
)
from kitgen.web.engine.armies.file_remarks import file_remarks
from kitgen.web.engine.armies.views import army_summary, unit_rows
from kitgen.web.engine.campaigns.exchange.receiving import Arrival
from kitgen.web.engine.campaigns.library import campaigns_in
from kitgen.web.engine.guides import edition_guide
from kitgen.web.engine.importing.downloads import note_imported
from kitgen.web.engine.importing.lacking import LackingPicture, lacking_pictures, lacking_rules
from kitgen.web.engine.importing.mending import Mender, armies_lacking_files
from kitgen.web.engine.importing.stats import StatsAsked
from kitgen.web.engine.importing.upload import Upload
from kitgen.web.engine.messages import Arguments, Json, choice, problem_json
from kitgen.web.engine.rules.files import rule_key_as_typed, rules_files, rules_name, top_level_text
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import Plain
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.scenarios.library import keep_once, title_of
from kitgen.web.engine.session import Session, resolve_name

_MOST_NAMED = 5


class Importer:
    """One import. It saves everything as one action, which its tab can undo."""

    def __init__(self, session: Session, arguments: Arguments) -> None:
        self._session, self._arguments = session, arguments
        self._upload = Upload(session, arguments)
        self._drafts = [draft for draft in self._upload.drafts if draft.top]
        self._label = f"Import {own_name(self._drafts[0])}" if len(self._drafts) == 1 else "Import"
        self._copier = Copier(session, self._upload.session, self._label, self._upload.find)

    def run(self) -> Json:
        """Save the armies, mend those that were waiting for the other files, and save the rest."""
        session, upload = self._session, self._upload
        waiting = armies_lacking_files(session)
        arrivals = [
            Arrival(session, upload.session, one, self._copier) for one in campaigns_in(upload.session)
        ]
        theirs = {file for one in arrivals for file in one.files}
        campaigns = [one.save(self._arguments) for one in arrivals]
        armies = [self._import_army(draft) for draft in self._drafts if draft.file not in theirs]
        spare_rules = [
            one
            for one in documents_of_kind(upload.session, "house-rules")
            if one.file not in {*self._copier.copied, *theirs}
        ]
        spare_pictures = [one for one in upload.pictures if one not in {*self._copier.copied, *theirs}]
        mender = Mender(session, upload, self._copier, self._arguments)
        mended = mender.mend(waiting, [one.file for one in spare_rules], spare_pictures)
        others = [
            *(self._import_rules(one) for one in self._topmost(spare_rules)),
            *(
                self._import_scenario(one)
                for one in documents_of_kind(upload.session, "scenario")
                if one.file not in theirs
            ),
        ]
        problems = [
            *upload.problems,
            *(one for draft in upload.drafts if not draft.top for one in draft.problems),
        ]
        for one in others:
            problems += self._faults_of(one) if one["kind"] == "rules" else self._faults_of_scenario(one)
        others += campaigns
        if unused := [base_name(one) for one in spare_pictures if one not in mender.matched]:
            problems.append(_unused_pictures_note(unused))
        if not (armies or others or mended or problems):
            remedy = "Give a list or a spreadsheet with a line for each unit, or an army that kitgen saved."
            problems.append(Problem(Place(""), "there is no army in this", remedy))
        note_imported(session, upload.revisions, [one["file"] for one in armies or others])
        return {
            "armies": armies,
            "others": others,
            "mended": mended,
            "problems": [upload.shown(one) for one in problems],
        }

    def _import_army(self, draft: Draft) -> Json:
        """Save an army as the player's `choices` for it say, and return its summary and problems."""
        session = self._session
        chosen = Arguments((self._arguments.optional("choices", dict) or {}).get(draft.army, {}))
        name = distinct_name(own_name(draft), army_names(session))
        text = self._upload.texts.get(draft.file)
        is_list = bool(text and text.is_list)
        asked = StatsAsked(session, draft, text.rules_in_force(draft)) if text and is_list else None
        draft = asked.answered(chosen.optional("stats", dict) or {}) if asked else draft
        file = self._copier.copy_army(draft, name, self._arguments.optional("rules", str) or "")
        as_it_came = draft_named(session, file)
        lost_rules, lost_pictures = lacking_rules(session, as_it_came), lacking_pictures(session, as_it_came)
        rules_choices = self._rules_choices(as_it_came, any_edition=is_list) if lost_rules or is_list else []
        changer = DraftChanger(session, as_it_came)
        if (rules := chosen.optional("rules", str)) in (one["value"] for one in rules_choices):
            changer.set(("rules",), rules)
        if not changer.draft.text("points") and check_draft(session, changer.draft).roster.points is None:
            changer.set(("points",), "auto")
        document = changer.draft.document
        assert document
        for picture in lost_pictures if chosen.optional("without_pictures", bool) else ():
            document = document.with_edit(TextEdit("drop", (0, *picture.path)))
        session.actions.create(file, document.data, self._label)
        checked = checked_army(session, file)
        rows = unit_rows(session, checked)[1]
        unsaid = [one for one in checked.problems if not _is_about(one, lost_rules, lost_pictures)]
        unsaid = [one for one in unsaid if not (asked and asked.covers(one))]
        renamed = f"you have an army called {quoted(own_name(draft))}, so this one is {quoted(name)}"
        return army_summary(checked) | {
            "key": draft.army,
            "lines": [{"name": row["name"], "summary": row["summary"]} for row in rows],
            "text_lines": text.lines_read(draft) if text else [],
            "stats_asked": asked.as_json() if asked else None,
            "missing_rules": lost_rules and base_name(lost_rules),
            "rules_choices": rules_choices,
            "missing_pictures": [{"unit": one.owner, "name": one.name} for one in lost_pictures],
            "problems": [
                *([] if name == own_name(draft) else [problem_json(Problem(Place(""), renamed, "", "note"))]),
                *self._reading_problems(draft, checked),
                *(_at_its_unit(problem, rows) for problem in unsaid),
            ],
        }

    def _rules_choices(self, draft: Draft, *, any_edition: bool) -> list[Json]:
        """Return the rules that an army could follow in place of its own: its edition, or saved ones."""
        editions = EDITIONS if any_edition else [check_draft(self._session, draft, priced=False).edition.key]
        saved = (
            one for one in rules_files(self._session) if one["edition"] in editions and not one["errors"]
        )
        return [
            *(
                choice(edition, f"The plain {edition_guide(edition)['label']} edition")
                for edition in editions
            ),
            *(choice(one["file"], f"The house rules “{one['name']}”") for one in saved),
        ]

    def _reading_problems(self, draft: Draft, checked: CheckedArmy) -> list[Json]:
        """Return the problems of reading an upload that the saved army does not report again, as warnings."""
        said = {problem["message"] for problem in checked.problems}
        # The import may have filled in the points that were lacking.
        said.add(problem_json(Problem(Place(""), LIMIT_UNCHECKED))["message"])
        read = (
            replace(one, severity="warning") if one.severity == "error" else one for one in draft.problems
        )
        found = [*map(self._upload.shown, read), *file_remarks(self._upload.session, draft)]
        return [problem for problem in found if problem["message"] not in said]

    def _topmost(self, rules: list[Document]) -> list[Document]:
        """Return those of these rules that none of the others extends, unless they extend one another."""
        parents = {self._upload.find(one.file, top_level_text(one, "extends")) for one in rules}
        return [one for one in rules if one.file not in parents] or rules

    def _import_rules(self, document: Document) -> Json:
        """Save house rules that came without an army, unless the same are here, and return their entry."""
        session, file = self._session, self._copier.copied.get(document.file)
        whole = _in_full(self._upload.session, document.file, self._upload.find)
        same = (
            one.file
            for one in documents_of_kind(session, "house-rules")
            if whole and _in_full(session, one.file, resolve_name) == whole
        )
        known = None if file else next(same, None)
        file = known or self._copier.copy_rules(document.file)
        return {
            "kind": "rules",
            "name": rules_name(session.document(file)),
            "file": file,
            "known": bool(known),
        }

    def _faults_of(self, rules: Json) -> list[Problem]:
        """Return a warning if imported house rules cannot be used as they are."""
        loaded, place = self._session.rules(f"./{rules['file']}"), Place(rules["name"])
        if lost := [base_name(file) for file, data in loaded.files.items() if data is None]:
            cause = f"these build on the rules in {quoted(lost[0])}, which did not come with them"
            return [Problem(place, cause, "Add that file too.", "warning")]
        faulty = Problem(
            place, "these rules have a mistake", "Keep them, and open them to mend it.", "warning"
        )
        return [] if loaded.edition else [faulty]

    def _import_scenario(self, scenario: Document) -> Json:
        """Save a scenario, unless the same is here, and return its entry."""
        file, known = keep_once(self._session, scenario, self._label)
        return {
            "kind": "scenario",
            "name": title_of(self._session.document(file)),
            "file": file,
            "known": known,
        }

    def _faults_of_scenario(self, entry: Json) -> list[Problem]:
        """Return an imported scenario's mistakes as warnings, or else the house rules that it needs."""
        try:
            found = needs_note(read_scenario(self._session.source(entry["file"]), Problems()))
        except KitgenError as error:
            found = [replace(one, severity="warning") for one in error.problems]
        return [replace(one, place=Place(entry["name"])) for one in found]


def _in_full(session: Session, file: str, find: FileFinder) -> list[Plain] | None:
    """Return all that some rules and those above them say, down to the edition. None if a file is missing."""
    documents = {one.file: one for one in documents_of_kind(session, "house-rules")}
    said: list[Plain] = []
    while (document := documents.get(file)) and len(said) < LONGEST_CHAIN:
        top, parent = document.values[0], top_level_text(document, "extends")
        said.append({**top, rule_key_as_typed(top, "extends"): "", "name": rules_name(document)})
        if edition := edition_named(parent):
            return [*said, edition.key]
        file = find(file, parent) or ""
    return None


def _is_about(problem: Json, lost_rules: str | None, lost_pictures: list[LackingPicture]) -> bool:
    """Whether a problem is only that of a missing file, which the summary has its own keys for."""
    path = problem["path"] or [""]
    if path[-1] in ("photo", "emblem"):
        return any(list(picture.path[1:-1]) == path[1:-1] for picture in lost_pictures)
    return lost_rules is not None and path == ["rules"]


def _at_its_unit(problem: Json, rows: list[Json]) -> Json:
    """Return a saved army's problem with its unit's name as its place, since the file is not the player's."""
    path = problem["path"] or []
    return problem | {"place": rows[path[1]]["name"] if len(path) > 1 else ""}


def _unused_pictures_note(names: list[str]) -> Problem:
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    cause = f"no army is waiting for {list_in_words([*map(quoted, names[:_MOST_NAMED]), *more], 'or')}"
    return Problem(Place(""), cause, "To put a photo on a card, open its unit and choose it there.", "note")
