"""What a reader downloads on first opening a page."""

import gzip
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from playwright.sync_api import Page, Route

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


def first_loads(page: Page, site: Path, home: str = _HOME) -> Iterator[tuple[str, int]]:
    """Opens each page in turn, and gives the gzipped bytes of all that a browser with an empty cache asks for."""
    fetched: set[Path] = set()

    def answer(route: Route) -> None:
        file = site / route.request.url.removeprefix(home)
        fetched.add(file)
        route.fulfill(path=file)

    page.route(f"{home}**", answer)  # which also turns the cache off
    for path in sorted(file.relative_to(site).as_posix() for file in site.rglob("index.html")):
        fetched.clear()
        page.goto(home + path)
        page.evaluate("document.fonts.ready")
        yield path.removesuffix("index.html"), sum(map(_zipped_size, fetched))


@cache
def _zipped_size(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6))
