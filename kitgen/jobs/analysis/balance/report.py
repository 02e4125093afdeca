"""Writes balance.pdf, the printed report on a balance job."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.core.document.blocks import Sheet
from kitgen.core.measure import measuring
from kitgen.core.problems import Problems
from kitgen.jobs.analysis.balance.job import BalanceJob, LeagueJob
from kitgen.jobs.analysis.balance.results import Balance
from kitgen.jobs.analysis.balance.tally import assumptions_of
from kitgen.jobs.analysis.games import Match
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.render.balance_sheets import balance_sheet, league_sheet
from kitgen.jobs.render.glyphs import OwnedText, glyph_warnings
from kitgen.printing.options import PrintOptions
from kitgen.printing.sheets.typeset import sheet_pdf

AnyBalanceJob = BalanceJob | LeagueJob


def _report_sheet(job: AnyBalanceJob) -> Sheet:
    """Return the report on a job whose steps are done.

    Its result's assumptions are in inches, as JSON is, so they are worded again in the measure in use.
    """

    def reworded(result: Balance, match: Match) -> Balance:
        return replace(result, assumptions=assumptions_of(match))

    if isinstance(job, BalanceJob):
        return balance_sheet(job.match, reworded(job.result, job.match))
    divisions = tuple(
        replace(division, pairings=tuple(map(reworded, division.pairings, matches)))
        for division, matches in zip(job.result.divisions, job.divisions, strict=True)
    )
    factions = {army.name: army.faction for match in _matches(job) for army in match.armies}
    return league_sheet(replace(job.result, divisions=divisions), factions, _matches(job)[0])


def load_print_options(job: AnyBalanceJob, flags: Mapping[str, object], problems: Problems) -> PrintOptions:
    """Return the options for printing a job's report, and add any warnings about them to `problems`.

    Call it before the games are played, so that a bad setting wastes none of them.
    """
    folder = Path(_matches(job)[0].armies[0].place.file).parent
    options = load_settings(folder, flags, cards=False).reported_to(problems).options
    problems.add(*glyph_warnings(dict.fromkeys(_printed_names(job)), options))
    return options


def write_balance(job: AnyBalanceJob, options: PrintOptions, output: Path) -> tuple[Path, int]:
    """Write balance.pdf for a job whose steps are done, and return its path and page count."""
    with measuring(options.measure):
        printed = sheet_pdf(_report_sheet(job), options)
    return write_files(output, {"balance.pdf": printed.data})[0], printed.pages


def _matches(job: AnyBalanceJob) -> Sequence[Match]:
    return [job.match] if isinstance(job, BalanceJob) else [one for each in job.divisions for one in each]


def _printed_names(job: AnyBalanceJob) -> Iterator[OwnedText]:
    for match in _matches(job):
        for army in match.armies:
            yield army.place, army.name, army.name
            yield from ((unit.place, unit.name, unit.name) for unit in army.units)
        if match.scenario:
            title = match.scenario.title
            yield title.place, title.text, title.text
