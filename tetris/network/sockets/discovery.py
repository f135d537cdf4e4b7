"""Rooms on the local network, by multicast DNS. A room's code is never announced."""

import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from zeroconf import (
    Error,
    InterfaceChoice,
    IPVersion,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from tetris.game.formats.replay import NAMELESS, clean_name
from tetris.network.addresses import Invitation, bind_address, is_loopback

_SERVICE = "_tetris-room._tcp.local."
_MOST_LISTED, _MOST_ADDRESSES = 50, 4
_SECONDS_TO_LIVE, _SECONDS_BETWEEN_CHECKS = 10, 2.0
_MS_TO_ANSWER = 1500


class FoundRoom(NamedTuple):
    """A found room has been announced on the local network."""

    name: str
    ways: tuple[Invitation, ...]
    """There is one invitation for each of the host's addresses."""


class _LoopbackZeroconf(Zeroconf):
    """This answers only its own machine. zeroconf listens on every address, whichever ones it is given."""

    def async_send(self, out: Any, addr: str | None = None, *rest: Any, **named: Any) -> None:
        if addr is None or is_loopback(addr):  # With no address, it is a multicast on the given interface.
            super().async_send(out, addr, *rest, **named)


class _DiscoveryThread:
    """A discovery thread runs zeroconf in the background, since opening, probing and closing are slow."""

    def __init__(self) -> None:
        self.failure = ""
        self._confined, self._closed = bind_address(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="discovery", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        try:
            interfaces = [self._confined] if self._confined else InterfaceChoice.All
            kind = _LoopbackZeroconf if is_loopback(self._confined or "") else Zeroconf
            with kind(interfaces, ip_version=IPVersion.V4Only) as network:
                self._begin(network)
                while not self._closed.wait(_SECONDS_BETWEEN_CHECKS):
                    self._check(network)
        except (OSError, RuntimeError, ValueError, Error) as error:
            self.failure = str(error) or type(error).__name__

    def _begin(self, network: Zeroconf) -> None:
        raise NotImplementedError

    def _check(self, network: Zeroconf) -> None:
        """This is called every few seconds."""

    def close(self) -> None:
        self._closed.set()


class Announcement(_DiscoveryThread):
    """An announcement advertises one room on the local network until it is closed."""

    def __init__(self, name: str, addresses: Sequence[str], port: int) -> None:
        label = secrets.token_hex(6)
        self._service = ServiceInfo(
            _SERVICE,
            f"{label}.{_SERVICE}",
            port,
            properties={"name": name},
            server=f"tetris-{label}.local.",
            parsed_addresses=list(addresses),
            host_ttl=_SECONDS_TO_LIVE,
            other_ttl=_SECONDS_TO_LIVE,
        )
        super().__init__()

    def _begin(self, network: Zeroconf) -> None:
        # Its name is random, so it needs no probing.
        network.register_service(self._service, cooperating_responders=True)


class RoomBrowser(_DiscoveryThread):
    """A room browser keeps a list of the rooms that are announced on the local network."""

    def __init__(self) -> None:
        self._found: dict[str, FoundRoom] = {}
        self._silent: set[str] = set()
        """These rooms did not answer when they were last asked."""
        super().__init__()

    @property
    def rooms(self) -> list[FoundRoom]:
        return sorted(room for name, room in self._found.copy().items() if name not in self._silent)

    def _begin(self, network: Zeroconf) -> None:
        ServiceBrowser(network, _SERVICE, handlers=[self._on_change])

    def _check(self, network: Zeroconf) -> None:
        """Ask each room for its address, which expires. zeroconf keeps a dead name for 19 minutes."""
        self._silent = {
            name
            for name in self._found.copy()
            if not self._closed.is_set() and not ServiceInfo(_SERVICE, name).request(network, _MS_TO_ANSWER)
        }

    def _on_change(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        elif name in self._found or len(self._found) < _MOST_LISTED:
            with suppress(Error):  # The name is malformed.
                self._look_up(zeroconf, name)

    def _look_up(self, network: Zeroconf, name: str) -> None:
        """Add a room from the cache. It sends all its records with its name, so no query is needed."""
        service = ServiceInfo(_SERVICE, name)
        if not service.load_from_cache(network) or not service.port:
            return
        addresses = service.parsed_addresses(IPVersion.V4Only)[:_MOST_ADDRESSES]
        # A neighbour's announcement must not lead to this machine's own ports.
        allowed = [each for each in addresses if is_loopback(each) == is_loopback(self._confined or "")]
        title = clean_name((service.properties.get(b"name") or b"").decode(errors="replace")) or NAMELESS
        if allowed:
            self._found[name] = FoundRoom(title, tuple(Invitation.at(each, service.port) for each in allowed))
