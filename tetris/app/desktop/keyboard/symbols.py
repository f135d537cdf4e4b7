"""Names for pyglet's key symbols, and for the places on a PC keyboard."""

from pyglet.window import key

from tetris.app.desktop.internals import scan_code
from tetris.profile.settings.key_names import is_key

_ALIASES = {
    "return": "enter",
    "num_enter": "enter",
    "lshift": "left_shift",
    "rshift": "right_shift",
    "lctrl": "left_ctrl",
    "rctrl": "right_ctrl",
    "lalt": "left_alt",
    "ralt": "right_alt",
    "quoteleft": "grave",
}


def _rows(*rows: tuple[int, str]) -> dict[int, str]:
    return {first + offset: name for first, names in rows for offset, name in enumerate(names.split())}


PRINTING_PLACES = _rows(
    (2, "1 2 3 4 5 6 7 8 9 0 minus equal"),
    (16, "q w e r t y u i o p bracketleft bracketright"),
    (30, "a s d f g h j k l semicolon apostrophe grave"),
    (43, "backslash z x c v b n m comma period slash"),
    (86, "less"),
)
"""These are listed by scan code, which is the same on Windows and Linux."""
PLACES = PRINTING_PLACES | _rows(
    (71, "num_7 num_8 num_9 num_subtract num_4 num_5 num_6 num_add num_1 num_2 num_3 num_0 num_decimal")
)


def symbol_name(symbol: int) -> str:
    if code := scan_code(symbol):
        return f"key_{code}"
    name = key.symbol_string(symbol).lower().lstrip("_")
    name = _ALIASES.get(name, name)
    return name if is_key(name) else f"key_{symbol}"


def has_name(symbol: int) -> bool:
    return not key.symbol_string(symbol).isdigit()
