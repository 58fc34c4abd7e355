"""Reports quote what people said of their health, so only their owner may read the files that hold them."""

import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Literal


def open_private(path: str | Path, mode: Literal["wb", "xb", "a+b"]) -> BinaryIO:
    """A file that is added to keeps the mode that its owner gave it."""
    return open(path, mode, opener=_opener)


def write_private(path: str | Path, data: bytes, mode: Literal["wb", "xb"] = "wb") -> None:
    with open_private(path, mode) as file:
        file.write(data)


def _opener(path: str, flags: int) -> int:
    descriptor = os.open(path, flags, 0o600)
    status = os.fstat(descriptor)
    if stat.S_ISREG(status.st_mode) and not status.st_size:
        with suppress(PermissionError):  # It is someone else's file, or on a disk that has no modes.
            os.fchmod(descriptor, 0o600)
    return descriptor
