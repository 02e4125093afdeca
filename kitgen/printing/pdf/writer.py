"""Pages of marks in, a PDF out."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from io import BytesIO
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from kitgen.core.appearance.pictures import PhotoFrame, PhotoOrder, PictureFile, PreparedPhoto
from kitgen.printing.boxes import Page, Photo
from kitgen.printing.images.photos import prepare
from kitgen.printing.options import PrintOptions
from kitgen.printing.pdf.operators import Drawing, Translator
from kitgen.printing.pdf.reportlab_internals import RawDocument, RawStream
from kitgen.printing.style import Style
from kitgen.printing.text.fonts import registered_font

_SHARED_FROM = 3
"""A drawing becomes a form XObject when it is met for this time."""
_OVERHANG = 900
"""A form clips, but marks may run outside their box."""
_CALLS = re.compile(r"/X(\d+) Do\n")
"""A user's words cannot match, since a line break never stands unescaped in a string."""


def write_pdf(pages: Iterable[Page], title: str, style: Style, *, duplex: str | None = None) -> bytes:
    """Each page is compressed as it comes, so a generator of pages keeps memory low.

    `duplex` is the PDF's name for the two-sided printing that a print dialogue should offer.
    """
    writer = _Writer(title, style, duplex)
    for page in pages:
        writer.add(page)
    return writer.finish()


def duplex_setting(options: PrintOptions) -> str | None:
    edges = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}
    return None if options.one_per_page else edges.get(options.backs)


class _Writer:
    def __init__(self, title: str, style: Style, duplex: str | None) -> None:
        # Starting in one of our own fonts keeps an unembedded Helvetica out of the file.
        first_font: Any = registered_font()
        self._canvas = Canvas(
            BytesIO(),
            invariant=True,
            pageCompression=1,
            initialFontName=first_font,
            lang="en",
            pdfVersion=(1, 7),
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("kitgen")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        if duplex:
            self._canvas.setViewerPreference("Duplex", duplex)
        self._document = RawDocument(self._canvas)
        self._saver = style.saver
        self._translator = Translator(self._document, style.fonts, self._name_photo)
        self._met: Counter[bytes] = Counter()
        self._forms: dict[bytes, str] = {}
        self._frames: dict[tuple[PictureFile, str | None], dict[PhotoFrame, tuple[str, RawStream]]] = {}
        self._bookmarks = 0

    def add(self, page: Page) -> None:
        width, height = page.box.width, page.box.height
        code = f"1 j 1 0 0 1 0 {height:.3f} cm\n{self._code(self._translator.drawing(page.box))}"
        boxes = {"MediaBox": f"[0 0 {width:.4f} {height:.4f}]"}
        if (bleed := page.bleed) is not None:
            boxes["BleedBox"] = boxes["MediaBox"]
            boxes["TrimBox"] = f"[{bleed:.4f} {bleed:.4f} {width - bleed:.4f} {height - bleed:.4f}]"
        for label in page.bookmarks:
            self._bookmarks += 1
            self._canvas.bookmarkPage(f"b{self._bookmarks}")
            self._canvas.addOutlineEntry(label, f"b{self._bookmarks}")
        self._document.add_page(_stream(code.encode()), Resources=self._resources(code), **boxes)

    def finish(self) -> bytes:
        orders = [
            PhotoOrder(path, tuple(at), self._saver, ground) for (path, ground), at in self._frames.items()
        ]
        for picture, forms in zip(prepare(orders) if orders else (), self._frames.values(), strict=True):
            self._store_photo(picture, forms)
        del self._translator  # It refers back to this writer, which would wait for the collector.
        self._document.embed_fonts()
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _code(self, drawing: str | Drawing) -> str:
        """Sharing goes by looks and not by identity, so the bytes do not depend on what any cache holds."""
        if isinstance(drawing, str):
            return drawing
        key = drawing.key
        if key not in self._forms:
            code = "".join([part if isinstance(part, str) else self._code(part) for part in drawing.parts])
            self._met[key] += 1
            if self._met[key] < _SHARED_FROM:
                return code
            width, height = drawing.size
            bounds = f"[{-_OVERHANG} {-height - _OVERHANG:.0f} {width + _OVERHANG:.0f} {_OVERHANG}]"
            form = _stream(
                f"1 j {code}".encode(), Subtype="/Form", BBox=bounds, Resources=self._resources(code)
            )
            self._forms[key] = f"{self._name(form)} Do\n"
        return self._forms[key]

    def _name(self, thing: RawStream) -> str:
        """An XObject is named after its object number, so code tells which objects it needs."""
        return f"/X{self._document.add(thing).split()[0]}"

    def _resources(self, code: str) -> str:
        called = "".join(f"/X{number} {number} 0 R" for number in dict.fromkeys(_CALLS.findall(code)))
        return f"<</Font {self._document.fonts}/XObject<<{called}>>>>"

    def _name_photo(self, photo: Photo) -> str:
        """A form for the frame, left empty until every use of the picture is known."""
        frames = self._frames.setdefault((photo.path, photo.ground), {})
        frame = PhotoFrame(round(photo.width, 2), round(photo.height, 2), photo.whole)
        if frame not in frames:
            form = _stream(b"", Subtype="/Form", BBox=f"[0 0 {frame[0]:.2f} {frame[1]:.2f}]")
            frames[frame] = self._name(form), form
        return frames[frame][0]

    def _store_photo(self, picture: PreparedPhoto, forms: dict[PhotoFrame, tuple[str, RawStream]]) -> None:
        name = self._name(self._image(picture))
        for frame, (_, form) in forms.items():
            width, height = picture.extents[frame]
            left, bottom = (frame.width - width) / 2, (frame.height - height) / 2
            code = f"{width:.3f} 0 0 {height:.3f} {left:.3f} {bottom:.3f} cm {name} Do\n"
            form.refill(zlib.compress(code.encode()), Resources=self._resources(code))

    def _image(self, picture: PreparedPhoto) -> RawStream:
        width, height = picture.size
        entries = {"Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
        if picture.form == "JPEG":
            return _stream(picture.data, **entries, ColorSpace="/DeviceRGB", Filter="/DCTDecode")
        colours = bytearray(picture.data)
        if picture.form == "RGBA":
            mask = _stream(picture.data[3::4], **entries, ColorSpace="/DeviceGray")
            entries["SMask"] = self._document.add(mask)
            del colours[3::4]
        return _stream(bytes(colours), **entries, ColorSpace="/DeviceRGB")


def _stream(content: bytes, **entries: object) -> RawStream:
    """Compressed here, since ReportLab would keep it whole until the end and then add ASCII85."""
    if "Subtype" in entries:
        entries["Type"] = "/XObject"
    if "Filter" not in entries:
        content, entries["Filter"] = zlib.compress(content, 4), "/FlateDecode"
    return RawStream(content, entries)
