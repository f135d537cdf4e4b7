"""The keyboard under macOS."""

import ctypes
from collections.abc import Callable, Iterable

from pyglet.window import key

from tetris.app.desktop.internals import GameWindow
from tetris.app.desktop.keyboard.keyboard import Keyboard
from tetris.app.desktop.keyboard.symbols import has_name, symbol_name
from tetris.profile.settings.key_names import KeyboardLayout, Legend

_IN_ORDER_OF_KEY_CODE = (
    "a s d f h g z x c v less b q w e r y t 1 2 3 4 6 5 equal 9 7 minus 8 0 bracketright o u bracketleft "
    "i p - l j apostrophe k semicolon backslash comma slash n m period - - grave"
)
_PLACES = {code: place for code, place in enumerate(_IN_ORDER_OF_KEY_CODE.split()) if place != "-"}
_OPTION_KEYS = {key.LOPTION: "left_alt", key.ROPTION: "right_alt"}
_CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
_AS_DISPLAYED, _NO_DEAD_KEYS = 3, 1


def characters_at(codes: Iterable[int]) -> dict[int, str]:
    """Return the character that each key code types in the current layout."""
    carbon, pointer = ctypes.CDLL(_CARBON), ctypes.c_void_p
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = pointer
    carbon.TISGetInputSourceProperty.restype = carbon.CFDataGetBytePtr.restype = pointer
    carbon.LMGetKbdType.restype = ctypes.c_uint8
    if not (source := pointer(carbon.TISCopyCurrentKeyboardLayoutInputSource())):
        return {}
    found = {}
    if data := carbon.TISGetInputSourceProperty(
        source, pointer.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
    ):
        table, text = pointer(carbon.CFDataGetBytePtr(pointer(data))), (ctypes.c_uint16 * 4)()
        for code in codes:
            dead, length = ctypes.c_uint32(), ctypes.c_ulong()
            question = (code, _AS_DISPLAYED, 0, carbon.LMGetKbdType(), _NO_DEAD_KEYS, ctypes.byref(dead))
            failed = carbon.UCKeyTranslate(
                table, *question, ctypes.c_ulong(len(text)), ctypes.byref(length), text
            )
            if not failed and length.value == 1:
                found[code] = chr(text[0])
    carbon.CFRelease(source)
    return found


class MacKeyboard(Keyboard):
    """The Mac keyboard uses key codes, because pyglet has no symbol for a character outside ASCII."""

    shortcut_modifier = key.MOD_COMMAND

    def __init__(
        self,
        window: GameWindow,
        key_code: Callable[[], int],
        characters: Callable[[Iterable[int]], dict[int, str]],
    ) -> None:
        super().__init__(window)
        self._key_code, self._characters = key_code, characters

    def place(self, symbol: int | None) -> str:
        code = self._key_code()
        if code in _PLACES:
            return _PLACES[code]
        return f"key_{code}" if symbol is None else _OPTION_KEYS.get(symbol) or symbol_name(symbol)

    def release_will_come(self, modifiers: int) -> bool:
        """Cocoa sends no key releases while Cmd is down."""
        return not modifiers & key.MOD_COMMAND

    def layout(self) -> KeyboardLayout:
        printed = self._characters(_PLACES).items()
        return {
            _PLACES[code]: _legend(code, each.lower()[:1]) for code, each in printed if each.isprintable()
        }


def _legend(code: int, character: str) -> Legend:
    if character.isascii() and has_name(ord(character)):
        name = symbol_name(ord(character))
        return Legend(character if name.startswith("key_") else name, name)
    place = _PLACES[code]
    return Legend(character, place if len(place) == 1 and place.isalpha() else f"key_{code}")
