"""Names plain data by its content. Stores and caches keep these names, so they must never change."""

import hashlib
import json
from collections.abc import Mapping


def digest_of(value: object, length: int = 64) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def passage_key(parts: Mapping[str, str]) -> str:
    """Names a passage by its texts. White space at their ends moves no offset, and does not count."""
    return digest_of([(key, text.rstrip()) for key, text in parts.items()], 32)
