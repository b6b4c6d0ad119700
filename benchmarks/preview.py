"""How long a contributor waits for the preview."""

import http.client
import re
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.running import seconds, started

CHAPTERS = ("dice", "reversal", "forever", "gallery")
SHEETS = ("classroom/efron", "classroom/roll-twice")


class Waits(NamedTuple):
    chapter: float
    sheet: float
    equals_a_build: bool


def first_page(book: Path) -> float:
    start = time.perf_counter()
    with _serving(book):
        return time.perf_counter() - start


def waits(book: Path) -> Waits:
    """An edit's wait runs from saving the page to being served it, and the slowest page's counts."""
    with _serving(book) as port:
        chapter, sheet = (
            max(median(_edit(book, port, page, f"Word{turn}") for turn in "abc") for page in pages)
            for pages in (CHAPTERS, SHEETS)
        )
        seconds("mkdocs", "build", folder=book, DICEBOOK_SITE_URL=f"http://127.0.0.1:{port}/")
        reloader = re.compile(rb"<script>\s*var livereload.*?</script>", re.DOTALL)
        # The list of a build's files names its downloads, which the preview never writes.
        clean = {name: held for name, held in contents(book / "site").items() if name != ".dicebook-files"}
        equal = all(reloader.sub(b"", _fetch(port, name)) == clean[name] for name in clean)
        return Waits(chapter, sheet, equal)


def contents(site: Path) -> dict[str, bytes]:
    return {
        path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()
    }


@contextmanager
def _serving(book: Path) -> Iterator[int]:
    """The preview's port, once it has served a page."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = started("mkdocs", "serve", "-a", f"127.0.0.1:{port}", folder=book, TMPDIR=str(book.parent))
    try:
        _wait_for(port, "index.html", b"<html")
        yield port
    finally:
        server.terminate()
        server.wait()


def _edit(book: Path, port: int, page: str, word: str) -> float:
    path = book / f"docs/{page}.md"
    edited = re.sub(r"(?m)^(# .*\n+)", rf"\1{word}\n\n", path.read_text(encoding="utf-8"), count=1)
    start = time.perf_counter()
    path.write_text(edited, encoding="utf-8")
    _wait_for(port, f"{page}/index.html", word.encode())
    return time.perf_counter() - start


def _wait_for(port: int, name: str, text: bytes) -> None:
    deadline = time.monotonic() + 180
    while text not in _fetch(port, name):
        if time.monotonic() > deadline:
            sys.exit(f"The preview never showed {text.decode()} in {name}.")
        time.sleep(0.05)


def _fetch(port: int, name: str) -> bytes:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=180)
    try:
        connection.request("GET", f"/{name}")
        return connection.getresponse().read()
    except ConnectionError:
        return b""
