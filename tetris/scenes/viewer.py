"""Watching a replay."""

from collections.abc import Callable
from functools import partial

from tetris.bot.review import Mistake
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.clock import TickClock
from tetris.engine.input import Input, Pointer, PointerDown, PointerMoved, PointerUp
from tetris.formats.replay import Press
from tetris.scenes.app import App
from tetris.scenes.play import Advice
from tetris.scenes.review import Review, draw_mistake, reviewed_level
from tetris.scenes.screen import Hint, Screen
from tetris.storage.playback import Playback
from tetris.ui.game_view import GameView
from tetris.ui.key_labels import action_title
from tetris.ui.numbers import clock
from tetris.ui.views import view_for
from tetris.ui.widgets import LARGE, MARGIN, SMALL, Box, meter

SPEEDS = (0.25, 0.5, 1, 2, 4, 10)
SKIP_SECONDS = 5
TIMELINE = Box(MARGIN + 70, 632, STAGE_WIDTH - 2 * MARGIN - 140, 8)
_VIEW_SCALE = 0.8
_TAP_GLOW_SECONDS = 0.12


class ViewerScreen(Screen):
    def __init__(self, app: App, playback: Playback, take_over: Callable[[Advice | None], None]) -> None:
        super().__init__(app)
        self.playback = playback
        self.paused = False
        self.speed: float = 1
        self._take_over = take_over
        self._clock = TickClock(playback.game.tick_rate)
        self._dragging = False
        self._glows: dict[str, float] = {}
        """How long each button stays lit, so that a tap within one frame shows."""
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
            self.app.sound(name)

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
            self.app.notices.add("The game is over here. Go back a little, and play from there.")
        else:
            self.paused = True
            self._take_over(partial(draw_mistake, mistake=self.mistake) if self.mistake else None)

    def review_on(self) -> None:
        """Start the review or, once it has marks, go to the next."""
        if not self.review:
            self.review = Review(self.playback.replay, self.app.host.submit)
        elif mistakes := self.review.mistakes:
            now = self.playback.game.tick, self.playback.position
            self._show(next((each for each in mistakes if each.placement[:2] > now), mistakes[0]))

    def _show(self, mistake: Mistake) -> None:
        self.seek(*mistake.placement[:2])
        self.paused, self.mistake = True, mistake

    def _marks(self) -> list[tuple[Box, Mistake]]:
        per_tick = TIMELINE.width / max(1, self.playback.length)
        mistakes = self.review.mistakes if self.review else []
        return [
            (Box(TIMELINE.x + each.placement.tick * per_tick - 11, TIMELINE.y - 7, 22, 22), each)
            for each in mistakes
        ]

    def hints(self) -> list[Hint]:
        hint, step = self.app.key_hint, "Step" if self.paused else "Skip"
        reviewing = [Hint(hint("review"), "Next mark" if self.review else "Review", self.review_on)]
        return [
            *super().hints(),
            Hint(hint("select"), "Play" if self.paused else "Pause", self.toggle_pause),
            Hint(hint("left"), f"{step} back", partial(self.move, -1)),
            Hint(hint("right"), f"{step} on", partial(self.move, 1)),
            Hint(hint("down"), "Slower", partial(self.change_speed, -1)),
            Hint(hint("up"), "Faster", partial(self.change_speed, 1)),
            *(reviewing if reviewed_level(self.playback.game) else []),
            Hint(hint("take_over"), "Retry" if self.mistake else "Play from here", self.play_from_here),
        ]

    def act(self, action: str) -> None:
        for hint in self.hints():
            if hint.key == self.app.key_hint(action):
                hint.run()
                return

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and (
            hit := [each for box, each in self._marks() if box.holds(event)]
        ):
            self._show(hit[-1])
        elif isinstance(event, PointerDown | PointerUp):
            self._dragging = isinstance(event, PointerDown) and TIMELINE.inset(-16).holds(event)
        if self._dragging and isinstance(event, PointerDown | PointerMoved):
            self.seek(self.tick_at(event))

    def tick_at(self, point: Pointer) -> int:
        return round((point.x - TIMELINE.x) / TIMELINE.width * self.playback.length)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        playback = self.playback
        if self.review and not self.review.done:
            self.review.update()
            if self.review.done and self.review.mistakes and not self.paused:
                self._show(self.review.mistakes[0])
        self.app.hue = self._view.hue
        self._glows = {name: left - seconds for name, left in self._glows.items() if left > seconds}
        if not self.paused and not self._dragging:
            start = playback.position
            self._view.listen(playback.run_to(playback.game.tick + self._clock.advance(seconds * self.speed)))
            for line in playback.replay.lines[start : playback.position]:
                self._glows[line.partition(" ")[2]] = _TAP_GLOW_SECONDS
            self.paused = self._at_end
        self._view.update(seconds * (1 if self.paused else self.speed))

    def is_still(self, focused: bool) -> bool:
        return self.paused and (not self.review or self.review.done) and super().is_still(focused)

    def draw_content(self, canvas: Canvas) -> None:
        playback, game = self.playback, self.playback.game
        left = STAGE_WIDTH * (1 - _VIEW_SCALE) / 2
        stage = canvas.child(left, 24, _VIEW_SCALE, blend=0 if self.paused else self._clock.blend)
        self._view.draw(stage)
        if self.mistake:
            draw_mistake(self._view.first_well(stage), self.mistake)
        self._draw_keys(canvas)
        closing = playback.replay.closing
        canvas.text(f"Replay · {playback.setup.mode.title}", 28, 34, SMALL + 2, "dim")
        canvas.text(closing.name if closing else "", 28, 60, 16, face="body")
        canvas.text("Paused" if self.paused else "", STAGE_WIDTH - 28, 74, SMALL + 2, "gold", align="right")
        canvas.text(f"{self.speed:g}×", STAGE_WIDTH - 28, 38, LARGE, align="right")

        share, y = game.tick / max(1, playback.length), TIMELINE.center[1]
        meter(canvas, TIMELINE, share)
        canvas.rectangle(TIMELINE.x + TIMELINE.width * share - 8, y - 8, 16, 16, "text", radius=8)
        canvas.text(clock(game.tick / game.tick_rate, 2), TIMELINE.x - 16, y, SMALL, align="right")
        canvas.text(clock(playback.length / game.tick_rate), TIMELINE.right + 16, y, SMALL, "dim")
        if self.review:
            self._draw_review(canvas, self.review)

    def _draw_review(self, canvas: Canvas, review: Review) -> None:
        for number, (box, mistake) in enumerate(self._marks(), 1):
            canvas.rectangle(*box, "gold" if mistake is self.mistake else "danger", radius=11)
            canvas.text(str(number), *box.center, 13, "panel", align="center")
        middle, y = STAGE_WIDTH / 2, 600
        if self.mistake:
            better = (
                "hold, and put" if self.mistake.better.uses_hold else "put"
            ) + f" the {self.mistake.better.name} on the outline"
            canvas.text(self.mistake.reason, middle - 10, y, 20, "gold", align="right")
            canvas.text(f"Better: {better}.", middle + 10, y, 18, "good", face="body")
        elif not review.done:
            canvas.text("Reviewing", middle - 60, y, SMALL + 2, align="right")
            meter(canvas, Box(middle - 44, y - 4, 220, 8), review.progress, "gold")
        elif not review.mistakes:
            canvas.text("The bot found nothing to improve", middle, y, SMALL + 2, "good", align="center")

    def _draw_keys(self, canvas: Canvas) -> None:
        game = self.playback.game
        for player in range(game.players):
            x = STAGE_WIDTH - 122 if player else 12
            for index, button in enumerate(game.buttons):
                down = (player, button) in self.playback.held or Press(
                    True, player, button
                ).text in self._glows
                key = Box(x, 300 + index * 34, 110, 28)
                canvas.rectangle(*key, "accent" if down else "white", 1 if down else 0.08, radius=6)
                canvas.text(
                    action_title(button.value, self.playback.setup.mode.keys[0]),
                    *key.center,
                    15,
                    "panel" if down else "dim",
                    align="center",
                    face="body",
                )
