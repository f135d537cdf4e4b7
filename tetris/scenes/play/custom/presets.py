"""The ready-made starting points of a custom game."""

from typing import NamedTuple

from tetris.engine.text.words import tr
from tetris.game.modes.draft import BLANK
from tetris.game.modes.files.definition import Definition


class CustomPreset(NamedTuple):
    """A custom preset is a small mode that the player can play at once, or change."""

    title: str
    about: str
    icon: str
    definition: Definition


def _mode(name: str, **values: object) -> Definition:
    return BLANK | {"name": name} | {key.replace("__", "."): value for key, value in values.items()}


CUSTOM_PRESETS = (
    CustomPreset(tr("Plain"), tr("The usual well and pieces, to twenty lines."), "tetrises", BLANK),
    CustomPreset(tr("Wide"), tr("A well that is sixteen cells across."), "big", _mode("Wide well", width=16)),
    CustomPreset(
        tr("Tiny"),
        tr("Small pieces in a small well."),
        "four-wide",
        _mode("Tiny", width=6, height=12, shapes="small"),
    ),
    CustomPreset(tr("Calm"), tr("A piece waits until you drop it."), "zen", _mode("Calm", locking="by hand")),
    CustomPreset(
        tr("Rush"),
        tr("Every second line brings a new level."),
        "sprint",
        _mode("Rush", levels="rising", levels__step=2),
    ),
    CustomPreset(
        tr("Flood"),
        tr("Grey rows rise from below."),
        "survival",
        _mode("Flood", mechanics__rising_garbage=True),
    ),
)
