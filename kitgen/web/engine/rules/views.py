"""Builds the JSON that the rules' screen shows.

A section has `entries` if players may name new things in it. A field's `standard` is its value without this
file. `armies` are those that follow the rules, uncosted. If the form cannot open, `sections` is empty, and
`unopened` says what can be done.
"""

from dataclasses import replace

from kitgen.core.measure import Measure, measuring
from kitgen.core.problems import KitgenError
from kitgen.reading.roster.reader import ROSTER
from kitgen.web.engine.armies.checking import check_draft
from kitgen.web.engine.armies.drafts import draft_named
from kitgen.web.engine.armies.views import army_summary, card_json
from kitgen.web.engine.messages import Arguments, Json, Missing, count_errors
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.rules.checking import check_rules
from kitgen.web.engine.rules.files import rules_document, rules_name
from kitgen.web.engine.rules.followers import followers_of
from kitgen.web.engine.rules.form import form_for
from kitgen.web.engine.rules.mending import unopened_view
from kitgen.web.engine.rules.naming import is_generic, name_after
from kitgen.web.engine.rules.price_form import with_price_fields
from kitgen.web.engine.saving.roster_keys import key_as_typed
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of


def rules_view(session: Session, file: str, arguments: Arguments) -> Json:
    """Return all that the rules' screen shows: the form, its problems, and the armies that follow them."""
    revision = revision_of(session.read(file))
    following = [check_draft(session, draft, priced=False) for draft in followers_of(session, file)]
    try:
        view = _form_view(session, file, arguments)
    except (KitgenError, Missing):
        view = unopened_view(session, file)
    owner = min(following, key=lambda one: one.draft.army != arguments.given.get("army"), default=None)
    better_name = owner and is_generic(view["name"]) and name_after(session, owner.roster.name)
    return view | {
        "file": file,
        "revision": revision,
        "history": session.history.next_steps(file),
        "suggested_name": better_name or None,
        "errors": count_errors(view["problems"]),
        "armies": [army_summary(checked) for checked in following],
    }


def _form_view(session: Session, file: str, arguments: Arguments) -> Json:
    document = rules_document(session, file)
    form = form_for(session, document)
    army, measure = arguments.optional("army", str), measure_for(session, arguments)
    with measuring(measure):
        worded = form.sections()
    sections = with_price_fields(form, worded)
    return {
        "name": rules_name(document),
        "edition": form.parent.key,
        "sections": sections,
        "problems": check_rules(form, sections),
        "unopened": None,
        "card": army and _preview_card(session, file, army, arguments.given.get("card") or 0, measure),
    }


def _preview_card(session: Session, file: str, army: str, unit: object, measure: Measure) -> Json | None:
    """Return one unit's card under these rules. Only that unit is checked and costed."""
    holder, name = session.locate(army)
    try:
        draft = draft_named(holder, name)
    except Missing:
        return None
    if (number := draft.unit_index(unit)) is None:
        return None
    alone = {**draft.top, key_as_typed(draft.top, "units", ROSTER.names): draft.units[number : number + 1]}
    ids = draft.ids._replace(inner=draft.ids.inner[number : number + 1])
    checked = check_draft(holder, replace(draft, top=alone, ids=ids), session.rules(f"./{file}"))
    card = card_json(checked, 0, measure)
    return card and card | {"unit": number}
