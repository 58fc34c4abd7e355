"""Names the reader's code, so that a report says exactly what read its evidence."""

import hashlib
from functools import cache
from importlib.resources import files


@cache
def reader_revision() -> str:
    digest = hashlib.sha256((files("groundgraph.ontology") / "spelling.py").read_bytes())
    for package in ("text", "outline", "frames", "linking", "statements"):
        for file in sorted((files("groundgraph.loaders") / package).iterdir(), key=lambda file: file.name):
            if file.is_file():
                digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
