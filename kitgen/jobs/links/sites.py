"""Reads the address of the editor that a link opens in."""

import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

from kitgen.core.problems import Invalid, quoted

_LONGEST_ADDRESS = 200
_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.?|[0-9a-f:]+")
_REMEDY = "Give the address of your club's editor, such as https://example.org/kitgen/."


def parse_site(typed: str) -> str:
    """Return an editor's address as a link begins with it. Raises Invalid.

    It may be typed without https://, or copied from the address bar on any of the editor's screens.
    """
    address = typed.strip().partition("#")[0]
    has_scheme = "://" in address
    with suppress(ValueError):
        parts = urlsplit(address if has_scheme else f"https://{address}")
        host = parts.hostname or ""
        is_web = parts.scheme in ("http", "https") and parts.port != 0 and "@" not in parts.netloc
        if is_web and _HOST.fullmatch(host) and (has_scheme or "." in host):
            whole = parts._replace(netloc=parts.netloc.encode("idna").decode(), path=parts.path or "/")
            site = quote(whole.geturl(), safe="%/:?&=+~@,;[]")
            if len(site) > _LONGEST_ADDRESS:
                raise Invalid(f"the address is over the limit of {_LONGEST_ADDRESS} characters", _REMEDY)
            return site
    raise Invalid(f"{quoted(typed)} is not a web address", _REMEDY)
