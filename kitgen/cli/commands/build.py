"""`kitgen build`, which writes kits, and `kitgen calibrate`, which helps to line up their backs."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console, options
from kitgen.jobs.this_process import cores

if TYPE_CHECKING:
    from kitgen.jobs.output.results import Build

Paths = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="PATH",
        help="Roster files, folders of them, or FILE:Name. Default: ./rosters, else the samples.",
        show_default=False,
    ),
]
Watch = Annotated[bool, typer.Option("--watch", help="Build again on every save, until Ctrl-C.")]


def build(
    paths: Paths = None,
    output: options.Output = options.DEFAULT_OUTPUT,
    rules: options.Rules = None,
    only: options.Only = None,
    unit: options.Units = None,
    paper: options.Paper = None,
    ink: options.Ink = None,
    measure: options.Measure = None,
    text_size: options.TextSize = None,
    typesetter: options.Typesetter = None,
    card_size: options.CardSize = None,
    copies: options.Copies = None,
    backs: options.Backs = None,
    back_offset: options.BackOffset = None,
    one_per_page: options.OnePerPage = None,
    bleed: options.Bleed = None,
    png: options.Png = None,
    dpi: options.Dpi = None,
    tts: options.Tts = None,
    font: options.Font = None,
    site: options.Site = None,
    workers: options.Workers = None,
    watch: Watch = False,
) -> None:
    """Write a battle kit for each roster.

    The parts, for --only: cards, army, reference, tracker, odds, tokens, handout, and kit, which joins them.
    """
    from kitgen.jobs.build import build_kits
    from kitgen.jobs.render.kit import KIT, STEMS

    stems = options.chosen_parts(only, STEMS)
    if stems and not {"cards", KIT} & set(stems) and (unit or png or dpi or tts):
        cause = "--unit, --png, --dpi and --tts are about cards. Add cards to the list."
        raise typer.BadParameter(cause, param_hint="--only")
    flags = {
        "paper": paper, "ink": ink, "typesetter": typesetter, "card_size": card_size, "backs": backs,
        "back_offset": back_offset, "one_per_page": one_per_page, "bleed": bleed,
        "png": png, "dpi": dpi, "tts": tts, "font": font, "site": site,
        "text_size": text_size, "copies": copies, "measure": measure,
    }  # fmt: skip

    def run() -> "Build":
        return build_kits(
            paths or (),
            output,
            rules=rules,
            only=stems,
            units=unit or (),
            flags=flags,
            workers=workers or cores(),
            progress=console.progress,
        )

    options.mention_samples(paths)
    if watch:
        _watch_and_report(run, paths or ())
    elif not _report_build(run()):
        raise typer.Exit(1)


def _report_build(result: "Build") -> bool:
    """Print a build's problems and summary, and return whether it succeeded."""
    from kitgen.cli.reports.build import build_lines

    console.report(result.problems)
    for line in build_lines(result):
        console.say(line)
    return result.succeeded


def _watch_and_report(run: Callable[[], "Build"], paths: Sequence[str]) -> None:
    from kitgen.jobs.watch import build_on_every_save

    try:
        for result in build_on_every_save(run, paths):
            _report_build(result)
            console.remark("\nWatching for changes. Press Ctrl-C to stop.")
    except KeyboardInterrupt:
        console.remark("Stopped watching.")


def calibrate(
    output: options.Output = options.DEFAULT_OUTPUT,
    paper: options.Paper = None,
    ink: options.Ink = None,
    measure: options.Measure = None,
    backs: options.TwoSidedBacks = None,
    back_offset: options.BackOffset = None,
) -> None:
    """Write a sheet that measures your printer's scale and drift."""
    from kitgen.jobs.singles import build_calibration

    flags = {"paper": paper, "ink": ink, "measure": measure, "backs": backs, "back_offset": back_offset}
    path, chosen = build_calibration(output, flags, "kitgen build --back-offset=1.5,-2mm")
    turning = {"duplex-short": "flipped on the short edge", "manual": "feeding the sheet again by hand"}
    console.say(f"Wrote {path} (2 pages).")
    console.say(f"Print it at 100% on both sides, {turning.get(chosen.backs, 'flipped on the long edge')}.")
    console.say("Hold it to the light and follow its steps to find your --back-offset.")
