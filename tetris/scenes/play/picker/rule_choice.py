"""The scene in which single rules of a mode are changed."""

from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.mode import Mode
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.common.setting_rows import mode_option_row
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import MARGIN, Box, heading, panel
from tetris.ui.widgets.items import PresetChoice
from tetris.ui.widgets.menu import Menu

_CARD = Box(MARGIN, 106, 860, 500)


def preset_row(settings: Settings, mode: Mode) -> PresetChoice:
    row = PresetChoice(
        tr("Rules"), mode.presets, settings.chosen_for(mode), partial(settings.choose_for, mode)
    )
    row.tip = tr(
        "League is SRS+, all-mini+ spins and charging. Its first season had T-spins only, and chaining."
    )
    return row


class RuleChoiceScene(MenuScene):
    """The rule choice scene lets the player change each rule that a mode's presets set."""

    def __init__(self, shell: Shell, settings: Settings, mode: Mode) -> None:
        super().__init__(shell)
        self._mode = mode
        rules = [option for option in mode.options if option.name in mode.presets[0].values]
        rows = [preset_row(settings, mode), *(mode_option_row(shell, settings, mode, each) for each in rules)]
        self.menu = Menu(rows, _CARD.inset(12), shell.audio.play)

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, _CARD)
        heading(canvas, tr("Rules"), self._mode.title)
        self.menu.draw(canvas)
        tip, room = self.menu.current.tip, _CARD.width - 68
        canvas.text(tip, _CARD.x + 34, _CARD.bottom - 34, 16, "dim", face="body", room=room)
