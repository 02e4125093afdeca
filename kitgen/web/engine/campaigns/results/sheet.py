"""The operation that shows a result's form."""

from kitgen.core.document.blocks import Paragraph
from kitgen.jobs.campaign.pages.rules import recovery_in_words
from kitgen.web.engine.campaigns.fielding import Member, army_key
from kitgen.web.engine.campaigns.reading import reading_of
from kitgen.web.engine.campaigns.results.form import ResultForm
from kitgen.web.engine.campaigns.results.saving import stamp_of
from kitgen.web.engine.campaigns.views.faults import fault_json
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.keyed.item_ids import item_ids
from kitgen.web.engine.messages import Arguments, Json, choice
from kitgen.web.engine.play.reference import blocks_json
from kitgen.web.engine.session import Session


def show_result(session: Session, arguments: Arguments) -> Json:
    """Return the form of a `result`, or of the next game, with the player's `entry` laid over it."""
    document = session.document(arguments.text("file"))
    reading, result = reading_of(session, document), arguments.optional("result", str)
    ids = item_ids(session.ledger, document.file, reading.outline.likenesses())
    game = Changer(document, ids).index_of("results", result) if result else len(reading.results)
    form = ResultForm(session, reading, ids, game, Arguments(arguments.optional("entry", dict) or {}))
    entry, war = form.entry, form.war
    assert reading.loaded
    has_recovery = war.rules.roll_to_recover(won=False)
    return {
        "game": game + 1,
        "battle": war.campaign.current.name,
        "recorded_for": "" if form.is_new else reading.outline.results[game].text("battle"),
        "was": stamp_of(form),
        "ticked": sum(form.opened.lost.values()) if form.is_new else 0,
        "entry": vars(entry) | {"armies": [army_key(reading, at) for at in entry.armies]},
        "returned": form.returned(),
        "recovery": blocks_json(
            [Paragraph(recovery_in_words(reading.loaded.edition))] if has_recovery else []
        ),
        "sides": [_side_json(form, side) for side in range(len(form.side_ids))],
        "problems": list(map(fault_json, form.errors)),
    }


def _side_json(form: ResultForm, side: int) -> Json:
    own, (spent, allowed) = form.armies_of(side), form.budget(side)
    armies = [
        choice(army_key(form.reading, at), form.war.armies[at].name)
        | {
            "fights": at in form.entry.armies,
            "units": [
                _unit_json(form, at, *pair) for pair in zip(form.members[at], form.survivors[at], strict=True)
            ],
        }
        for at in own
    ]
    name = form.reading.outline.short_name(side)
    return {"id": form.side_ids[side], "name": name, "armies": armies, "spent": spent, "allowed": allowed}


def _unit_json(form: ResultForm, at: int, before: Member, after: Member) -> Json:
    state, latest = before.state, after.state.record[-1:]
    service = latest[0] if latest and latest[0].game == form.game + 1 else None
    short = after.state.missing if state.has_joined else (0,) * len(state.left)
    costs = form.costs(at, before) if any(short) else short
    lines = zip(before.line_keys, state.listed.figures, form.most_lost(before), short, costs, strict=True)
    return {
        "key": before.key,
        "name": state.name,
        "figures": state.figures,
        "dice": list(service.dice) if service else [],
        "promoted": bool(service and service.promotions),
        "joins_for": form.war.armies[at].points_of(state.listed) if form.may_join(before) else None,
        "lines": [
            {"key": key, "name": line.name, "most": most, "short": missing, "cost": round(cost, 2)}
            for key, line, most, missing, cost in lines
        ],
    }
