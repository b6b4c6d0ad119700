"""What a reader downloads on first opening a page."""

import gzip
from pathlib import Path

from playwright.sync_api import Browser, Route

LIMIT = 200_000
# The first is Chromium without its windows and menus, and opens a page in a third of the time.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)

_HOME = "http://book.test/"  # never looked up: every request is answered from the folder


def first_loads(browser: Browser, site: Path) -> dict[str, int]:
    """For each page, the gzipped bytes of all that a browser with an empty cache asks for."""
    pages = sorted(page.relative_to(site).as_posix() for page in site.rglob("index.html"))
    return {page.removesuffix("index.html"): _first_load(browser, site, page) for page in pages}


def _first_load(browser: Browser, site: Path, path: str) -> int:
    fetched = set()

    def answer(route: Route) -> None:
        file = site / route.request.url.removeprefix(_HOME)
        fetched.add(file)
        route.fulfill(path=file)

    with browser.new_page() as page:
        page.route("**/*", answer)
        page.goto(_HOME + path)
        page.evaluate("document.fonts.ready")
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in fetched)
