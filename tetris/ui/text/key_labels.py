"""How keys and actions are named on screen."""

from collections.abc import Iterable, Sequence

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.storage.settings.keymaps import KeyMap
from tetris.ui.widgets.basics import Box, keycap

ACTION_TITLES = {
    "left": "Move left",
    "right": "Move right",
    "up": "Move up",
    "down": "Soft drop",
    "hard_drop": "Hard drop",
    "rotate_cw": "Turn right",
    "rotate_ccw": "Turn left",
    "rotate_180": "Half turn",
    "hold": "Hold",
    "faster": "Faster",
    "slower": "Slower",
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint",
    "finder": "Perfect clear",
    "garbage": "Add garbage",
    "coach": "Coach",
    "gravity": "Gravity",
    "queue": "Set the queue",
    "clear": "Clear board",
    "paste": "Paste fumen",
    "copy": "Copy fumen",
    "puzzle": "Save as a puzzle",
    "previous_page": "Page back",
    "next_page": "Page on",
    "pause": "Pause",
    "restart": "Restart",
    "help": "Help",
    "fullscreen": "Fullscreen",
    "mute": "Mute",
}
_MAZE_TITLES = {"down": "Move down", "hard_drop": "Use a freeze"}
_KEY_LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "escape": "Esc",
    "bracketleft": "[",
    "bracketright": "]",
    "apostrophe": "'",
    "semicolon": ";",
    "slash": "/",
    "backslash": "\\",
    "minus": "-",
    "equal": "=",
    "plus": "+",
    "less": "<",
    "numbersign": "#",
    "grave": "`",
    "pageup": "Pg up",
    "pagedown": "Pg dn",
}

KeyRow = tuple[str, Sequence[str]]
"""What something does, and the labels of its keys."""


def action_title(action: str, context: str = "blocks") -> str:
    return (_MAZE_TITLES.get(action) if context == "maze" else None) or ACTION_TITLES[action]


def key_label(key: str) -> str:
    """Such as "←", "left shift" or, on a gamepad, "stick ↑"."""
    if len(key) == 1:
        return key
    *words, last = key.removeprefix("pad_").replace("right_stick", "r stick").split("_")
    return " ".join([*words, _KEY_LABELS.get(last, last)])


def key_labels(keys: Sequence[str]) -> list[str]:
    """Where both keys of a pair are bound, they get one label: "shift"."""
    labels = []
    for key in keys:
        name = key.partition("_")[2]
        labels.append(key_label(name if f"left_{name}" in keys and f"right_{name}" in keys else key))
    return list(dict.fromkeys(labels))


def key_rows(keymap: KeyMap, actions: Iterable[str], context: str = "blocks") -> list[KeyRow]:
    return [(action_title(action, context), key_labels(keymap[action]) or ["-"]) for action in actions]


def button_rows(keymap: KeyMap, buttons: Iterable[Button], context: str = "blocks") -> list[KeyRow]:
    return key_rows(keymap, [button.value for button in buttons], context)


def draw_key_rows(canvas: Canvas, rows: Sequence[KeyRow], box: Box) -> None:
    """One row per `box.height`, with as many keys as fit beside the name."""
    for index, (title, labels) in enumerate(rows):
        y = box.y + (index + 0.5) * box.height
        canvas.text(title, box.x, y, 16, "dim", face="body")
        room = box.width - canvas.text_width(title, 16, "body")
        shown: list[str] = []
        for label in labels:
            room -= max(26, canvas.text_width(label, 13) + 14) + 5
            if room > 0 or not shown:
                shown.append(label)
        x = box.right
        for label in reversed(shown):
            x -= keycap(canvas, label, x, y, "right") + 5
