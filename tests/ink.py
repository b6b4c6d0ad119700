"""The letters and shapes on a PDF's pages. It knows less than pdfplumber, and is ten times as quick.

Lengths are in points, up and across from the bottom left.
"""

from ctypes import c_double, c_float, c_int, c_uint, create_string_buffer
from itertools import groupby, pairwise
from math import hypot
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw as pdfium

MM = 72 / 25.4


class Letter(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    is_upright: bool
    tag: int  # shared by all of one drawing, and -1 in a running head or a footer
    font: str
    colour: tuple[int, int, int]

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
    points: int
    is_filled: bool

    @property
    def is_rounded(self):
        return self.points > 12

    @property
    def size(self):
        """In millimetres."""
        return round(self.width / MM, 1), round(self.height / MM, 1)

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
    def squares(self):
        return [shape for shape in self.shapes if shape.is_filled and shape.size[0] == shape.size[1]]

    def words_in(self, square):
        inside = [
            letter
            for letter in self.letters
            if square.left < letter.left < square.right and square.bottom < letter.baseline < square.top
        ]
        return tuple(map(spelt, words_of(sorted(inside, key=lambda letter: -round(letter.baseline)))))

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
    words = text.get_text_range().replace("\ufffe", "-")  # pdfium's mark for a hyphen that ends a line
    boxes = _boxes(page.raw)
    shapes, pictures = boxes[pdfium.FPDF_PAGEOBJ_PATH], boxes[pdfium.FPDF_PAGEOBJ_IMAGE]
    return Side(number, *page.get_size(), list(_letters(text)), shapes, pictures, words)


def _letters(text):
    x, y, box, runs = c_double(), c_double(), pdfium.FS_RECTF(), {}
    for place in range(text.count_chars()):
        letter = chr(pdfium.FPDFText_GetUnicode(text.raw, place)).replace("\x02", "-")
        if "\ud800" <= letter < "\udc00":  # half of a formula's letter
            letter = text.get_text_range(place, 2)
        if letter.isspace() or "\udc00" <= letter < "\ue000":
            continue
        run = pdfium.FPDFText_GetTextObject(text.raw, place)
        if (address := bytes(run)) not in runs:
            runs[address] = _type_of(run)
        lean, *setting = runs[address]
        pdfium.FPDFText_GetCharOrigin(text.raw, place, x, y)
        pdfium.FPDFText_GetLooseCharBox(text.raw, place, box)
        slant = lean and lean * (box.top - box.bottom) / 2  # which widens the box
        yield Letter(letter, box.left + slant, box.right - slant, y.value, *setting)


def _type_of(run):
    """How far its letters lean, and all that they share."""
    turn, size, font = pdfium.FS_MATRIX(), c_float(), create_string_buffer(99)
    colour = [c_uint() for _ in "RGBA"]
    pdfium.FPDFPageObj_GetMatrix(run, turn)
    pdfium.FPDFTextObj_GetFontSize(run, size)
    pdfium.FPDFFont_GetBaseFontName(pdfium.FPDFTextObj_GetFont(run), font, len(font))
    pdfium.FPDFPageObj_GetFillColor(run, *colour)
    is_upright = turn.b == 0
    return (
        abs(turn.c / turn.d) if is_upright else 0,
        size.value * hypot(turn.a, turn.b),
        is_upright,
        pdfium.FPDFPageObj_GetMarkedContentID(run),
        font.value.decode(),
        tuple(part.value for part in colour[:3]),
    )


def _boxes(page):
    """By kind."""
    found, edges = {pdfium.FPDF_PAGEOBJ_PATH: [], pdfium.FPDF_PAGEOBJ_IMAGE: []}, [c_float() for _ in "LBRT"]
    for place in range(pdfium.FPDFPage_CountObjects(page)):
        each = pdfium.FPDFPage_GetObject(page, place)
        if (kind := pdfium.FPDFPageObj_GetType(each)) in found:
            pdfium.FPDFPageObj_GetBounds(each, *edges)
            tag, points = pdfium.FPDFPageObj_GetMarkedContentID(each), pdfium.FPDFPath_CountSegments(each)
            pdfium.FPDFPath_GetDrawMode(each, fill := c_int(), c_int())
            found[kind].append(Shape(*(edge.value for edge in edges), tag, points, bool(fill.value)))
    return found


def _are_apart(letter, after):
    return abs(after.left - letter.right) > letter.size / 8 or abs(after.baseline - letter.baseline) > 3


def _is_solid(letter):
    return letter.is_upright and letter.text.isalnum()


def _middle(letter):
    """Bottom, top, left and right of the part that surely has ink, since neighbours' boxes may touch."""
    margin = (letter.right - letter.left) / 4
    return letter.baseline, letter.baseline + 0.6 * letter.size, letter.left + margin, letter.right - margin
