"""Deciding when a round is over, and each player's place in it.

The levels may be at different ticks, as they are in a network room. Nothing after the round's last tick
counts, so the answer is the same however far each has run.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.game.versus.battle_level import LEFT_MATCH, BattleLevel

LONGEST_ROUND = 15 * 60 * TICKS_PER_SECOND
TICKS_TO_FINISH = 30 * TICKS_PER_SECOND
"""When one player finishes a race, the others have this long to finish."""
TARGET_SECONDS = 10.0


def _places(keys: Sequence[tuple[int, ...]]) -> list[int]:
    return [1 + sum(other > own for other in keys) for own in keys]


class Contest(ABC):
    """A contest decides when a round of a battle ends, who attacks whom, and how the players rank."""

    def last_tick(self, levels: Sequence[BattleLevel]) -> int | None:
        """Return the round's last tick, or None until every level that could change it has run past it."""
        last = min(LONGEST_ROUND, self._ends_by(levels))
        return last if all(level.over or level.tick > last for level in levels) else None

    def targets(self, levels: Sequence[BattleLevel], seconds: float) -> list[int]:
        """Give the seat that each player attacks at this time in the round, or their own if none."""
        return list(range(len(levels)))

    def places(self, levels: Sequence[BattleLevel], last: int) -> list[int]:
        """Return each player's place, counting from 1. Tied players share the better place."""
        return _places([self._rank_key(level, last) for level in levels])

    @abstractmethod
    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        """Return the latest tick on which the round can end, given the levels so far."""

    @abstractmethod
    def _rank_key(self, level: BattleLevel, last: int) -> tuple[int, ...]:
        """Return a key by which to rank a player. A higher key is better."""


class LastStanding(Contest):
    """In this contest, the last player who has not topped out wins."""

    def targets(self, levels: Sequence[BattleLevel], seconds: float) -> list[int]:
        """Give each living player one attacker. The targets rotate, so that everyone attacks everyone."""
        targets = super().targets(levels, seconds)
        alive = [seat for seat in targets if not levels[seat].over]
        if len(alive) > 1:
            step = 1 + int(max(0.0, seconds) // TARGET_SECONDS) % (len(alive) - 1)
            for index, seat in enumerate(alive):
                targets[seat] = alive[(index + step) % len(alive)]
        return targets

    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        return sorted(level.tick if level.over else LONGEST_ROUND for level in levels)[-2]

    def _rank_key(self, level: BattleLevel, last: int) -> tuple[int, ...]:
        return (min(level.tick, last + 1),)


class FirstToFinish(Contest):
    """In this contest, the first player to reach the goal wins."""

    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        all_done = max(level.tick if level.over else LONGEST_ROUND for level in levels)
        return min([all_done, *(level.tick + TICKS_TO_FINISH for level in levels if level.won)])

    def _rank_key(self, level: BattleLevel, last: int) -> tuple[int, ...]:
        if level.won and level.tick <= last:
            return 2, -level.tick
        lines = sum(lock.lines for lock in level.tally.locks() if lock.tick <= last)
        stayed = not level.retired_for or level.tick > last
        return 1 if stayed else 0, lines - level.blueprint.goals[0].target


def most_rounds(wins_needed: int, players: int) -> int:
    """Return the number of rounds after which a match ends, so that draws cannot go on for ever."""
    return 1 + (wins_needed - 1) * (players + 1)


class Standings(NamedTuple):
    """The standings hold the score of a match after some rounds. Each tuple is indexed by seat."""

    wins: tuple[int, ...]
    knock_outs: tuple[int, ...]
    last_places: tuple[int, ...]
    rounds: int = 0
    over: bool = False

    @classmethod
    def at_start(cls, players: int) -> "Standings":
        return cls((0,) * players, (0,) * players, (1,) * players)

    def after(
        self, levels: Sequence[BattleLevel], contest: Contest, last: int, wins_needed: int
    ) -> "Standings":
        """Return the standings with one more round added, which ended on the tick `last`."""
        places, rounds = contest.places(levels, last), self.rounds + 1
        fallen = [level for level in levels if level.over and level.tick <= last]
        credited = [level.knocked_out_by for level in fallen]
        winner = places.index(1) if places.count(1) == 1 else None
        wins = tuple(count + 1 if seat == winner else count for seat, count in enumerate(self.wins))
        staying = len(levels) - sum(level.retired_for == LEFT_MATCH for level in fallen)
        return Standings(
            wins,
            tuple(count + credited.count(seat) for seat, count in enumerate(self.knock_outs)),
            tuple(places),
            rounds,
            max(wins) == wins_needed or staying < 2 or rounds == most_rounds(wins_needed, len(levels)),
        )

    @property
    def places(self) -> list[int]:
        """Rank the last round's winner first, even if the others left, and the rest by the rounds won."""
        keys = [(place == 1, wins, -place) for wins, place in zip(self.wins, self.last_places, strict=True)]
        return _places(keys)

    @property
    def winner(self) -> int | None:
        places = self.places
        return places.index(1) if self.over and places.count(1) == 1 else None
