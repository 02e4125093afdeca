"""A user's picture, made fit to print: upright, sRGB, cropped, no finer than 300 dpi, with no metadata."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from kitgen.core.appearance.pictures import PictureFile, open_picture
from kitgen.core.problems import Invalid, Place, refusal
from kitgen.core.resources import Version, version_of
from kitgen.printing.images.emblems import shown_on

DPI = 300
_PIXELS_A_POINT = DPI / 72
_SAVER_INK = 0.38
_JPEG_QUALITY = 90
_ORIENTATION = 0x0112
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class PhotoFrame(NamedTuple):
    """The room for a picture, in points. The picture covers it, or with `whole` fits inside it."""

    width: float
    height: float
    whole: bool

    def scale(self, size: tuple[int, int]) -> float:
        """Points for each pixel of a picture of this size."""
        return (min if self.whole else max)(self.width / size[0], self.height / size[1])


@dataclass(frozen=True)
class PreparedPhoto:
    pixels: Image.Image
    """RGB, or RGBA if any of it is see-through."""
    photographic: bool
    extents: dict[PhotoFrame, tuple[float, float]]
    """The size to draw it at, centred on each frame."""

    def encoded(self) -> tuple[bytes, str]:
        buffer = BytesIO()
        if self.photographic:
            self.pixels.save(buffer, "JPEG", quality=_JPEG_QUALITY)
            return buffer.getvalue(), "image/jpeg"
        self.pixels.save(buffer, "PNG")
        return buffer.getvalue(), "image/png"


def picture_bytes(
    path: PictureFile,
    width_pt: float,
    height_pt: float,
    *,
    whole: bool,
    saver: bool,
    ground: str | None = None,
) -> tuple[bytes, str]:
    """A clean JPEG or PNG for one frame, and its MIME type."""
    return prepare(path, [PhotoFrame(width_pt, height_pt, whole)], saver=saver, ground=ground).encoded()


def prepare(
    path: PictureFile, frames: Iterable[PhotoFrame], *, saver: bool, ground: str | None = None
) -> PreparedPhoto:
    """One copy of the picture that serves all of its frames. An emblem has a `ground` to show against."""
    try:
        version = version_of(path) if isinstance(path, Path) else None
        return _prepare(path, version, tuple(frames), saver, ground)
    except OSError:
        raise refusal(Place(str(path)), "this picture cannot be read", "Check that it is there.") from None
    except Invalid as invalid:
        raise invalid.at(Place(str(path))) from None


@lru_cache(maxsize=16)
def _prepare(
    path: PictureFile,
    version: Version | None,
    frames: tuple[PhotoFrame, ...],
    saver: bool,
    ground: str | None,
) -> PreparedPhoto:
    """`version` is only part of the cache's key, so that a watched picture is read again when edited."""
    longest = round(max(max(frame.width, frame.height) for frame in frames) * _PIXELS_A_POINT) + 1
    source = open_picture(path, (longest, longest))
    upright = _in_plain_mode(_upright(source))
    scales = {frame: frame.scale(upright.size) for frame in frames}
    width = min(upright.width, max(frame.width / scale for frame, scale in scales.items()))
    height = min(upright.height, max(frame.height / scale for frame, scale in scales.items()))
    left, top = (upright.width - width) / 2, (upright.height - height) / 2
    reduction = min(1, max(scales.values()) * _PIXELS_A_POINT)
    size = max(1, int(width * reduction + 1e-6)), max(1, int(height * reduction + 1e-6))
    kept = left, top, upright.width - left, upright.height - top
    pixels = _in_srgb(upright.resize(size, Image.Resampling.LANCZOS, kept, 3), source.info.get("icc_profile"))
    # Few colours mean a drawn emblem, whose edges JPEG would smear.
    photographic = pixels.mode == "RGB" and (source.format != "PNG" or pixels.getcolors(4096) is None)
    if ground:  # An emblem is too small to cost much ink, and paling would lose a light one.
        pixels = shown_on(pixels, ground, longest)
    elif saver:
        paler = [round(255 - (255 - level) * _SAVER_INK) for level in range(256)]
        pixels = pixels.point(paler * 3 + (list(range(256)) if pixels.mode == "RGBA" else []))
    pixels.info = {}
    return PreparedPhoto(
        pixels, photographic, {frame: (width * s, height * s) for frame, s in scales.items()}
    )


def _upright(picture: Image.Image) -> Image.Image:
    with suppress(Exception):  # Damaged EXIF raises anything, and the pixels are still good.
        return picture.transpose(_UPRIGHTING[picture.getexif()[_ORIENTATION]])
    return picture


def _in_plain_mode(picture: Image.Image) -> Image.Image:
    if picture.has_transparency_data:
        return picture.convert("RGBA")
    return picture if picture.mode in ("RGB", "L", "CMYK") else picture.convert("RGB")


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = picture.getchannel("A") if picture.mode == "RGBA" else None
    colours = picture.convert("RGB")
    if profile:
        with suppress(Exception):  # With a damaged or unsuitable profile, the colours stay as they are.
            from PIL import ImageCms

            profiles = BytesIO(profile), ImageCms.createProfile("sRGB")
            colours = (
                ImageCms.profileToProfile(colours if alpha else picture, *profiles, outputMode="RGB")
                or colours
            )
    if alpha and alpha.getextrema() != (255, 255):
        colours.putalpha(alpha)
    return colours
