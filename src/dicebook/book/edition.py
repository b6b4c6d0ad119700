"""The way in: read the book, and then make its downloads. Nothing heavy is loaded until it is needed."""

from collections.abc import Callable
from operator import call

from dicebook.book.manuscript import Manuscript, Website
from dicebook.book.processes import in_two_processes, tune_python
from dicebook.book.sources import read_all

_downloads: dict[str, Callable[[], bytes]] = {}


def read_book(manuscript: Manuscript) -> Website:
    tune_python()
    files = read_all(manuscript)
    from dicebook.book.assembly import assemble
    from dicebook.book.website import website

    book = assemble(manuscript, files)
    _downloads.update(book.downloads)
    return website(book)


def make_download(path: str) -> bytes:
    """One of the downloads of the book that was last read."""
    return _downloads[path]()


def made_downloads(site: Website) -> dict[str, bytes]:
    made = in_two_processes(call, [_downloads[path] for path in site.downloads], fewest=50)
    return dict(zip(site.downloads, made, strict=True))
