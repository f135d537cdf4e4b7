"""Which keys do what, in each context. A gamepad's buttons are keys whose names start with "pad_"."""

import re
from collections.abc import Mapping, Sequence

KeyMap = Mapping[str, Sequence[str]]
"""From an action to its keys. The actions of a game are the values of `Button`."""

MOST_KEYS = 6
"""For one action, on the keyboard and on the gamepad each."""


def _keymap(**actions: str) -> KeyMap:
    return {action: keys.split() for action, keys in actions.items()}


def _two_player_keys(*keys: str) -> KeyMap:
    pad = (
        "pad_left pad_stick_left",
        "pad_right pad_stick_right",
        "pad_down pad_stick_down",
        "pad_up",
        "pad_b",
        "pad_a",
        "pad_y",
        "pad_lb pad_rb",
    )
    actions = ("left", "right", "down", "hard_drop", "rotate_cw", "rotate_ccw", "rotate_180", "hold")
    return {action: f"{key} {button}".split() for action, key, button in zip(actions, keys, pad, strict=True)}


# These cannot be rebound, so no choice of keys can lock a player out.
MENU_KEYS = _keymap(
    up="up pad_up pad_stick_up",
    down="down pad_down pad_stick_down",
    left="left pad_left pad_stick_left",
    right="right pad_right pad_stick_right",
    select="enter space pad_a",
    back="escape backspace pad_b",
    take_over="t pad_y",
    review="v pad_x",
)
_SPEED_ACTIONS = ("faster", "slower")
_TWO_PLAYERS = ("left_player", "right_player")
ALWAYS_PAUSES = "escape"

DEFAULT_KEYS: Mapping[str, KeyMap] = {
    "blocks": _keymap(
        left="left pad_left pad_stick_left",
        right="right pad_right pad_stick_right",
        down="down pad_down pad_stick_down",
        hard_drop="space pad_up",
        rotate_cw="up x pad_b",
        rotate_ccw="z y left_ctrl right_ctrl pad_a",
        rotate_180="a pad_y",
        hold="c left_shift right_shift pad_lb pad_rb",
        faster="f3 pad_rt",
        slower="f4 pad_lt",
    ),
    "left_player": _two_player_keys("a", "d", "s", "w", "g", "f", "h", "q left_shift"),
    "right_player": _two_player_keys(
        "left", "right", "down", "up", "period", "comma", "l", "right_shift slash"
    ),
    "maze": _keymap(
        left="left pad_left pad_stick_left",
        right="right pad_right pad_stick_right",
        up="up pad_up pad_stick_up",
        down="down pad_down pad_stick_down",
        hard_drop="space pad_a",
    ),
    "practice": _keymap(
        undo="backspace pad_lt",
        redo="enter pad_rt",
        hint="h pad_x",
        coach="k pad_ls",
        gravity="g pad_rs",
        queue="q",
        clear="delete",
        previous_page="pageup",
        next_page="pagedown",
    ),
    "system": _keymap(
        pause="escape p f2 pad_start", restart="r", help="f1 pad_back", fullscreen="f11", mute="m"
    ),
}

_DIRECTION = "(up|down|left|right)"
_KEY_NAME = re.compile(
    rf"[a-z0-9]|f[12]?[0-9]|key_[0-9]{{1,10}}|{_DIRECTION}|(left|right)_(shift|ctrl|alt)|space|enter|escape|tab"
    r"|backspace|delete|insert|home|end|pageup|pagedown|capslock|comma|period|slash|backslash|semicolon"
    r"|apostrophe|minus|equal|plus|grave|bracketleft|bracketright|less|numbersign"
    rf"|num_([0-9]|{_DIRECTION}|add|subtract|multiply|divide|decimal|home|end|begin|insert|delete|page_up|page_down)"
    rf"|pad_([abxy]|[lr][bts]|start|back|guide|(stick_|right_stick_)?{_DIRECTION})"
)
_OTHER_NAMES = {
    "esc": ["escape"],
    "return": ["enter"],
    "spacebar": ["space"],
    **{name: [f"left_{name}", f"right_{name}"] for name in ("shift", "ctrl", "alt")},
}


def is_key(name: str) -> bool:
    return bool(_KEY_NAME.fullmatch(name))


def is_pad_key(name: str) -> bool:
    return name.startswith("pad_")


def keys_meant_by(typed: str) -> list[str]:
    """A key's name as a person might write it: "Esc", "Left Shift", or "shift" for both."""
    name = typed.strip().lower().replace(" ", "_").replace("-", "_")
    return _OTHER_NAMES.get(name, [name])


def action_for(keymap: KeyMap, key: str) -> str | None:
    return next((action for action, keys in keymap.items() if key in keys), None)


def works_menus(key: str) -> bool:
    return action_for(MENU_KEYS, key) not in (None, "take_over", "review")


def rivals(keymaps: Mapping[str, KeyMap], context: str, action: str, key: str) -> list[str]:
    """The other actions that this key would trigger at the same time. System keys work in every game."""
    together = list(keymaps) if context == "system" else [context, "system"]
    if context in _TWO_PLAYERS and not is_pad_key(key):  # They share the keyboard.
        together = [*_TWO_PLAYERS, "system"]
    elif context in ("blocks", "practice"):
        together = ["blocks", "practice", "system"]
    found = [
        other
        for place in together
        for other, keys in keymaps[place].items()
        if key in keys and (place, other) != (context, action)
    ]
    # Glide's speed and Practice's tools are never in the same game.
    apart = (
        _SPEED_ACTIONS if context == "practice" else keymaps["practice"] if action in _SPEED_ACTIONS else ()
    )
    return [other for other in dict.fromkeys(found) if other not in apart]
