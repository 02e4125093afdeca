"""Reads each edition's editor.yaml, and the ready-made special rules and weapons that it names."""

from functools import cache

from kitgen.core.edition import Edition
from kitgen.core.words import Vocabulary
from kitgen.editions.registry import EDITIONS
from kitgen.web.engine.messages import Json
from kitgen.web.engine.saving.plain import Plain, parse_plain
from kitgen.web.engine.session import sample_session

READY_CATALOGUES = ("special_rules", "weapons")
"""The parts of the rules that have ready-made entries. A unit lists each under the same key."""


@cache
def edition_guide(edition: str) -> Json:
    """Return an edition's editor.yaml: the labels, help and ready profiles that the editor shows."""
    path = EDITIONS[edition].folder / "starters" / "editor.yaml"
    return dict(parse_plain(path.read_text(encoding="utf-8"), path.name)[0])


def ready_entries(edition: str, catalogue: str) -> dict[str, Plain]:
    """Return the edition's ready-made entries of a catalogue by name, as a rules file would hold them."""
    top = sample_session().document(edition_guide(edition)["ready_rules"]).values[0]
    return dict(top.get(catalogue, {})) if catalogue in READY_CATALOGUES else {}


def lacking_entries(edition: Edition, catalogue: str) -> dict[str, Plain]:
    """Return those of the ready-made entries of a catalogue that the rules in force do not have."""
    in_force = Vocabulary("name", edition.rules.values.get(catalogue, ()))
    return {
        name: one for name, one in ready_entries(edition.key, catalogue).items() if not in_force.find(name)
    }


def ready_texts(edition: str, catalogue: str) -> dict[str, str]:
    """Return what each ready-made entry of a catalogue does. A special rule's words are a card's."""
    if catalogue != "special_rules":
        helps = edition_guide(edition)["fields"]["weapons"].get("ready", {})
        return {name: helps[name] for name in ready_entries(edition, catalogue)}
    loaded = sample_session().rules(edition_guide(edition)["ready_rules"]).edition
    return dict(loaded.rules.special_rules) if loaded else {}
