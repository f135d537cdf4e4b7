"""The desktop window, and the devices around it."""

import gc
import sys
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet

from tetris.app.app import App
from tetris.app.desktop.drawing.icon import icon
from tetris.app.desktop.drawing.typeface import typeface_for
from tetris.app.desktop.focus import FocusWatch
from tetris.app.desktop.gamepads import Gamepads
from tetris.app.desktop.graphics import open_sound_driver
from tetris.app.desktop.loop import FrameLoop
from tetris.app.desktop.start_up import StartUpSteps
from tetris.app.desktop.systems import SYSTEM
from tetris.app.desktop.systems.system import QuitHandlers
from tetris.app.desktop.view import WindowView
from tetris.app.desktop.worker import Priority, Worker
from tetris.engine.input import FocusLost, Input, KeyDown
from tetris.engine.processes import launch
from tetris.game.formats.replay import Replay
from tetris.ui.style.style import StyleOptions

if TYPE_CHECKING:
    from tetris.app.desktop.sound.output import SoundOutput

SMALLEST = (800, 450)
_SCREEN_SHARE = 0.92


def fitted(size: tuple[int, int], screen: tuple[float, float]) -> tuple[int, int]:
    """Shrink the size, if necessary, to fit the screen."""
    shrink = min(1, _SCREEN_SHARE * min(screen[0] / size[0], screen[1] / size[1]))
    return int(size[0] * shrink), int(size[1] * shrink)


class Desktop:
    """The desktop is the app's real `Host`: it owns the window, the sound, the gamepads and the workers."""

    platform_keys, font_advice = SYSTEM.platform_keys, SYSTEM.font_advice

    def __init__(self) -> None:
        self._sound: SoundOutput | None = None
        self._early_effects: list[tuple[str, float, float, int]] = []
        """These effects were asked for before the sound device was open."""
        self._worker, self._slow_worker, self._gif_worker = Worker(), Worker(), Worker()
        self.submit, self.submit_slow = self._worker.submit, self._slow_worker.submit
        self._urgent_worker = Worker(Priority.NORMAL)
        self.submit_urgent = self._urgent_worker.submit
        self.languages = SYSTEM.languages
        self._stopped = False
        self._is_typing: bool | None = None  # This is what the window was last told.

    def open(self, app: App) -> None:
        self._app = app
        display, screen = app.settings["display"], pyglet.display.get_display().get_default_screen()
        size = fitted((display["width"], display["height"]), SYSTEM.screen_size(screen))
        self.window = window = SYSTEM.window_class()(
            *size,
            "Tetris",
            resizable=True,
            antialiasing=False,
            vsync=display["vsync"],
            enable_polling=False,
            visible=False,
        )
        self._smallest = min(SMALLEST, size)
        window.set_minimum_size(*self._smallest)
        self._loop = FrameLoop(window, app, self._sync_with_app)
        self._gamepads = Gamepads(
            app.keys.pads, self._from_pad, lambda: app.settings["gamepad"]["dead_zone"] / 100
        )
        keyboard = SYSTEM.keyboard(window)
        app.keys.layout = keyboard.layout()
        self._view = WindowView(window, app, self._loop.send, keyboard)
        self._focus = FocusWatch(lambda: self._loop.send(FocusLost()))
        window.show_view(self._view)
        self._start_up = StartUpSteps(
            [
                self._show_icon,
                self._gamepads.watch,
                *app.remaining_steps(),
                open_sound_driver,
                self._open_sound,
                gc.freeze,
                app.scenery.detail_limiter.restart_sample,  # These steps say nothing of the computer's speed.
            ]
        )
        window.push_handlers(
            on_key_press=self._start_up.give_way,
            on_mouse_press=self._start_up.give_way,
            on_close=self._on_close,
            on_resize=self._on_resize,
            # Arcade fits its drawing area only to a new size, and not to a screen of another density.
            on_scale=lambda *_: window.dispatch_event("on_resize", *window.get_size()),
            on_activate=self._on_activate,
            on_deactivate=self._on_deactivate,
        )
        SYSTEM.watch_quit_requests(window, QuitHandlers(self._request_quit, self._save_now, self.stop))

    def run(self) -> None:
        self.window.set_visible(True)
        sys.setswitchinterval(0.001)  # Each OpenGL call lets another thread in, by default for 5 ms.
        gc.freeze()  # A full collection over everything imported would cost two frames.
        try:
            self._loop.run()
        finally:
            SYSTEM.release_keyboard()
            if self._sound:
                self._sound.close()
            self.window.close()

    def stop(self) -> None:
        """Make `run` return at its next frame. A signal handler may call this."""
        self._stopped = True

    def end_workers(self) -> None:
        for worker in (self._worker, self._slow_worker, self._urgent_worker, self._gif_worker):
            worker.close()

    def play_sound(self, name: str, volume: float, pan: float, semitones: int) -> None:
        if self._sound:
            self._sound.play_effect(name, volume, pan, semitones)
        else:
            self._early_effects.append((name, volume, pan, semitones))

    def clipboard(self) -> str:
        try:
            return str(self.window.get_clipboard_text() or "")
        except (ValueError, AttributeError):  # It holds something that is not text or, on macOS, nothing.
            return ""

    def set_clipboard(self, text: str) -> None:
        self.window.set_clipboard_text(text)

    def open_folder(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        launch([SYSTEM.file_manager, str(folder)])

    def can_write(self, text: str, language: str) -> bool:
        return typeface_for(language).can_write(text)

    def save_gif(
        self, replay: Replay, start: int, end: int, choices: StyleOptions, path: Path
    ) -> "Future[None]":
        from tetris.app.desktop.drawing.animation import save_gif

        return self._gif_worker.submit(save_gif, replay, start, end, choices, path)

    def _sync_with_app(self) -> None:
        if self._stopped:
            pyglet.app.exit()
        display = self._app.settings["display"]
        if display["fullscreen"] != self.window.fullscreen:
            self._set_fullscreen(display["fullscreen"])
        if display["vsync"] != self.window.vsync:
            self.window.set_vsync(display["vsync"])
        if self._app.is_typing != self._is_typing:
            self._is_typing = self._app.is_typing
            SYSTEM.set_typing(self.window, self._is_typing)
        self._focus.update()
        self._gamepads.update()
        self._start_up.begin()
        if self._view.illustrations.waiting:
            self._loop.wake()
        if self._sound:
            self._sound.play_music(self._app.music)

    def _from_pad(self, event: Input) -> None:
        # A gamepad sends events even while the player is in another program.
        if self._app.focused or not isinstance(event, KeyDown):
            self._loop.send(event)

    def _set_fullscreen(self, fullscreen: bool) -> None:
        window = self.window
        self._view.release_held_keys()
        self._focus.expect_new_window()
        window.fill_monitor(fullscreen)
        self._is_typing = None
        if not fullscreen:  # On some systems it is now a new window, with no limits or icon.
            window.set_minimum_size(*self._smallest)
            self._show_icon()
        self._app.focused = True

    def _open_sound(self) -> None:
        from tetris.app.desktop.sound.output import SoundOutput

        self._sound = SoundOutput(self._app.paths.cache, self._app.audio.skip_track)
        if self._early_effects:
            self._sound.play_effect(*self._early_effects[-1])  # The earlier ones are too late to be useful.

    def _show_icon(self) -> None:
        self.window.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon(64).tobytes(), pitch=-64 * 4))

    def _on_resize(self, *_: int) -> None:
        settings, (width, height) = self._app.settings, self.window.rounded_size()
        if not self.window.fullscreen and not settings["display"]["fullscreen"]:
            settings.set("display", "width", min(max(width, SMALLEST[0]), 16384))
            settings.set("display", "height", min(max(height, SMALLEST[1]), 16384))

    def _on_activate(self) -> None:
        SYSTEM.capture_keyboard()
        self._focus.gained()

    def _on_deactivate(self) -> None:
        SYSTEM.release_keyboard()
        self._focus.lost()  # Do this first, so that a game pauses with its keys still held.
        self._view.release_held_keys()

    def _on_close(self) -> bool:
        self._request_quit()
        return True

    def _request_quit(self) -> bool:
        self._app.quit()
        self._loop.wake()
        return self._app.finished

    def _save_now(self) -> None:
        SYSTEM.release_keyboard()
        self._app.close()
