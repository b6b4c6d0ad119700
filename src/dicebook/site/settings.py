"""What mkdocs.yml says about the book."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel

from dicebook.authoring.markdown_tree import DIALECT
from dicebook.book.manuscript import Manuscript, Website
from dicebook.document.errors import BookError

PACKAGE = Path(__file__).parent.parent
TEMPLATES = Path(__file__).with_name("templates")


def settings_file() -> Path:
    """The checkout's book inside a checkout, and the packaged book elsewhere."""
    here = Path.cwd()
    checkouts = [folder for folder in (here, *here.parents) if (folder / "src/dicebook").is_dir()]
    # The last place is for an editable install, whose package has no copy of the book.
    places = (folder / "mkdocs.yml" for folder in (*checkouts, PACKAGE / "_book", PACKAGE.parent.parent))
    return next(place for place in places if place.is_file())


def manuscript(config: MkDocsConfig, files: Files) -> Manuscript:
    """An editor's backup or lock file is excluded by mkdocs.yml, and so is never read."""
    own = (file for file in files if file.src_dir == config.docs_dir)
    return Manuscript(
        folder=Path(config.docs_dir),
        paths=tuple(file.src_uri for file in own if file.inclusion is not InclusionLevel.EXCLUDED),
        contents=dict(_listed(config.nav or [], "")),
        numbered_parts=tuple(config.extra.get("numbered_parts", ())),
        address=config.site_url or "",
        directory_urls=config.use_directory_urls,
        strict=config.extra.get("unchecked_statements") == "error",
    )


def _listed(entry: Any, part: str) -> Iterator[tuple[str, str]]:
    match entry:
        case str() if not urlsplit(entry).scheme:
            yield entry, part
        case list():
            for item in entry:
                yield from _listed(item, part)
        case dict():
            for title, item in entry.items():
                yield from _listed(item, part if isinstance(item, str) else title)


def check_settings(config: MkDocsConfig, book: Manuscript, site: Website) -> list[str]:
    """Stop at an entry in the contents that is no page. Warn of a page with no entry, and an idle extension."""
    for path in book.contents:
        if path not in (*site.pages, *site.downloads, *book.paths):
            text = Path(config.config_file_path).read_text(encoding="utf-8")
            line = text.count("\n", 0, max(0, text.find(path), text.find(f"- {path.split()[-1]}"))) + 1
            advice = "Correct the name, and line it up with the others."
            raise BookError(f"mkdocs.yml:{line}: there is no docs/{path}. {advice}")
    idle = [
        f"mkdocs.yml: the extension {name} does nothing, since a page may use only what reference/words.md lists."
        for name in config.markdown_extensions
        if name not in (*DIALECT, "toc", "fenced_code")
    ]
    return idle + [
        f"docs/{path} is built, but is not in the contents. Add it under nav in mkdocs.yml."
        for path in book.paths
        if path in site.pages and config.nav and path not in book.contents
        if not (config.not_in_nav and config.not_in_nav.match_file(path))
    ]
