"""Makes the link to an army, and reads one."""

from dataclasses import dataclass
from typing import Any

from kitgen.core import limits
from kitgen.core.problems import Invalid, Problem, quoted
from kitgen.core.roster import Roster
from kitgen.core.words import comparable_form, count_with_noun, list_in_words
from kitgen.editions.registry import EDITIONS
from kitgen.jobs.links.packing import contents_of, damaged, pack, too_new
from kitgen.jobs.loading.armies import Army
from kitgen.jobs.loading.rules import LONGEST_CHAIN, house_rules_in
from kitgen.jobs.plain.documents import plain_values
from kitgen.jobs.plain.rosters import roster_values
from kitgen.reading.source import Source

_KEYS = {"army", "edition", "rules", "pictures"}
"""All that an army's link may have. A link to something else has another key."""
_LEFT_OUT_OF_RULES = ("extends", "schema")
_LONGEST_RULES_NAME = 60


@dataclass(frozen=True)
class LinkedArmy:
    """What a link holds. Its values are not checked yet, and None among them is YAML's null."""

    army: dict[str, Any]
    edition: str
    rules: list[dict[str, Any]]
    """Sets of house rules, each extending the next, and the last the edition."""
    pictures: int
    """How many stayed behind."""


def army_link(army: Army, site: str) -> str:
    """Return the link that opens an army in the editor at `site`. Raises Invalid if it is too large."""
    roster = army.roster
    if len(roster.units) > limits.LINK_UNITS:
        cause = f"{quoted(roster.name)} is over a link's limit of {limits.LINK_UNITS} units"
        raise Invalid(cause, "Send the army as a file instead.")
    contents = {
        "army": roster_values(roster),
        "edition": army.edition.key,
        "rules": _rules_values(army.rules_file) if army.rules_file else [],
        "pictures": str(len(roster.pictures()) or ""),
    }
    return site + pack({key: value for key, value in contents.items() if value})


def _rules_values(first: Source) -> list[dict[str, Any]]:
    """Return all that some house rules say, whatever keys they have, and then those that they extend."""
    chain = []
    for file, top in house_rules_in(first):
        values = plain_values(top, lambda _: None)
        keys = {comparable_form(key.lstrip("$")): key for key in values}
        name = {} if "name" in keys else {"name": file.path.stem[:_LONGEST_RULES_NAME]}
        chain.append(
            name | {key: values[key] for form, key in keys.items() if form not in _LEFT_OUT_OF_RULES}
        )
    return chain


def pictures_note(roster: Roster) -> list[Problem]:
    """Return a note that an army's pictures are not in its link, if it has any."""
    if not roster.pictures():
        return []
    photos = sum(unit.photo is not None for unit in roster.units)
    left = [count_with_noun(photos, "photo")] * bool(photos) + ["the emblem"] * bool(roster.emblem)
    cause = f"a link holds no pictures, so {list_in_words(left)} will stay behind"
    return [Problem(roster.place, cause, "To send pictures too, send the editor's download.", "note")]


def why_no_code(link: str) -> str:
    """Return the reason why a link can have no QR code, or empty text if it can."""
    if len(link) <= limits.QR_CHARACTERS:
        return ""
    return f"its link has {len(link):,} characters, over the {limits.QR_CHARACTERS:,} that scan well"


def link_to_print(army: Army, site: str) -> tuple[str, list[Problem]]:
    """Return the link for an army list's QR code. Without one, return a note of why, if `site` is given."""
    if not site:
        return "", []
    try:
        link = army_link(army, site)
        if not (reason := why_no_code(link)):
            return link, []
        remedy = "Send the link itself, or shorten the army's notes and house rules."
    except Invalid as large:
        reason, remedy = large.cause, large.remedy
    return "", [Problem(army.roster.place, f"the army list has no QR code: {reason}", remedy, "note")]


def read_link(text: str) -> LinkedArmy:
    """Return what the first link in some text holds. Raises Invalid."""
    contents = contents_of(text)
    if contents.keys() - _KEYS:
        raise too_new()
    match {"rules": [], "pictures": "0", **contents}:
        case {
            "army": {"name": str(), "units": list(units)} as army,
            "edition": str(edition),
            "rules": list(rules),
            "pictures": str(pictures),
        } if all(isinstance(one, dict) for one in rules) and pictures.isdecimal() and len(pictures) < 5:
            if edition not in EDITIONS:
                raise too_new()
            if len(units) > limits.LINK_UNITS or len(rules) > LONGEST_CHAIN:
                most = f"{limits.LINK_UNITS} units or {LONGEST_CHAIN} sets of rules"
                raise Invalid(f"this link is over the limit of {most}", "Ask for the army as a download.")
            return LinkedArmy(dict(army), edition, rules, int(pictures))
    raise damaged()
