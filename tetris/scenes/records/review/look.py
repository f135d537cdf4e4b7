"""What the parts of the review scene share: the colour of each verdict, cards and places to click."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, number
from tetris.game.modes.setup import Setup
from tetris.training.review.aims import MoveVerdict
from tetris.ui.widgets.portrait import player_color

VERDICT_COLORS = {
    MoveVerdict.BEST: "good",
    MoveVerdict.GOOD: "text",
    MoveVerdict.BOOK: "piece.I",
    MoveVerdict.INACCURACY: "gold",
    MoveVerdict.MISTAKE: "piece.L",
    MoveVerdict.BLUNDER: "danger",
}
_VERDICT_SIGNS = {MoveVerdict.INACCURACY: "?!", MoveVerdict.MISTAKE: "?", MoveVerdict.BLUNDER: "??"}
STALL_COLOR = "piece.T"
CARD_MARGIN = 16


class ClickArea(NamedTuple):
    """A click area moves the review's cursor when it is clicked."""

    box: Box
    run: Callable[[], bool]


def seat_color(setup: Setup, seat: int) -> str:
    color = setup.seats[seat].color
    return player_color(seat if color is None else color)


def percent(value: float | None) -> str:
    return "–" if value is None else filled("{}%", number(value))


def draw_card(canvas: Canvas, box: Box, heading: str = "", room: float = 0) -> None:
    """Draw a card. The heading leaves `room` free on its right."""
    canvas.rectangle(*box, "card", 0.94, radius=12)
    canvas.rectangle(*box, "piece.G", 0.6, radius=12, outline=2)
    if heading:
        canvas.text(heading, box.x + CARD_MARGIN, box.y + 22, 16, "gold", room=box.width - 32 - room)


def draw_badge(canvas: Canvas, verdict: MoveVerdict, x: float, y: float, radius: float = 9) -> None:
    """Draw a verdict's dot. An error has the sign that chess gives it, so that colour is not needed."""
    canvas.rectangle(*Box(x, y).inset(-radius), VERDICT_COLORS[verdict], radius=radius)
    if verdict.is_error:
        canvas.text(_VERDICT_SIGNS[verdict], x, y, radius * 1.25, "panel", align="center")
