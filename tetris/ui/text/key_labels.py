"""How keys and actions are named on screen."""

from collections.abc import Iterable, Sequence

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, tr, tr_as, with_values
from tetris.profile.settings.keymaps import KeyMap
from tetris.ui.widgets.basics import keycap, keycap_width

ACTION_TITLES = {
    "left": tr("Move left"),
    "right": tr("Move right"),
    "up": tr("Move up"),
    "down": tr("Soft drop"),
    "hard_drop": tr("Hard drop"),
    "rotate_cw": tr("Rotate right"),
    "rotate_ccw": tr("Rotate left"),
    "rotate_180": tr("Rotate 180"),
    "hold": tr("Hold"),
    "focus": tr("Focus"),
    "sonic_drop": tr("Sonic drop"),
    "target": tr("Change target"),
    "faster": tr("Faster"),
    "slower": tr("Slower"),
    "undo": tr("Undo"),
    "redo": tr("Redo"),
    "hint": tr("Hint"),
    "finder": tr("Perfect clear"),
    "garbage": tr("Add garbage"),
    "coach": tr("Coach"),
    "gravity": tr("Gravity"),
    "queue": tr("Set the queue"),
    "clear": tr("Clear board"),
    "paste": tr("Paste fumen"),
    "copy": tr("Copy fumen"),
    "puzzle": tr("Save as a puzzle"),
    "previous_page": tr("Page back"),
    "next_page": tr("Page on"),
    "pause": tr("Pause"),
    "restart": tr("Restart"),
    "help": tr("Help"),
    "fullscreen": tr("Fullscreen"),
    "mute": tr("Mute"),
}
_MAZE_TITLES = {"down": tr("Move down"), "hard_drop": tr("Use a freeze")}
_KEY_LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "escape": "Esc",
    "space": tr_as("key", "space"),
    "enter": tr_as("key", "enter"),
    "shift": tr_as("key", "shift"),
    "ctrl": tr_as("key", "ctrl"),
    "backspace": tr_as("key", "backspace"),
    "delete": tr_as("key", "delete"),
    "comma": tr_as("key", "comma"),
    "period": tr_as("key", "period"),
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

_KEY_WORDS = {"stick": tr_as("key", "stick"), "r stick": tr_as("key", "r stick")}
_SIDES = {"left": tr_as("key", "left {key}"), "right": tr_as("key", "right {key}")}

KeyRow = tuple[str, Sequence[str]]
"""A key row holds the title of an action and the labels of its keys."""


def action_title(action: str, context: str = "blocks") -> str:
    return (_MAZE_TITLES.get(action) if context == "maze" else None) or ACTION_TITLES[action]


def key_label(key: str) -> str:
    """Return a key's label, such as "←", "left shift" or, on a gamepad, "stick ↑"."""
    if len(key) == 1:
        return key
    *words, last = key.removeprefix("pad_").replace("right_stick", "r stick").split("_")
    name = _KEY_LABELS.get(last, last)
    if words and words[0] in _SIDES:
        return with_values(_SIDES[words[0]], {"key": name})
    return joined(" ", [*(_KEY_WORDS.get(word) or _KEY_LABELS.get(word, word) for word in words), name])


def key_labels(keys: Sequence[str]) -> list[str]:
    """Return the keys' labels. If a left key and its right twin are both bound, they share one: "shift"."""
    labels = []
    for key in keys:
        name = key.partition("_")[2]
        labels.append(key_label(name if f"left_{name}" in keys and f"right_{name}" in keys else key))
    return list(dict.fromkeys(labels))


def key_rows(keymap: KeyMap, actions: Iterable[str], context: str = "blocks") -> list[KeyRow]:
    return [(action_title(action, context), key_labels(keymap[action]) or ["-"]) for action in actions]


def listed_actions(buttons: Iterable[Button], *keymaps: KeyMap) -> list[str]:
    """Return the actions to list for these buttons. Sonic drop is left out until someone binds it."""
    return [
        button.value
        for button in buttons
        if button is not Button.SONIC_DROP or any(keymap.get(button.value) for keymap in keymaps)
    ]


def button_rows(keymap: KeyMap, buttons: Iterable[Button], context: str = "blocks") -> list[KeyRow]:
    return key_rows(keymap, listed_actions(buttons, keymap), context)


def draw_key_rows(canvas: Canvas, rows: Sequence[KeyRow], box: Box) -> None:
    """Draw rows that are each `box.height` high, with as many keys as fit beside the title."""
    for index, (title, labels) in enumerate(rows):
        y = box.y + (index + 0.5) * box.height
        widest = box.width - keycap_width(canvas, labels[0]) - 8 if labels else box.width
        canvas.text(title, box.x, y, 17, "dim", face="body", room=widest)
        room = box.width - canvas.text_width(title, 17, "body")
        shown: list[str] = []
        for label in labels:
            room -= keycap_width(canvas, label) + 5
            if room > 0 or not shown:
                shown.append(label)
        x = box.right
        for label in reversed(shown):
            x -= keycap(canvas, label, x, y, "right") + 5
