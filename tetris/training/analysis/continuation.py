"""Play on from a position in real time, against the attacks that were recorded."""

from enum import Enum, auto

from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.versus.match import Match
from tetris.training.analysis.levels import copy_as
from tetris.training.analysis.positions import Position, RecordedGame
from tetris.training.review.aims import Aim
from tetris.training.review.placements import RoundOutcome


class Finish(Enum):
    """A finish says how playing on ended."""

    SURVIVED = auto()
    """The player got past the point where the round was really lost."""
    LASTED = auto()
    """The player got to the end of a round that was not lost by topping out."""
    GOAL = auto()
    LOST = auto()


class Continuation:
    """A continuation is one try at playing on. It owns the level, and says when the try is over."""

    def __init__(self, game: RecordedGame, position: Position) -> None:
        self.level, self._start, self._game = copy_as(Level, position.level), position.level, game
        real = game.moves[position.index]
        self._is_lost = real.side.outcome is RoundOutcome.TOPPED_OUT
        self.real_end = real.side.totals.ticks if self._is_lost or game.aim is Aim.WIN else None
        """The real round ended on this tick of the level. It is None if only a goal ends the try."""
        self._round = real.round
        self._offset = real.placement.moment.tick - game.position(position.index).level.tick
        game.playback.seek(self._replay_tick)

    @property
    def seconds(self) -> float:
        return (self.level.tick - self._start.tick) / self.level.tick_rate

    @property
    def seconds_left(self) -> float:
        return max(0, (self.real_end or 0) - self.level.tick) / self.level.tick_rate

    @property
    def pieces(self) -> int:
        return self.level.tally.pieces - self._start.tally.pieces

    @property
    def attack(self) -> int:
        return self.level.tally.attack - self._start.tally.attack

    @property
    def finish(self) -> Finish | None:
        """To survive, a piece must lock after the real end, and leave no garbage waiting."""
        level, lock, meter = self.level, self.level.tally.last_lock, self.level.find(Attacks)
        if level.over:
            return Finish.GOAL if level.won else Finish.LOST
        if self.real_end is None or not self.pieces or not lock or lock.tick <= self.real_end:
            return None
        if meter and meter.incoming:
            return None
        return Finish.SURVIVED if self._is_lost else Finish.LASTED

    def follow_opponent(self) -> Level | None:
        """Run the recorded game up to the present, and return the opponent's level."""
        playback = self._game.playback
        if not isinstance(playback.game, Match):
            return None
        playback.run_to(self._replay_tick)
        return playback.game.opponent_of(self._game.seat)

    @property
    def _replay_tick(self) -> int:
        return min(self.level.tick + self._offset, self._round.end - 1)
