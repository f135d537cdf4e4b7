"""The keyboard under X11, and under Wayland through XWayland."""

import ctypes
import time

from pyglet.window import key

from tetris.app.desktop.internals import GameWindow, scan_code, x_connection
from tetris.app.desktop.keyboard.keyboard import Keyboard
from tetris.app.desktop.keyboard.symbols import PLACES, PRINTING_PLACES, has_name, symbol_name
from tetris.engine.clock import LONGEST_FRAME
from tetris.profile.settings.key_names import KeyboardLayout, Legend

_SCAN_TO_KEY_CODE = 8
_CORE_KEYBOARD = 0x100
_UNICODE_KEYSYMS = 0x1000000
# Older keysyms are a page number, and a byte of that page's character set.
_PAGES = {
    0: "latin_1",
    1: "iso8859_2",
    2: "iso8859_3",
    3: "iso8859_4",
    5: "iso8859_6",
    6: "koi8_u",
    7: "iso8859_7",
    12: "iso8859_8",
    13: "tis_620",
}
_DEAD_KEYS = {0xFE50: "`", 0xFE51: "\xb4", 0xFE52: "^", 0xFE53: "~", 0xFE57: "\xa8"}


def character_of(keysym: int) -> str:
    """Return the keysym's printable character, or an empty string."""
    page, byte = divmod(keysym, 256)
    if _UNICODE_KEYSYMS <= keysym <= _UNICODE_KEYSYMS + 0x10FFFF:
        character = chr(keysym - _UNICODE_KEYSYMS)
    else:
        character = (
            bytes([byte]).decode(_PAGES[page], "ignore") if page in _PAGES else _DEAD_KEYS.get(keysym, "")
        )
    return character if character.isprintable() else ""


class X11Keyboard(Keyboard):
    """The X11 keyboard finds places by key code, and reads the current layout from XKB."""

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._xlib.XkbKeycodeToKeysym.restype = ctypes.c_ulong
        self._keysyms: list[int] = []
        self._layout: KeyboardLayout = {}
        self._least_lag = float("inf")

    def place(self, symbol: int) -> str:
        """Name control keys by their symbol, so that a Caps Lock remapped to Ctrl acts as Ctrl."""
        code = scan_code(symbol)
        if place := PLACES.get(code - _SCAN_TO_KEY_CODE):
            return place
        keysym = self._keysym(code, group=0)
        return symbol_name(keysym if has_name(keysym) else key.user_key(code))

    def layout(self) -> KeyboardLayout:
        state = ctypes.create_string_buffer(32)  # An XkbStateRec starts with the current layout group.
        self._xlib.XkbGetState(x_connection(self._window), _CORE_KEYBOARD, state)
        keysyms = [self._keysym(scan + _SCAN_TO_KEY_CODE, state.raw[0]) for scan in PRINTING_PLACES]
        if keysyms != self._keysyms:
            self._keysyms = keysyms
            pairs = zip(PRINTING_PLACES.items(), keysyms, strict=True)
            self._layout = {place: _legend(place, scan, keysym) for (scan, place), keysym in pairs}
        return self._layout

    def age(self) -> float:
        """Return the event's age. The smallest lag so far is taken as the offset of X's clock from ours."""
        lag = time.perf_counter() - self._window.key_time_ms / 1000
        if not 0 <= lag - self._least_lag < LONGEST_FRAME:  # It is a new minimum, or a clock has jumped.
            self._least_lag = lag
        return lag - self._least_lag

    def _keysym(self, code: int, group: int) -> int:
        """Return the keysym that the key gives with no modifier down."""
        lookup, connection = self._xlib.XkbKeycodeToKeysym, x_connection(self._window)
        return int(lookup(connection, code, group, 0) or lookup(connection, code, 0, 0))


def _legend(place: str, scan: int, keysym: int) -> Legend:
    printed = character_of(keysym) or place
    if has_name(keysym):
        name = symbol_name(keysym)
        return Legend(printed if name.startswith("key_") else name, name)
    # A keyboard with another script has the Latin letters on it too.
    is_letter = len(place) == 1 and place.isalpha()
    return Legend(printed, place if is_letter else f"key_{scan + _SCAN_TO_KEY_CODE}")
