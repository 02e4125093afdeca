"""A PDF file, put together from numbered objects.

Its pages are already PDF code, and ReportLab's and pypdf's object trees would take too long over it.
"""

import zlib
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple


class PdfObject(NamedTuple):
    code: str
    """For a stream, its dictionary."""
    stream: bytes | None = None


class Bookmark(NamedTuple):
    title: str
    """As a `pdf_string`."""
    page: int
    children: Sequence["Bookmark"] = ()


def pdf_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def stream_of(content: bytes, entries: str = "", *, encoding: str | None = None) -> PdfObject:
    """Compressed, unless the content already has an `encoding`."""
    data = content if encoding else zlib.compress(content, 3)
    return PdfObject(f"<<{entries}/Filter/{encoding or 'FlateDecode'}/Length {len(data)}>>", data)


class PdfFile:
    def __init__(self) -> None:
        self._objects: list[PdfObject] = []
        self._pages: list[int] = []
        self._page_tree = self.reserve()

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def add(self, thing: PdfObject) -> int:
        """Returns its number."""
        self._objects.append(thing)
        return len(self._objects)

    def reserve(self) -> int:
        """A number for an object that is referred to before it is known."""
        return self.add(PdfObject("null"))

    def put(self, number: int, thing: PdfObject) -> None:
        self._objects[number - 1] = thing

    def add_page(self, boxes: str, contents: int, resources: int) -> None:
        entries = f"/Parent {self._page_tree} 0 R{boxes}/Contents {contents} 0 R/Resources {resources} 0 R"
        self._pages.append(self.add(PdfObject(f"<</Type/Page{entries}>>")))

    def finish(
        self,
        title: str,
        bookmarks: Sequence[Bookmark],
        duplex: str | None,
        *,
        subject: str = "",
        show_bookmarks: bool = False,
    ) -> bytes:
        kids = " ".join(f"{page} 0 R" for page in self._pages)
        self.put(self._page_tree, PdfObject(f"<</Type/Pages/Count {self.page_count}/Kids[{kids}]>>"))
        preferences = "/PrintScaling/None/DisplayDocTitle true" + (f"/Duplex/{duplex}" if duplex else "")
        catalog = f"/Pages {self._page_tree} 0 R/Lang(en)/ViewerPreferences<<{preferences}>>"
        if bookmarks:
            top = self.reserve()
            listed = f"{self._add_bookmarks(bookmarks, top)}/Count {len(bookmarks)}"
            self.put(top, PdfObject(f"<</Type/Outlines{listed}>>"))
            catalog += f"/Outlines {top} 0 R" + "/PageMode/UseOutlines" * show_bookmarks
        about = (
            f"/Title{pdf_string(title)}/Creator(kitgen)/Producer(kitgen)"
            + f"/Subject{pdf_string(subject)}" * bool(subject)
        )
        root, info = self.add(PdfObject(f"<</Type/Catalog{catalog}>>")), self.add(PdfObject(f"<<{about}>>"))
        return self._written(f"/Root {root} 0 R/Info {info} 0 R")

    def _add_bookmarks(self, bookmarks: Sequence[Bookmark], parent: int) -> str:
        """Returns the entries by which their parent lists them."""
        numbers = [self.reserve() for _ in bookmarks]
        for at, (number, (title, page, children)) in enumerate(zip(numbers, bookmarks, strict=True)):
            entries = f"/Title{title}/Parent {parent} 0 R/Dest[{self._pages[page]} 0 R/Fit]"
            entries += f"/Prev {numbers[at - 1]} 0 R" if at else ""
            entries += f"/Next {numbers[at + 1]} 0 R" if at + 1 < len(numbers) else ""
            # A negative count folds them away.
            entries += f"{self._add_bookmarks(children, number)}/Count {-len(children)}" if children else ""
            self.put(number, PdfObject(f"<<{entries}>>"))
        return f"/First {numbers[0]} 0 R/Last {numbers[-1]} 0 R"

    def _written(self, trailer: str) -> bytes:
        data, table = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"), ["0000000000 65535 f \n"]
        for number, (code, stream) in enumerate(self._objects, 1):
            table.append(f"{len(data):010} 00000 n \n")
            data += f"{number} 0 obj\n{code}\n".encode("latin-1")
            data += b"endobj\n" if stream is None else b"stream\n%b\nendstream\nendobj\n" % stream
        identity = blake2b(data, digest_size=16).hexdigest()
        data += (
            f"xref\n0 {len(table)}\n{''.join(table)}trailer\n"
            f"<</Size {len(table)}{trailer}/ID[<{identity}><{identity}>]>>\nstartxref\n{len(data)}\n%%EOF\n"
        ).encode()
        return bytes(data)
