"""What the preview adds to MkDocs' server: a page for a mistake, a closer watch, and downloads when asked for."""

import logging
import traceback
from collections.abc import Callable, Iterable
from html import escape
from mimetypes import guess_type
from pathlib import Path
from typing import Any

from mkdocs.exceptions import BuildError, MkDocsException
from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserver

from dicebook.document.errors import BookError

_PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>The build stopped</title></head>
<body style="font: 1.1rem/1.5 sans-serif; max-width: 44rem; margin: 3rem auto; padding: 0 1rem">
<h1>The build stopped</h1><pre style="white-space: pre-wrap">{}</pre>
<p>Mend it and save, and this page will come back by itself.</p></body></html>"""


def show_mistake(error: BaseException, pages: list[Path]) -> None:
    """Put the message in place of every page. Left alone, MkDocs would hang every request until it was mended."""
    is_explained = isinstance(error, MkDocsException | BookError)
    message = str(error) if is_explained else "".join(traceback.format_exception(error))
    if not isinstance(error, BuildError):  # which MkDocs has logged already
        logging.getLogger("mkdocs").error(message)
    for page in pages:
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(_PAGE.format(escape(message)), encoding="utf-8")


def watch_closely(server: LiveReloadServer, *watched: str) -> None:
    """MkDocs looks for changes twice a second, which is longer than most edits take to show."""
    for path in watched:
        server.unwatch(path)
    server.observer.start()  # it goes on watching the rest, at its own pace
    server.observer = PollingObserver(timeout=0.15)
    for path in watched:
        server.watch(path)


def serve_downloads(server: LiveReloadServer, download: Callable[[str], bytes | None]) -> None:
    def application(environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace").removeprefix(server.mount_path)
        if (content := download(path)) is None:
            return server.serve_request(environ, start_response)
        start_response("200 OK", [("Content-Type", guess_type(path)[0] or "application/octet-stream")])
        return [content]

    server.set_app(application)
