"""Large menu items with a picture or with pictograms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.ui.widgets.basics import centered_paragraph
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.medal import draw_medal

RADIUS = 18
_LIFT = 6

Badge = Callable[[Canvas, Box], None]


class MenuCard(Action):
    """A menu card is a panel that rises, and gets a bright rim, when it has the focus."""

    padding = 0

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        rim = self._raised(canvas, box, focused=True).inset(-5)
        canvas.rectangle(*rim.inset(-5), "accent", 0.45, radius=RADIUS + 10, outline=6)
        canvas.rectangle(*rim, "white", radius=RADIUS + 5, outline=6)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        box = self._raised(canvas, box, focused)
        canvas.rectangle(*box, "card", 1 if focused else 0.94, radius=RADIUS)
        canvas.rectangle(*box, "piece.J", 0.7 if focused else 0.2, radius=RADIUS, fade=1)
        self.draw_face(canvas, box, focused)

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        """Draw what is on the card."""

    @staticmethod
    def _raised(canvas: Canvas, box: Box, focused: bool) -> Box:
        return box.moved(0, -_LIFT) if focused and not canvas.reduced_motion else box

    def _draw_caption(self, canvas: Canvas, box: Box, about: str) -> None:
        title, rest = box.inset(12, 6).split_top(box.height * 0.4)
        canvas.text(
            self.label, *title.center, 26 if box.width < 300 else 32, align="center", room=title.width
        )
        centered_paragraph(canvas, about, rest, "text", 18)


@dataclass(kw_only=True)
class PictureCard(MenuCard):
    """A picture card shows an illustration above its title, and may wear a medal and a short note."""

    picture: str
    about: str
    note: str = ""
    medal: int = 0

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        picture, caption = box.split_bottom(96 if box.height < 330 else 116)
        canvas.picture(f"cards/{self.picture}", picture, radius=RADIUS)
        self._draw_caption(canvas, caption, self.about)
        if self.medal:
            draw_medal(canvas, self.medal, picture.right - 34, picture.y + 30, 30)
        if self.note:
            width = min(picture.width - 20, canvas.text_width(self.note, 16) + 24)
            tag = Box(picture.x + 10, picture.bottom - 40, width, 30)
            canvas.rectangle(*tag, "panel", 0.88, radius=15)
            canvas.text(self.note, *tag.center, 16, "gold", align="center", room=tag.width - 20)


@dataclass(kw_only=True)
class BadgeCard(MenuCard):
    """A badge card shows one large pictogram, or several small ones, above its title."""

    badges: Sequence[Badge]
    about: str

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        top, caption = box.split_bottom(min(100, box.height * 0.46))
        self._draw_caption(canvas, caption, self.about)
        room, count = top.inset(16, 6).moved(0, 8), len(self.badges)
        columns = count if count <= 3 else ceil(count / 2)
        rows = ceil(count / columns)
        side = int(min(132, room.width / columns, room.height / rows))
        for row in range(rows):
            badges = self.badges[row * columns : (row + 1) * columns]
            strip = room.centered(side * len(badges), side).moved(0, side * (row - (rows - 1) / 2))
            for badge, cell in zip(badges, strip.grid(len(badges), len(badges)), strict=True):
                badge(canvas, cell.inset(4))
