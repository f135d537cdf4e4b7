"""The first screen."""

from functools import partial

from tetris.app.services.scenery import TITLE_PLACE
from tetris.app.services.shell import Shell
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.formats.numbers import clock
from tetris.modes.catalog import MODES
from tetris.scenes.common.preview import Preview
from tetris.scenes.common.screen import Hint, Screen
from tetris.scenes.menus.credits import CreditsScreen
from tetris.storage.games.archive import Archive
from tetris.storage.games.suspended import Suspended
from tetris.storage.settings.settings import Settings
from tetris.training.exercises.courses import LessonCourse
from tetris.training.exercises.lessons import FIRST_LESSON, lessons_in
from tetris.training.exercises.progress import Log
from tetris.ui.widgets.basics import MARGIN, MEDIUM, Box, panel, progress_note
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.logo import draw_logo
from tetris.ui.widgets.menu import Menu

_GAMES_TO_SETTLE_IN = 3
_MENU = Box(MARGIN, 280, 420, 372)


class _Offer(Action):
    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.text(self.label, box.x, box.center[1], MEDIUM, "gold")
        canvas.text(
            "Try the one-minute lesson", box.right, box.center[1], 17, "gold", align="right", face="body"
        )


class TitleScreen(Screen):
    def __init__(self, shell: Shell, archive: Archive, settings: Settings, log: Log) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._log = archive, settings, log
        self._build_menu()
        self._demo = Preview(MODES["marathon"], MODES["marathon"].defaults)

    def _latest(self) -> Suspended | None:
        return next((game for game in self._archive.suspended if not game.damaged), None)

    def _is_new(self) -> bool:
        return not self._log.outcomes and self._archive.records.totals["games"] < _GAMES_TO_SETTLE_IN

    def _build_menu(self) -> None:
        shell, go = self.shell, self.shell.go
        self._suspended = latest = self._latest()
        self._offers_lesson = self._is_new()
        lesson = _Offer(
            "New here?", lambda: go.train(LessonCourse(self._log, lessons_in("lessons")[FIRST_LESSON]))
        )
        items = [
            Action("Play", go.mode_choice),
            *[lesson] * self._offers_lesson,
            Action("Learn", go.learn),
            Action("High scores", go.scores),
            Action("Replays", go.replays),
            Action("Settings", go.settings),
            Action("Help", self._help),
            Action("Quit", shell.scenes.clear),
        ]
        if latest:
            note = f"{latest.mode.title[:16]} {clock(latest.seconds)}"
            items.insert(0, Action("Continue", lambda: go.continue_game(latest.path), note))
        self.menu = Menu(items, _MENU, shell.audio.play, row_height=min(50, _MENU.height // len(items)))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._demo.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])
        if (self._latest(), self._is_new()) != (self._suspended, self._offers_lesson):
            self._build_menu()

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    @property
    def mood(self) -> Mood:
        return Mood(TITLE_PLACE, 1, self._demo.pulse)

    def back(self) -> None:
        """Go to Quit, but never quit on a stray Esc."""
        self.menu.focus(len(self.menu.items) - 1)

    def hints(self) -> list[Hint]:
        return [
            Hint(self.shell.keys.hint(action), label, partial(self.act, action))
            for action, label in (("select", "Select"), ("edit", "Credits"))
        ]

    def act(self, action: str) -> None:
        if action == "edit":
            self.shell.scenes.push(CreditsScreen(self.shell))
        else:
            super().act(action)

    def shortcut(self, action: str) -> None:
        if action == "help":
            self._help()

    def _help(self) -> None:
        self.shell.go.help(self._settings.last_mode)

    def draw_content(self, canvas: Canvas) -> None:
        self._demo.draw(canvas, Box(690, 110, 530, 530))
        draw_logo(canvas.child(MARGIN, 84, 26), self.age)
        canvas.text("Learn it · Race it · Make it yours", MARGIN + 2, 246, 16, "accent")
        panel(canvas, self.menu.filled_box.inset(-4))
        self.menu.draw(canvas)
        if progress := self._archive.progress:
            progress_note(canvas, "Reading replays", *progress)
