from io import BytesIO

import pdfplumber
import pytest
from ink import sides

from dicebook.document.nodes import Formula
from dicebook.outputs.pdf.formulas import formula, spoken
from dicebook.outputs.pdf.press import Part, pdf


def printed(latex):
    """The letters on the page, and how many strokes are drawn there."""
    made = pdf(Part("#" + formula(Formula(latex, False)), ""), paper="a4", title="A formula")
    with pdfplumber.open(BytesIO(made)) as document:
        page = document.pages[0]
        return "".join(letter["text"] for letter in page.chars), len(page.lines + page.rects + page.curves)


@pytest.mark.parametrize(
    ("command", "strokes"), [("cancel", 1), ("bcancel", 1), ("xcancel", 2), ("boxed", 1)]
)
def test_strokes_and_boxes_are_drawn(command, strokes):
    letters, plain = printed("12")
    assert printed(rf"\{command}{{12}}") == (letters, plain + strokes)


@pytest.mark.parametrize("latex", [r"\frac{7}{12}", "2^{3^4}", r"\frac{1}{1 + \frac{2}{3}}"])
def test_a_box_holds_all_of_its_formula_and_keeps_to_the_line(latex):
    boxed = formula(Formula(rf"8 = \boxed{{8 + {latex}}}", False))
    (side,) = sides(pdf(Part(f"#{boxed}", ""), paper="a4", title="A formula"))
    box = max(side.shapes, key=lambda shape: shape.height)
    outside, *inside = (letter for letter in side.letters if letter.text.isdigit() and letter.tag >= 0)
    assert all(box.bottom < each.baseline - 1 and each.top + 1 < box.top for each in inside)
    assert inside[0].baseline == pytest.approx(outside.baseline, abs=0.1)


def test_boxes_on_neighbouring_lines_stay_apart():
    boxed = formula(Formula(r"\boxed{\frac{a}{b}}", False))
    (side,) = sides(pdf(Part(f"#{boxed} \\ #{boxed}", ""), paper="a4", title="A formula"))
    upper, lower = (shape for shape in side.shapes if shape.height > 12)
    assert upper.bottom > lower.top


def test_a_phantom_is_not_read_aloud():
    assert spoken(Formula(r"1 + \phantom{24}", False)) == '"1 +"'


def test_bold_letters_and_digits_are_printed():
    assert printed(r"\mathbf{xy12}")[0].startswith("𝐱𝐲𝟏𝟐")
