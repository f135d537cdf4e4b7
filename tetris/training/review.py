"""A review in progress: it collects a replay's placements a few at a time, and has the bot judge them."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice

from tetris.bot.bitboard import from_cells
from tetris.bot.pilot import Submit
from tetris.bot.repertoire import can_play
from tetris.bot.search import Situation
from tetris.bot.weights import ATTACKING, SURVIVING
from tetris.components.level import Level
from tetris.formats.replay import Replay
from tetris.modes.game import Game
from tetris.play.playback import Playback
from tetris.rules.progress import Measure
from tetris.training.mistakes import WORST_SHOWN, Mistake, Placement, find_mistakes

_BATCH = 5


def reviewed_level(game: Game) -> Level | None:
    """The first player's, if its rules are those that the bot knows."""
    return next((level for level in game.levels[:1] if can_play(level.blueprint)), None)


def placements_in(playback: Playback) -> Iterator[Placement]:
    start, moment, last_lock = None, None, None
    for _ in playback.walk():
        level = playback.game.levels[0]
        lock = level.tally.last_lock
        if start and lock and lock is not last_lock and lock.before is last_lock and lock.tick == level.tick:
            yield start._replace(cells=from_cells(lock.cells))
            start = None
        last_lock = lock
        if level.piece.active and (not start or moment != (level.tally.pieces, level.board.rows)):
            moment = level.tally.pieces, level.board.rows
            start = Placement(playback.game.tick, playback.position, Situation.of(level), 0)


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
        """The worst so far, in the order in which they were played."""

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
            worst = sorted(self.mistakes + found, key=lambda mistake: -mistake.cost)[:WORST_SHOWN]
            self.mistakes = sorted(worst, key=lambda mistake: mistake.placement[:2])
            self.progress = batch[-1].tick / self._length
