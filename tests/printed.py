"""What the tests of the command's PDFs share with those of the lab's. Pages are as pdfplumber gives them."""

from unicodedata import normalize

from dicebook.core.reading.setfile import parse_set

_FACES = ["2 2 4 4 9 9", "1 1 6 6 8 8", "3 3 5 5 7 7", "d6", "0 0 0 9 9 9", "4 4 4 4 4 4", "1 1 1 8 8 8"]


def named(*names, title=""):
    """The first three go round in a circle, each beating the next by 20 to 16."""
    return parse_set("\n".join([title, *map(": ".join, zip(names, _FACES, strict=False))]))


STUDENTS = named("Student 1", "Student 2", "Student 3")
WIDE_NAMES = named(*(f"{'W' * 13}{place}" for place in range(7)), title="W" * 60)
BROAD_NAMES = [
    ("WWWWWWWWW1", "WWWWWWWWW2", "mmmmmmmm"),
    ("MAMMOTHS", "GOODNOON", "ШИШКИЩЮЖ"),
    ("WOW", "МЫШ", "ΘΩΦ"),
]
HEBREW_AND_ARABIC = named("אדום", "כחול", "وردي")


def read_forwards():
    """Parts of the key for HEBREW_AND_ARABIC, from left to right. Only the letters of each name run backwards."""
    first, second, third = (name[::-1] for name in HEBREW_AND_ARABIC)
    return [
        f"{first}→{second}→{third}→{first}",
        f"{second}beats{third}by20to16",
        f"Against{first}:{third}",
        f"{third}:3,3,5,5,7,7",
        f"{first}:30÷6",
    ]


def as_drawn(pages):
    """Each line from left to right, with no spaces."""
    return "".join(normalize("NFKC", "".join(page.extract_text(y_tolerance=5) for page in pages)).split())
