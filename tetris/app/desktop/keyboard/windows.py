"""The keyboard under Windows."""

from collections.abc import Callable

from pyglet.window import key

from tetris.app.desktop.internals import GameWindow
from tetris.app.desktop.keyboard.keyboard import Keyboard
from tetris.app.desktop.keyboard.symbols import PLACES, PRINTING_PLACES, has_name, symbol_name
from tetris.profile.settings.key_names import KeyboardLayout, Legend

_SCAN_CODE_TO_VIRTUAL_KEY, _VIRTUAL_KEY_TO_CHARACTER = 1, 2
_DEAD_KEY_FLAG = 0x8000_0000


class WindowsKeyboard(Keyboard):
    """The Windows keyboard finds places by scan code, and asks the system what is printed on each key."""

    def __init__(self, window: GameWindow, map_key: Callable[[int, int], int]) -> None:
        super().__init__(window)
        self._map_key = map_key
        self._first_half = ""

    def place(self, symbol: int) -> str:
        return PLACES.get(self._window.key_scan_code) or symbol_name(symbol)

    def text(self, typed: str) -> str:
        """Join the two surrogate halves in which a character beyond U+FFFF, such as an emoji, arrives."""
        if "\ud800" <= typed <= "\udbff":
            self._first_half = typed
            return ""
        halves, self._first_half = self._first_half + typed, ""
        return halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")

    def layout(self) -> KeyboardLayout:
        return {place: self._legend(place, scan) for scan, place in PRINTING_PLACES.items()}

    def _legend(self, place: str, scan: int) -> Legend:
        virtual_key = self._map_key(scan, _SCAN_CODE_TO_VIRTUAL_KEY)
        code = self._map_key(virtual_key, _VIRTUAL_KEY_TO_CHARACTER) % _DEAD_KEY_FLAG
        if not code:
            return Legend(place, place)
        character = chr(code).lower()
        if chr(virtual_key).isalnum() and virtual_key < 128:  # Whatever the script, these have Latin names.
            return Legend(character, chr(virtual_key).lower())
        name = symbol_name(code if code < 128 and has_name(code) else key.user_key(virtual_key))
        return Legend(character if name.startswith("key_") else name, name)
