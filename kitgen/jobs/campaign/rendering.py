"""Renders a campaign's sheets, and the pack for its next battle, in memory."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.core.document.blocks import Card
from kitgen.core.measure import measuring
from kitgen.core.play.campaign.forces import UnitState, renamed
from kitgen.core.roster import Unit
from kitgen.jobs.campaign.fielding import Engagement, Force
from kitgen.jobs.campaign.forecast import Forecast
from kitgen.jobs.campaign.loading import LoadedCampaign
from kitgen.jobs.campaign.pages.log import campaign_log
from kitgen.jobs.campaign.pages.rules import after_battle_blocks
from kitgen.jobs.campaign.pages.standings import forecast_blocks, games_in_words, standings_blocks
from kitgen.jobs.render.battle import render_battle
from kitgen.jobs.render.campaign_sheet import Extras, campaign_sheet
from kitgen.jobs.render.parts import Request, cards_of, render_deck
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.sheets.typeset import sheet_pdf

CHANGED = "Changed"


def render_campaign(
    loaded: LoadedCampaign, options: PrintOptions, forecast: Forecast | None = None
) -> Printed:
    """Render campaign.pdf in memory."""
    war, extras = loaded.war, Extras()
    with measuring(options.measure):
        if war.armies:
            titles = {name: scenario.title.text for name, scenario in loaded.scenarios.items()}
            extras = Extras(
                standings_blocks(war), after_battle_blocks(loaded.edition), titles, games_in_words(war)
            )
        if forecast and forecast.battles:
            extras = extras._replace(
                forecast=forecast_blocks(forecast),
                branches=forecast.branches_in_words(),
                endings=forecast.endings_in_words(),
            )
        return sheet_pdf(campaign_sheet(war.campaign, loaded.edition.rules, extras), options)


def changed_units(force: Force) -> list[UnitState]:
    """Return the units whose cards differ from those of their last battle, or else from the roster's."""
    brought = zip(force.units, force.roster.units, strict=True)
    return [state for state, unit in brought if state.needs_new_card(unit.count)]


def pack_request(engagement: Engagement, options: PrintOptions) -> Request:
    """Return what to print for a battle, as for any other."""
    return Request(
        engagement.edition,
        options,
        engagement.rosters,
        engagement.scenario,
        whose_rules=engagement.whose_rules,
    )


def render_pack(
    loaded: LoadedCampaign,
    engagement: Engagement,
    options: PrintOptions,
    parts: Sequence[str],
    *,
    changed_only: bool = False,
) -> tuple[Printed, dict[str, int]]:
    """Join these parts of a battle's pack, and return it with the page count of each.

    With `changed_only` the cards are just those that have changed, of which there must be one.
    """
    request, own = pack_request(engagement, options), {}
    if "cards" in parts:
        cards = [card for force in engagement.forces for card in _cards(request, force)]
        own["cards"] = render_deck([card for card in cards if card.mark or not changed_only], request)
    if "log" in parts:
        with measuring(options.measure):
            log = campaign_log(loaded.war, loaded.edition, engagement, request.battle)
        own["log"] = sheet_pdf(log, options)
    return render_battle(request, parts, own)


def _cards(request: Request, force: Force) -> Iterator[Card]:
    for state, unit in zip(force.units, force.roster.units, strict=True):
        notes = " ".join(filter(None, (_condition(state, unit), unit.notes)))
        alone = replace(force.roster, units=(replace(renamed(unit, state.listed.name), notes=notes),))
        mark = CHANGED if state.needs_new_card(unit.count) else ""
        for card in cards_of(replace(request, rosters=(alone,))):
            yield replace(card, letter=state.letter, mark=mark)


def _condition(state: UnitState, unit: Unit) -> str:
    """Say how a unit's card differs from its roster's, such as "2 of 3 figures. Promoted."."""
    full, times = sum(state.full), state.promotions
    thinned = f"{unit.count} of {full} figures." if unit.count < full else ""
    promoted = "" if not times else "Promoted." if times == 1 else f"Promoted {times} times."
    return f"{thinned} {promoted}".strip()
