"""What is wrong with a page, in both themes, for a reader who needs it to be accessible."""

from importlib.resources import files
from pathlib import Path

from browser.tabs import call

THEMES = {"light": "default", "dark": "slate"}

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8")
_AUDIT = Path(__file__).with_suffix(".js").read_text("utf-8")
_passed = []


def faults(page):
    """A theme is one attribute of the body. It is slow to change, so the page's present one goes first."""
    if not page.evaluate("!!window.axe"):
        page.evaluate(AXE)
    present, found = page.evaluate("document.body.dataset.mdColorScheme"), []
    for theme in sorted(THEMES, key=lambda theme: THEMES[theme] != present):
        audit = call(page, _AUDIT, {"scheme": THEMES[theme], "passed": _passed})
        _passed.extend(audit["passed"])
        found += [f"{theme}: {fault}" for fault in audit["faults"]]
    return found
