"""The limits on how many may be in a room, or wait to be let in."""

from collections.abc import Sequence

from tetris.game.formats.replay import MOST_PLAYERS
from tetris.network.addresses import is_loopback
from tetris.network.room.members import Member

MOST_SPECTATORS, MOST_KNOCKING, MOST_KNOCKING_FROM_AN_ADDRESS = 8, 4, 2
MOST_FROM_AN_ADDRESS = 8


def _addresses(members: Sequence[Member]) -> list[str]:
    return [each.connection.address for each in members if each.connection]


def may_knock(address: str, knocking: Sequence[Member]) -> bool:
    addresses = _addresses(knocking)
    return len(addresses) < MOST_KNOCKING and addresses.count(address) < MOST_KNOCKING_FROM_AN_ADDRESS


def is_address_at_limit(address: str, members: Sequence[Member]) -> bool:
    """One address may fill half of the room. Loopback has no limit, since it may be a proxy."""
    is_limited = bool(address) and not is_loopback(address)
    return is_limited and _addresses(members).count(address) >= MOST_FROM_AN_ADDRESS


def has_room(members: Sequence[Member], to_watch: bool) -> bool:
    others = sum(card.watches == to_watch for member in members for card in member.cards)
    return others < (MOST_SPECTATORS if to_watch else MOST_PLAYERS)
