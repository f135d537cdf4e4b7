"""The scene that waits while another process reads imported games."""

from collections.abc import Callable
from typing import Any

from tetris.engine.background_task import BackgroundTask
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import tr
from tetris.profile.imports.batch import Batch
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import MEDIUM, meter


class ImportingScene(MenuScene):
    """This scene shows the progress of a batch, or waits for a single game. It can be cancelled."""

    def __init__(
        self, shell: Shell, task: BackgroundTask[Any], then: Callable[[], object], batch: Batch | None = None
    ) -> None:
        """When the task ends, the scene closes and calls `then`."""
        super().__init__(shell)
        self._task, self._then, self.batch = task, then, batch

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._task.update()
        if self._task.done:
            self.shell.scenes.pop()
            self._then()

    def update_beneath(self) -> None:
        self._task.update()

    def back(self) -> None:
        """Let the present file finish, so that the summary is exact. A second press leaves at once."""
        if self.batch and self.batch.total and not self.batch.is_stopped:
            self.batch.stop()
        else:
            super().back()

    def closed(self) -> None:
        self._task.cancel()

    def is_still(self, focused: bool) -> bool:
        return False

    def hints(self) -> list[Hint]:
        return [self.hint_for("back", tr("Cancel"))]

    def draw_content(self, canvas: Canvas) -> None:
        batch, title = self.batch, tr("Reading replays") if self.batch else tr("Opening the replay")
        if batch and batch.total:
            title = tr("{label}: {done} of {total}", label=title, done=len(batch.outcomes), total=batch.total)
        canvas.text(title, STAGE_WIDTH / 2, 330, MEDIUM, align="center")
        meter(canvas, Box(STAGE_WIDTH / 2 - 200, 364, 400, 8), batch.progress if batch else 0)
