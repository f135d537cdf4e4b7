"""The names of keys.

The running game knows a key by its place, which is its physical position, named as on a US keyboard. In the
settings, "at_z" is that place and "z" is whichever key has Z printed on it. A gamepad's buttons are keys
whose names start with "pad_".
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

_AT = "at_"
_DIRECTION = "(up|down|left|right)"
# These keys type different characters on different layouts.
_PRINTING = re.compile(
    r"[a-z0-9]|comma|period|slash|backslash|semicolon|apostrophe|minus|equal|grave|bracketleft|bracketright|less"
)
_KEY_NAME = re.compile(
    rf"({_AT})?({_PRINTING.pattern})|plus|numbersign|f[12]?[0-9]|key_[0-9]{{1,10}}|{_DIRECTION}"
    r"|(left|right)_(shift|ctrl|alt)|space|enter|escape|tab"
    r"|backspace|delete|insert|home|end|pageup|pagedown|capslock"
    rf"|num_([0-9]|{_DIRECTION}|add|subtract|multiply|divide|decimal|home|end|begin|insert|delete|page_up|page_down)"
    rf"|pad_([abxy]|[lr][bts]|start|back|guide|(stick_|right_stick_)?{_DIRECTION})"
)
_OTHER_NAMES = {
    "esc": ["escape"],
    "return": ["enter"],
    "spacebar": ["space"],
    **{name: [f"left_{name}", f"right_{name}"] for name in ("shift", "ctrl", "alt")},
}
_WITHOUT_NUM_LOCK = {
    f"num_{name}": f"num_{digit}"
    for digit, name in [
        *enumerate(["insert", "end", "down", "page_down", "left", "begin", "right", "home", "up", "page_up"]),
        ("decimal", "delete"),
    ]
}


class Legend(NamedTuple):
    """A legend is what a keyboard layout prints on one key."""

    printed: str
    """This is the key's name, or the character itself."""
    name: str
    """The settings use this name when they bind a key by what is printed on it."""


KeyboardLayout = Mapping[str, Legend]
"""A layout maps places to legends. A place that it leaves out is the same as on a US keyboard."""


def is_key(name: str) -> bool:
    return bool(_KEY_NAME.fullmatch(name))


def is_pad_key(name: str) -> bool:
    return name.startswith("pad_")


def name_of_place(place: str) -> str:
    """Return the name under which the settings store a place."""
    return _AT + place if _PRINTING.fullmatch(place) else place


def places_named(name: str, layout: KeyboardLayout) -> list[str]:
    """Find a key's places. A character that the layout lacks, such as Z in Russian, has its US place."""
    if name.startswith(_AT):
        return [name.removeprefix(_AT)]
    printed = [place for place, legend in layout.items() if legend.name == name]
    return printed or [_WITHOUT_NUM_LOCK.get(name, name)]


def keys_meant_by(typed: str) -> list[str]:
    """Return the keys that a typed name means, such as "Esc", "Left Shift", or "shift" for both."""
    name = typed.strip().lower().replace(" ", "_").replace("-", "_")
    return _OTHER_NAMES.get(name, [name])
