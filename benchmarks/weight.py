"""What a reader downloads on first opening a page."""

import gzip
from functools import cache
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
    fetched: set[Path] = set()
    loads = {}

    def answer(route: Route) -> None:
        file = site / route.request.url.removeprefix(_HOME)
        fetched.add(file)
        route.fulfill(path=file)

    with browser.new_page() as page:
        page.route("**/*", answer)  # which also turns the cache off
        for path in sorted(file.relative_to(site).as_posix() for file in site.rglob("index.html")):
            fetched.clear()
            page.goto(_HOME + path)
            page.evaluate("document.fonts.ready")
            loads[path.removesuffix("index.html")] = sum(map(_zipped_size, fetched))
    return loads


@cache
def _zipped_size(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6))
