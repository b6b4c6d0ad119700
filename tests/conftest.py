import gc
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

import pytest
from filelock import FileLock

from dicebook.cli import main

ROOT = Path(__file__).parent.parent


def pytest_configure():
    """Reading PDFs back makes millions of small objects, and sweeping them often is slow."""
    gc.set_threshold(100_000)


def built(out):
    command = [sys.executable, "-m", "dicebook", "build", "--out", out]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """`once(name, make)` gives a path that `make(path)` has filled, in just one of the run's processes."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def made(name, make):
        out, done = shared / "once" / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                out.parent.mkdir(exist_ok=True)
                make(out)
                done.touch()
        return out

    return made


@pytest.fixture(scope="session")
def site(once):
    """The built book. Set DICEBOOK_TEST_SITE to reuse one while working on a test."""
    if ready := os.environ.get("DICEBOOK_TEST_SITE"):
        return Path(ready).resolve()
    return once("site", built)


@pytest.fixture(scope="session")
def offline_site(once, site):
    """Its downloads are the same as the other copy's, so they are not made again."""

    def copied(website):
        return {path: (site / path).read_bytes() for path in website.downloads}

    def build(out):
        with chdir(ROOT), patch("dicebook.site.plugin.made_downloads", copied):
            assert main(["build", "--offline", "--out", str(out)]) == 0

    return once("offline", build)
