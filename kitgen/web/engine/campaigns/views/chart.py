"""Draws a campaign's chart as it prints, or in two columns for a phone."""

from kitgen.core.appearance.colours import WHITE
from kitgen.core.play.campaign.chart import Campaign
from kitgen.jobs.campaign.forecast import Forecast
from kitgen.jobs.render.campaign_sheet import Extras, flowchart
from kitgen.printing.flowchart.pages import flowchart_slices
from kitgen.printing.style import style_for
from kitgen.web.engine.messages import Arguments
from kitgen.web.engine.pictures import SCREEN_OPTIONS, box_svg

_PAGE_WIDTH, _PHONE_WIDTH, _TALLEST = 520, 310, 2400
"""In points."""


def chart_svgs(campaign: Campaign, arguments: Arguments, forecast: Forecast | None = None) -> list[str]:
    """Return the chart, in several drawings if it is very long."""
    width = _PAGE_WIDTH if arguments.optional("wide", bool) else _PHONE_WIDTH
    extras = Extras()
    if forecast and forecast.battles:
        extras = Extras(branches=forecast.branches_in_words(), endings=forecast.endings_in_words())
    slices = flowchart_slices(flowchart(campaign, extras), style_for(SCREEN_OPTIONS), width, _TALLEST)
    return [box_svg(one.box, f"The chart of {campaign.name}", WHITE) for one in slices]
