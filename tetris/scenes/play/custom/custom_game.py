"""The first screen of the custom game."""

from functools import partial
from pathlib import Path

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.files import plain_lines
from tetris.engine.text.words import filled, tr
from tetris.game.modes.catalog import BUILT_IN
from tetris.game.modes.files.reading import ModeFileError, read_mode
from tetris.game.modes.mode import Mode
from tetris.game.modes.setup import Setup
from tetris.profile.autosaved_text import text_if_any
from tetris.profile.disk import unused_path
from tetris.profile.disk_writer import reason_for
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.common.pages import Shortcuts
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.common.start_scene import StartScene
from tetris.scenes.play.custom.advanced import AdvancedRulesScene
from tetris.scenes.play.custom.draft_view import DraftView
from tetris.scenes.play.custom.presets import CUSTOM_PRESETS
from tetris.scenes.play.custom.rows import CustomGameRows
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.chips import Chip
from tetris.ui.widgets.items import Item, Link, MainAction, PushButton


class CustomGameScene(StartScene):
    """The custom game scene starts a draft mode from a preset, and plays, saves, copies or pastes it."""

    chips_title = tr("Start from")
    title = tr("Custom game")
    description = tr("Choose the well, the pieces, the rules and the goal, and watch the result as you go.")

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        host: Host,
        library: ModeLibrary,
        shapes_folder: Path,
        view: DraftView,
    ) -> None:
        super().__init__(shell)
        self._settings, self._host, self._library, self._view = settings, host, library, view
        self.draft = view.draft
        self._rows = CustomGameRows(shell, self.draft, shapes_folder, host.clipboard)

    def buttons(self) -> list[Item]:
        return [MainAction(tr("Play"), self._play).described(icon="play"), PushButton(tr("Save"), self._save)]

    def rows(self) -> list[Item]:
        return [
            *self._rows.basics(),
            Link(tr("Advanced rules"), self.show_advanced).described(icon="sliders"),
        ]

    def chips(self) -> list[Item]:
        return [
            Chip(title, partial(self.draft.become, definition), is_on=self.draft.own == definition).described(
                about, icon
            )
            for title, about, icon, definition in CUSTOM_PRESETS
        ]

    def show_advanced(self, page: str = "") -> None:
        self.shell.scenes.push(AdvancedRulesScene(self.shell, self._view, self._rows, page))

    def arrange(self, area: Box) -> None:
        self._view.follow_changes()
        super().arrange(area)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._view.update(seconds)

    def _shortcuts(self) -> Shortcuts:
        undo: Shortcuts = {"delete": (tr("Undo"), self.draft.undo)} if self.draft.earlier else {}
        return {"take_over": (tr("Copy as text"), self._copy), "review": (tr("Paste"), self._paste)} | undo

    def act(self, action: str) -> None:
        if shortcut := self._shortcuts().get(action):
            shortcut[1]()
        else:
            super().act(action)

    def hints(self) -> list[Hint]:
        return [
            *super().hints(),
            *(self.hint_for(action, label) for action, (label, _) in self._shortcuts().items()),
        ]

    def draw_showcase(self, canvas: Canvas, box: Box) -> None:
        self._view.draw(canvas, box)

    def _playable(self) -> Mode | None:
        if not self.draft.mode:
            self.shell.notices.flash(self.draft.problem)
        return self.draft.mode

    def _play(self) -> None:
        if mode := self._playable():
            self.shell.go.play(Setup.checked(mode, options=self._settings.handling_for(mode)))

    def _copy(self) -> None:
        self._host.set_clipboard(self.draft.text)
        self.shell.notices.flash(tr("The mode is copied, as text."))

    def _paste(self) -> None:
        text = plain_lines(self._host.clipboard())
        try:
            self.draft.become(read_mode(text, tr("The clipboard"), BUILT_IN)[1])
        except ModeFileError as error:
            self.shell.notices.flash(filled("{}.", error))

    def _save(self) -> None:
        if not (mode := self._playable()):
            return
        path = self._library.path_for(mode.title)
        if unused_path(path) == path or text_if_any(path) == self.draft.text:
            self._write(path)
            return
        answers = [
            answer(self.shell, tr("Keep both"), partial(self._write, unused_path(path))),
            answer(self.shell, tr("Replace it"), partial(self._write, path)),
        ]
        lines = [
            tr("You already have {name}.", name=path.name),
            tr("Its scores and replays stay either way."),
        ]
        self.shell.scenes.push(QuestionScene(self.shell, tr("Replace it?"), lines, answers))

    def _write(self, path: Path) -> None:
        try:
            self._library.save(path, self.draft.text)
        except OSError as error:
            self.shell.notices.flash(
                tr("Not saved: {reason}. You can still copy it as text.", reason=reason_for(error))
            )
        else:
            self.shell.notices.flash(tr("Saved as {path}. It is listed under Your modes.", path=path))
