"""A review in progress: it collects a replay's placements a few at a time, and has the bot judge them."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice

from tetris.bot.bitboard import from_cells
from tetris.bot.pilot import Submit
from tetris.bot.search import Situation
from tetris.bot.weights import ATTACKING, SURVIVING
from tetris.components.tally import Lock
from tetris.formats.replay import Replay
from tetris.modes.game import Game
from tetris.modes.repertoire import can_play
from tetris.play.playback import Playback
from tetris.rules.progress import Measure
from tetris.training.mistakes import WORST_SHOWN, Mistake, Placement, find_mistakes

_BATCH = 5


def can_review(game: Game) -> bool:
    return bool(game.levels) and all(can_play(level.blueprint) for level in game.levels)


class _Watcher:
    """Follows one player through a replay, and pairs each piece's start with where it locked."""

    def __init__(self, playback: Playback, player: int) -> None:
        self._playback, self._player = playback, player
        self._start: Placement | None = None
        self._seen: object = None
        self._last_lock: Lock | None = None

    def look(self) -> Placement | None:
        playback, placed = self._playback, None
        level = playback.game.levels[self._player]
        lock, last_lock, self._last_lock = level.tally.last_lock, self._last_lock, level.tally.last_lock
        # An undo or a redo changes the last lock too, but to one that was not made just now.
        if self._start and lock and lock.before is last_lock and lock.tick == level.tick:
            placed, self._start = self._start._replace(cells=from_cells(lock.cells)), None
        position = level.tally.pieces, level.board.rows, level.seed
        if level.piece.active and (not self._start or position != self._seen):
            self._seen = position
            self._start = Placement(
                playback.game.tick, playback.position, Situation.of(level), 0, self._player
            )
        return placed


def placements_in(playback: Playback) -> Iterator[Placement]:
    """Of every player."""
    watchers = [_Watcher(playback, player) for player in range(playback.game.players)]
    for _ in playback.walk():
        yield from filter(None, [watcher.look() for watcher in watchers])


class Review:
    def __init__(self, replay: Replay, submit: Submit) -> None:
        playback = Playback(replay, thorough=False)
        self._length = max(1, playback.length)
        self._placements: Iterator[Placement] | None = placements_in(playback)
        # Where only the time counts, a small clear is no mistake.
        self._weights = SURVIVING if playback.setup.mode.ranking.measure is Measure.TICKS else ATTACKING
        self._submit = submit
        self._jobs: list[tuple[list[Placement], Future[list[Mistake]]]] = []
        self.progress = 0.0
        self.mistakes: list[Mistake] = []
        """Each player's worst so far, in the order in which they were played."""

    @property
    def done(self) -> bool:
        return not self._placements and not self._jobs

    def update(self) -> None:
        if self._placements and len(self._jobs) < 3:
            if batch := list(islice(self._placements, _BATCH)):
                self._jobs.append((batch, self._submit(find_mistakes, batch, self._weights)))
            else:
                self._placements = None
        while self._jobs and self._jobs[0][1].done():
            batch, job = self._jobs.pop(0)
            found = (
                find_mistakes(batch, self._weights) if job.cancelled() or job.exception() else job.result()
            )
            by_cost = sorted(self.mistakes + found, key=lambda mistake: -mistake.cost)
            worst = [each for player in (0, 1) for each in _of_player(by_cost, player)[:WORST_SHOWN]]
            self.mistakes = sorted(worst, key=lambda mistake: mistake.placement[:2])
            self.progress = batch[-1].tick / self._length


def _of_player(mistakes: list[Mistake], player: int) -> list[Mistake]:
    return [mistake for mistake in mistakes if mistake.placement.player == player]
