"""kitgen site: the editor, as a folder for any static host."""

from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli.console import remark, say


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put the site.")] = Path("site"),
) -> None:
    """Build the editor as a static site, for players with nothing installed. Needs Node.js."""
    from kitgen.web.site.build import build_site
    from kitgen.web.site.layout import first_visit_bytes

    files = build_site(folder, remark)
    say(f"Wrote {folder}. A first visit loads {first_visit_bytes(files) / 1e6:.1f} MB.")
    say("Upload all that is in it to any host of static files that has https.")
    say(f'To try it at http://localhost:8000, run: python -m http.server -b 127.0.0.1 -d "{folder}"')
