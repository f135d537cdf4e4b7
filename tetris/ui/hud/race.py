"""The lead over a rival, and its well."""

from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.words import Figure, tr
from tetris.modes.game import Game
from tetris.modes.mode import Layout
from tetris.play.rival import Rival
from tetris.ui.hud.figures import PLATE_UNIT
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.small_well import draw_small_well
from tetris.ui.widgets.basics import Box, shortened, size_to_fit

_WIDTH, _PLATE_HEIGHT, _WELL_HEIGHT = 190, 68, 360
_ROOMY = (Layout.WELL, Layout.CONSOLE, Layout.ARCADE)


class Race:
    def __init__(self, rival: Rival, title: str, with_well: bool) -> None:
        self.rival, self._title = rival, title
        mode = rival.setup.mode
        self._with_well = with_well and mode.layout in _ROOMY
        x = 60 if mode.mouse_buttons else STAGE_WIDTH - 50 - _WIDTH
        if mode.layout in _ROOMY:
            self._plate = Box(x, 450, _WIDTH, _PLATE_HEIGHT)
        else:
            self._plate = Box(STAGE_WIDTH - 150 - _WIDTH, 4, _WIDTH, _PLATE_HEIGHT - 10)

    def update(self, game: Game) -> None:
        self.rival.follow(game)

    def draw(self, canvas: Canvas) -> None:
        plate, lead = self._plate, self.rival.lead
        if self._with_well:
            room = Box(plate.x, plate.y - 12 - _WELL_HEIGHT, _WIDTH, _WELL_HEIGHT)
            draw_small_well(canvas, self.rival.game.levels[0], room, "dim", 0.8)
        if lead is None:
            text, color = tr("Past it"), "gold"
        elif lead >= 0:
            text, color = tr("{seconds} s ahead", seconds=Figure(f"{lead:.1f}")), "good"
        else:
            text, color = tr("{seconds} s behind", seconds=Figure(f"{-lead:.1f}")), "danger"
        draw_plate(canvas, plate, PLATE_UNIT, 0)
        x, room_for_text = plate.center[0], plate.width - 20
        title = shortened(canvas, self._title, room_for_text, 15)
        canvas.text(title, x, plate.y + 0.28 * plate.height, 15, "dim", align="center", face="body")
        size = size_to_fit(canvas, text, room_for_text, 20)
        canvas.text(text, x, plate.y + 0.68 * plate.height, size, color, align="center")
