"""The row of faces from which an opponent is chosen."""

from collections.abc import Callable, Collection, Mapping

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr_as
from tetris.game.modes.opponents import ENGINE, OPPONENTS, Opponent
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.portrait import Avatar

_COLORS = dict(zip((*OPPONENTS, ENGINE), "OSZJLBHETLG", strict=True))
_RADIUS = 14


def opponent_color(opponent: Opponent) -> str:
    return f"piece.{_COLORS[opponent]}"


class OpponentRow(Item):
    """This row shows every opponent's face. Left, Right or a click chooses one, and the focus does not."""

    adjustable, padding, label = True, 0, ""

    def __init__(
        self, names: Mapping[Opponent, str], suggested: Opponent, start: Callable[[], object]
    ) -> None:
        self.names, self._start = names, start
        self.chosen = self.suggested = suggested
        self.beaten: Collection[Opponent] = ()

    def select(self) -> bool:
        self._start()
        return True

    def adjust(self, steps: int) -> bool:
        opponents = list(self.names)
        self.chosen = opponents[(opponents.index(self.chosen) + (1 if steps > 0 else -1)) % len(opponents)]
        return True

    def click(self, box: Box, x: float) -> bool:
        self.chosen = list(self.names)[int((x - box.x) / box.width * len(self.names))]
        return True

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw nothing, since the chosen face shows the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        for opponent, cell in zip(self.names, box.grid(len(self.names), len(self.names)), strict=True):
            is_chosen = opponent == self.chosen
            tile = cell.inset(1, 0) if is_chosen else cell.inset(5, 6)
            if is_chosen and focused:
                canvas.glow(*tile.inset(-24), "white", 0.5)
            canvas.rectangle(*tile, "card", radius=_RADIUS)
            canvas.rectangle(
                *tile, opponent_color(opponent), 1 if is_chosen else 0.55, radius=_RADIUS, fade=-1
            )
            if is_chosen:
                canvas.rectangle(*tile, "white" if focused else "gold", radius=_RADIUS, outline=4)
            self._draw_face(canvas, opponent, tile)

    def _draw_face(self, canvas: Canvas, opponent: Opponent, tile: Box) -> None:
        top, name = tile.inset(5).split_bottom(20)
        side = min(top.width, top.height + 6)
        Avatar(opponent).draw(canvas, top.centered(side, side))
        canvas.text(self.names[opponent], *name.center, 16, align="center", room=name.width)
        if opponent in self.beaten:
            canvas.picture("icons/star", Box(tile.right - 27, tile.y + 4, 23, 23), tint="gold")
        if opponent == self.suggested:
            text = tr_as("opponent", "Next")
            tag = Box(tile.x - 2, tile.y - 9, min(tile.width, canvas.text_width(text, 13) + 16), 21)
            canvas.rectangle(*tag, "gold", radius=10)
            canvas.text(text, *tag.center, 13, "panel", align="center", room=tag.width - 8)
