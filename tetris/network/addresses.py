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
_UNAMBIGUOUS_LETTERS, _CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10  # A code has 49 bits.
_URL = re.compile(r"wss?://[][a-z0-9_.:/@%-]+", re.IGNORECASE)
_HOST_AND_PORT = re.compile(r"([a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]+)?")


def new_code() -> str:
    return "".join(secrets.choice(_UNAMBIGUOUS_LETTERS) for _ in range(_CODE_LENGTH))


class Invitation(NamedTuple):
    """An invitation names a server and the code of a room on it."""

    server: str
    """This is a URL such as ws://192.168.1.5:7654. Behind a proxy it may have a path."""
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
    """Find a server's URL in typed or pasted text, or raise GameError. A bare name gets the usual port."""
    found = _URL.search(text[:2000])
    written = (found[0] if found else text[:2000].strip()).rstrip("/.,;!?").lower()
    try:
        parts = urlsplit(written if found else f"ws://{written}")
        port = parts.port
        is_plain_path = re.fullmatch(r"[a-z0-9_./-]*", parts.path) and "//" not in parts.path
        if not _HOST_AND_PORT.fullmatch(parts.netloc) or not is_plain_path or port == 0:
            raise ValueError
    except ValueError:
        raise GameError(
            tr("That is no invitation. One looks like {example}", example="ws://192.168.1.5:7654/k3m9x2pq7d")
        ) from None
    usual = "" if found or port else f":{USUAL_PORT}"
    return f"{parts.scheme}://{parts.netloc}{usual}{parts.path}"


def read_invitation(text: str) -> Invitation:
    """Find an invitation in typed or pasted text, or raise GameError."""
    server, _, code = read_server(text).rpartition("/")
    if server.endswith("/") or not CODE.fullmatch(code):
        raise GameError(tr("The invitation lacks its code, which comes after the last slash."))
    return Invitation(server, code)


def bind_address() -> str | None:
    """Return the only address that hosting and discovery may use, if TETRIS_BIND is set. Raises GameError."""
    address = os.environ.get("TETRIS_BIND", "").strip()
    try:
        return str(ip_address(address)) if address else None
    except ValueError:
        raise GameError(f"TETRIS_BIND must be an address such as 127.0.0.1, not {address[:40]!r}") from None


def may_connect(invitation: Invitation) -> bool:
    """Allow only loopback servers while TETRIS_BIND is a loopback address."""
    is_confined = is_loopback(os.environ.get("TETRIS_BIND", "").strip())
    return not is_confined or is_loopback(urlsplit(invitation.server).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.partition("%")[0]).is_loopback
    except ValueError:
        return host == "localhost"


def own_addresses() -> list[str]:
    """List this machine's addresses, starting with the one that the local network most likely reaches."""
    import ifaddr

    if confined := bind_address():
        return [confined]
    addresses = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = [ip_address(each) for each in addresses if isinstance(each, str)]
    usable = [each for each in found if not each.is_loopback] or found
    # Home routers give out 192.168 addresses; containers and tunnels mostly use the other private ranges.
    usable.sort(key=lambda each: (each.is_link_local, each.packed[0] != 192))
    return list(map(str, usable))
