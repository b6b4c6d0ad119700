"""A PDF that is too long to typeset in one go, made in pieces and bound together with its tags.

typst holds every page in memory until the last, at about two megabytes each. pypdf's writer holds nearly as much,
and its merging drops the tags. So pypdf only reads here, and each piece is written out before the next is made.
ISO 32000-1 lays out the file in 7.5, and its tags in 14.7.
"""

from collections.abc import Iterator
from io import BytesIO
from typing import Any, cast

from pypdf import PdfReader
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    TextStringObject,
)


def bound(pdfs: Iterator[bytes]) -> bytes:
    """typst's PDFs as one, which has the first one's title and language."""
    first, file = _Piece(next(pdfs)), BytesIO()
    file.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")
    places: list[int] = []
    for piece in map(_Piece, pdfs):
        piece.join(first, after=len(first.objects) + len(places))
        places += piece.write(file)
    del first.trailer["/Root"]["/Outlines"]
    places[:0] = first.write(file)
    start, size = file.tell(), len(places) + 1
    file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
    file.writelines(b"%010d 00000 n \n" % place for place in places)
    file.write(b"trailer\n")
    DictionaryObject({**first.trailer, NameObject("/Size"): NumberObject(size)}).write_to_stream(file)
    file.write(b"\nstartxref\n%d\n%%%%EOF\n" % start)
    return file.getvalue()


class _Piece:
    def __init__(self, content: bytes) -> None:
        reader = PdfReader(BytesIO(content))
        self.trailer = cast(Any, reader.trailer)
        self.objects: list[Any] = [reader.get_object(number) for number in range(1, self.trailer["/Size"])]
        self.pages, self.tags = (self.trailer["/Root"][key] for key in ("/Pages", "/StructTreeRoot"))
        self.document = self.tags["/K"][0].get_object()
        self.owners, self.names = self.tags["/ParentTree"]["/Nums"], self.tags["/IDTree"]["/Names"]
        self.after = 0

    def join(self, first: "_Piece", after: int) -> None:
        """Number the objects to follow on, and list the pages and the tags with the first piece's."""
        self.after, keys = after, first.tags["/ParentTreeNextKey"]
        pairs = (self.pages, first.pages), (self.document, first.document)
        shared = {ours.indirect_reference.idnum: theirs.indirect_reference.idnum for ours, theirs in pairs}

        def renamed(name: str) -> TextStringObject:
            """typst's names start with U, so these sort after them, as they must."""
            return TextStringObject(f"V{after:08}{name}")

        def moved(value: Any, key: str = "") -> Any:
            if isinstance(value, IndirectObject):
                return IndirectObject(shared.get(value.idnum, value.idnum + after), 0, None)
            if isinstance(value, DictionaryObject):
                value.update({name: moved(item, name) for name, item in value.items()})
            elif isinstance(value, ArrayObject):
                value[:] = (moved(item, key) for item in value)
            elif key in ("/StructParents", "/Nums"):  # a page finds its tags by number
                return NumberObject(value + keys)
            elif key in ("/ID", "/Headers", "/Names"):  # and a cell finds its headings by name
                return renamed(value)
            return value

        self.objects = [*map(moved, self.objects)]
        first.pages["/Kids"].extend(self.pages["/Kids"])
        first.pages[NameObject("/Count")] = NumberObject(len(first.pages["/Kids"]))
        first.document["/K"].extend(self.document["/K"])
        first.owners.extend(self.owners)
        first.names.extend(self.names)
        first.tags[NameObject("/ParentTreeNextKey")] = NumberObject(first.owners[-2] + 1)

    def write(self, file: BytesIO) -> list[int]:
        """Gives the place in the file where each object starts."""
        places = []
        for number, each in enumerate(self.objects, self.after + 1):
            places.append(file.tell())
            file.write(b"%d 0 obj\n" % number)
            each.write_to_stream(file)
            file.write(b"\nendobj\n")
        return places
