"""Invitations, codes, and the addresses of this machine."""

import os
import re
import secrets
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr

USUAL_PORT = 7654
EVERY_ADDRESS = ("0.0.0.0", "::")
CODE = re.compile(r"[a-z0-9_-]{1,64}")
_CODE_LETTERS, _CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10  # 49 bits, with no look-alikes.
_IN_A_MESSAGE = re.compile(r"wss?://[][a-z0-9_.:/@%-]+", re.IGNORECASE)
_HOST = re.compile(r"[a-z0-9_.-]{1,253}|[0-9a-f:.]{2,45}")


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


class Invitation(NamedTuple):
    server: str
    """Such as ws://192.168.1.5:7654, with any path of a proxy."""
    code: str = ""

    def __str__(self) -> str:
        return f"{self.server}/{self.code}"

    @property
    def is_secure(self) -> bool:
        return self.server.startswith("wss:")

    @classmethod
    def at(cls, address: str, port: int, code: str = "") -> "Invitation":
        return cls(f"ws://[{address}]:{port}" if ":" in address else f"ws://{address}:{port}", code)


def read_server(text: str) -> str:
    """As typed or pasted, perhaps amid other words. A bare name gets the usual port. Raises GameError."""
    found = _IN_A_MESSAGE.search(text[:2000])
    written = (found[0] if found else text[:2000].strip()).rstrip("/.,;!?").lower()
    try:
        parts = urlsplit(written if found else f"ws://{written}")
        port, host = parts.port, parts.hostname or ""
        if (
            not _HOST.fullmatch(host)
            or parts.username is not None
            or not re.fullmatch(r"[a-z0-9_./-]*", parts.path)
        ):
            raise ValueError
        if "//" in parts.path or port == 0:
            raise ValueError
    except ValueError:
        raise GameError(
            tr("That is no invitation. One looks like {example}", example="ws://192.168.1.5:7654/k3m9x2pq7d")
        ) from None
    usual = "" if found or port else f":{USUAL_PORT}"
    return f"{parts.scheme}://{parts.netloc}{usual}{parts.path}"


def read_invitation(text: str) -> Invitation:
    """Raises GameError."""
    server, _, code = read_server(text).rpartition("/")
    if server.endswith("/") or not CODE.fullmatch(code):
        raise GameError(tr("The invitation lacks its code, which comes after the last slash."))
    return Invitation(server, code)


def confined_to() -> str | None:
    """The one address that hosting and discovery may use, if TETRIS_BIND names one. Raises GameError."""
    address = os.environ.get("TETRIS_BIND", "").strip()
    try:
        return str(ip_address(address)) if address else None
    except ValueError:
        raise GameError(f"TETRIS_BIND must be an address such as 127.0.0.1, not {address[:40]!r}") from None


def may_call(invitation: Invitation) -> bool:
    """A game that is confined to loopback stays there, whatever is typed into it."""
    return not is_loopback(os.environ.get("TETRIS_BIND", "").strip()) or is_loopback(
        urlsplit(invitation.server).hostname or ""
    )


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.partition("%")[0]).is_loopback
    except ValueError:
        return host == "localhost"


def own_addresses() -> list[str]:
    """The likeliest to be reached by a neighbour first."""
    import ifaddr

    if confined := confined_to():
        return [confined]
    found = [
        ip_address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [each for each in found if not each.is_loopback] or found
    # Home routers give 192.168; containers and tunnels mostly take the other private ranges.
    return [
        str(each) for each in sorted(usable, key=lambda each: (each.is_link_local, each.packed[0] != 192))
    ]
