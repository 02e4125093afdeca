"""The options that commands share, each with its one spelling.

A print option is None unless it is typed, so that kitgen.toml can supply it. Its parameter takes the name
of its setting in `jobs.loading.settings`, which checks it: a bad value is wrong usage.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kitgen.cli.console import escape_codes, remark, report
from kitgen.cli.usage import whole_number_option
from kitgen.core.problems import Invalid, Problems
from kitgen.core.words import Vocabulary, list_in_words

if TYPE_CHECKING:
    from kitgen.core.edition import Edition

DEFAULT_OUTPUT = Path("output")


def mention_samples(paths: Sequence[str] | None) -> None:
    """Tell the user if the sample armies are about to be used, for want of any of their own."""
    from kitgen.jobs.loading.roster_files import has_own_rosters

    if not paths and not has_own_rosters():
        remark(
            "There is no 'rosters' folder here, so these are kitgen's sample armies. "
            "Name your own file or folder, or start one with 'kitgen init'."
        )


def chosen_edition(rules: str | None) -> "Edition":
    """Load the rules that `--rules` names, or else the default ones, and print their warnings."""
    from kitgen.jobs.loading.rules import DEFAULT_EDITION, load_rules

    problems = Problems()
    edition = load_rules(rules or DEFAULT_EDITION, problems)
    report(problems)
    return edition


def _usage_error(wrong: Invalid, option: str) -> typer.BadParameter:
    return typer.BadParameter(escape_codes(f"{wrong.cause}. {wrong.remedy}"), param_hint=option)


def _setting_option(option: str, metavar: str, help: str, refused: Mapping[str, str] | None = None) -> Any:
    """Declare an option that is checked like the same setting in kitgen.toml.

    `refused` holds values of the setting that this command cannot use, each with the reason.
    """

    def check(typed: str | None) -> str | None:
        if typed is not None:
            from kitgen.jobs.loading.settings import read_option

            try:
                value = read_option(option.lstrip("-"), typed)
                if refused and value in refused:
                    raise Invalid(refused[value], f"Choose {list_in_words(metavar.split('|'), 'or')}.")
            except Invalid as wrong:
                raise _usage_error(wrong, option) from None
        return typed

    return typer.Option(option, metavar=metavar, help=help, callback=check, show_default=False)


def _on_off_option(name: str, help: str) -> Any:
    return typer.Option(f"--{name}/--no-{name}", help=help, show_default=False)


def chosen_parts(typed: Iterable[str] | None, known: Sequence[str]) -> list[str]:
    """Return the parts that `--only` names, in the order of `known`, or none if it was not given."""
    from kitgen.jobs.loading.settings import read_parts

    try:
        return read_parts(typed or (), Vocabulary("part", known))
    except Invalid as wrong:
        raise _usage_error(wrong, "--only") from None


Output = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write into.")]
Rules = Annotated[
    str | None,
    typer.Option(
        "--rules", metavar="NAME|FILE", help="An edition or a house-rules file, in place of any other."
    ),
]
Whose = Annotated[
    str | None,
    typer.Option(
        "--whose", metavar="ARMY", help="Whose house rules hold where they differ: first, second or a name."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for other programs.")]
Seed = Annotated[int | None, whole_number_option("--seed", "The same seed gives the same rolls.", least=0)]
Workers = Annotated[
    int | None, whole_number_option("--workers", "How many processes to use. Default: one a core.", least=1)
]
Only = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="PARTS", help="Just these parts, with commas between: cards,reference."),
]
Units = Annotated[
    list[str] | None, typer.Option("--unit", metavar="NAME", help="Just this unit's cards. May repeat.")
]
Paper = Annotated[str | None, _setting_option("--paper", "a4|letter", "The paper size. Default: a4.")]
Ink = Annotated[
    str | None, _setting_option("--ink", "colour|saver", "saver has no solid fills. Default: colour.")
]
Measure = Annotated[
    str | None,
    _setting_option(
        "--measure", "inches|cm|LENGTH", "What to measure in. 1cm makes each inch 1 cm. Default: inches."
    ),
]
TextSize = Annotated[
    str | None,
    _setting_option(
        "--text-size", "normal|large", "large sets every sheet at 12 pt or more. Default: normal."
    ),
]
Typesetter = Annotated[
    str | None,
    _setting_option("--typesetter", "auto|weasyprint|reportlab", "What sets the handout. Default: auto."),
]
UnusedTypesetter = Annotated[
    str | None,
    _setting_option(
        "--typesetter", "auto|weasyprint|reportlab", "Does nothing here: it is only for the handout."
    ),
]
"""For commands that print no handout, but have always accepted the option."""
CardSize = Annotated[
    str | None,
    _setting_option(
        "--card-size", "SIZE", "poker (default), us-poker, tarot, index, or such as 80x120mm, 3.5x5in."
    ),
]
Copies = Annotated[
    str | None,
    _setting_option(
        "--copies", "apart|together", "together gives a unit's copies one card to share. Default: apart."
    ),
]
Backs = Annotated[
    str | None,
    _setting_option(
        "--backs", "duplex|duplex-short|manual|fold|none", "How to print card backs. Default: duplex."
    ),
]
TwoSidedBacks = Annotated[
    str | None,
    _setting_option(
        "--backs",
        "duplex|duplex-short|manual",
        "How you print both sides. Default: duplex.",
        {way: f"'{way}' prints on one side, so there is nothing to line up" for way in ("fold", "none")},
    ),
]
BackOffset = Annotated[
    str | None,
    _setting_option(
        "--back-offset", "RIGHT,DOWN", "Move the backs, such as 1.5,-0.5mm. See 'kitgen calibrate'."
    ),
]
Bleed = Annotated[str | None, _setting_option("--bleed", "LENGTH", "Run the art past the cut, such as 3mm.")]
Dpi = Annotated[str | None, _setting_option("--dpi", "N", "The resolution of --png. Default: 300.")]
OnePerPage = Annotated[bool | None, _on_off_option("one-per-page", "One card face a page, for a print shop.")]
Png = Annotated[bool | None, _on_off_option("png", "Also write a PNG of each card face.")]
Tts = Annotated[bool | None, _on_off_option("tts", "Also write deck sheets for Tabletop Simulator.")]
Site = Annotated[
    str | None, _setting_option("--site", "URL", "The address of your club's editor, for links to armies.")
]
Font = Annotated[
    list[str] | None,
    typer.Option(
        "--font",
        metavar="FILE",
        help="A font for letters that kitgen's own lacks: a path, or an installed font's file name. "
        "May repeat.",
    ),
]
