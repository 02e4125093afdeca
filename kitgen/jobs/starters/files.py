"""The files that `kitgen init` gives a new player to start from."""

import json
import os
from itertools import count
from pathlib import Path

from kitgen.core.edition import EditionSource
from kitgen.core.problems import Place, option, quoted, refusal
from kitgen.core.words import list_in_words
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.rules import DEFAULT_EDITION, edition_named
from kitgen.jobs.output.new_files import create_if_absent
from kitgen.jobs.starters.schema import campaign_schema, roster_schema, rules_schema, scenario_schema
from kitgen.jobs.starters.workbook import army_workbook

# The stems differ, so that the two rosters do not share a kit's folder.
ROSTER = "my-army.yaml"
WORKBOOK = "my-army-sheet.xlsx"
HOUSE_RULES = "house-rules.yaml"
SCENARIO = "my-scenario.yaml"
CAMPAIGN = "my-campaign.yaml"


def write_starters(folder: Path, edition: str | None = None) -> dict[Path, bool]:
    """Write the starter files, and return whether each was written. One that is already there is kept."""
    source = edition_named(edition or DEFAULT_EDITION)
    if source is None:
        cause = f"{quoted(edition or '')} is not an edition"
        raise refusal(Place(option("rules")), cause, f"Start from {list_in_words(EDITIONS, 'or')}.")
    return {
        folder / name: create_if_absent(folder / name, data)
        for name, data in _starter_contents(source).items()
    }


def unused_folder(folder: Path) -> Path:
    """Return a name like `folder` that nothing has yet, such as rosters-2."""
    stem = folder if folder.name.strip(".") else folder / "army"
    return next(path for number in count(2) if not os.path.lexists(path := Path(f"{stem}-{number}")))


def _starter_contents(source: EditionSource) -> dict[str, bytes]:
    army = load_army(source.folder / "starters" / "roster.yaml")
    # A subfolder, so that the schemas are not taken for JSON rosters.
    for_roster, for_rules = (f"schema/{source.key}-{kind}.json" for kind in ("roster", "rules"))
    return {
        ROSTER: _with_schema_line(army.source, for_roster),
        WORKBOOK: army_workbook(army, HOUSE_RULES),
        HOUSE_RULES: _with_schema_line(source.folder / "starters" / "rules.yaml", for_rules),
        SCENARIO: _with_schema_line(Path(__file__).with_name("scenario.yaml"), "schema/scenario.json"),
        CAMPAIGN: _with_schema_line(Path(__file__).with_name("campaign.yaml"), "schema/campaign.json"),
        "schema/scenario.json": f"{json.dumps(scenario_schema(), indent=2)}\n".encode(),
        "schema/campaign.json": f"{json.dumps(campaign_schema(), indent=2)}\n".encode(),
        for_roster: f"{json.dumps(roster_schema(army.edition), indent=2)}\n".encode(),
        for_rules: f"{json.dumps(rules_schema(army.edition), indent=2)}\n".encode(),
    }


def _with_schema_line(text: Path, schema: str) -> bytes:
    """Return a YAML file's bytes under a first line that tells text editors where its schema is."""
    return f"# yaml-language-server: $schema={schema}\n".encode() + text.read_bytes()
