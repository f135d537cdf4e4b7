"""Every use of a private or undocumented part of Arcade or pyglet.

An upgrade may change any of these without notice, so tests/frontend/test_internals.py checks each one.
"""

import sys
import threading
from functools import wraps
from typing import Any

import arcade
import pyglet
from pyglet.media import Player
from pyglet.media.player_worker_thread import PlayerWorkerThread
from pyglet.window import key


class GameWindow(arcade.Window):
    """pyglet names a key by what it types. This also tells where the key is, and when it came."""

    # pyglet takes file drops only if asked at creation, and Arcade has no argument for that.
    _file_drops = property(lambda self: True, lambda self, wanted: None)

    key_time_ms = 0
    """Of the key that is being handled, on the X server's clock."""
    key_scan_code = 0
    """Of the key that is being handled, on Windows. 0x100 is added for the extended keys."""

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        """X11 only. Each symbol is then a key code, so a release always matches its press."""
        text, _ = super()._event_text_symbol(event)
        self.key_time_ms, code = event.xkey.time, event.xkey.keycode
        return text, key.user_key(code) if code else None

    if sys.platform == "win32":

        @wraps(arcade.Window._event_key)  # Keeps the marks by which pyglet finds its handlers.
        def _event_key(self, message: int, virtual_key: int, details: int) -> int | None:
            self.key_scan_code = (details >> 16) & 0x1FF
            try:
                return super()._event_key(message, virtual_key, details)
            finally:
                self.key_scan_code = 0  # Shift comes by another way, with no code.


def x_connection(window: arcade.Window) -> Any:
    """Xlib's `Display *`. Only the window's own connection hears of a change of layout."""
    return window._x_display


def stop_arcade_frames(window: arcade.Window) -> None:
    """A window starts its own timer to update and draw, and Arcade has no call that stops it."""
    pyglet.clock.unschedule(window._dispatch_frame)


def held_keys(window: arcade.Window) -> set[int]:
    """The set in which pyglet notes the symbols that are down, on X11; elsewhere, an empty one.

    pyglet takes a press of one of them for a repeat, so a key whose release it missed must be removed.
    """
    return getattr(window, "pressed_keys", set())


def scan_code(symbol: int) -> int:
    """The code of a key that pyglet has no name for, or else 0. `key.user_key` has no public inverse."""
    return symbol >> 32


def device_time(player: Player) -> float:
    """Seconds that the sound device has played. `Player.time` is a stopwatch, which drifts from that."""
    return 0.0 if player._audio_player is None else float(player._audio_player.get_time())


def is_audio_driver_thread(thread: threading.Thread | None) -> bool:
    """Whether this is the thread that refills the players. Only its class tells it from others."""
    return isinstance(thread, PlayerWorkerThread)
