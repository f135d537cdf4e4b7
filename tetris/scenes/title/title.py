"""The title screen."""

from dataclasses import dataclass

from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import joined, tr
from tetris.game.modes.catalog import MODES
from tetris.game.modes.daily import Daily
from tetris.profile.games.archive import Archive
from tetris.profile.progress import streaks
from tetris.profile.progress.medals import nearest_medal
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.common.preview import Preview
from tetris.scenes.services.scenery import TITLE_PLACE
from tetris.scenes.services.shell import Shell
from tetris.scenes.title.credits import CreditsScene
from tetris.training.exercises.progress import Log, is_beginner
from tetris.ui.text.record_text import suspended_time_text
from tetris.ui.widgets.basics import MARGIN, MEDIUM, Box, panel, progress_note, size_to_fit
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.logo import draw_logo
from tetris.ui.widgets.medal import draw_standing
from tetris.ui.widgets.menu import Menu

_GAMES_AS_A_NEWCOMER = 3
_LESSON_NOTE = tr("Try the one-minute lesson"), "gold"
_MENU = Box(MARGIN, 280, 420, 372)
_NEXT_MEDAL = Box(745, 572, 420, 84)


@dataclass
class _RowWithNote(Action):
    """This row shows a note to the right of its label, such as the name of the suspended game."""

    note: tuple[str, str] = "", "dim"
    """This is the note's text and its colour."""
    label_color: str = ""
    """If this is empty, the colour follows the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        note, color = self.note
        y, room = box.center[1], box.width - canvas.text_width(self.label, MEDIUM) - 12
        canvas.text(self.label, box.x, y, MEDIUM, self.label_color or ("text" if focused else "dim"))
        canvas.text(note, box.right, y, 17, color, align="right", face="body", room=room)


class TitleScene(MenuScene):
    """The title scene shows the main menu beside a demo game."""

    def __init__(self, shell: Shell, archive: Archive, settings: Settings, log: Log) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._log = archive, settings, log
        self._today = _RowWithNote(tr("Today’s game"), shell.go.today)
        self._build_menu()
        self._last_seen: object = None
        self._refresh()
        self._demo = Preview(MODES["marathon"], MODES["marathon"].defaults)

    def _refresh(self) -> None:
        archive, day = self._archive, streaks.today()
        records = archive.records
        if self._last_seen == (now := (records, len(records.by_file), archive.unfinished, day)):
            return
        self._last_seen, self._next_medal = now, None if archive.is_loading else nearest_medal(records)
        if day in records.first_tries:
            self._today.note = tr("Streak {days}", days=streaks.Streaks.of(archive).current(day)), "good"
        else:
            self._today.note = Daily(day).mode.title, "dim"

    def _is_new(self) -> bool:
        archive = self._archive
        has_played_little = not archive.is_loading and archive.records.totals["games"] < _GAMES_AS_A_NEWCOMER
        return has_played_little and is_beginner(self._log.outcomes)

    def _build_menu(self) -> None:
        shell, go = self.shell, self.shell.go
        self._suspended = latest = self._archive.latest_suspended()
        self._offers_lesson = self._is_new()
        items = [
            Action(tr("Play"), go.mode_choice),
            Action(tr("Play together"), go.together),
            self._today,
            Action(tr("Learn"), go.learn),
            Action(tr("Progress"), go.progress),
            Action(tr("Replays"), go.replays),
            Action(tr("Settings"), go.settings),
            Action(tr("Quit"), shell.scenes.clear),
        ]
        if self._offers_lesson:
            offer = _RowWithNote(tr("New here?"), go.first_lesson, note=_LESSON_NOTE, label_color="gold")
            items.insert(1, offer)
        if latest:
            note = joined(" ", [latest.mode.title, suspended_time_text(latest)]), "dim"
            items.insert(0, _RowWithNote(tr("Continue"), lambda: go.continue_game(latest.path), note=note))
        self.menu = Menu(items, _MENU, shell.audio.play, row_height=min(50, _MENU.height // len(items)))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._demo.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])
        if (self._archive.latest_suspended(), self._is_new()) != (self._suspended, self._offers_lesson):
            self._build_menu()
        self._refresh()

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    @property
    def mood(self) -> Mood:
        return Mood(TITLE_PLACE, 1, self._demo.pulse)

    def back(self) -> None:
        """Only move the focus to Quit, so that a stray Esc never quits."""
        self.menu.focus(len(self.menu.items) - 1)

    def hints(self) -> list[Hint]:
        return [
            self.hint_for("select", tr("Select")),
            Hint(self.shell.keys.hint("help"), tr("Help"), lambda: self.shortcut("help")),
            self.hint_for("edit", tr("Credits")),
        ]

    def act(self, action: str) -> None:
        if action == "edit":
            self.shell.scenes.push(CreditsScene(self.shell))
        else:
            super().act(action)

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.shell.go.help(self._settings.last_mode)

    def draw_content(self, canvas: Canvas) -> None:
        self._demo.draw(canvas, Box(690, 70, 530, 490))
        if self._next_medal:
            panel(canvas, _NEXT_MEDAL)
            title = joined(" · ", [tr("Next medal"), self._next_medal.mode.title])
            draw_standing(canvas, self._next_medal, _NEXT_MEDAL.inset(14), title)
        draw_logo(canvas.child(MARGIN, 84, 26), self.age)
        card = self.menu.filled_box.inset(-4)
        panel(canvas, card._replace(y=card.y - 42, height=card.height + 42), alpha=0.86)
        motto = tr("Learn it · Race it · Make it yours")
        size = size_to_fit(canvas, motto, card.width - 30, 15)
        canvas.text(motto, card.center[0], card.y - 18, size, "accent", align="center")
        self.menu.draw(canvas)
        if progress := self._archive.progress:
            progress_note(canvas, tr("Reading replays"), *progress)
