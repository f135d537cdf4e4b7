"""Today's game, the streak and the calendar."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown
from tetris.engine.text.words import number, tr
from tetris.game.modes.daily import Daily
from tetris.profile.games.archive import Archive
from tetris.profile.progress import streaks
from tetris.profile.progress.medals import standing_of
from tetris.profile.progress.streaks import Streaks
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.text.dates import WEEKDAYS, day_text, month_text
from tetris.ui.text.record_text import daily_share_text, result_text
from tetris.ui.widgets.basics import (
    LARGE,
    MARGIN,
    MEDIUM,
    SMALL,
    Box,
    figure,
    heading,
    panel,
    paragraph,
    size_to_fit,
)
from tetris.ui.widgets.items import Action, Item, Link, MainAction
from tetris.ui.widgets.medal import draw_medal, draw_standing
from tetris.ui.widgets.menu import Menu

_CARD = Box(MARGIN, 106, 440, 546)
_MENU_HEIGHT = 126
_CALENDAR = Box(546, 106, 644, 546)
_MONTH = _CALENDAR._replace(height=64)
_DAYS = Box(_CALENDAR.x + 14, _CALENDAR.y + 96, _CALENDAR.width - 28, 438)


def copy_result(shell: Shell, host: Host, archive: Archive, day: date) -> None:
    if record := archive.records.first_try(day):
        host.set_clipboard(daily_share_text(record, Streaks.of(archive).current(day)))
        shell.notices.flash(tr("The result is copied. Paste it anywhere."))


class TodayScene(MenuScene):
    """The Today scene offers the daily game, and shows the streak and a calendar of results."""

    def __init__(self, shell: Shell, archive: Archive, host: Host) -> None:
        super().__init__(shell)
        self._archive, self._host = archive, host
        self._last_seen: object = None
        self.month = streaks.today().replace(day=1)
        self._refresh()

    def _refresh(self) -> None:
        """Rebuild the menu if the date has changed or the stored games have loaded."""
        day, archive, go = streaks.today(), self._archive, self.shell.go
        record = archive.records.first_try(day)
        suspended = [game for game in archive.suspended if game.day and not game.damaged]
        if self._last_seen == (known := (day, record, suspended, archive.records)):
            return
        self._last_seen, self.daily, self._record = known, Daily(day), record
        self._streak, self._longest_streak = Streaks.of(archive).current(day), Streaks.of(archive).longest()
        begun = next((game for game in suspended if game.day == day), None)
        rows: list[Item] = [MainAction(tr("Play"), go.play_todays_game)]
        if record:
            copy = MainAction(
                tr("Copy the result"), partial(copy_result, self.shell, self._host, archive, day)
            )
            rows = [copy, Action(tr("Play it again, unranked"), go.play_todays_game)]
        elif begun:
            rows = [MainAction(tr("Continue"), partial(go.continue_game, begun.path))]
        earlier = next((game for game in suspended if game.day != day), None)
        if earlier and earlier.day:
            finish = tr("Finish the game of {day}", day=day_text(earlier.day))
            rows.append(Link(finish, partial(go.continue_game, earlier.path)))
        height = min(50, _MENU_HEIGHT // len(rows))
        area = Box(_CARD.x + 12, _CARD.bottom - 12 - height * len(rows), _CARD.width - 24, height * len(rows))
        self.menu = Menu(rows, area, self.shell.audio.play, height)

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._refresh()

    def act(self, action: str) -> None:
        if action not in ("left", "right"):
            super().act(action)
            return
        days = [*self._archive.records.first_tries, self.daily.day]
        first, last = min(days).replace(day=1), max(days).replace(day=1)
        if self.month > first if action == "left" else self.month < last:
            self.month = (self.month + timedelta(days=31 if action == "right" else -1)).replace(day=1)
            self.shell.audio.play("menu_move")

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and _MONTH.holds(event):
            self.act("left" if event.x < _MONTH.center[0] else "right")
        super().point(event)

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("left", tr("Earlier"))]

    def draw_content(self, canvas: Canvas) -> None:
        heading(canvas, tr("Today’s game"), day_text(self.daily.day))
        panel(canvas, _CARD)
        self._draw_game(canvas, _CARD.x + 32, _CARD.width - 64)
        self.menu.draw(canvas)
        panel(canvas, _CALENDAR)
        self._draw_calendar(canvas)

    def _draw_game(self, canvas: Canvas, x: float, width: float) -> None:
        mode, record = self.daily.mode, self._record
        canvas.text(mode.title, x, 154, size_to_fit(canvas, mode.title, width, LARGE), f"piece.{mode.emblem}")
        paragraph(canvas, mode.tagline, x, 194, width, bottom=230)
        if record:
            result = result_text(record) if record.closing.ranked else tr("Not finished")
            canvas.text(result, x, 288, size_to_fit(canvas, result, width, 48), "accent")
            draw_standing(canvas, standing_of(record), Box(x, 334, width, 60))
        else:
            rule = tr(
                "Everyone gets the same pieces today, and your first try counts. A restart ends that try."
            )
            paragraph(canvas, rule, x, 276, width, "dim")
        canvas.rectangle(x, 422, width, 1, "white", 0.12)
        figure(canvas, tr("Streak"), number(self._streak), x, 454, color="gold")
        figure(canvas, tr("Longest streak"), number(self._longest_streak), x + width / 2 - 20, 454)

    def _draw_calendar(self, canvas: Canvas) -> None:
        canvas.text(month_text(self.month), *_MONTH.center, MEDIUM, align="center")
        for arrow, x in (("‹", _MONTH.x + 32), ("›", _MONTH.right - 32)):
            canvas.text(arrow, x, _MONTH.center[1], MEDIUM, "accent", align="center")
        weeks = Calendar().monthdayscalendar(self.month.year, self.month.month)
        width, height = _DAYS.width / 7, _DAYS.height / len(weeks)
        for column, name in enumerate(WEEKDAYS):
            canvas.text(name, _DAYS.x + (column + 0.5) * width, _DAYS.y - 16, SMALL, "dim", align="center")
            for row, week in enumerate(weeks):
                if week[column]:
                    cell = Box(_DAYS.x + column * width, _DAYS.y + row * height, width, height).inset(3)
                    self._draw_day(canvas, self.month.replace(day=week[column]), cell)

    def _draw_day(self, canvas: Canvas, day: date, cell: Box) -> None:
        record = self._archive.records.first_try(day)
        canvas.rectangle(*cell, "accent" if record else "white", 0.2 if record else 0.04, radius=8)
        if day == self.daily.day:
            canvas.rectangle(*cell, "gold", radius=8, outline=2)
        canvas.text(
            number(day.day), cell.x + 8, cell.y + 15, SMALL, "text" if day <= self.daily.day else "dim"
        )
        if record:
            draw_medal(canvas, standing_of(record).medal, cell.right - 22, cell.y + 22, 14)
            result = result_text(record) if record.closing.ranked else "-"
            x, y = cell.center[0], cell.bottom - 15
            canvas.text(result, x, y, 15, align="center", face="body", room=cell.width - 8)
