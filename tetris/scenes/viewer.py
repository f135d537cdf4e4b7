"""Watching a replay."""

from collections.abc import Callable
from functools import partial

from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.clock import TickClock
from tetris.engine.input import Input, Pointer, PointerDown, PointerMoved, PointerUp
from tetris.formats.replay import Press
from tetris.scenes.app import App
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
    def __init__(self, app: App, playback: Playback, take_over: Callable[[], object]) -> None:
        super().__init__(app)
        self.playback = playback
        self.paused = False
        self.speed: float = 1
        self._take_over = take_over
        self._clock = TickClock(playback.game.tick_rate)
        self._dragging = False
        self._glows: dict[str, float] = {}
        """How long each button stays lit, so that a tap within one frame shows."""
        self._view: GameView
        self.seek(0)

    def seek(self, tick: int) -> None:
        self.playback.seek(tick)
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
        self.paused = not self.paused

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
            self._take_over()

    def hints(self) -> list[Hint]:
        hint, step = self.app.key_hint, "Step" if self.paused else "Skip"
        return [
            *super().hints(),
            Hint(hint("select"), "Play" if self.paused else "Pause", self.toggle_pause),
            Hint(hint("left"), f"{step} back", partial(self.move, -1)),
            Hint(hint("right"), f"{step} on", partial(self.move, 1)),
            Hint(hint("down"), "Slower", partial(self.change_speed, -1)),
            Hint(hint("up"), "Faster", partial(self.change_speed, 1)),
            Hint(hint("take_over"), "Play from here", self.play_from_here),
        ]

    def act(self, action: str) -> None:
        for hint in self.hints():
            if hint.key == self.app.key_hint(action):
                hint.run()
                return

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown | PointerUp):
            self._dragging = isinstance(event, PointerDown) and TIMELINE.inset(-16).holds(event)
        if self._dragging and isinstance(event, PointerDown | PointerMoved):
            self.seek(self.tick_at(event))

    def tick_at(self, point: Pointer) -> int:
        return round((point.x - TIMELINE.x) / TIMELINE.width * self.playback.length)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        playback = self.playback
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
        return self.paused and super().is_still(focused)

    def draw_content(self, canvas: Canvas) -> None:
        playback, game = self.playback, self.playback.game
        left = STAGE_WIDTH * (1 - _VIEW_SCALE) / 2
        self._view.draw(canvas.child(left, 24, _VIEW_SCALE, blend=0 if self.paused else self._clock.blend))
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
