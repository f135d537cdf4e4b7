"""The scene that follows a game."""

from collections.abc import Callable, Mapping
from functools import partial

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, PointerDown
from tetris.engine.rng import Rng, Stream
from tetris.engine.scene import Mood
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import joined, tr
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Record, Role
from tetris.profile.progress.medals import MEDAL_TITLES, MedalStanding, has_medals, standing_of
from tetris.profile.progress.streaks import Streaks
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.common.text_entry import NAME_PROMPT, TextEntryScene
from tetris.scenes.play.analysis import draw_analysis
from tetris.scenes.play.play import PlayScene
from tetris.scenes.services.shell import Shell
from tetris.ui.effects.painters import Effects, confetti
from tetris.ui.text.key_labels import key_label
from tetris.ui.text.record_text import gain_text
from tetris.ui.views.catalog import skin_for
from tetris.ui.views.small_well import draw_small_well
from tetris.ui.widgets.basics import MARGIN, MEDIUM, Box, ease_out, figure, heading, panel, size_to_fit
from tetris.ui.widgets.counter import count_up
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.medal import draw_standing, medal_color
from tetris.ui.widgets.menu import Menu
from tetris.ui.widgets.tabs import Tabs

# The player may still be pressing keys for the game that has just ended.
INPUT_GUARD_SECONDS = 0.5

COUNTING_SECONDS = 1.0
_CARD = Box(470, 150, 720, 502)


class ResultsScene(MenuScene):
    """The results scene shows a finished game's score, medal and analysis."""

    def __init__(
        self, shell: Shell, archive: Archive, played: PlayScene, links: Mapping[str, Callable[[], None]]
    ) -> None:
        """The game's recording must be finished. `links` are extra menu items."""
        super().__init__(shell)
        session, summary, retry = played.session, played.view.summary(), played.play_again
        self._archive, self._recording = archive, played.recording
        self._mode, self._game, self._summary, self._retry = session.setup.mode, session.game, summary, retry
        self._theme_name = played.view.mood.place
        records = archive.records
        record = records.by_file[self._recording.path.name]
        self._place = records.place(record)
        best = next((each for each in records.top(record.table) if each.file != record.file), None)
        self._remark = gain_text(record, best) if best else tr("Your first result here")
        if not record.closing.ranked:
            self._remark = self._why_unranked() if self._mode.ranking.has_table else ""
        if record.role is Role.RETRIED:
            self._remark = tr("A retry is practice, and never counts as a result.")
        if played.race and not record.closing.ranked:
            self._remark = played.race.verdict
        self._standing, self._medal_title = self._medal_of(record, best)
        self.tabs = Tabs((tr("Result"), tr("Analysis")), Box(_CARD.x, 100, _CARD.width, 42))
        self._note = self._mode.title
        if record.day:
            streak = tr("Streak {days}", days=Streaks.of(archive).current(record.day))
            self._note = joined(" · ", [self._mode.title, tr("Today’s game"), streak])
        self._name, self._duration = record.closing.name, clock(record.totals.seconds)
        self._confetti = Effects()
        self._seats, self._guarded_until = played.seats, INPUT_GUARD_SECONDS
        retry_label = tr("Retry, unranked") if record.day else tr("Retry")
        items = [Action(retry_label, retry, key_label(shell.keys.hint("restart")))]
        self._naming = Action(self._naming_label, self._enter_name)
        if self._place:
            items.append(self._naming)
        items += [Action(label, run) for label, run in links.items()]
        items.append(Action(tr("Back to menu"), shell.scenes.pop, key_label(shell.keys.hint("back"))))
        self.menu = Menu(items, Box(MARGIN, 154, 340, 500), shell.audio.play)
        if self._place and not self._name and not best:  # Suggest a name only on a first result.
            self.menu.focus(1)
        if (self._place == 1 and best) or self._medal_title:
            shell.audio.play("level_up")
            self._confetti.start(confetti(Rng(session.setup.seed, Stream.EFFECTS)), 3)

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

    @property
    def _naming_label(self) -> str:
        return tr("Change name") if self._name else tr("Enter name")

    def _enter_name(self) -> None:
        self.shell.scenes.push(TextEntryScene(self.shell, NAME_PROMPT, self._name, self._rename))

    def _rename(self, name: str) -> None:
        self._name = self._archive.rename(self._recording, self._game, name).closing.name
        self._naming.label = self._naming_label
        self.menu.focus(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.update(seconds)

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and event.key == "space":  # Space is the default hard drop.
            return
        if isinstance(event, KeyDown) and self._is_still_playing(event):
            self._guarded_until = self.age + INPUT_GUARD_SECONDS
        elif self.age >= self._guarded_until or not self._needs_guard(event):
            super().handle(event)

    def _is_still_playing(self, event: KeyDown) -> bool:
        """Detect repeated hard drops. A key such as Enter selects only after the player stops pressing it."""
        return self._seats.button_for(event) is Button.HARD_DROP and self.age < self._guarded_until

    def _needs_guard(self, event: Input) -> bool:
        if isinstance(event, KeyDown) and self.shell.keys.action("system", event.key) == "restart":
            return len(self._seats.people) > 1  # With two players, it may be a stray press.
        return isinstance(event, KeyDown | PointerDown)

    def shortcut(self, action: str) -> None:
        if action == "restart":
            self._retry()

    def act(self, action: str) -> None:
        if action in ("left", "right"):
            self._open_tab(self.tabs.beside(action))
        else:
            super().act(action)

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and (tab := self.tabs.tab_at(event)) is not None:
            self._open_tab(tab)
        super().point(event)

    def _open_tab(self, index: int) -> None:
        self.tabs.index = index
        self.shell.audio.play("menu_move")

    @property
    def mood(self) -> Mood:
        return Mood(self._theme_name, brightness=0.6)

    def hints(self) -> list[Hint]:
        other = self.tabs.beside("right")
        return [Hint(self.shell.keys.hint("right"), self.tabs.titles[other], partial(self._open_tab, other))]

    def draw_content(self, canvas: Canvas) -> None:
        heading(canvas, self._summary.headline, self._note)
        self.tabs.draw(canvas)
        panel(canvas, self.menu.filled_box.inset(-4))
        self.menu.draw(canvas)
        if self.tabs.index:
            draw_analysis(canvas, self._summary, self._duration)
        else:
            self._draw_result(canvas)
        self._confetti.draw(canvas)

    def _draw_result(self, canvas: Canvas) -> None:
        (name, value), middle = self._summary.result, _CARD.center[0]
        share = ease_out(self.age / COUNTING_SECONDS) if canvas.decor.effects else 1
        color = "gold" if self._place == 1 else "accent"
        panel(canvas, _CARD)
        canvas.glow(middle - 330, 180, 660, 200, "accent", 0.16 * share * canvas.decor.effects)
        canvas.text(name, middle, 196, MEDIUM, "dim", align="center")
        canvas.text(
            count_up(value, share), middle, 276, size_to_fit(canvas, value, 640, 116), color, align="center"
        )

        fading_in = canvas.child(0, 0, alpha=share**8)
        if self._place:
            standing = (
                tr("New personal best")
                if self._place == 1
                else tr("High score no. {place}", place=self._place)
            )
            fading_in.text(standing, middle, 362, 24, "gold", align="center")
            fading_in.text(
                self._name, _CARD.right - 24, _CARD.y + 26, 16, "dim", align="right", face="body", room=200
            )
        y = 398 if self._place else 366
        color = "good" if self._place == 1 else "text"
        fading_in.text(self._remark, middle, y, MEDIUM, color, align="center", face="body")

        if self._standing:
            if self._medal_title:
                fading_in.glow(middle - 300, 410, 200, 150, medal_color(self._standing.medal), 0.7)
            draw_standing(fading_in, self._standing, Box(middle - 240, 442, 480, 84), self._medal_title)
        else:
            self._draw_last_boards(canvas)
        figures = self._summary.figures[:3] or [(name, each[0][1]) for name, each in self._summary.players]
        notes = [each[0][0] for _, each in self._summary.players[:1]]
        canvas.rectangle(_CARD.x + 24, 556, _CARD.width - 48, 1, "white", 0.12)
        for index, (label, text) in enumerate(figures):
            x, room = _CARD.x + _CARD.width * (index + 0.5) / len(figures), _CARD.width / len(figures) - 16
            figure(canvas, joined(": ", [label, *notes]), text, x, 588, "center", room=room)

    def _draw_last_boards(self, canvas: Canvas) -> None:
        levels = self._game.levels
        for index, level in enumerate(levels):
            x = _CARD.center[0] + 84 * (index - len(levels) / 2)
            skinned = canvas.child(0, 0, skin=skin_for(self._mode, level))
            draw_small_well(skinned, level, Box(x + 4, 422, 76, 120), "gold" if level.won else "dim")
