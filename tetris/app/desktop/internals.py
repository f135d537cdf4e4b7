"""Every use of a private or undocumented part of Arcade or pyglet.

An upgrade may change any of these without notice, so tests/app/desktop/test_internals.py checks each one.
"""

import ctypes
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, wraps
from importlib import import_module
from math import hypot
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import unquote_to_bytes

import arcade
import pyglet
from pyglet.window import key

if TYPE_CHECKING:
    from pyglet.media import Player


class _WindowWithoutDepth(pyglet.window.Window):  # type: ignore[misc]  # pyglet chooses it at run time.
    """This window drops the depth and stencil buffers, which Arcade always asks pyglet for.

    The game needs neither. Without them, Mesa's software driver fills rectangles four times as fast.
    """

    def __init__(self, *, config: Any, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class GameWindow(arcade.Window, _WindowWithoutDepth):
    """This is Arcade's window, with more detail about each key, and with file drops turned on."""

    # pyglet takes file drops only if asked at creation, and Arcade has no argument for that.
    _file_drops = property(lambda self: True, lambda self, wanted: None)

    key_time_ms = 0
    """This is the time of the key event being handled, on the X server's clock."""
    key_scan_code = 0
    """On Windows, this is the scan code of the key being handled. Extended keys have 0x100 added."""

    def set_typing(self, is_typing: bool) -> None:
        """Note whether text is being typed, which is the only time that an input method may take keys."""

    def fit_viewport(self) -> None:
        """Cover the whole window. Arcade rounds the viewport down twice, which can lose the last pixel."""
        (width, height), ratio = self.get_framebuffer_size(), self.get_pixel_ratio()
        screen: Any = self.ctx.screen
        screen.viewport = 0, 0, (width + 0.5) / ratio, (height + 0.5) / ratio

    def rounded_size(self) -> tuple[int, int]:
        """Give the size in window units. pyglet rounds it down, so a size that is kept would shrink."""
        width, height = self.get_framebuffer_size()
        return round(width / self.scale), round(height / self.scale)

    def fill_monitor(self, fullscreen: bool) -> None:
        """Go to or from fullscreen, on the monitor that the window is on."""
        if not fullscreen:
            self.set_fullscreen(False)
            return
        # pyglet returns to the size last asked for. On Windows, `set_size` would scale it twice.
        self._requested_width, self._requested_height = self.rounded_size()
        # Screens and locations are in points on macOS, and in pixels elsewhere.
        width, height = self.get_size() if sys.platform == "darwin" else self.get_framebuffer_size()
        x, y = self.get_location()
        self.set_fullscreen(True, nearest_screen(self.display.get_screens(), x + width / 2, y + height / 2))

    if sys.platform == "win32":

        @wraps(arcade.Window._event_key)  # This keeps the attributes by which pyglet finds its handlers.
        def _event_key(self, message: int, virtual_key: int, details: int) -> int | None:
            self.key_scan_code = (details >> 16) & 0x1FF
            try:
                return super()._event_key(message, virtual_key, details)
            finally:
                self.key_scan_code = 0  # Shift arrives through another handler, with no scan code.


def nearest_screen(screens: Iterable[Any], x: float, y: float) -> Any:
    def distance(screen: Any) -> float:
        across = max(screen.x - x, 0, x - screen.x - screen.width)
        return hypot(across, max(screen.y - y, 0, y - screen.y - screen.height))

    return min(screens, key=distance)


# X11

_SECONDS_TO_PASTE = 1.0
_SYSTEMS_INPUT_METHOD, _NO_INPUT_METHOD = b"", b"@im=none"


@cache
def _xlib() -> Any:
    return import_module("pyglet.libs.x11.xlib")


def read_fractional_dpi() -> None:
    """Patch pyglet to accept a fractional Xft.dpi, such as the 115.2 of text scaled to 120%."""

    def get_dpi(screen: Any) -> int:
        written = _xlib().XGetDefault(screen.display._display, b"Xft", b"dpi")
        with suppress(TypeError, ValueError):
            if 24 <= (dpi := float(written)) <= 960:
                return round(dpi)
        return 96

    import_module("pyglet.display.xlib").XlibScreen.get_dpi = get_dpi


class _MeasuredInBytes(str):
    """This string gives its length in UTF-8 bytes, which pyglet needs to copy non-ASCII text in full."""

    def __len__(self) -> int:
        return len(self.encode())


class X11Window(GameWindow):
    """This replaces pyglet's handling of keys, fullscreen, the clipboard, and drag and drop under X11."""

    _is_fullscreen = _is_typing = False
    _x_ic: Any
    _clipboard_str: str | None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._event_handlers[_xlib().SelectionNotify] = self._receive_drop

    def _atom(self, name: str) -> int:
        return int(_xlib().XInternAtom(self._x_display, name.encode(), False))

    def _send_message(self, to: int, about: int, name: str, *data: int, mask: int = 0) -> None:
        event = _xlib().XEvent()
        message = event.xclient
        message.type, message.format = _xlib().ClientMessage, 32
        message.window, message.message_type = about, self._atom(name)
        message.data.l[: len(data)] = data
        _xlib().XSendEvent(self._x_display, to, False, mask, ctypes.byref(event))
        _xlib().XFlush(self._x_display)

    def _read_bytes(self, name: int, kind: int) -> bytes:
        data, count, found = self.get_single_property(self._window, name, kind)
        content = ctypes.string_at(data, count) if data and found == kind else b""
        _xlib().XFree(data)
        return content

    # Keys and text

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        """Return the event's text, and its key code as the symbol, so that a release matches its press.

        pyglet's version crashes on a key that types two characters, such as the Arabic lam-alef.
        """
        xlib = _xlib()
        self.key_time_ms, code = event.xkey.time, event.xkey.keycode
        symbol = key.user_key(code) if code else None
        is_taken = xlib.XFilterEvent(event, self._window) if self._is_typing else False
        if event.type != xlib.KeyPress:
            return None, symbol
        if is_taken:  # The input method hands back any key that it has no use for.
            return None, None
        text, status = ctypes.create_string_buffer(4096), ctypes.c_int()
        xlib.Xutf8LookupString(self._x_ic, event.xkey, text, len(text) - 1, None, ctypes.byref(status))
        return text.value.decode(errors="ignore") or None, symbol

    def set_typing(self, is_typing: bool) -> None:
        """Use the desktop's input method only while text is being typed. pyglet never uses it."""
        if is_typing == self._is_typing:
            return
        self._is_typing, xlib, display = is_typing, _xlib(), cast(Any, self.display)
        xlib.XDestroyIC(self._x_ic)
        xlib.XCloseIM(display._x_im)
        for method in (_SYSTEMS_INPUT_METHOD, _NO_INPUT_METHOD) if is_typing else (_NO_INPUT_METHOD,):
            xlib.XSetLocaleModifiers(method)
            if opened := xlib.XOpenIM(self._x_display, None, None, None):
                style, window = xlib.XIMPreeditNothing | xlib.XIMStatusNothing, self._window
                if context := xlib.XCreateIC(
                    opened, b"inputStyle", style, b"clientWindow", window, b"focusWindow", window, None
                ):
                    display._x_im, self._x_ic = opened, context
                    xlib.XSetICFocus(context)
                    return
                xlib.XCloseIM(opened)

    # Fullscreen

    @property
    def fullscreen(self) -> bool:
        return self._is_fullscreen

    def fill_monitor(self, fullscreen: bool) -> None:
        """Ask the window manager. pyglet would make a new window, on the first monitor."""
        self._is_fullscreen, xlib = fullscreen, _xlib()
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        state = self._atom("_NET_WM_STATE_FULLSCREEN")
        self._send_message(
            self._get_root(), self._window, "_NET_WM_STATE", fullscreen, state, 0, 1, mask=mask
        )

    # The clipboard

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(_MeasuredInBytes(text))

    def get_clipboard_text(self) -> str:
        """Read the clipboard with a timeout. pyglet would wait for ever for an owner that does not answer."""
        xlib, display, clipboard = _xlib(), self._x_display, self._clipboard_atom
        if xlib.XGetSelectionOwner(display, clipboard) == self._window:
            return (self._clipboard_str or "").encode().decode()
        xlib.XConvertSelection(display, clipboard, self._utf8_atom, clipboard, self._window, xlib.CurrentTime)
        event, deadline = xlib.XEvent(), time.monotonic() + _SECONDS_TO_PASTE
        while time.monotonic() < deadline:
            if not xlib.XCheckTypedWindowEvent(
                display, self._window, xlib.SelectionNotify, ctypes.byref(event)
            ):
                time.sleep(0.002)
            elif event.xselection.selection == clipboard:
                content = self._read_bytes(clipboard, self._utf8_atom) if event.xselection.property else b""
                return content.decode(errors="replace")
        return ""

    # Drag and drop. Only files are taken.

    def _event_drag_enter(self, event: Any) -> None:
        """Check whether files are offered. pyglet crashes if the source offers three types or fewer."""
        source, flags, *offered = event.xclient.data.l
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        if flags & 1:
            data, count, _ = self.get_single_property(source, self._atom("XdndTypeList"), self._atom("ATOM"))
            offered = ctypes.cast(data, ctypes.POINTER(_xlib().Atom))[:count]
            _xlib().XFree(data)
        files = self._atom("text/uri-list")
        self._xdnd_format = files if files in offered else None

    def _event_drag_drop(self, event: Any) -> None:
        """Refuse a drop that holds no files, on which pyglet would crash."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
        else:
            self._finish_drop(accepted=False)

    def _receive_drop(self, event: Any) -> None:
        """Read the dropped paths. pyglet mistakes web addresses for paths, and never ends the drop."""
        notice = event.xselection
        if notice.selection != self._atom("XdndSelection") or not self._xdnd_format:
            return
        lines = self._read_bytes(notice.property, notice.target).splitlines() if notice.property else []
        found = (re.fullmatch(rb"file:(?://[^/]*)?(/[^\0]*)\0?", line) for line in lines)
        paths = [os.fsdecode(unquote_to_bytes(each[1])) for each in found if each]
        self._finish_drop(accepted=bool(paths))
        if paths:
            self.dispatch_event("on_file_drop", *self._xdnd_position, paths)

    def _finish_drop(self, accepted: bool) -> None:
        action = self._atom("XdndActionCopy") if accepted else 0
        if source := self._xdnd_source:
            self._send_message(source, source, "XdndFinished", self._window, accepted, action)


def x_connection(window: arcade.Window) -> Any:
    """Return Xlib's `Display *`. Only the window's own connection is told of a change of layout."""
    return window._x_display


# Gamepads


def dpad_buttons(controller: Any) -> dict[str, bool]:
    """Say which directions are down, if the D-pad is four buttons. A hat gives an empty result.

    pyglet keeps one number for left and right, so releasing one just after pressing the other loses both.
    """
    names = ("left", "right", "up", "down")
    controls = getattr(controller.device, "controls", None)
    if isinstance(controls, dict) and "dpleft" in controls:  # It is an XInput device.
        return {name: bool(controls[f"dp{name}"].value) for name in names}
    relations = {name: controller._mapping.get(f"dp{name}") for name in names}
    buttons = controller._button_controls
    if all(
        each and each.control_type == "button" and each.index < len(buttons) for each in relations.values()
    ):
        return {name: bool(buttons[relation.index].value) for name, relation in relations.items()}
    return {}


# Windows


def window_handles(window: Any) -> list[int]:
    """Return the window and the child window in which pyglet draws. Either may have the focus."""
    return [window._hwnd, window._view_hwnd]


def handle_windows_message(window: Any, message: int, handler: Callable[[int, int, int], int]) -> None:
    window._event_handlers[message] = handler


def list_xinput_products_with(lister: Callable[[], list[str]]) -> None:
    """Replace pyglet's WMI query, which can block the main thread for seconds when a device comes or goes."""
    with suppress(OSError):  # The system has no XInput.
        vars(import_module("pyglet.input.win32.xinput"))["get_xinput_guids"] = lister


# macOS


def _platform_loop() -> Any:
    return pyglet.app.platform_event_loop


class Cocoa:
    """This wraps the calls that the game makes through pyglet's bridge to Objective-C."""

    _callback: Any = None
    """This keeps the callback alive, since Cocoa holds only its address."""

    @staticmethod
    def key_code() -> int:
        """Return the key code of the event that is being handled."""
        return int(_platform_loop().NSApp.currentEvent().keyCode())

    @staticmethod
    def after_each_idle(then: Callable[[float | None], None]) -> None:
        """After each pass of the event loop, call `then` with the seconds until the next scheduled call."""
        idle = pyglet.app.event_loop.idle

        def idle_and_then() -> float | None:
            then(seconds := idle())
            return seconds

        vars(pyglet.app.event_loop)["idle"] = idle_and_then

    @staticmethod
    def delay_timer(seconds: float) -> None:
        """Delay the loop's timer. Only pyglet's alternate Cocoa loop has one."""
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
        loop.NSApp.setDelegate_(None)  # Cocoa reads a delegate's methods only when it is set.
        loop.NSApp.setDelegate_(loop.appdelegate)


# Frames, keys and sound


def stop_arcade_frames(window: arcade.Window) -> None:
    """Stop the window's own update and draw timer. Arcade has no public call for this."""
    pyglet.clock.unschedule(window._dispatch_frame)


def held_keys(window: arcade.Window) -> set[int]:
    """Return pyglet's own set of the key symbols that are down. It is empty except on X11.

    pyglet treats a press of one of them as a repeat, so a key whose release it missed must be removed.
    """
    return getattr(window, "pressed_keys", set())


def scan_code(symbol: int) -> int:
    """Return the code of a key that pyglet has no name for, or else 0. This inverts `key.user_key`."""
    return symbol >> 32


def device_time(player: "Player") -> float:
    """Return the seconds that the device has played. `Player.time` is a stopwatch, which drifts from that."""
    return 0.0 if player._audio_player is None else float(player._audio_player.get_time())


def reopen_direct_sound() -> None:
    """Reopen the driver on the current default device, or stay silent. Delete every player first."""
    drivers = vars(import_module("pyglet.media.drivers"))
    stale, drivers["_audio_driver"] = drivers["_audio_driver"], _driver_named("silent")
    with suppress(Exception):
        stale.delete()  # Do this first, or the system may return the same dead device.
    silent, drivers["_audio_driver"] = drivers["_audio_driver"], _driver_named("directsound")
    silent.delete()


def _driver_named(name: str) -> Any:
    return import_module(f"pyglet.media.drivers.{name}").create_audio_driver()


def _driver_thread_class() -> Any:
    return import_module("pyglet.media.player_worker_thread").PlayerWorkerThread


def is_audio_driver_thread(thread: threading.Thread | None) -> bool:
    """Return whether this is pyglet's thread that refills the players."""
    return isinstance(thread, _driver_thread_class())


def refill_sound_every(seconds: float) -> None:
    _driver_thread_class()._nap_time = seconds
