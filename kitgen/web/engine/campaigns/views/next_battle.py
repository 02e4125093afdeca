"""The operations that show and print the next battle, with the armies as they stand."""

from kitgen.core.measure import measuring
from kitgen.core.problems import Invalid, KitgenError
from kitgen.jobs.campaign.fielding import Engagement, Force
from kitgen.jobs.campaign.rendering import changed_units, pack_request, render_campaign, render_pack
from kitgen.jobs.print_advice import print_advice
from kitgen.jobs.render.battle import BATTLE_PARTS
from kitgen.jobs.render.glyphs import army_texts, glyph_warnings
from kitgen.web.engine.campaigns.fielding import (
    members,
    next_battle,
    next_made_from,
    place_of,
    sound_campaign,
)
from kitgen.web.engine.campaigns.reading import Reading, reading_of
from kitgen.web.engine.campaigns.views.faults import fault_json
from kitgen.web.engine.campaigns.views.forecast import finished_forecast
from kitgen.web.engine.messages import Arguments, Json, malformed
from kitgen.web.engine.pictures import SCREEN_OPTIONS, card_faces
from kitgen.web.engine.play.briefing import briefing_json
from kitgen.web.engine.play.fighters import lethal_wounds
from kitgen.web.engine.play.print_settings import measure_for, settings_for
from kitgen.web.engine.play.printing import download_answer
from kitgen.web.engine.session import Session, slug


def show_next_battle(session: Session, arguments: Arguments) -> Json:
    """Return the next battle's briefing and forces, with `cards` if asked, or why there is none."""
    reading = reading_of(session, session.document(arguments.text("file")))
    try:
        met = next_battle(session, reading)
    except KitgenError as error:
        return {"briefing": None, "forces": [], "problems": list(map(fault_json, error.problems))}
    with measuring(measure_for(session, arguments)):
        cards = bool(arguments.optional("cards", bool))
        return {
            "briefing": None if cards else briefing_json(pack_request(met, SCREEN_OPTIONS).battle, arguments),
            "forces": [_force_json(reading, met, force, with_cards=cards) for force in met.forces],
            "problems": [],
        }


def _force_json(reading: Reading, met: Engagement, force: Force, *, with_cards: bool) -> Json:
    war, units = sound_campaign(reading).war, []
    at = place_of(war, force.army)
    known = {id(one.state): one for one in members(reading, war, at)}
    for state, unit in zip(force.units, force.roster.units, strict=True):
        one, counts = known[id(state)], state.brought(unit.count)
        lines = [
            {
                "id": own,
                "name": line.name,
                "count": count,
                "wounds": lethal_wounds(force.army.edition.rules, line),
            }
            for own, line, count in zip(one.line_ids, state.listed.figures, counts, strict=True)
            if count
        ]
        units.append(
            {"id": one.unit_id, "copy": one.copy, "name": state.name, "figures": unit.count, "lines": lines}
            | {"faces": card_faces(met.edition, force.roster, unit) if with_cards else []}
        )
    changed = len(changed_units(force))
    army = reading.drafts[at].army
    return {"army": army, "name": force.army.name, "points": force.points, "changed": changed, "units": units}


def print_campaign(session: Session, arguments: Arguments) -> Json:
    """Return a PDF to download: `what` is the next `pack`, its `changed` cards, or the `campaign`."""
    file, what = arguments.text("file"), arguments.text("what")
    reading, has_cards = reading_of(session, session.document(file)), what != "campaign"
    loaded, stem = sound_campaign(reading), slug(reading.outline.name)
    settings = settings_for(session, file, arguments.optional("options", dict) or {}, cards=has_cards)
    texts = [
        *loaded.war.campaign.printed_texts(),
        *(text for one in loaded.sources for text in army_texts(one)),
    ]
    if what == "campaign":
        forecast = finished_forecast(session, reading, arguments.optional("forecast", str))
        printed, name = render_campaign(loaded, settings.options, forecast), f"{stem}.pdf"
    elif what in ("pack", "changed"):
        met, is_pack = next_battle(session, reading), what == "pack"
        if not is_pack and not any(map(changed_units, met.forces)):
            raise Invalid("no card has changed", "Use the cards that you have.")
        parts = list(BATTLE_PARTS) if is_pack else ["cards"]
        printed = render_pack(loaded, met, settings.options, parts, changed_only=not is_pack)[0]
        name = f"{stem}-game-{len(reading.results) + 1}{'' if is_pack else '-changed-cards'}.pdf"
        texts += met.scenario.printed_texts()
    else:
        raise malformed("what")
    advice = print_advice(
        settings.options, has_cards=has_cards, cards_file=name if what == "changed" else None
    )
    problems = [*settings.warnings, *glyph_warnings(texts, settings.options)]
    return download_answer(name, printed, advice, problems) | {"made_from": next_made_from(session, reading)}
