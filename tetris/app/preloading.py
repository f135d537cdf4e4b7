"""Loads what the title's demo and the Play menu need, a little at a time, after the first frame.

Everything here also loads on demand, so a player who is quicker than these steps only does them early.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from tetris.game.modes.catalog import MODES

_MODULES = (
    "tetris.bot.api",
    "tetris.ui.views.level_view",
    "tetris.ui.views.catalog",
    "tetris.scenes.common.preview",
    "tetris.scenes.play.picker.play_menu",
)


def _read_openers() -> None:
    from tetris.bot.api import openers

    openers()


def preloading_steps() -> list[Callable[[], object]]:
    return [
        *(partial(import_module, name) for name in _MODULES),
        *(partial(MODES.get, name) for name in MODES),
        _read_openers,
    ]
