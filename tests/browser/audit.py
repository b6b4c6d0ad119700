"""What is wrong with a page, in both themes, for a reader who needs it to be accessible."""

from importlib.resources import files
from pathlib import Path

from browser.tabs import call

THEMES = {"light": "default", "dark": "slate"}

_AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8")
_AUDIT = Path(__file__).with_suffix(".js").read_text("utf-8")
_passed = []


def faults(page):
    """A theme is one attribute of the body and changes only colours, so the dark one needs only the rules on colour."""
    if not page.evaluate("!!window.axe"):
        page.add_script_tag(content=_AXE)
    found = []
    for theme, scheme in THEMES.items():
        audit = call(page, _AUDIT, {"scheme": scheme, "colourOnly": theme == "dark", "passed": _passed})
        _passed.extend(audit["passed"])
        found += [f"{theme}: {fault}" for fault in audit["faults"]]
    return found
