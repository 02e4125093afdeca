"""What a PDF that is already on the disk says of itself."""

from pathlib import Path
from typing import NamedTuple


class Label(NamedTuple):
    title: str = ""
    subject: str = ""
    bookmarks: tuple[str, ...] = ()
    creator: str = ""


def read_label(path: Path) -> Label:
    """Empty if the file is missing, or is no PDF that can be read."""
    import logging

    logger = logging.getLogger("pypdf")
    level = logger.level
    logger.setLevel(logging.CRITICAL)  # It would print what it finds wrong with a damaged file.
    try:
        return _label(path) if path.is_file() else Label()
    except Exception:  # A damaged file can make pypdf raise nearly anything.
        return Label()
    finally:
        logger.setLevel(level)


def _label(path: Path) -> Label:
    from pypdf import PdfReader

    reader = PdfReader(path)
    if not (about := reader.metadata):
        return Label()
    bookmarks = tuple(str(item.title) for item in reader.outline if not isinstance(item, list))
    return Label(str(about.title or ""), str(about.subject or ""), bookmarks, str(about.creator or ""))
