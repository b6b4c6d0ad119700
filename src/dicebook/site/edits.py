"""Showing an edit to a page's words without a rebuild, in which MkDocs would render every page again."""

from dataclasses import replace
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, get_files

from dicebook.book.manuscript import Website
from dicebook.site.settings import manuscript


def surroundings(config: MkDocsConfig) -> dict[Path, int]:
    """Which pages there are, and when mkdocs.yml and each of the book's other files were last saved."""
    paths = [Path(config.docs_dir, path) for path in manuscript(config, get_files(config)).paths]
    return {
        path: 0 if path.suffix == ".md" else path.stat().st_mtime_ns
        for path in (Path(config.config_file_path), *paths)
    }


def swap_words(old: Website, new: Website, built: Files) -> bool:
    """Put the new words into the built files. False, with nothing done, if the change is of another kind."""
    if old == new or _frame(old) != _frame(new):
        return False
    for file in built:
        path, written = file.src_uri, Path(file.abs_dest_path)
        if path in new.pages and new.pages[path].html != old.pages[path].html:
            stale, fresh = (site.pages[path].html.encode() for site in (old, new))
            written.write_bytes(written.read_bytes().replace(stale, fresh, 1))
        elif new.assets.get(path) != old.assets.get(path):
            written.write_bytes(new.assets[path].encode())
    return True


def _frame(site: Website) -> Website:
    """All that the menu, the titles and the contents lists are made from, and the name of every file."""
    pages = {path: replace(page, html="", markdown="") for path, page in site.pages.items()}
    return replace(site, pages=pages, assets=dict.fromkeys(site.assets, ""), warnings=())
