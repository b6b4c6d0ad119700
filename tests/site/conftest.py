import logging
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from mkdocs.__main__ import cli as mkdocs

from dicebook.cli import main

ROOT = Path(__file__).parents[2]
CHAPTER = "---\ndice: efron\n---\n# Trial\n\nHere `= beats(A, B)`, with chance `= chance(A, B)`.\n"


def heed_ctrl_c():
    """A job started in the background ignores it, and so would every process that the job starts."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class SmallBook:
    """A checkout with the real code and settings, the first few sets and one short chapter."""

    def __init__(self, root):
        self.root = root
        shutil.copytree(ROOT / "src", root / "src")
        shutil.copytree(ROOT / "docs", root / "docs", ignore=shutil.ignore_patterns("*.md"))
        settings = re.sub(r"(?m)^nav:\n( .*\n)+", "nav:\n  - index.md\n", (ROOT / "mkdocs.yml").read_text())
        (root / "mkdocs.yml").write_text(settings)
        # Most of a one-page book's time would go on dice to print and a class set, which other tests look at.
        sets = root / "src/dicebook/core/sets.toml"
        sets.write_text(sets.read_text().partition("[van-deventer]")[0])
        self.replace("src/dicebook/book/printable_dice.py", '"efron", 30', '"efron", 1')
        self.environment = os.environ | {"PYTHONPATH": str(root / "src")}
        self.write("")

    def write(self, ending):
        """The ending starts on line 8."""
        (self.root / "docs/index.md").write_text(f"{CHAPTER}\n{ending}\n")

    def replace(self, path, old, new):
        text = (self.root / path).read_text()
        assert old in text
        (self.root / path).write_text(text.replace(old, new))

    def start(self, *command, **options):
        return subprocess.Popen(
            [sys.executable, "-m", *command],
            cwd=self.root,
            env=self.environment,
            preexec_fn=heed_ctrl_c,
            **options,
        )

    def run(self, *command):
        """The exit status and standard error."""
        process = self.start(*command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        errors = process.communicate()[1]
        return process.returncode, errors


@pytest.fixture
def run_here(book, monkeypatch, capsys):
    """As `book.run`, with no new Python to start. It has the real code and catalogue, and leaves downloads empty."""
    monkeypatch.chdir(book.root)
    monkeypatch.setattr(
        "dicebook.site.plugin.made_downloads", lambda site: dict.fromkeys(site.downloads, b"")
    )

    def run(program, *arguments):
        status = {"dicebook": main, "mkdocs": mkdocs_main}[program]([*arguments])
        return status, capsys.readouterr().err

    def mkdocs_main(arguments):
        for name in ("mkdocs", "mkdocs.commands.build"):  # which it sets up as if it were never run twice
            for setting, fresh in {"handlers": [], "filters": [], "level": 0, "propagate": True}.items():
                monkeypatch.setattr(logging.getLogger(name), setting, fresh)
        with pytest.raises(SystemExit) as ended:
            mkdocs(arguments)
        return ended.value.code

    return run


@pytest.fixture
def book(tmp_path):
    return SmallBook(tmp_path)


@pytest.fixture(scope="module")
def new_book(tmp_path_factory):
    """For a fixture whose one build several tests look at."""
    return lambda: SmallBook(tmp_path_factory.mktemp("book"))
