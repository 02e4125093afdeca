"""Imports a campaign: as a new one, or as an update to the player's own copy of it."""

from collections.abc import Iterator

from kitgen.core.words import count_with_noun, list_in_words
from kitgen.web.engine.armies.checking import rules_in_force
from kitgen.web.engine.armies.exchange import Copier, own_name, picture_paths
from kitgen.web.engine.campaigns.edits.mentions import reworded, with_armies_renamed
from kitgen.web.engine.campaigns.exchange.copying import CampaignCopier, first_name
from kitgen.web.engine.campaigns.library import campaigns_in
from kitgen.web.engine.campaigns.outline import Outline
from kitgen.web.engine.messages import Arguments, Json, Unconfirmed
from kitgen.web.engine.saving.plain import value_at
from kitgen.web.engine.scenarios.library import copies_of, differences, title_of
from kitgen.web.engine.session import Session


def campaign_differences(own: Outline, other: Outline) -> Iterator[str]:
    """Say what another copy of a campaign would change in the player's own, but for its name and paths."""
    ours, theirs = (
        Outline(reworded(one.document, [(at, "-") for at in one.paths()])) for one in (own, other)
    )
    for game in range(max(len(ours.results), len(theirs.results))):
        was, now = (one.results[game : game + 1] for one in (ours, theirs))
        if [one.value for one in was] != [one.value for one in now]:
            verb = "Replaces your" if was and now else "Adds" if now else "Removes your"
            yield f"{verb} game {game + 1}, {(was or now)[0].text('battle')}"
    for key in ("story", "rules", "sides", "battles", "endings", "seed", "disbanded"):
        if ours.top.written(key) != theirs.top.written(key):
            yield f"Changes the {'disbanded units' if key == 'disbanded' else key}"


class Arrival:
    """A campaign in an upload."""

    def __init__(self, session: Session, source: Session, outline: Outline, copier: Copier) -> None:
        self._session, self._source, self._outline, self._copier = session, source, outline, copier
        seed, name = outline.top.text("seed"), first_name(outline.name)
        copies = [
            one
            for one in campaigns_in(session)
            if one.top.text("seed") == seed and (len(seed) > 5 or first_name(one.name) == name)
        ]
        self._own = min(copies, key=lambda one: (first_name(one.name) != name, one.name), default=None)
        self._update = CampaignCopier(session, source, outline, copier, self._own)
        self._armies, self._scenarios = list(self._update.armies()), list(self._update.scenarios())

    @property
    def files(self) -> set[str]:
        """The files of the upload that are the campaign's, and so are not imported by themselves."""
        armies = [came for _, came, _ in self._armies if came]
        found = {*(one.file for one in armies), *(one.file for _, one in self._scenarios if one)}
        rules = self._copier.find(self._outline.file, self._outline.top.text("rules") or "-")
        found.update(self._source.rules(f"./{rules}").files if rules else ())
        for army in armies:
            found.update(rules_in_force(self._source, army)[0].files)
            found.update(
                self._copier.find(army.file, value_at(army.top, at)) or "" for at in picture_paths(army)
            )
        return found

    def _changes(self, own: Outline) -> Iterator[str]:
        names = {own_name(came): own_name(local) for _, came, local in self._armies if came and local}
        yield from campaign_differences(own, Outline(with_armies_renamed(self._outline, names)))
        for _, came, local in self._armies:
            if came and local:
                start = "Your " if self._update.can_replace(local) else "A copy of "
                yield from (
                    f"{start}{own_name(local)}: {one}" for one in self._update.army_changes(came, local)
                )
            elif came:
                yield f"Adds the army {own_name(came)}"
        for _, scenario in self._scenarios:
            if scenario and all(differences(one, scenario) for one in copies_of(self._session, scenario)):
                yield f"Adds the scenario {title_of(scenario)}"

    def _lost_comments(self, own: Outline) -> Iterator[str]:
        yield from own.document.comments_lost_to(self._outline.document)
        for _, came, local in self._armies:
            if (
                came
                and came.document
                and local
                and local.document
                and self._update.can_replace(local)
                and self._update.army_changes(came, local)
            ):
                yield from local.document.comments_lost_to(came.document)

    def save(self, arguments: Arguments) -> Json:
        """Save it as the player's `choices` say, unless the same is here, and return its entry."""
        session, outline, own = self._session, self._outline, self._own
        chosen = Arguments((arguments.optional("choices", dict) or {}).get(outline.file, {}))
        changes = list(self._changes(own)) if own else []
        changes += self._lost_comments(own) if own and changes else ()
        own_work = [one for one in changes if not one.startswith("Adds ")]
        # A copy that only adds to the player's own is taken as an update, unless they say otherwise.
        is_update = chosen.optional("update", bool) if "update" in chosen.given else not own_work
        if own and not changes:
            file = own.file
        elif own and is_update:
            if own_work and not arguments.confirmed:
                raise Unconfirmed(f"Update {own.name}? It changes what you have.", own_work)
            file = self._update.copy(f"Update {own.name}")
        else:
            file = CampaignCopier(session, self._source, outline, self._copier).copy(f"Import {outline.name}")
        armies = [own_name(came) for _, came, _ in self._armies if came]
        lacking = sum(came is None for _, came, _ in self._armies)
        facts = [
            count_with_noun(len(outline.results), "game") + " played",
            list_in_words(armies) if armies else "",
        ]
        facts.append(f"{lacking} of its armies did not come with it" if lacking else "")
        return {
            "kind": "campaign",
            "key": outline.file,
            "name": Outline(session.document(file)).name,
            "file": file,
            "known": bool(own and not changes),
            "facts": [*filter(None, facts)],
            "updates": {"name": own.name, "changes": changes, "only_adds": not own_work}
            if own and changes
            else None,
        }
