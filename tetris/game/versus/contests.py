"""Deciding when a round is over, who attacks whom, and each player's place.

The levels may be at different ticks, as they are in a network room. Nothing after the round's last tick
counts, so the answer is the same however far each has run.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.game import Result
from tetris.game.mechanics.aim import TargetPicker
from tetris.game.rules.progress import Measure
from tetris.game.versus.battle_level import BattleLevel

LONGEST_ROUND = 15 * 60 * TICKS_PER_SECOND
TICKS_TO_FINISH = 30 * TICKS_PER_SECOND
"""When one player finishes a race, the others have this long to finish."""
TARGET_SECONDS = 10.0

Teams = tuple[int, ...]
"""This gives each seat's team. A player who is alone has a number that nobody else has."""
RankKey = tuple[Any, ...]


def team_places(teams: Teams, keys: Sequence[RankKey]) -> list[int]:
    """Rank the teams by their best member's key, the highest first. Tied teams share the better place."""
    best = {team: max(key for own, key in zip(teams, keys, strict=True) if own == team) for team in teams}
    return [1 + sum(other > best[team] for other in best.values()) for team in teams]


@dataclass(frozen=True)
class Contest(ABC):
    """A contest decides when a round of a battle ends, who attacks whom, and how the players rank."""

    teams: Teams

    def last_tick(self, levels: Sequence[BattleLevel]) -> int | None:
        """Return the round's last tick, or None until every level that could change it has run past it."""
        last = min(LONGEST_ROUND, self._ends_by(levels))
        return last if all(level.over or level.tick > last for level in levels) else None

    def targets(self, levels: Sequence[BattleLevel], seconds: float) -> list[int]:
        """Give the seat that each player attacks at this time in the round, or their own if none."""
        return list(range(len(levels)))

    def recipients(self, sender: int, targets: Sequence[int]) -> list[int]:
        """Return the seats that get what `BattleLevel.take_sent` gave for this sender."""
        return [] if targets[sender] == sender else [targets[sender]]

    def places(self, levels: Sequence[BattleLevel], last: int) -> list[int]:
        """Return each player's place, counting from 1. A team's members share one."""
        return team_places(self.teams, [self._rank_key(level, last) for level in levels])

    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        """Return the latest tick on which the round can end, given the levels so far."""
        return max(map(_ends_at, levels))

    @abstractmethod
    def _rank_key(self, level: BattleLevel, last: int) -> RankKey:
        """Return a key by which to rank a player. A higher key is better."""


def _ends_at(level: BattleLevel) -> int:
    return level.tick if level.over else LONGEST_ROUND


def _time_limit(level: BattleLevel) -> int:
    limit = level.blueprint.limit_for(Measure.TICKS)
    return limit.target if limit else LONGEST_ROUND + 2


def _lasted(level: BattleLevel, last: int) -> int:
    """Return how long a player lasted. All who reached the goal or the time limit lasted equally long."""
    end = min(last + 1, _time_limit(level))
    return end if level.won else min(level.tick, end)


class Outlasting(Contest):
    """In this contest, the last team with a player who has not topped out wins."""

    tie_break: ClassVar[Measure] = Measure.LINES
    """This count ranks those who are still playing when the time runs out."""

    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        ends = dict.fromkeys(self.teams, 0)
        for team, level in zip(self.teams, levels, strict=True):
            ends[team] = max(ends[team], _ends_at(level))
        *_, runner_up, longest = sorted(ends.values())
        return longest if runner_up >= _time_limit(levels[0]) else runner_up

    def _rank_key(self, level: BattleLevel, last: int) -> RankKey:
        """A chain may run past the time limit. That counts for the tie-break, but not as lasting longer."""
        limit = _time_limit(level)
        lasted = min(level.tick, last + 1, limit)
        return lasted, level.count(self.tie_break) if lasted == limit else 0


class LastStanding(Outlasting):
    """In this contest, the players also attack those of other teams."""

    tie_break = Measure.ATTACK

    def targets(self, levels: Sequence[BattleLevel], seconds: float) -> list[int]:
        """Keep each player's choice. The other targets rotate, so that everyone attacks every rival."""
        targets = super().targets(levels, seconds)
        alive = [seat for seat in targets if not levels[seat].over]
        turn = int(max(0.0, seconds) // TARGET_SECONDS)
        for seat in alive:
            team = [each for each in alive if self.teams[each] == self.teams[seat]]
            first = alive.index(team[0])
            rivals = [each for each in alive[first:] + alive[:first] if each not in team]
            aim = levels[seat].find(TargetPicker)
            if aim and aim.chosen is not None and aim.chosen in rivals:
                targets[seat] = aim.chosen
            elif rivals:  # Teammates spread their attacks.
                targets[seat] = rivals[(turn + team.index(seat)) % len(rivals)]
        return targets


class FirstToFinish(Contest):
    """In this contest, the first player to reach the goal wins."""

    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        finishes = (level.tick + TICKS_TO_FINISH for level in levels if level.won)
        return min([super()._ends_by(levels), *finishes])

    def _rank_key(self, level: BattleLevel, last: int) -> RankKey:
        if level.won and level.tick <= last:
            return 2, -level.tick
        stayed = not level.retired_for or level.tick > last
        return 1 if stayed else 0, *self._progress(level, last)

    def _progress(self, level: BattleLevel, last: int) -> RankKey:
        """Rank those who did not finish by what they cleared, whatever their handicap, and then by time."""
        return level.handicaps.lines - level.shortfall_at(last), _lasted(level, last)


class PlainRace(FirstToFinish):
    """In the Race to 40 lines, only the lines that are left rank those who did not finish.

    Stored battles depend on this.
    """

    def _progress(self, level: BattleLevel, last: int) -> RankKey:
        return (-level.shortfall_at(last),)


@dataclass(frozen=True)
class BestResult(Contest):
    """In this contest, everyone plays to the end, and the mode's own ranking decides.

    Its levels have a time limit, so that none of them runs past the round's last tick.
    """

    order: Callable[[Result], RankKey]
    """This gives a key that is highest for the best result."""

    def _rank_key(self, level: BattleLevel, last: int) -> RankKey:
        return not level.retired_for, self.order(level.result()), _lasted(level, last)


class AgainstTheBoss(Contest):
    """In this contest, everyone is on one team, and shares the damage that they deal to a boss."""

    def recipients(self, sender: int, targets: Sequence[int]) -> list[int]:
        return [seat for seat in range(len(self.teams)) if seat != sender]

    def places(self, levels: Sequence[BattleLevel], last: int) -> list[int]:
        """Everyone is first if the boss has fallen, and otherwise second."""
        return [1 if any(self._rank_key(level, last)[0] for level in levels) else 2] * len(levels)

    def _ends_by(self, levels: Sequence[BattleLevel]) -> int:
        return min([super()._ends_by(levels), *(level.tick for level in levels if level.won)])

    def _rank_key(self, level: BattleLevel, last: int) -> RankKey:
        return (level.won and level.tick <= last,)
