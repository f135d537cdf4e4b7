"""A replay to race against."""

from bisect import bisect_left

from tetris.engine.errors import GameError
from tetris.game.formats.replay import Replay
from tetris.game.modes.game import Game
from tetris.game.modes.mode import Mode
from tetris.game.rules.progress import Measure
from tetris.play.playback import Playback

_MOST_TICKS_PER_FRAME = 40
"""A long replay is run a little each frame, which is still far faster than real time."""


def distance(game: Game, mode: Mode) -> int:
    """Return how far a game has come, in the measure by which its mode is raced."""
    if len(game.levels) != 1:
        return game.result().score if mode.ranking.has_table else game.statistics().attack
    level = game.levels[0]
    if mode.ranking.less_is_better:
        return level.count_up_to_goal(level.blueprint.goals[0].measure)
    by_time = mode.ranking.measure is Measure.TICKS or not mode.ranking.has_table
    return level.tally.pieces if by_time else level.count(mode.ranking.measure)


class Rival:
    """A rival runs a replay beside the player's game, and works out who is ahead."""

    def __init__(self, replay: Replay) -> None:
        """Raise GameError if the replay cannot be played."""
        self._shown, self._ahead = Playback(replay, thorough=False), Playback(replay, thorough=False)
        self.setup, self.closing = self._shown.setup, replay.closing
        self._distances, self._ticks = [0], [0]
        """These list each new distance that the replay reached, and the tick at which it did."""
        self._reached = self._reached_at = 0
        self.lead: float | None = 0.0
        """The player is this many seconds ahead. It is None once they pass the replay's last distance."""

    @property
    def game(self) -> Game:
        return self._shown.game

    def follow(self, game: Game) -> None:
        """Keep up with the player's game. Call it once a frame."""
        try:
            self._shown.run_to(min(game.tick, self.game.tick + _MOST_TICKS_PER_FRAME))
            self._look_ahead()
        except GameError:  # Race a damaged replay up to the point of the damage.
            self._shown.length, self._ahead.length = self.game.tick, self._ahead.game.tick
            self._shown.position = self._ahead.position = len(self._ahead.replay.lines)
        if (reached := distance(game, self.setup.mode)) > self._reached:
            self._reached, self._reached_at = reached, game.tick
        self._compare(game.tick)

    def _look_ahead(self) -> None:
        ahead = self._ahead
        for tick in range(
            ahead.game.tick + 1, min(ahead.length, ahead.game.tick + _MOST_TICKS_PER_FRAME) + 1
        ):
            ahead.run_to(tick)
            if (far := distance(ahead.game, self.setup.mode)) > self._distances[-1]:
                self._distances.append(far)
                self._ticks.append(tick)

    def _compare(self, now: int) -> None:
        """Compare the times at the player's distance. The lead shrinks once the rival has gone further."""
        here, beyond = (bisect_left(self._distances, self._reached + step) for step in (0, 1))
        if here == len(self._ticks):
            self.lead = None if self._ahead.game.tick >= self._ahead.length else self.lead
            return
        ticks = self._ticks[here] - self._reached_at
        if beyond < len(self._ticks):
            ticks = min(ticks, self._ticks[beyond] - now)
        self.lead = ticks / self.game.tick_rate
