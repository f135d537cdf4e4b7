"""Playing a game of any mode."""

from dataclasses import replace

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.input import FocusLost, Input, KeyDown, KeyUp, PointerDown, PointerUp
from tetris.engine.scene import Scene
from tetris.modes.setup import Setup, fresh_seed
from tetris.scenes.app import App
from tetris.scenes.help import HelpScreen
from tetris.scenes.pause import PauseScreen
from tetris.scenes.results import ResultsScreen
from tetris.scenes.session import Session
from tetris.storage.keymaps import action_for
from tetris.ui.countdown import OPENING_BEAT, RESUMING_BEAT, Countdown
from tetris.ui.key_labels import key_label, key_rows
from tetris.ui.mouse_pad import MousePad
from tetris.ui.views import view_for
from tetris.ui.widgets import SMALL, Box, keycap, meter

RESTART_HOLD = 0.5
ENDING_SECONDS = 1.5
PAUSE_BUTTON = Box(1130, 14, 130, 40)


class PlayScene(Scene):
    def __init__(self, app: App, setup: Setup, keep_seed: bool = False) -> None:
        """With `keep_seed`, a restart deals the same pieces again."""
        self.app = app
        self.setup = setup
        self._keep_seed = keep_seed
        self.game = setup.start()
        self.view = view_for(self.game, setup.mode, app.sound)
        self.session = Session(self.game, self.view.listen)
        self._pad = MousePad(setup.mode.mouse_buttons)
        self._countdown: Countdown | None = None
        self._restart_held: float | None = None
        self._since_end = 0.0

    def shown(self) -> None:
        if self.game.tick:
            self._countdown = Countdown(RESUMING_BEAT, self.app.sound)
        else:
            rows = key_rows(self.app.keys["blocks"], [button.value for button in self.game.buttons])
            self._countdown = Countdown(OPENING_BEAT, self.app.sound, [rows])

    def skip_countdown(self) -> None:
        self._countdown = None
        self.session.start()

    def handle(self, event: Input) -> None:
        match event:
            case KeyDown():
                self._key_down(event.key)
            case KeyUp():
                self.session.key_up(event.key)
                if action_for(self.app.keys["system"], event.key) == "restart":
                    self._restart_held = None
            case PointerDown() if PAUSE_BUTTON.holds(event) or self._pad.pause_at(event):
                self.pause()
            case PointerDown() if button := self._pad.button_at(event):
                self._pad.pressed = button
                self.session.key_down("mouse", (0, button))
            case PointerUp():
                self._pad.pressed = None
                self.session.key_up("mouse")
            case FocusLost():
                self.pause()

    def _key_down(self, key: str) -> None:
        match action_for(self.app.keys["system"], key):
            case "pause":
                self.pause()
            case "help" if not self.game.over:
                self.pause()
                self.app.scenes.push(HelpScreen(self.app, self.setup.mode))
            case "restart":
                self._restart_held = 0.0
            case None if action := action_for(self.app.keys["blocks"], key):
                self.session.key_down(key, (0, Button(action)))

    def pause(self) -> None:
        self._restart_held = self._pad.pressed = None
        if not self.game.over:
            self.session.stop()
            self.app.scenes.push(PauseScreen(self.app, self.setup.mode, self.restart))

    def restart(self) -> None:
        """Replace the top scene with a new game like this one."""
        setup = self.setup if self._keep_seed else replace(self.setup, seed=fresh_seed())
        self.app.scenes.replace(PlayScene(self.app, setup, self._keep_seed))

    def update(self, seconds: float) -> None:
        self.app.hue = self.view.hue
        self.view.update(seconds)
        self.session.advance(seconds)
        if self._countdown:
            self._countdown.update(seconds)
            if self._countdown.done:
                self.skip_countdown()
        if self._restart_held is not None:
            self._restart_held += seconds
            if self._restart_held >= RESTART_HOLD:
                self.restart()
                return
        if self.game.over:
            self._since_end += seconds
            if self._since_end >= ENDING_SECONDS:
                self.app.scenes.replace(
                    ResultsScreen(self.app, self.setup.mode, self.game, self.view.summary(), self.restart)
                )

    def is_still(self, focused: bool) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas.child(0, 0, blend=self.session.clock.blend))
        self._pad.draw(canvas)
        y = PAUSE_BUTTON.center[1]
        canvas.text(self.setup.mode.title, 28, y, SMALL + 2, "dim")
        canvas.text("Pause", PAUSE_BUTTON.right - 8, y, 16, "dim", align="right", face="body")
        keycap(canvas, key_label(self.app.key_hint("pause")), PAUSE_BUTTON.right - 64, y, "right", "dim")
        if self._countdown:
            self._countdown.draw(canvas)
        if self._restart_held is not None:
            canvas.text("Hold to restart", 28, y + 32, SMALL, "gold")
            meter(canvas, Box(28, y + 46, 150, 5), self._restart_held / RESTART_HOLD, "gold")
