"""The output folder's index.html: one self-contained page with every kit in it."""

import base64
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from kitgen.core.appearance.colours import text_on
from kitgen.core.problems import KitgenError, Place, Problems
from kitgen.core.words import counted
from kitgen.jobs.output import manifest
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.output.manifest import Listing
from kitgen.jobs.output.results import Build, Kit
from kitgen.jobs.render.kit import KIT, PIECES
from kitgen.jobs.render.parts import PARTS

_NAME = "index.html"
_OUR_MARK = b'<meta name="generator" content="kitgen">'
_TITLES = {KIT: "Whole kit", **{piece: PARTS[piece].title for piece in PIECES}}


def write_index(output: Path, build: Build, problems: Problems) -> Path | None:
    """Kits from earlier builds stay listed for as long as their files are there."""
    path = output / _NAME
    earlier = _our_page(path)
    if earlier is None:
        cause = "kitgen did not write this page, so it is left as it is"
        problems.warn(Place(str(path)), cause, "Move or rename it to get an index of the kits.")
        return None
    before = [*manifest.read_manifest(output), *manifest.listed_by_release_1(earlier)]
    listings = {listing.folder.casefold(): listing for listing in before}
    for kit in build.kits:
        key = kit.folder.name.casefold()
        listings[key] = _listing(kit, listings.get(key))
    present = (_still_there(listing, output) for _, listing in sorted(listings.items()))
    listed = [listing for listing in present if listing.pages]
    files = {_NAME: _page(listed, build.failed).encode(errors="replace"), **manifest.manifest_files(listed)}
    unlisted = set(manifest.preview_paths(output, before)) - set(manifest.preview_paths(output, listed))
    try:
        return write_files(output, files, build.touched, stale=unlisted)[0]
    except KitgenError as error:
        problems.add(*error.problems)
        return None


def _our_page(path: Path) -> str | None:
    """Empty if there is no page yet, and None if it is someone else's."""
    if not os.path.lexists(path):
        return ""
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError:
        return None
    return data.decode(errors="replace") if _OUR_MARK in data[:1024] else None


def _listing(kit: Kit, earlier: Listing | None) -> Listing:
    pages = (earlier.pages if earlier else {}) | kit.pages
    preview = kit.preview or (earlier.preview if earlier else b"")
    return Listing(kit.folder.name, kit.name, kit.rules, kit.colour, pages, preview)


def _still_there(listing: Listing, output: Path) -> Listing:
    # Not Path.is_file, which raises on a bad name.
    there = [stem for stem in _TITLES if os.path.isfile(output / listing.folder / f"{stem}.pdf")]  # noqa: PTH113
    return replace(listing, pages={stem: listing.pages[stem] for stem in there if stem in listing.pages})


def _page(listings: Sequence[Listing], failed: list[str]) -> str:
    from kitgen.printing.html.templates import template

    kits = [_shown(listing) for listing in listings]
    return template("index.html.j2").render(
        armies=counted(len(kits), "army", "armies"), kits=kits, failed=failed
    )


def _shown(listing: Listing) -> dict[str, object]:
    links = {stem: quote(os.fsencode(f"{listing.folder}/{stem}.pdf")) for stem in listing.pages}
    return {
        "name": listing.name,
        "rules": listing.rules,
        "colour": listing.colour,
        "on_colour": text_on(listing.colour),
        "preview": base64.b64encode(listing.preview).decode(),
        "preview_link": links.get("cards") or next(iter(links.values())),
        "files": [
            {"stem": stem, "link": links[stem], "title": _TITLES[stem], "pages": counted(pages, "page")}
            for stem, pages in listing.pages.items()
        ],
    }
