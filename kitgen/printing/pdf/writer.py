"""Pages of marks in, a PDF out."""

import re
from collections import Counter
from collections.abc import Iterable

from kitgen.core.appearance.pictures import PhotoFrame, PhotoOrder, PictureFile, PreparedPhoto
from kitgen.printing.boxes import Page, Photo
from kitgen.printing.images.photos import prepare
from kitgen.printing.options import PrintOptions
from kitgen.printing.pdf.font_subsets import FontSubsets
from kitgen.printing.pdf.objects import Bookmark, PdfFile, PdfObject, pdf_string, stream_of
from kitgen.printing.pdf.operators import Drawing, Translator
from kitgen.printing.style import Style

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
    writer = _Writer(style)
    for page in pages:
        writer.add(page)
    return writer.finish(title, duplex)


def duplex_setting(options: PrintOptions) -> str | None:
    edges = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}
    return None if options.one_per_page else edges.get(options.backs)


class _Writer:
    def __init__(self, style: Style) -> None:
        self._file = PdfFile()
        self._fonts = FontSubsets(self._file)
        self._saver = style.saver
        self._translator = Translator(self._fonts, style.fonts, self._name_photo)
        self._met: Counter[bytes] = Counter()
        self._forms: dict[bytes, str] = {}
        self._frames: dict[tuple[PictureFile, str | None], dict[PhotoFrame, int]] = {}
        self._bookmarks: list[Bookmark] = []

    def add(self, page: Page) -> None:
        file, width, height = self._file, page.box.width, page.box.height
        code = f"1 j 1 0 0 1 0 {height:.3f} cm\n{self._code(self._translator.drawing(page.box))}"
        whole = f"[0 0 {width:.4f} {height:.4f}]"
        boxes = f"/MediaBox{whole}"
        if (bleed := page.bleed) is not None:
            boxes += (
                f"/BleedBox{whole}/TrimBox[{bleed:.4f} {bleed:.4f} {width - bleed:.4f} {height - bleed:.4f}]"
            )
        self._bookmarks += (Bookmark(pdf_string(label), file.page_count) for label in page.bookmarks)
        file.add_page(boxes, file.add(stream_of(code.encode())), file.add(PdfObject(self._resources(code))))

    def finish(self, title: str, duplex: str | None) -> bytes:
        orders = [
            PhotoOrder(path, tuple(at), self._saver, ground) for (path, ground), at in self._frames.items()
        ]
        for picture, forms in zip(prepare(orders) if orders else (), self._frames.values(), strict=True):
            self._store_photo(picture, forms)
        del self._translator  # It refers back to this writer, which would wait for the collector.
        self._fonts.embed()
        return self._file.finish(title, self._bookmarks, duplex)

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
            self._forms[key] = f"/X{self._file.add(self._form(f'1 j {code}', bounds))} Do\n"
        return self._forms[key]

    def _form(self, code: str, bounds: str) -> PdfObject:
        return stream_of(
            code.encode(), f"/Type/XObject/Subtype/Form/BBox{bounds}/Resources{self._resources(code)}"
        )

    def _resources(self, code: str) -> str:
        """An XObject is named after its object number, so code tells which objects it needs."""
        called = "".join(f"/X{number} {number} 0 R" for number in dict.fromkeys(_CALLS.findall(code)))
        return f"<</Font {self._fonts.number} 0 R/XObject<<{called}>>>>"

    def _name_photo(self, photo: Photo) -> str:
        """A form for the frame, left empty until every use of the picture is known."""
        frames = self._frames.setdefault((photo.path, photo.ground), {})
        frame = PhotoFrame(round(photo.width, 2), round(photo.height, 2), photo.whole)
        if frame not in frames:
            frames[frame] = self._file.reserve()
        return f"/X{frames[frame]}"

    def _store_photo(self, picture: PreparedPhoto, forms: dict[PhotoFrame, int]) -> None:
        image = self._file.add(self._image(picture))
        for frame, number in forms.items():
            width, height = picture.extents[frame]
            left, bottom = (frame.width - width) / 2, (frame.height - height) / 2
            code = f"{width:.3f} 0 0 {height:.3f} {left:.3f} {bottom:.3f} cm /X{image} Do\n"
            self._file.put(number, self._form(code, f"[0 0 {frame.width:.2f} {frame.height:.2f}]"))

    def _image(self, picture: PreparedPhoto) -> PdfObject:
        width, height = picture.size
        entries = f"/Type/XObject/Subtype/Image/Width {width}/Height {height}/BitsPerComponent 8"
        if picture.form == "JPEG":
            return stream_of(picture.data, f"{entries}/ColorSpace/DeviceRGB", encoding="DCTDecode")
        colours = bytearray(picture.data)
        if picture.form == "RGBA":
            mask = self._file.add(stream_of(picture.data[3::4], f"{entries}/ColorSpace/DeviceGray"))
            entries += f"/SMask {mask} 0 R"
            del colours[3::4]
        return stream_of(bytes(colours), f"{entries}/ColorSpace/DeviceRGB")
