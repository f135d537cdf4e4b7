"""How the controls respond: the player's choice, not the mode's."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from tetris.rules.options import Option, switch


@dataclass(frozen=True)
class Handling:
    das_ms: int = 167
    """From a press to its first repeat."""
    arr_ms: int = 33
    """Between repeats; 0 goes straight to the wall."""
    soft_drop: int | Literal["instant"] = 20
    """A factor on gravity."""
    drop_guard: bool = True
    """Ignore a hard drop that comes just after a piece locked by itself."""
    ghost: bool = True
    max_previews: int = 5

    def changed(self, values: object) -> "Handling":
        """Raises ValueError unless the values are a mapping of handling options."""
        options = {option.name: option for option in HANDLING_OPTIONS}
        if not isinstance(values, Mapping) or not set(values) <= set(options):
            raise ValueError(f"handling takes only {', '.join(options)}")
        return replace(self, **{name: options[name].check(value) for name, value in values.items()})


def _factor_label(factor: int | str) -> str:
    return "Instant" if factor == "instant" else f"{factor}×"


HANDLING_OPTIONS = (
    Option("das_ms", "Auto-shift delay (DAS)", range(1001), Handling.das_ms, "{} ms".format),
    Option("arr_ms", "Auto-shift repeat (ARR)", range(501), Handling.arr_ms, "{} ms".format),
    Option("soft_drop", "Soft drop speed", (*range(1, 101), "instant"), Handling.soft_drop, _factor_label),
    switch("drop_guard", "Drop guard", Handling.drop_guard),
    switch("ghost", "Ghost piece", Handling.ghost),
    Option("max_previews", "Previews", range(6), Handling.max_previews),
)
