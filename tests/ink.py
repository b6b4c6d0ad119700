"""The letters and shapes on a PDF's pages. It knows less than pdfplumber, and is ten times as quick.

Lengths are in points, up and across from the bottom left.
"""

from ctypes import c_double
from itertools import groupby, pairwise
from math import hypot
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw as pdfium

MM = 72 / 25.4


class Letter(NamedTuple):
    text: str
    size: float
    left: float
    right: float
    baseline: float
    is_upright: bool
    tag: int  # shared by all of one drawing, and -1 in a running head or a footer

    @property
    def bottom(self):
        return self.baseline - self.size / 4

    @property
    def top(self):
        return self.baseline + 3 * self.size / 4


class Shape(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    tag: int
    is_rounded: bool

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.top - self.bottom


class Side(NamedTuple):
    number: int
    width: float
    height: float
    letters: list[Letter]
    shapes: list[Shape]
    pictures: list[Shape]
    words: str

    @property
    def text(self):
        """In the order that it was written, with no spaces."""
        return spelt(self.letters)

    @property
    def outside_the_ring(self):
        """The letters but for those of the ring of arrows, which is the one drawing with round corners in it."""
        ring = {shape.tag for shape in self.shapes if shape.is_rounded} - {-1}
        return [letter for letter in self.letters if letter.tag not in ring]

    @property
    def lines(self):
        """The upright letters of each baseline, down the page."""
        upright = [letter for letter in self.letters if letter.is_upright]
        upright.sort(key=lambda letter: (-round(letter.baseline), letter.left))
        return [[*line] for _, line in groupby(upright, lambda letter: round(letter.baseline))]

    @property
    def collisions(self):
        """Each pair of letters or figures of which one is printed over the other."""
        marks = sorted((_middle(letter), letter.text) for letter in self.letters if _is_solid(letter))
        found = []
        for place, ((_, top, left, right), text) in enumerate(marks):
            for (bottom, _, other_left, other_right), other in marks[place + 1 :]:
                if bottom >= top:
                    break
                if left < other_right and other_left < right:
                    found.append((self.number, text, other))
        return found


def spelt(letters):
    return "".join(letter.text for letter in letters)


def words_of(letters):
    """Each run of letters that has no gap in it."""
    words = []
    for before, letter in pairwise([None, *letters]):
        if not before or _are_apart(before, letter):
            words.append([])
        words[-1].append(letter)
    return words


def sides(pdf):
    """`pdf` is a path, or bytes."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [_side(number, page) for number, page in enumerate(document, 1)]


def _side(number, page):
    text = page.get_textpage()
    shapes, pictures = (_boxes(page, kind) for kind in (pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE))
    words = text.get_text_range().replace("\ufffe", "-")  # pdfium's mark for a hyphen that ends a line
    return Side(number, *page.get_size(), list(_letters(text)), shapes, pictures, words)


def _letters(text):
    x, y, box, turn = c_double(), c_double(), pdfium.FS_RECTF(), pdfium.FS_MATRIX()
    for place in range(text.count_chars()):
        letter = chr(pdfium.FPDFText_GetUnicode(text.raw, place)).replace("\x02", "-")
        if "\ud800" <= letter < "\udc00":  # half of a formula's letter
            letter = text.get_text_range(place, 2)
        if not letter.isspace() and not "\udc00" <= letter < "\ue000":
            pdfium.FPDFText_GetCharOrigin(text.raw, place, x, y)
            pdfium.FPDFText_GetLooseCharBox(text.raw, place, box)
            pdfium.FPDFText_GetMatrix(text.raw, place, turn)
            size = pdfium.FPDFText_GetFontSize(text.raw, place) * hypot(turn.a, turn.b)
            is_upright = turn.b == 0
            slant = abs(turn.c / turn.d) * (box.top - box.bottom) if is_upright else 0  # which widens the box
            tag = pdfium.FPDFPageObj_GetMarkedContentID(pdfium.FPDFText_GetTextObject(text.raw, place))
            yield Letter(letter, size, box.left + slant / 2, box.right - slant / 2, y.value, is_upright, tag)


def _boxes(page, kind):
    return [
        Shape(
            *each.get_bounds(),
            tag=pdfium.FPDFPageObj_GetMarkedContentID(each.raw),
            is_rounded=pdfium.FPDFPath_CountSegments(each.raw) > 12,
        )
        for each in page.get_objects([kind], max_depth=1)
    ]


def _are_apart(letter, after):
    return abs(after.left - letter.right) > letter.size / 8 or abs(after.baseline - letter.baseline) > 3


def _is_solid(letter):
    return letter.is_upright and letter.text.isalnum()


def _middle(letter):
    """Bottom, top, left and right of the part that surely has ink, since neighbours' boxes may touch."""
    margin = (letter.right - letter.left) / 4
    return letter.baseline, letter.baseline + 0.6 * letter.size, letter.left + margin, letter.right - margin
