"""Every use of a private or undocumented part of Arcade or pyglet.

An upgrade may change any of these without notice, so tests/frontend/test_internals.py checks each one.
"""

import ctypes
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from importlib import import_module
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


def keep_size_for_after_fullscreen(window: arcade.Window) -> None:
    """pyglet returns to the size last asked for. On Windows, `set_size` would scale it twice."""
    window._requested_width, window._requested_height = window.get_size()


def handle_windows_message(window: Any, message: int, handler: Callable[[int, int, int], int]) -> None:
    window._event_handlers[message] = handler


def list_xinput_products_with(lister: Callable[[], list[str]]) -> None:
    """pyglet asks WMI, on the main thread, whenever any input device comes or goes. That can take seconds."""
    with suppress(OSError):  # The system has no XInput.
        vars(import_module("pyglet.input.win32.xinput"))["get_xinput_guids"] = lister


def _platform_loop() -> Any:
    return pyglet.app.platform_event_loop


class Cocoa:
    """pyglet's bridge to Objective-C."""

    _callback: Any = None
    """Kept, since Cocoa holds only its address."""

    @staticmethod
    def key_code() -> int:
        """Of the key event that is being handled."""
        return int(_platform_loop().NSApp.currentEvent().keyCode())

    @staticmethod
    def after_each_idle(then: Callable[[float | None], None]) -> None:
        """`then` gets the seconds until pyglet next has something to do."""
        idle = pyglet.app.event_loop.idle

        def idle_and_then() -> float | None:
            then(seconds := idle())
            return seconds

        vars(pyglet.app.event_loop)["idle"] = idle_and_then

    @staticmethod
    def put_off_timer(seconds: float) -> None:
        """Only the alternate loop has one."""
        if timer := _platform_loop()._timer:
            bridge = import_module("pyglet.libs.darwin.cocoapy")
            with bridge.AutoReleasePool():
                timer.setFireDate_(bridge.ObjCClass("NSDate").dateWithTimeIntervalSinceNow_(seconds))

    @staticmethod
    def interrupt_waiting() -> None:
        _platform_loop().notify()

    @classmethod
    def before_terminating(cls, answer: Callable[[], int]) -> None:
        bridge = import_module("pyglet.libs.darwin.cocoapy")
        cls._callback = ctypes.CFUNCTYPE(ctypes.c_ulong, *[ctypes.c_void_p] * 3)(lambda *_: answer())
        selector = bridge.get_selector("applicationShouldTerminate:")
        bridge.objc.class_addMethod.argtypes = [ctypes.c_void_p] * 3 + [ctypes.c_char_p]
        bridge.objc.class_addMethod(bridge.ObjCClass("_AppDelegate").ptr, selector, cls._callback, b"Q@:@")
        loop = _platform_loop()
        loop.NSApp.setDelegate_(None)  # Cocoa notes what a delegate answers to when it is set.
        loop.NSApp.setDelegate_(loop.appdelegate)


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


def reopen_direct_sound() -> None:
    """On the device that is the default now, or else in silence. No player may be left."""
    drivers = vars(import_module("pyglet.media.drivers"))
    stale, drivers["_audio_driver"] = drivers["_audio_driver"], _driver_named("silent")
    with suppress(Exception):
        stale.delete()  # First, or the system may hand back the same dead device.
    stand_in, drivers["_audio_driver"] = drivers["_audio_driver"], _driver_named("directsound")
    stand_in.delete()


def _driver_named(name: str) -> Any:
    return import_module(f"pyglet.media.drivers.{name}").create_audio_driver()


def is_audio_driver_thread(thread: threading.Thread | None) -> bool:
    """Whether this is the thread that refills the players. Only its class tells it from others."""
    return isinstance(thread, PlayerWorkerThread)


def refill_sound_every(seconds: float) -> None:
    PlayerWorkerThread._nap_time = seconds
