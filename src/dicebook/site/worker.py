"""The process that reads the book for the preview. Python cannot unload code, so an edit to it starts a new one."""

import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any

from dicebook.book.edition import make_download, read_book
from dicebook.book.manuscript import Manuscript, Website
from dicebook.book.processes import new_process
from dicebook.document.errors import BookError
from dicebook.site.settings import PACKAGE


class Worker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._code: dict[Path, int] = {}

    def read_book(self, manuscript: Manuscript) -> Website:
        files = (path for path in PACKAGE.rglob("*") if "__pycache__" not in path.parts and path.is_file())
        if (code := {path: path.stat().st_mtime_ns for path in files}) != self._code:
            self.stop()
            if (
                self._code
            ):  # cached bytecode is dated to the second, and would hide a second edit made within one
                os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
            self._code = code
        site: Website = self._run(read_book, manuscript)
        return site

    def make_download(self, path: str) -> bytes:
        made: bytes = self._run(make_download, path)
        return made

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _run(self, function: Callable[[Any], Any], argument: object) -> Any:
        self._pool = self._pool or new_process()
        try:
            return self._pool.submit(function, argument).result()
        except BrokenProcessPool:
            self.stop()
            trial = subprocess.run([sys.executable, "-m", "dicebook", "-h"], capture_output=True, text=True)
            raise BookError(f"the Python could not be run.\n{trial.stderr}") from None
