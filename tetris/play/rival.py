"""A replay to race against."""

from bisect import bisect_left

from tetris.engine.errors import GameError
from tetris.game.formats.replay import Replay
from tetris.game.modes.game import Game
from tetris.game.modes.mode import Mode
from tetris.game.rules.progress import Measure
from tetris.play.playback import Playback

_MOST_TICKS_A_FRAME = 40
"""A long replay is run a little at a time, and still far faster than it is raced."""


def distance(game: Game, mode: Mode) -> int:
    """How far a game has come, in what it is raced by."""
    if len(game.levels) != 1:
        return game.statistics().attack if game.levels else game.result().score
    level = game.levels[0]
    if mode.ranking.less_is_better:
        return level.count_up_to_goal(level.blueprint.goals[0].measure)
    by_time = mode.ranking.measure is Measure.TICKS or not mode.ranking.has_table
    return level.tally.pieces if by_time else level.count(mode.ranking.measure)


class Rival:
    def __init__(self, replay: Replay) -> None:
        """Raises GameError."""
        self._shown, self._scout = Playback(replay, thorough=False), Playback(replay, thorough=False)
        self.setup, self.closing = self._shown.setup, replay.closing
        self._distances, self._ticks = [0], [0]
        """Each new distance that it reached, and when."""
        self._reached = self._reached_at = 0
        self.lead: float | None = 0.0
        """The player's, in seconds; None once they have gone further than it ever did."""

    @property
    def game(self) -> Game:
        return self._shown.game

    def follow(self, game: Game) -> None:
        """Keep up with the player's game. Call it once a frame."""
        try:
            self._shown.run_to(min(game.tick, self.game.tick + _MOST_TICKS_A_FRAME))
            self._look_ahead()
        except GameError:  # A damaged replay is a rival as far as it goes.
            self._shown.length, self._scout.length = self.game.tick, self._scout.game.tick
            self._shown.position = self._scout.position = len(self._scout.replay.lines)
        if (reached := distance(game, self.setup.mode)) > self._reached:
            self._reached, self._reached_at = reached, game.tick
        self._compare(game.tick)

    def _look_ahead(self) -> None:
        scout = self._scout
        for tick in range(scout.game.tick + 1, min(scout.length, scout.game.tick + _MOST_TICKS_A_FRAME) + 1):
            scout.run_to(tick)
            if (far := distance(scout.game, self.setup.mode)) > self._distances[-1]:
                self._distances.append(far)
                self._ticks.append(tick)

    def _compare(self, now: int) -> None:
        """At the player's last step or, if the rival has made the next one since, at that."""
        here, beyond = (bisect_left(self._distances, self._reached + step) for step in (0, 1))
        if here == len(self._ticks):
            self.lead = None if self._scout.game.tick >= self._scout.length else self.lead
            return
        ticks = self._ticks[here] - self._reached_at
        if beyond < len(self._ticks):
            ticks = min(ticks, self._ticks[beyond] - now)
        self.lead = ticks / self.game.tick_rate
