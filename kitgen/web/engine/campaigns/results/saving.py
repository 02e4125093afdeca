"""Writes a result into its campaign, and gives ids to the units that it names."""

from contextlib import suppress

from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.naming import line_keys
from kitgen.core.problems import Invalid, KitgenError
from kitgen.web.engine.armies.changes import DraftChanger
from kitgen.web.engine.armies.drafts import draft_named
from kitgen.web.engine.campaigns.results.form import ResultForm, figures_in
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.messages import Arguments, Gone
from kitgen.web.engine.play.casualties import set_casualties
from kitgen.web.engine.saving.plain import Plain
from kitgen.web.engine.saving.splicing import TextEdit
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of

_SOURCES = {
    "winner": ("winner",),
    "date": ("date",),
    "notes": ("notes",),
    "armies": ("armies",),
    "fought": ("armies", "fought"),
    "lost": ("armies", "lost"),
    "recovered": ("armies", "lost", "recovered", "rolled_by"),
    "reinforced": ("bought", "joined"),
    "worth": ("bought", "joined"),
}
"""For each key of a result, the parts of the form that it is written from."""


def stamp_of(form: ResultForm) -> str:
    """Return text that changes if the game is recorded or mended elsewhere."""
    own = form.game if form.is_new else form.reading.results[form.game]
    return revision_of(repr((own, form.war.campaign.current.name)).encode(errors="replace"))


def save_result(session: Session, changer: Changer, form: ResultForm, change: Arguments) -> None:
    """Add or mend a result. Of one that was sound, only the keys that the player changed are rewritten."""
    if change.text("was") != stamp_of(form):
        raise Gone(
            "this game was recorded or changed elsewhere first", "Look at the results as they are now."
        )
    if not form.entry.winner:
        raise Invalid("the result has no winner", "Choose who won.")
    values, game, outline = form.values(), form.game, form.reading.outline
    if not form.is_new and game < form.reading.sound:
        opened = ResultForm(session, form.reading, changer.ids, game, Arguments({})).entry
        for key, sources in _SOURCES.items():
            if all(getattr(opened, one) == getattr(form.entry, one) for one in sources):
                values[key] = outline.results[game].written(key)
    values = {key: value for key, value in values.items() if value is not None}
    if form.is_new or values.get("reinforced") != outline.results[game].written("reinforced"):
        _refuse_overspending(form)
    if errors := form.reading.war_after([*form.reading.results[:game], values])[1]:
        raise KitgenError(errors)
    if form.is_new:
        _append(changer, form, values)
        changer.note_added("results", change)
        for at in form.entry.armies:
            set_casualties(
                session, Arguments({"army": form.reading.drafts[at].army, "changes": [{"op": "clear"}]})
            )
    elif game in outline.short_forms or not outline.results[game].keys:
        changer.put(outline.results[game].path, values)
    else:
        changer.put_keys(outline.results[game], dict.fromkeys(_SOURCES) | values)
    _write_ids(session, form)
    changer.label = f"{'Record' if form.is_new else 'Mend'} game {game + 1}"


def keep_rolls(changer: Changer, form: ResultForm) -> None:
    """Write down what kitgen rolled for a result, since its rolls go by the battle's name."""
    if form.entry.rolled_by == "kitgen" and (returned := form.returned()):
        rolled = form.by_army(form.entry.armies, lambda one: figures_in(returned, one))
        changer.put(form.reading.outline.results[form.game].path_to("recovered"), rolled)


def _refuse_overspending(form: ResultForm) -> None:
    for side in range(len(form.side_ids)):
        spent, allowed = form.budget(side)
        if spent > allowed:
            name = form.reading.outline.short_name(side)
            raise Invalid(f"{name} spends {format_number(spent)} points, and has {allowed}", "Buy less.")


def _append(changer: Changer, form: ResultForm, values: dict[str, Plain]) -> None:
    """Add a result at the end, with a line for each key unless the file's own style differs."""
    path = form.reading.outline.top.path_to("results")
    if listed := changer.value_at(path):
        changer.document = changer.document.with_edit(TextEdit("insert", (*path, len(listed)), values))
    else:
        changer.put(path, [values])


def _write_ids(session: Session, form: ResultForm) -> None:
    """Give each unit and line that the result names an id, which is its name if it has none."""
    entry = form.entry
    named = {*entry.fought, *entry.lost, *entry.bought, *entry.joined}
    for known, own in zip(form.reading.drafts, form.members, strict=True):
        changer = DraftChanger(session, draft := draft_named(session, known.army))
        if not draft.document:
            continue
        with suppress(Invalid, KitgenError):
            for one in (one for one in own if one.state.key and named & {one.key, *one.line_keys}):
                path, unit = changer.indexed(("units", one.unit_id)), one.state.listed
                changer.write_id(path, unit.id or unit.name)
                for at, (key, name) in enumerate(zip(one.line_keys, line_keys(unit), strict=False)):
                    if key in named and at < len(changer.ids_at(path).inner):
                        changer.write_id((*path, "figures", at), name)
            document = changer.draft.document
            if document and not document.losses and document.text != draft.document.text:
                session.actions.save_unnoticed(draft.file, document.data, changer.draft.ids_to_save)
