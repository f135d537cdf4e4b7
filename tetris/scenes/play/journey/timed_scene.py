"""A scene that leads on by itself, so that the Journey flows without a menu."""

from abc import abstractmethod
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted
from tetris.engine.text.words import tr
from tetris.scenes.play.results.ending import EndingScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import meter


class TimedScene(EndingScene):
    """A timed scene presses its first button after a while, unless the player turns to anything else."""

    def __init__(self, shell: Shell, headline: str, note: str, theme: str, seconds: float) -> None:
        super().__init__(shell, headline, note, theme)
        self._seconds = seconds
        self._is_counting = True

    @abstractmethod
    def go_on(self) -> None: ...

    def handle(self, event: Input) -> None:
        super().handle(event)
        if self.menu.index or isinstance(event, Interrupted):
            self._is_counting = False

    def update_beneath(self) -> None:
        self._is_counting = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._is_counting and self.age >= self._seconds:
            self._is_counting = False
            self.go_on()

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if self._is_counting:
            button = self.menu.box_of(0)
            bar = Box(button.x + 16, button.bottom - 12, button.width - 32, 6)
            canvas.rectangle(*bar.inset(-1), "panel", radius=4)
            meter(canvas, bar, self.age / self._seconds, "white")
            text = tr("Going on in {seconds}", seconds=ceil(self._seconds - self.age))
            width = canvas.text_width(text, 16, "body") + 28
            tag = Box(button.right - 16 - width, button.y - 14, width, 26)
            canvas.rectangle(*tag, "panel", radius=13)
            canvas.text(text, *tag.center, 16, "white", align="center", face="body")
