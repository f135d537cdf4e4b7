"""Every use of a private or undocumented part of Arcade or pyglet.

An upgrade may change any of these without notice, so tests/frontend/test_internals.py checks each one.
"""

import threading

import arcade
import pyglet
from pyglet.media import Player
from pyglet.media.player_worker_thread import PlayerWorkerThread


class FileDropWindow(arcade.Window):
    # pyglet takes file drops only if asked at creation, and Arcade has no argument for that.
    _file_drops = property(lambda self: True, lambda self, wanted: None)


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
