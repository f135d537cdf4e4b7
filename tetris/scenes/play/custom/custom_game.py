"""The custom game editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input
from tetris.engine.text.files import plain_lines
from tetris.engine.text.words import filled, tr
from tetris.game.modes.catalog import MODES
from tetris.game.modes.draft import Draft
from tetris.game.modes.files.reading import ModeFileError, read_mode
from tetris.game.modes.mode import Mode
from tetris.game.modes.setup import Setup
from tetris.profile.autosaved_text import text_if_any
from tetris.profile.disk import unused_path
from tetris.profile.disk_writer import reason_for
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.common.preview import Preview
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.common.two_panes import TwoPaneScene
from tetris.scenes.play.custom.rows import PAGES, CustomGameRows
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import MARGIN, SMALL, Box, heading, panel, paragraph
from tetris.ui.widgets.items import Action, Link, MainAction
from tetris.ui.widgets.menu import Menu

_LIST = Box(MARGIN - 30, 106, 220, 546)
_CARD = Box(292, 106, 570, 546)
_ROWS = Box(_CARD.x + 8, _CARD.y + 10, _CARD.width - 20, 462)
_RESULT = Box(874, 106, 346, 546)
_PICTURE = Box(_RESULT.x + 10, _RESULT.y + 10, _RESULT.width - 20, 350)
_MOST_LINES = 22


class CustomGameScene(TwoPaneScene):
    """The custom game scene edits a draft mode on pages of options, beside a preview of the result."""

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        host: Host,
        library: ModeLibrary,
        shapes_folder: Path,
        draft: Draft,
        keep: Callable[[str], None],
    ) -> None:
        """`keep` receives the draft's text whenever it changes, so that the draft outlasts the scene."""
        super().__init__(shell)
        self._settings, self._host, self._library, self._keep = settings, host, library, keep
        self.draft = draft
        self._rows = CustomGameRows(shell, self.draft, shapes_folder, host.clipboard)
        self._pages = {title: Menu([], _ROWS, shell.audio.play, row_height=42) for title in PAGES}
        self._no_page = self.menu
        entries = [
            MainAction(tr("Play"), self._play),
            *(Action(title, self.enter_page) for title in PAGES),
            Link(tr("Save as a file"), self._save),
            Link(tr("Copy as text"), self._copy),
            Link(tr("Paste"), self._paste),
        ]
        self.menu = self.entries = Menu(entries, _LIST, shell.audio.play, row_height=45)
        self._refresh()

    @property
    def page(self) -> Menu:
        return self._pages.get(self.entries.current.label, self._no_page)

    def open_page(self, title: str) -> None:
        self.entries.focus(1 + list(PAGES).index(title))
        self.enter_page()

    def _refresh(self) -> None:
        self._last_seen, mode = self.draft.own, self.draft.mode
        self._preview = Preview(mode, mode.defaults) if mode else None
        for title, page in self._pages.items():
            page.items = self._rows.of_page(title)
            page.focus(page.index)

    def _notice_changes(self) -> None:
        if self.draft.own is not self._last_seen:
            self._refresh()
            self._keep(self.draft.text)

    def handle(self, event: Input) -> None:
        super().handle(event)
        self._notice_changes()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._notice_changes()
        if self._preview:
            self._preview.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])

    def act(self, action: str) -> None:
        if action == "delete":
            self.draft.undo()
        else:
            super().act(action)

    def hints(self) -> list[Hint]:
        undo = self.hint_for("delete", tr("Undo"))
        return [*super().hints(), undo] if self.draft.earlier else super().hints()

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
            self.draft.become(read_mode(text, tr("The clipboard"), MODES)[1])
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
            self.shell.notices.flash(tr("Saved as {path}. It is listed under Yours.", path=path))

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, _CARD)
        panel(canvas, _RESULT)
        heading(canvas, tr("Custom game"), self.draft.values["name"] or "")
        self.draw_panes(canvas)
        if self.page.items:
            paragraph(
                canvas, self.page.current.tip, _CARD.x + 30, _CARD.bottom - 48, _CARD.width - 60, "dim", 15
            )
        else:
            self._draw_text(canvas)
        x, y, width = _RESULT.x + 24, _PICTURE.bottom + 26, _RESULT.width - 48
        if not self._preview:
            canvas.text(tr("Not playable yet"), x, _RESULT.y + 36, 18, "danger")
            paragraph(canvas, self.draft.problem, x, _RESULT.y + 72, width, size=16)
            return
        self._preview.draw(canvas, _PICTURE)
        for row, readout in enumerate(self.draft.mode.readouts if self.draft.mode else ()):
            label, value, _ = readout.read(self._preview.game.levels[0])
            canvas.text(label, x, y + 32 * row, SMALL, "dim")
            canvas.text(value, x + width, y + 32 * row, 18, align="right")

    def _draw_text(self, canvas: Canvas) -> None:
        lines = self.draft.text.splitlines()
        canvas.text(tr("As a file"), _CARD.x + 30, _CARD.y + 30, SMALL, "dim")
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = ["..."]
        for row, line in enumerate(lines):
            canvas.text(line, _CARD.x + 30, _CARD.y + 62 + 22 * row, 16, face="body", room=_CARD.width - 60)
