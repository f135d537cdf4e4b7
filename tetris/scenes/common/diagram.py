"""An animated diagram of an exercise."""

from dataclasses import replace

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.training.demonstrator import Demonstrator
from tetris.training.exercises.attempt import Attempt
from tetris.training.exercises.exercise import Exercise
from tetris.ui.effects.sounds import silence
from tetris.ui.hud.outlines import draw_outline
from tetris.ui.views.well import StudyWell

_END_PAUSE_SECONDS = 1.2
_HEADROOM = 3


class Diagram:
    """A diagram plays the solution of an exercise in a loop."""

    def __init__(self, exercise: Exercise, solves: bool = True) -> None:
        """If `solves` is false, the diagram only shows the starting position."""
        rows = exercise.definition["height"]
        low = max(6, len(exercise.definition["board"]) + _HEADROOM) if exercise.definition["board"] else rows
        self._exercise = replace(
            exercise, definition=exercise.definition | {"height": low, "clearing.ticks": 24}
        )
        self._solves = solves
        self._begin()

    def _begin(self) -> None:
        solution = self._exercise.solution
        self.attempt = attempt = Attempt(
            self._exercise, {}, lambda setup, level: [Demonstrator(level, solution)]
        )
        self._well = StudyWell(attempt.level, silence)
        self._since_end = 0.0
        attempt.session.listeners.append(self._well.listen)
        if self._solves:
            attempt.session.start()

    def update(self, seconds: float) -> None:
        self.attempt.session.advance(seconds)
        self._well.update(seconds)
        if self.attempt.level.over:
            self._since_end += seconds
        if self._since_end > _END_PAUSE_SECONDS:
            self._begin()

    def draw(self, canvas: Canvas, box: Box) -> None:
        cells = self._well.fitted(canvas, box)
        with canvas.clipped(*box):
            self._well.draw(cells, under=self._draw_outlines)

    def _draw_outlines(self, cells: Canvas) -> None:
        for outline in () if self.attempt.level.board.ticks_to_settle else self.attempt.referee.outlines():
            draw_outline(cells, outline)
