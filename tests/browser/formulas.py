"""Formulas that each browser has to draw, put in the place of a page's heading."""

from xml.etree.ElementTree import tostring

from dicebook.document.maths import parsed

MARKED = [rf"\{command}{{12}}" for command in ("mathrm", "mathbf", "cancel", "bcancel", "xcancel", "boxed")]

SHOW = """(formula) => {
  const heading = document.querySelector("h1");
  heading.innerHTML = formula;
  heading.offsetWidth; // which starts its fonts loading
  const edges = (part) => part.getBoundingClientRect().toJSON();
  return document.fonts.ready.then(() => [...heading.querySelectorAll("mi, mn, mo")].map(edges));
}"""


def mathml(latex):
    return tostring(parsed(latex, False), "unicode")
