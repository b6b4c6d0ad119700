"""The lowest versions that pyproject.toml allows really do make the book."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.outside
@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="some have wheels only for the lowest Python")
def test_they_make_every_file_of_the_book(site, tmp_path):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "lowest")}
        done = subprocess.run([sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    lowest = [re.sub(r">=([\d.]+).*", r"==\1", each) for each in allowed]
    assert all("==" in each for each in lowest)
    python("-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path / "lowest", *lowest)
    assert python("-c", "import matplotlib; print(matplotlib.__file__)").startswith(str(tmp_path))
    python("-m", "dicebook", "build", "--out", tmp_path / "book")
    assert pages_and_downloads(tmp_path / "book") == pages_and_downloads(site)


def pages_and_downloads(site):
    """The theme's own files are named after their version."""
    return {path.relative_to(site) for path in site.rglob("*") if path.suffix in (".html", ".pdf", ".docx")}
