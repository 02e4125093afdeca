"""`kitgen handout`: the full rules, as a PDF or a web page."""

from typing import Annotated

import typer

from kitgen.cli import console, options
from kitgen.core.problems import Problems
from kitgen.core.words import count_with_noun

Html = Annotated[
    bool,
    typer.Option("--html", help="Write handout.html, one page for a phone or a blog, in place of the PDF."),
]


def handout(
    output: options.Output = options.DEFAULT_OUTPUT,
    rules: options.Rules = None,
    html: Html = False,
    paper: options.Paper = None,
    ink: options.Ink = None,
    measure: options.Measure = None,
    text_size: options.TextSize = None,
    typesetter: options.Typesetter = None,
    font: options.Font = None,
) -> None:
    """Write the full rules for a newcomer."""
    from kitgen.jobs.loading.rules import DEFAULT_EDITION
    from kitgen.jobs.singles import build_handout, build_web_handout

    problems = Problems()
    flags = {
        "paper": paper,
        "ink": ink,
        "measure": measure,
        "text_size": text_size,
        "typesetter": typesetter,
        "font": font,
    }
    if html:
        path = build_web_handout(output, rules or DEFAULT_EDITION, flags, problems)
        done = f"Wrote {path}. Open it in a browser, or publish it as it is: it needs no other file."
    else:
        path, printed = build_handout(output, rules or DEFAULT_EDITION, flags, problems)
        done = f"Wrote {path} ({count_with_noun(printed.pages, 'page')}). Print it on one side or both."
    console.report(problems)
    console.say(done)
