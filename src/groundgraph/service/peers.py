"""Which user of this machine holds the other end of a connection, by Linux's tables of sockets."""

import struct
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from pathlib import Path

_TABLES = Path("/proc/net")
# Linux shows this one ID for all users from outside the reader's user namespace.
_NOBODY = 65534

Address = tuple[str, int]


def peer_user(client: Address | None, server: Address | None) -> int | None:
    """The ID of the user who owns the client's socket, or None if that cannot be told."""
    if not client or not server:
        return None
    # An IPv6 socket can reach an IPv4 address too, as Java's do.
    for table in ("tcp6",) if ":" in client[0] else ("tcp", "tcp6"):
        ends = f" {_as_listed(client, table)} {_as_listed(server, table)} "
        with suppress(OSError), (_TABLES / table).open(encoding="ascii") as rows:
            for fields in (row.split() for row in rows if ends in row):
                user, inode = int(fields[7]), int(fields[9])
                # A socket that its client has closed has no inode, and may be listed as root's.
                if inode and user != _NOBODY:
                    return user
    return None


def _as_listed(address: Address, table: str) -> str:
    host = ip_address(address[0])
    if table == "tcp6" and host.version == 4:
        host = IPv6Address(f"::ffff:{host}")
    words = "".join(f"{word:08X}" for (word,) in struct.iter_unpack("=I", host.packed))
    return f"{words}:{address[1]:04X}"
