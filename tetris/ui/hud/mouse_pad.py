"""On-screen buttons, for playing by mouse."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.input import Pointer
from tetris.engine.text.words import tr, tr_as

# The buttons stand to the right of the previews of the widest well.
_LAYOUT: dict[Button, tuple[str, Box]] = {
    Button.LEFT: (tr_as("direction", "Left"), Box(1030, 348, 114, 84)),
    Button.RIGHT: (tr_as("direction", "Right"), Box(1152, 348, 114, 84)),
    Button.HARD_DROP: (tr("Drop"), Box(1030, 440, 236, 80)),
}
_PAUSE = Box(1030, 632, 236, 48)


class MousePad:
    """A mouse pad draws the buttons for a game that is played by mouse, and finds the one clicked."""

    def __init__(self, buttons: Sequence[Button]) -> None:
        self._buttons = buttons
        self.pressed: Button | None = None

    def button_at(self, point: Pointer) -> Button | None:
        return next((button for button in self._buttons if _LAYOUT[button][1].holds(point)), None)

    def pause_at(self, point: Pointer) -> bool:
        return bool(self._buttons) and _PAUSE.holds(point)

    def draw(self, canvas: Canvas) -> None:
        for button in self._buttons:
            draw_button(canvas, *_LAYOUT[button], "accent", button is self.pressed)
        if self._buttons:
            draw_button(canvas, tr("Pause"), _PAUSE, "dim", pressed=False)


def draw_button(canvas: Canvas, label: str, box: Box, color: str, pressed: bool) -> None:
    canvas.rectangle(*box, "panel", 0.8, radius=12)
    canvas.rectangle(*box, color, 0.5 if pressed else 0.14, radius=12)
    canvas.rectangle(*box, color, 0.6, radius=12, outline=1.5)
    canvas.text(label, box.center[0], box.center[1] + (2 if pressed else 0), 20, align="center")
