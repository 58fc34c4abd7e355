"""A stamp records what a row held when it was exported.

An import then takes only what the curator changed. Without it, a workbook exported before an upgrade
would bring back each wrong alias that we have removed since. It holds digests and no text, so that
find-and-replace in the spreadsheet cannot edit it along with the row.
"""

import hashlib
import re
from dataclasses import dataclass

from groundgraph.ontology.columns import Fact, facts
from groundgraph.ontology.tables import Row

_DIGEST = 6
_STAMP = re.compile(rf"x([0-9a-f]{{8}})x((?:[0-9a-f]{{{_DIGEST}}})+)")


def _digest(*parts: str) -> str:
    return hashlib.blake2s("\n".join(parts).encode(), digest_size=_DIGEST // 2).hexdigest()


def fact_digest(fact: Fact) -> str:
    return _digest(*fact)


def digests_in(text: str) -> list[str]:
    return re.findall("." * _DIGEST, text)


def write_stamp(export: str, name: str, row: Row) -> str:
    return f"x{export}x{_digest(name)}{''.join(map(fact_digest, facts(row)))}"


@dataclass(frozen=True, slots=True)
class Stamp:
    export: str
    _digests: list[str]

    @classmethod
    def read(cls, text: str) -> "Stamp | None":
        found = _STAMP.fullmatch(text.lower())
        return cls(found[1], digests_in(found[2])) if found else None

    def is_of(self, name: str) -> bool:
        """False in a row that was copied from another."""
        return self._digests[0] == _digest(name)

    def had(self, fact: Fact) -> bool:
        return fact_digest(fact) in self._digests[1:]
