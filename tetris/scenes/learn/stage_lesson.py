"""A lesson that is taught on the way to a stage of the Journey."""

from collections.abc import Callable

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown
from tetris.engine.scene import Mood
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.learn.exercise import ExerciseScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.courses import Course
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.basics import keycap
from tetris.ui.widgets.blocks import block

_LEAVE_BUTTON = Box(930, 650, 316, 58)


class StageLessonScene(ExerciseScene):
    """A stage's lesson calls `leave` when it ends or is skipped, and never leads to the next lesson."""

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        host: Host,
        course: Course,
        theme: str,
        leave_label: str,
        leave: Callable[[], None],
    ) -> None:
        super().__init__(shell, settings, host, course)
        self._theme, self._leave_label, self._leave = theme, leave_label, leave

    def _close(self) -> None:
        self._leave()

    def back(self) -> None:
        self.shell.audio.play("menu_select")
        self._leave()

    def hints(self) -> list[Hint]:
        return list(self._tools().values())

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and _LEAVE_BUTTON.holds(event):
            self.back()

    @property
    def mood(self) -> Mood:
        return Mood(self._theme)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        face = block(canvas, _LEAVE_BUTTON, "piece.J").inset(14, 0)
        _, label = face.split_left(
            keycap(canvas, key_label(self.shell.keys.leave_key), face.x, face.center[1]), 10
        )
        canvas.text(self._leave_label, *label.center, 22, "white", align="center", room=label.width)
