"""The campaign job: from a campaign file to campaign.pdf."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from kitgen.core.measure import measuring
from kitgen.core.play.campaign.chart import Campaign
from kitgen.core.problems import Place, Problem, Problems, option, quoted
from kitgen.jobs.loading.rules import DEFAULT_EDITION, load_rules
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.output.labels import read_label
from kitgen.jobs.render.campaign_sheet import campaign_sheet
from kitgen.jobs.render.glyphs import glyph_warnings, rules_texts
from kitgen.printing.sheets.typeset import sheet_pdf
from kitgen.reading.campaign.reader import read_campaign
from kitgen.reading.source import Source


@dataclass(frozen=True)
class CampaignPack:
    """The campaign.pdf that was written, and the campaign that it shows."""

    path: Path
    pages: int
    campaign: Campaign
    problems: list[Problem]
    """Warnings and notes."""


def build_campaign(
    file: str | Path,
    output: str | Path = "output",
    *,
    rules: str | Path | None = None,
    flags: Mapping[str, object] | None = None,
) -> CampaignPack:
    """Write campaign.pdf in `output`, from a campaign file.

    Bad input raises KitgenError, and writes nothing.
    """
    path, problems = Path(file), Problems()
    campaign, inputs = read_campaign(path, problems), {path}
    if rules is None and campaign.rules:
        edition = load_rules(
            campaign.rules, problems, beside=Source(path), place=campaign.rules_place, touched=inputs
        )
    else:
        edition = load_rules(rules or DEFAULT_EDITION, problems, touched=inputs)
    options = load_settings(path.parent, flags or {}, cards=False).options
    problems.add(
        *glyph_warnings([*campaign.printed_texts(), *rules_texts(edition, campaign.rules_place)], options)
    )

    with measuring(options.measure):
        printed = sheet_pdf(campaign_sheet(campaign, edition.rules), options)
    old = read_label(Path(output) / "campaign.pdf")
    (written,) = write_files(Path(output), {"campaign.pdf": printed.data}, inputs)
    if old.creator == "kitgen" and old.title != printed.title:
        cause = f"this replaces the chart of {quoted(old.title.rsplit(' · ', 2)[0])}"
        remedy = f"To keep several, give each its own folder with {option('output')}."
        problems.note(Place(str(written)), cause, remedy)
    return CampaignPack(written, printed.pages, campaign, list(problems))
