"""The panel that shows the speed and its keys, in modes where the player sets the speed."""

from collections.abc import Callable

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.mechanics.throttle import Throttle
from tetris.game.modes.game import Game
from tetris.profile.settings.keymaps import KeyMap
from tetris.ui.text.key_labels import button_rows, draw_key_rows
from tetris.ui.views.figures import PLATE_UNIT
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.game_view import GameView
from tetris.ui.views.level_view import GAP

_HEIGHT = 140


def draw_speed_keys(canvas: Canvas, game: Game, view: GameView, keymap: Callable[[str], KeyMap]) -> None:
    spare = view.spare_box()
    throttle = game.levels[0].find(Throttle) if spare and game.levels else None
    if spare and throttle:
        box = spare._replace(y=spare.y - _HEIGHT - 14, height=_HEIGHT)
        draw_plate(canvas, box, PLATE_UNIT, -GAP)
        canvas.text(tr("Speed"), box.x + 12, box.y + 19, 13, "dim")
        canvas.text(str(throttle.speed), box.x + 12, box.y + 45, 28)
        rows = button_rows(keymap("blocks"), Throttle.buttons)
        draw_key_rows(canvas, rows, Box(box.x + 12, box.y + 68, box.width - 24, 32))
