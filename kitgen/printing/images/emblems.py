"""Puts an emblem on a plate where it would be lost against its ground."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from kitgen.core.appearance.colours import WHITE, contrast
from kitgen.printing.style import INK

_PLATES = (WHITE, INK, "#787878")
"""Grey is for an emblem with both white parts and black."""
_PLAIN = 2.5
"""The contrast at which a shape is plain to see."""
_MOST_LOST = 0.12
_SAMPLE = 64
_FILLS = 0.8
"""How much of its plate an emblem takes."""
_SMOOTHING = 4


def shown_on(emblem: Image.Image, ground: str, side: int) -> Image.Image:
    """The emblem, or one of the same shape on a plate, whose longer side is `side` pixels."""
    if emblem.mode != "RGBA":
        return emblem
    sample = ImageOps.expand(_fitted(emblem, _SAMPLE), 1)
    alpha = sample.getchannel("A")
    strongest = max(alpha.tobytes())
    body = alpha.point(lambda level: 255 * (2 * level > strongest))
    rim = ImageChops.subtract(body, body.filter(ImageFilter.MinFilter(3)))

    def lost(colour: str) -> float:
        """An emblem shows if either its outline does or nearly all the rest."""
        return max(_MOST_LOST, min(_share_lost(sample, part, colour) for part in (body, rim)))

    best = min((ground, *_PLATES), key=lost)
    return emblem if lost(ground) - lost(best) < _MOST_LOST / 2 else _on_plate(emblem, best, side)


def _fitted(picture: Image.Image, side: float) -> Image.Image:
    width, height = (max(1, round(length * side / max(picture.size))) for length in picture.size)
    return picture.resize((width, height), Image.Resampling.LANCZOS)


def _share_lost(sample: Image.Image, part: Image.Image, ground: str) -> float:
    seen = Image.alpha_composite(Image.new("RGBA", sample.size, ground), sample).convert("RGB")
    pixels = ImageOps.posterize(seen, 5).tobytes()  # Fewer colours to weigh.
    colours = [pixels[3 * at : 3 * at + 3] for at, inside in enumerate(part.tobytes()) if inside]
    return sum(contrast(f"#{colour.hex()}", ground) < _PLAIN for colour in colours) / max(1, len(colours))


def _on_plate(emblem: Image.Image, colour: str, side: int) -> Image.Image:
    width, height = _fitted(emblem, side).size
    inner = _fitted(emblem, side * _FILLS)
    plate = Image.new("RGBA", (width, height), colour)
    plate.alpha_composite(inner, ((width - inner.width) // 2, (height - inner.height) // 2))
    shape = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
    ImageDraw.Draw(shape).rounded_rectangle(
        (0, 0, shape.width - 1, shape.height - 1), min(shape.size) // 6, 255
    )
    plate.putalpha(shape.reduce(_SMOOTHING))
    return plate
