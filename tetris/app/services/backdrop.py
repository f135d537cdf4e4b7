"""The moving background behind every scene."""

from tetris.engine.canvas import Canvas
from tetris.ui.style.theme import level_hue


class Backdrop:
    def __init__(self) -> None:
        self.hue = self._shown_hue = level_hue(1)
        """Where its colour is heading."""
        self._seconds = 0.0

    def update(self, seconds: float, moving: bool) -> None:
        if moving:
            self._seconds += seconds
        # Hue is a circle: take the shorter way round.
        self._shown_hue += ((self.hue - self._shown_hue + 0.5) % 1 - 0.5) * min(1.0, seconds * 2.5)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self._shown_hue, self._seconds)
