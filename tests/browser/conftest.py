"""A real Chromium, and the built book served under a sub-path."""

import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.weight import BROWSERS
from dicebook.outputs.web.scripts import joined

DOCS = Path(__file__).parents[2] / "docs"
NO_BROWSER = (
    "the browser tests need Chromium or Chrome on PATH: `sudo apt install chromium-headless-shell` on Debian; "
    "elsewhere, install Chrome and put a link to it called `chrome` in a folder on PATH"
)
SUB_PATH = "/shelf/dicebook/"
PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright:
        # The headless shell would round each letter to whole pixels, which a phone does not.
        yield playwright.chromium.launch(executable_path=path, args=["--font-render-hinting=none"])


class UnderSubPath(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith(SUB_PATH):
            self.path = self.path.removeprefix(SUB_PATH[:-1])
            super().do_GET()
        else:
            self.send_error(404)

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
def new_page(browser):
    """Opens an address on a phone, with any of Playwright's context options.

    The test fails if a page logs an error or asks for anything outside `home`. Such a request is never sent.
    """
    contexts, problems = [], []

    def refuse(route):
        problems.append(f"request to {route.request.url}")
        route.abort()

    def open_page(home, path="", **options):
        contexts.append(browser.new_context(**{"viewport": PHONE, "reduced_motion": "reduce"} | options))
        contexts[-1].route(re.compile(f"^(?!{re.escape(home)})"), refuse)
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.goto(home + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def visit(new_page, address):
    """Opens a page of the built book, such as `visit("lab/")`."""
    return partial(new_page, address)


@pytest.fixture
def scripts(browser):
    """Gives a blank page on which `Dicebook` has the given names, with no need to build the book."""
    sources = {path.relative_to(DOCS).as_posix(): path.read_text("utf-8") for path in DOCS.glob("js/**/*.js")}
    page = browser.new_page()

    def load(*names):
        page.add_script_tag(content=joined(sources, names))
        return page

    yield load
    page.close()
