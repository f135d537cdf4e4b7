"""Today's game, the streak and the calendar."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from tetris.engine.box import Box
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
    GUTTER,
    LARGE,
    MEDIUM,
    SMALL,
    centered_paragraph,
    figure,
    panel,
    paragraph,
)
from tetris.ui.widgets.items import Item, Link, MainAction, PushButton
from tetris.ui.widgets.medal import draw_medal, draw_standing
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.pictogram import draw_mode_badge


def copy_result(shell: Shell, host: Host, archive: Archive, day: date) -> None:
    if record := archive.records.first_try(day):
        host.set_clipboard(daily_share_text(record, Streaks.of(archive).current(day)))
        shell.notices.flash(tr("The result is copied. Paste it anywhere."))


class TodayScene(MenuScene):
    """The Today scene offers the daily game, and shows the streak and a calendar of results."""

    menu: ListMenu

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
            rows = [copy, PushButton(tr("Play it again, unranked"), go.play_todays_game)]
        elif begun:
            rows = [MainAction(tr("Continue"), partial(go.continue_game, begun.path))]
        earlier = next((game for game in suspended if game.day != day), None)
        if earlier and earlier.day:
            finish = tr("Finish the game of {day}", day=day_text(earlier.day))
            rows.append(Link(finish, partial(go.continue_game, earlier.path)))
        self.menu = ListMenu(rows, self.shell.audio.play, 56)

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        self._card, self._calendar = self.body.split(0.44, GUTTER)
        self._game, rows = self._card.inset(14).split_bottom(min(132, 60 * len(self.menu.items)), 8)
        self.menu.place(rows)
        self._month, days = self._calendar.split_top(64)
        self._days = days.inset(14).split_top(20)[1]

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
        if isinstance(event, PointerDown) and self._month.holds(event):
            self.act("left" if event.x < self._month.center[0] else "right")
        super().point(event)

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("left", tr("Earlier"))]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Today’s game"), day_text(self.daily.day))
        panel(canvas, self._card)
        self._draw_game(canvas, self._game.inset(16, 6))
        self.menu.draw(canvas)
        panel(canvas, self._calendar)
        self._draw_calendar(canvas)

    def _draw_game(self, canvas: Canvas, box: Box) -> None:
        mode, record = self.daily.mode, self._record
        top, rest = box.split_top(96, 8)
        badge, text = top.split_left(96, 16)
        draw_mode_badge(canvas, mode, badge)
        canvas.text(mode.title, text.x, text.y + 18, LARGE, room=text.width)
        paragraph(canvas, mode.tagline, text.x, text.y + 56, text.width, "dim", 19, text.bottom - 8)
        middle, streaks_box = rest.split_bottom(70)
        if record:
            result = result_text(record) if record.closing.ranked else tr("Not finished")
            x, y = middle.center
            canvas.text(result, x, y - 40, 48, "accent", align="center", room=middle.width)
            draw_standing(canvas, standing_of(record), Box(middle.x, y, middle.width, 64))
        else:
            rule = tr(
                "Everyone gets the same pieces today, and your first try counts. A restart ends that try."
            )
            centered_paragraph(canvas, rule, middle)
        now, longest = streaks_box.grid(2, 2)
        figure(
            canvas, tr("Streak"), number(self._streak), now.center[0], now.y + 14, "center", "gold", now.width
        )
        figure(
            canvas,
            tr("Longest streak"),
            number(self._longest_streak),
            longest.center[0],
            now.y + 14,
            "center",
            room=now.width,
        )

    def _draw_calendar(self, canvas: Canvas) -> None:
        canvas.text(month_text(self.month), *self._month.center, MEDIUM, align="center")
        for arrow, x in (("‹", self._month.x + 32), ("›", self._month.right - 32)):
            canvas.text(arrow, x, self._month.center[1], MEDIUM, "accent", align="center")
        weeks = Calendar().monthdayscalendar(self.month.year, self.month.month)
        width, height = self._days.width / 7, self._days.height / len(weeks)
        for column, name in enumerate(WEEKDAYS):
            canvas.text(
                name, self._days.x + (column + 0.5) * width, self._days.y - 16, SMALL, "dim", align="center"
            )
            for row, week in enumerate(weeks):
                if week[column]:
                    cell = Box(
                        self._days.x + column * width, self._days.y + row * height, width, height
                    ).inset(3)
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
