"""The shared well of a co-op game, in which each player's pieces wear that player's colour."""

from collections.abc import Collection, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell
from tetris.engine.text.words import tr
from tetris.game.coop.coop import Coop, side_boxes
from tetris.game.layout import HEADING_HEIGHT, SIDE_GAP, SIDE_WIDTH, SLOT_HEIGHT
from tetris.game.rules.shapes import Shape
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.well import Well

_PREVIEW_CELL = 0.8
_RIM = 0.1


def _draw_block(canvas: Canvas, box: Box, color: str) -> None:
    canvas.rectangle(*box, color)
    canvas.rectangle(*box, "white", 0.35, fade=-1)
    canvas.rectangle(*box, "panel", 0.35, outline=0.05)


def _draw_mark(canvas: Canvas, x: float, y: float, player: int) -> None:
    """Draw a dot for the left player and a bar for the right, so that colour is not the only difference."""
    width, height = (0.14, 0.48) if player else (0.3, 0.3)
    canvas.rectangle(x - width / 2, y - height / 2, width, height, "panel", 0.7, radius=width / 2)


def _draw_outline(canvas: Canvas, cells: Collection[Cell], color: str, alpha: float = 1) -> None:
    for x, y in cells:
        edges = {
            (x - 1, y): (x, -1 - y, _RIM, 1),
            (x + 1, y): (x + 1 - _RIM, -1 - y, _RIM, 1),
            (x, y + 1): (x, -1 - y, 1, _RIM),
            (x, y - 1): (x, -y - _RIM, 1, _RIM),
        }
        for neighbour, edge in edges.items():
            if neighbour not in cells:
                canvas.rectangle(*edge, color, alpha)


class CoopWell(Well):
    """A co-op well draws the shared stack, with each player's hold and previews on their own side."""

    def __init__(self, game: Coop, colors: Sequence[str], sound: PlaySound) -> None:
        super().__init__(game.levels[0], sound)
        self._game, self._colors = game, colors

    def _draw_side_boxes(self, canvas: Canvas, focus_key: str) -> None:
        for player, (level, color) in enumerate(zip(self._game.levels, self._colors, strict=True)):
            sides = side_boxes(canvas, level.board.width, player)
            boxes = zip(sides, (tr("Hold"), tr("Next")), (1, level.generator.shown), strict=True)
            for side, title, slots in boxes:
                if slots:
                    box = Box(0, 0, SIDE_WIDTH, HEADING_HEIGHT + slots * SLOT_HEIGHT + 0.3)
                    draw_plate(side, box, 1, -SIDE_GAP if player else SIDE_GAP, color)
                    side.text(title, SIDE_WIDTH / 2, 0.75, 0.47, color, align="center", room=SIDE_WIDTH - 0.3)

    def _draw_game(self, canvas: Canvas) -> None:
        self._game.draw(canvas, self._draw_player)
        self._draw_pieces(canvas)

    def _draw_over_effects(self, canvas: Canvas) -> None:
        self._draw_pieces(canvas)

    def _draw_player(self, canvas: Canvas, player: int) -> None:
        """Draw all but the falling piece, which must cover both players' ghosts."""
        level, color = self._game.levels[player], self._colors[player]
        piece, (hold, previews) = level.piece, side_boxes(canvas, level.board.width, player)
        if level.hold.shape:
            self._draw_in_slot(
                hold.child(0, 0, alpha=0.35 if level.hold.used else 1), level.hold.shape, 0, player
            )
        for slot, shape in enumerate(level.generator.previews):
            self._draw_in_slot(previews, shape, slot, player)
        if piece.active and piece.shows_ghost:
            cells = piece.form.at(piece.x, level.board.landing(piece.form, piece.x, piece.y))
            for x, y in cells:
                canvas.rectangle(x, -1 - y, 1, 1, color, 0.08 if level.is_guarded else 0.25)
            _draw_outline(canvas, cells, color, 0.4 if level.is_guarded else 1)

    def _draw_in_slot(self, side: Canvas, shape: Shape, slot: int, player: int) -> None:
        form, middle = shape.forms[0], HEADING_HEIGHT + (slot + 0.5) * SLOT_HEIGHT
        left, floor = (SIDE_WIDTH - form.width * _PREVIEW_CELL) / 2, middle + form.height * _PREVIEW_CELL / 2
        grid = side.child(left, floor, _PREVIEW_CELL)
        for x, y in form.at(-form.left, -form.bottom):
            _draw_block(grid, Box(x, -1 - y, 1, 1), self._colors[player])
            _draw_mark(grid, x + 0.5, -0.5 - y, player)

    def _draw_pieces(self, canvas: Canvas) -> None:
        """Draw both falling pieces. A cell that both are in is split between their colours."""
        pieces = [level.piece for level in self._game.levels]
        cells = [piece.cells if piece.active else () for piece in pieces]
        for player, piece in enumerate(pieces):
            for x, y in cells[player]:
                is_shared = (x, y) in cells[1 - player]
                box = Box(x + player / 2, -1 - y, 0.5, 1) if is_shared else Box(x, -1 - y, 1, 1)
                _draw_block(canvas, box, self._colors[player])
                _draw_mark(canvas, *box.center, player)
                if piece.lock_progress:
                    canvas.rectangle(*box, "white", 0.45 * piece.lock_progress)
        for each in cells:
            _draw_outline(canvas, each, "white")
