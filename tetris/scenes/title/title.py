"""The first screen."""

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
_MENU = Box(MARGIN, 280, 420, 372)
_AIM = Box(745, 572, 420, 84)


def _draw_row(canvas: Canvas, box: Box, label: str, color: str, note: str, note_color: str) -> None:
    canvas.text(label, box.x, box.center[1], MEDIUM, color)
    room = box.width - canvas.text_width(label, MEDIUM) - 12
    canvas.text(note, box.right, box.center[1], 17, note_color, align="right", face="body", room=room)


class _Continue(Action):
    """This row continues the latest suspended game, and names that game."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        _draw_row(canvas, box, self.label, "text" if focused else "dim", self.key, "dim")


class _LessonOffer(Action):
    """This row offers the first lesson to a new player."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        _draw_row(canvas, box, self.label, "gold", tr("Try the one-minute lesson"), "gold")


class _Today(Action):
    """This row opens today's game."""

    note = "", "dim"
    """This holds the streak or the day's mode, and the colour to draw it in."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        _draw_row(canvas, box, self.label, "text" if focused else "dim", *self.note)


class TitleScene(MenuScene):
    """The title scene shows the main menu beside a demo game."""

    def __init__(self, shell: Shell, archive: Archive, settings: Settings, log: Log) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._log = archive, settings, log
        self._today = _Today(tr("Today’s game"), shell.go.today)
        self._build_menu()
        self._last_seen: object = None
        self._refresh()
        self._demo = Preview(MODES["marathon"], MODES["marathon"].defaults)

    def _refresh(self) -> None:
        archive, day = self._archive, streaks.today()
        records = archive.records
        if self._last_seen == (now := (records, len(records.by_file), archive.unfinished, day)):
            return
        self._last_seen, self._aim = now, None if archive.is_loading else nearest_medal(records)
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
            items.insert(1, _LessonOffer(tr("New here?"), go.first_lesson))
        if latest:
            note = joined(" ", [latest.mode.title, suspended_time_text(latest)])
            items.insert(0, _Continue(tr("Continue"), lambda: go.continue_game(latest.path), note))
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
        """Go to Quit, but never quit on a stray Esc."""
        self.menu.focus(len(self.menu.items) - 1)

    def hints(self) -> list[Hint]:
        return [
            self.hint_for("select", tr("Select")),
            Hint(self.shell.keys.hint("help"), tr("Help"), self._help),
            self.hint_for("edit", tr("Credits")),
        ]

    def act(self, action: str) -> None:
        if action == "edit":
            self.shell.scenes.push(CreditsScene(self.shell))
        else:
            super().act(action)

    def shortcut(self, action: str) -> None:
        if action == "help":
            self._help()

    def _help(self) -> None:
        self.shell.go.help(self._settings.last_mode)

    def draw_content(self, canvas: Canvas) -> None:
        self._demo.draw(canvas, Box(690, 70, 530, 490))
        if self._aim:
            panel(canvas, _AIM)
            title = joined(" · ", [tr("Next medal"), self._aim.mode.title])
            draw_standing(canvas, self._aim, _AIM.inset(14), title)
        draw_logo(canvas.child(MARGIN, 84, 26), self.age)
        card = self.menu.filled_box.inset(-4)
        panel(canvas, card._replace(y=card.y - 42, height=card.height + 42), alpha=0.86)
        motto = tr("Learn it · Race it · Make it yours")
        size = size_to_fit(canvas, motto, card.width - 30, 15)
        canvas.text(motto, card.center[0], card.y - 18, size, "accent", align="center")
        self.menu.draw(canvas)
        if progress := self._archive.progress:
            progress_note(canvas, tr("Reading replays"), *progress)
