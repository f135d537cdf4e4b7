"""The picture of a finished game: the final stack, the result and the player's character."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.profile.progress.medals import MedalStanding
from tetris.ui.views.game_view import Summary
from tetris.ui.views.podium import draw_character
from tetris.ui.views.small_well import draw_small_well, small_well_box
from tetris.ui.widgets.basics import centered_paragraph, ease_out, size_to_fit
from tetris.ui.widgets.blocks import across_window, band, block, lettering
from tetris.ui.widgets.counter import count_up
from tetris.ui.widgets.medal import draw_standing, medal_color
from tetris.ui.widgets.portrait import Expression

COUNTING_SECONDS = 1.0
REMARK_HEIGHT = 46
_TALLY_COLORS = ("piece.I", "piece.S", "piece.L")
_PLAIN_FIGURES = (
    tr("Score"),
    tr("Time"),
    tr("Lines"),
    tr("Level"),
    tr("Pieces"),
    tr("Dots"),
    tr("Best combo"),
)
"""A newcomer understands these. The others wait in the details."""


class Showcase(NamedTuple):
    """A showcase draws the result of a game for one player."""

    summary: Summary
    level: Level | None
    skin: str
    place: int | None
    standing: MedalStanding | None
    medal_title: str
    expression: Expression

    def draw(self, canvas: Canvas, box: Box, remark: str, age: float) -> None:
        if box.is_tall:
            top, middle = box.centered(box.width, min(box.height, 1080)).split_bottom(
                min(460, box.height / 2), 10
            )
            stack, character = top.split_left(top.width * 0.46, 10)
            middle, bubble = middle.split_bottom(REMARK_HEIGHT + 10, 14)
            wall = middle._replace(y=top.center[1], height=middle.bottom - top.center[1] - 60)
            middle = middle.centered(min(middle.width, 640), middle.height)
        else:
            box = box.centered(box.width, min(box.height, 500))
            stack, rest = box.split_left(box.width * 0.29, 16)
            rest, bubble = rest.split_bottom(REMARK_HEIGHT, 10)
            middle, character = rest.split_left(rest.width * 0.58, 6)
            bubble = middle._replace(y=bubble.y, height=bubble.height).inset(-stack.width * 0.38, 0)
            wall = box.inset(0, box.height * 0.16).moved(0, -box.height * 0.09)
            character = character.inset(-14, -30).moved(14, -20)
        band(canvas, across_window(canvas, wall), "piece.J" if self.expression == "win" else "piece.T")
        avatars = self.summary.characters
        for avatar, spot in zip(avatars, character.grid(len(avatars), len(avatars)), strict=True):
            draw_character(canvas, avatar, spot, self.expression, age)
        self._draw_stack(canvas, stack)
        share = ease_out(age / COUNTING_SECONDS) if canvas.decor.effects else 1
        figure, medal = middle.split_bottom(100 if self.standing else 56, 8)
        figure, ribbon = figure.split_bottom(52 if self.place else 0)
        self._draw_figure(canvas, figure, share)
        late = canvas.child(0, 0, alpha=share**8)
        self._draw_ribbon(late, ribbon)
        self._draw_medal(late, medal)
        draw_remark(late, bubble, remark)

    def _draw_stack(self, canvas: Canvas, box: Box) -> None:
        """Draw the well as the game left it, and a few figures beside it."""
        room, column = box.split_left(box.width * 0.58, 6)
        if self.level:
            well = small_well_box(self.level, room.inset(8))
            well = room.centered(well.width, well.height)
            canvas.rectangle(*well.inset(-9), "panel", radius=12)
            canvas.rectangle(*well.inset(-6), "white", radius=9)
            draw_small_well(canvas.child(0, 0, skin=self.skin), self.level, well.inset(-0.01), "panel")
        else:
            column = box.centered(box.width * 0.7, box.height)
        figures = [figure for figure in self.summary.figures if figure[0] in _PLAIN_FIGURES]
        _draw_tallies(canvas, column, figures[: len(_TALLY_COLORS)])

    def _draw_figure(self, canvas: Canvas, box: Box, share: float) -> None:
        name, value = self.summary.result
        size = size_to_fit(canvas, value, box.width * 0.88, 150 if box.height > 190 else 112)
        x, y = box.center[0], box.center[1] + 18
        lettering(canvas, name, x, y - size * 0.46 - 22, 28, box.width)
        lettering(
            canvas, count_up(value, share), x, y, size, box.width, "gold" if self.place == 1 else "white"
        )

    def _draw_ribbon(self, canvas: Canvas, box: Box) -> None:
        if not self.place:
            return
        is_best = self.place == 1
        text = tr("New personal best") if is_best else tr("High score no. {place}", place=self.place)
        face = block(canvas, box, "piece.Z" if is_best else "piece.J")
        lettering(canvas, text, *face.center, 26, face.width - (84 if is_best else 20))
        for x in (face.x + 10, face.right - 38) if is_best else ():
            canvas.picture("icons/star", Box(x, face.center[1] - 14, 28, 28), tint="gold")

    def _draw_medal(self, canvas: Canvas, box: Box) -> None:
        if not self.standing:
            return
        canvas.rectangle(*box, "panel", radius=13)
        canvas.rectangle(*box.inset(3), "card", radius=10)
        medal = box.inset(14, 11)
        if self.medal_title:
            canvas.glow(*Box(*medal[:2], 78, 78).inset(-40), medal_color(self.standing.medal), 0.8)
        draw_standing(canvas, self.standing, medal, self.medal_title)


def _draw_tallies(canvas: Canvas, box: Box, figures: Sequence[tuple[str, str]]) -> None:
    cells = box.centered(box.width, 86 * len(figures)).grid(len(figures), 1, 6)
    for (label, value), cell, color in zip(figures, cells, _TALLY_COLORS, strict=False):
        face = block(canvas, cell, color)
        centered_paragraph(canvas, label, face.inset(4, 2).split_top(30)[0], "panel", 17)
        lettering(canvas, value, face.center[0], face.y + 47, 24, face.width - 12)


def draw_remark(canvas: Canvas, box: Box, remark: str) -> None:
    if remark:
        box = box.centered(min(box.width, canvas.text_width(remark, 21, "body") + 80), box.height)
        canvas.rectangle(*box, "panel", radius=box.height / 2)
        canvas.rectangle(*box.inset(3), "white", radius=box.height / 2)
        centered_paragraph(canvas, remark, box.inset(20, 3), "panel", 21)
