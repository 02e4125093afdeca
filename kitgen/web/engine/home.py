"""The operations that belong to no one army: the home screen, the fonts and revisions.

On the home screen, `storage` is `folder` or `browser`, and `downloads` are the zips and typed lists that have
not been imported. A scenario `stands_for` the files that it replaced.
"""

import json
import posixpath
from contextlib import suppress
from functools import cache

from kitgen.core.problems import Invalid
from kitgen.core.resources import shipped_folder
from kitgen.web.engine.armies.drafts import Draft, army_files, documents_of_kind
from kitgen.web.engine.armies.library import all_armies
from kitgen.web.engine.armies.operations import army_cards
from kitgen.web.engine.armies.views import army_summary, edition_choices
from kitgen.web.engine.backups.record import last_backup
from kitgen.web.engine.campaigns.library import listed_campaigns
from kitgen.web.engine.deleted import deleted_entries
from kitgen.web.engine.importing.downloads import waiting_downloads
from kitgen.web.engine.importing.lacking import lacking_pictures, lacking_rules
from kitgen.web.engine.messages import Arguments, Json, choice
from kitgen.web.engine.pictures import font_files
from kitgen.web.engine.play.state import state_revision
from kitgen.web.engine.rules.files import rules_files
from kitgen.web.engine.scanning import PICTURE_SUFFIXES, scan, visible_files
from kitgen.web.engine.scenarios.library import listed_scenarios, title_of
from kitgen.web.engine.scenarios.made_up import RECORD_FILE
from kitgen.web.engine.session import SAMPLE_PREFIX, Session, sample_session
from kitgen.web.engine.workspace import OWN_FOLDER, revision_of

SAMPLE_LIST = ".sample-list.json"
_SETTINGS_FILE = "kitgen.toml"
_CARDS_ON_SHOW = 3


def home_screen(session: Session, _: Arguments) -> Json:
    """Return all that the home screen lists: armies, rules, scenarios, samples and deleted files."""
    shipped_lists, listing, deleted = _sample_list(), _listing(session), deleted_entries(session)
    armies = all_armies(session, army_files(session))
    return {
        "storage": "folder" if session.workspace.folder else "browser",
        "folder": session.workspace.folder,
        "listing": listing,
        "listed_whole": session.workspace.is_listed_whole(),
        "passed_over": sum(one.contents is None for one in scan(session.workspace).values()),
        "armies": [army_summary(one) | _what_is_lacking(session, one.draft, deleted) for one in armies],
        "downloads": waiting_downloads(session),
        "last_backup": last_backup(session),
        "deleted": deleted,
        "rules": [
            rules | {"followers": [one.roster.name for one in armies if rules["file"] in one.rules.files]}
            for rules in rules_files(session)
        ],
        "scenarios": [*listed_scenarios(session), *shipped_lists["scenarios"]],
        "campaigns": listed_campaigns(session),
        "samples": shipped_lists["samples"],
        "editions": edition_choices(),
    }


def _what_is_lacking(session: Session, draft: Draft, deleted: list[Json]) -> Json:
    """Return whether an army's rules are missing, their deleted file if any, and how many pictures are."""
    lost = lacking_rules(session, draft)
    return {
        "lacks_rules": lost is not None,
        "deleted_rules": lost if any(entry["file"] == lost for entry in deleted) else None,
        "lacks_pictures": len(lacking_pictures(session, draft)),
    }


def welcome_screen(session: Session, _: Arguments) -> Json:
    """Return what a new player is offered: the editions, the samples and a few of their cards.

    It does not depend on the workspace, so the static site ships it ready made.
    """
    editions, all_samples = edition_choices(), _sample_list()["samples"]
    examples = [one for edition in editions for one in all_samples if one["edition"] == edition["value"]]
    on_show = [one for one in examples if one["units"] and not one["errors"]][:_CARDS_ON_SHOW]
    decks = (
        army_cards(session, Arguments({"army": one["sample"], "units": [0]}))["cards"] for one in on_show
    )
    return {"editions": editions, "samples": examples, "faces": [deck[0]["faces"][0] for deck in decks]}


def list_samples() -> Json:
    """Return a summary of each sample army, and a choice for each sample scenario."""
    examples = sorted(
        all_armies(sample_session(), army_files(sample_session())), key=lambda one: "/" in one.draft.file
    )
    return {
        "samples": [
            army_summary(one)
            | dict.fromkeys(("army", "sample"), SAMPLE_PREFIX + one.draft.army)
            | {"help": one.roster.notes or "With special rules."}
            for one in examples
        ],
        "scenarios": [
            choice(SAMPLE_PREFIX + document.file, title_of(document), "A sample.")
            for document in documents_of_kind(sample_session(), "scenario")
        ],
    }


@cache
def _sample_list() -> Json:
    """Return `list_samples()`, from a ready-made file if there is one.

    The static site ships that file, since pricing every sample takes a browser seconds.
    """
    ready = shipped_folder("rosters") / SAMPLE_LIST
    return dict(json.loads(ready.read_bytes())) if ready.is_file() else list_samples()


def get_fonts(session: Session, _: Arguments) -> Json:
    return {"fonts": font_files()}


def get_revisions(session: Session, _: Arguments) -> Json:
    """Return each file's revision and the state's, so that a page can notice changes made elsewhere."""
    found = {
        file: one.revision for file, one in scan(session.workspace).items() if one.contents and one.revision
    }
    for file in visible_files(session.workspace):
        if posixpath.basename(file) == _SETTINGS_FILE:
            with suppress(Invalid):
                found[file] = revision_of(session.workspace.read(file))
    return {"revisions": found, "listing": _listing(session), "state": state_revision(session)}


def _listing(session: Session) -> str:
    """Return a hash that changes whenever what the home screen lists may have."""
    findings = [(file, one.contents and one.revision) for file, one in scan(session.workspace).items()]
    pictures = [file for file in visible_files(session.workspace) if file.lower().endswith(PICTURE_SUFFIXES)]
    # An army that was made and deleted between two looks shows only in these.
    histories = [file for file in session.workspace.names() if file.startswith(f"{OWN_FOLDER}/history/")]
    made_up = revision_of(session.workspace.read(RECORD_FILE))
    return revision_of(json.dumps([findings, pictures, histories, made_up]).encode())
