"""The base class of each operating system's adapter.

This package imports graphics only on demand, since the command line uses it too.
"""

import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from tetris.engine.processes import launch
from tetris.engine.text.files import environment_languages
from tetris.engine.text.words import tr
from tetris.scenes.services.host import PlatformKeyDefaults

if TYPE_CHECKING:
    from tetris.app.desktop.internals import GameWindow
    from tetris.app.desktop.keyboard.keyboard import Keyboard


class QuitHandlers(NamedTuple):
    """Quit handlers are the callbacks that end the game when the operating system asks."""

    request_quit: Callable[[], bool]
    """Quit as the player would, and say whether all is saved."""
    save_now: Callable[[], None]
    """Save now, since the process ends when the system's call returns."""
    stop_soon: Callable[[], None]
    """Stop at the next frame. Any thread may call this."""


class System:
    """A system does what differs between operating systems. This base class behaves like a plain Unix."""

    platform_keys = PlatformKeyDefaults()
    scroll_sign = 1
    """Multiply pyglet's scrolling by this to make it positive towards the top of a list."""
    file_manager = "xdg-open"
    driver_advice = "update the graphics driver"
    font_advice = tr("Install one, such as Noto Sans CJK (fonts-noto-cjk in Debian and Ubuntu).")
    sound_needs_watching = False
    """This is true if the sound driver does not recover by itself after it loses its device."""

    # Starting

    def prepare(self, offscreen: bool) -> None:
        """This is called before Arcade is imported."""

    def load_event_loop(self) -> None:
        """This is called after pyglet is imported, and before Arcade is."""

    def patch_pyglet(self) -> None:
        """This is called after Arcade is imported, and before any window or screen is used."""

    def library_advice(self, message: str) -> str:
        return "install it"

    def languages(self) -> list[str]:
        """List the languages, best first. As in gettext, the environment beats the system's settings."""
        return [*environment_languages(), *self.preferred_languages()]

    def preferred_languages(self) -> list[str]:
        return []

    # The window

    def window_class(self) -> "type[GameWindow]":
        from tetris.app.desktop.internals import GameWindow

        return GameWindow

    def screen_size(self, screen: Any) -> tuple[float, float]:
        """Return the size in window units, which display scaling makes larger than pixels."""
        return screen.width / screen.get_scale(), screen.height / screen.get_scale()

    def flip_waits(self, window: Any) -> bool:
        """Return whether showing a frame blocks until the display's next refresh."""
        return bool(window.vsync)

    def run_loop(self) -> None:
        import pyglet

        pyglet.app.run(None)

    def wake_loop(self) -> None:
        """Wake the event loop, because a call has been scheduled to run immediately."""

    def watch_quit_requests(self, window: "GameWindow", handlers: QuitHandlers) -> None:
        """Listen for requests to quit that arrive neither as a signal nor as the window being closed."""

    # Input

    def keyboard(self, window: "GameWindow") -> "Keyboard":
        from tetris.app.desktop.keyboard.keyboard import Keyboard

        return Keyboard(window)

    def set_typing(self, window: "GameWindow", is_typing: bool) -> None:
        """Let an input method, as for Japanese, have the keys only while text is being typed."""
        window.set_typing(is_typing)

    def capture_keyboard(self) -> None:
        """Suspend the system's shortcuts that would disturb play. The window has gained the focus."""

    def release_keyboard(self) -> None:
        pass

    def prepare_gamepads(self) -> None:
        pass

    # Sound

    def player_volume(self, gain: float) -> float:
        """Return the volume that makes pyglet play at this gain."""
        return gain

    # Telling the player

    def errors_are_seen(self) -> bool:
        """Return whether standard error is a terminal or a pipe. A desktop hides it in a log."""
        try:
            return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
        except (AttributeError, OSError, ValueError):
            return False

    def alert(self, message: str) -> None:
        """Show the message in a system dialog, which needs no OpenGL and outlives the game."""
        for command in self.alert_commands(message):
            with suppress(OSError):
                launch(command)
                return

    def alert_commands(self, message: str) -> list[list[str]]:
        """List the commands that can show a dialog. The first that is installed is used."""
        return [
            ["zenity", "--error", "--title=Tetris", "--no-markup", f"--text={message}"],
            ["kdialog", "--title", "Tetris", "--error", f"Tetris: {message}"],
            ["notify-send", "--urgency=critical", "--", "Tetris", message],
            ["xmessage", "-center", f"Tetris: {message}"],
        ]
