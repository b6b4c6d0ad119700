"""One picture a file. Each returns a `Picture`: clean SVG, with its caption and description."""

import os

# Jupyter names a backend that only its own environment has, and matplotlib then refuses to load. We need none.
os.environ.pop("MPLBACKEND", None)
