"""What the frontend asks of an operating system, with the answers of a plain Unix.

This package loads no graphics until asked, since the command line and the workers use it too.
"""

import os
import stat
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from tetris.engine.processes import system_environment
from tetris.engine.text.files import environment_languages
from tetris.engine.text.words import tr
from tetris.scenes.services.host import PlatformKeyDefaults

if TYPE_CHECKING:
    from tetris.app.desktop.internals import GameWindow
    from tetris.app.desktop.keyboard.keyboard import Keyboard

_NICENESS = 10


class Endings(NamedTuple):
    """How to end the game when the system asks."""

    ask: Callable[[], bool]
    """Quit as the player would, and say whether all is saved."""
    at_once: Callable[[], None]
    """Save now, since the process ends when the system's call returns."""
    soon: Callable[[], None]
    """From any thread."""


class System:
    platform_keys = PlatformKeyDefaults()
    scroll_sign = 1
    """What makes pyglet's scrolling positive when it is towards the top of a list."""
    driver_advice = "update the graphics driver"
    font_advice = tr("Install one, such as Noto Sans CJK (fonts-noto-cjk in Debian and Ubuntu).")
    sound_needs_watching = False
    """Whether its driver stays dead after losing its device."""

    # Starting

    def prepare(self, offscreen: bool) -> None:
        """Before Arcade is imported."""

    def load_event_loop(self) -> None:
        """After pyglet is imported, and before Arcade."""

    def patch_pyglet(self) -> None:
        """After Arcade is imported, and before any window or screen is used."""

    def library_advice(self, complaint: str) -> str:
        return "install it"

    def languages(self) -> list[str]:
        """The favourite first. The environment comes before the system's settings, as in gettext."""
        return [*environment_languages(), *self.preferred_languages()]

    def preferred_languages(self) -> list[str]:
        return []

    # The window

    def window_class(self) -> "type[GameWindow]":
        from tetris.app.desktop.internals import GameWindow

        return GameWindow

    def screen_size(self, screen: Any) -> tuple[float, float]:
        """In the units of a window's size, which display scaling makes larger than pixels."""
        return screen.width / screen.get_scale(), screen.height / screen.get_scale()

    def flip_waits(self, window: Any) -> bool:
        """For the display's next refresh."""
        return bool(window.vsync)

    def run_loop(self) -> None:
        import pyglet

        pyglet.app.run(None)

    def wake_loop(self) -> None:
        """Something has been scheduled for now."""

    def watch_endings(self, window: "GameWindow", endings: Endings) -> None:
        """Those that come as neither a signal nor the window's closing."""

    # Input

    def keyboard(self, window: "GameWindow") -> "Keyboard":
        from tetris.app.desktop.keyboard.keyboard import Keyboard

        return Keyboard(window)

    def set_typing(self, window: "GameWindow", is_typing: bool) -> None:
        """Let an input method, as for Japanese, have the keys only while text is being typed."""
        window.set_typing(is_typing)

    def take_keyboard(self) -> None:
        """The window has the focus."""

    def give_back_keyboard(self) -> None:
        pass

    def prepare_gamepads(self) -> None:
        pass

    # Sound

    def player_volume(self, gain: float) -> float:
        """What to tell pyglet, to get this gain."""
        return gain

    # Other processes

    def yield_to_frames(self) -> None:
        """Lower the priority of this process."""
        if sys.platform != "win32":
            with suppress(OSError):
                os.nice(_NICENESS)

    def start_quietly(self, command: Sequence[Any], **streams: Any) -> "subprocess.Popen[bytes]":
        """At a low priority, and with no window."""
        process = subprocess.Popen(command, **streams)
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        return process

    # Telling the player

    def errors_are_seen(self) -> bool:
        """Whether standard error is a terminal or a pipe. A desktop sends it to a log, if anywhere."""
        try:
            return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
        except (AttributeError, OSError, ValueError):
            return False

    def alert(self, message: str) -> None:
        """In a dialog of the system's, which needs no OpenGL and outlives the game."""
        for command in self.alert_commands(message):
            with suppress(OSError):
                subprocess.Popen(
                    command, env=system_environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
                )
                return

    def alert_commands(self, message: str) -> list[list[str]]:
        """The first that is installed is used."""
        return [
            ["zenity", "--error", "--title=Tetris", "--no-markup", f"--text={message}"],
            ["kdialog", "--title", "Tetris", "--error", f"Tetris: {message}"],
            ["notify-send", "--urgency=critical", "--", "Tetris", message],
            ["xmessage", "-center", f"Tetris: {message}"],
        ]
