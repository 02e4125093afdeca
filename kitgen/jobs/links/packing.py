"""Packs JSON into a link's fragment, and unpacks it. This is a stored format: see docs/links-and-backups.md.

A fragment is `#/link/VERSION.DATA`. In version 1, DATA is JSON, packed by zlib with the dictionary
`words-1.txt`, in URL-safe base64.
"""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from kitgen.core import limits
from kitgen.core.problems import Invalid, KitgenError
from kitgen.jobs.plain.documents import plain_values
from kitgen.reading.formats.json_text import parse_json

VERSION = 1
_MARK = "#/link/"
_VERSION_AND_DATA = re.compile(r"([0-9]{1,9})\.([A-Za-z0-9_-]*)")
_ADDED_ON_THE_WAY = re.compile(r"[\s\\>\u00ad\u200b\u2060]+")
"""Mail wraps and quotes a long line, and forums escape an underscore or mark where a line may break."""
_ASK_AGAIN = "Copy all of it, or ask for it again. If the chat cuts it, ask for a download."
_SEND_A_FILE = "Send it as a file instead."


def damaged() -> Invalid:
    return Invalid("this link is damaged", _ASK_AGAIN)


def too_new() -> Invalid:
    return Invalid("this link was made by a newer kitgen", "Open it in the editor at its own address.")


@cache
def _dictionary() -> bytes:
    """Return the words that most links have. No letter of them may change, or no old link would open."""
    return b"".join(Path(__file__).with_name("words-1.txt").read_bytes().splitlines())


def pack(contents: Mapping[str, object]) -> str:
    """Return the fragment that holds these values, from its # on. Raises Invalid past a limit."""
    text = json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode()
    if len(text) > limits.LINK_BYTES:
        cause = f"this is too much for a link: its text is over the limit of {limits.LINK_BYTES:,} bytes"
        raise Invalid(cause, _SEND_A_FILE)
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_dictionary())
    data = base64.urlsafe_b64encode(packer.compress(text) + packer.flush()).decode().rstrip("=")
    # A chat takes a last dash or underscore for the sentence's. What follows the packed data is ignored.
    fragment = f"{_MARK}{VERSION}.{data}{'' if data[-1].isalnum() else 'A'}"
    if len(fragment) > limits.LINK_CHARACTERS:
        raise Invalid(
            f"the link would be over the limit of {limits.LINK_CHARACTERS:,} characters", _SEND_A_FILE
        )
    return fragment


def contents_of(text: str) -> dict[str, Any]:
    """Return the values in the first link in some text, with None for YAML's null. Raises Invalid."""
    try:
        (document,) = parse_json(unpack(text), "link")
        contents = plain_values(document, lambda _: None)
    except KitgenError:
        raise damaged() from None
    if not isinstance(contents, dict):
        raise damaged()
    return contents


def unpack(text: str) -> str:
    """Return the JSON in the first link in some text. Raises Invalid."""
    start = re.search("(?:#|%23)/link/", text)
    if not start:
        raise Invalid("there is no link to an army or a scenario in this", _ASK_AGAIN)
    rest = _ADDED_ON_THE_WAY.sub("", unquote(text[start.end() :][: 2 * limits.LINK_CHARACTERS]))
    cut_short = Invalid("this link is cut short", _ASK_AGAIN)
    if not (found := _VERSION_AND_DATA.match(rest)):
        raise cut_short if not rest or rest.isdigit() else damaged()
    if int(found[1]) != VERSION:
        raise too_new() if int(found[1]) > VERSION else damaged()
    letters, unpacker = found[2][: limits.LINK_CHARACTERS], zlib.decompressobj(zdict=_dictionary())
    try:
        data = base64.urlsafe_b64decode(letters + "A" * (len(letters) % 4 == 1) + "==")
        unpacked = unpacker.decompress(data, limits.LINK_BYTES + 1)
        if len(unpacked) > limits.LINK_BYTES:
            cause = f"this link would unpack to over the limit of {limits.LINK_BYTES:,} bytes"
            raise Invalid(cause, "Ask for a download.")
        if not unpacker.eof and letters != found[2]:
            cause = f"this link is over the limit of {limits.LINK_CHARACTERS:,} characters"
            raise Invalid(cause, "Ask for a download.")
        if not unpacker.eof:
            raise cut_short
        return unpacked.decode()
    except (zlib.error, ValueError):
        raise damaged() from None
