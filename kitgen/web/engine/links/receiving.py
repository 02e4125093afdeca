"""The operations that show the army or the scenario in a link, and keep it."""

from kitgen.core.problems import Invalid
from kitgen.core.words import comparable_form
from kitgen.jobs.links.scenarios import linked_scenario
from kitgen.web.engine.armies.checking import CheckedArmy, check_draft, checked_army
from kitgen.web.engine.armies.comparing import Comparison
from kitgen.web.engine.armies.drafts import army_files, drafts_in_file
from kitgen.web.engine.armies.exchange import Copier, army_names, distinct_name, own_name
from kitgen.web.engine.armies.views import army_summary, card_json, unit_rows, why_read_only
from kitgen.web.engine.campaigns.edits.following import guarding_results
from kitgen.web.engine.links.parcel import Parcel, open_parcel, open_scenario
from kitgen.web.engine.links.replacing import replace_army
from kitgen.web.engine.links.scenarios import save_scenario, show_scenario
from kitgen.web.engine.messages import Arguments, Conflict, Json
from kitgen.web.engine.play.battles import fingerprint
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.play.state import read_state, store
from kitgen.web.engine.session import Session

_ORIGINS = "links"
"""In the stored state: for each army that was kept from a link, the name that it had there."""
_MOST_CARDS = 24


def show_link(session: Session, arguments: Arguments) -> Json:
    """Return what is in a link, and how it differs from each copy that is here. Nothing is saved."""
    if (values := linked_scenario(arguments.text("link"))) is not None:
        return show_scenario(session, open_scenario(values), arguments)
    parcel = open_parcel(arguments.text("link"))
    checked, measure = parcel.checked, measure_for(session, arguments)
    rows = unit_rows(parcel.session, checked)[1]
    return army_summary(checked) | {
        "army": None,
        "notes": checked.roster.notes,
        "has_house_rules": checked.has_rules_file,
        "pictures": parcel.pictures,
        "lines": [{key: row[key] for key in ("name", "summary", "copies", "points")} for row in rows],
        "cards": [card_json(checked, at, measure) for at in range(min(len(rows), _MOST_CARDS))],
        "problems": checked.problems,
        "saved_as": distinct_name(checked.roster.name, army_names(session)),
        "copies": [
            {
                "army": own.draft.army,
                "name": own.roster.name,
                "changes": Comparison(own, checked).in_words(),
                "read_only": why_read_only(own.draft),
                "made_from": fingerprint([own]),
            }
            for own in _copies_here(session, parcel)
        ],
    }


def save_link(session: Session, arguments: Arguments) -> Json:
    """Save what is in a link as a new one, or in place of the one to `replace`, and return which it is."""
    if (values := linked_scenario(arguments.text("link"))) is not None:
        return save_scenario(session, open_scenario(values), arguments)
    parcel = open_parcel(arguments.text("link"))
    name, origins = parcel.checked.roster.name, _origins(session)
    if army := arguments.optional("replace", str):
        own = checked_army(session, army)
        if reason := why_read_only(own.draft):
            raise Invalid("this army cannot be replaced", reason)
        if fingerprint([own]) != arguments.text("made_from"):
            cause = "your copy was changed in another tab or program, so it was not replaced"
            raise Conflict(cause, "Look at what differs now, and choose again.")
        with guarding_results(session, arguments, own.draft.file):
            replace_army(session, own, parcel, arguments, came_by_link=army in origins)
    else:
        copier = Copier(session, parcel.session, f"Keep {name}")
        army = copier.copy_army(parcel.checked.draft, distinct_name(name, army_names(session)))
        store(session, _ORIGINS, origins | {army: name})
    return {"army": army, "history": None}


def _origins(session: Session) -> Json:
    stored = read_state(session).get(_ORIGINS)
    return stored if isinstance(stored, dict) else {}


def _copies_here(session: Session, parcel: Parcel) -> list[CheckedArmy]:
    """Return the armies that may be copies of a link's: of its name, or kept from a link of that name."""
    name, origins = comparable_form(parcel.checked.roster.name), _origins(session)
    return [
        check_draft(session, draft)
        for file in army_files(session)
        for draft in drafts_in_file(session, file)
        if draft.top and name in map(comparable_form, (own_name(draft), str(origins.get(draft.army, ""))))
    ]
