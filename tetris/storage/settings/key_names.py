"""What keys are called. A gamepad's buttons are keys whose names start with "pad_"."""

import re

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
