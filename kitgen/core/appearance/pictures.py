"""Opens a user's picture safely, for both checking and printing."""

import warnings
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import IO, TYPE_CHECKING

from kitgen.core import limits
from kitgen.core.problems import Invalid, quoted

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("JPEG", "PNG", "WEBP")


@dataclass(frozen=True)
class HeldPicture:
    """A picture's file, in memory."""

    name: str
    data: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.name


PictureFile = Path | HeldPicture


def open_picture(source: PictureFile, least: tuple[int, int] | None = None) -> "Image":
    """The picture, decoded. A JPEG is decoded no larger than it takes to cover `least`."""
    from PIL import Image

    too_big = Invalid(
        f"{quoted(source.name)} is over the limit of {limits.PHOTO_PIXELS // 10**6} megapixels",
        "Make it smaller.",
    )
    try:
        with warnings.catch_warnings(), _opened(source) as file:
            warnings.simplefilter("ignore")
            picture = Image.open(file, formats=_FORMATS)
            if picture.width * picture.height > limits.PHOTO_PIXELS:
                raise too_big
            if least:
                picture.draft(None, least)
            picture.load()
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError, EOFError):
        cause = f"{quoted(source.name)} is damaged, or is not a JPEG, PNG or WebP picture"
        raise Invalid(cause, "Save it again as a JPEG.") from None
    return picture


def _opened(source: PictureFile) -> IO[bytes]:
    return source.open("rb") if isinstance(source, Path) else BytesIO(source.data)
