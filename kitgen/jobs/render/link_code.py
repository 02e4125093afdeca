"""Adds the QR code of an army's link to its army list."""

from dataclasses import replace

from kitgen.core.document.blocks import Room, Sheet
from kitgen.core.document.drawings import QrCode
from kitgen.core.roster import Roster


def with_link_code(sheet: Sheet, link: str, roster: Roster) -> Sheet:
    """Return the sheet with the code at its end, above any lines to write on."""
    site = link.partition("#")[0].partition("://")[2].rstrip("/")
    caption = (
        f"Point a phone’s camera at the code to open this army at {site}. It holds the list as it is "
        f"printed here, with any house rules{', but not its pictures' if roster.pictures() else ''}."
    )
    blocks = list(sheet.blocks)
    blocks.insert(len(blocks) - isinstance(blocks[-1], Room), QrCode(link, "On your phone", caption))
    return replace(sheet, blocks=tuple(blocks))
