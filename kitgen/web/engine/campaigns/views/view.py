"""Builds the JSON that a campaign's screen shows."""

from kitgen.core.play.campaign.forces import ArmyState, UnitState
from kitgen.core.play.campaign.replay import War
from kitgen.core.problems import KitgenError
from kitgen.core.words import capitalise_first
from kitgen.jobs.campaign.pages.rules import after_battle_blocks
from kitgen.jobs.campaign.pages.standings import games_in_words
from kitgen.jobs.campaign.summary import (
    experience_in_words,
    rank_in_words,
    service_in_words,
    strength_in_words,
)
from kitgen.jobs.render.campaign_sheet import stage_tags
from kitgen.web.engine.armies.forms import colour_choices
from kitgen.web.engine.campaigns.fielding import army_key, chosen_armies, fighting_armies, next_made_from
from kitgen.web.engine.campaigns.library import name_even_if_broken
from kitgen.web.engine.campaigns.reading import Reading, reading_of
from kitgen.web.engine.campaigns.views.chart import chart_svgs
from kitgen.web.engine.campaigns.views.faults import fault_json
from kitgen.web.engine.campaigns.views.values import plan_values
from kitgen.web.engine.keyed.item_ids import ItemIds, item_ids
from kitgen.web.engine.keyed.whole_text import by_line, text_to_mend
from kitgen.web.engine.messages import Arguments, Json, choice, count_errors, problem_json
from kitgen.web.engine.pictures import badge_svg
from kitgen.web.engine.play.reference import blocks_json
from kitgen.web.engine.session import Session
from kitgen.web.engine.workspace import revision_of


def open_campaign(session: Session, arguments: Arguments) -> Json:
    """Return all that the screen shows of a campaign, whatever its faults."""
    file = arguments.text("file")
    view: Json = {
        "file": file,
        "name": name_even_if_broken(session, file),
        "revision": revision_of(session.read(file)),
        "history": session.history.next_steps(file),
        "text": text_to_mend(session, file),
        "values": None,
    }
    try:
        reading = reading_of(session, session.document(file))
    except KitgenError as error:
        problems = [problem_json(problem) for problem in by_line(error)]
        return view | {"problems": problems, "errors": count_errors(problems)}
    ids, chart = item_ids(session.ledger, file, reading.outline.likenesses()), reading.chart
    problems = list(map(fault_json, reading.faults))
    return view | {
        "values": plan_values(session, reading.outline, ids),
        "colours": colour_choices(),
        "chart": chart_svgs(chart, arguments) if chart else [],
        "tags": dict(stage_tags(chart)) if chart else {},
        "war": _war_json(session, reading),
        "results": _results_json(reading, ids),
        "made_from": next_made_from(session, reading),
        "problems": problems,
        "errors": count_errors(problems) + len(reading.result_faults),
    }


def _war_json(session: Session, reading: Reading) -> Json | None:
    if not reading.loaded:
        return None
    war = reading.loaded.war
    current = war.campaign.current
    fighting = fighting_armies(reading, war, chosen_armies(session, reading))
    return {
        "current": {
            "name": current.name,
            "notes": current.notes,
            "points": current.points,
            "is_ending": not current.links,
            "side": current.side and current.side.faction.name,
        },
        "sides": [
            {"name": side.faction.name, "badge": badge_svg(side.faction), **war.standing(side)._asdict()}
            | {"colour": side.faction.colour, "pattern": side.faction.pattern}
            | {
                "armies": [
                    choice(
                        army_key(reading, at), army.name, army=reading.drafts[at].army, fights=at in fighting
                    )
                    | _army_json(war, army)
                    for at, army in enumerate(war.armies)
                    if army.side == side
                ]
            }
            for side in war.campaign.sides
        ],
        "rules": blocks_json(after_battle_blocks(reading.loaded.edition)) if war.armies else [],
    }


def _army_json(war: War, army: ArmyState) -> Json:
    units = [_unit_json(war, army, unit) for unit in army.units if unit.has_joined]
    return {"points": army.points, "figures": army.figures, "units": units} | war.standing(
        army.side, army
    )._asdict()


def _unit_json(war: War, army: ArmyState, unit: UnitState) -> Json:
    return {
        "name": unit.name,
        "figures": unit.figures,
        "strength": strength_in_words(unit.figures, sum(unit.full)),
        "rank": capitalise_first(rank_in_words(army, unit)),
        "experience": experience_in_words(war, army, unit),
        "promotions": unit.promotions,
        "record": [
            f"Game {one.game}: {words}"
            for one in unit.record
            if (words := service_in_words(one, with_dice=True))
        ],
    }


def _results_json(reading: Reading, ids: ItemIds) -> list[Json]:
    outline, rows = reading.outline, []
    losses = games_in_words(reading.loaded.war) if reading.loaded else []
    for at, (own, part) in enumerate(zip(ids["results"], outline.results, strict=True)):
        side = outline.side_at(winner := part.text("winner"))
        rows.append(
            {"id": own, "battle": part.text("battle"), "date": part.text("date"), "notes": part.text("notes")}
            | {
                "outcome": capitalise_first(winner) if side is None else f"{outline.short_name(side)} won",
                "losses": "".join(losses[at : at + 1]),
                "can_open": bool(reading.loaded) and at <= reading.sound,
                "problems": list(map(fault_json, reading.result_faults)) if at == reading.sound else [],
            }
        )
    return rows
