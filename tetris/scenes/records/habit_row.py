"""The row of one habit."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import number, tr
from tetris.training.habits.habits import HabitCost
from tetris.ui.widgets.basics import meter
from tetris.ui.widgets.items import Item, PushButton


class HabitRow(Item):
    """A habit row says how often a habit shows and what it costs, beside a button that starts its drill."""

    padding = 0

    def __init__(self, cost: HabitCost, rounds: int, share: float, button: PushButton) -> None:
        """`share` compares the cost with that of the costliest habit."""
        self.label, self._share, self._button = cost.habit.title, share, button
        button.icon, times = "play", cost.times / rounds
        self._details = tr(
            "{times}× a round, each -{points}% to win",
            times=number(times, 2 if times < 1 else 1),
            points=number(cost.points / cost.times, 1),
        )

    def select(self) -> bool:
        return self._button.select()

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw nothing, since the button shows the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        words, button = box.centered(box.width, min(box.height, 76)).split_left(box.width * 0.54, 12)
        x, y = words.x, words.center[1]
        canvas.text(self.label, x, y - 19, 21, "white" if focused else "text", face="body", room=words.width)
        canvas.text(self._details, x, y + 6, 17, "dim", face="body", room=words.width)
        meter(canvas, Box(x, y + 23, words.width, 4), self._share, "danger")
        self._button.draw(canvas, button.centered(button.width, 52), focused)
