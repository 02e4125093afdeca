"""The output folder's index.html: one self-contained page with every kit in it."""

import base64
import html
import json
import os
import re
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

from kitgen.core.appearance.colours import text_on
from kitgen.core.problems import KitgenError, Place, Problems
from kitgen.core.resources import shipped
from kitgen.core.words import counted
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.output.results import Build, Kit
from kitgen.jobs.render.parts import KIT, PIECES

Entry = dict[str, Any]

_NAME = "index.html"
_OUR_MARK = b'<meta name="generator" content="kitgen">'
_TITLES = {KIT: "Whole kit", **PIECES}
_HEADER = """<article data-kit="{facts}">
<header style="background: {colour}; color: {on_colour}"><h2>{name}</h2><p>{rules}</p></header>"""
_PICTURE = '<a href="{href}"><img src="data:image/jpeg;base64,{preview}" alt="The cards of {name}"></a>'
_LINK = '<li class="{stem}"><a href="{href}">{title} <span>{pages}</span></a></li>'
_FAILED = """<aside><h2>Not built this time</h2><ul>{}</ul>
<p>The messages of <code>kitgen build</code> say what to mend. Any earlier kit of theirs is unchanged.</p>
</aside>"""
_ENTRY = re.compile(r'<article data-kit="([^"]*)"(.*?)</article>', re.DOTALL)
_PREVIEW = re.compile(r'src="data:image/jpeg;base64,([A-Za-z0-9+/=]+)"')


def write_index(output: Path, build: Build, problems: Problems) -> Path | None:
    """Kits from earlier builds stay listed for as long as their files are there."""
    path = output / _NAME
    earlier = _our_page(path)
    if earlier is None:
        cause = "kitgen did not write this page, so it is left as it is"
        problems.warn(Place(str(path)), cause, "Move or rename it to get an index of the kits.")
        return None
    entries = _entries_in(earlier)
    for kit in build.kits:
        entries[kit.folder.name.casefold()] = _entry(kit, entries.get(kit.folder.name.casefold(), {}))
    linked = ((entry, _links(entry, output)) for _, entry in sorted(entries.items()))
    page = _page([_article(entry, links) for entry, links in linked if links], build.failed)
    try:
        return write_files(output, {_NAME: page.encode(errors="replace")}, build.touched)[0]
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


def _entries_in(page: str) -> dict[str, Entry]:
    entries = {}
    for facts, body in _ENTRY.findall(page):
        preview = _PREVIEW.search(body)
        try:
            old = json.loads(html.unescape(facts))
            entry: Entry = {key: str(old[key]) for key in ("folder", "name", "rules", "colour")}
            entry["pages"] = {stem: int(old["pages"][stem]) for stem in _TITLES if stem in old["pages"]}
        except (ValueError, KeyError, TypeError):
            continue  # Edited by hand. The army comes back with its next build.
        if re.fullmatch("#[0-9a-f]{6}", entry["colour"]) and Path(entry["folder"]).name == entry["folder"]:
            entries[entry["folder"].casefold()] = entry | {"preview": preview[1] if preview else ""}
    return entries


def _entry(kit: Kit, earlier: Entry) -> Entry:
    pages = earlier.get("pages", {}) | kit.pages
    return {
        "folder": kit.folder.name,
        "name": kit.name,
        "rules": kit.rules,
        "colour": kit.colour,
        "pages": {stem: pages[stem] for stem in _TITLES if stem in pages},
        "preview": base64.b64encode(kit.preview).decode() or earlier.get("preview", ""),
    }


def _links(entry: Entry, output: Path) -> dict[str, str]:
    """The address of each of the kit's files that is still there."""
    names = {stem: f"{entry['folder']}/{stem}.pdf" for stem in entry["pages"]}
    # Not Path.is_file, which raises on a bad name.
    return {stem: quote(os.fsencode(name)) for stem, name in names.items() if os.path.isfile(output / name)}  # noqa: PTH113


def _filled(markup: str, **values: object) -> str:
    """Escapes every value. Jinja2 would too, but importing it adds a tenth to a quick reprint."""
    return markup.format_map({name: html.escape(str(value)) for name, value in values.items()})


def _article(entry: Entry, links: dict[str, str]) -> str:
    facts = json.dumps({key: value for key, value in entry.items() if key != "preview"})
    parts = [_filled(_HEADER, facts=facts, on_colour=text_on(entry["colour"]), **entry)]
    if entry["preview"]:
        parts.append(_filled(_PICTURE, href=links.get("cards") or next(iter(links.values())), **entry))
    items = (
        _filled(_LINK, stem=stem, href=href, title=_TITLES[stem], pages=counted(entry["pages"][stem], "page"))
        for stem, href in links.items()
    )
    return "\n".join((*parts, "<ul>", *items, "</ul>", "</article>"))


def _page(articles: list[str], failed: list[str]) -> str:
    names = "".join(_filled("<li>{name}</li>", name=name) for name in failed)
    sections = "\n".join([*[_FAILED.format(names)] * bool(failed), *articles])
    shell = Template((shipped("templates") / _NAME).read_text(encoding="utf-8"))
    return shell.substitute(armies=counted(len(articles), "army", "armies"), sections=sections)
