"""Watching a replay."""

from collections.abc import Callable, Mapping
from functools import partial

from tetris.app.services.shell import Shell
from tetris.bot.pilot import Submit
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.clock import TickClock
from tetris.engine.input import Input, PointerDown, PointerMoved, PointerUp
from tetris.play.playback import Playback
from tetris.scenes.common.screen import Hint, Screen
from tetris.scenes.play.play import Advice
from tetris.training.mistakes import Mistake
from tetris.training.review import Review, can_review
from tetris.ui.hud.figures import draw_live_figures
from tetris.ui.hud.key_lights import KeyLights
from tetris.ui.hud.verdict import draw_mistake, draw_verdict
from tetris.ui.views.catalog import view_for
from tetris.ui.views.game_view import GameView
from tetris.ui.widgets.basics import LARGE, SMALL
from tetris.ui.widgets.timeline import Timeline

SPEEDS = (0.25, 0.5, 1, 2, 4, 10)
SKIP_SECONDS = 5
_VIEW_SCALE = 0.8


def _draw_in_its_well(mistake: Mistake, view: GameView, canvas: Canvas) -> None:
    draw_mistake(view.well(canvas, mistake.placement.player), mistake)


class ViewerScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        playback: Playback,
        submit: Submit,
        figures: Mapping[str, bool],
        take_over: Callable[[Advice | None], None],
    ) -> None:
        super().__init__(shell)
        self.playback = playback
        self.paused = False
        self.speed: float = 1
        self._submit, self._figures, self._take_over = submit, figures, take_over
        self._clock = TickClock(playback.game.tick_rate)
        self._dragging = False
        self._timeline = Timeline(playback.length, playback.game.tick_rate)
        self._lights = KeyLights(playback.setup.seats[0].keys)
        self.review: Review | None = None
        self.mistake: Mistake | None = None
        """The one that is on the board now."""
        self._view: GameView
        self.seek(0)

    def seek(self, tick: int, position: int | None = None) -> None:
        self.playback.seek(tick, position)
        self.mistake = None
        self._view = view_for(self.playback.game, self.playback.setup, self._sound)

    def _sound(self, name: str) -> None:
        if self.speed <= 2:
            self.shell.audio.play(name)

    @property
    def _at_end(self) -> bool:
        return self.playback.game.tick >= self.playback.length

    def toggle_pause(self) -> None:
        if self._at_end:
            self.seek(0)
        self.paused, self.mistake = not self.paused, None

    def move(self, direction: int) -> None:
        """A tick while paused, else a few seconds."""
        game = self.playback.game
        self.seek(game.tick + direction * (1 if self.paused else round(SKIP_SECONDS * game.tick_rate)))

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def play_from_here(self) -> None:
        if self.playback.game.over:
            self.shell.notices.add("The game is over here. Go back a little, and play from there.")
        else:
            self.paused = True
            self._take_over(partial(_draw_in_its_well, self.mistake) if self.mistake else None)

    def review_on(self) -> None:
        """Start the review or, once it has marks, go to the next."""
        if not self.review:
            self.review = Review(self.playback.replay, self._submit)
        elif mistakes := self.review.mistakes:
            now = self.playback.game.tick, self.playback.position
            self._show(next((each for each in mistakes if each.placement[:2] > now), mistakes[0]))

    def _show(self, mistake: Mistake) -> None:
        self.seek(*mistake.placement[:2])
        self.paused, self.mistake = True, mistake

    @property
    def _mistakes(self) -> list[Mistake]:
        return self.review.mistakes if self.review else []

    def hints(self) -> list[Hint]:
        hint, step = self.shell.keys.hint, "Step" if self.paused else "Skip"
        reviewing = [Hint(hint("review"), "Next mark" if self.review else "Review", self.review_on)]
        return [
            *super().hints(),
            Hint(hint("select"), "Play" if self.paused else "Pause", self.toggle_pause),
            Hint(hint("left"), f"{step} back", partial(self.move, -1)),
            Hint(hint("right"), f"{step} on", partial(self.move, 1)),
            Hint(hint("down"), "Slower", partial(self.change_speed, -1)),
            Hint(hint("up"), "Faster", partial(self.change_speed, 1)),
            *(reviewing if can_review(self.playback.game) else []),
            Hint(hint("take_over"), "Retry" if self.mistake else "Play from here", self.play_from_here),
        ]

    def shown(self) -> None:
        super().shown()
        self._dragging = False

    def act(self, action: str) -> None:
        for hint in self.hints():
            if hint.key == self.shell.keys.hint(action):
                hint.run()
                return

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown):
            for mistake in reversed(self._mistakes):
                if self._timeline.spot(mistake.placement.tick, mistake.placement.player).holds(event):
                    self._show(mistake)
                    return
        if isinstance(event, PointerDown | PointerUp):
            self._dragging = isinstance(event, PointerDown) and self._timeline.holds(event)
        if self._dragging and isinstance(event, PointerDown | PointerMoved):
            self.seek(self._timeline.tick_at(event))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        playback = self.playback
        if self.review and not self.review.done:
            self.review.update()
            if self.review.done and self.review.mistakes and not self.paused:
                self._show(self.review.mistakes[0])
        self.shell.backdrop.hue = self._view.hue
        self._lights.update(seconds)
        if not self.paused and not self._dragging:
            start = playback.position
            self._view.listen(playback.run_to(playback.game.tick + self._clock.advance(seconds * self.speed)))
            self._lights.note(playback.replay.lines[start : playback.position])
            self.paused = self._at_end
        self._view.update(seconds * (1 if self.paused else self.speed))

    def is_still(self, focused: bool) -> bool:
        return self.paused and (not self.review or self.review.done) and super().is_still(focused)

    def draw_content(self, canvas: Canvas) -> None:
        playback, game = self.playback, self.playback.game
        left = STAGE_WIDTH * (1 - _VIEW_SCALE) / 2
        stage = canvas.child(left, 24, _VIEW_SCALE, blend=0 if self.paused else self._clock.blend)
        self._view.draw(stage)
        draw_live_figures(stage, self._view.figure_spots(), self._figures)
        if self.mistake:
            _draw_in_its_well(self.mistake, self._view, stage)
        self._lights.draw(canvas, game, playback.held)
        closing = playback.replay.closing
        canvas.text(f"Replay · {playback.setup.mode.title}", 28, 34, SMALL + 2, "dim")
        canvas.text(closing.name if closing else "", 28, 60, 16, face="body")
        canvas.text("Paused" if self.paused else "", STAGE_WIDTH - 28, 74, SMALL + 2, "gold", align="right")
        canvas.text(f"{self.speed:g}×", STAGE_WIDTH - 28, 38, LARGE, align="right")
        self._timeline.draw(
            canvas,
            game.tick,
            [(mistake.placement.tick, mistake.placement.player) for mistake in self._mistakes],
        )
        if self.review:
            draw_verdict(canvas, self.review, self.mistake, [seat.name for seat in playback.setup.seats])
