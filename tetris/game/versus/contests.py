"""When a round is over, and who came where.

The levels may stand at different ticks, as they do in a room. Nothing after the round's last tick counts, so
the answer is the same however far each has run on.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.game.versus.battle_level import GONE, BattleLevel

LONGEST_ROUND = 15 * 60 * TICKS_PER_SECOND
TICKS_TO_FINISH = 30 * TICKS_PER_SECOND
"""In a race, after the first."""
TARGET_SECONDS = 10.0


class Contest(ABC):
    def last_tick(self, levels: Sequence[BattleLevel]) -> int | None:
        """None until every level that could change it has run past it."""
        last = min(LONGEST_ROUND, self._ends_by(levels))
        return last if all(level.over or level.tick > last for level in levels) else None

    def targets(self, levels: Sequence[BattleLevel], seconds: float) -> list[int]:
        """Give the seat that each player attacks at this time in the round, or their own if none."""
        return list(range(len(levels)))

    def places(self, levels: Sequence[BattleLevel], last: int) -> list[int]:
        """From 1. Equals share the better place."""
        merits = [self._merit(level, last) for level in levels]
        return [1 + sum(other > own for other in merits) for own in merits]

    @abstractmethod
    def _ends_by(self, levels: Sequence[BattleLevel]) -> int: ...

    @abstractmethod
    def _merit(self, level: BattleLevel, last: int) -> tuple[int, ...]: ...


class LastStanding(Contest):
    def targets(self, levels: Sequence[BattleLevel], seconds: float) -> list[int]:
        """They form a ring, so that each has one attacker. It turns now and then, so that each meets all."""
        targets = super().targets(levels, seconds)
        alive = [seat for seat in targets if not levels[seat].over]
        if len(alive) > 1:
            step = 1 + int(max(0.0, seconds) // TARGET_SECONDS) % (len(alive) - 1)
            for index, seat in enumerate(alive):
                targets[seat] = alive[(index + step) % len(alive)]
        return targets

    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        return sorted(level.tick if level.over else LONGEST_ROUND for level in levels)[-2]

    def _merit(self, level: BattleLevel, last: int) -> tuple[int, ...]:
        return (min(level.tick, last + 1),)


class FirstToFinish(Contest):
    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        all_done = max(level.tick if level.over else LONGEST_ROUND for level in levels)
        return min([all_done, *(level.tick + TICKS_TO_FINISH for level in levels if level.won)])

    def _merit(self, level: BattleLevel, last: int) -> tuple[int, ...]:
        if level.won and level.tick <= last:
            return 2, -level.tick
        lines = sum(lock.lines for lock in level.tally.locks() if lock.tick <= last)
        stayed = not level.retired_for or level.tick > last
        return stayed, lines - level.blueprint.goals[0].target


def most_rounds(wins_needed: int, players: int) -> int:
    """A match ends after so many, so that draws cannot go on for ever."""
    return 1 + (wins_needed - 1) * (players + 1)


class Standings(NamedTuple):
    """Of a match, after some rounds. Each tuple is by seat."""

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
        places, rounds = contest.places(levels, last), self.rounds + 1
        fallen = [level for level in levels if level.over and level.tick <= last]
        blamed = [level.knocked_out_by for level in fallen]
        wins = tuple(
            count + (place == 1 == places.count(1)) for count, place in zip(self.wins, places, strict=True)
        )
        staying = len(levels) - sum(level.retired_for == GONE for level in fallen)
        return Standings(
            wins,
            tuple(count + blamed.count(seat) for seat, count in enumerate(self.knock_outs)),
            tuple(places),
            rounds,
            max(wins) == wins_needed or staying < 2 or rounds == most_rounds(wins_needed, len(levels)),
        )

    @property
    def places(self) -> list[int]:
        """The last round's winner, even if the others walked out; then by the rounds won."""
        merits = [(place == 1, wins, -place) for wins, place in zip(self.wins, self.last_places, strict=True)]
        return [1 + sum(other > own for other in merits) for own in merits]

    @property
    def winner(self) -> int | None:
        places = self.places
        return places.index(1) if self.over and places.count(1) == 1 else None
