"""Formulas that each browser has to draw, put in the place of a page's heading."""

from xml.etree.ElementTree import tostring

from dicebook.document.maths import parsed

_MARKS = "mathrm mathbf cancel bcancel xcancel sout boxed bar underline overbrace underbrace"
MARKED = [rf"\{command}{{12}}" for command in _MARKS.split()]
SPANNING = [rf"\{command}{{142857}}" for command in ("overline", "underline", "overbrace", "underbrace")]

SHOW = """(formula) => {
  const heading = document.querySelector("h1");
  heading.innerHTML = formula;
  heading.offsetWidth; // which starts its fonts loading
  const edges = (part) => part.getBoundingClientRect().toJSON();
  return document.fonts.ready.then(() => [...heading.querySelectorAll("mi, mn, mo")].map(edges));
}"""


def longest_stroke(picture):
    """The most dark pixels side by side, in a picture of dark on light."""
    dark = picture.convert("L").point(lambda shade: shade < 200).tobytes()
    rows = (dark[start : start + picture.width] for start in range(0, len(dark), picture.width))
    return max(len(stroke) for row in rows for stroke in row.split(b"\0"))


def mathml(latex):
    return tostring(parsed(latex, False), "unicode")
