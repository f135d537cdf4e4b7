"""Large menu items with a picture or with pictograms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.ui.widgets.basics import centered_paragraph
from tetris.ui.widgets.blocks import block, corner_cells, focus_rim, lettering
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.medal import draw_medal

RADIUS = 18
_LIFT = 6
_FRAME_COLORS = {
    "marathon": "A", "sprint": "I", "ultra": "L", "cpu": "Z", "today": "S", "more": "T",
    "same-screen": "A", "nearby": "S", "online": "I",
}  # fmt: skip

Badge = Callable[[Canvas, Box], None]


class MenuCard(Action):
    """A menu card is a panel that rises, and gets a bright rim, when it has the focus."""

    padding = 0

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        focus_rim(canvas, self._raised(canvas, box, focused=True).inset(-3), RADIUS + 3)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        box = self._raised(canvas, box, focused)
        self._draw_plate(canvas, box, focused)
        self.draw_face(canvas, box, focused)

    def _draw_plate(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.rectangle(*box.inset(-3), "panel", radius=RADIUS + 3)
        canvas.rectangle(*box, "piece.J", 0.8 if focused else 0.5, radius=RADIUS)

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        """Draw what is on the card."""

    @staticmethod
    def _raised(canvas: Canvas, box: Box, focused: bool) -> Box:
        return box.moved(0, -_LIFT) if focused and not canvas.reduced_motion else box


class _CaptionedCard(MenuCard):
    """A captioned card is a coloured block, with its title above a white label that describes it."""

    def _frame_color(self) -> str:
        return "piece.J"

    def _draw_plate(self, canvas: Canvas, box: Box, focused: bool) -> None:
        block(canvas, box.inset(-3), "gold" if focused else self._frame_color(), RADIUS)

    @staticmethod
    def _split(box: Box) -> tuple[Box, Box]:
        """Return the room for the illustration, and the label below it."""
        inside = box.inset(7)
        return inside._replace(height=inside.height - 7).split_bottom(52 if box.height < 330 else 76)

    def _draw_caption(self, canvas: Canvas, label: Box, about: str) -> None:
        canvas.rectangle(*label, "white", radius=RADIUS - 6)
        canvas.rectangle(*label._replace(height=12), "white")
        centered_paragraph(canvas, about, label.inset(8, 3).moved(0, 2), "panel", 18)
        size = 28 if label.width < 290 else 34
        lettering(canvas, self.label, label.center[0], label.y - size * 0.3 - 2, size, label.width - 16)


@dataclass(kw_only=True)
class PictureCard(_CaptionedCard):
    """A picture card shows an illustration above its title, and may wear a medal and a short note."""

    picture: str
    about: str
    note: str = ""
    medal: int = 0

    def _frame_color(self) -> str:
        return f"piece.{_FRAME_COLORS.get(self.picture, 'J')}"

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        picture, caption = self._split(box)
        # The label covers the picture's rounded bottom corners.
        canvas.picture(
            f"cards/{self.picture}", picture._replace(height=picture.height + 12), radius=RADIUS - 6
        )
        self._draw_caption(canvas, caption, self.about)
        if self.medal:
            draw_medal(canvas, self.medal, picture.right - 34, picture.y + 30, 30)
        if self.note:
            width = min(picture.width - 80, canvas.text_width(self.note, 16) + 24)
            tag = Box(picture.x + 8, picture.y + 8, width, 30)
            canvas.rectangle(*tag, "panel", 0.88, radius=15)
            canvas.text(self.note, *tag.center, 16, "gold", align="center", room=tag.width - 20)


@dataclass(kw_only=True)
class BadgeCard(_CaptionedCard):
    """A badge card shows one large pictogram, or several small ones, above its title."""

    badges: Sequence[Badge]
    about: str

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        top, caption = self._split(box)
        corner_cells(canvas, top, 30, 0.14)
        self._draw_caption(canvas, caption, self.about)
        room, count = top.split_bottom(34)[0].inset(8, 0), len(self.badges)
        columns = count if count <= 3 else ceil(count / 2)
        rows = ceil(count / columns)
        side = int(min(132, room.width / columns, room.height / rows))
        for row in range(rows):
            badges = self.badges[row * columns : (row + 1) * columns]
            strip = room.centered(side * len(badges), side).moved(0, side * (row - (rows - 1) / 2))
            for badge, cell in zip(badges, strip.grid(len(badges), len(badges)), strict=True):
                badge(canvas, cell.inset(4))
