"""Which keys do what, in each context."""

from collections.abc import Mapping

KeyMap = Mapping[str, tuple[str, ...]]
"""From an action to its keys. The actions of a game are the values of `Button`."""

MENU_KEYS: KeyMap = {
    "up": ("up",),
    "down": ("down",),
    "left": ("left",),
    "right": ("right",),
    "select": ("enter", "space"),
    "back": ("escape", "backspace"),
    "take_over": ("t",),
}

DEFAULT_KEYS: Mapping[str, KeyMap] = {
    "system": {
        "pause": ("escape", "p", "f2"),
        "restart": ("r",),
        "help": ("f1",),
        "fullscreen": ("f11",),
        "mute": ("m",),
    },
    "blocks": {
        "left": ("left",),
        "right": ("right",),
        "down": ("down",),
        "hard_drop": ("space",),
        "rotate_cw": ("up", "x"),
        "rotate_ccw": ("z", "y", "left_ctrl", "right_ctrl"),
        "rotate_180": ("a",),
        "hold": ("c", "left_shift", "right_shift"),
        "faster": ("f3",),
        "slower": ("f4",),
    },
}


def action_for(keymap: KeyMap, key: str) -> str | None:
    return next((action for action, keys in keymap.items() if key in keys), None)
