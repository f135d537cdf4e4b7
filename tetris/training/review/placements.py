"""Extract each piece's placement from a replay."""

from itertools import pairwise
from typing import NamedTuple

from tetris.bot.api import Situation, from_cells
from tetris.engine.buttons import Button
from tetris.engine.clears import Spin
from tetris.engine.events import Cue, Event, FinesseFault
from tetris.game.formats.replay import Replay
from tetris.game.level import Level
from tetris.game.tally import Lock
from tetris.game.versus.match import PlayerEvents
from tetris.play.playback import Playback
from tetris.play.positions import coming_pieces

HORIZON = 16
"""The review follows a move for at most this many pieces."""
_SHORTEST_SURRENDER = 3


class Placement(NamedTuple):
    """A placement records what the player could see when a piece appeared, and what they did with it."""

    tick: int
    position: int
    """The piece appeared at this line of the replay, during `tick`."""
    player: int
    number: int
    """The player had placed this many pieces before it in the round."""
    situation: Situation
    rows: tuple[str, ...]
    """These rows hold the board's colours, floor first."""
    unseen: str
    """These pieces were to follow the previews."""
    name: str = ""
    cells: int = 0
    spin: Spin = Spin.NONE
    lines: int = 0
    ticks: int = 0
    """This is the time from its appearance to its lock, not counting soft drop."""
    fault: FinesseFault | None = None
    steered: bool = True
    """This says whether the player shifted or turned it."""


class _PlacementTracker:
    """A tracker follows one player through a replay, and pairs each piece's start with its lock."""

    def __init__(self, playback: Playback, player: int) -> None:
        self._playback, self._player = playback, player
        self.placements: list[Placement] = []
        self._start: Placement | None = None
        self._seen: object = None
        self._last_lock: Lock | None = None
        self._dropping: set[int] = set()
        self._steered = False

    def look(self, events: list[Event]) -> None:
        playback = self._playback
        level = playback.game.levels[self._player]
        lock, last_lock, self._last_lock = level.tally.last_lock, self._last_lock, level.tally.last_lock
        if (self._player, Button.DOWN) in playback.held:
            self._dropping.add(playback.game.tick)
        own = [
            each.events for each in events if isinstance(each, PlayerEvents) and each.player == self._player
        ]
        events = [*events, *(event for group in own for event in group)]
        self._steered = self._steered or Cue.SHIFTED in events or Cue.TURNED in events
        # An undo or a redo changes the last lock too, but to one that was not made just now.
        if self._start and lock and lock.before is last_lock and lock.tick == level.tick:
            self._finish(self._start, level, lock, events)
        position = level.tally.pieces, level.board.rows, level.seed
        if level.piece.active and playback.game.takes_input() and (not self._start or position != self._seen):
            self._seen, self._dropping = position, set()
            place = playback.game.tick, playback.position, self._player, level.tally.pieces
            unseen = coming_pieces(level, level.generator.shown + HORIZON)[level.generator.shown :]
            self._start = Placement(*place, Situation.of(level), level.board.rows, unseen)

    def _finish(self, start: Placement, level: Level, lock: Lock, events: list[Event]) -> None:
        faults = (event for event in events if isinstance(event, FinesseFault))
        steered, self._steered, self._start = self._steered, False, None
        self.placements.append(
            start._replace(
                name=level.board.last_piece,
                cells=from_cells(lock.cells),
                spin=lock.spin,
                lines=lock.lines,
                ticks=self._playback.game.tick - start.tick - len(self._dropping),
                fault=next(faults, None),
                steered=steered,
            )
        )


def placements_in(replay: Replay) -> list[list[Placement]]:
    """List each player's placements. With more than two players, only the replay's owner has any."""
    playback = Playback(replay, thorough=False)
    trackers = [_PlacementTracker(playback, player) for player in range(playback.game.players)]
    tracked = trackers if len(trackers) <= 2 else [trackers[playback.setup.own_seat]]
    for events in playback.walk():
        for tracker in tracked:
            tracker.look(events)
    return [tracker.placements for tracker in trackers]


def without_surrenders(placements: list[Placement]) -> list[Placement]:
    """Leave out the tower with which a player gave up a round, since its pieces were no attempt to play."""
    ends = [index for index, each in enumerate(placements) if index and each.number == 0]
    rounds = (placements[start:end] for start, end in pairwise([0, *ends, len(placements)]))
    return [each for played in rounds for each in played[: _start_of_surrender(played)]]


def _start_of_surrender(played: list[Placement]) -> int:
    """A surrender is the last pieces of a round, if they clear nothing and at most one in five is steered."""
    start, steered = len(played), 0
    for length, each in enumerate(reversed(played), 1):
        if each.lines:
            break
        steered += 1 if each.steered else 0
        if not each.steered and length >= _SHORTEST_SURRENDER and 5 * steered <= length:
            start = len(played) - length
    return start
