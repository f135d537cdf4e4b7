"""The first screen."""

from tetris.app.app import App
from tetris.app.flow import continue_game
from tetris.engine.canvas import Canvas
from tetris.modes.catalog import MODES
from tetris.scenes.common.screen import Hint, Screen
from tetris.scenes.menus.demo import Demo
from tetris.scenes.menus.help import HelpScreen
from tetris.scenes.menus.mode_choice import ModeChoiceScreen
from tetris.scenes.menus.scores import ScoresScreen
from tetris.scenes.replays.games import GamesScreen
from tetris.scenes.settings.settings import SettingsScreen
from tetris.ui.style.theme import level_hue
from tetris.ui.text.record_text import duration
from tetris.ui.widgets.basics import MARGIN, Box
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.logo import draw_logo
from tetris.ui.widgets.menu import Menu


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._build_menu()
        self._demo = Demo()

    def _build_menu(self) -> None:
        app = self.app
        self._suspended = latest = next(iter(app.archive.suspended), None)
        items = [
            Action("Play", lambda: app.scenes.push(ModeChoiceScreen(app))),
            Action("High scores", lambda: app.scenes.push(ScoresScreen(app))),
            Action("Replays", lambda: app.scenes.push(GamesScreen(app))),
            Action("Settings", lambda: app.scenes.push(SettingsScreen(app))),
            Action("Help", self._help),
            Action("Quit", app.scenes.clear),
        ]
        if latest:
            note = f"{latest.mode} {duration(latest.ticks)}"
            items.insert(0, Action("Continue", lambda: continue_game(app, latest.path), note))
        self.menu = Menu(items, Box(MARGIN, 290, 380, 360), app.sound)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.app.theme.reduced_motion:
            self._demo.update(seconds)
        if next(iter(self.app.archive.suspended), None) != self._suspended:
            self._build_menu()

    def shown(self) -> None:
        super().shown()
        self.app.archive.find_suspended()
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
        self.app.scenes.push(HelpScreen(self.app, MODES[self.app.settings["menu"]["last_mode"]]))

    def draw_content(self, canvas: Canvas) -> None:
        self._demo.draw(canvas.child(830, 626, 24, alpha=0.85))
        draw_logo(canvas.child(MARGIN, 130, 24), self.age)
        self.menu.draw(canvas)
