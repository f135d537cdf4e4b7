"""The first screen."""

from tetris.app.services.shell import Shell
from tetris.engine.canvas import Canvas
from tetris.formats.numbers import clock
from tetris.modes.catalog import MODES
from tetris.scenes.common.preview import Preview
from tetris.scenes.common.screen import Hint, Screen
from tetris.storage.games.archive import Archive
from tetris.storage.games.suspended import Suspended
from tetris.storage.settings.settings import Settings
from tetris.ui.style.theme import level_hue
from tetris.ui.widgets.basics import MARGIN, Box, progress_note
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.logo import draw_logo
from tetris.ui.widgets.menu import Menu


class TitleScreen(Screen):
    def __init__(self, shell: Shell, archive: Archive, settings: Settings) -> None:
        super().__init__(shell)
        self._archive, self._settings = archive, settings
        self._build_menu()
        self._demo = Preview(MODES["marathon"], MODES["marathon"].defaults)

    def _latest(self) -> Suspended | None:
        return next((game for game in self._archive.suspended if not game.damaged), None)

    def _build_menu(self) -> None:
        shell, go = self.shell, self.shell.go
        self._suspended = latest = self._latest()
        items = [
            Action("Play", go.mode_choice),
            Action("High scores", go.scores),
            Action("Replays", go.replays),
            Action("Settings", go.settings),
            Action("Help", self._help),
            Action("Quit", shell.scenes.clear),
        ]
        if latest:
            note = f"{latest.mode.title[:16]} {clock(latest.seconds)}"
            items.insert(0, Action("Continue", lambda: go.continue_game(latest.path), note))
        self.menu = Menu(items, Box(MARGIN, 290, 380, 360), shell.audio.play)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._demo.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])
        if self._latest() != self._suspended:
            self._build_menu()

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()
        self.shell.backdrop.hue = level_hue(1)

    def back(self) -> None:
        """Go to Quit, but never quit on a stray Esc."""
        self.menu.focus(len(self.menu.items) - 1)

    def hints(self) -> list[Hint]:
        return [Hint(self.shell.keys.hint("select"), "Select", lambda: self.act("select"))]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self._help()

    def _help(self) -> None:
        self.shell.go.help(self._settings.last_mode)

    def draw_content(self, canvas: Canvas) -> None:
        self._demo.draw(canvas.child(0, 0, alpha=0.85), Box(690, 114, 520, 520))
        draw_logo(canvas.child(MARGIN, 130, 24), self.age)
        self.menu.draw(canvas)
        if progress := self._archive.progress:
            progress_note(canvas, "Reading replays", *progress)
