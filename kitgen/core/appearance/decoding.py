"""Opens a user's picture safely with Pillow, for both checking and printing."""

import warnings
from functools import reduce
from io import BytesIO
from pathlib import Path
from typing import IO

from PIL import Image, ImageChops
from PIL.ImageFile import ImageFile

from kitgen.core import limits
from kitgen.core.appearance.pictures import PictureFile, damaged, too_big

_FORMATS = ("JPEG", "PNG", "WEBP")
_GREY_STEPS = {"1": 255, "L;2": 85, "L;4": 17}
_ODD_DEPTHS = (*_GREY_STEPS, "I;16B", "RGB;16B")
"""PNGs whose see-through colour Pillow gives on another scale than their pixels."""


def open_picture(source: PictureFile, least: tuple[int, int] | None = None) -> Image.Image:
    """The picture, decoded to 8 bits. A JPEG is decoded no larger than it takes to cover `least`."""
    try:
        with warnings.catch_warnings(), _opened(source) as file:
            warnings.simplefilter("ignore")
            picture = Image.open(file, formats=_FORMATS)
            if picture.width * picture.height > limits.PHOTO_PIXELS:
                raise too_big(source)
            if least:
                picture.draft(None, least)
            packing = _packing(picture)
            picture.load()
            if packing in _ODD_DEPTHS:
                return _in_eight_bits(picture, packing, file)
    except Image.DecompressionBombError:
        raise too_big(source) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise damaged(source) from None
    return picture


def _opened(source: PictureFile) -> IO[bytes]:
    return source.open("rb") if isinstance(source, Path) else BytesIO(source.data)


def _packing(picture: ImageFile) -> str:
    """How a PNG's pixels lie in its file. Pillow forgets it on loading."""
    return str(picture.tile[0][3]) if picture.format == "PNG" and picture.tile else ""


def _in_eight_bits(picture: Image.Image, packing: str, file: IO[bytes]) -> Image.Image:
    """With its see-through colour, if it has one, as an alpha channel."""
    key = picture.info.pop("transparency", None)
    if packing == "I;16B":  # A plain conversion would clip it to white.
        plain = picture.point(lambda level: level / 257).convert("L")
    else:
        plain = picture if packing == "RGB;16B" else picture.convert("L")
    if key is not None:
        if packing == "I;16B":
            alpha = picture.convert("I").point([255 * (level != key) for level in range(1 << 16)], "L")
        elif packing == "RGB;16B":
            bands = (*picture.split(), *_low_bytes(file).split())
            levels = (*(level >> 8 for level in key), *(level & 255 for level in key))
            alpha = reduce(ImageChops.lighter, map(_other_than, bands, levels))
        else:
            step = _GREY_STEPS[packing]
            alpha = _other_than(plain, key * step if key * step <= 255 else key)
        plain.putalpha(alpha)
    plain.format = picture.format
    return plain


def _other_than(band: Image.Image, key: int) -> Image.Image:
    return band.point([255 * (level != key) for level in range(256)])


def _low_bytes(file: IO[bytes]) -> Image.Image:
    """The half of each 16-bit colour that Pillow drops, got by reading it in the other byte order."""
    file.seek(0)
    picture = Image.open(file, formats=["PNG"])
    picture.tile = [tile._replace(args="RGB;16L") for tile in picture.tile]
    picture.load()
    return picture
