"""Reading the PDF of the whole book back."""

from io import BytesIO

import pdfplumber
from ink import sides, spelt, words_of
from pdfminer.pdftypes import resolve1

MEASURE, DEPTH = 138 * 72 / 25.4, 234 * 72 / 25.4


class Bound:
    """Pages count from 1. `links` has each link's page, its words, and the page or address that it leads to."""

    def __init__(self, data):
        with pdfplumber.open(BytesIO(data)) as document:
            self._document = document.doc
            self._numbers = {page.page_obj.pageid: page.page_number for page in document.pages}
            self.is_tagged = "StructTreeRoot" in document.doc.catalog
            self.bookmarks = [
                (level, _tidy(title), self._page(place))
                for level, title, place, *_ in document.doc.get_outlines()
            ]
            inked = sides(data)
            self.links = [
                (side.number, _under(link, side), self._target(link))
                for side, page in zip(inked, document.pages, strict=True)
                for link in page.annots
            ]
        self.pages = {side.number: _tidy(side.words) for side in inked}
        self.past_margins = [(side.number, mark) for side in inked for mark in _outside(side)]
        self.images = sum(len(side.pictures) for side in inked)
        self.text = " ".join(self.pages.values())

    def page_with(self, words):
        (found,) = (number for number, text in self.pages.items() if words in text)
        return found

    def start_of(self, title):
        return next(page for level, name, page in self.bookmarks if level == 1 and name == title)

    def _target(self, link):
        return link["uri"] or self._page(link["data"].get("Dest") or link["data"]["A"]["D"])

    def _page(self, place):
        place = resolve1(place)
        if isinstance(place, bytes):
            place = resolve1(self._document.get_dest(place))
        return self._numbers[resolve1(place["D"] if isinstance(place, dict) else place)[0].objid]


def _tidy(text):
    return " ".join(text.replace("\N{ZERO WIDTH SPACE}", "").split())


def _under(link, side):
    """A link that runs over a line's end has four corners for each line."""
    corners = link["data"].get("QuadPoints")
    runs = (
        [corners[start : start + 8] for start in range(0, len(corners), 8)]
        if corners
        else [link["data"]["Rect"]]
    )
    boxes = [(min(run[::2]), max(run[::2]), min(run[1::2]), max(run[1::2])) for run in runs]
    letters = [
        letter
        for left, right, bottom, top in boxes
        for letter in side.letters
        if left < (letter.left + letter.right) / 2 < right and bottom < (letter.bottom + letter.top) / 2 < top
    ]
    return " ".join(map(spelt, words_of(letters)))


def _outside(side):
    """Punctuation hangs a little into the margin. Above and below are only the running head and the page's number."""
    across, down = (side.width - MEASURE) / 2 - 4, (side.height - DEPTH) / 2 - 8
    for mark in (*side.letters, *side.pictures):
        is_beside = mark.left < across or mark.right > side.width - across
        is_beyond = mark.bottom < down or mark.top > side.height - down
        if is_beside or (is_beyond and (mark.tag >= 0 or mark in side.pictures)):
            yield mark
