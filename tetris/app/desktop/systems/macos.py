"""macOS, on Intel and on Apple silicon."""

import plistlib
import signal
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tetris.app.desktop.systems.system import QuitHandlers, System
from tetris.engine.text.words import tr
from tetris.scenes.services.host import PlatformKeyDefaults

if TYPE_CHECKING:
    from tetris.app.desktop.internals import GameWindow
    from tetris.app.desktop.keyboard.keyboard import Keyboard

_LONGEST_SLEEP = 1 / 120  # A gamepad's events wait for the timer.
_CANCEL, _TERMINATE = 0, 1
# The system takes Ctrl with an arrow, and the F keys. Laptops have no forward Delete.
_DEFAULT_KEYS = {
    ("blocks", "rotate_ccw"): ["at_z"],
    ("blocks", "faster"): ["at_equal"],
    ("blocks", "slower"): ["at_minus"],
    ("practice", "clear"): ["at_n"],
    ("system", "pause"): ["escape", "at_p"],
    ("system", "help"): ["tab"],
    ("system", "fullscreen"): ["at_0"],
}


class MacOS(System):
    """This adapts the game to macOS, where Cocoa owns the event loop and decides when the process ends."""

    file_manager = "open"
    font_advice = tr("Install one in Font Book, such as Noto Sans CJK.")
    platform_keys = PlatformKeyDefaults("cmd", _DEFAULT_KEYS, {"f": "fullscreen"})
    scroll_sign = -1
    driver_advice = "every Mac since 2012 has it, but a virtual machine may not"

    def preferred_languages(self) -> list[str]:
        with suppress(OSError, ValueError, KeyError, RuntimeError):
            preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(map(str, plistlib.loads(preferences.read_bytes())["AppleLanguages"]))
        return []

    def __init__(self, cocoa: Any = None) -> None:
        self._given_cocoa = cocoa

    @property
    def _cocoa(self) -> Any:
        from tetris.app.desktop.internals import Cocoa

        return self._given_cocoa or Cocoa

    def load_event_loop(self) -> None:
        """Keep our signal handlers. pyglet's would end the process from inside Cocoa."""
        handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
        import_module("pyglet.app")
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def screen_size(self, screen: Any) -> tuple[float, float]:
        """macOS already reports the size in window units."""
        return screen.width, screen.height

    def run_loop(self) -> None:
        """Slow pyglet's timer, which on some Macs would fire 10,000 times a second."""
        self._cocoa.after_each_idle(self._delay_timer)
        super().run_loop()

    def _delay_timer(self, seconds: float | None) -> None:
        self._cocoa.delay_timer(_LONGEST_SLEEP if seconds is None else min(seconds, _LONGEST_SLEEP))

    def wake_loop(self) -> None:
        self._delay_timer(0)
        self._cocoa.interrupt_waiting()  # A gamepad's input does not wake the loop by itself.

    def watch_quit_requests(self, window: "GameWindow", handlers: QuitHandlers) -> None:
        """Save first when Cmd+Q, the Dock or logging out ends the process from inside Cocoa."""

        def should_terminate() -> int:
            if not handlers.request_quit():
                return _CANCEL
            handlers.save_now()
            return _TERMINATE

        self._cocoa.before_terminating(should_terminate)

    def keyboard(self, window: "GameWindow") -> "Keyboard":
        from tetris.app.desktop.keyboard.macos import MacKeyboard, characters_at

        return MacKeyboard(window, self._cocoa.key_code, characters_at)

    def alert_commands(self, message: str) -> list[list[str]]:
        script = ("on run argv", 'display alert "Tetris" message (item 1 of argv) as critical', "end run")
        return [["osascript", *(part for line in script for part in ("-e", line)), "--", message]]
