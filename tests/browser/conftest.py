"""A real Chromium, and the built book served under a sub-path."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from browser.tabs import BLANK, PHONE, SharedTab, Tab
from playwright.sync_api import sync_playwright

from benchmarks.weight import BROWSERS
from dicebook.outputs.web.scripts import joined

DOCS = Path(__file__).parents[2] / "docs"
NO_BROWSER = (
    "the browser tests need Chromium or Chrome on PATH: `sudo apt install chromium-headless-shell` on Debian; "
    "elsewhere, install Chrome and put a link to it called `chrome` in a folder on PATH"
)
SUB_PATH = "/shelf/dicebook/"
FLAGS = (
    "--font-render-hinting=none",  # the headless shell would round each letter to whole pixels, which a phone does not
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # a request for another host is never sent
    "--js-flags=--no-turbofan --no-maglev",  # a page is closed before optimising its scripts could pay
    "--enable-features=RenderDocument:level/subframe",  # a tab keeps its frame, and opens a page an eighth sooner
)


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


class UnderSubPath(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path == SUB_PATH + BLANK:
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
        elif self.path.startswith(SUB_PATH):
            self.path = self.path.removeprefix(SUB_PATH[:-1])
            super().do_GET()
        else:
            self.send_error(404)

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")  # so that a tab parses each script and style once
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address(site):
    """Where the book's home page is served."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(UnderSubPath, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.fixture
def tabs():
    """Those that a test opened. It fails if one logs an error or asks for anything outside the book."""
    opened = []
    yield opened
    problems = []
    for tab in opened:
        tab.close()
        problems += tab.problems
        tab.problems.clear()
    assert problems == []


@pytest.fixture
def new_page(browser, tabs):
    """Opens an address in a tab of its own, with any of Playwright's context options."""

    def open_page(home, path="", **options):
        tabs.append(Tab(browser, home, **options))
        tabs[-1].page.goto(home + path)
        return tabs[-1].page

    return open_page


@pytest.fixture(scope="session")
def shared_tab(browser, address):
    return SharedTab(browser, address)


@pytest.fixture
def visit(new_page, address, tabs, shared_tab):
    """Opens a page of the built book, such as `visit("lab/")`. A test that adds to its tab needs `new_page`."""

    def open_page(path="", viewport=PHONE, color_scheme="light", **options):
        if options or shared_tab in tabs:
            return new_page(address, path, viewport=viewport, color_scheme=color_scheme, **options)
        tabs.append(shared_tab)
        return shared_tab.open(path, viewport, color_scheme)

    return open_page


@pytest.fixture(scope="session")
def scripts(browser):
    """Gives a blank page on which `Dicebook` has the given names, with no need to build the book."""
    sources = {path.relative_to(DOCS).as_posix(): path.read_text("utf-8") for path in DOCS.glob("js/**/*.js")}
    page = browser.new_page()

    def load(*names):
        page.goto("about:blank")
        page.add_script_tag(content=joined(sources, names))
        return page

    return load
