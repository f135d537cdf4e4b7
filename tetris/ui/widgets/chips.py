"""Small menu items with a pictogram: a chip that is on or off, a summary button and a strip of modes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.modes.mode import Mode
from tetris.ui.widgets.blocks import block, focus_rim
from tetris.ui.widgets.items import Action, Item
from tetris.ui.widgets.medal import draw_medal
from tetris.ui.widgets.pictogram import draw_mode_badge

_SMALLEST_BESIDE_ICON = 12
"""A label that does not fit beside its pictogram at this size takes the whole chip."""


@dataclass(kw_only=True)
class Chip(Action):
    """A chip is a small switch with a pictogram. It is gold and ticked while on, and faint if it
    cannot be used.
    """

    is_on: bool = False
    is_possible: bool = True

    padding = 0

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        plate, color = box.inset(5), "panel" if self.is_on else "text"
        canvas = canvas.child(0, 0, alpha=1 if self.is_possible else 0.3)
        canvas.rectangle(*plate, "gold" if self.is_on else "white", 1 if self.is_on else 0.1, radius=9)
        is_stacked = plate.height >= 56
        size, margin = (22, 12) if plate.height >= 96 else (18, 4)
        icon, text = (
            plate.inset(margin).split_bottom(size + 6) if is_stacked else plate.inset(7, 0).split_left(26, 6)
        )
        if is_stacked or canvas.text_width(self.label, _SMALLEST_BESIDE_ICON, "body") <= text.width:
            side = min(icon.width, icon.height - 4, 96)
            name = "check" if self.is_on else self.icon
            canvas.picture(f"icons/{name}", icon.centered(side, side), tint=color)
        else:
            text = plate.inset(6, 0)
        canvas.text(self.label, *text.center, size, color, align="center", face="body", room=text.width)


@dataclass(kw_only=True)
class SummaryButton(Action):
    """A summary button opens some switches, and its note turns gold when it names those that are on."""

    note: str
    is_on: bool = False

    padding = 0

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        focus_rim(canvas, box.inset(3))

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        box = block(canvas, box.inset(3), "piece.T")
        canvas.rectangle(*box, "panel", 0.2 if focused else 0.4, radius=10)
        icon, text = box.inset(20, 12).split_left(52, 16)
        name, color = ("check", "gold") if self.is_on else (self.icon, "text")
        canvas.picture(f"icons/{name}", icon.centered(52, 52), tint=color)
        x, y = text.x, text.center[1]
        canvas.text(self.label, x, y - 15, 27, "white", room=text.width - 28)
        canvas.text("→", text.right, y - 15, 22, "white", align="right")
        canvas.text(self.note, x, y + 18, 19, color, face="body", room=text.width)


class ModeStrip(Item):
    """A mode strip shows related modes side by side. Left, Right or a click chooses one."""

    adjustable, padding, label = True, 0, ""

    def __init__(
        self, modes: Sequence[Mode], medal_of: Callable[[Mode], int], start: Callable[[], object]
    ) -> None:
        self._modes, self._medal_of, self._start = modes, medal_of, start
        self.index = 0

    def select(self) -> bool:
        self._start()
        return True

    def adjust(self, steps: int) -> bool:
        self.index = (self.index + (1 if steps > 0 else -1)) % len(self._modes)
        return True

    def click(self, box: Box, x: float) -> bool:
        self.index = int((x - box.x) / box.width * len(self._modes))
        return True

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw nothing, since the chosen mode shows the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.rectangle(*box, "card", 0.88, radius=16)
        count = len(self._modes)
        for index, (mode, cell) in enumerate(zip(self._modes, box.grid(count, count), strict=True)):
            if index == self.index:
                canvas.rectangle(*cell.inset(4), "accent", 0.3, radius=12)
                canvas.rectangle(
                    *cell.inset(4), "white" if focused else "accent", radius=12, outline=3 if focused else 1
                )
            top, label = cell.inset(8).split_bottom(24)
            badge = top.centered(top.height - 4, top.height - 4)
            draw_mode_badge(canvas, mode, badge)
            if medal := self._medal_of(mode):
                draw_medal(canvas, medal, badge.right + 6, badge.y + 14, 16)
            canvas.text(mode.title, *label.center, 17, align="center", face="body", room=label.width)
