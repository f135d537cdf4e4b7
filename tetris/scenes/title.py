"""The first screen."""

from tetris.components.level import Level
from tetris.engine.canvas import Canvas
from tetris.modes.catalog import MODES
from tetris.modes.setup import new_game
from tetris.scenes.app import App
from tetris.scenes.help import HelpScreen
from tetris.scenes.mode_choice import ModeChoiceScreen
from tetris.scenes.screen import Hint, Screen
from tetris.ui.logo import draw_logo
from tetris.ui.menu import Action, Menu
from tetris.ui.theme import level_hue
from tetris.ui.well import Well
from tetris.ui.widgets import MARGIN, Box

_STILL_LIFE = ["J.........", "JJJ....OO.", "LLLZZ..OO.", "LSS.ZZJJJ.", "SSTTTLOOJ.", "IIITLLOOS."]


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        items = [
            Action("Play", lambda: app.scenes.push(ModeChoiceScreen(app))),
            Action("Help", self._help),
            Action("Quit", app.scenes.clear),
        ]
        self.menu = Menu(items, Box(MARGIN, 290, 340, 360), app.sound)
        level = new_game("practice", seed=4, board=_STILL_LIFE, queue="T")
        assert isinstance(level, Level)
        self._well = Well(level, app.sound)

    def shown(self) -> None:
        super().shown()
        self.app.hue = level_hue(1)

    def back(self) -> None:
        """Go to Quit, but never quit on a stray Esc."""
        self.menu.focus(len(self.menu.items) - 1)

    def hints(self) -> list[Hint]:
        return [Hint(self.app.key_hint("select"), "Select", lambda: self.act("select"))]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self._help()

    def _help(self) -> None:
        self.app.scenes.push(HelpScreen(self.app, MODES[self.app.last_mode]))

    def draw_content(self, canvas: Canvas) -> None:
        self._well.draw(canvas.child(842, 610, 24, alpha=0.8))
        draw_logo(canvas.child(MARGIN, 130, 24), self.age)
        self.menu.draw(canvas)
