"""The base of the assists, and the marks that they share."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input
from tetris.game.layout import HEADING_HEIGHT, SIDE_UNIT, SIDE_WIDTH, SLOT_HEIGHT
from tetris.ui.text.key_labels import KeyRow
from tetris.ui.views.level_view import GAP, LevelView
from tetris.ui.widgets.basics import keycap, keycap_width

_TAG_HEIGHT, _TAG_TEXT = 38, 17


class Assist:
    """An assist is a part of the play scene that helps the player. It acts only through the session."""

    def key_card(self) -> list[KeyRow]:
        """Return the controls that the countdown should show in place of the keys, if there are any."""
        return []

    def handle(self, event: Input) -> None:
        """Act on an event of the mouse that the scene has no use for."""

    def update(self, seconds: float) -> None:
        """Follow the game, once a frame."""

    def draw(self, canvas: Canvas) -> None:
        """Draw on the stage, over the game."""


def hold_box(view: LevelView) -> Box:
    width, height = SIDE_WIDTH * SIDE_UNIT, (HEADING_HEIGHT + SLOT_HEIGHT + 0.3) * SIDE_UNIT
    return Box(view.box.x - GAP - width, view.box.y, width, height)


def draw_ring(canvas: Canvas, box: Box, color: str) -> None:
    canvas.rectangle(*box.inset(-3), color, radius=10, outline=3)


def draw_tag(
    canvas: Canvas, text: str, key: str, x: float, y: float, color: str, height: float = _TAG_HEIGHT
) -> None:
    """Draw a short prompt and its key on a plate, centred on (x, y)."""
    text_width = canvas.text_width(text, _TAG_TEXT)
    box = Box(x, y).centered(text_width + keycap_width(canvas, key) + 32, height)
    canvas.rectangle(*box, "panel", 0.92, radius=10)
    canvas.rectangle(*box, color, radius=10, outline=2)
    canvas.text(text, box.x + 14, y, _TAG_TEXT, color)
    keycap(canvas, key, box.right - 8, y, "right")
