"""The display for a race against a replay."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import number, tr
from tetris.game.modes.game import Game
from tetris.game.modes.mode import Layout
from tetris.play.rival import Rival
from tetris.ui.views.catalog import skin_for
from tetris.ui.views.figures import PLATE_UNIT
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.small_well import draw_small_well
from tetris.ui.widgets.basics import size_to_fit

_WIDTH, _PLATE_HEIGHT, _WELL_HEIGHT = 190, 68, 360
_PLATE = Box(STAGE_WIDTH - 50 - _WIDTH, 450, _WIDTH, _PLATE_HEIGHT)
_PLATES = {
    Layout.MAZE: _PLATE._replace(x=1042, y=170),
    Layout.TWO_WELLS: _PLATE._replace(x=28, y=54, height=58),
    Layout.SHARED_WELL: _PLATE._replace(x=28, y=12, height=58),
    Layout.WELL_WITH_TOOLS: _PLATE._replace(x=28, y=54, height=58),
}
_LAYOUTS_WITH_ROOM = (Layout.WELL, Layout.CONSOLE, Layout.ARCADE)


class RacePanel:
    """This panel shows the player's lead over a rival's replay and, if there is room, the rival's well."""

    def __init__(self, rival: Rival, title: str, with_well: bool) -> None:
        self.rival, self._title = rival, title
        mode = rival.setup.mode
        self._with_well = with_well and mode.layout in _LAYOUTS_WITH_ROOM
        self._plate = _PLATE._replace(x=60) if mode.mouse_buttons else _PLATES.get(mode.layout, _PLATE)

    @property
    def verdict(self) -> str:
        lead, rival = self.rival.lead, self._title
        if lead is None:
            return tr("You went further than {rival}", rival=rival)
        if lead >= 0:
            return tr("You ended {seconds} s ahead of {rival}", seconds=number(lead, 2), rival=rival)
        return tr("You ended {seconds} s behind {rival}", seconds=number(-lead, 2), rival=rival)

    def update(self, game: Game) -> None:
        self.rival.follow(game)

    def draw(self, canvas: Canvas) -> None:
        plate, lead = self._plate, self.rival.lead
        if self._with_well:
            room = Box(plate.x, plate.y - 12 - _WELL_HEIGHT, _WIDTH, _WELL_HEIGHT)
            level = self.rival.game.levels[0]
            skin = skin_for(self.rival.setup.mode, level)
            draw_small_well(canvas.child(0, 0, skin=skin), level, room, "dim", 0.8)
        if lead is None:
            text, color = tr("Past it"), "gold"
        elif lead >= 0:
            text, color = tr("{seconds} s ahead", seconds=number(lead, 1)), "good"
        else:
            text, color = tr("{seconds} s behind", seconds=number(-lead, 1)), "danger"
        draw_plate(canvas, plate, PLATE_UNIT, 0)
        x, room_for_text = plate.center[0], plate.width - 20
        label = tr("You, against {rival}", rival=self._title)
        y = plate.y + 0.28 * plate.height
        canvas.text(label, x, y, 15, "dim", align="center", face="body", room=room_for_text)
        size = size_to_fit(canvas, text, room_for_text, 20)
        canvas.text(text, x, plate.y + 0.68 * plate.height, size, color, align="center")
