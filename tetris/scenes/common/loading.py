"""A progress bar, for work that is done a slice at a time between frames."""

import time
from collections.abc import Generator, Iterator

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.errors import GameError
from tetris.engine.stage import STAGE_WIDTH
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import MEDIUM, meter

_SLICE_SECONDS = 0.15


class LoadingScene(MenuScene):
    """A loading scene shows a progress bar while it runs a generator between frames."""

    def __init__(self, shell: Shell, title: str, work: Iterator[float]) -> None:
        """`work` yields its progress and ends by replacing this scene. A GameError is shown as a notice."""
        super().__init__(shell)
        self._title = title
        self._work = work
        self._progress = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        deadline = time.perf_counter() + _SLICE_SECONDS
        try:
            for self._progress in self._work:  # noqa: B020
                if time.perf_counter() > deadline:
                    return
        except GameError as error:
            self.shell.notices.add(str(error))
            self.shell.scenes.pop()

    def closed(self) -> None:
        if isinstance(self._work, Generator):
            self._work.close()

    def is_still(self, focused: bool) -> bool:
        return False

    def draw_content(self, canvas: Canvas) -> None:
        canvas.text(self._title, STAGE_WIDTH / 2, 330, MEDIUM, align="center")
        meter(canvas, Box(STAGE_WIDTH / 2 - 200, 364, 400, 8), self._progress)
