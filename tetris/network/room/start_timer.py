"""Deciding when a room's next match begins."""

from collections.abc import Sequence
from math import ceil

from tetris.network.room.members import Member
from tetris.network.terms import Terms

SECONDS_IDLE = 45.0
"""A person who is idle for this long counts as away, and the others no longer wait for them."""


def ready_players(members: Sequence[Member]) -> list[Member]:
    return [each for each in members if not each.card.watches and each.card.ready and each.connection]


class StartTimer:
    """A start timer waits for the players who are not ready, until they count as away."""

    def __init__(self) -> None:
        self._could_start_since: float | None = None
        """Enough players have been ready for a match since this time."""

    def reset(self) -> None:
        self._could_start_since = None

    def seconds_left(self, members: Sequence[Member], terms: Terms, now: float) -> int | None:
        """Return None if no match can begin."""
        ready, people = ready_players(members), [each for each in members if not each.card.bot]
        # Bots are always ready, so where there are people, one of them must want the match.
        is_wanted = not people or any(each.card.ready and each.connection for each in people)
        if not is_wanted or not terms.has_two_sides([card for each in ready for card in each.cards]):
            self.reset()
            return None
        if self._could_start_since is None:
            self._could_start_since = now
        awaited = [each.last_active for each in members if not each.card.watches and each not in ready]
        return max(0, ceil(max(self._could_start_since, *awaited) + SECONDS_IDLE - now)) if awaited else 0
