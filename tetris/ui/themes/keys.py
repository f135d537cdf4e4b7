"""The keys of a theme file, which are the fields of `Theme` and of the layers.

Each key has an `Option`, and is checked in the same way as a key of a mode file.
"""

from dataclasses import Field, field, fields
from typing import Any

from tetris.game.modes.files.value_kinds import BoundedNumber, FreeText, HexColor, HexColors, Name
from tetris.game.rules.options import Option


def number(default: float, low: float, high: float) -> Any:
    """Declare a field that holds a number. If the default is an int, the number must be whole."""
    return field(default=default, metadata={"option": BoundedNumber("", "", (low, high), default)})


def word(*choices: str) -> Any:
    """Declare a field that holds one of these words. The first is the default."""
    return field(default=choices[0], metadata={"option": Name("", "", choices, choices[0])})


def keys_of(kind: Any) -> dict[str, Option]:
    """Return the keys of a theme or a layer by name. A field with `repr=False` is not a key."""
    return {each.name: each.metadata.get("option") or _option_for(each) for each in fields(kind) if each.repr}


def _option_for(key: "Field[Any]") -> Option:
    """Tell by its default whether a plain field holds text, one colour or several colours."""
    kind: type[Option] = FreeText
    if isinstance(key.default, tuple):
        kind = HexColor if isinstance(key.default[0], int) else HexColors
    return kind(key.name, "", (), key.default)
