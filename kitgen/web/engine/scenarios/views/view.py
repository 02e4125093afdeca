"""Builds the JSON that a scenario's screen shows."""

import posixpath
import re

from kitgen.core.play.battlefield import ROLES
from kitgen.core.play.scenario import Clause, Scenario
from kitgen.core.play.terrain_names import terrain_words
from kitgen.core.problems import KitgenError, Place, quoted
from kitgen.web.engine.keyed.item_ids import ItemIds, item_ids
from kitgen.web.engine.keyed.parts import path_of
from kitgen.web.engine.keyed.whole_text import by_line, text_to_mend
from kitgen.web.engine.messages import Arguments, Json, Missing, count_errors, problem_json
from kitgen.web.engine.play.battles import fingerprint
from kitgen.web.engine.scenarios.library import scenario_document, title_of
from kitgen.web.engine.scenarios.views.checking import check_scenario
from kitgen.web.engine.scenarios.views.form import scenario_form
from kitgen.web.engine.scenarios.views.outline import Outline
from kitgen.web.engine.scenarios.views.picture import picture_json, readable_field, signs
from kitgen.web.engine.scenarios.views.sides import Sides, sides_for
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of

_NOWHERE = Place("")
_TELLTALE_KEY = re.compile(r"""^\W*scenario["']?\s*:""", re.IGNORECASE | re.MULTILINE)
_NARROWEST, _WIDEST = 280, 520
"""In points: what a phone can read, and the width of the printed page."""


def check_is_scenario(session: Session, file: str) -> None:
    """Raise Missing unless the file is a scenario, or looks like one that cannot be parsed."""
    try:
        scenario_document(session, file)
    except KitgenError:
        if not _TELLTALE_KEY.search(text_to_mend(session, file) or ""):
            raise Missing(f"{quoted(file)} is not a scenario", "Choose another file.") from None


def scenario_view(session: Session, named: str, arguments: Arguments) -> Json:
    """Return all that the screen shows of a scenario or a sample, whatever its faults."""
    holder, file = session.locate(named)
    check_is_scenario(holder, file)
    view: Json = {
        "file": named,
        "revision": revision_of(holder.read(file)),
        "history": holder.history.next_steps(file),
        "read_only": "" if holder is session else "This is a sample.",
        "name": posixpath.splitext(posixpath.basename(file))[0],
        "text": text_to_mend(holder, file),
        "values": None,
    }
    try:
        outline = Outline(holder.document(file))
    except KitgenError as error:
        problems = [problem_json(problem) for problem in by_line(error)]
        return view | {"problems": problems, "errors": count_errors(problems)}
    ids, sides = item_ids(holder.ledger, file, outline.likenesses()), sides_for(session, arguments)
    problems, scenario = check_scenario(outline, ids, sides), _readable_scenario(outline, sides)
    width = min(max(arguments.optional("width", int) or _WIDEST, _NARROWEST), _WIDEST)
    return view | {
        "name": title_of(holder.document(file)),
        "values": _with_club_kinds(outline, outline.values(ids), sides),
        "signs": {
            own: sign
            for key, listed in signs(outline).items()
            for own, sign in zip(ids[key], listed, strict=True)
        },
        "picture": picture_json(scenario, sides, width),
        "printed": _printed_words(outline, ids, scenario, sides),
        "obstacles": sides.obstacles,
        "made_from": fingerprint(sides.terms.armies, holder.read(file)) if sides.terms else "",
        "form": scenario_form(sides),
        "problems": problems,
        "errors": count_errors(problems),
    }


def _readable_scenario(outline: Outline, sides: Sides) -> Scenario:
    """Return as much of the scenario as its map and kitgen's own words for it depend on."""
    top = outline.top
    attacker, defender = (Clause("", top.text(role), _NOWHERE) if top.text(role) else None for role in ROLES)
    return Scenario(
        Clause("", top.text("scenario"), _NOWHERE),
        story=top.read("story") or (),
        objectives=top.read("objectives") or (),
        set_up=top.read("set_up") or (),
        special_rules=top.read("special_rules") or (),
        turns=top.read("turns"),
        map=readable_field(outline, sides),
        attacker=attacker,
        defender=defender,
        win_by=top.read("win_by"),
        units_through=top.read("units_through"),
    )


def _printed_words(outline: Outline, ids: ItemIds, scenario: Scenario, sides: Sides) -> Json:
    """Return what will print for the victory, a bare set-up, and each special rule."""
    # A rule that cannot be read is missing from these, so each is found by its place.
    printed = {path_of(rule.place): rule.text for rule in scenario.special_rules_to_print(sides.armies)}
    rules = zip(ids["special_rules"], outline.clauses["special_rules"], strict=True)
    return {
        "victory": scenario.victory_in_words(),
        "set_up": "" if scenario.set_up else " ".join(step.text for step in scenario.set_up_steps()),
        "special_rules": {own: printed.get(clause.path, clause.values["text"]) for own, clause in rules},
    }


def _with_club_kinds(outline: Outline, values: Json, sides: Sides) -> Json:
    """Return the values with each piece's kind as the armies' rules understand it."""
    kinds = terrain_words(kind.name for kind in sides.edition.rules.own_terrain)
    pieces = zip(values["terrain"], outline.things["terrain"], strict=True)
    return values | {
        "terrain": [
            one | {"kind": kinds.find(thing.part.text("kind")) or one["kind"]} for one, thing in pieces
        ]
    }
