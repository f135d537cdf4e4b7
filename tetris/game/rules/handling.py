"""Handling: the settings for how the controls respond, which the player chooses and not the mode."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.text.words import number, tr
from tetris.game.rules.options import Option, Preset, switch

Initial = Literal["off", "tap", "hold"]
"""This chooses what acts on a new piece: nothing, the buttons tapped since the lock, or the buttons held."""

_MS_A_FRAME = 1000 / TICKS_PER_SECOND
_FRAMES = re.compile(r"([0-9]{1,3}(?:[.,][0-9]*)?|[.,][0-9]+) ?(?:f|frames?)")


@dataclass(frozen=True)
class Handling:
    """The handling is a player's settings for auto-shift, the soft drop and the other controls."""

    das_ms: int = 167
    """Delayed auto-shift (DAS) is the time from a press to its first repeat."""
    arr_ms: int = 33
    """The auto-repeat rate (ARR) is the time between repeats. At 0, the piece goes straight to the wall."""
    das_cut_ms: int = 0
    """A blocked auto-shift waits this long after a turn or a new piece."""
    das_cancel: bool = False
    """If this is true, releasing one direction restarts the delay of the other."""
    soft_drop: int | Literal["instant"] = 20
    """The soft drop multiplies gravity by this."""
    initial_turn: Initial = "tap"
    initial_hold: Initial = "tap"
    drop_guard: bool = True
    """Ignore a hard drop that comes just after a piece locked by itself."""
    ghost: bool = True
    max_previews: int = 5

    def changed(self, values: object) -> "Handling":
        """Return a copy with these values. Raise ValueError unless they are a mapping of valid options."""
        options = {option.name: option for option in HANDLING_OPTIONS}
        if not isinstance(values, Mapping) or not set(values) <= set(options):
            raise ValueError(f"handling takes only {', '.join(options)}")
        return replace(self, **{name: options[name].check(value) for name, value in values.items()})


class Duration(Option):
    """A duration is an option in whole milliseconds, which may also be typed in frames, as in "5f"."""

    def interpret(self, value: Any) -> Any:
        if isinstance(value, str) and (frames := _FRAMES.fullmatch(value.strip().lower())):
            return round(float(frames[1].replace(",", ".")) * _MS_A_FRAME)
        return super().interpret(value)

    def whole(self, number: float) -> float:
        """Round the number, unless it is below 1, when it was more likely meant as seconds or frames."""
        return number if 0 < number < 1 else round(number)


def _duration_label(ms: int) -> str:
    return tr("{ms} ms · {frames} f", ms=ms, frames=number(ms / _MS_A_FRAME, 1))


def _factor_label(factor: int | str) -> str:
    return tr("Instant") if factor == "instant" else f"{factor}×"


HANDLING_OPTIONS = (
    Duration("das_ms", tr("Auto-shift delay (DAS)"), range(1001), Handling.das_ms, _duration_label),
    Duration("arr_ms", tr("Auto-shift repeat (ARR)"), range(501), Handling.arr_ms, _duration_label),
    Duration("das_cut_ms", tr("DAS cut delay"), range(501), Handling.das_cut_ms, _duration_label),
    switch("das_cancel", tr("DAS cancel"), Handling.das_cancel),
    Option(
        "soft_drop", tr("Soft drop speed"), (*range(1, 101), "instant"), Handling.soft_drop, _factor_label
    ),
    Option("initial_turn", tr("Initial turn"), ("off", "tap", "hold"), Handling.initial_turn),
    Option("initial_hold", tr("Initial hold"), ("off", "tap", "hold"), Handling.initial_hold),
    switch("drop_guard", tr("Drop guard"), Handling.drop_guard),
    switch("ghost", tr("Ghost piece"), Handling.ghost),
    Option("max_previews", tr("Previews"), range(6), Handling.max_previews),
)


def _preset(title: str, das_ms: int, arr_ms: int, soft_drop: int | str) -> Preset:
    """Make a preset, without a DAS cut: it would make a quick turn and drop land short of the wall."""
    return Preset(title, {"das_ms": das_ms, "arr_ms": arr_ms, "das_cut_ms": 0, "soft_drop": soft_drop})


HANDLING_PRESETS = (
    _preset(tr("Relaxed"), 233, 50, 10),
    _preset(tr("Standard"), Handling.das_ms, Handling.arr_ms, Handling.soft_drop),
    _preset(tr("Fast"), 117, 0, "instant"),
)
