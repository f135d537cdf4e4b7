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
from tetris.ui.widgets.portrait import Avatar

_LEAVE_BUTTON = Box(40, 584, 316, 58)
"""The button stands on the left, since toasts appear at the bottom right."""
_MASCOT = Box(1030, 430, 180, 180)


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
        note: str = "",
    ) -> None:
        super().__init__(shell, settings, host, course)
        self._theme, self._leave_label, self._leave = theme, leave_label, leave
        self._note = note

    def _close(self) -> None:
        self._leave()

    def back(self) -> None:
        self.shell.audio.play("menu_select")
        self._leave()

    def _tools(self) -> dict[str, Hint]:
        """Leave out Skip, whose key means "go on" in the scenes that lead here."""
        return {action: tool for action, tool in super()._tools().items() if action != "redo"}

    def hints(self) -> list[Hint]:
        return list(self._tools().values())

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and _LEAVE_BUTTON.holds(event):
            self.back()

    @property
    def mood(self) -> Mood:
        return Mood(self._theme)

    def _draw_title(self, canvas: Canvas, title: str) -> float:
        end = super()._draw_title(canvas, title)
        if self._note:
            canvas.text(self._note, end + 20, 28, 20, face="body", room=360)
        return end

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        is_pleased = self._verdict and self._verdict.success
        Avatar().draw(canvas, _MASCOT, "win" if is_pleased else "calm", self.age)
        face = block(canvas, _LEAVE_BUTTON, "piece.J").inset(14, 0)
        _, label = face.split_left(
            keycap(canvas, key_label(self.shell.keys.leave_key), face.x, face.center[1]), 10
        )
        canvas.text(self._leave_label, *label.center, 22, "white", align="center", room=label.width)
