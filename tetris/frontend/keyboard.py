"""Names for pyglet's key symbols."""

import sys

from pyglet.window import key

from tetris.frontend.internals import scan_code
from tetris.storage.settings.key_names import is_key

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

# X11 reports the letters of a non-Latin layout, such as Russian, by key code alone. Such keyboards
# have the QWERTY letters printed on them too, so those serve as names.
_X11_LETTERS = {
    first + offset: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for offset, letter in enumerate(row)
}


def key_name(symbol: int) -> str:
    if code := scan_code(symbol):
        return (sys.platform == "linux" and _X11_LETTERS.get(code)) or f"key_{code}"
    name = key.symbol_string(symbol).lower().lstrip("_")
    name = _ALIASES.get(name, name)
    return name if is_key(name) else f"key_{symbol}"
