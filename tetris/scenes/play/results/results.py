"""The scene that follows a game on this computer."""

from collections.abc import Callable, Mapping, Sequence

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import joined, tr
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Record, Role
from tetris.profile.progress.medals import MEDAL_TITLES, MedalStanding, has_medals, standing_of
from tetris.profile.progress.streaks import Streaks
from tetris.scenes.common.text_entry import NAME_PROMPT, TextEntryScene
from tetris.scenes.play.play import PlayScene
from tetris.scenes.play.results.details import draw_details
from tetris.scenes.play.results.ending import INPUT_GUARD_SECONDS, EndingScene
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import gain_text
from tetris.ui.views.podium import draw_placings
from tetris.ui.widgets.basics import centered_paragraph, ease_out, panel, shadowed, size_to_fit
from tetris.ui.widgets.counter import count_up
from tetris.ui.widgets.items import Item, MainAction, PushButton
from tetris.ui.widgets.medal import draw_standing, medal_color

COUNTING_SECONDS = 1.0


class ResultsScene(EndingScene):
    """The results scene shows a game's result and what it earned, or a match's players. Details are
    a press away.
    """

    def __init__(
        self, shell: Shell, archive: Archive, played: PlayScene, suggestions: Mapping[str, Callable[[], None]]
    ) -> None:
        """The game's recording must be finished. `suggestions` are offered beside Play again."""
        self._archive, self._played, self._suggestions = archive, played, suggestions
        self._recording, self._mode, self._summary = played.recording, played.mode, played.view.summary()
        records = archive.records
        self._record = record = records.by_file[self._recording.path.name]
        note = self._mode.title
        if record.day:
            note = joined(
                " · ",
                [note, tr("Today’s game"), tr("Streak {days}", days=Streaks.of(archive).current(record.day))],
            )
        super().__init__(shell, self._summary.headline, note, played.view.mood.place)
        self._place = records.place(record)
        best = next((each for each in records.top(record.table) if each.file != record.file), None)
        self._remark = self._remark_on(record, best)
        self._standing, self._medal_title = self._medal_of(record, best)
        self.shows_details = False
        if (self._place == 1 and best) or self._medal_title or (self._summary.placings and played.game.won):
            self.celebrate()

    def _remark_on(self, record: Record, best: Record | None) -> str:
        if record.closing.ranked:
            return gain_text(record, best) if best else tr("Your first result here")
        if self._played.race:
            return self._played.race.verdict
        if record.role is Role.RETRIED:
            return tr("A retry is practice, and never counts as a result.")
        return self._why_unranked() if self._mode.ranking.has_table else ""

    def _medal_of(self, record: Record, earlier_best: Record | None) -> tuple[MedalStanding | None, str]:
        if not has_medals(record.table) or not self._recording.header.get("rankable"):
            return None, ""
        if earlier_best and not record.closing.ranked:  # "No medal" would read as if one were lost.
            return standing_of(earlier_best), ""
        standing = standing_of(record)
        if standing.medal > (standing_of(earlier_best).medal if earlier_best else 0):
            return standing, tr("New medal: {medal}", medal=MEDAL_TITLES[standing.medal])
        return standing, ""

    def _why_unranked(self) -> str:
        ranking = self._mode.ranking
        if self._recording.header.get("chosen_seed"):
            return tr("These pieces were known beforehand, so it is kept apart from the top ten.")
        if not self._recording.header.get("rankable"):
            return tr("Unranked: it did not start afresh.")
        return ranking.unranked_reason

    # The menu

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        again = tr("Rematch") if self._summary.placings else tr("Play again")
        again = tr("Play it again, unranked") if self._record.day else again
        large = [MainAction(again, self._played.play_again).described(icon="replay")]
        large += [PushButton(label, run) for label, run in self._suggestions.items()]
        small = [
            PushButton(tr("Result") if self.shows_details else tr("Details"), self._toggle_details).described(
                icon="bars"
            ),
            PushButton(
                tr("Watch replay"), lambda: self.shell.go.watch(lambda: self._recording.replay)
            ).described(icon="play"),
        ]
        if self._place:
            label = tr("Change name") if self._record.closing.name else tr("Enter name")
            small.append(PushButton(label, self._enter_name).described(icon="person"))
        return large, [*small, PushButton(tr("Back to menu"), self.back)]

    def _toggle_details(self) -> None:
        self.shows_details = not self.shows_details

    def _enter_name(self) -> None:
        self.shell.scenes.push(
            TextEntryScene(self.shell, NAME_PROMPT, self._record.closing.name, self._rename)
        )

    def _rename(self, name: str) -> None:
        self._record = self._archive.rename(self._recording, self._played.game, name)
        self.menu.focus(0)

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and event.key != "space" and self._is_still_playing(event):
            self._guarded_until = self.age + INPUT_GUARD_SECONDS
        else:
            super().handle(event)

    def _is_still_playing(self, event: KeyDown) -> bool:
        """Detect repeated hard drops. A key such as Enter selects only after the player stops pressing it."""
        return self._played.seats.button_for(event) is Button.HARD_DROP and self.age < self._guarded_until

    def _needs_guard(self, event: Input) -> bool:
        if isinstance(event, KeyDown) and self.shell.keys.action("system", event.key) == "restart":
            return len(self._played.seats.people) > 1  # With two players, it may be a stray press.
        return super()._needs_guard(event)

    def shortcut(self, action: str) -> None:
        if action == "restart":
            self._played.play_again()

    # Drawing

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        if self.shows_details:
            draw_details(canvas, box, self._summary, clock(self._record.totals.seconds))
        elif self._summary.placings:
            draw_placings(canvas, box, self._summary.placings, self.age)
        else:
            self._draw_result(canvas, box.centered(min(box.width, 860), min(box.height, 480)))

    def _draw_result(self, canvas: Canvas, card: Box) -> None:
        (name, value), color = self._summary.result, "gold" if self._place == 1 else "accent"
        share = ease_out(self.age / COUNTING_SECONDS) if canvas.decor.effects else 1
        panel(canvas, card, alpha=0.92)
        canvas.rectangle(*card, "piece.J", 0.4, radius=16, fade=-1)
        canvas.rectangle(*card, color, 0.7, radius=16, outline=2)
        figure, rest = card.inset(24, 16).split_bottom(180 if self._standing else 90)
        label, figure = figure.split_top(34)
        canvas.glow(*figure.centered(380, 300), color, 0.3 * share * canvas.decor.effects)
        canvas.text(name, *label.center, 22, "text", align="center", room=label.width)
        size = size_to_fit(canvas, value, figure.width, 156 if figure.height > 140 else 120)
        shadowed(canvas, count_up(value, share), *figure.center, size, color)
        self._draw_earnings(canvas.child(0, 0, alpha=share**8), rest)

    def _draw_earnings(self, canvas: Canvas, box: Box) -> None:
        """Say whether the game is a best, and show its medal."""
        ribbon, box = box.split_top(44, 4)
        remark, medal = box.split_top(40, 6)
        if self._place:
            text = (
                tr("New personal best")
                if self._place == 1
                else tr("High score no. {place}", place=self._place)
            )
            ribbon = ribbon.centered(min(ribbon.width, canvas.text_width(text, 24) + 110), ribbon.height)
            canvas.rectangle(*ribbon, "gold" if self._place == 1 else "trim", radius=22)
            canvas.text(text, *ribbon.center, 24, "panel", align="center", room=ribbon.width - 100)
            for x in (ribbon.x + 14, ribbon.right - 40) if self._place == 1 else ():
                canvas.picture("icons/star", Box(x, ribbon.y + 8, 26, 26), tint="panel")
        name = self._record.closing.name if self._place else ""
        centered_paragraph(
            canvas,
            joined(" · ", [name, self._remark]),
            remark if self._place else remark.moved(0, -30),
            size=21,
        )
        if self._standing:
            medal = medal.centered(520, 84)
            if self._medal_title:
                canvas.glow(*Box(*medal[:2], 84, 84).inset(-40), medal_color(self._standing.medal), 0.8)
            draw_standing(canvas, self._standing, medal, self._medal_title)
