"""A review in progress: it collects a replay's placements a few at a time, and has the bot judge them."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice

from tetris.bot.bitboard import from_cells, to_cells
from tetris.bot.pilot import Submit
from tetris.bot.search import Situation
from tetris.bot.weights import ATTACKING, SURVIVING
from tetris.components.level import Level
from tetris.components.match import Match
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.game import Game
from tetris.formats.replay import Replay
from tetris.play.playback import Playback
from tetris.training.mistakes import WORST_SHOWN, Mistake, Placement, find_mistakes
from tetris.ui.hud.advice import draw_suggestion
from tetris.ui.widgets.basics import BODY, MEDIUM, Box, meter

_BATCH = 5


def reviewed_level(game: Game) -> Level | None:
    """The first player's, if its rules are those that the bot knows."""
    level = game.levels[0] if isinstance(game, Match) else game
    return level if isinstance(level, Level) and level.rules.coached else None


def placements_in(playback: Playback) -> Iterator[Placement]:
    start, moment, last_lock = None, None, None
    for _ in playback.walk():
        level = reviewed_level(playback.game)
        assert level
        lock = level.tally.last_lock
        if start and lock and lock is not last_lock and lock.before is last_lock and lock.tick == level.tick:
            yield start._replace(cells=from_cells(lock.cells))
            start = None
        last_lock = lock
        if level.piece.active and (not start or moment != (level.tally.pieces, level.board.masks)):
            moment = level.tally.pieces, level.board.masks
            start = Placement(playback.game.tick, playback.position, Situation.of(level), 0)


class Review:
    def __init__(self, replay: Replay, submit: Submit) -> None:
        playback = Playback(replay, thorough=False)
        self._length = max(1, playback.length)
        self._placements: Iterator[Placement] | None = placements_in(playback)
        # In a race, a small clear is no mistake.
        self._weights = SURVIVING if playback.setup.mode.ranked_by == "time" else ATTACKING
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


def draw_mistake(well: Canvas, mistake: Mistake) -> None:
    """The move that was played, crossed out, and the better one."""
    for x, y in to_cells(mistake.placement.cells):
        well.rectangle(x, -1 - y, 1, 1, "danger", 0.3, radius=0.12)
        well.line(x + 0.3, -y - 0.7, x + 0.7, -y - 0.3, 0.1, "danger")
        well.line(x + 0.3, -y - 0.3, x + 0.7, -y - 0.7, 0.1, "danger")
    draw_suggestion(well, mistake.better.name, to_cells(mistake.better.cells))


def draw_verdict(canvas: Canvas, review: Review, shown: Mistake | None) -> None:
    """The line under the well: what was wrong, or how far the review is."""
    middle, y = STAGE_WIDTH / 2, 600
    if shown:
        verb = "hold, and put" if shown.better.uses_hold else "put"
        canvas.text(shown.reason, middle - 10, y, MEDIUM, "gold", align="right")
        canvas.text(
            f"Better: {verb} the {shown.better.name} on the outline.",
            middle + 10,
            y,
            BODY,
            "good",
            face="body",
        )
    elif not review.done:
        canvas.text("Reviewing", middle - 60, y, 16, align="right")
        meter(canvas, Box(middle - 44, y - 4, 220, 8), review.progress, "gold")
    elif not review.mistakes:
        canvas.text("The bot found nothing to improve", middle, y, 16, "good", align="center")
