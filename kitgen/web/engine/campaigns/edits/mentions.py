"""Finds every place where a campaign names a stage, a side, an army or a unit, and rewords them."""

from collections.abc import Iterable, Iterator, Mapping

from kitgen.core.words import comparable_form
from kitgen.web.engine.campaigns.outline import Mention, Outline, mentions_under, split_roster_path
from kitgen.web.engine.keyed.parts import text_of
from kitgen.web.engine.rules.edits.respelling import with_key_renamed, with_values
from kitgen.web.engine.saving.documents import Document

UNIT_KEYS = ("fought", "lost", "recovered", "reinforced")


def reworded(document: Document, changes: Iterable[tuple[Mention, str]]) -> Document:
    """Return the document with new words at these mentions."""
    wanted = [(one, text) for one, text in changes if one.text != text]
    document = with_values(document, {one.path: text for one, text in wanted if not one.is_key})
    for one, text in sorted(wanted, key=lambda pair: -len(pair[0].path)):
        if one.is_key:
            document = with_key_renamed(document, one.path, text)
    return document


def stage_mentions(outline: Outline, stage: int) -> list[Mention]:
    """Return the links that lead to a battle or ending, and the results that name it."""
    links = (link for battle in outline.battles for link in mentions_under(battle, "next") if link.is_key)
    found = [Mention(link.path, text_of(link.value)) for link in links]
    found += (outline.outcome_of(game)[0] for game in range(len(outline.results)))
    return [one for one in found if outline.stage_at(one.text) == stage]


def side_mentions(outline: Outline, side: int, army_names: Iterable[str]) -> list[Mention]:
    """Return the places that name a side, with those where its name stands for its army."""
    armies = set(map(comparable_form, army_names))
    found = [
        one for part in outline.battles for key in ("next", "attacker") for one in mentions_under(part, key)
    ]
    found += (one for part in outline.endings for one in mentions_under(part, "winner"))
    found += (outline.outcome_of(game)[1] for game in range(len(outline.results)))
    found += (one for one in army_mentions(outline) if comparable_form(one.text) not in armies)
    return [one for one in found if outline.side_at(one.text) == side]


def army_mentions(outline: Outline) -> Iterator[Mention]:
    yield from mentions_under(outline.top, "disbanded")
    for battle in outline.battles:
        yield from mentions_under(battle, "armies")
    for result in outline.results:
        for key in ("armies", *UNIT_KEYS, "worth"):
            yield from mentions_under(result, key)


def with_armies_renamed(outline: Outline, names: Mapping[str, str]) -> Document:
    """Return the document with each of these old names of armies replaced by its new one."""
    new = {comparable_form(old): name for old, name in names.items() if old != name}
    changes = [
        (one, new[form]) for one in army_mentions(outline) if (form := comparable_form(one.text)) in new
    ]
    for _, one in outline.rosters():
        path, picked = split_roster_path(one.text)
        changes += [(one, f"{path}:{new[form]}")] if (form := comparable_form(picked)) in new else []
    return reworded(outline.document, changes) if changes else outline.document
